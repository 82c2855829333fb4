//! One puzzle: its grid, its rules, how they are drawn, and the solver.

pub(crate) mod drawing;
pub(crate) mod formula;
pub(crate) mod grid;
pub(crate) mod rules;
pub(crate) mod solver;
