//! What rules and groups tell the solver. Values count from 1, and any cell list may repeat a cell.

use std::sync::Arc;
use std::time::Instant;

use crate::formula::Expr;
use crate::grid::{Cell, Shape, Solution};

/// One or more grids and the constraints on them.
#[derive(Default)]
pub(crate) struct Problem {}

#[derive(Clone, Copy, Debug)]
pub(crate) struct GridId(usize);

/// What a search found.
#[derive(Debug)]
pub(crate) struct Outcome {
    /// Each has a grid for every `add_grid`, in order. Any two differ in a cell.
    pub solutions: Vec<Vec<Solution>>,
    /// The deadline came before the limit was reached or the search was complete.
    pub timed_out: bool,
}

/// Something that lies in the grid in exactly one of several ways.
pub(crate) type Piece = Vec<Placing>;

/// One way for a piece to lie.
#[derive(Clone, Debug, Default)]
pub(crate) struct Placing {
    pub covers: Vec<Cell>,
    /// Further cells that no other piece may cover. The relation must be mutual.
    pub keeps_clear: Vec<Cell>,
    /// Values that the grid then holds.
    pub values: Vec<(Cell, u8)>,
}

impl Problem {
    /// Adds a grid whose rows, columns and boxes repeat no value.
    pub fn add_grid(&mut self, shape: Shape) -> GridId {
        unimplemented!()
    }
    pub fn board(&mut self, grid: GridId) -> Board<'_> {
        unimplemented!()
    }
    /// Cells of several grids that hold different values.
    pub fn distinct_across(&mut self, cells: &[(GridId, Cell)]) {
        unimplemented!()
    }
    /// Two cells, of any grids, that hold the same value.
    pub fn equal_across(&mut self, a: (GridId, Cell), b: (GridId, Cell)) {
        unimplemented!()
    }
    /// Searches until it has `limit` solutions or knows that there are no more.
    pub fn solve(self, limit: usize, deadline: Option<Instant>) -> Outcome {
        unimplemented!()
    }
}

/// One grid of a problem, as a rule sees it.
pub(crate) struct Board<'a> {
    problem: &'a mut Problem,
}

impl Board<'_> {
    pub fn shape(&self) -> Shape {
        unimplemented!()
    }
    /// The cell holds a value that `allows` accepts.
    pub fn restrict(&mut self, cell: Cell, allows: impl Fn(u8) -> bool) {
        unimplemented!()
    }
    /// No value repeats. Also the way to say that two cells differ.
    pub fn distinct(&mut self, cells: &[Cell]) {
        unimplemented!()
    }
    /// Each pair holds values that `allows` accepts. Give a rule's pairs in one call: they share a table.
    pub fn relate(
        &mut self,
        pairs: impl IntoIterator<Item = (Cell, Cell)>,
        allows: impl Fn(u8, u8) -> bool,
    ) {
        unimplemented!()
    }
    /// The values add up to `total`. The solver notices by itself which of them must differ.
    pub fn sum(&mut self, cells: &[Cell], total: i64) {
        unimplemented!()
    }
    /// The values, each times its factor, add up to `total`.
    pub fn weighted_sum(&mut self, terms: &[(Cell, i64)], total: i64) {
        unimplemented!()
    }
    /// No value repeats, and the values are one of `sets`, in any order. Bit 0 of a set is value 1.
    pub fn one_of_sets(&mut self, cells: &[Cell], sets: impl IntoIterator<Item = u16>) {
        unimplemented!()
    }
    /// Exactly as many of the cells as `times` allows hold `value`.
    pub fn occurs(&mut self, cells: &[Cell], value: u8, times: std::ops::RangeInclusive<usize>) {
        unimplemented!()
    }
    /// The machine, fed the values in order, ends in a state that `accepts`. `step` gets the state,
    /// the position in `cells` and the value, and gives `None` to reject. Keep the states few:
    /// hundreds for each position, not millions.
    pub fn automaton(
        &mut self,
        cells: &[Cell],
        start: u64,
        step: impl Fn(u64, usize, u8) -> Option<u64>,
        accepts: impl Fn(u64) -> bool,
    ) {
        unimplemented!()
    }
    /// `formula` is true of the cells or, with `holds` false, it is not true of them.
    /// `and` and `or` stop at the operand that settles them. A zero divisor or an overflow in what
    /// is evaluated makes the whole formula not true.
    pub fn formula(&mut self, cells: &[Cell], formula: &Arc<Expr>, holds: bool) {
        unimplemented!()
    }
    /// Each piece lies somewhere, and no two cover one cell. For each of `sums`, those of its
    /// cells that a piece covers add up to its total.
    pub fn pieces(&mut self, pieces: Vec<Piece>, sums: Vec<(Vec<Cell>, i64)>) {
        unimplemented!()
    }
}
