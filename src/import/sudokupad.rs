//! SudokuPad's own format, `scl` or `ctc`. It knows givens, regions and cages; its other clues
//! are drawings, whose meaning is only in the words of the rules.

use itertools::Itertools;
use serde_json::Value;

use super::clue::{Clue, Clues};
use super::condition::each_once;
use super::draft::{Draft, LONGEST_CLUE, NO_SUCH_RULE, ONLY_DRAWN, number, unsupported};
use super::json::{is_set, list, text};
use super::variants::{disjoint_groups, killer};
use super::{Refusal, damaged};
use crate::puzzle::grid::{Cell, names_of};

/// The names that a link shortens, and their short forms.
const SHORT_NAMES: [(&str, &str); 15] = [
    ("cells", "ce"),
    ("cellSize", "cs"),
    ("value", "v"),
    ("regions", "re"),
    ("cages", "ca"),
    ("lines", "l"),
    ("arrows", "a"),
    ("overlays", "o"),
    ("underlays", "u"),
    ("center", "ct"),
    ("wayPoints", "wp"),
    ("text", "te"),
    ("title", "t"),
    ("videos", "vd"),
    ("duration", "d"),
];

/// The sudoku's first row and column in a picture that may have a margin for clues.
type Corner = (u64, u64);

pub(super) fn read(puzzle: &Value) -> Result<Draft, Refusal> {
    let rows = list(field(puzzle, "cells"));
    let Some(columns) = rows.iter().map(|row| list(row).len()).max() else {
        return Err(damaged("it has no grid"));
    };
    let regions = list(field(puzzle, "regions"));
    let (corner, mut draft) = match inner_grid(regions) {
        Some(corner) => (corner, Draft::new("SudokuPad", regions.len(), regions.len())?),
        None => ((0, 0), Draft::new("SudokuPad", rows.len(), columns)?),
    };
    let regions =
        regions.iter().filter(|it| is_set(it)).map(|region| cells(&draft, corner, region));
    let regions =
        regions.collect::<Result<Vec<_>, _>>().map_err(|_| damaged("a region is off the grid"))?;
    draft.set_regions(regions);
    read_cells(&mut draft, corner, rows);
    for (name, value) in puzzle.as_object().into_iter().flatten().filter(|(_, value)| is_set(value))
    {
        let name =
            SHORT_NAMES.iter().find(|(_, short)| short == name).map_or(name.as_str(), |it| it.0);
        match name {
            "cells" | "regions" | "id" | "cellSize" | "settings" | "videos" | "duration" => {}
            "metadata" | "metaData" => read_notes(&mut draft, value)?,
            "cages" => {
                list(value).iter().try_for_each(|cage| read_cage(&mut draft, corner, cage))?
            }
            "global" => {
                list(value).iter().for_each(|rule| read_global(&mut draft, puzzle, &text(rule)))
            }
            "lines" | "arrows" | "overlays" | "underlays" => {
                let what = name.trim_end_matches('s');
                list(value).iter().for_each(|it| draft.lose(what, &place(corner, it), ONLY_DRAWN));
            }
            _ if draft.take_note(name, &text(value)) => {}
            _ => draft.lose(name, "", NO_SUCH_RULE),
        }
    }
    Ok(draft)
}

fn field<'a>(object: &'a Value, name: &str) -> &'a Value {
    let short = SHORT_NAMES.iter().find(|(long, _)| *long == name);
    short.and_then(|(_, short)| object.get(short)).unwrap_or(&object[name])
}

/// Where the regions start, if they fill a square as a sudoku's do.
fn inner_grid(regions: &[Value]) -> Option<Corner> {
    let size = regions.len() as u64;
    let start = |axis: usize| {
        let places = || regions.iter().flat_map(list).filter_map(|cell| cell[axis].as_u64());
        let (first, last) = (places().min()?, places().max()?);
        (last - first == size - 1).then_some(first)
    };
    let are_full = regions.iter().all(|region| list(region).len() == regions.len());
    Some((start(0)?, start(1)?)).filter(|_| are_full)
}

fn cell(draft: &Draft, (top, left): Corner, row: u64, column: u64) -> Option<Cell> {
    draft
        .shape
        .cell(row.checked_sub(top)?.try_into().ok()?, column.checked_sub(left)?.try_into().ok()?)
}

fn cells(draft: &Draft, corner: Corner, places: &Value) -> Result<Vec<Cell>, String> {
    let found = |place: &Value| cell(draft, corner, place[0].as_u64()?, place[1].as_u64()?);
    let cells: Option<Vec<_>> = list(places).iter().map(found).collect();
    let cells = cells.filter(|cells| (1..=LONGEST_CLUE).contains(&cells.len()));
    Ok(each_once(&cells.ok_or("it does not lie in the grid")?))
}

fn read_cells(draft: &mut Draft, corner: Corner, rows: &[Value]) {
    for (row, entries) in (0..).zip(rows) {
        for (column, entry) in (0..).zip(list(entries)) {
            let digit = text(field(entry, "value"));
            let Some(cell) = cell(draft, corner, row, column) else {
                if !digit.is_empty() {
                    draft.lose("clue outside the grid", &format!("\"{digit}\""), ONLY_DRAWN);
                }
                continue;
            };
            if !digit.is_empty() {
                draft.restrict("given", cell, [digit]);
            }
            if ["pencilMarks", "centremarks", "candidates"].iter().any(|name| is_set(&entry[name]))
            {
                draft.lose("pencil marks", &cell.to_string(), "they are not givens");
            }
        }
    }
}

/// The title, author, rules and solution, among other notes.
pub(super) fn read_notes(draft: &mut Draft, notes: &Value) -> Result<(), Refusal> {
    let mut notes = notes.as_object().into_iter().flatten().filter(|(_, note)| is_set(note));
    notes.try_for_each(|(name, note)| {
        let lines: Vec<_> = list(note).iter().map(text).collect();
        read_note(draft, name, &if lines.is_empty() { text(note) } else { lines.join("\n") })
    })
}

fn read_note(draft: &mut Draft, name: &str, content: &str) -> Result<(), Refusal> {
    match name {
        "norowcol" => return Err(unsupported("digits that may repeat in a row or column")),
        "antiknight" => draft.clues.push(Clue::Global("antiknight")),
        "antiking" => draft.clues.push(Clue::Global("antiking")),
        _ if draft.take_note(if name == "t" { "title" } else { name }, content) => {}
        _ => draft.lose(name, content, NO_SUCH_RULE),
    }
    Ok(())
}

fn read_global(draft: &mut Draft, puzzle: &Value, rule: &str) {
    let clues = match rule {
        "antiknight" => Ok(vec![Clue::Global("antiknight")]),
        "antiking" => Ok(vec![Clue::Global("antiking")]),
        "nonconsecutive" if is_set(field(puzzle, "overlays")) => {
            Err("drawn dots may be exceptions to it".into())
        }
        "nonconsecutive" => Ok(vec![Clue::Global("nonconsecutive")]),
        "disjoint" | "disjointgroups" => disjoint_groups(draft.shape, &draft.regions),
        _ => Err(NO_SUCH_RULE.into()),
    };
    draft.add(rule, "", clues);
}

fn read_cage(draft: &mut Draft, corner: Corner, cage: &Value) -> Result<(), Refusal> {
    let label = text(field(cage, "value"));
    if !is_set(field(cage, "cells")) {
        // Older puzzles keep their notes in cages with no cells.
        let note = label.split_once(':');
        return note
            .map_or(Ok(()), |(name, content)| read_note(draft, name.trim(), content.trim()));
    }
    let cells = cells(draft, corner, field(cage, "cells"));
    let place = cells.as_deref().map(names_of).unwrap_or_default();
    let total = number(&text(&cage["sum"])).or(number(&label)).ok();
    if cage["unique"] == true && !label.is_empty() && number(&label).is_err() {
        draft.lose("cage label", &format!("\"{label}\" at {place}"), "it is not a whole number");
    }
    let assumed = "A cage with a number is taken for a killer cage: compare that with the rules.";
    if cage["unique"].is_null() && total.is_some() && !draft.remarks.iter().any(|it| it == assumed)
    {
        draft.remarks.push(assumed.into());
    }
    draft.add("cage", &place, cells.and_then(|cells| cage_clues(draft, cage, cells, total)));
    draft.check_size()
}

fn cage_clues(draft: &Draft, cage: &Value, cells: Vec<Cell>, total: Option<i64>) -> Clues {
    let is_unseen = cage["hidden"] == true || cage["style"] == "extraregion";
    Ok(match (cage["unique"].as_bool(), total) {
        (Some(true), _) if is_unseen && draft.shape.houses().any(|house| house == cells) => {
            Vec::new()
        }
        (Some(true), _) if is_unseen && !is_set(field(cage, "value")) => {
            vec![Clue::Cells("distinct", cells)]
        }
        (Some(true), _) | (None, Some(_)) => vec![killer(cells, total)],
        (Some(false), Some(total)) if is_set(&cage["sum"]) => {
            vec![Clue::Numbered("sum", "sum", total, cells)]
        }
        _ if cage["hidden"] == true => Vec::new(),
        _ => return Err(ONLY_DRAWN.into()),
    })
}

/// The cell at which a drawing starts, which may be outside the grid, and its text.
fn place((top, left): Corner, drawing: &Value) -> String {
    let point = [field(drawing, "center"), &field(drawing, "wayPoints")[0]]
        .into_iter()
        .find(|it| is_set(it));
    let line = |at: usize, first: u64| Some(point?[at].as_f64()?.floor() + 1.0 - first as f64);
    let cell = line(0, top).zip(line(1, left)).map(|(row, column)| format!("r{row}c{column}"));
    let label = Some(text(field(drawing, "text"))).filter(|label| !label.is_empty());
    cell.into_iter().chain(label.map(|label| format!("\"{label}\""))).join(" ")
}
