//! `region-sum`: a line has the same sum each time that it passes through a box.

use super::kind::{Kind, Slot};
use super::{Read, Rule, Spec};
use crate::base::language::phrase;
use crate::puzzle::drawing::{Colour, Drawing, Meaning, Order};
use crate::puzzle::grid::{Cell, Solution, Symbols};
use crate::puzzle::solver::Constraints;

pub(super) const KINDS: &[Kind] = &[Kind {
    name: "region-sum",
    means: "Each unbroken stretch of the line within one box has the same sum.",
    fields: &[Slot::LINE],
    example: "cells = 'r1c2-r1c5'",
    read,
}];

#[derive(Debug)]
struct RegionSum {
    line: Vec<Cell>,
    stretches: Vec<Vec<Cell>>,
}

fn read(spec: &Spec) -> Read {
    spec.does_arithmetic();
    let line = spec.line()?;
    spec.needs_boxes()?;
    let in_one_box = |a: &Cell, b: &Cell| spec.board.box_of(*a) == spec.board.box_of(*b);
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

    fn constrain(&self, solver: &mut Constraints) {
        equal_sums(&self.stretches, solver);
    }

    fn meanings(&self, _: &Symbols) -> Vec<Meaning> {
        Meaning::of(&self.line, Order::EitherWay, phrase!("region-sum-means"))
    }

    fn draw(&self, drawing: &mut Drawing) {
        if drawing.band(&self.line, Colour(0xc6e2fa), "S") {
            drawing.say(phrase!("region-sum"));
        } else {
            self.note(drawing);
        }
    }
}

/// Tells the solver that all of `parts` have one sum.
pub(super) fn equal_sums(parts: &[Vec<Cell>], solver: &mut Constraints) {
    // The shortest part has the fewest sums, so it says the most about the others.
    let Some(shortest) = parts.iter().min_by_key(|cells| cells.len()) else { return };
    for cells in parts.iter().filter(|&cells| cells != shortest) {
        let terms =
            cells.iter().map(|&cell| (cell, 1)).chain(shortest.iter().map(|&cell| (cell, -1)));
        solver.weighted_sum(&terms.collect::<Vec<_>>(), 0);
    }
}
