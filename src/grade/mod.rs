//! Verdicts, bonuses, rulings and ranks. No files and no clock.

use crate::fields::Fields;
use crate::round::Puzzle;

/// A manifest's `[timing]`, `[scoring]`, `[bonus]` and `[columns]`.
#[derive(Debug, Default)]
pub(crate) struct Settings {}

impl Settings {
    /// Reads its tables from the top of a manifest, reporting faults to the document.
    pub fn read(_root: &Fields) -> Settings {
        Settings {}
    }

    /// Whether `[scoring] input = "marks"`, so that a puzzle needs only an id and points.
    pub fn takes_marks(&self) -> bool {
        false
    }

    /// Reports settings that name no puzzle of the round.
    pub fn check_against(&self, _puzzles: &[Puzzle], _root: &Fields) {}
}
