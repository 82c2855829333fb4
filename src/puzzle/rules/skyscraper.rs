//! `skyscraper`: how many values are higher than all before them.

use super::kind::{Kind, Slot, Takes};
use super::{Read, Rule, Spec};
use crate::base::language::phrase;
use crate::puzzle::drawing::{Drawing, Figure, INK, Layer, Meaning, Order};
use crate::puzzle::grid::{Cell, Solution, Symbols};
use crate::puzzle::solver::Constraints;

pub(super) const KINDS: &[Kind] = &[Kind {
    name: "skyscraper",
    means: "So many values are higher than all before them.",
    fields: &[Slot::FROM_THE_EDGE, Slot::needed("count", Takes::Value, "How many are seen.")],
    example: "cells = 'row 1'\ncount = 3",
    read,
}];

#[derive(Debug)]
struct Skyscraper {
    cells: Vec<Cell>,
    count: usize,
}

fn read(spec: &Spec) -> Read {
    let cells = spec.cells();
    let most = cells.as_ref().map_or(spec.top(), |cells| spec.top().min(cells.len() as i64));
    let count = spec.number("count", "3", 1..=most)? as usize;
    Some(Box::new(Skyscraper { cells: cells?, count }))
}

impl Rule for Skyscraper {
    fn holds(&self, grid: &Solution) -> bool {
        let values = grid.along(&self.cells);
        let is_seen = |&i: &usize| values[..i].iter().all(|&before| before < values[i]);
        (0..values.len()).filter(is_seen).count() == self.count
    }

    fn constrain(&self, solver: &mut Constraints) {
        // Where the cells share a row or column, those behind the highest must fit under it.
        let differ = solver.board().all_in_line(&self.cells);
        // The state is the highest value so far, and 32 for each one seen.
        let step = |state: u64, position: usize, value: u8| {
            let (highest, seen, value) = (state % 32, state / 32, u64::from(value));
            if value <= highest {
                return (!differ || value < highest && (position as u64) < highest)
                    .then_some(state);
            }
            (seen < self.count as u64).then_some(value + 32 * (seen + 1))
        };
        solver.automaton(&self.cells, 0, step, |state| state / 32 == self.count as u64);
    }

    fn meanings(&self, _: &Symbols) -> Vec<Meaning> {
        Meaning::of(&self.cells, Order::Listed, phrase!("skyscraper-means", count = self.count))
    }

    fn draw(&self, drawing: &mut Drawing) {
        let Some(at) = drawing.beside(&self.cells) else {
            return self.note(drawing);
        };
        drawing.add(Layer::Clues, Figure::rectangle(at, 0.62, 0.62).stroke(INK, 0.02));
        drawing.add(Layer::Clues, Figure::text(at, self.count.to_string(), 0.42));
        drawing.say(phrase!("skyscraper"));
    }
}
