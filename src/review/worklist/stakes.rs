//! What a ruling would do to totals and ranks, found by scoring its people again.

use crate::base::points::Points;
use crate::grade::{Card, Leaderboard, Merit, Standing, Trial};

/// Someone whom an item is about.
#[derive(Clone, Debug)]
pub(super) struct Person {
    /// Their line in the table.
    pub line: usize,
    /// The row in question.
    pub form: Option<u32>,
    pub note: Option<String>,
    /// `None` when they would leave the table.
    pub merit: Option<Merit>,
    pub rank: Option<u32>,
}

/// What an item's ruling would change, if it were the only new one.
#[derive(Clone, Copy, Debug, Default, serde::Serialize)]
pub(super) struct Stakes {
    /// The most that anyone's total would change.
    pub points: Points,
    /// The most places that any of its people would move.
    pub places: u32,
    /// The highest rank, before or after, of those whose result would change.
    pub best_rank: Option<u32>,
}

/// Tries rulings out on a leaderboard.
pub(super) struct Scales<'a> {
    pub board: &'a Leaderboard<'a>,
    lines: Vec<Option<usize>>,
}

impl<'a> Scales<'a> {
    pub fn new(board: &'a Leaderboard<'a>) -> Self {
        Scales { board, lines: board.lines() }
    }

    /// A contestant's line, if they are listed with a rank.
    pub fn line(&self, contestant: u32) -> Option<usize> {
        self.lines[contestant as usize].filter(|&line| self.board.standing(line).rank().is_some())
    }

    /// A contestant's merit after a trial. One that could not be scored exactly changes nothing.
    pub fn try_out(&self, contestant: u32, trial: Trial, card: &mut Card) -> Merit {
        if self.board.grader.score(contestant, Some(trial), card).is_err() {
            self.board.fill_card(contestant, card);
        }
        card.merit.clone()
    }

    /// Gives `people` the ranks that they would have if all of them changed at once.
    pub fn weigh(&self, people: &mut [Person]) -> Stakes {
        let compare = |a: &Merit, b: &Merit| a.compare(b, &self.board.grader.tie_breaks);
        people.sort_by_key(|person| person.line);
        let before: Vec<Standing> =
            people.iter().map(|person| self.board.standing(person.line)).collect();
        let mut after: Vec<Merit> =
            people.iter().filter_map(|person| person.merit.clone()).collect();
        after.sort_by(compare);
        let mut stakes = Stakes::default();
        for (person, old) in people.iter_mut().zip(&before) {
            let own = &old.score.merit;
            person.rank = person.merit.as_ref().map(|merit| {
                let gone =
                    before.partition_point(|other| compare(&other.score.merit, merit).is_lt());
                let come = after.partition_point(|other| compare(other, merit).is_lt());
                (self.board.count_ahead(merit) - gone + come + 1) as u32
            });
            let is_changed = person.merit.as_ref().is_none_or(|new| compare(new, own).is_ne());
            if is_changed {
                let ranks = [stakes.best_rank, person.rank, old.rank()];
                stakes.best_rank = ranks.into_iter().flatten().min();
            }
            if let (Some(merit), Some(new), Some(rank)) = (&person.merit, person.rank, old.rank()) {
                let change = merit.total - own.total;
                // Someone who pulls out of a tie keeps their rank, and costs the others a place.
                let level = self.board.count_not_behind(own) - self.board.count_ahead(own);
                let breaks_tie = is_changed && level > 1;
                stakes.points = stakes.points.max(change).max(-change);
                stakes.places = stakes.places.max(new.abs_diff(rank)).max(breaks_tie.into());
            }
        }
        stakes
    }
}
