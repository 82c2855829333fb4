//! `killer`: a cage without repeats, perhaps with a sum.

use super::kind::{Kind, Slot, Takes};
use super::{Read, Rule, Spec};
use crate::base::language::phrase;
use crate::base::text::counted;
use crate::puzzle::drawing::{Cage, Drawing, Meaning, Order};
use crate::puzzle::grid::{Cell, Solution, Symbols};
use crate::puzzle::solver::Constraints;

pub(super) const KINDS: &[Kind] = &[Kind {
    name: "killer",
    means: "No value repeats in the cage, and they add up to its sum if it has one.",
    fields: &[
        Slot::needed("cells", Takes::Cells, "The cage's cells."),
        Slot::optional("sum", Takes::From(0), "What they add up to."),
    ],
    example: "cells = 'r1c1-r1c3'\nsum = 12",
    read,
}];

#[derive(Debug)]
struct Killer {
    cells: Vec<Cell>,
    sum: Option<i64>,
}

fn read(spec: &Spec) -> Read {
    let sum = spec.get("sum").and_then(|field| field.integer(0..=i64::MAX));
    let cells = spec.cells_once()?;
    if let (Some(()), Some(sum)) = (spec.few_enough(cells.len()), sum) {
        spec.does_arithmetic();
        let count = cells.len() as i64;
        let least = count * (count + 1) / 2;
        let what = counted(cells.len(), "different digit");
        spec.check_sum(sum, &what, least..=least + count * (spec.top() - count));
    }
    Some(Box::new(Killer { cells, sum }))
}

impl Rule for Killer {
    fn holds(&self, grid: &Solution) -> bool {
        grid.all_differ(&self.cells) && self.sum.is_none_or(|sum| grid.sum(&self.cells) == sum)
    }

    fn constrain(&self, solver: &mut Constraints) {
        solver.distinct(&self.cells);
        if let Some(sum) = self.sum {
            solver.sum(&self.cells, sum);
        }
    }

    fn meanings(&self, _: &Symbols) -> Vec<Meaning> {
        let text = self.sum.map_or(phrase!("distinct-means"), |sum| phrase!("killer-means", sum));
        Meaning::of(&self.cells, Order::Any, text)
    }

    fn draw(&self, drawing: &mut Drawing) {
        let label = self.sum.map(|sum| sum.to_string()).unwrap_or_default();
        if drawing.cage(&self.cells, Cage::Dashed, &label) {
            drawing.say(phrase!("killer"));
        } else {
            self.note(drawing);
        }
    }
}
