//! `indexer`: a cell's value says where its own column, row or box number stands.

use super::{Read, Rule, Spec};
use crate::drawing::Drawing;
use crate::grid::{Cell, Shape, Solution};
use crate::solver::Board;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Kind {
    Column,
    Row,
    Box,
}

#[derive(Debug)]
struct Indexer {
    shape: Shape,
    kind: Kind,
    cells: Vec<Cell>,
}

pub(super) fn read(spec: &Spec) -> Read {
    spec.does_arithmetic();
    let kinds = [("column", Kind::Column), ("row", Kind::Row), ("box", Kind::Box)];
    let kind = spec.need("kind", "\"column\"").and_then(|field| field.choice(&kinds));
    let (cells, kind) = (spec.cell_set()?, kind?);
    if kind == Kind::Box {
        spec.needs_boxes()?;
    }
    Some(Box::new(Indexer { shape: spec.shape, kind, cells }))
}

impl Indexer {
    /// The cell's own number, and the cell that each of its values points at.
    fn targets(&self, cell: Cell) -> (u8, Vec<Cell>) {
        let (own, targets) = match (self.kind, self.shape.box_of(cell)) {
            (Kind::Box, Some((own, place))) => {
                (own, self.shape.box_cells().map(|cells| cells[place]).collect())
            }
            (Kind::Row, _) => {
                (cell.row(), self.shape.cells().filter(|c| c.column() == cell.column()).collect())
            }
            _ => (cell.column(), self.shape.cells().filter(|c| c.row() == cell.row()).collect()),
        };
        (own as u8 + 1, targets)
    }
}

impl Rule for Indexer {
    fn holds(&self, grid: &Solution) -> bool {
        self.cells.iter().all(|&cell| {
            let (own, targets) = self.targets(cell);
            grid[targets[usize::from(grid[cell]) - 1]] == own
        })
    }

    fn constrain(&self, board: &mut Board) {
        // In a row or column the number stands only once, so the pointing goes both ways.
        let is_mutual = self.kind != Kind::Box;
        for &cell in &self.cells {
            let (own, targets) = self.targets(cell);
            for (target, index) in
                targets.into_iter().zip(1..).filter(|&(target, _)| target != cell)
            {
                board.relate([(cell, target)], |a, b| {
                    if a == index { b == own } else { !is_mutual || b != own }
                });
            }
        }
    }

    fn draw(&self, drawing: &mut Drawing) {
        let (label, wording) = match self.kind {
            Kind::Column => (
                "col",
                "a digit X in column C means that the digit C stands in column X of the same row",
            ),
            Kind::Row => (
                "row",
                "a digit X in row R means that the digit R stands in row X of the same column",
            ),
            Kind::Box => (
                "box",
                "a digit X in box B means that the digit B stands at the same position of box X, with boxes counted in reading order",
            ),
        };
        drawing.shade(&self.cells, "#fbe3e3");
        drawing.tag(&self.cells, label);
        drawing.say(format!("In a cell marked “{label}”, {wording}."));
    }
}
