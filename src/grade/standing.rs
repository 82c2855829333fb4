//! One line of a leaderboard.

use smallvec::SmallVec;

use super::answers::AnswerId;
use super::card::Card;
use super::clock::Moment;
use super::{Diagnosis, Fate, Leaderboard, Merit, Place, Verdict};
use crate::base::points::Points;
use crate::intake::Entrant;
use crate::output::Cell;

/// What a leaderboard keeps of a [`Card`].
#[derive(Debug)]
pub(crate) struct Score {
    /// An index into the submissions' contestants.
    pub contestant: u32,
    pub is_official: bool,
    pub is_disqualified: bool,
    /// Every answer sent in time that is not right, counted or not, as matching answers share it.
    pub slips: SmallVec<[AnswerId; 4]>,
    pub has_late_rows: bool,
    pub points: Points,
    pub bonus: Points,
    pub adjustment: Points,
    pub merit: Merit,
    /// The puzzles that have a row or a ruling, in manifest order.
    pub outcomes: Box<[Outcome]>,
}

/// One contestant's result on one puzzle.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Outcome {
    pub points: Points,
    /// The counted answer, unless that is a mark.
    pub answer: Option<AnswerId>,
    pub puzzle: u16,
    pub verdict: Verdict,
    /// How many were in time, up to 255.
    pub attempts: u8,
}

impl Score {
    pub(super) fn of(card: &Card, is_official: bool) -> Score {
        let outcomes = card.marked.iter().map(|marked| Outcome {
            points: marked.points,
            answer: card.counted(marked).and_then(|attempt| Some(attempt.answer()?.id)),
            puzzle: marked.puzzle as u16,
            verdict: marked.verdict,
            attempts: marked.attempts.try_into().unwrap_or(u8::MAX),
        });
        let slips = card.attempts.iter().filter(|attempt| attempt.verdict != Verdict::Right);
        Score {
            contestant: card.contestant,
            is_official,
            is_disqualified: card.disqualified_by.is_some(),
            slips: slips.filter_map(|attempt| Some(attempt.answer()?.same)).collect(),
            has_late_rows: card.entries.iter().any(|entry| matches!(entry.fate, Fate::Late(_))),
            points: card.points,
            bonus: card.bonus_points(),
            adjustment: card.adjustment,
            merit: card.merit.clone(),
            outcomes: outcomes.collect(),
        }
    }
}

impl Outcome {
    /// Its points, with the verdict's sign and tone.
    pub fn cell(self) -> Cell<'static> {
        Cell::from(self.points).sign(self.verdict.sign()).tone(self.verdict.tone())
    }
}

/// One contestant's line in a [`Leaderboard`].
#[derive(Clone, Copy)]
pub struct Standing<'a> {
    pub(crate) board: &'a Leaderboard<'a>,
    pub(crate) score: &'a Score,
    pub(crate) place: Place,
}

impl<'a> Standing<'a> {
    /// The rank among everyone, counted from 1. A disqualified contestant has none.
    pub fn rank(&self) -> Option<u32> {
        self.place.rank
    }

    /// The contestant's id, spelt as in the roster, else as first seen.
    pub fn contestant(&self) -> &'a str {
        self.board.grader.id(self.score.contestant)
    }

    /// Puzzle points, bonus and adjustments together.
    pub fn total(&self) -> Points {
        self.score.merit.total
    }

    pub(crate) fn entrant(&self) -> Option<&'a Entrant> {
        self.board.grader.submissions.entrant(self.score.contestant)
    }

    /// The roster's name, else the one that came with their address.
    pub(crate) fn name(&self) -> Option<&'a str> {
        self.board.grader.name(self.score.contestant)
    }

    /// The elapsed time of the last right answer.
    pub(crate) fn seconds(&self) -> Option<i64> {
        self.score.merit.last_right.and_then(Moment::elapsed)
    }

    /// One for each puzzle of the round.
    pub(crate) fn outcomes(&self) -> impl Iterator<Item = Outcome> + use<'a> {
        let grader = &self.board.grader;
        let mut own = self.score.outcomes.iter().copied().peekable();
        (0..grader.round.puzzles.len()).map(move |puzzle| {
            own.next_if(|outcome| usize::from(outcome.puzzle) == puzzle).unwrap_or_else(|| {
                Outcome {
                    points: Points::ZERO,
                    answer: None,
                    puzzle: puzzle as u16,
                    verdict: grader
                        .decisions
                        .void(puzzle)
                        .map_or(Verdict::Missing, |_| Verdict::Void),
                    attempts: 0,
                }
            })
        })
    }

    /// An outcome's counted answer, with a space between its parts.
    pub(crate) fn answer(&self, outcome: Outcome) -> Option<String> {
        Some(self.board.grader.answers.reading(outcome.answer?).text().trim_end().to_owned())
    }

    /// An outcome's counted answer, unless that is the key.
    pub(crate) fn other_answer(&self, outcome: Outcome) -> Option<String> {
        let key = &self.board.grader.answers.matchers[usize::from(outcome.puzzle)].key;
        self.answer(outcome).filter(|answer| answer != key.text())
    }

    pub(crate) fn diagnosis(&self, outcome: Outcome) -> Option<Diagnosis> {
        let answer = outcome.answer.filter(|_| outcome.verdict == Verdict::Wrong)?;
        self.board.diagnose(outcome.puzzle.into(), answer)
    }
}

impl std::fmt::Debug for Standing<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        (f.debug_struct("Standing").field("rank", &self.rank()))
            .field("contestant", &self.contestant())
            .field("total", &self.total())
            .finish_non_exhaustive()
    }
}
