//! `killer`: a cage without repeats, perhaps with a sum.

use super::{Read, Rule, Spec};
use crate::base::text::counted;
use crate::puzzle::drawing::{Cage, Drawing};
use crate::puzzle::grid::{Cell, Solution};
use crate::puzzle::solver::Board;

#[derive(Debug)]
struct Killer {
    cells: Vec<Cell>,
    sum: Option<i64>,
}

pub(super) fn read(spec: &Spec) -> Read {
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

    fn constrain(&self, board: &mut Board) {
        board.distinct(&self.cells);
        if let Some(sum) = self.sum {
            board.sum(&self.cells, sum);
        }
    }

    fn draw(&self, drawing: &mut Drawing) {
        let label = self.sum.map(|sum| sum.to_string()).unwrap_or_default();
        if drawing.cage(&self.cells, Cage::Dashed, &label) {
            drawing.say(
                "No digit repeats in a dashed cage. A number in its corner is the sum of \
                 its digits.",
            );
        } else if self.sum.is_some() {
            drawing.note(&self.cells, format!("these digits all differ, and add up to {label}."));
        } else {
            drawing.note(&self.cells, "these digits all differ.");
        }
    }
}
