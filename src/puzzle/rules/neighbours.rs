//! `antiknight`, `antiking` and `nonconsecutive`: the same demand on every cell's neighbours.

use super::{Read, Rule, Spec};
use crate::puzzle::drawing::Drawing;
use crate::puzzle::grid::{KING, KNIGHT, SIDES, Shape, Solution};
use crate::puzzle::solver::Board;

#[derive(Debug)]
struct Apart {
    shape: Shape,
    steps: &'static [(isize, isize)],
    /// The difference that two neighbours may not have: 0, or 1 for cells that share a side.
    barred: u8,
    wording: &'static str,
}

pub(super) fn antiknight(spec: &Spec) -> Read {
    let wording = "Cells a chess knight's move apart hold different digits.";
    Some(Box::new(Apart { shape: spec.shape, steps: KNIGHT, barred: 0, wording }))
}

pub(super) fn antiking(spec: &Spec) -> Read {
    let wording = "Cells that touch, even at a corner, hold different digits.";
    Some(Box::new(Apart { shape: spec.shape, steps: KING, barred: 0, wording }))
}

pub(super) fn nonconsecutive(spec: &Spec) -> Read {
    spec.does_arithmetic();
    let wording = "Digits in cells that share a side never differ by 1.";
    Some(Box::new(Apart { shape: spec.shape, steps: SIDES, barred: 1, wording }))
}

impl Rule for Apart {
    fn holds(&self, grid: &Solution) -> bool {
        self.shape.pairs(self.steps).all(|(a, b)| grid[a].abs_diff(grid[b]) != self.barred)
    }

    fn constrain(&self, board: &mut Board) {
        // Cells that share a side differ anyway, so barring 1 bars 0 too.
        board.relate(self.shape.pairs(self.steps), |a, b| a.abs_diff(b) > self.barred);
    }

    fn draw(&self, drawing: &mut Drawing) {
        drawing.say(self.wording);
    }
}
