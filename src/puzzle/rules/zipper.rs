//! `zipper`: cells equally far from a line's middle have one sum.

use super::kind::{Kind, Slot};
use super::region_sum::equal_sums;
use super::{Read, Rule, Spec};
use crate::base::language::phrase;
use crate::puzzle::drawing::{Colour, Drawing, Figure, Layer, Meaning, Order, SLATE, centre};
use crate::puzzle::grid::{Cell, Solution, Symbols};
use crate::puzzle::solver::Constraints;

pub(super) const KINDS: &[Kind] = &[Kind {
    name: "zipper",
    means: "Cells equally far from the middle have one sum, which is the middle cell's value on a line of odd length.",
    fields: &[Slot::LINE],
    example: "cells = 'r1c2-r1c5'",
    read,
}];

const COLOUR: Colour = Colour(0xdcd6fa);

#[derive(Debug)]
struct Zipper(Vec<Cell>);

fn read(spec: &Spec) -> Read {
    spec.does_arithmetic();
    Some(Box::new(Zipper(spec.line()?)))
}

impl Rule for Zipper {
    fn holds(&self, grid: &Solution) -> bool {
        let values = grid.along(&self.0);
        let (half, last) = (values.len() / 2, values.len() - 1);
        let sum = if values.len() % 2 == 1 { values[half] } else { values[0] + values[last] };
        (0..half).all(|i| values[i] + values[last - i] == sum)
    }

    fn constrain(&self, solver: &mut Constraints) {
        let (mut parts, mut rest) = (Vec::new(), &self.0[..]);
        while let [first, inner @ .., last] = rest {
            parts.push(vec![*first, *last]);
            rest = inner;
        }
        parts.extend(rest.first().map(|&middle| vec![middle]));
        equal_sums(&parts, solver);
    }

    fn meanings(&self, _: &Symbols) -> Vec<Meaning> {
        Meaning::of(&self.0, Order::EitherWay, phrase!("zipper-means"))
    }

    fn draw(&self, drawing: &mut Drawing) {
        if !drawing.band_with_ends(&self.0, COLOUR, "Z") {
            return self.note(drawing);
        }
        if self.0.len() % 2 == 1 {
            let middle = Figure::circle(centre(self.0[self.0.len() / 2]), 0.3);
            drawing.add(Layer::Bands, middle.fill(COLOUR).stroke(SLATE, 0.02));
        }
        drawing.say(phrase!("line-marked", label = "Z", meaning = phrase!("zipper-means")));
    }
}
