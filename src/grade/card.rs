//! One contestant's score, with all its working. Tables and explanations both read this.

use super::Verdict;
use super::attempts::{Attempt, Fate, Received};
use super::bonus::{Earned, Withheld};
use super::clock::{Clock, Lateness, Moment};
use super::finishers::FinishingPlace;
use super::merit::Merit;
use crate::base::diagnostic::Result;
use crate::base::points::Points;
use crate::contest::{Authority, ContestantId, RowId, RulingId, Submission, Time};

/// What a contestant's own rows and the rulings give them.
#[derive(Debug, Default)]
pub(crate) struct Card<'a> {
    pub contestant: ContestantId,
    pub clock: Clock,
    /// Their own start, and who gave it.
    pub start: Option<(Authority, Time)>,
    pub(super) finish_by: Option<Authority>,
    /// The whole contest's.
    pub(super) submissions: &'a [Submission],
    /// By puzzle, then in time order.
    pub received: Vec<Received>,
    /// Those that were in time, by puzzle, then in time order.
    pub attempts: Vec<Attempt<'a>>,
    /// The puzzles that have a row or a ruling, in manifest order.
    pub workings: Vec<Working>,
    /// `None` in a round with no bonus for time left.
    pub bonus: Option<Result<Earned, Withheld>>,
    /// Their time on the bonus clock, if that takes a place. `None` in a round with no `by_place`.
    pub finished: Option<Result<i64, Withheld>>,
    /// It depends on the others, so only a leaderboard's cards have it.
    pub finishing_place: Option<FinishingPlace>,
    pub points: Points,
    pub adjustment: Points,
    pub disqualified_by: Option<RulingId>,
    pub merit: Merit,
}

/// How one puzzle was scored.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Working {
    pub puzzle: usize,
    pub verdict: Verdict,
    /// An index into the card's attempts.
    pub counted: Option<usize>,
    /// How many were in time.
    pub attempts: usize,
    pub time: Moment,
    pub is_solved: bool,
    /// Whether it is wrong by a minor slip.
    pub is_minor: bool,
    pub wrong_tries: usize,
    /// Its step on a ladder, from 0.
    pub step: Option<usize>,
    /// What it is worth before the share for retries.
    pub worth: Points,
    pub share: Option<Points>,
    pub points: Points,
    pub verdict_by: Option<RulingId>,
    pub points_by: Option<RulingId>,
}

impl Working {
    /// Whether a ruling about this contestant and puzzle has had the last word.
    pub fn is_settled(&self) -> bool {
        self.verdict_by.is_some() || self.points_by.is_some() || self.verdict == Verdict::Void
    }
}

impl<'a> Card<'a> {
    /// For time left.
    pub fn bonus_points(&self) -> Points {
        self.bonus.and_then(|bonus| bonus.ok()).map_or(Points::ZERO, |earned| earned.points)
    }

    pub fn submission(&self, received: &Received) -> &'a Submission {
        &self.submissions[received.at as usize]
    }

    /// Why a submission is late, if it is.
    pub fn lateness(&self, received: &Received) -> Option<Lateness> {
        (received.fate == Fate::Late)
            .then(|| self.clock.lateness(self.submission(received).time()?))?
    }

    /// One puzzle's submissions.
    pub fn received_for(&self, puzzle: usize) -> &[Received] {
        let before = |limit| self.received.partition_point(|it| it.puzzle() < limit);
        &self.received[before(puzzle)..before(puzzle + 1)]
    }

    pub fn working_for(&self, puzzle: usize) -> Option<&Working> {
        let index = self.workings.binary_search_by_key(&puzzle, |working| working.puzzle).ok()?;
        Some(&self.workings[index])
    }

    /// A puzzle's working, which is begun if it has no rows.
    pub(super) fn open(&mut self, puzzle: usize) -> &mut Working {
        let found = self.workings.binary_search_by_key(&puzzle, |working| working.puzzle);
        let index = found.unwrap_or_else(|index| {
            self.workings.insert(index, Working { puzzle, ..Working::default() });
            index
        });
        &mut self.workings[index]
    }

    pub fn counted(&self, working: &Working) -> Option<&Attempt<'a>> {
        Some(&self.attempts[working.counted?])
    }

    /// The last row of a puzzle's counted attempt.
    pub fn counted_row(&self, puzzle: usize) -> Option<RowId> {
        let counted = self.received_for(puzzle).iter().rfind(|it| it.fate == Fate::Counted);
        Some(self.submission(counted?).row)
    }
}
