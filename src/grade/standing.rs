//! One line of a leaderboard.

use std::ops::Range;
use std::sync::Arc;

use super::attempts::Attempt;
use super::grader::Grader;
use super::{
    Answer, Card, Diagnosis, Fate, Leaderboard, Merit, Moment, Parts, Place, Verdict, Working,
};
use crate::base::points::Points;
use crate::contest::{ContestantId, Entrant};

/// What a leaderboard keeps of a [`Card`].
#[derive(Clone, Debug, Default)]
pub(crate) struct Score {
    pub who: ContestantId,
    pub is_official: bool,
    pub is_disqualified: bool,
    pub has_late_rows: bool,
    pub points: Points,
    pub bonus: Points,
    pub adjustment: Points,
    pub merit: Merit,
    /// The puzzles that have a row or a ruling, in manifest order.
    pub results: Box<[PuzzleResult]>,
    /// Every answer sent in time that is not right, counted or not.
    pub not_right: Box<[Arc<Answer>]>,
}

/// One contestant's result on one puzzle.
#[derive(Clone, Debug, Default)]
pub(crate) struct PuzzleResult {
    pub points: Points,
    /// The counted answer, unless that is the key.
    pub other_answer: Option<Arc<Answer>>,
    is_key: bool,
    pub(super) puzzle: u16,
    pub verdict: Verdict,
    /// How many were in time, up to 255.
    pub attempts: u8,
}

impl PuzzleResult {
    /// The result of someone who has no row and no ruling for the puzzle.
    pub(super) fn blank(grader: &Grader, puzzle: usize) -> PuzzleResult {
        let verdict = grader.rulings.void(puzzle).map_or(Verdict::Missing, |_| Verdict::Void);
        PuzzleResult { puzzle: puzzle as u16, verdict, ..PuzzleResult::default() }
    }

    pub fn puzzle(&self) -> usize {
        self.puzzle.into()
    }
}

impl Score {
    pub(super) fn of(grader: &Grader, card: Card) -> Score {
        let result = |working: &Working| {
            let answer = card.counted(working).and_then(Attempt::answer);
            let is_key = answer.is_some_and(|it| it.parts == grader.matchers[working.puzzle].key);
            PuzzleResult {
                points: working.points,
                other_answer: answer.filter(|_| !is_key).cloned(),
                is_key,
                puzzle: working.puzzle as u16,
                verdict: working.verdict,
                attempts: working.attempts.try_into().unwrap_or(u8::MAX),
            }
        };
        let not_right = card.attempts.iter().filter(|attempt| attempt.verdict != Verdict::Right);

        Score {
            who: card.contestant,
            is_official: grader.contest.entrant(card.contestant).is_none_or(|it| it.official),
            is_disqualified: card.disqualified_by.is_some(),
            has_late_rows: card.received.iter().any(|it| it.fate == Fate::Late),
            points: card.points,
            bonus: card.bonus_points(),
            adjustment: card.adjustment,
            results: card.workings.iter().map(result).collect(),
            not_right: not_right.filter_map(Attempt::answer).cloned().collect(),
            merit: card.merit,
        }
    }
}

/// One contestant's line in a [`Leaderboard`].
#[derive(Clone, Copy)]
pub(crate) struct Standing<'a> {
    pub board: &'a Leaderboard,
    pub line: usize,
    pub score: &'a Score,
    pub place: Place,
}

impl<'a> Standing<'a> {
    pub fn id(self) -> &'a str {
        self.board.contest().id(self.score.who)
    }

    /// The roster's name, else the one that came with their address.
    pub fn name(self) -> Option<&'a str> {
        self.board.grader.name(self.score.who)
    }

    pub fn entrant(self) -> Option<&'a Entrant> {
        self.board.contest().entrant(self.score.who)
    }

    pub fn total(self) -> Points {
        self.score.merit.total
    }

    /// The elapsed time of the last right answer.
    pub fn seconds(self) -> Option<i64> {
        self.score.merit.last_right.and_then(Moment::elapsed)
    }

    /// Their finish, on their own clock.
    pub fn finish_seconds(self) -> Option<i64> {
        self.score.merit.finish.and_then(Moment::elapsed)
    }

    /// The lines that share its rank, itself among them.
    pub fn level_lines(self) -> Range<usize> {
        self.board.field.level_with(&self.score.merit)
    }

    /// Its score with all its working, from the computation that made the table.
    pub fn card(self) -> Card<'a> {
        self.board.try_out(self.score.who, None)
    }

    /// One for each puzzle of the round.
    pub fn results(self) -> impl Iterator<Item = &'a PuzzleResult> {
        let mut own = self.score.results.iter().peekable();
        let blanks = self.board.blanks.iter();
        blanks.map(move |blank| own.next_if(|it| it.puzzle == blank.puzzle).unwrap_or(blank))
    }

    /// The counted answer, unless it is a mark or nothing counts.
    pub fn answer(self, result: &'a PuzzleResult) -> Option<&'a Parts> {
        let other = result.other_answer.as_ref().map(|answer| &answer.parts);
        other.or(result.is_key.then(|| self.board.key_parts(result.puzzle())))
    }

    pub fn diagnosis(self, result: &PuzzleResult) -> Option<Diagnosis> {
        self.board
            .diagnose(result.other_answer.as_ref().filter(|_| result.verdict == Verdict::Wrong)?)
    }
}
