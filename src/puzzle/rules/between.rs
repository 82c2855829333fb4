//! `between`: a line's inner values lie strictly between those at its ends.

use super::kind::{Kind, Slot};
use super::{Read, Rule, Spec};
use crate::base::language::phrase;
use crate::puzzle::drawing::{
    Drawing, Figure, INK, Layer, Meaning, Order, SLATE, centre, is_path, scale,
};
use crate::puzzle::grid::{Cell, Solution, Symbols};
use crate::puzzle::solver::Constraints;

pub(super) const KINDS: &[Kind] = &[Kind {
    name: "between",
    means: "The inner values lie strictly between the two end values.",
    fields: &[Slot::LINE],
    example: "cells = 'r1c2-r1c5'",
    read,
}];

#[derive(Debug)]
struct Between(Vec<Cell>);

fn read(spec: &Spec) -> Read {
    Some(Box::new(Between(spec.line()?)))
}

impl Rule for Between {
    fn holds(&self, grid: &Solution) -> bool {
        let [first, ref inner @ .., last] = grid.along(&self.0)[..] else { return true };
        inner.iter().all(|&value| first.min(last) < value && value < first.max(last))
    }

    fn constrain(&self, solver: &mut Constraints) {
        let [first, ref inner @ .., last] = self.0[..] else { return };
        // The ends come first, so that the state is the lower end, and the higher times 32.
        let step = |state: u64, position, value: u8| match (position, u64::from(value)) {
            (0, value) => Some(value),
            (1, value) => Some(state.min(value) + 32 * state.max(value)),
            (_, value) => (state % 32 < value && value < state / 32).then_some(state),
        };
        solver.automaton(&[&[first, last], inner].concat(), 0, step, |_| true);
    }

    fn meanings(&self, _: &Symbols) -> Vec<Meaning> {
        Meaning::of(&self.0, Order::EitherWay, phrase!("between-means"))
    }

    fn draw(&self, drawing: &mut Drawing) {
        if !is_path(&self.0) {
            return self.note(drawing);
        }
        let mut points: Vec<_> = self.0.iter().copied().map(centre).collect();
        let last = points.len() - 1;
        for (end, next) in [(0, 1), (last, last - 1)] {
            let (at, towards, scale) =
                (centre(self.0[end]), centre(self.0[next]), scale(self.0[end]));
            drawing.add(Layer::Lines, Figure::circle(at, 0.42 * scale).stroke(INK, 0.018));
            drawing.add(Layer::Lines, Figure::circle(at, 0.36 * scale).stroke(INK, 0.018));
            points[end] = at + at.heading(towards) * (0.45 * scale);
        }
        drawing.add(Layer::Lines, Figure::line(points).stroke(SLATE, 0.08));
        drawing.say(phrase!("between"));
    }
}
