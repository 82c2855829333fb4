//! The rules, one to a file. Each file has a rule's fields, meaning, constraints and drawing.

mod arithmetic;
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
mod kind;
mod marked;
mod modular;
mod neighbours;
mod packing;
mod palindrome;
mod patterns;
mod placement;
mod places;
mod pointing;
mod product;
mod quad;
mod quad_max;
mod queens;
mod region_sum;
mod renban;
mod sandwich;
mod sequence;
mod skyscraper;
mod spec;
mod suits;
mod sum;
#[cfg(test)]
mod tests;
mod thermo;
mod touchy;
mod views;
mod whisper;
mod x_sum;
mod zipper;

use std::sync::LazyLock;

use itertools::Itertools;
use kind::Kind;
pub(crate) use kind::schema;
pub(crate) use marked::{LONGEST_LABEL, read_drawn};
use spec::Spec;
pub(crate) use spec::{Setting, check_name, leaves_out_value, read};

use crate::base::language::Phrase;
use crate::puzzle::drawing::{Drawing, Meaning};
use crate::puzzle::grid::{Solution, Symbols};
use crate::puzzle::solver::Constraints;

/// A rule on top of the board's houses.
pub(crate) trait Rule: std::fmt::Debug + Send + Sync {
    /// The rule's meaning. It shares no code with the solver, so it can audit a solution.
    fn holds(&self, grid: &Solution) -> bool;

    /// States the rule to the solver.
    fn constrain(&self, solver: &mut Constraints);

    /// Draws the rule and says it in plain words, giving nothing of the solution away.
    fn draw(&self, drawing: &mut Drawing);

    /// Its places and what holds there, for a note or a mark. None if it has no cells of its own.
    fn meanings(&self, _symbols: &Symbols) -> Vec<Meaning> {
        Vec::new()
    }

    /// What holds of the places that it does not name. This is printed however it is drawn.
    fn unmarked(&self) -> Option<Phrase> {
        None
    }

    /// Adds to a solved grid what the rule made the contestant find besides the values.
    fn reveal(&self, _grid: &Solution, _drawing: &mut Drawing) {}

    /// Gives its places numbered notes, where its usual picture would misstate it.
    fn note(&self, drawing: &mut Drawing) {
        for Meaning { places, text, .. } in self.meanings(&drawing.symbols) {
            places.iter().for_each(|cells| drawing.note(cells, text.clone()));
        }
    }

    /// Puts the whole rule on the page.
    fn show(&self, drawing: &mut Drawing) {
        drawing.add_rule(|drawing| self.draw(drawing));
        self.unmarked().into_iter().for_each(|sentence| drawing.say_of_unmarked(sentence));
    }
}

/// A rule as read, or `None` once its faults are reported.
type Read = Option<Box<dyn Rule>>;

/// Reads a rule's fields. It asks for them all before it gives up, so that all faults are found.
type Reader = fn(&Spec) -> Read;

/// Each file of rules.
const FILES: &[&[Kind]] = &[
    arithmetic::KINDS,
    arrow::KINDS,
    between::KINDS,
    candidates::KINDS,
    clone::KINDS,
    count::KINDS,
    distinct::KINDS,
    dots::KINDS,
    figure_sum::KINDS,
    formula::KINDS,
    fortress::KINDS,
    indexer::KINDS,
    killer::KINDS,
    modular::KINDS,
    neighbours::KINDS,
    palindrome::KINDS,
    patterns::KINDS,
    placement::KINDS,
    pointing::KINDS,
    product::KINDS,
    quad::KINDS,
    quad_max::KINDS,
    queens::KINDS,
    region_sum::KINDS,
    renban::KINDS,
    sandwich::KINDS,
    sequence::KINDS,
    skyscraper::KINDS,
    sum::KINDS,
    thermo::KINDS,
    touchy::KINDS,
    views::KINDS,
    whisper::KINDS,
    x_sum::KINDS,
    zipper::KINDS,
];

/// Every rule, in the order of their names.
fn kinds() -> &'static [&'static Kind] {
    static ALL: LazyLock<Vec<&Kind>> =
        LazyLock::new(|| FILES.iter().copied().flatten().sorted_by_key(|it| it.name).collect());
    &ALL
}

/// The name of every rule.
pub(crate) fn names() -> Vec<&'static str> {
    kinds().iter().map(|it| it.name).collect()
}
