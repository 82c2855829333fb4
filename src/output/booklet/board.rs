//! A board's lines, holes and houses.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::words;
use crate::base::language::{Phrase, phrase};
use crate::puzzle::drawing::{
    Colour, Drawing, Figure, INK, Layer, Role, SLATE, is_one_piece, outline, point,
};
use crate::puzzle::grid::{Board, Cell, Form, Frame, short_names_of};

pub(super) fn draw_lines(drawing: &mut Drawing) {
    let board = drawing.board.clone();
    // A grid keeps its lines round a hole, which is filled in.
    let holes = board.holes.iter().filter(|&&square| !board.is_blank(square));
    for at in holes.map(|&(row, column)| point(column as f64 + 0.5, row as f64 + 0.5)) {
        drawing.add(Layer::Grid, Figure::rectangle(at, 1.0, 1.0).fill(Colour(0x222222)));
    }
    let blank = board.holes.iter().copied().filter(|&square| board.is_blank(square)).collect();
    let whole = Board::new(Form { holes: blank, splits: BTreeSet::new(), ..Form::clone(&board) });
    let mut thin = Vec::new();
    for is_upright in [true, false] {
        let (lines, length) =
            if is_upright { (board.width, board.height) } else { (board.height, board.width) };
        for line in 1..lines {
            let has =
                |line, at| if is_upright { whole.cell(at, line) } else { whole.cell(line, at) };
            let is_inner = |&at: &usize| has(line - 1, at).is_some() && has(line, at).is_some();
            let inner = (0..length).filter(is_inner).collect_vec();
            for run in inner.chunk_by(|a, b| a + 1 == *b) {
                let ends = [run[0], run[run.len() - 1] + 1].map(|at| (line as f64, at as f64));
                thin.push(
                    ends.map(|(a, b)| if is_upright { point(a, b) } else { point(b, a) }).into(),
                );
            }
        }
    }
    for corner in board.splits.iter().map(|&(row, column)| point(column as f64, row as f64)) {
        thin.push(vec![corner + point(1.0, 0.0), corner + point(0.0, 1.0)]);
    }
    drawing.add(Layer::Grid, Figure::lines(thin).stroke(Colour(0x555555), 0.016));
    let boxes_overlap = board.boxes_overlap();
    let boxes = whole.box_cells().filter(|_| !boxes_overlap);
    let mut thick: Vec<_> = boxes.flat_map(|cells| outline(&cells, 0.0)).collect();
    // Without boxes, or where they overlap, only a grid's own border shows where it lies.
    let grids = whole.grids().map(|houses| houses[..board.size].concat());
    thick.extend(grids.flat_map(|cells| outline(&cells, 0.0)));
    if board.corners().is_empty() {
        thick.extend(outline(&whole.cells().collect_vec(), 0.0));
    }
    drawing.add(Layer::Grid, Figure::area(thick).stroke(INK, 0.065));
    if let Frame::Grids(corners) = &board.frame {
        draw_overlaps(corners, drawing);
        if boxes_overlap {
            draw_own_boxes(&whole, drawing);
        }
    }
}

/// Where boxes overlap in part, each grid's have their own kind of line, and words say where they lie.
fn draw_own_boxes(whole: &Board, drawing: &mut Drawing) {
    for (number, houses) in whole.grids().enumerate() {
        let boxes = houses[2 * whole.size..]
            .iter()
            .flat_map(|cells| outline(cells, 0.05 * (number % 3) as f64));
        let borders = Figure::area(boxes.collect());
        drawing.add(
            Layer::Grid,
            match number % 3 {
                0 => borders.stroke(INK, 0.065),
                1 => borders.stroke(Colour(0x1a4fb4), 0.04).dashed(0.14, 0.1),
                _ => borders.stroke(Colour(0xa01818), 0.05).dashed(0.0, 0.1),
            },
        );
    }
    let Some((height, width)) = whole.boxes else { return };
    let corners = whole.corners().iter().map(|&(row, column)| words::cell(row, column));
    let corners = Phrase::joined("semicolon", corners);
    drawing.say_as(Role::Note, phrase!("own-boxes", height, width, corners));
}

/// Shades the squares that lie in more than one grid.
fn draw_overlaps(corners: &[(usize, usize)], drawing: &mut Drawing) {
    let size = drawing.board.size;
    let grids = corners
        .iter()
        .flat_map(|&(top, left)| drawing.board.rectangle(top..top + size, left..left + size));
    let shared = grids.duplicates().collect_vec();
    drawing.add(Layer::Paper, Figure::area(outline(&shared, 0.0)).fill(Colour(0xf0f0f0)));
}

/// Shows listed houses: whole lines by their numbers, compact ones with thick borders, and the rest
/// with a letter in each cell.
pub(super) fn draw_houses(houses: &[Vec<Cell>], drawing: &mut Drawing) {
    let board = drawing.board.clone();
    let sorted = |cells: &[Cell]| cells.iter().copied().sorted().collect_vec();
    let mut rest = houses.iter().unique_by(|cells| sorted(cells)).collect_vec();
    let mut kinds = Vec::new();
    for (id, lines) in
        [("houses-rows", board.rows().collect_vec()), ("houses-columns", board.columns().collect())]
    {
        let mut is_taken =
            |line: &Vec<Cell>| rest.extract_if(.., |it| sorted(it) == *line).count() > 0;
        let numbers = lines.iter().positions(&mut is_taken).map(|at| at + 1).collect_vec();
        let (several, numbers) = (numbers.len() > 1, numbers.iter().join(", "));
        kinds.extend((!numbers.is_empty()).then(|| phrase!(id, several, numbers)));
    }
    let mut bordered: Vec<Cell> = Vec::new();
    let mut is_region = |cells: &mut &Vec<Cell>| {
        let is_free = is_one_piece(cells)
            && board.way_along(&sorted(cells)).is_none()
            && !cells.iter().any(|cell| bordered.contains(cell));
        bordered.extend(cells.iter().filter(|_| is_free));
        is_free
    };
    let regions = rest.extract_if(.., &mut is_region).collect_vec();
    // A border round the cells that are left over would look like one more house.
    if bordered.len() == board.cells().len() && drawing.claim_borders() {
        let borders = regions.iter().flat_map(|cells| outline(cells, 0.0)).collect();
        drawing.add(Layer::Grid, Figure::area(borders).stroke(INK, 0.065));
        kinds.push(phrase!("houses-bordered"));
    } else {
        rest.extend(regions);
    }
    kinds.extend((!rest.is_empty()).then(|| phrase!("houses-lettered")));
    drawing.say_as(Role::Note, phrase!("houses", list = Phrase::joined("semicolon", kinds)));
    let mut lettered = rest.into_iter().map(|cells| {
        let (letter, _) = drawing.next_letter();
        drawing.tag(cells, &letter);
        format!("{letter}: {}", short_names_of(cells))
    });
    let lists = lettered.join("; ");
    if !lists.is_empty() {
        drawing.say_as(Role::Note, phrase!("houses-list", lists, names = drawing.cell_names()));
    }
    number_lines(drawing);
}

/// Numbers the rows on the right and the columns below, clear of the key's usual arrows.
fn number_lines(drawing: &mut Drawing) {
    let (height, width) = (drawing.board.height, drawing.board.width);
    let rows = (0..height).map(|at| (at, (at, width), point(0.3, 0.5)));
    let columns = (0..width).map(|at| (at, (height, at), point(0.5, 0.3)));
    for (number, (row, column), inset) in rows.chain(columns) {
        drawing.keep_clear((row as isize, column as isize));
        let at = point(column as f64, row as f64) + inset;
        drawing.add(Layer::Clues, Figure::text(at, (number + 1).to_string(), 0.26).fill(SLATE));
    }
}
