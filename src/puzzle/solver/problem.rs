//! What rules and groups tell the solver. Values count from 1, and any cell list may repeat a cell.

use foldhash::HashMap;
use std::ops::RangeInclusive;
use std::rc::Rc;
use std::sync::Arc;

use super::formula::{Part, Plan};
use super::layout::CellOrder;
use super::pairs::Relation;
use super::propagators::{Automaton, Equation, Times};
use super::search::Solver;
use super::store::{LANES, Var};
use super::values::{Values, each, matching, only, up_to};
use crate::puzzle::formula::Expr;
use crate::puzzle::grid::{Board, Cell, Solution};
use crate::puzzle::solver::Deadline;

/// One or more grids and the constraints on them.
#[derive(Default)]
pub(crate) struct Problem {
    deadline: Deadline,
    /// Whether time ran out before a constraint was set up.
    is_incomplete: bool,
    pub(super) grids: Vec<CellOrder>,
    pub(super) candidates: Vec<Values>,
    pub(super) distinct: Vec<smallvec::SmallVec<[Var; 8]>>,
    pub(super) equal: Vec<(Var, Var)>,
    pub(super) related: Vec<(Relation, Vec<(Var, Var)>)>,
    pub(super) equations: Vec<Equation>,
    pub(super) constraints: Vec<Constraint>,
    /// A rule often applies one formula in many places.
    plans: HashMap<(Arc<Expr>, bool, usize), Rc<Plan>>,
}

/// A constraint that becomes a propagator of its own.
pub(super) enum Constraint {
    Sets(Vec<Var>, Vec<Values>),
    Ways(Vec<Var>, Vec<[Values; 16]>),
    Occurs(Vec<Var>, u8, Times),
    Automaton(Vec<Var>, Rc<Automaton>),
    Formula(Vec<Var>, Rc<Plan>),
    Pieces(GridId, Vec<Piece>, Vec<(Vec<Cell>, i64)>),
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct GridId(pub(super) usize);

/// What a search found.
#[derive(Debug)]
pub(crate) struct SearchResult {
    /// Each has a grid for every `add_grid`, in order. Any two differ in a cell.
    pub solutions: Vec<Vec<Solution>>,
    /// The deadline came before the limit was reached or the search was complete.
    pub timed_out: bool,
}

impl SearchResult {
    pub(super) const UNDECIDED: SearchResult =
        SearchResult { solutions: Vec::new(), timed_out: true };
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
    /// A problem whose set-up and search both give up at `deadline`.
    pub fn until(deadline: Deadline) -> Problem {
        Problem { deadline, ..Problem::default() }
    }

    /// Adds a board whose houses repeat no value, and whose split cells hold the smaller first.
    pub fn add_grid(&mut self, board: &Board) -> GridId {
        let layout = CellOrder::new(board, self.candidates.len() as Var);
        self.candidates.resize(self.candidates.len() + layout.vectors().len() * LANES, 0);
        layout
            .vars()
            .for_each(|var| self.candidates[usize::from(var)] = up_to(board.values as i64));
        self.grids.push(layout);
        let grid = GridId(self.grids.len() - 1);
        if !board.splits.is_empty() {
            self.on(grid).relate(board.halves(), |smaller, larger| smaller < larger);
        }
        grid
    }

    pub fn on(&mut self, grid: GridId) -> Constraints<'_> {
        Constraints { problem: self, grid }
    }

    /// Cells of several grids that hold different values.
    pub fn distinct_across(&mut self, cells: &[(GridId, Cell)]) {
        self.distinct.push(cells.iter().map(|&(grid, cell)| self.var(grid, cell)).collect());
    }

    /// Two cells, of any grids, that hold the same value.
    pub fn equal_across(&mut self, a: (GridId, Cell), b: (GridId, Cell)) {
        self.equal.push((self.var(a.0, a.1), self.var(b.0, b.1)));
    }

    /// Searches until it has `limit` solutions or knows that there are no more.
    pub fn solve(self, limit: usize) -> SearchResult {
        let deadline = self.deadline;
        let solver = if self.is_incomplete { None } else { Solver::new(self) };
        solver.map_or(SearchResult::UNDECIDED, |mut solver| solver.solve(&[], limit, deadline))
    }

    fn var(&self, grid: GridId, cell: Cell) -> Var {
        self.grids[grid.0].var(cell)
    }

    fn relate(&mut self, pairs: impl Iterator<Item = (Var, Var)>, relation: Relation, size: usize) {
        if relation.is_equality(size) {
            self.equal.extend(pairs);
        } else if relation.is_inequality(size) {
            self.distinct.extend(pairs.map(|(a, b)| smallvec::smallvec![a, b]));
        } else if let Some(known) =
            self.related.iter_mut().rev().take(32).find(|known| known.0 == relation)
        {
            known.1.extend(pairs);
        } else {
            self.related.push((relation, pairs.collect()));
        }
    }
}

/// What a rule can tell the solver about one board of a problem.
pub(crate) struct Constraints<'a> {
    problem: &'a mut Problem,
    grid: GridId,
}

impl Constraints<'_> {
    pub fn board(&self) -> &Board {
        &self.problem.grids[self.grid.0].board
    }

    /// The cell holds a value that `allows` accepts.
    pub fn restrict(&mut self, cell: Cell, allows: impl Fn(u8) -> bool) {
        let allowed = matching(self.board().values, allows);
        *self.candidates(cell) &= allowed;
    }

    /// No value repeats. Also the way to say that two cells differ.
    pub fn distinct(&mut self, cells: &[Cell]) {
        let vars = cells.iter().map(|&cell| self.var(cell)).collect();
        self.problem.distinct.push(vars);
    }

    /// Each pair holds values that `allows` accepts. Give a rule's pairs in one call: they share a table.
    pub fn relate(
        &mut self,
        pairs: impl IntoIterator<Item = (Cell, Cell)>,
        allows: impl Fn(u8, u8) -> bool,
    ) {
        let pairs: Vec<_> = pairs.into_iter().map(|(a, b)| (self.var(a), self.var(b))).collect();
        let size = self.board().values;
        self.problem.relate(pairs.into_iter(), Relation::new(size, allows), size);
    }

    /// The values add up to `total`. The solver notices by itself which of them must differ.
    pub fn sum(&mut self, cells: &[Cell], total: i64) {
        self.problem.equations.push(Equation {
            terms: cells.iter().map(|&cell| (self.var(cell), 1)).collect(),
            total,
        });
    }

    /// The values, each times its factor, add up to `total`. All factors together stay below 10^17.
    pub fn weighted_sum(&mut self, terms: &[(Cell, i64)], total: i64) {
        let terms = terms.iter().map(|&(cell, factor)| (self.var(cell), factor)).collect();
        self.problem.equations.push(Equation { terms, total });
    }

    /// No value repeats, and the values are one of `sets`, in any order. Bit 0 of a set is value 1.
    pub fn one_of_sets(&mut self, cells: &[Cell], sets: impl IntoIterator<Item = u16>) {
        self.distinct(cells);
        let sets =
            sets.into_iter().filter(|set| set.count_ones() as usize == cells.len()).collect();
        self.problem.constraints.push(Constraint::Sets(self.vars(cells), sets));
    }

    /// No value repeats among 1 to 16 cells, and in one of the `ways` each cell holds a value of the
    /// set at its position. A way's sets together have as many values as there are cells.
    pub fn one_of_ways(&mut self, cells: &[Cell], ways: Vec<[u16; 16]>) {
        self.distinct(cells);
        self.problem.constraints.push(Constraint::Ways(self.vars(cells), ways));
    }

    /// Exactly as many of the cells as `times` allows hold `value`.
    pub fn occurs(&mut self, cells: &[Cell], value: u8, times: RangeInclusive<usize>) {
        let small = |count: &usize| u16::try_from(*count).unwrap_or(u16::MAX);
        let times = Times { least: small(times.start()), most: small(times.end()), gaps: 0 };
        self.problem.constraints.push(Constraint::Occurs(self.vars(cells), value, times));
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
        let choices: Vec<_> =
            cells.iter().map(|&cell| each(*self.candidates(cell)).map(only).collect()).collect();
        let vars = self.vars(cells);
        match Automaton::unroll(&choices, start, step, accepts, self.problem.deadline) {
            Some(automaton) => {
                self.problem.constraints.push(Constraint::Automaton(vars, automaton.into()))
            }
            None => self.problem.is_incomplete = true,
        }
    }

    /// `formula` is true of up to 26 cells or, with `holds` false, it is not true of them.
    /// `and` and `or` stop at the operand that settles them. A zero divisor or an overflow in what
    /// is evaluated makes the whole formula not true.
    pub fn formula(&mut self, cells: &[Cell], formula: &Arc<Expr>, holds: bool) {
        let (size, vars) = (self.board().values, self.vars(cells));
        let problem = &mut *self.problem;
        let plan = problem.plans.entry((formula.clone(), holds, size));
        let plan = plan.or_insert_with(|| Plan::new(formula, holds, size).into()).clone();
        let mut has_more = false;
        for part in &plan.parts {
            match part {
                Part::Only(cell, values) => problem.candidates[usize::from(vars[*cell])] &= values,
                Part::Pair(a, b, relation) => {
                    problem.relate([(vars[*a], vars[*b])].into_iter(), *relation, size)
                }
                _ => has_more = true,
            }
        }
        problem.constraints.extend(has_more.then_some(Constraint::Formula(vars, plan)));
    }

    /// Each piece lies somewhere, and no two cover one cell. For each of `sums`, those of its
    /// cells that a piece covers add up to its total.
    pub fn pieces(&mut self, pieces: Vec<Piece>, sums: Vec<(Vec<Cell>, i64)>) {
        self.problem.constraints.push(Constraint::Pieces(self.grid, pieces, sums));
    }

    fn var(&self, cell: Cell) -> Var {
        self.problem.var(self.grid, cell)
    }

    fn vars(&self, cells: &[Cell]) -> Vec<Var> {
        cells.iter().map(|&cell| self.var(cell)).collect()
    }

    fn candidates(&mut self, cell: Cell) -> &mut Values {
        let var = self.var(cell);
        &mut self.problem.candidates[usize::from(var)]
    }
}
