//! The clues of Interactive Sudoku Solver that stand outside the grid.

use super::Reader;
use crate::import::clue::{Clue, Clues};
use crate::import::condition::{all, any, rising};
use crate::import::draft::number;
use crate::import::variants::{points_at, ray};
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
            ends.map(|(clue, cells)| seen_along(name, number(clue)?, cells)).collect()
        }
        _ => Err("it cannot be read".into()),
    }
}

fn seen_along(name: &str, clue: i64, cells: Vec<Cell>) -> Result<Clue, String> {
    match name {
        "XSum" => Ok(Clue::Numbered("x-sum", "sum", clue, cells)),
        "Skyscraper" => Ok(Clue::Numbered("skyscraper", "count", clue, cells)),
        "NumberedRoom" => {
            let what = format!("Numbered room: the first digit says at which place {clue} stands");
            Clue::formula(what, &cells, || points_at(cells[0], &cells, clue))
        }
        _ => {
            let what = format!(
                "Hidden skyscraper: the first digit that is lower than the one before it is {clue}"
            );
            let hidden_at = |at: usize| {
                let hidden = format!("{} == {clue} and {} > {clue}", cells[at], cells[at - 1]);
                if at == 1 { hidden } else { all([rising(&cells[..at]), hidden]) }
            };
            Clue::formula(what, &cells, || any((1..cells.len()).map(hidden_at)))
        }
    }
}

/// `R3` or `C12`.
fn line(reader: Reader, name: &str) -> Result<Vec<Cell>, String> {
    let shape = reader.draft.shape;
    let found = name.split_at_checked(1).and_then(|(kind, number)| {
        let at = number.parse::<usize>().ok()?.checked_sub(1)?;
        match kind {
            "R" | "r" => shape.rows().nth(at),
            "C" | "c" => shape.columns().nth(at),
            _ => None,
        }
    });
    found.ok_or_else(|| format!("`{name}` is no row or column"))
}

/// The side that a little killer starts on settles which way it runs.
fn diagonal(reader: Reader, first: &str) -> Result<Vec<Cell>, String> {
    let (shape, first) = (reader.draft.shape, reader.cell(first)?);
    let last = shape.size - 1;
    let way = match (first.row(), first.column()) {
        (row, 0) if row < last => (1, 1),
        (0, _) => (1, -1),
        (row, _) if row == last => (-1, 1),
        (_, column) if column == last => (-1, -1),
        _ => return Err("it does not start at the edge".into()),
    };
    Ok(ray(shape, first, way))
}
