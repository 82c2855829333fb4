//! `renban`: consecutive values in any order.

use super::kind::{Kind, Slot};
use super::{Read, Rule, Spec};
use crate::base::language::phrase;
use crate::puzzle::drawing::{
    Colour, Drawing, Meaning, Order, is_one_piece, is_path, joining_steps,
};
use crate::puzzle::grid::{Cell, Solution, Symbols};
use crate::puzzle::solver::Constraints;

pub(super) const KINDS: &[Kind] = &[Kind {
    name: "renban",
    means: "The values are consecutive in some order, without repeats.",
    fields: &[Slot::CELLS],
    example: "cells = 'r1c1-r1c3'",
    read,
}];

const COLOUR: Colour = Colour(0xecd0f0);

#[derive(Debug)]
struct Renban {
    line: Vec<Cell>,
    /// A cell that the line returns to counts once.
    cells: Vec<Cell>,
}

fn read(spec: &Spec) -> Read {
    spec.does_arithmetic();
    let line = spec.cells()?;
    let mut cells = line.clone();
    cells.sort();
    cells.dedup();
    spec.few_enough(cells.len());
    Some(Box::new(Renban { line, cells }))
}

impl Rule for Renban {
    fn holds(&self, grid: &Solution) -> bool {
        let mut values = grid.along(&self.cells);
        values.sort_unstable();
        values.is_sorted_by(|low, high| low + 1 == *high)
    }

    fn constrain(&self, solver: &mut Constraints) {
        let starts = (solver.board().values + 1).saturating_sub(self.cells.len());
        solver.one_of_sets(
            &self.cells,
            (0..starts).map(|low| u16::MAX >> (16 - self.cells.len()) << low),
        );
    }

    fn meanings(&self, _: &Symbols) -> Vec<Meaning> {
        Meaning::of(&self.line, Order::Any, phrase!("renban-means"))
    }

    fn draw(&self, drawing: &mut Drawing) {
        // A region listed row by row may happen to be a path, but would look like a zigzag.
        let is_region = self.line.is_sorted() && is_one_piece(&self.line);
        let paths = if is_path(&self.line) && !is_region {
            Some(vec![self.line.clone()])
        } else {
            joining_steps(&self.cells).filter(|steps| !steps.is_empty())
        };
        match paths {
            Some(paths) => {
                drawing.branches(&paths, COLOUR, "R");
                drawing.say(phrase!("renban"));
            }
            None => self.note(drawing),
        }
    }
}
