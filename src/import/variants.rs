//! Constraints that several formats have, and that are not simply one of our rules.

use super::clue::{Clue, Clues};
use super::condition::{all, extreme, one_of, pairs, steps, sum};
use crate::puzzle::grid::{Board, Cell};

pub(super) const KILLER_CAGES: &str =
    "A cage with a number is taken for a killer cage: compare that with the rules.";

pub(super) fn killer(cells: Vec<Cell>, total: Option<i64>) -> Clue {
    match total {
        Some(total) => Clue::Numbered("killer", "sum", total, cells),
        None => Clue::Cells("killer", cells),
    }
}

/// The same position in two of `boxes` never holds the same value.
pub(super) fn disjoint_groups(board: &Board, boxes: &[Vec<Cell>]) -> Clues {
    if boxes.is_empty() {
        return Err("the grid has no boxes".into());
    }
    if board.box_cells().eq(boxes.iter().cloned()) {
        return Ok(vec![Clue::Global("disjoint-groups")]);
    }
    let group = |at| boxes.iter().filter_map(|cells| cells.get(at).copied()).collect();
    Ok(vec![Clue::Regions((0..board.size).map(group).collect())])
}

/// Any `length` cells in a row, or all of a shorter line, differ in their `class`.
pub(super) fn spread(cells: &[Cell], length: usize, class: impl Fn(Cell) -> String) -> String {
    all(near_pairs(cells, length).map(|[a, b]| format!("{} != {}", class(a), class(b))))
}

fn near_pairs(cells: &[Cell], length: usize) -> impl Iterator<Item = [Cell; 2]> {
    let later = move |(at, &a): (usize, &Cell)| {
        cells[at + 1..].iter().take(length.saturating_sub(1)).map(move |&b| [a, b])
    };
    cells.iter().enumerate().flat_map(later)
}

pub(super) fn modular(cells: Vec<Cell>, modulus: usize) -> Vec<Clue> {
    if cells.len() >= modulus {
        return vec![Clue::Numbered("modular", "modulus", modulus as i64, cells)];
    }
    let differ = |a, b| format!("{a} % {modulus} != {b} % {modulus}");
    Clue::for_pairs("Modular line: the remainders differ", pairs(&cells), differ)
}

/// Low, middle and high thirds take turns. The middle third takes up what does not divide.
pub(super) fn entropic(board: &Board, cells: Vec<Cell>) -> Vec<Clue> {
    if board.size == 9 && cells.len() >= 3 {
        return vec![Clue::Cells("entropic", cells)];
    }
    let low = (board.size + 1) / 3;
    let third = |cell| format!("({cell} > {low}) + ({cell} > {})", board.size - low);
    let what = "Entropic line: of low, middle and high, these cells are of different kinds";
    Clue::for_pairs(what, near_pairs(&cells, 3), |a, b| format!("{} != {}", third(a), third(b)))
}

pub(super) fn lockout(cells: &[Cell], gap: i64) -> Clues {
    let [first, inner @ .., last] = cells else { return Err("it has too few cells".into()) };
    let what = format!("Lockout line: its ends differ by at least {gap}");
    let ends = Clue::formula(what, &[*first, *last], || format!("abs({first} - {last}) >= {gap}"));
    let inner = inner.iter().map(|cell| {
        let what = "Lockout line: the second cell lies outside the range of the two ends";
        let outside = || format!("{cell} < min({first}, {last}) or {cell} > max({first}, {last})");
        Clue::formula(what, &[*first, *cell, *last], outside)
    });
    [ends].into_iter().chain(inner).collect()
}

pub(super) fn double_arrow(cells: &[Cell]) -> Clues {
    let [first, inner @ .., last] = cells else { return Err("it has too few cells".into()) };
    let what = "Double arrow: the two ends add up to the same as the cells between them";
    Ok(vec![Clue::formula(what, cells, || format!("{first} + {last} == {}", sum(inner)))?])
}

/// Each of `parts` adds up to the same.
pub(super) fn equal_sums(what: &str, parts: &[Vec<Cell>]) -> Clues {
    let Some(shortest) = (0..parts.len()).min_by_key(|&at| parts[at].len()) else {
        return Ok(Vec::new());
    };
    let others = parts.iter().enumerate().filter(|&(at, _)| at != shortest);
    let equal = |other: &Vec<Cell>| {
        let condition = || format!("{} == {}", sum(&parts[shortest]), sum(other));
        Clue::formula(what, &[&parts[shortest][..], other].concat(), condition)
    };
    others.map(|(_, other)| equal(other)).collect()
}

/// Each stretch of the line within one of `regions` has the same sum.
pub(super) fn region_sum(board: &Board, regions: &[Vec<Cell>], mut cells: Vec<Cell>) -> Clues {
    let region = |cell: &Cell| regions.iter().position(|region| region.contains(cell));
    if cells.iter().any(|cell| region(cell).is_none()) {
        return Err("it passes through a cell that is in no box or region".into());
    }
    // A loop has no ends, so it is opened where it enters a region.
    let mut clues = Vec::new();
    if cells.len() > 2 && cells.first() == cells.last() {
        clues.push(Clue::Remark(
            "A region sum line that ends where it starts is taken for a closed loop, whose last \
             stretch runs on into its first. The setter's program may count that cell twice.",
        ));
        let entry = steps(&cells).position(|[a, b]| region(&a) != region(&b));
        cells.pop();
        cells.rotate_left(entry.map_or(0, |entry| entry + 1));
    }
    if board.box_cells().eq(regions.iter().cloned()) {
        clues.push(Clue::Cells("region-sum", cells));
        return Ok(clues);
    }
    let stretches: Vec<_> =
        cells.chunk_by(|a, b| region(a) == region(b)).map(<[_]>::to_vec).collect();
    clues
        .extend(equal_sums("Region sum line: two of its stretches have the same sum", &stretches)?);
    Ok(clues)
}

/// The cells between the lowest and the highest of `cells`, which all differ, add up to `total`.
pub(super) fn sandwiched(cells: &[Cell], total: i64) -> String {
    let (low, high) = (extreme("min", cells), extreme("max", cells));
    let filling = (1..cells.len().saturating_sub(1)).map(|at| {
        let between = |before, after| {
            let (low_side, high_side) = (extreme("min", before), extreme("max", after));
            format!("{low_side} == {low} and {high_side} == {high}")
        };
        let (before, after) = (&cells[..at], &cells[at + 1..]);
        format!("{} * ({} or {})", cells[at], between(before, after), between(after, before))
    });
    format!("{} == {total}", sum(filling))
}

/// `pointer`'s value is the position in `cells` at which `value` stands.
pub(super) fn points_at(pointer: Cell, cells: &[Cell], value: impl std::fmt::Display) -> String {
    let place =
        |(cell, at): (&Cell, u8)| format!("{} and {cell} == {value}", one_of(pointer, &[at]));
    super::condition::any(cells.iter().take(16).zip(1..).map(place))
}
