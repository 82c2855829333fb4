//! `fortress`: cells that are greater than their neighbours outside.

use super::kind::{Kind, Slot};
use super::{Read, Rule, Spec};
use crate::base::language::phrase;
use crate::puzzle::drawing::{Drawing, Figure, GREY, INK, Layer, Meaning, Order, centre};
use crate::puzzle::grid::{Cell, SIDES, Solution, Symbols};
use crate::puzzle::solver::Constraints;

pub(super) const KINDS: &[Kind] = &[Kind {
    name: "fortress",
    means: "Each cell is greater than every neighbour that is not one of them.",
    fields: &[Slot::CELLS],
    example: "cells = 'r1c1-r1c3'",
    read,
}];

#[derive(Debug)]
struct Fortress {
    cells: Vec<Cell>,
    /// Each cell with each neighbour outside.
    walls: Vec<(Cell, Cell)>,
}

fn read(spec: &Spec) -> Read {
    let cells = spec.cell_set()?;
    spec.finds_neighbours("type")?;
    let sides =
        cells.iter().flat_map(|&cell| spec.board.around(cell, SIDES).map(move |next| (cell, next)));
    let walls = sides.filter(|(_, next)| !cells.contains(next)).collect();
    Some(Box::new(Fortress { cells, walls }))
}

impl Rule for Fortress {
    fn holds(&self, grid: &Solution) -> bool {
        self.walls.iter().all(|&(inside, outside)| grid[inside] > grid[outside])
    }

    fn constrain(&self, solver: &mut Constraints) {
        solver.relate(self.walls.iter().copied(), |inside, outside| inside > outside);
    }

    fn meanings(&self, _: &Symbols) -> Vec<Meaning> {
        let text = phrase!("fortress-means");
        Meaning::of(&self.cells, Order::EachCell, text)
    }

    fn draw(&self, drawing: &mut Drawing) {
        drawing.shade(&self.cells, GREY);
        for &(inside, outside) in &self.walls {
            let heading = centre(inside).heading(centre(outside));
            let sign = Figure::chevron(centre(inside) + heading * 0.44, heading, 0.09);
            drawing.add(Layer::Clues, sign.stroke(INK, 0.025));
        }
        drawing.say(phrase!("fortress"));
    }
}
