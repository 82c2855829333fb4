//! Depth-first search over copies of the candidates.

use super::branching::{Branching, Guess};
use super::engine::{Engine, Halt};
use super::model::Model;
use super::problem::{Problem, SearchResult};
use super::store::{MOST_VARS, Var};
use super::values::{Values, only};
use crate::puzzle::grid::Solution;
use crate::puzzle::solver::Deadline;

/// A problem that is set up once and can be searched with different givens.
pub(super) struct Solver {
    model: Model,
    engine: Engine,
    /// The guesses whose other side is still to be searched, and the candidates before each.
    guesses: Vec<Guess>,
    saved: Vec<Values>,
    found: Vec<Vec<Values>>,
}

impl Solver {
    /// `None` for a problem with more variables than the solver has room for.
    pub fn new(problem: Problem) -> Option<Solver> {
        let mut model = (problem.candidates.len() <= MOST_VARS).then(|| Model::new(problem))?;
        let engine = (model.candidates.len() <= MOST_VARS).then(|| Engine::new(&mut model))?;
        Some(Solver { model, engine, guesses: Vec::new(), saved: Vec::new(), found: Vec::new() })
    }

    /// Searches until it has `limit` solutions or knows that there are no more. `givens` are
    /// further values for the first cells in reading order, 0 for none.
    pub fn solve(&mut self, givens: &[u8], limit: usize, deadline: Deadline) -> SearchResult {
        self.engine.deadline = deadline;
        let candidates = self.engine.store.all_mut();
        candidates.copy_from_slice(&self.model.candidates);
        let cells = || self.model.grids.iter().flat_map(|grid| grid.vars());
        for (&given, var) in givens.iter().zip(cells()).filter(|&(&given, _)| given != 0) {
            candidates[usize::from(var)] &= only(given);
        }
        if self.model.is_impossible || cells().any(|var| candidates[usize::from(var)] == 0) {
            return SearchResult { solutions: Vec::new(), timed_out: false };
        }
        self.engine.wake_all();
        self.guesses.clear();
        self.saved.clear();
        let timed_out = !self.search(limit);
        let found = std::mem::take(&mut self.found);
        SearchResult { solutions: found.iter().map(|cells| self.grids(cells)).collect(), timed_out }
    }

    /// False if time ran out.
    fn search(&mut self, limit: usize) -> bool {
        let mut branching = Branching::new(&self.engine, &self.model);
        let mut guessed = None;
        loop {
            let next = match self.engine.propagate() {
                Err(Halt::OutOfTime) => return false,
                Err(halt) => {
                    guessed.inspect(|&var| branching.blame(var, halt, &self.engine));
                    None
                }
                Ok(()) if self.is_known() => None,
                Ok(()) => branching.choose(&self.engine).or_else(|| {
                    self.found.push(self.engine.store.all()[..self.model.cells].to_vec());
                    None
                }),
            };
            guessed = next.map(|guess| self.descend(guess)).or_else(|| self.backtrack());
            if guessed.is_none() || self.found.len() >= limit {
                return true;
            }
        }
    }

    /// Whether the cells are those of a solution already found, wherever its pieces lie.
    fn is_known(&self) -> bool {
        let candidates = self.engine.store.all();
        candidates.len() > self.model.cells
            && self.found.iter().any(|cells| candidates.starts_with(cells))
    }

    fn descend(&mut self, guess: Guess) -> Var {
        self.guesses.push(guess);
        self.saved.extend_from_slice(self.engine.store.all());
        self.engine.store.keep(guess.var, guess.value);
        guess.var
    }

    /// Goes to the other side of the latest guess.
    fn backtrack(&mut self) -> Option<Var> {
        let guess = self.guesses.pop()?;
        let start = self.saved.len() - self.engine.store.all().len();
        self.engine.restore(&self.saved[start..]);
        self.saved.truncate(start);
        self.engine.store.keep(guess.var, !guess.value);
        Some(guess.var)
    }

    fn grids(&self, cells: &[Values]) -> Vec<Solution> {
        let value = |var: Var| cells[usize::from(var)].trailing_zeros() as u8 + 1;
        let grids = self
            .model
            .grids
            .iter()
            .map(|grid| Solution::new(&grid.board, grid.vars().map(value).collect()));
        grids.collect()
    }
}
