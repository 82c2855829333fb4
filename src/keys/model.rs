//! Puzzles as the solver is told them.

use super::audit::audit;
use super::check_clock;
use crate::puzzle::grid::{Cell, Solution};
use crate::puzzle::rules::Rule;
use crate::puzzle::solver::Deadline;
use crate::puzzle::solver::{Constraints, GridId, Problem};
use crate::round::{Grid, Link, Puzzle};

/// One grid, or several that a link makes one problem.
#[derive(Clone)]
pub(super) struct Model<'a> {
    pub members: Vec<Member<'a>>,
    pub link: Option<&'a Link>,
    /// When any search of it gives up.
    pub deadline: Deadline,
}

/// One grid of a model.
#[derive(Clone, Copy)]
pub(super) struct Member<'a> {
    /// The puzzle's index in the round.
    pub index: usize,
    pub puzzle: &'a Puzzle,
    pub grid: &'a Grid,
    /// The rules of the pool entry that it is tried with.
    pub pooled: &'a [Box<dyn Rule>],
    /// The author's solution of an unproven puzzle in a group, which stands in for its clues.
    pub trusted: Option<&'a Solution>,
    /// A clue to leave out, when looking for a typo.
    pub without: Option<Suspect>,
    /// A given to try in its place.
    pub instead: Option<(Cell, u8)>,
}

/// Something in a puzzle that may be mistyped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Suspect {
    Given(Cell),
    /// By its position in the puzzle's own rules.
    Rule(usize),
}

/// Why a search has no result.
#[derive(Debug)]
pub(super) enum Halt {
    TimedOut,
    /// The solver gave a grid that the plain checks reject.
    Audit(String),
}

impl From<super::GaveUp> for Halt {
    fn from(_: super::GaveUp) -> Halt {
        Halt::TimedOut
    }
}

impl<'a> Member<'a> {
    pub fn new(index: usize, puzzle: &'a Puzzle) -> Option<Self> {
        let grid = puzzle.grid.as_ref()?;
        Some(Member {
            index,
            puzzle,
            grid,
            pooled: &[],
            trusted: None,
            without: None,
            instead: None,
        })
    }

    pub fn givens(&self) -> impl Iterator<Item = (Cell, u8)> {
        let trusted = self.trusted;
        let cells = self.grid.board.cells().zip(&self.grid.givens);
        cells
            .filter_map(move |(cell, &given)| Some((cell, trusted.map(|all| all[cell]).or(given)?)))
            .filter(|&(cell, _)| self.without != Some(Suspect::Given(cell)))
            .chain(self.instead)
    }

    /// The puzzle's own rules, each with its position.
    pub fn rules(&self) -> impl Iterator<Item = (usize, &'a dyn Rule)> {
        let rules = if self.trusted.is_some() { &[] } else { &self.grid.rules[..] };
        let rules = rules.iter().map(Box::as_ref).enumerate();
        rules.filter(|&(position, _)| self.without != Some(Suspect::Rule(position)))
    }

    pub fn key_cells(&self) -> Vec<Cell> {
        let mut cells: Vec<_> =
            self.puzzle.key.iter().flat_map(|part| &part.cells).copied().collect();
        cells.sort_unstable();
        cells.dedup();
        cells
    }

    fn constrain(&self, solver: &mut Constraints) {
        for (cell, given) in self.givens() {
            solver.restrict(cell, |value| value == given);
        }
        for rule in self.rules().map(|(_, rule)| rule).chain(self.pooled.iter().map(Box::as_ref)) {
            rule.constrain(solver);
        }
    }
}

impl<'a> Model<'a> {
    pub fn alone(member: Member<'a>, deadline: Deadline) -> Self {
        Model { members: vec![member], link: None, deadline }
    }

    /// Up to `limit` audited solutions, each with a grid for every member.
    pub fn solve(&self, limit: usize) -> Result<Vec<Vec<Solution>>, Halt> {
        check_clock(self.deadline)?;
        self.finish(self.problem().0, limit)
    }

    /// A grid for the member at `position` that differs from `known` in one of `cells`.
    pub fn differing(
        &self,
        position: usize,
        known: &Solution,
        cells: &[Cell],
    ) -> Result<Option<Vec<Solution>>, Halt> {
        check_clock(self.deadline)?;
        if cells.is_empty() {
            return Ok(None);
        }
        let (mut problem, grids) = self.problem();
        let step = |differs, at: usize, value| Some(differs | u64::from(value != known[cells[at]]));
        problem.on(grids[position]).automaton(cells, 0, step, |differs| differs == 1);
        Ok(self.finish(problem, 1)?.pop())
    }

    /// Those of a shared set's cells that lie in a member, each with that member's position.
    pub fn present(&self, set: &[(usize, Cell)]) -> Vec<(usize, Cell)> {
        // Members are in manifest order.
        let position =
            |index| self.members.binary_search_by_key(&index, |member| member.index).ok();
        set.iter().filter_map(|&(index, cell)| Some((position(index)?, cell))).collect()
    }

    fn problem(&self) -> (Problem, Vec<GridId>) {
        let mut problem = Problem::until(self.deadline);
        let grids: Vec<_> =
            self.members.iter().map(|it| problem.add_grid(&it.grid.board)).collect();
        for (member, &grid) in self.members.iter().zip(&grids) {
            member.constrain(&mut problem.on(grid));
        }
        match self.link {
            Some(Link::DistinctCells) => {
                for cell in self.members[0].grid.board.cells() {
                    let stack: Vec<_> = grids.iter().map(|&grid| (grid, cell)).collect();
                    problem.distinct_across(&stack);
                }
            }
            Some(Link::SharedCells(sets)) => {
                for set in sets.iter().map(|set| self.present(set)) {
                    for (&(a, cell), &(b, other)) in set.iter().zip(set.iter().skip(1)) {
                        problem.equal_across((grids[a], cell), (grids[b], other));
                    }
                }
            }
            Some(Link::Pool(_)) | None => {}
        }
        (problem, grids)
    }

    fn finish(&self, problem: Problem, limit: usize) -> Result<Vec<Vec<Solution>>, Halt> {
        let outcome = problem.solve(limit);
        if outcome.timed_out {
            return Err(Halt::TimedOut);
        }
        for grids in &outcome.solutions {
            if let Some(breach) = audit(self, grids).first() {
                return Err(Halt::Audit(breach.describe(self, grids)));
            }
        }
        Ok(outcome.solutions)
    }
}
