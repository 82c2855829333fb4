//! `palindrome`: a line that reads the same both ways.

use super::kind::{Kind, Slot};
use super::{Read, Rule, Spec};
use crate::base::language::phrase;
use crate::puzzle::drawing::{Drawing, Meaning, Order, PALE};
use crate::puzzle::grid::{Cell, Solution, Symbols};
use crate::puzzle::solver::Constraints;

pub(super) const KINDS: &[Kind] = &[Kind {
    name: "palindrome",
    means: "The line reads the same both ways.",
    fields: &[Slot::LINE],
    example: "cells = 'r1c2-r1c5'",
    read,
}];

#[derive(Debug)]
struct Palindrome(Vec<Cell>);

fn read(spec: &Spec) -> Read {
    Some(Box::new(Palindrome(spec.line()?)))
}

impl Rule for Palindrome {
    fn holds(&self, grid: &Solution) -> bool {
        let values = grid.along(&self.0);
        values.iter().eq(values.iter().rev())
    }

    fn constrain(&self, solver: &mut Constraints) {
        let opposites = self.0.iter().copied().zip(self.0.iter().copied().rev());
        solver.relate(opposites.take(self.0.len() / 2), |a, b| a == b);
    }

    fn meanings(&self, _: &Symbols) -> Vec<Meaning> {
        Meaning::of(&self.0, Order::EitherWay, phrase!("palindrome-means"))
    }

    fn draw(&self, drawing: &mut Drawing) {
        if drawing.band_with_ends(&self.0, PALE, "P") {
            drawing.say(phrase!("palindrome"));
        } else {
            self.note(drawing);
        }
    }
}
