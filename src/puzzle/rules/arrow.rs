//! `arrow`: cells that add up to the number in a circle.

use super::kind::{Kind, Slot, Takes};
use super::{Read, Rule, Spec};
use crate::base::language::phrase;
use crate::puzzle::drawing::{
    Drawing, Figure, Layer, Meaning, Order, PAPER, SLATE, Shape, centre, direction, is_path, scale,
};
use crate::puzzle::grid::{Cell, Solution, Symbols};
use crate::puzzle::solver::Constraints;

pub(super) const KINDS: &[Kind] = &[Kind {
    name: "arrow",
    means: "The cells add up to the circle.",
    fields: &[
        Slot::needed(
            "circle",
            Takes::Cells,
            "The circle. Several cells read as one decimal number.",
        ),
        Slot::needed("cells", Takes::Cells, "The cells along the arrow, without the circle."),
    ],
    example: "circle = 'r2c1'\ncells = 'r1c1-r1c3'",
    read,
}];

/// No list of cells adds up to a longer number.
const MOST_DIGITS: usize = 5;

#[derive(Debug)]
struct Arrow {
    circle: Vec<Cell>,
    cells: Vec<Cell>,
}

fn read(spec: &Spec) -> Read {
    spec.does_arithmetic();
    let circle = spec.need("circle", "\"r2c1\"").and_then(|field| spec.list_without_repeats(field));
    let (cells, circle) = (spec.cells()?, circle?);
    if circle.len() > MOST_DIGITS {
        let cause = format!("an arrow cannot add up to a number of {} digits", circle.len());
        return spec.error(
            "circle",
            cause,
            "put the circle's own cells in `circle`, and the shaft in `cells`",
        );
    }
    if circle == cells[..1] {
        let cause = format!("{} is the circle, and cannot also start the arrow", cells[0]);
        return spec.error("cells", cause, "leave the circle out of `cells`");
    }
    Some(Box::new(Arrow { circle, cells }))
}

impl Rule for Arrow {
    fn holds(&self, grid: &Solution) -> bool {
        grid.along(&self.circle).iter().fold(0, |number, digit| number * 10 + digit)
            == grid.sum(&self.cells)
    }

    fn constrain(&self, solver: &mut Constraints) {
        let digits =
            self.circle.iter().rev().zip(0..).map(|(&cell, place)| (cell, -10_i64.pow(place)));
        solver.weighted_sum(
            &self.cells.iter().map(|&cell| (cell, 1)).chain(digits).collect::<Vec<_>>(),
            0,
        );
    }

    fn meanings(&self, _: &Symbols) -> Vec<Meaning> {
        let text = match self.circle.len() {
            1 => phrase!("arrow-means"),
            count => phrase!("arrow-long-means", count),
        };
        Meaning::of(&[&self.circle[..], &self.cells].concat(), Order::Listed, text)
    }

    fn draw(&self, drawing: &mut Drawing) {
        let Some(path) = self.path() else {
            return self.note(drawing);
        };
        let mut points: Vec<_> = path.into_iter().map(centre).collect();
        let last = points.len() - 1;
        let heading = points[last - 1].heading(points[last]);
        points[0] = points[0] + points[0].heading(points[1]) * (0.4 * scale(self.circle[0]));
        drawing.in_use.insert(Shape::Arrow);
        // Heads that meet in one cell must not touch.
        points[last] = points[last] - heading * 0.07;
        drawing.add(Layer::Lines, Figure::chevron(points[last], heading, 0.2).stroke(SLATE, 0.05));
        drawing.add(Layer::Lines, Figure::line(points).stroke(SLATE, 0.05));
        drawing.say(phrase!("arrow"));
        if let [cell] = self.circle[..] {
            return drawing.add(
                Layer::Lines,
                Figure::circle(centre(cell), 0.4 * scale(cell)).stroke(SLATE, 0.05),
            );
        }
        let pill = Figure::line(self.circle.iter().copied().map(centre));
        drawing.add(Layer::Shading, pill.clone().stroke(SLATE, 0.85));
        drawing.add(Layer::Shading, pill.stroke(PAPER, 0.75));
        drawing.say(phrase!("arrow-long"));
    }
}

impl Arrow {
    /// The shaft from a cell of the circle, if a picture can show the rule.
    fn path(&self) -> Option<Vec<Cell>> {
        let reads_on =
            self.circle.len() == 1 || matches!(direction(&self.circle), Some((0, 1) | (1, 0)));
        let start = self
            .circle
            .iter()
            .min_by_key(|cell| (!cell.shares_side(self.cells[0]), !cell.touches(self.cells[0])))?;
        Some([&[*start], &self.cells[..]].concat()).filter(|path| reads_on && is_path(path))
    }
}
