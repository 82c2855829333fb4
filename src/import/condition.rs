//! Pieces of `formula` expressions. Cells stand in them by name, as in `r1c1 < r1c2`, so that
//! they can be combined; they get their letters when the rule is written.

use std::fmt::Display;

use itertools::Itertools;

use crate::puzzle::grid::Cell;

fn joined(parts: impl IntoIterator<Item: Display>, by: &str, if_none: &str) -> String {
    Some(parts.into_iter().join(by)).filter(|text| !text.is_empty()).unwrap_or(if_none.into())
}

pub(super) fn sum(terms: impl IntoIterator<Item: Display>) -> String {
    joined(terms, " + ", "0")
}

pub(super) fn all(conditions: impl IntoIterator<Item = String>) -> String {
    let conditions: Vec<_> = conditions.into_iter().collect();
    let needs_brackets = |condition: &str| conditions.len() > 1 && has_loose_or(condition);
    let bracketed = |it: &String| if needs_brackets(it) { format!("({it})") } else { it.clone() };
    joined(conditions.iter().map(bracketed), " and ", "1 == 1")
}

pub(super) fn any(conditions: impl IntoIterator<Item = String>) -> String {
    joined(conditions, " or ", "1 == 0")
}

/// Whether an `or` stands outside all brackets.
fn has_loose_or(condition: &str) -> bool {
    let mut depth = 0;
    condition.bytes().any(|byte| {
        depth += i32::from(byte == b'(') - i32::from(byte == b')');
        depth == 0 && byte == b'o'
    })
}

/// The cell holds one of `values`, which are in rising order.
pub(super) fn one_of(cell: Cell, values: &[u8]) -> String {
    any(values.chunk_by(|a, b| a + 1 == *b).map(|run| match run {
        [only] => format!("{cell} == {only}"),
        [1, .., last] => format!("{cell} <= {last}"),
        _ => format!("{cell} >= {} and {cell} <= {}", run[0], run[run.len() - 1]),
    }))
}

/// How many of the cells hold `value`.
pub(super) fn count(cells: &[Cell], value: impl Display) -> String {
    sum(cells.iter().map(|cell| format!("({cell} == {value})")))
}

/// Some cell holds `value`, in brackets.
pub(super) fn present(cells: &[Cell], value: impl Display) -> String {
    format!("({})", any(cells.iter().map(|cell| format!("{cell} == {value}"))))
}

/// The `min` or `max` of one or more cells.
pub(super) fn extreme(function: &str, cells: &[Cell]) -> String {
    match cells {
        [only] => only.to_string(),
        _ => format!("{function}({})", cells.iter().join(", ")),
    }
}

/// Each cell with the next one.
pub(super) fn steps(cells: &[Cell]) -> impl Iterator<Item = [Cell; 2]> {
    cells.array_windows().copied()
}

/// Each cell with every later one.
pub(super) fn pairs(cells: &[Cell]) -> impl Iterator<Item = [Cell; 2]> {
    cells.iter().copied().array_combinations()
}

pub(super) fn rising(cells: &[Cell]) -> String {
    all(steps(cells).map(|[a, b]| format!("{a} < {b}")))
}

pub(super) fn distinct(cells: &[Cell]) -> String {
    all(pairs(cells).map(|[a, b]| format!("{a} != {b}")))
}

/// The cells in their order, each once.
pub(super) fn each_once(cells: &[Cell]) -> Vec<Cell> {
    cells.iter().copied().unique().collect()
}

/// `condition` with `a` for the first of `cells`, `b` for the second, and so on.
pub(super) fn lettered(condition: &str, cells: &[Cell]) -> String {
    let names: Vec<_> = cells.iter().map(Cell::to_string).collect();
    let mut lettered = String::new();
    for piece in condition.split_inclusive(|c: char| !c.is_ascii_alphanumeric()) {
        let word = piece.trim_end_matches(|c: char| !c.is_ascii_alphanumeric());
        match names.iter().zip('a'..='z').find(|(name, _)| *name == word) {
            Some((_, letter)) => {
                lettered.extend([letter].into_iter().chain(piece[word.len()..].chars()))
            }
            None => lettered.push_str(piece),
        }
    }
    lettered
}
