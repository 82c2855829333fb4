//! Items that ask for no decision: patterns that a judge may want to know of.

mod shared_wrong;
mod too_fast;

pub(crate) use self::shared_wrong::Shared;
pub(crate) use self::too_fast::Burst;
use super::{Concerned, Item, Subject};
use crate::grade::Leaderboard;

/// What a hint is about.
pub(crate) enum Hint<'a> {
    SharedWrong {
        /// The answers that link its people, in the order of the puzzles.
        shared: Vec<Shared<'a>>,
        /// For each of its people, which of those they sent.
        sent: Vec<Vec<usize>>,
    },
    /// One for each of its people, in their order.
    TooFast(Vec<Burst>),
}

/// One item for each group that shares wrong answers, and one for all who were too fast.
pub(super) fn items(board: &Leaderboard) -> impl Iterator<Item = Item<'_>> {
    shared_wrong::items(board).into_iter().chain(too_fast::item(board))
}

impl<'a> Hint<'a> {
    fn about(self, people: Vec<Concerned<'a>>) -> Item<'a> {
        Item::unweighed(Subject::Hint(self), people, Vec::new())
    }
}
