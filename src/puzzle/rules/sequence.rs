//! `sequence`: a line that rises or falls in equal steps.

use super::kind::{Kind, Slot};
use super::{Read, Rule, Spec};
use crate::base::language::phrase;
use crate::puzzle::drawing::{Drawing, Meaning, Order, PALE};
use crate::puzzle::grid::{Cell, Solution, Symbols};
use crate::puzzle::solver::Constraints;

pub(super) const KINDS: &[Kind] = &[Kind {
    name: "sequence",
    means: "The values differ, and rise or fall in equal steps.",
    fields: &[Slot::LINE],
    example: "cells = 'r1c1-r1c3'",
    read,
}];

#[derive(Debug)]
struct Sequence(Vec<Cell>);

fn read(spec: &Spec) -> Read {
    spec.does_arithmetic();
    spec.line()?;
    let cells = spec.cells_once()?;
    spec.few_enough(cells.len());
    Some(Box::new(Sequence(cells)))
}

impl Rule for Sequence {
    fn holds(&self, grid: &Solution) -> bool {
        let values = grid.along(&self.0);
        let step = values[1] - values[0];
        step != 0 && values.windows(2).all(|two| two[1] - two[0] == step)
    }

    fn constrain(&self, solver: &mut Constraints) {
        // The state is the last value, and 32 times the one before it.
        let step = |state: u64, position, value: u8| {
            let (before, last, value) = (state / 32, state % 32, u64::from(value));
            (value != last && (position < 2 || before + value == 2 * last))
                .then_some(32 * last + value)
        };
        solver.automaton(&self.0, 0, step, |_| true);
        solver.distinct(&self.0);
    }

    fn meanings(&self, _: &Symbols) -> Vec<Meaning> {
        Meaning::of(&self.0, Order::EitherWay, phrase!("sequence-means"))
    }

    fn draw(&self, drawing: &mut Drawing) {
        if drawing.band_with_ends(&self.0, PALE, "Q") {
            drawing.say(phrase!("sequence"));
        } else {
            self.note(drawing);
        }
    }
}
