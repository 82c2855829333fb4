//! `antiknight`, `antiking` and `nonconsecutive`: the same demand on every cell's neighbours.

use super::{Read, Rule, Spec};
use crate::puzzle::drawing::Drawing;
use crate::puzzle::grid::{KING, KNIGHT, SIDES, Shape, Solution};
use crate::puzzle::solver::Board;

#[derive(Debug)]
struct Apart {
    shape: Shape,
    steps: &'static [(isize, isize)],
    wording: &'static str,
}

pub(super) fn antiknight(spec: &Spec) -> Read {
    let wording = "Cells a chess knight's move apart hold different digits.";
    Some(Box::new(Apart { shape: spec.shape, steps: KNIGHT, wording }))
}

pub(super) fn antiking(spec: &Spec) -> Read {
    let wording = "Cells that touch, even at a corner, hold different digits.";
    Some(Box::new(Apart { shape: spec.shape, steps: KING, wording }))
}

impl Rule for Apart {
    fn holds(&self, grid: &Solution) -> bool {
        self.shape.pairs(self.steps).all(|(a, b)| grid[a] != grid[b])
    }

    fn constrain(&self, board: &mut Board) {
        self.shape.pairs(self.steps).for_each(|(a, b)| board.distinct(&[a, b]));
    }

    fn draw(&self, drawing: &mut Drawing) {
        drawing.say(self.wording);
    }
}

#[derive(Debug)]
struct Nonconsecutive(Shape);

pub(super) fn nonconsecutive(spec: &Spec) -> Read {
    spec.does_arithmetic();
    Some(Box::new(Nonconsecutive(spec.shape)))
}

impl Rule for Nonconsecutive {
    fn holds(&self, grid: &Solution) -> bool {
        self.0.pairs(SIDES).all(|(a, b)| grid[a] + 1 != grid[b] && grid[b] + 1 != grid[a])
    }

    fn constrain(&self, board: &mut Board) {
        board.relate(self.0.pairs(SIDES), |a, b| a.abs_diff(b) > 1);
    }

    fn draw(&self, drawing: &mut Drawing) {
        drawing.say("Digits in cells that share a side never differ by 1.");
    }
}
