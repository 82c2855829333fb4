//! `count`: cells that hold exactly so many different values.

use std::sync::Arc;

use super::{Read, Rule, Spec};
use crate::base::text::counted;
use crate::puzzle::drawing::{Cage, Drawing};
use crate::puzzle::formula::{Comparison, Expr, MOST_CELLS, Operator};
use crate::puzzle::grid::{Cell, Solution};
use crate::puzzle::solver::Board;

/// Whether the sets of up to `different` values are few enough to be a machine's states.
fn has_few_sets(size: usize, different: usize) -> bool {
    size <= 9 || different <= 3
}

#[derive(Debug)]
struct Count {
    cells: Vec<Cell>,
    different: usize,
}

pub(super) fn read(spec: &Spec) -> Read {
    let cells = spec.cell_set();
    let most = cells.as_ref().map_or(spec.top(), |cells| spec.top().min(cells.len() as i64));
    let different = spec.number("different", "3", 1..=most)? as usize;
    let (cells, size) = (cells?, spec.shape.size);
    if cells.len() > MOST_CELLS && different < size && !has_few_sets(size, different) {
        let cause =
            format!("this count is over the limit of {MOST_CELLS} cells in a grid above 9×9");
        return spec.error("cells", cause, "check the cells, or mark the puzzle `unproven`");
    }
    Some(Box::new(Count { cells, different }))
}

impl Rule for Count {
    fn holds(&self, grid: &Solution) -> bool {
        grid.different(&self.cells) == self.different
    }

    fn constrain(&self, board: &mut Board) {
        let size = board.shape().size;
        if self.different == self.cells.len() {
            board.distinct(&self.cells);
        } else if self.different == size {
            (1..=size as u8)
                .for_each(|value| board.occurs(&self.cells, value, 1..=self.cells.len()));
        } else if has_few_sets(size, self.different) {
            let count = |seen: u64| seen.count_ones() as usize;
            let step = |seen: u64, _, value: u8| {
                Some(seen | 1 << value).filter(|&seen| count(seen) <= self.different)
            };
            board.automaton(&self.cells, 0, step, |seen| count(seen) == self.different);
        } else {
            board.formula(&self.cells, &Arc::new(self.formula(size)), true);
        }
    }

    fn draw(&self, drawing: &mut Drawing) {
        if drawing.cage(&self.cells, Cage::Solid, &format!("#{}", self.different)) {
            drawing.say(
                "A number after # in the corner of a solid cage counts the different digits in it.",
            );
        } else {
            let text =
                format!("these cells hold exactly {}.", counted(self.different, "different digit"));
            drawing.note(&self.cells, text);
        }
    }
}

impl Count {
    /// Adds 1 for each value that some cell holds.
    fn formula(&self, size: usize) -> Expr {
        let equals = |left, right| {
            Expr::Compare(Box::new(left), Comparison::Equal, Box::new(Expr::Number(right)))
        };
        let is_held =
            |value| Expr::Or((0..self.cells.len()).map(|i| equals(Expr::Cell(i), value)).collect());
        let others = (2..=size as i64).map(|value| (Operator::Add, is_held(value))).collect();
        equals(Expr::Arithmetic(Box::new(is_held(1)), others), self.different as i64)
    }
}
