//! What a ruling would do to totals and ranks.

use itertools::Itertools;

use super::{Item, Subject};
use crate::base::points::Points;
use crate::contest::{Action, ContestantId, RowId};
use crate::grade::{Lateness, Leaderboard, Merit, Standing, Supposed};

/// Someone whom an item is about.
pub(crate) struct Concerned<'a> {
    pub standing: Standing<'a>,
    /// The row in question. Someone who sent an item's answer has none if another answer counts.
    pub row: Option<RowId>,
    pub lateness: Option<Lateness>,
    /// Their total and rank after the ruling, or `None` if they would leave the table. A hint
    /// has no ruling, and leaves it unset.
    pub after: Option<(Points, u32)>,
    /// Whether the ruling is about others, and only changes their place among the finishers.
    pub is_bystander: bool,
    pub(super) merit: Option<Merit>,
}

/// What an item's ruling would change, if it were the only new one.
#[derive(Clone, Copy, Debug, Default, serde::Serialize)]
pub(crate) struct Stakes {
    /// The most that anyone's total would change.
    pub points: Points,
    /// The most places that any of its people would move.
    pub places: u32,
    /// The highest rank, before or after, of those whose result would change.
    pub best_rank: Option<u32>,
}

impl<'a> Concerned<'a> {
    pub(super) fn new(standing: Standing<'a>, row: Option<RowId>, merit: Option<Merit>) -> Self {
        Concerned { standing, row, lateness: None, after: None, is_bystander: false, merit }
    }
}

/// A contestant's line, if they are listed with a rank.
pub(super) fn ranked(board: &Leaderboard, who: ContestantId) -> Option<Standing<'_>> {
    board.standing_of(who).filter(|standing| standing.place.rank.is_some())
}

impl<'a> Item<'a> {
    /// An item whose people all change at once, or none if it has no people.
    pub(super) fn weighed(
        subject: Subject<'a>,
        mut people: Vec<Concerned<'a>>,
        proposals: Vec<(Option<ContestantId>, Action)>,
    ) -> Option<Item<'a>> {
        people.sort_by_key(|person| person.standing.line);
        let changes = people.iter().map(|it| (it.standing.line, it.merit.as_ref())).collect_vec();
        let board = people.first()?.standing.board;
        let (moves, mut stakes) = (board.suppose(&changes), Stakes::default());
        let bystander = |it: &Supposed| Concerned {
            is_bystander: true,
            ..Concerned::new(board.standing(it.line), None, None)
        };
        let mut bystanders = moves[people.len()..].iter().map(bystander).collect_vec();
        for (person, Supposed { total_and_rank, is_changed, leaves_tie, .. }) in
            people.iter_mut().chain(&mut bystanders).zip(moves)
        {
            person.after = total_and_rank;
            let old_rank = person.standing.place.rank;
            if is_changed {
                let ranks = [stakes.best_rank, total_and_rank.map(|(_, rank)| rank), old_rank];
                stakes.best_rank = ranks.into_iter().flatten().min();
            }
            if let (Some((total, rank)), Some(old_rank)) = (total_and_rank, old_rank) {
                let change = total - person.standing.total();
                stakes.points = stakes.points.max(change).max(-change);
                stakes.places = stakes.places.max(rank.abs_diff(old_rank)).max(leaves_tie.into());
            }
        }
        Some(Item { subject, people, bystanders, stakes: Some(stakes), proposals })
    }
}
