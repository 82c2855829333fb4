//! All that decides who is ahead in a round.

use std::cmp::Ordering;

use itertools::Itertools;

use super::Verdict;
use super::card::Working;
use super::clock::Moment;
use crate::base::points::Points;
use crate::round::TieBreak;

/// A total, and what the tie-breaks look at.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Merit {
    pub total: Points,
    /// `None` with no puzzle solved.
    pub last_right: Option<Moment>,
    pub wrong: u32,
    /// The points of the solved puzzles, highest first. Empty unless a tie-break needs them.
    pub solved: Box<[Points]>,
}

impl Merit {
    pub(super) fn of<'a>(
        total: Points,
        workings: impl Iterator<Item = &'a Working> + Clone,
        ranks_by_puzzles: bool,
    ) -> Merit {
        let solved = || workings.clone().filter(|it| it.is_solved);
        let points = solved().filter(|_| ranks_by_puzzles).map(|it| it.points);
        Merit {
            total,
            last_right: solved()
                .map(|it| it.time)
                .max_by_key(|&time| (time != Moment::Unknown, time)),
            wrong: workings.clone().filter(|it| it.verdict == Verdict::Wrong).count() as u32,
            solved: points.sorted().rev().collect(),
        }
    }

    /// `Less` when `self` is ahead.
    pub fn compare(&self, other: &Merit, tie_breaks: &[TieBreak]) -> Ordering {
        other.total.cmp(&self.total).then_with(|| self.break_tie(other, tie_breaks))
    }

    /// The same, for two whose totals are equal.
    pub fn break_tie(&self, other: &Merit, tie_breaks: &[TieBreak]) -> Ordering {
        self.parted_by(other, tie_breaks).map_or(Ordering::Equal, |(_, order)| order)
    }

    /// The first tie-break that tells two contestants apart, with `Less` when `self` is ahead.
    pub fn parted_by(
        &self,
        other: &Merit,
        tie_breaks: &[TieBreak],
    ) -> Option<(TieBreak, Ordering)> {
        let time = |merit: &Merit| (merit.last_right.is_none(), merit.last_right);
        let order = |rule| match rule {
            TieBreak::LastCorrect => time(self).cmp(&time(other)),
            TieBreak::FewerWrong => self.wrong.cmp(&other.wrong),
            TieBreak::HarderPuzzles => other.solved.cmp(&self.solved),
        };
        tie_breaks.iter().map(|&rule| (rule, order(rule))).find(|(_, order)| order.is_ne())
    }
}
