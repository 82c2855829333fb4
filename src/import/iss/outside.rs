//! The clues of Interactive Sudoku Solver that stand outside the grid.

use super::Reader;
use crate::import::clue::{Clue, Clues};
use crate::import::draft::number;
use crate::puzzle::grid::Cell;

pub(super) fn read(reader: Reader, name: &str, arguments: &[&str]) -> Clues {
    match (name, arguments) {
        ("LittleKiller", [total, first]) => Ok(vec![Clue::Numbered(
            "little-killer",
            "sum",
            number(total)?,
            diagonal(reader, first)?,
        )]),
        ("Sandwich", [total, which]) => {
            Ok(vec![Clue::Numbered("sandwich", "sum", number(total)?, line(reader, which)?)])
        }
        // A row or column, then the clues at its start and at its end.
        (_, [which, clues @ ..]) if clues.len() <= 2 => {
            let forwards = line(reader, which)?;
            let backwards = forwards.iter().rev().copied().collect();
            let ends = clues.iter().zip([forwards, backwards]).filter(|(clue, _)| !clue.is_empty());
            ends.map(|(clue, cells)| Ok(seen_along(name, number(clue)?, cells))).collect()
        }
        _ => Err("it cannot be read".into()),
    }
}

fn seen_along(name: &str, clue: i64, cells: Vec<Cell>) -> Clue {
    let (rule, field) = match name {
        "XSum" => ("x-sum", "sum"),
        "Skyscraper" => ("skyscraper", "count"),
        "NumberedRoom" => ("numbered-room", "value"),
        _ => ("hidden-skyscraper", "value"),
    };
    Clue::Numbered(rule, field, clue, cells)
}

/// `R3` or `C12`.
fn line(reader: Reader, name: &str) -> Result<Vec<Cell>, String> {
    let board = &reader.draft.board;
    let found = name.split_at_checked(1).and_then(|(kind, number)| {
        let at = number.parse::<usize>().ok()?.checked_sub(1)?;
        match kind {
            "R" | "r" => board.rows().nth(at),
            "C" | "c" => board.columns().nth(at),
            _ => None,
        }
    });
    found.ok_or_else(|| format!("`{name}` is no row or column"))
}

/// The side that a little killer starts on settles which way it runs.
fn diagonal(reader: Reader, first: &str) -> Result<Vec<Cell>, String> {
    let (board, first) = (&reader.draft.board, reader.cell(first)?);
    let last = board.size - 1;
    let way = match (first.row(), first.column()) {
        (row, 0) if row < last => (1, 1),
        (0, _) => (1, -1),
        (row, _) if row == last => (-1, 1),
        (_, column) if column == last => (-1, -1),
        _ => return Err("it does not start at the edge".into()),
    };
    Ok(board.ray(first, way))
}
