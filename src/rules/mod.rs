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

/// The puzzle that a rule is read for.
pub(crate) struct Setting<'a> {
    pub shape: crate::grid::Shape,
    pub symbols: &'a crate::grid::Symbols,
    pub givens: &'a [Option<u8>],
    pub pooled_value: Option<i64>,
}

pub(crate) fn read(field: crate::fields::Field, _setting: &Setting) -> Option<Box<dyn Rule>> {
    field.error("not built yet", "")
}

pub(crate) fn check_name(_field: crate::fields::Field) {}

pub(crate) fn leaves_out_value(_field: &crate::fields::Field) -> bool {
    false
}
