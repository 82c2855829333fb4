//! The digits of a puzzle's picture, and the marks of a solution.

use super::Extras;
use crate::puzzle::drawing::{Colour, Drawing, Figure, INK, Layer, PAPER, centre, scale};
use crate::puzzle::grid::Cell;
use crate::round::Grid;

const PENCIL: Colour = Colour(0x1a4fb4);
pub(super) const ALARM: Colour = Colour(0xb00020);

pub(super) fn draw_digits(grid: &Grid, extras: &Extras, drawing: &mut Drawing) {
    for (cell, &given) in grid.board.cells().zip(&grid.givens) {
        let (scale, size) = (scale(cell), 0.6 * scale(cell));
        let digit = |value| Figure::text(centre(cell), grid.symbols.spell([value]), size);
        if given.is_some() || extras.solution.is_some() {
            drawing.digits.insert(cell);
        }
        if let Some(value) = given {
            drawing.add(Layer::Digits, digit(value).bold());
        } else if extras.doubts.contains(&cell) {
            drawing.add(
                Layer::Highlight,
                Figure::rectangle(centre(cell), scale * scale, scale * scale)
                    .fill(Colour(0xffd6d6)),
            );
            drawing.add(Layer::Digits, Figure::text(centre(cell), "?", size).fill(ALARM));
        } else if let Some(solution) = extras.solution {
            drawing.add(Layer::Digits, digit(solution[cell]).fill(PENCIL));
        }
    }
}

/// Each chain is a band with a ring at its start.
pub(super) fn draw_chains(chains: &[Vec<Cell>], drawing: &mut Drawing) {
    for (chain, colour) in chains.iter().zip(
        [Colour(0xffe28a), Colour(0xbfe3ff), Colour(0xc9efc4), Colour(0xf6cdea)]
            .into_iter()
            .cycle(),
    ) {
        let Some(&start) = chain.first() else { continue };
        let band = Figure::line(chain.iter().copied().map(centre));
        drawing.add(Layer::Bands, band.clone().stroke(INK, 0.7));
        drawing.add(Layer::Bands, band.stroke(colour, 0.65));
        drawing.add(Layer::Bands, Figure::circle(centre(start), 0.4).fill(PAPER).stroke(INK, 0.04));
    }
}
