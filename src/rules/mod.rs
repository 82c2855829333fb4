//! The rules, one to a file.

use crate::grid::Solution;
use crate::solver::Board;

/// A rule on top of rows, columns and boxes.
pub(crate) trait Rule: std::fmt::Debug + Send + Sync {
    /// The rule's meaning. It shares no code with the solver, so it can audit a solution.
    fn holds(&self, grid: &Solution) -> bool;

    /// States the rule to the solver.
    fn constrain(&self, board: &mut Board);
}
