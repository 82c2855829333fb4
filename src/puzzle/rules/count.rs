//! `count` and `antidiagonal`: cells that hold exactly so many different values.

use std::sync::Arc;

use super::kind::{Kind, Slot, Takes};
use super::{Read, Rule, Spec};
use crate::base::language::phrase;
use crate::base::text::counted;
use crate::puzzle::drawing::{Cage, Drawing, Figure, Layer, Meaning, Order, SLATE, point};
use crate::puzzle::formula::{Comparison, Expr, MOST_CELLS, Operator};
use crate::puzzle::grid::{Cell, Solution, Symbols};
use crate::puzzle::solver::Constraints;

pub(super) const KINDS: &[Kind] = &[
    Kind {
        name: "antidiagonal",
        means: "Each main diagonal holds exactly so many different values.",
        fields: &[Slot::optional("different", Takes::Value, "How many.").by_default(3)],
        example: "",
        read: antidiagonal,
    },
    Kind {
        name: "count",
        means: "The cells hold exactly so many different values.",
        fields: &[
            Slot::CELLS,
            Slot::needed("different", Takes::Value, "How many different values."),
        ],
        example: "cells = 'r1c1:r2c2'\ndifferent = 4",
        read,
    },
];

/// Whether the sets of up to `different` values are few enough to be a machine's states.
fn has_few_sets(size: usize, different: usize) -> bool {
    size <= 9 || different <= 3
}

#[derive(Debug)]
struct Count {
    cells: Vec<Cell>,
    different: usize,
}

fn read(spec: &Spec) -> Read {
    let cells = spec.cell_set();
    let most = cells.as_ref().map_or(spec.top(), |cells| spec.top().min(cells.len() as i64));
    let different = spec.number("different", "3", 1..=most)? as usize;
    let (cells, size) = (cells?, spec.board.values);
    if cells.len() > MOST_CELLS && different < size && !has_few_sets(size, different) {
        let cause =
            format!("this count is over the limit of {MOST_CELLS} cells in a grid above 9×9");
        return spec.error("cells", cause, "check the cells, or mark the puzzle `unproven`");
    }
    Some(Box::new(Count { cells, different }))
}

/// A count on each main diagonal.
#[derive(Debug)]
struct Antidiagonal([Count; 2]);

fn antidiagonal(spec: &Spec) -> Read {
    let different = spec.get("different").map_or(Some(3), |field| field.integer(1..=spec.top()));
    spec.needs_one_grid()?;
    let (different, diagonals) = (different? as usize, spec.board.diagonals());
    if let Some(cells) = diagonals.iter().find(|it| !(different..=MOST_CELLS).contains(&it.len())) {
        let cause = format!(
            "a diagonal of {} cannot be counted to {different}",
            counted(cells.len(), "cell")
        );
        return spec.error(
            "different",
            cause,
            "check `different`, and the board's holes and split cells",
        );
    }
    Some(Box::new(Antidiagonal(diagonals.map(|cells| Count { cells, different }))))
}

impl Rule for Antidiagonal {
    fn holds(&self, grid: &Solution) -> bool {
        self.0.iter().all(|count| count.holds(grid))
    }

    fn constrain(&self, solver: &mut Constraints) {
        self.0.iter().for_each(|count| count.constrain(solver));
    }

    fn meanings(&self, symbols: &Symbols) -> Vec<Meaning> {
        self.0.iter().flat_map(|count| count.meanings(symbols)).collect()
    }

    fn draw(&self, drawing: &mut Drawing) {
        let size = drawing.board.size as f64;
        let diagonals = [0.0, size].map(|top| vec![point(0.0, top), point(size, size - top)]);
        drawing.add(
            Layer::Lines,
            Figure::lines(diagonals.into()).stroke(SLATE, 0.07).dashed(0.0, 0.16),
        );
        drawing.say(phrase!("antidiagonal", count = self.0[0].different));
    }
}

impl Rule for Count {
    fn holds(&self, grid: &Solution) -> bool {
        grid.different(&self.cells) == self.different
    }

    fn constrain(&self, solver: &mut Constraints) {
        let size = solver.board().values;
        if self.different == self.cells.len() {
            solver.distinct(&self.cells);
        } else if self.different == size {
            (1..=size as u8)
                .for_each(|value| solver.occurs(&self.cells, value, 1..=self.cells.len()));
        } else if has_few_sets(size, self.different) {
            let count = |seen: u64| seen.count_ones() as usize;
            let step = |seen: u64, _, value: u8| {
                Some(seen | 1 << value).filter(|&seen| count(seen) <= self.different)
            };
            solver.automaton(&self.cells, 0, step, |seen| count(seen) == self.different);
        } else {
            solver.formula(&self.cells, &Arc::new(self.formula(size)), true);
        }
    }

    fn meanings(&self, _: &Symbols) -> Vec<Meaning> {
        Meaning::of(&self.cells, Order::Any, phrase!("count-means", count = self.different))
    }

    fn draw(&self, drawing: &mut Drawing) {
        if drawing.cage(&self.cells, Cage::Solid, &format!("#{}", self.different)) {
            drawing.say(phrase!("count"));
        } else {
            self.note(drawing);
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
