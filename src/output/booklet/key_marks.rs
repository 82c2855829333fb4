//! The arrows that show which cells are the answer, from the same `key` that grading reads.

use std::collections::{BTreeSet, HashMap};

use crate::puzzle::drawing::{
    Anchor, Colour, Drawing, Figure, INK, Layer, PAPER, SLATE, bold_width, centre, point, scale,
};
use crate::puzzle::grid::Cell;
use crate::round::Puzzle;

/// `1A`, or just `A` where a long id would crowd the grid.
pub(super) fn label(puzzle: &Puzzle, part: usize) -> String {
    let label = puzzle.part_label(part);
    if label.chars().count() > 5 { label[label.len() - 1..].to_owned() } else { label }
}

/// Draws them last, so that they stand outside any clue.
pub(super) fn draw_arrows(puzzle: &Puzzle, drawing: &mut Drawing) {
    let mut flags = HashMap::new();
    for (number, part) in puzzle.key.iter().enumerate() {
        let label = label(puzzle, number);
        if let Some(step) = drawing.board.way_through(&part.cells) {
            draw_arrow(part.cells[0], step, &label, drawing);
            continue;
        }
        // A box shows its own extent, and labels all over it would crowd its clues.
        let is_box = drawing.board.box_cells().any(|cells| cells == part.cells);
        let is_flagged = |position| !is_box || position == 1 || position == part.cells.len();
        for (&cell, position) in part.cells.iter().zip(1..).filter(|it| is_flagged(it.1)) {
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
    drawing.add(Layer::Clues, Figure::broad_arrow(tip, heading, 0.5).fill(INK));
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

/// A label in the cell's top right corner. It lies under the clues, so that it hides none.
fn draw_flag(cell: Cell, earlier: u8, label: &str, drawing: &mut Drawing) {
    let size = (0.9 * scale(cell) / bold_width(label, 1.0)).min(0.2 * scale(cell).sqrt());
    let (width, lower) = (bold_width(label, size) + 0.04 * scale(cell), 0.23 * f64::from(earlier));
    let corner = point(cell.column() as f64, cell.row() as f64);
    // Each half of a split cell has its label along its own edge.
    let at = match (cell.is_half(), cell.is_larger_half()) {
        (false, _) => corner + point(1.0 - width / 2.0, 0.11 + lower),
        (true, false) => corner + point(width / 2.0, 0.07 + lower),
        (true, true) => corner + point(1.0 - width / 2.0, 0.93 - lower),
    };
    drawing.add(Layer::Grid, Figure::rectangle(at, width, 0.22 * scale(cell)).fill(SLATE));
    drawing.add(Layer::Grid, Figure::text(at, label, size).fill(PAPER).bold());
}

/// The underline shows where the colour does not.
pub(super) fn highlight(puzzle: &Puzzle, drawing: &mut Drawing) {
    let cells: BTreeSet<_> = puzzle.key.iter().flat_map(|part| &part.cells).collect();
    for (at, scale) in cells.into_iter().map(|&cell| (centre(cell), scale(cell))) {
        let side = scale * scale;
        drawing.add(Layer::Highlight, Figure::rectangle(at, side, side).fill(Colour(0xfff0a8)));
        let underline = Figure::line([-0.18, 0.18].map(|x| at + point(x, 0.3) * scale));
        drawing.add(Layer::Digits, underline.stroke(INK, 0.035));
    }
}
