//! What every puzzle's picture has: the grid's lines and digits, and the marks of a solution.

use super::Extras;
use crate::puzzle::drawing::{Drawing, Figure, INK, Layer, PAPER, centre, outline, point};
use crate::puzzle::grid::Cell;
use crate::round::Grid;

const PENCIL: &str = "#1a4fb4";
const ALARM: &str = "#b00020";

pub(super) fn draw_lines(drawing: &mut Drawing) {
    let size = drawing.shape.size as f64;
    let inner = (1..drawing.shape.size).map(|i| i as f64);
    let lines = inner
        .flat_map(|i| [vec![point(i, 0.0), point(i, size)], vec![point(0.0, i), point(size, i)]]);
    drawing.add(Layer::Grid, Figure::lines(lines.collect()).stroke("#555", 0.016));
    let mut thick: Vec<_> =
        drawing.shape.box_cells().flat_map(|cells| outline(&cells, 0.0)).collect();
    thick.extend(outline(&drawing.shape.cells().collect::<Vec<_>>(), 0.0));
    drawing.add(Layer::Grid, Figure::area(thick).stroke(INK, 0.065));
}

pub(super) fn draw_digits(grid: &Grid, extras: &Extras, drawing: &mut Drawing) {
    for (cell, &given) in grid.shape.cells().zip(&grid.givens) {
        let digit = |value| Figure::text(centre(cell), grid.symbols.spell([value]), 0.6);
        if let Some(value) = given {
            drawing.add(Layer::Digits, digit(value).bold());
        } else if extras.doubts.contains(&cell) {
            drawing
                .add(Layer::Highlight, Figure::rectangle(centre(cell), 1.0, 1.0).fill("#ffd6d6"));
            drawing.add(Layer::Digits, Figure::text(centre(cell), "?", 0.6).fill(ALARM));
        } else if let Some(solution) = extras.solution {
            drawing.add(Layer::Digits, digit(solution[cell]).fill(PENCIL));
        }
    }
}

/// Each chain is a band with a ring at its start.
pub(super) fn draw_chains(chains: &[Vec<Cell>], drawing: &mut Drawing) {
    for (chain, colour) in
        chains.iter().zip(["#ffe28a", "#bfe3ff", "#c9efc4", "#f6cdea"].into_iter().cycle())
    {
        let Some(&start) = chain.first() else { continue };
        let band = Figure::line(chain.iter().copied().map(centre));
        drawing.add(Layer::Bands, band.clone().stroke(INK, 0.7));
        drawing.add(Layer::Bands, band.stroke(colour, 0.65));
        drawing.add(Layer::Bands, Figure::circle(centre(start), 0.4).fill(PAPER).stroke(INK, 0.04));
    }
}
