//! The judges' decisions, as a rulings table gives them.

use std::sync::Arc;

use crate::points::Points;

/// One decision. Its contestants and puzzle are known to exist.
#[derive(Clone, Debug)]
pub(crate) struct Ruling {
    pub action: Action,
    pub reason: String,
    pub file: Arc<str>,
    pub line: u64,
}

/// What a ruling does. Contestants and puzzles are indexes, as in a row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    /// `part` is set when the ruling names a part, such as `1A`.
    Accept {
        contestant: Option<u32>,
        puzzle: usize,
        part: Option<usize>,
        answer: String,
    },
    /// Never for a chain puzzle.
    Right {
        contestant: u32,
        puzzle: usize,
    },
    Wrong {
        contestant: u32,
        puzzle: usize,
    },
    Points {
        contestant: u32,
        puzzle: usize,
        points: Points,
    },
    Adjust {
        contestant: u32,
        points: Points,
    },
    Extend {
        contestant: Option<u32>,
        seconds: i64,
    },
    Void {
        puzzle: usize,
    },
    /// Chains and cycles of merges are not looked at here.
    Merge {
        contestant: u32,
        into: u32,
    },
    Disqualify {
        contestant: u32,
    },
}
