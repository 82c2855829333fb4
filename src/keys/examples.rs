//! Examples that would give their puzzle away.

use itertools::Itertools;

use super::Proofs;
use crate::base::diagnostic::Diagnostic;
use crate::puzzle::grid::Cell;
use crate::round::{Puzzle, Round};

impl Proofs {
    /// Adds to the proofs of a round's examples an error for each that also solves a real puzzle.
    /// The real ones are not searched: a week before the round they may be unfinished.
    pub fn guard(mut self, round: &Round) -> Proofs {
        let examples = round.examples.iter().flat_map(|it| self.of(it));
        let faults = examples.filter_map(|(example, proof)| {
            let (own, solution) = (example.grid.as_ref()?, proof.solutions.first()?);
            let solves = |puzzle: &&Puzzle| {
                puzzle.grid.as_ref().is_some_and(|grid| {
                    let mut pairs = grid.givens.iter().zip(solution.values());
                    let has_clues = grid.givens.iter().any(Option::is_some)
                        || grid.rules.iter().any(|rule| !rule.meanings(&grid.symbols).is_empty());
                    let is_distinct =
                        |house: &Vec<Cell>| house.iter().map(|&it| solution[it]).all_unique();
                    grid.board.cells().eq(own.board.cells())
                        && grid.board.values == own.board.values
                        && grid.board.houses().iter().all(is_distinct)
                        && has_clues
                        && pairs.all(|(given, &value)| given.is_none_or(|given| given == value))
                        && grid.rules.iter().all(|rule| rule.holds(solution))
                })
            };
            let id = &round.puzzles.iter().find(solves)?.id;
            let cause = format!("the solution of {} is also a solution of puzzle {id}", example.id);
            let hint = "the instructions would give it away: use another grid for the example";
            Some(Diagnostic::error(cause, hint).at(&example.span))
        });
        let examples = round.examples.iter().flat_map(|it| &it.puzzles);
        let faults =
            faults.chain(examples.filter_map(|it| shared_picture(it, round))).collect_vec();
        self.faults.extend(faults);
        self
    }
}

fn shared_picture(example: &Puzzle, round: &Round) -> Option<Diagnostic> {
    let bytes = |puzzle: &Puzzle| std::fs::read(&puzzle.picture.as_ref()?.0).ok();
    let own = bytes(example)?;
    let id = &round.puzzles.iter().find(|it| bytes(it).is_some_and(|it| it == own))?.id;
    let cause = format!("{} has the same `picture` as puzzle {id}", example.id);
    let hint = "the instructions would give it away: use another picture for the example";
    Some(Diagnostic::error(cause, hint).at(&example.picture.as_ref()?.1))
}
