//! `sandwich`: the sum of what lies between the lowest value and the highest.

use super::kind::{Kind, Slot, Takes};
use super::{Read, Rule, Spec};
use crate::base::language::{Phrase, phrase};
use crate::puzzle::drawing::{Drawing, Meaning, Order};
use crate::puzzle::grid::{Cell, Solution, Symbols};
use crate::puzzle::solver::{Constraints, sets_adding_to};

pub(super) const KINDS: &[Kind] = &[Kind {
    name: "sandwich",
    means: "The values between 1 and the highest value add up to the sum.",
    fields: &[Slot::FROM_THE_EDGE, Slot::needed("sum", Takes::From(0), "What they add up to.")],
    example: "cells = 'row 1'\nsum = 12",
    read,
}];

/// The solver's work grows with the cells times the sum.
const MOST_CELLS: usize = 40;

#[derive(Debug)]
struct Sandwich {
    cells: Vec<Cell>,
    sum: i64,
    top: u8,
}

fn read(spec: &Spec) -> Read {
    spec.does_arithmetic();
    let (cells, sum) = (spec.line(), spec.number("sum", "15", 0..=i64::MAX));
    let (cells, sum, top) = (cells?, sum?, spec.top());
    if cells.len() > MOST_CELLS {
        let cause = format!("this sandwich is over the limit of {MOST_CELLS} cells");
        return spec.error("cells", cause, "name one row or column, as in \"row 2\"");
    }
    let most = if spec.board.all_in_line(&cells) {
        (2..top).sum::<i64>()
    } else {
        (cells.len() as i64 - 2) * (top - 1)
    };
    spec.check_sum(sum, "the digits in this sandwich", 0..=most);
    Some(Box::new(Sandwich { cells, sum, top: top as u8 }))
}

impl Sandwich {
    fn with_ends(&self, phrase: Phrase, symbols: &Symbols) -> Phrase {
        phrase.with("low", symbols.spell([1])).with("high", symbols.spell([self.top]))
    }

    /// Each filling, at each place in a whole line, with the two ends either way round.
    fn ways(&self) -> Vec<[u16; 16]> {
        let (size, mut ways) = (self.cells.len(), Vec::new());
        let (ends, middle) = (1 | 1 << (size - 1), (1 << (size - 1)) - 2);
        for count in 0..size - 1 {
            for filling in
                sets_adding_to(self.sum, count, size - 1).into_iter().filter(|set| set & 1 == 0)
            {
                for first in 0..size - count - 1 {
                    let mut way = [0; 16];
                    way[..size].fill(middle & !filling);
                    way[first..=first + count + 1].fill(ends);
                    way[first + 1..][..count].fill(filling);
                    ways.push(way);
                }
            }
        }
        ways
    }
}

impl Rule for Sandwich {
    fn holds(&self, grid: &Solution) -> bool {
        let values = grid.along(&self.cells);
        let places = |wanted: u8| {
            (0..values.len()).filter(|&i| values[i] == i64::from(wanted)).collect::<Vec<_>>()
        };
        let (&[low], &[high]) = (&places(1)[..], &places(self.top)[..]) else { return false };
        values[low.min(high) + 1..low.max(high)].iter().sum::<i64>() == self.sum
    }

    fn constrain(&self, solver: &mut Constraints) {
        // A whole line of a small grid has few ways, and they prune more than the running sum.
        if self.top <= 9
            && self.cells.len() == usize::from(self.top)
            && solver.board().all_in_line(&self.cells)
        {
            return solver.one_of_ways(&self.cells, self.ways());
        }
        // The state's two low bits say which ends have passed, and the rest is the sum so far.
        let step = |state: u64, _, value: u8| {
            let end = u64::from(value == 1) + 2 * u64::from(value == self.top);
            let is_inside = matches!(state % 4, 1 | 2) && end == 0;
            let next = state + end + if is_inside { 4 * u64::from(value) } else { 0 };
            let sum = (next / 4) as i64;
            (state & end == 0 && sum <= self.sum && (next % 4 != 3 || sum == self.sum))
                .then_some(next)
        };
        solver.automaton(&self.cells, 0, step, |state| state % 4 == 3);
    }

    fn meanings(&self, symbols: &Symbols) -> Vec<Meaning> {
        // The sum comes last, since that is the value that `n` may stand for.
        let text = self.with_ends(phrase!("sandwich-means"), symbols).with("sum", self.sum);
        Meaning::of(&self.cells, Order::EitherWay, text)
    }

    fn draw(&self, drawing: &mut Drawing) {
        let Some(clue) = drawing.write_beside(&self.cells, 'S', &self.sum.to_string()) else {
            return self.note(drawing);
        };
        drawing.say(self.with_ends(phrase!("sandwich", clue), &drawing.symbols));
        if !drawing.board.is_plain() {
            drawing.say(self.with_ends(phrase!("sandwich-ends"), &drawing.symbols));
        }
    }
}
