//! The outline of a set of cells, and how cells lie together.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::{Point, centre, point};
use crate::puzzle::grid::Cell;

/// The borders of `cells`, `inset` inside them. Half of a split cell is a triangle.
pub(crate) fn outline(cells: &[Cell], inset: f64) -> Vec<Vec<Point>> {
    // Each cell's sides run clockwise, so those that two cells share cancel out.
    let mut edges = BTreeSet::new();
    for cell in cells.iter().unique() {
        let corners: &[_] = match (cell.is_half(), cell.is_larger_half()) {
            (false, _) => &[(0, 0), (0, 1), (1, 1), (1, 0)],
            (true, false) => &[(0, 0), (0, 1), (1, 0)],
            (true, true) => &[(0, 1), (1, 1), (1, 0)],
        };
        let corners =
            corners.iter().map(|(down, right)| (cell.row() + down, cell.column() + right));
        for (from, to) in corners.circular_tuple_windows() {
            if !edges.remove(&(to, from)) {
                edges.insert((from, to));
            }
        }
    }
    let at = |(row, column): (usize, usize)| point(column as f64, row as f64);
    let (all, mut borders) = (edges.clone(), Vec::new());
    while let Some(&(mut from, mut to)) = edges.first() {
        let mut corners = Vec::new();
        while edges.remove(&(from, to)) {
            let before = at(from).heading(at(to));
            // Where two pieces meet at a point, the sharpest right turn keeps to this one.
            let turn = |next| {
                let after = at(to).heading(at(next));
                before.turned().dot(after).atan2(before.dot(after))
            };
            let onwards = all.range((to, (0, 0))..).take_while(|edge| edge.0 == to);
            let Some(&(_, next)) = onwards.max_by(|a, b| turn(a.1).total_cmp(&turn(b.1))) else {
                break;
            };
            let after = at(to).heading(at(next));
            if before != after {
                let inwards =
                    (before.turned() + after.turned()) * (inset / (1.0 + before.dot(after)));
                corners.push(at(to) + inwards);
            }
            (from, to) = (to, next);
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
    cells.len() == 4
        && !cells.iter().any(|cell| cell.is_half())
        && (0..4).all(|i| cells[..i].iter().all(|other| other.touches(cells[i])))
}

/// Whether the cells are the two at a side or the four at a corner.
pub(crate) fn meet_at_one_place(cells: &[Cell]) -> bool {
    is_square(cells) || matches!(cells, [a, b] if a.shares_side(*b) && !a.is_half() && !b.is_half())
}

/// Steps that join all the cells, by their sides where possible. `None` if some touch no others.
pub(crate) fn joining_steps(cells: &[Cell]) -> Option<Vec<Vec<Cell>>> {
    let (mut joined, mut rest, mut steps) =
        (vec![*cells.first()?], cells[1..].to_vec(), Vec::new());
    let length = |&(a, b): &(Cell, Cell)| {
        let way = centre(b) - centre(a);
        (!a.shares_side(b), (100.0 * way.dot(way)) as u32)
    };
    while !rest.is_empty() {
        let pairs = joined.iter().flat_map(|&from| rest.iter().map(move |&to| (from, to)));
        let (from, to) = pairs.filter(|(a, b)| a.touches(*b)).min_by_key(length)?;
        rest.retain(|&cell| cell != to);
        joined.push(to);
        steps.push(vec![from, to]);
    }
    Some(steps)
}
