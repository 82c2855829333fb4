//! `sum` and `little-killer`: cells with a sum, in which values may repeat.

use super::kind::{Kind, Slot, Takes};
use super::{Read, Rule, Spec};
use crate::base::language::phrase;
use crate::base::text::counted;
use crate::puzzle::drawing::{Cage, Drawing, Figure, INK, Layer, Meaning, Order, point};
use crate::puzzle::grid::{Cell, Solution, Symbols};
use crate::puzzle::solver::Constraints;

pub(super) const KINDS: &[Kind] = &[
    Kind {
        name: "little-killer",
        means: "The values along a diagonal add up to the sum. They may repeat.",
        fields: &[Slot::FROM_THE_EDGE, Slot::needed("sum", Takes::From(0), "What they add up to.")],
        example: "cells = 'r3c1-r1c3'\nsum = 12",
        read,
    },
    Kind {
        name: "sum",
        means: "The values add up to the sum. They may repeat.",
        fields: &[Slot::CELLS, Slot::needed("sum", Takes::From(0), "What they add up to.")],
        example: "cells = 'r1c1-r1c3'\nsum = 12",
        read,
    },
];

#[derive(Debug)]
struct Sum {
    cells: Vec<Cell>,
    sum: i64,
}

fn read(spec: &Spec) -> Read {
    spec.does_arithmetic();
    let (cells, sum) = (spec.cells(), spec.number("sum", "15", 0..=i64::MAX));
    let (cells, sum) = (cells?, sum?);
    let count = cells.len() as i64;
    spec.check_sum(sum, &counted(cells.len(), "digit"), count..=count * spec.top());
    Some(Box::new(Sum { cells, sum }))
}

impl Rule for Sum {
    fn holds(&self, grid: &Solution) -> bool {
        grid.sum(&self.cells) == self.sum
    }

    fn constrain(&self, solver: &mut Constraints) {
        solver.sum(&self.cells, self.sum);
    }

    fn meanings(&self, _: &Symbols) -> Vec<Meaning> {
        Meaning::of(&self.cells, Order::Any, phrase!("sum-means", sum = self.sum))
    }

    fn draw(&self, drawing: &mut Drawing) {
        let diagonal =
            drawing.board.way_across(&self.cells).filter(|&(down, right)| down != 0 && right != 0);
        if let Some(step @ (down, right)) = diagonal {
            let (at, way) =
                (drawing.margin_before(self.cells[0], step), point(right as f64, down as f64));
            let tip = at + way * 0.43;
            drawing.add(Layer::Clues, Figure::text(at - way * 0.04, self.sum.to_string(), 0.4));
            drawing.add(Layer::Clues, Figure::line([at + way * 0.2, tip]).stroke(INK, 0.03));
            drawing
                .add(Layer::Clues, Figure::chevron(tip, at.heading(tip), 0.11).stroke(INK, 0.03));
            drawing.say(phrase!("little-killer"));
        } else if drawing.cage(&self.cells, Cage::Solid, &self.sum.to_string()) {
            drawing.say(phrase!("sum"));
        } else {
            self.note(drawing);
        }
    }
}
