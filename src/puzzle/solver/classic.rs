//! Many puzzles with no rule but rows, columns and boxes.

use super::problem::{Problem, SearchResult};
use super::search::Solver;
use crate::puzzle::grid::Board;
use crate::puzzle::solver::Deadline;

/// Sets up each size of grid once.
#[derive(Default)]
pub(crate) struct Classics([Option<Solver>; 17]);

impl Classics {
    /// Looks for two solutions. `givens` are in reading order, 0 for none.
    pub fn solve(&mut self, size: usize, givens: &[u8], deadline: Deadline) -> SearchResult {
        let solver = &mut self.0[size];
        if solver.is_none() {
            let mut problem = Problem::default();
            problem.add_grid(&Board::standard(size));
            *solver = Solver::new(problem);
        }
        solver.as_mut().map_or(SearchResult::UNDECIDED, |solver| solver.solve(givens, 2, deadline))
    }
}
