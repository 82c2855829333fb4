//! `candidates`, `odd` and `even`: cells that may hold only some values.

use itertools::Itertools;

use super::kind::{Kind, Slot, Takes};
use super::{Read, Rule, Spec};
use crate::base::language::phrase;
use crate::puzzle::drawing::{Drawing, Figure, GREY, Layer, Meaning, Order, Shape, centre, scale};
use crate::puzzle::grid::{Cell, Solution, Symbols};
use crate::puzzle::solver::Constraints;

pub(super) const KINDS: &[Kind] = &[
    Kind {
        name: "candidates",
        means: "Each cell holds one of the values.",
        fields: &[
            Slot::CELLS,
            Slot::needed("values", Takes::Values, "The values allowed. Values count from 1."),
        ],
        example: "cells = 'r1c1-r1c3'\nvalues = [1, 2, 3]",
        read,
    },
    Kind {
        name: "even",
        means: "Each value is even.",
        fields: &[Slot::CELLS],
        example: "cells = 'r1c1-r1c3'",
        read: parity,
    },
    Kind {
        name: "odd",
        means: "Each value is odd.",
        fields: &[Slot::CELLS],
        example: "cells = 'r1c1-r1c3'",
        read: parity,
    },
];

#[derive(Debug)]
struct Candidates {
    cells: Vec<Cell>,
    values: Vec<u8>,
}

fn read(spec: &Spec) -> Read {
    let (cells, values) = (spec.cell_set(), spec.values());
    let (cells, mut values) = (cells?, values?);
    values.sort_unstable();
    values.dedup();
    Some(Box::new(Candidates { cells, values }))
}

impl Rule for Candidates {
    fn holds(&self, grid: &Solution) -> bool {
        self.cells.iter().all(|&cell| self.values.contains(&grid[cell]))
    }

    fn constrain(&self, solver: &mut Constraints) {
        for &cell in &self.cells {
            solver.restrict(cell, |value| self.values.contains(&value));
        }
    }

    fn meanings(&self, symbols: &Symbols) -> Vec<Meaning> {
        let values = self.values.iter().map(|&value| symbols.spell([value])).join(", ");
        Meaning::of(&self.cells, Order::EachCell, phrase!("candidates-means", values))
    }

    fn draw(&self, drawing: &mut Drawing) {
        drawing.tag(&self.cells, &format!("[{}]", drawing.spell(&self.values)));
        drawing.say(phrase!("candidates"));
    }
}

#[derive(Debug)]
struct Parity {
    cells: Vec<Cell>,
    is_odd: bool,
}

fn parity(spec: &Spec) -> Read {
    spec.does_arithmetic();
    Some(Box::new(Parity { cells: spec.cell_set()?, is_odd: spec.name == "odd" }))
}

impl Rule for Parity {
    fn holds(&self, grid: &Solution) -> bool {
        self.cells.iter().all(|&cell| grid[cell].is_multiple_of(2) != self.is_odd)
    }

    fn constrain(&self, solver: &mut Constraints) {
        for &cell in &self.cells {
            solver.restrict(cell, |value| value % 2 == u8::from(self.is_odd));
        }
    }

    fn meanings(&self, _: &Symbols) -> Vec<Meaning> {
        Meaning::of(
            &self.cells,
            Order::EachCell,
            phrase!(if self.is_odd { "odd-means" } else { "even-means" }),
        )
    }

    fn draw(&self, drawing: &mut Drawing) {
        drawing.fill(&self.cells, if self.is_odd { Shape::Circle } else { Shape::Square });
        for (at, scale) in self.cells.iter().map(|&cell| (centre(cell), scale(cell))) {
            let sign = if self.is_odd {
                Figure::circle(at, 0.39 * scale)
            } else {
                Figure::rectangle(at, 0.74 * scale, 0.74 * scale)
            };
            drawing.add(Layer::Bands, sign.fill(GREY));
        }
        drawing.say(if self.is_odd { phrase!("odd") } else { phrase!("even") });
    }
}
