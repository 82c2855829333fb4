//! All that decides who is ahead in a round.

use std::cmp::Ordering;

use itertools::Itertools;

use super::Verdict;
use super::card::Card;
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
    pub finish: Option<Moment>,
    /// Their time on the bonus clock, if that takes a place.
    pub(super) finished: Option<i64>,
    /// The part of the total that the place earns.
    pub for_place: Points,
}

impl Merit {
    /// Without any bonus by place, which depends on the others.
    pub(super) fn of(total: Points, card: &Card, heeded: &[bool], ranks_by_puzzles: bool) -> Merit {
        let workings = card.workings.iter().filter(|it| heeded[it.puzzle]);
        let solved = || workings.clone().filter(|it| it.is_solved);
        let points = solved().filter(|_| ranks_by_puzzles).map(|it| it.points);
        Merit {
            total,
            last_right: solved()
                .map(|it| it.time)
                .max_by_key(|&time| (time != Moment::Unknown, time)),
            wrong: workings.clone().filter(|it| it.verdict == Verdict::Wrong).count() as u32,
            solved: points.sorted().rev().collect(),
            finish: card.clock.finish,
            finished: card.finished.and_then(Result::ok),
            for_place: Points::ZERO,
        }
    }

    /// Puts `points` in the place of what their finishing place earned.
    pub(super) fn pay_for_place(&mut self, points: Points) {
        self.total += points - self.for_place;
        self.for_place = points;
    }

    /// `Less` when `self` is ahead.
    pub fn compare(&self, other: &Merit, tie_breaks: &[TieBreak]) -> Ordering {
        other.total.cmp(&self.total).then_with(|| self.break_tie(other, tie_breaks))
    }

    /// The same, for two whose totals are equal.
    pub fn break_tie(&self, other: &Merit, tie_breaks: &[TieBreak]) -> Ordering {
        let parted = (!tie_breaks.is_empty()).then(|| self.parted_by(other, tie_breaks));
        parted.flatten().map_or(Ordering::Equal, |(_, order)| order)
    }

    /// The first tie-break that tells two contestants apart, with `Less` when `self` is ahead.
    pub fn parted_by(
        &self,
        other: &Merit,
        tie_breaks: &[TieBreak],
    ) -> Option<(TieBreak, Ordering)> {
        let time = |time: Option<Moment>| (time.is_none(), time);
        let order = |rule| match rule {
            TieBreak::LastCorrect => time(self.last_right).cmp(&time(other.last_right)),
            TieBreak::Finish => time(self.finish).cmp(&time(other.finish)),
            TieBreak::FewerWrong => self.wrong.cmp(&other.wrong),
            TieBreak::HarderPuzzles => other.solved.cmp(&self.solved),
        };
        tie_breaks.iter().map(|&rule| (rule, order(rule))).find(|(_, order)| order.is_ne())
    }
}
