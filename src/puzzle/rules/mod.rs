//! The rules, one to a file. Each file has a rule's fields, meaning, constraints and drawing.

mod arrow;
mod between;
mod candidates;
mod clone;
mod count;
mod distinct;
mod dots;
mod figure_sum;
mod formula;
mod fortress;
mod indexer;
mod killer;
mod modular;
mod neighbours;
mod packing;
mod palindrome;
mod placement;
mod product;
mod quad;
mod region_sum;
mod renban;
mod sandwich;
mod skyscraper;
mod spec;
mod sum;
#[cfg(test)]
mod tests;
mod thermo;
mod whisper;
mod x_sum;
mod zipper;

use spec::Spec;
pub(crate) use spec::{Setting, check_name, leaves_out_value, read};

use crate::puzzle::drawing::Drawing;
use crate::puzzle::grid::Solution;
use crate::puzzle::solver::Board;

/// A rule on top of rows, columns and boxes.
pub(crate) trait Rule: std::fmt::Debug + Send + Sync {
    /// The rule's meaning. It shares no code with the solver, so it can audit a solution.
    fn holds(&self, grid: &Solution) -> bool;

    /// States the rule to the solver.
    fn constrain(&self, board: &mut Board);

    /// Draws the rule and says it in plain words, giving nothing of the solution away.
    fn draw(&self, drawing: &mut Drawing);

    /// Adds to a solved grid what the rule made the contestant find besides the values.
    fn reveal(&self, _grid: &Solution, _drawing: &mut Drawing) {}
}

/// A rule as read, or `None` once its faults are reported.
type Read = Option<Box<dyn Rule>>;

/// Reads a rule's fields. It asks for them all before it gives up, so that all faults are found.
type Reader = fn(&Spec) -> Read;

/// Every rule, by its name in a manifest.
const RULES: &[(&str, Reader)] = &[
    ("antiking", neighbours::antiking),
    ("antiknight", neighbours::antiknight),
    ("arrow", arrow::read),
    ("between", between::read),
    ("candidates", candidates::read),
    ("clone", clone::read),
    ("consecutive", dots::consecutive),
    ("count", count::read),
    ("diagonals", distinct::diagonals),
    ("disjoint-groups", distinct::disjoint_groups),
    ("distinct", distinct::read),
    ("entropic", modular::entropic),
    ("even", candidates::parity),
    ("figure-sum", figure_sum::read),
    ("formula", formula::read),
    ("fortress", fortress::read),
    ("greater", thermo::read),
    ("indexer", indexer::read),
    ("killer", killer::read),
    ("kropki", dots::kropki),
    ("little-killer", sum::read),
    ("modular", modular::read),
    ("no-touch", neighbours::antiking),
    ("nonconsecutive", neighbours::nonconsecutive),
    ("odd", candidates::parity),
    ("outside", quad::read),
    ("palindrome", palindrome::read),
    ("placement", placement::read),
    ("product", product::read),
    ("quad", quad::read),
    ("region-sum", region_sum::read),
    ("regions", distinct::regions),
    ("renban", renban::read),
    ("sandwich", sandwich::read),
    ("skyscraper", skyscraper::read),
    ("sum", sum::read),
    ("sum-difference", dots::sum_difference),
    ("thermo", thermo::read),
    ("whisper", whisper::read),
    ("windoku", distinct::windoku),
    ("x-sum", x_sum::read),
    ("xv", dots::xv),
    ("zipper", zipper::read),
];

/// The name of every rule.
pub(crate) fn names() -> Vec<&'static str> {
    RULES.iter().map(|&(name, _)| name).collect()
}
