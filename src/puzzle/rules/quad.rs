//! `quad` and `outside`: cells that hold all of some values.

use itertools::Itertools;

use super::kind::{Kind, Slot, Takes};
use super::{Read, Rule, Spec};
use crate::base::language::phrase;
use crate::base::text::counted;
use crate::puzzle::drawing::{Drawing, Figure, Layer, Meaning, Order, PALE, is_square, point};
use crate::puzzle::grid::{Cell, Solution, Symbols};
use crate::puzzle::solver::Constraints;

pub(super) const KINDS: &[Kind] = &[
    Kind {
        name: "outside",
        means: "The cells hold all of the values, which are drawn beside the grid.",
        fields: &[
            Slot::FROM_THE_EDGE,
            Slot::needed(
                "values",
                Takes::Values,
                "The values that must be there. Values count from 1.",
            ),
        ],
        example: "cells = 'r1c1-r1c3'\nvalues = [1, 2]",
        read,
    },
    Kind {
        name: "quad",
        means: "The cells hold all of the values, repeats counted.",
        fields: &[
            Slot::CELLS,
            Slot::needed(
                "values",
                Takes::Values,
                "The values that must be there. Values count from 1.",
            ),
        ],
        example: "cells = 'r1c1:r2c2'\nvalues = [1, 2]",
        read,
    },
];

#[derive(Debug)]
struct Quad {
    cells: Vec<Cell>,
    /// From the lowest, so that their order says nothing of where they go.
    values: Vec<u8>,
    is_outside: bool,
}

fn read(spec: &Spec) -> Read {
    let (cells, values) = (spec.cells_once(), spec.values());
    let (cells, mut values) = (cells?, values?);
    if values.len() > cells.len() {
        let cause = format!("{} cannot hold {} values", counted(cells.len(), "cell"), values.len());
        return spec.error(
            "values",
            cause,
            "check the cells: r1c1:r2c2 is a square, and r1c1-r2c2 a diagonal",
        );
    }
    values.sort_unstable();
    Some(Box::new(Quad { cells, values, is_outside: spec.name == "outside" }))
}

impl Rule for Quad {
    fn holds(&self, grid: &Solution) -> bool {
        let mut held: Vec<_> = self.cells.iter().map(|&cell| grid[cell]).collect();
        self.values.iter().all(|value| {
            held.iter().position(|v| v == value).map(|at| held.swap_remove(at)).is_some()
        })
    }

    fn constrain(&self, solver: &mut Constraints) {
        let spare = self.cells.len() - self.values.len();
        for same in self.values.chunk_by(|a, b| a == b) {
            solver.occurs(&self.cells, same[0], same.len()..=same.len() + spare);
        }
        if spare == 0 {
            for &cell in &self.cells {
                solver.restrict(cell, |value| self.values.contains(&value));
            }
        }
    }

    fn meanings(&self, symbols: &Symbols) -> Vec<Meaning> {
        let values = self.values.iter().map(|&value| symbols.spell([value])).join(" ");
        Meaning::of(&self.cells, Order::Any, phrase!("quad-means", values))
    }

    fn draw(&self, drawing: &mut Drawing) {
        let symbols: Vec<_> = self.values.iter().map(|&value| drawing.spell(&[value])).collect();
        let way_in =
            drawing.board.way_in(&self.cells).filter(|&(down, right)| down == 0 || right == 0);
        if is_square(&self.cells) {
            let lines: Vec<_> = symbols.chunks(2).map(|two| two.join(" ")).collect();
            drawing.corner_circle(&self.cells, &lines);
            drawing.say(phrase!("quad"));
        } else {
            let step = way_in.filter(|_| self.is_outside && drawing.claim_depth(self.cells.len()));
            if step.and_then(|step| self.draw_outside(step, drawing)).is_none() {
                self.note(drawing);
            }
        }
    }
}

impl Quad {
    fn draw_outside(
        &self,
        step @ (down, right): (isize, isize),
        drawing: &mut Drawing,
    ) -> Option<()> {
        let inwards = point(right as f64, down as f64);
        let mut values = self.values.clone();
        if down + right > 0 {
            values.reverse();
        }
        for two in values.chunks(2) {
            let place = drawing.clue_before(self.cells[0], step)?;
            for (&value, along) in two.iter().zip([0.18, -0.32]) {
                let at = place + inwards * along;
                drawing.add(Layer::Clues, Figure::rectangle(at, 0.44, 0.44).fill(PALE));
                drawing.add(Layer::Digits, Figure::text(at, drawing.spell(&[value]), 0.38));
            }
        }
        drawing.say(phrase!("outside", count = self.cells.len(), units = drawing.units()));
        Some(())
    }
}
