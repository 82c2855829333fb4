//! `candidates`, `odd` and `even`: cells that may hold only some values.

use super::{Read, Rule, Spec};
use crate::puzzle::drawing::{Drawing, Figure, GREY, Layer, centre};
use crate::puzzle::grid::{Cell, Solution};
use crate::puzzle::solver::Board;

#[derive(Debug)]
struct Candidates {
    cells: Vec<Cell>,
    values: Vec<u8>,
}

pub(super) fn read(spec: &Spec) -> Read {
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

    fn constrain(&self, board: &mut Board) {
        for &cell in &self.cells {
            board.restrict(cell, |value| self.values.contains(&value));
        }
    }

    fn draw(&self, drawing: &mut Drawing) {
        drawing.tag(&self.cells, &format!("[{}]", drawing.spell(&self.values)));
        drawing.say("A cell with small digits in square brackets holds one of them.");
    }
}

#[derive(Debug)]
struct Parity {
    cells: Vec<Cell>,
    is_odd: bool,
}

pub(super) fn parity(spec: &Spec) -> Read {
    spec.does_arithmetic();
    Some(Box::new(Parity { cells: spec.cell_set()?, is_odd: spec.name == "odd" }))
}

impl Rule for Parity {
    fn holds(&self, grid: &Solution) -> bool {
        self.cells.iter().all(|&cell| grid[cell].is_multiple_of(2) != self.is_odd)
    }

    fn constrain(&self, board: &mut Board) {
        for &cell in &self.cells {
            board.restrict(cell, |value| value % 2 == u8::from(self.is_odd));
        }
    }

    fn draw(&self, drawing: &mut Drawing) {
        for at in self.cells.iter().copied().map(centre) {
            let sign = if self.is_odd {
                Figure::circle(at, 0.39)
            } else {
                Figure::rectangle(at, 0.74, 0.74)
            };
            drawing.add(Layer::Bands, sign.fill(GREY));
        }
        drawing.say(if self.is_odd {
            "A grey circle holds an odd digit."
        } else {
            "A grey square holds an even digit."
        });
    }
}
