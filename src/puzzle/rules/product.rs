//! `product`: cells that multiply to a value.

use super::kind::{Kind, Slot, Takes};
use super::{Read, Rule, Spec};
use crate::base::language::phrase;
use crate::base::text::counted;
use crate::puzzle::drawing::{Cage, Drawing, Meaning, Order};
use crate::puzzle::grid::{Cell, Solution, Symbols};
use crate::puzzle::solver::Constraints;

pub(super) const KINDS: &[Kind] = &[Kind {
    name: "product",
    means: "The values multiply to the value. They may repeat.",
    fields: &[Slot::CELLS, Slot::needed("value", Takes::From(1), "What they multiply to.")],
    example: "cells = 'r1c1-r1c3'\nvalue = 24",
    read,
}];

const PRIMES: [u64; 6] = [2, 3, 5, 7, 11, 13];
/// With more divisors than this, each prime gets a machine of its own.
const MOST_STATES: u32 = 400;

#[derive(Debug)]
struct Product {
    cells: Vec<Cell>,
    value: u64,
}

fn read(spec: &Spec) -> Read {
    spec.does_arithmetic();
    let (cells, value) = (spec.cells(), spec.number("value", "24", 1..=i64::MAX));
    let (cells, value, top) = (cells?, value? as u64, spec.top() as u64);
    let usable: u64 = PRIMES
        .iter()
        .filter(|&&prime| prime <= top)
        .map(|&prime| prime.pow(times(value, prime)))
        .product();
    if usable != value || top.saturating_pow(cells.len() as u32) < value {
        let cause =
            format!("{} from 1 to {top} cannot multiply to {value}", counted(cells.len(), "digit"));
        spec.error::<()>("value", cause, "check the value and the cells");
    }
    Some(Box::new(Product { cells, value }))
}

/// How often `prime` divides `number`.
fn times(number: u64, prime: u64) -> u32 {
    if number.is_multiple_of(prime) { 1 + times(number / prime, prime) } else { 0 }
}

impl Rule for Product {
    fn holds(&self, grid: &Solution) -> bool {
        let mut values = self.cells.iter().map(|&cell| u64::from(grid[cell]));
        values.try_fold(1, u64::checked_mul) == Some(self.value)
    }

    fn constrain(&self, solver: &mut Constraints) {
        // The state is what remains to be divided out.
        let mut divide = |whole: u64, factor: &dyn Fn(u64) -> u64| {
            let step = |rest: u64, _, value: u8| {
                let factor = factor(value.into());
                rest.is_multiple_of(factor).then(|| rest / factor)
            };
            solver.automaton(&self.cells, whole, step, |rest| rest == 1);
        };
        if PRIMES.iter().map(|&prime| times(self.value, prime) + 1).product::<u32>() <= MOST_STATES
        {
            return divide(self.value, &|value| value);
        }
        for prime in PRIMES {
            let power = |number| prime.pow(times(number, prime));
            divide(power(self.value), &power);
        }
    }

    fn meanings(&self, _: &Symbols) -> Vec<Meaning> {
        Meaning::of(&self.cells, Order::Any, phrase!("product-means", value = self.value))
    }

    fn draw(&self, drawing: &mut Drawing) {
        if drawing.cage(&self.cells, Cage::Solid, &format!("{}×", self.value)) {
            drawing.say(phrase!("product"));
        } else {
            self.note(drawing);
        }
    }
}
