//! From a round to its proven keys: single puzzles, groups and chains.

use std::time::Duration;

use crate::diagnostic::{Diagnostic, Result};
use crate::grid::Solution;
use crate::points::Points;
use crate::round::{Puzzle, Round};

/// The official keys of a sound round.
#[derive(Debug)]
pub struct Keys {
    /// One for each puzzle, in manifest order.
    pub(crate) puzzles: Vec<Key>,
}

/// One puzzle's key.
#[derive(Debug)]
pub(crate) struct Key {
    /// Empty for a skipped puzzle and for one that is only marked on paper.
    pub parts: Vec<String>,
    /// Whether the parts were read from a grid, and not taken from a literal `answer`.
    pub from_grid: bool,
    pub solution: Option<Solution>,
    /// The pool entry's name, or the value, that a group gave the puzzle.
    pub assigned: Option<String>,
    /// The most that it earns; in a ladder, its figure when all are solved.
    pub points: Points,
}

impl Keys {
    /// Proves every puzzle except those at the indexes in `skip`, and refuses an unsound round.
    pub(crate) fn prove(_round: &Round, _skip: &[usize], _timeout: Duration) -> Result<Keys> {
        Err(Diagnostic::error("not built yet").into())
    }
}

/// What the search says of an answer to a chain puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Claim {
    /// The chains are there, and earn this, which may be 0.
    True(Points),
    /// They are not there, or the text is no claim.
    False,
    Undecided,
}

/// Searches for the chains that `answer` claims, within a fixed budget of steps.
/// `answer` is as the contestant typed it, less case, white space and full-width forms.
pub(crate) fn judge_claim(_puzzle: &Puzzle, _answer: &str) -> Claim {
    Claim::Undecided
}
