//! `indexer`: a cell's value says where the number of its own column, row or place in a box stands.

use super::kind::{Kind, Slot, Takes};
use super::{Read, Rule, Spec};
use crate::base::language::{Phrase, phrase};
use crate::puzzle::drawing::{Colour, Drawing, Meaning, Order};
use crate::puzzle::grid::{Board, Cell, Solution, Symbols};
use crate::puzzle::solver::Constraints;

pub(super) const KINDS: &[Kind] = &[Kind {
    name: "indexer",
    means: "A cell's value says where the number of its own column, row or box position stands.",
    fields: &[
        Slot::needed(
            "kind",
            Takes::Choice(&["column", "row", "box"]),
            "Which number each cell places.",
        ),
        Slot::needed("cells", Takes::Cells, "The indexing cells."),
    ],
    example: "kind = 'column'\ncells = 'column 1'",
    read,
}];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Way {
    Column,
    Row,
    Box,
}

#[derive(Debug)]
struct Indexer {
    board: Board,
    kind: Way,
    cells: Vec<Cell>,
}

fn read(spec: &Spec) -> Read {
    spec.does_arithmetic();
    let kinds = [("column", Way::Column), ("row", Way::Row), ("box", Way::Box)];
    let kind = spec.need("kind", "\"column\"").and_then(|field| field.choice(&kinds));
    let (cells, kind) = (spec.cell_set()?, kind?);
    spec.is_for("one square grid whose rows hold every value", spec.board.is_plain())?;
    if kind == Way::Box {
        spec.needs_boxes()?;
    }
    Some(Box::new(Indexer { board: spec.board.clone(), kind, cells }))
}

impl Indexer {
    /// Its label in a cell, and what it says. The selector keeps a phone from drawing an emoji.
    fn wording(&self) -> (&'static str, Phrase) {
        match self.kind {
            Way::Column => ("↔\u{fe0e}", phrase!("indexer-column-means")),
            Way::Row => ("↕\u{fe0e}", phrase!("indexer-row-means")),
            Way::Box => ("□", phrase!("indexer-box-means")),
        }
    }

    /// The cells that the indexer's values point at, and its own position among them, from 1.
    fn targets(&self, cell: Cell) -> (u8, Vec<Cell>) {
        let house = |cell: Cell| match self.kind {
            Way::Column => Some((cell.row(), 0)),
            Way::Row => Some((0, cell.column())),
            Way::Box => self.board.box_of(cell),
        };
        let targets: Vec<_> =
            self.board.cells().filter(|&other| house(other) == house(cell)).collect();
        (targets.iter().take_while(|&&other| other <= cell).count() as u8, targets)
    }
}

impl Rule for Indexer {
    fn holds(&self, grid: &Solution) -> bool {
        self.cells.iter().all(|&cell| {
            let (own, targets) = self.targets(cell);
            grid[targets[usize::from(grid[cell]) - 1]] == own
        })
    }

    fn constrain(&self, solver: &mut Constraints) {
        // The number stands only once among the targets, so the pointing goes both ways.
        for &cell in &self.cells {
            let (own, targets) = self.targets(cell);
            for (target, index) in
                targets.into_iter().zip(1..).filter(|&(target, _)| target != cell)
            {
                solver.relate([(cell, target)], |a, b| (a == index) == (b == own));
            }
        }
    }

    fn meanings(&self, _: &Symbols) -> Vec<Meaning> {
        Meaning::of(&self.cells, Order::EachCell, self.wording().1)
    }

    fn draw(&self, drawing: &mut Drawing) {
        let (label, meaning) = self.wording();
        drawing.shade(&self.cells, Colour(0xfbe3e3));
        drawing.tag(&self.cells, label);
        drawing.say(phrase!("indexer", label, meaning));
    }
}
