//! `zipper`: cells equally far from a line's middle have one sum.

use super::region_sum::equal_sums;
use super::{Read, Rule, Spec};
use crate::puzzle::drawing::{Drawing, Figure, Layer, SLATE, centre};
use crate::puzzle::grid::{Cell, Solution};
use crate::puzzle::solver::Board;

const COLOUR: &str = "#dcd6fa";

#[derive(Debug)]
struct Zipper(Vec<Cell>);

pub(super) fn read(spec: &Spec) -> Read {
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

    fn constrain(&self, board: &mut Board) {
        let (mut parts, mut rest) = (Vec::new(), &self.0[..]);
        while let [first, inner @ .., last] = rest {
            parts.push(vec![*first, *last]);
            rest = inner;
        }
        parts.extend(rest.first().map(|&middle| vec![middle]));
        equal_sums(&parts, board);
    }

    fn draw(&self, drawing: &mut Drawing) {
        let wording = "cells equally far from the middle all have the same sum. A middle cell \
             holds that sum.";
        if !drawing.band_with_ends(&self.0, COLOUR, "Z") {
            return drawing.note(&self.0, format!("pairs of {wording}"));
        }
        if self.0.len() % 2 == 1 {
            let middle = Figure::circle(centre(self.0[self.0.len() / 2]), 0.3);
            drawing.add(Layer::Bands, middle.fill(COLOUR).stroke(SLATE, 0.02));
        }
        drawing.say(format!("On a line marked Z, pairs of {wording}"));
    }
}
