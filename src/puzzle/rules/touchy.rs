//! `touchy`: every cell has a neighbour that differs from it by 1.

use super::kind::Kind;
use super::{Read, Rule, Spec};
use crate::base::language::phrase;
use crate::puzzle::drawing::Drawing;
use crate::puzzle::grid::{Cell, SIDES, Solution};
use crate::puzzle::solver::Constraints;

pub(super) const KINDS: &[Kind] = &[Kind {
    name: "touchy",
    means: "Every cell shares a side with a cell that differs from it by 1.",
    fields: &[],
    example: "",
    read,
}];

/// Each cell, followed by those that share a side with it.
#[derive(Debug)]
struct Touchy(Vec<Vec<Cell>>);

fn read(spec: &Spec) -> Read {
    spec.does_arithmetic();
    spec.finds_neighbours("type")?;
    let with_neighbours = |cell| [cell].into_iter().chain(spec.board.around(cell, SIDES)).collect();
    Some(Box::new(Touchy(spec.board.cells().map(with_neighbours).collect())))
}

impl Rule for Touchy {
    fn holds(&self, grid: &Solution) -> bool {
        self.0.iter().all(|cells| cells.iter().any(|&it| grid[it].abs_diff(grid[cells[0]]) == 1))
    }

    fn constrain(&self, solver: &mut Constraints) {
        // The state is the cell's own value, and 0 once a neighbour fits it.
        let step = |own: u64, position, value: u8| match (position, u64::from(value)) {
            (0, value) => Some(value),
            (_, value) => Some(if own.abs_diff(value) == 1 { 0 } else { own }),
        };
        self.0.iter().for_each(|cells| solver.automaton(cells, 0, step, |state| state == 0));
    }

    fn draw(&self, drawing: &mut Drawing) {
        drawing.say(phrase!("touchy"));
    }
}
