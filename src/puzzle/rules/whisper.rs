//! `whisper`: neighbours on a line lie far apart.

use itertools::Itertools;

use super::kind::{Kind, Slot, Takes};
use super::{Read, Rule, Spec};
use crate::base::language::phrase;
use crate::puzzle::drawing::{Colour, Drawing, Meaning, Order};
use crate::puzzle::grid::{Cell, Solution, Symbols};
use crate::puzzle::solver::Constraints;

pub(super) const KINDS: &[Kind] = &[Kind {
    name: "whisper",
    means: "Neighbours on the line differ by at least the difference.",
    fields: &[
        Slot::LINE,
        Slot::optional("difference", Takes::Between(1, 15), "The least difference.").by_default(5),
    ],
    example: "cells = 'r1c1-r1c3'",
    read,
}];

#[derive(Debug)]
struct Whisper {
    cells: Vec<Cell>,
    difference: u8,
}

fn read(spec: &Spec) -> Read {
    spec.does_arithmetic();
    let difference = match spec.get("difference") {
        None if spec.top() > 5 => Some(5),
        _ => spec.number("difference", "2", 1..=spec.top() - 1),
    };
    Some(Box::new(Whisper { cells: spec.line()?, difference: difference? as u8 }))
}

impl Rule for Whisper {
    fn holds(&self, grid: &Solution) -> bool {
        grid.along(&self.cells)
            .windows(2)
            .all(|two| (two[0] - two[1]).abs() >= self.difference.into())
    }

    fn constrain(&self, solver: &mut Constraints) {
        let steps = self.cells.iter().copied().tuple_windows();
        solver.relate(steps, |a, b| a.abs_diff(b) >= self.difference);
    }

    fn meanings(&self, _: &Symbols) -> Vec<Meaning> {
        Meaning::of(
            &self.cells,
            Order::EitherWay,
            phrase!("whisper-means", least = self.difference),
        )
    }

    fn draw(&self, drawing: &mut Drawing) {
        let least = self.difference;
        if drawing.band(&self.cells, Colour(0xc4ecc4), &format!("W{least}")) {
            drawing.say(phrase!("whisper", least));
        } else {
            self.note(drawing);
        }
    }
}
