//! `x-sum`: the sum of the first X values, where X is the first.

use super::kind::{Kind, Slot, Takes};
use super::{Read, Rule, Spec};
use crate::base::language::phrase;
use crate::puzzle::drawing::{Drawing, Figure, INK, Layer, Meaning, Order};
use crate::puzzle::grid::{Cell, Solution, Symbols};
use crate::puzzle::solver::{Constraints, sets_adding_to};

pub(super) const KINDS: &[Kind] = &[Kind {
    name: "x-sum",
    means: "The first X values add up to the sum, where X is the first value.",
    fields: &[Slot::FROM_THE_EDGE, Slot::needed("sum", Takes::From(0), "What they add up to.")],
    example: "cells = 'row 1'\nsum = 12",
    read,
}];

#[derive(Debug)]
struct XSum {
    cells: Vec<Cell>,
    sum: i64,
}

fn read(spec: &Spec) -> Read {
    spec.does_arithmetic();
    let (cells, sum) = (spec.cells(), spec.number("sum", "15", 0..=i64::MAX));
    let (cells, sum, top) = (cells?, sum?, spec.top());
    let most = if spec.board.all_in_line(&cells) { (1..=top).sum::<i64>() } else { top * top };
    spec.check_sum(sum, "these digits", 1..=most);
    Some(Box::new(XSum { cells, sum }))
}

impl XSum {
    /// For a whole line: each X, with each set of X values that holds it and makes the sum.
    fn ways(&self) -> Vec<[u16; 16]> {
        let (size, mut ways) = (self.cells.len(), Vec::new());
        for count in 1..=size {
            let first = 1 << (count - 1);
            for set in
                sets_adding_to(self.sum, count, size).into_iter().filter(|set| set & first != 0)
            {
                let mut way = [0; 16];
                way[..size].fill(((1 << size) - 1) & !set);
                way[..count].fill(set & !first);
                way[0] = first;
                ways.push(way);
            }
        }
        ways
    }
}

impl Rule for XSum {
    fn holds(&self, grid: &Solution) -> bool {
        let first = usize::from(grid[self.cells[0]]);
        self.cells.get(..first).is_some_and(|cells| grid.sum(cells) == self.sum)
    }

    fn constrain(&self, solver: &mut Constraints) {
        let size = solver.board().values;
        let (differ, top) = (solver.board().all_in_line(&self.cells), size as i64);
        // A whole line of a small grid has few ways, and they prune more than the running sum.
        if differ && size <= 9 && self.cells.len() == size {
            return solver.one_of_ways(&self.cells, self.ways());
        }
        // The state is how many cells are still to add, and 32 times the sum that they must make.
        let step = |state: u64, position, value: u8| {
            let value = i64::from(value);
            let (left, rest) = match (position, state as i64) {
                (0, _) => (value - 1, self.sum - value),
                (_, 0) => return Some(0),
                (_, state) => (state % 32 - 1, state / 32 - value),
            };
            let spread = if differ { left * (left - 1) / 2 } else { 0 };
            (left + spread..=left * top - spread).contains(&rest).then(|| (left + 32 * rest) as u64)
        };
        solver.automaton(&self.cells[..self.cells.len().min(size)], 0, step, |state| state == 0);
    }

    fn meanings(&self, _: &Symbols) -> Vec<Meaning> {
        let text = phrase!("x-sum-means", sum = self.sum);
        Meaning::of(&self.cells, Order::Listed, text)
    }

    fn draw(&self, drawing: &mut Drawing) {
        let Some(at) = drawing.beside(&self.cells) else {
            return self.note(drawing);
        };
        drawing.add(Layer::Clues, Figure::circle(at, 0.38).stroke(INK, 0.02));
        drawing.add(Layer::Clues, Figure::text(at, self.sum.to_string(), 0.4));
        drawing.say(phrase!("x-sum"));
    }
}
