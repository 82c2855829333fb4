//! `search-nine` and `eliminate`: an arrow in a cell, which ties its value to those that it points at.

use super::kind::{Kind, Slot, Takes};
use super::{Read, Rule, Spec};
use crate::base::language::phrase;
use crate::puzzle::drawing::{
    Drawing, Figure, GREY, INK, Layer, Meaning, Order, Point, SLATE, Shape, centre, scale,
};
use crate::puzzle::grid::{Cell, Solution, Symbols};
use crate::puzzle::solver::Constraints;

pub(super) const KINDS: &[Kind] = &[
    Kind {
        name: "eliminate",
        means: "The first value is in none of the other cells.",
        fields: &[Slot::needed("cells", Takes::Cells, "From the arrow's cell onwards.")],
        example: "cells = 'r1c1-r9c9'",
        read: eliminate,
    },
    Kind {
        name: "search-nine",
        means: "The first value counts the steps to the highest value.",
        fields: &[Slot::needed("cells", Takes::Cells, "From the arrow's cell to the edge.")],
        example: "cells = 'r1c2-r1c9'",
        read: search_nine,
    },
];

#[derive(Debug)]
struct SearchNine {
    cells: Vec<Cell>,
    top: u8,
}

fn search_nine(spec: &Spec) -> Read {
    spec.does_arithmetic();
    spec.line()?;
    Some(Box::new(SearchNine { cells: spec.cells_once()?, top: spec.top() as u8 }))
}

impl Rule for SearchNine {
    fn holds(&self, grid: &Solution) -> bool {
        let places = (0..self.cells.len()).filter(|&steps| grid[self.cells[steps]] == self.top);
        places.eq([usize::from(grid[self.cells[0]])])
    }

    fn constrain(&self, solver: &mut Constraints) {
        let (first, top) = (self.cells[0], self.top);
        solver.restrict(first, |steps| steps != top && usize::from(steps) < self.cells.len());
        for (steps, &cell) in self.cells.iter().enumerate().skip(1) {
            solver.relate([(first, cell)], |a, b| (usize::from(a) == steps) == (b == top));
        }
    }

    fn meanings(&self, symbols: &Symbols) -> Vec<Meaning> {
        let top = symbols.spell([self.top]);
        let text = phrase!("search-nine-means", top);
        Meaning::of(&self.cells, Order::Listed, text)
    }

    fn draw(&self, drawing: &mut Drawing) {
        let Some(step) = drawing.board.way_out(&self.cells) else { return self.note(drawing) };
        let (heading, length) = (Point::along(step), 0.86 * scale(self.cells[0]));
        let arrow =
            Figure::broad_arrow(centre(self.cells[0]) + heading * (length / 2.0), heading, length);
        drawing.add(Layer::Bands, arrow.clone().fill(GREY));
        drawing.add(Layer::Lines, arrow.stroke(SLATE, 0.015));
        let top = drawing.spell(&[self.top]);
        drawing.say(phrase!("search-nine", top));
    }
}

#[derive(Debug)]
struct Eliminate(Vec<Cell>);

fn eliminate(spec: &Spec) -> Read {
    spec.line()?;
    Some(Box::new(Eliminate(spec.cells_once()?)))
}

impl Rule for Eliminate {
    fn holds(&self, grid: &Solution) -> bool {
        self.0[1..].iter().all(|&other| grid[other] != grid[self.0[0]])
    }

    fn constrain(&self, solver: &mut Constraints) {
        self.0[1..].iter().for_each(|&other| solver.distinct(&[self.0[0], other]));
    }

    fn meanings(&self, _: &Symbols) -> Vec<Meaning> {
        Meaning::of(&self.0, Order::Listed, phrase!("eliminate-means"))
    }

    fn draw(&self, drawing: &mut Drawing) {
        let Some(step) = drawing.board.way_out(&self.0) else { return self.note(drawing) };
        drawing.in_use.insert(Shape::Pointer);
        drawing.pointer(self.0[0], step, INK);
        drawing.say(phrase!("eliminate"));
    }
}
