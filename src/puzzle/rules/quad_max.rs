//! `quad-max`: the greatest of the four cells round a corner.

use super::kind::{Kind, Slot, Takes};
use super::{Read, Rule, Spec};
use crate::base::language::phrase;
use crate::puzzle::drawing::{
    Drawing, Figure, INK, Layer, Meaning, Order, PAPER, centre, is_square,
};
use crate::puzzle::grid::{Cell, Solution, Symbols};
use crate::puzzle::solver::Constraints;

pub(super) const KINDS: &[Kind] = &[Kind {
    name: "quad-max",
    means: "The first cell of a 2×2 square is greater than the other three.",
    fields: &[Slot::needed("cells", Takes::Cells, "The square, with its greatest cell first.")],
    example: "cells = 'r1c1:r2c2'",
    read,
}];

/// The greatest comes first.
#[derive(Debug)]
struct QuadMax(Vec<Cell>);

fn read(spec: &Spec) -> Read {
    let cells = spec.cells_once()?;
    if !is_square(&cells) {
        let hint = "list the four with the greatest first, as in \"r2c2 r1c1 r1c2 r2c1\"";
        return spec.error("cells", "these are not four whole cells in a 2×2 square", hint);
    }
    Some(Box::new(QuadMax(cells)))
}

impl Rule for QuadMax {
    fn holds(&self, grid: &Solution) -> bool {
        self.0[1..].iter().all(|&other| grid[other] < grid[self.0[0]])
    }

    fn constrain(&self, solver: &mut Constraints) {
        solver.relate(self.0[1..].iter().map(|&other| (self.0[0], other)), |first, other| {
            first > other
        });
    }

    fn meanings(&self, _: &Symbols) -> Vec<Meaning> {
        Meaning::of(&self.0, Order::Listed, phrase!("quad-max-means"))
    }

    fn draw(&self, drawing: &mut Drawing) {
        let Some(at) = drawing.claim_alone(&self.0) else { return self.note(drawing) };
        let heading = at.heading(centre(self.0[0]));
        drawing.add(Layer::Clues, Figure::circle(at, 0.23).fill(PAPER).stroke(INK, 0.02));
        drawing.add(Layer::Clues, Figure::broad_arrow(at + heading * 0.2, heading, 0.37).fill(INK));
        drawing.say(phrase!("quad-max"));
    }
}
