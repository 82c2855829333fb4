//! `region-sum`: a line has the same sum each time that it passes through a box.

use super::{Read, Rule, Spec};
use crate::puzzle::drawing::Drawing;
use crate::puzzle::grid::{Cell, Solution};
use crate::puzzle::solver::Board;

#[derive(Debug)]
struct RegionSum {
    line: Vec<Cell>,
    stretches: Vec<Vec<Cell>>,
}

pub(super) fn read(spec: &Spec) -> Read {
    spec.does_arithmetic();
    let line = spec.line()?;
    spec.needs_boxes()?;
    let in_one_box = |a: &Cell, b: &Cell| spec.shape.box_of(*a) == spec.shape.box_of(*b);
    let mut stretches: Vec<_> = line.chunk_by(in_one_box).map(<[Cell]>::to_vec).collect();
    // A loop has no ends: its last stretch runs on into its first.
    if stretches.len() > 1 && line.first() == line.last() {
        let last = stretches.pop()?;
        stretches[0].extend(&last[..last.len() - 1]);
    }
    Some(Box::new(RegionSum { line, stretches }))
}

impl Rule for RegionSum {
    fn holds(&self, grid: &Solution) -> bool {
        self.stretches.iter().all(|cells| grid.sum(cells) == grid.sum(&self.stretches[0]))
    }

    fn constrain(&self, board: &mut Board) {
        equal_sums(&self.stretches, board);
    }

    fn draw(&self, drawing: &mut Drawing) {
        if drawing.band(&self.line, "#c6e2fa", "S") {
            drawing
                .say("Box borders cut a line marked S into stretches that all have the same sum.");
        } else {
            drawing.note(&self.line, "each run of these cells within one box has the same sum.");
        }
    }
}

/// Tells the solver that all of `parts` have one sum.
pub(super) fn equal_sums(parts: &[Vec<Cell>], board: &mut Board) {
    // The shortest part has the fewest sums, so it says the most about the others.
    let Some(shortest) = parts.iter().min_by_key(|cells| cells.len()) else { return };
    for cells in parts.iter().filter(|&cells| cells != shortest) {
        let terms =
            cells.iter().map(|&cell| (cell, 1)).chain(shortest.iter().map(|&cell| (cell, -1)));
        board.weighted_sum(&terms.collect::<Vec<_>>(), 0);
    }
}
