//! The arrows that show which cells are the answer, from the same `key` that grading reads.

use std::collections::{BTreeSet, HashMap};

use crate::puzzle::drawing::{
    Anchor, Drawing, Figure, INK, Layer, PAPER, Point, centre, point, text_width,
};
use crate::puzzle::grid::Cell;
use crate::round::Puzzle;

/// `1A`, or just `A` where a long id would crowd the grid.
pub(super) fn label(puzzle: &Puzzle, part: usize) -> String {
    let label = puzzle.part_label(part);
    if puzzle.id.chars().count() > 4 { label[puzzle.id.len()..].to_owned() } else { label }
}

/// Draws them last, so that they stand outside any clue.
pub(super) fn draw_arrows(puzzle: &Puzzle, drawing: &mut Drawing) {
    let mut flags = HashMap::new();
    for (number, part) in puzzle.key.iter().enumerate() {
        let label = label(puzzle, number);
        if let Some(step) = drawing.way_across(&part.cells) {
            draw_arrow(part.cells[0], step, &label, drawing);
            continue;
        }
        for (&cell, position) in part.cells.iter().zip(1..) {
            let label =
                if part.cells.len() == 1 { label.clone() } else { format!("{label}·{position}") };
            let earlier: &mut u8 = flags.entry(cell).or_default();
            draw_flag(cell, *earlier, &label, drawing);
            *earlier = (*earlier + 1) % 4;
        }
    }
}

/// An arrow outside the grid, for a whole row, column or diagonal.
fn draw_arrow(
    first: Cell,
    step @ (down, right): (isize, isize),
    label: &str,
    drawing: &mut Drawing,
) {
    let (at, way) = (drawing.margin_before(first, step), point(right as f64, down as f64));
    let (tip, heading) = (at + way * 0.38, at.heading(at + way));
    drawing.add(Layer::Clues, solid_arrow(tip, heading, 0.5));
    let (anchor, back) = match (down, right) {
        (0, 1) => (Anchor::End, 0.58),
        (0, _) => (Anchor::Start, 0.58),
        (_, 0) => (Anchor::Middle, 0.75),
        _ => (Anchor::Middle, 0.85),
    };
    drawing
        .add(Layer::Clues, Figure::text(tip - heading * back, label, 0.36).anchor(anchor).bold());
    // The label has taken the next place too.
    drawing.margin_before(first, step);
}

fn solid_arrow(tip: Point, heading: Point, length: f64) -> Figure {
    let corners = [
        (0.0, 0.0),
        (0.55, 0.4),
        (0.55, 0.14),
        (1.0, 0.14),
        (1.0, -0.14),
        (0.55, -0.14),
        (0.55, -0.4),
    ];
    let place = |(back, side): (f64, f64)| {
        tip - heading * (back * length) + heading.turned() * (side * length)
    };
    Figure::area(vec![corners.map(place).into()]).fill(INK)
}

/// A label in the cell's top right corner, with an arrow into the cell.
fn draw_flag(cell: Cell, earlier: u8, label: &str, drawing: &mut Drawing) {
    let size = (0.75 / text_width(label, 1.0)).min(0.2);
    let width = text_width(label, size) + 0.12;
    let at = centre(cell) + point(0.5 - width / 2.0, -0.39 + 0.23 * f64::from(earlier));
    drawing.add(Layer::Clues, Figure::rectangle(at, width, 0.22).fill(INK));
    drawing.add(Layer::Clues, Figure::text(at, label, size).fill(PAPER).bold());
    let tip = centre(cell) + point(0.26, -0.1);
    drawing.add(Layer::Lines, solid_arrow(tip, point(0.0, 0.0).heading(point(-1.0, 1.0)), 0.24));
}

/// The underline shows where the colour does not.
pub(super) fn highlight(puzzle: &Puzzle, drawing: &mut Drawing) {
    let cells: BTreeSet<_> = puzzle.key.iter().flat_map(|part| &part.cells).collect();
    for at in cells.into_iter().copied().map(centre) {
        drawing.add(Layer::Highlight, Figure::rectangle(at, 1.0, 1.0).fill("#fff0a8"));
        let underline = Figure::line([at + point(-0.18, 0.3), at + point(0.18, 0.3)]);
        drawing.add(Layer::Digits, underline.stroke(INK, 0.035));
    }
}
