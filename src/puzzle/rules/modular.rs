//! `modular` and `entropic`: values fall into classes, and a line takes each class in turn.

use super::{Read, Rule, Spec};
use crate::puzzle::drawing::Drawing;
use crate::puzzle::grid::{Cell, Solution};
use crate::puzzle::solver::Board;

#[derive(Debug)]
struct Cycle {
    cells: Vec<Cell>,
    /// `None` for low, middle and high.
    modulus: Option<u8>,
}

pub(super) fn read(spec: &Spec) -> Read {
    spec.does_arithmetic();
    let modulus = spec.get("modulus").map_or(Some(3), |field| field.integer(1..=u8::MAX.into()));
    Some(Box::new(Cycle { cells: spec.line()?, modulus: Some(modulus? as u8) }))
}

pub(super) fn entropic(spec: &Spec) -> Read {
    spec.does_arithmetic();
    let cells = spec.line();
    spec.needs_nine()?;
    Some(Box::new(Cycle { cells: cells?, modulus: None }))
}

impl Cycle {
    fn class(&self, value: u8) -> u8 {
        self.modulus.map_or((value - 1) / 3, |modulus| value % modulus)
    }

    fn period(&self) -> usize {
        self.modulus.unwrap_or(3).into()
    }

    /// Every two cells that are `distance` steps apart.
    fn apart(&self, distance: usize) -> impl Iterator<Item = (Cell, Cell)> {
        self.cells.iter().copied().zip(self.cells.iter().copied().skip(distance))
    }
}

impl Rule for Cycle {
    fn holds(&self, grid: &Solution) -> bool {
        let classes: Vec<_> = self.cells.iter().map(|&cell| self.class(grid[cell])).collect();
        let mut runs = classes.windows(self.period().min(classes.len()));
        runs.all(|run| (1..run.len()).all(|i| !run[..i].contains(&run[i])))
    }

    fn constrain(&self, board: &mut Board) {
        let near = (1..self.period()).flat_map(|distance| self.apart(distance));
        board.relate(near, |a, b| self.class(a) != self.class(b));
        // Implied, but the solver would have to guess to see it.
        board.relate(self.apart(self.period()), |a, b| self.class(a) == self.class(b));
    }

    fn draw(&self, drawing: &mut Drawing) {
        let (label, colour, demand) = match self.modulus {
            Some(n) => (
                format!("M{n}"),
                "#c2ecea",
                format!(
                    "within any {n} cells in a row, no two digits leave the same remainder \
                 when divided by {n}."
                ),
            ),
            None => (
                "E".into(),
                "#fadfc0",
                "within any 3 cells in a row, no two digits are both low (1 to 3), both \
                 middle (4 to 6) or both high (7 to 9)."
                    .into(),
            ),
        };
        if drawing.band(&self.cells, colour, &label) {
            drawing.say(format!("On a line marked {label}, {demand}"));
        } else {
            drawing.note(&self.cells, demand);
        }
    }
}
