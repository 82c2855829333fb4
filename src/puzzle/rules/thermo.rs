//! `thermo` and `greater`: values that rise, or fall, strictly.

use itertools::Itertools;

use super::kind::{Kind, Slot};
use super::{Read, Rule, Spec};
use crate::base::language::phrase;
use crate::puzzle::drawing::{
    Drawing, Figure, GREY, INK, Layer, Meaning, Order, PAPER, centre, is_path, meet_at_one_place,
    scale,
};
use crate::puzzle::grid::{Cell, Solution, Symbols};
use crate::puzzle::solver::Constraints;

pub(super) const KINDS: &[Kind] = &[
    Kind {
        name: "greater",
        means: "The values fall strictly.",
        fields: &[Slot::LINE],
        example: "cells = 'r1c2-r1c5'",
        read,
    },
    Kind {
        name: "thermo",
        means: "The values rise strictly from the bulb.",
        fields: &[Slot::LINE],
        example: "cells = 'r1c2-r1c5'",
        read,
    },
];

#[derive(Debug)]
struct Rising {
    /// From the lowest value to the highest.
    cells: Vec<Cell>,
    is_thermometer: bool,
}

fn read(spec: &Spec) -> Read {
    spec.line()?;
    let (mut cells, is_thermometer) = (spec.cells_once()?, spec.name == "thermo");
    spec.few_enough(cells.len());
    if !is_thermometer {
        cells.reverse();
    }
    Some(Box::new(Rising { cells, is_thermometer }))
}

impl Rule for Rising {
    fn holds(&self, grid: &Solution) -> bool {
        self.cells.is_sorted_by(|&a, &b| grid[a] < grid[b])
    }

    fn constrain(&self, solver: &mut Constraints) {
        solver.relate(self.cells.iter().copied().tuple_windows(), |low, high| low < high);
        solver.distinct(&self.cells);
    }

    fn meanings(&self, _: &Symbols) -> Vec<Meaning> {
        let (id, cells) = match self.is_thermometer {
            true => ("rising-means", self.cells.clone()),
            false => ("falling-means", self.cells.iter().rev().copied().collect()),
        };
        Meaning::of(&cells, Order::Listed, phrase!(id))
    }

    fn draw(&self, drawing: &mut Drawing) {
        if self.is_thermometer && is_path(&self.cells) {
            let mut points: Vec<_> = self.cells.iter().copied().map(centre).collect();
            // A tip that stops short is not taken for a line that runs on.
            let last = points.len() - 1;
            points[last] = points[last] + points[last].heading(points[last - 1]) * 0.12;
            let scale = self.cells.iter().map(|&cell| scale(cell)).fold(1.0, f64::min);
            drawing.add(Layer::Bands, Figure::line(points).stroke(GREY, 0.27 * scale));
            drawing
                .add(Layer::Bands, Figure::circle(centre(self.cells[0]), 0.39 * scale).fill(GREY));
            drawing.say(phrase!("thermo"));
        } else if !self.is_thermometer && self.cells.windows(2).all(meet_at_one_place) {
            for step in self.cells.windows(2) {
                let heading = centre(step[1]).heading(centre(step[0]));
                let sign = Figure::chevron(drawing.claim(step) + heading * 0.09, heading, 0.18);
                drawing.add(Layer::Clues, sign.clone().stroke(PAPER, 0.13));
                drawing.add(Layer::Clues, sign.stroke(INK, 0.045));
            }
            drawing.say(phrase!("greater"));
        } else {
            self.note(drawing);
        }
    }
}
