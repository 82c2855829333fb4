//! The outline of a set of cells, and how cells lie together.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::{Point, point};
use crate::puzzle::grid::Cell;

/// Up, right, down and left, as steps in rows and columns.
const OUTWARDS: [(isize, isize); 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];

/// The borders of `cells`, `inset` inside them.
pub(crate) fn outline(cells: &[Cell], inset: f64) -> Vec<Vec<Point>> {
    let inside: BTreeSet<_> =
        cells.iter().map(|c| (c.row() as isize, c.column() as isize)).collect();
    let next =
        |(row, column), side: usize| (row + OUTWARDS[side % 4].0, column + OUTWARDS[side % 4].1);
    let mut edges: BTreeSet<_> =
        (inside.iter().flat_map(|&cell| (0..4).map(move |side| (cell, side))))
            .filter(|&(cell, side)| !inside.contains(&next(cell, side)))
            .collect();
    let outwards = |side: usize| point(OUTWARDS[side % 4].1 as f64, OUTWARDS[side % 4].0 as f64);
    let mut borders = Vec::new();
    while let Some(&(mut cell, mut side)) = edges.first() {
        let mut corners = Vec::new();
        // Walk clockwise, with the cells on the right hand.
        while edges.remove(&(cell, side)) {
            let centre = point(cell.1 as f64 + 0.5, cell.0 as f64 + 0.5);
            let (ahead, beside) = (next(cell, side + 1), centre + outwards(side) * (0.5 - inset));
            if !inside.contains(&ahead) {
                corners.push(beside + outwards(side + 1) * (0.5 - inset));
                side = (side + 1) % 4;
            } else if inside.contains(&next(ahead, side)) {
                corners.push(beside + outwards(side + 1) * (0.5 + inset));
                (cell, side) = (next(ahead, side), (side + 3) % 4);
            } else {
                cell = ahead;
            }
        }
        borders.push(corners);
    }
    borders
}

/// Whether the cells, each named once, form one piece joined by sides.
pub(crate) fn is_one_piece(cells: &[Cell]) -> bool {
    let mut rest: Vec<_> = cells.to_vec();
    let mut reached: Vec<_> = rest.pop().into_iter().collect();
    while let Some(cell) = reached.pop() {
        reached.extend(rest.extract_if(.., |other| cell.shares_side(*other)));
    }
    rest.is_empty() && cells.iter().all_unique()
}

/// Whether each cell touches the next, so that a line through them passes no other.
pub(crate) fn is_path(cells: &[Cell]) -> bool {
    cells.len() > 1 && cells.is_sorted_by(|a, b| a.touches(*b))
}

/// The step from each cell to the next, if they lie in a straight or diagonal line.
pub(crate) fn direction(cells: &[Cell]) -> Option<(isize, isize)> {
    let step = cells.first()?.offset_to(*cells.get(1)?);
    (is_path(cells) && cells.is_sorted_by(|a, b| a.offset_to(*b) == step)).then_some(step)
}

/// Whether the cells are the four that meet at one corner.
pub(crate) fn is_square(cells: &[Cell]) -> bool {
    cells.len() == 4 && (0..4).all(|i| cells[..i].iter().all(|other| other.touches(cells[i])))
}

/// Whether the cells are the two at a side or the four at a corner.
pub(crate) fn meet_at_one_place(cells: &[Cell]) -> bool {
    is_square(cells) || matches!(cells, [a, b] if a.shares_side(*b))
}
