//! The f-puzzles format, with the constraints that SudokuSolver's scripts add to it.

mod constraints;

use std::collections::BTreeMap;

use itertools::Itertools;
use serde_json::Value;

use super::Refusal;
use super::clue::{Clue, Relation};
use super::draft::{Draft, NO_SUCH_RULE, ONLY_DRAWN};
use super::json::{is_set, list, text};
use super::variants::disjoint_groups;
use crate::puzzle::grid::{Cell, SIDES};

pub(super) fn read(puzzle: &Value) -> Result<Draft, Refusal> {
    let rows = list(&puzzle["grid"]);
    let odd_row = rows.iter().map(|row| list(row).len()).find(|&length| length != rows.len());
    let mut draft = Draft::new("f-puzzles", rows.len(), odd_row.unwrap_or(rows.len()))?;
    let cells: Vec<_> = draft.shape.cells().zip(rows.iter().flat_map(list)).collect();
    read_regions(&mut draft, &cells);
    read_cells(&mut draft, &cells);
    for (name, value) in puzzle.as_object().into_iter().flatten().filter(|(_, value)| is_set(value))
    {
        read_field(&mut draft, puzzle, name, value)?;
    }
    super::sudokupad::read_notes(&mut draft, &puzzle["metadata"])?;
    Ok(draft)
}

/// A cell's `region` moves it out of its box, and `null` leaves it in none.
fn read_regions(draft: &mut Draft, cells: &[(Cell, &Value)]) {
    let mut regions: BTreeMap<String, Vec<Cell>> = BTreeMap::new();
    for &(cell, entry) in cells {
        let in_box = draft.regions.iter().position(|cells| cells.contains(&cell));
        match entry.get("region").map(text) {
            Some(name) if name.is_empty() || name.starts_with('-') => {}
            name => {
                let name = name.unwrap_or_else(|| in_box.unwrap_or(cell.row()).to_string());
                regions.entry(name).or_default().push(cell);
            }
        }
    }
    draft.set_regions(regions.into_values().collect());
}

fn read_cells(draft: &mut Draft, cells: &[(Cell, &Value)]) {
    let digits: Vec<_> = cells.iter().map(|(_, entry)| text(&entry["value"])).collect();
    // A setter who filled in the whole grid has stated the solution.
    let is_solved = digits.iter().all(|digit| draft.value(digit).is_ok());
    if is_solved {
        draft.state_solution(&digits.join(","));
    }
    for &(cell, entry) in cells {
        let place = cell.to_string();
        for (name, value) in entry.as_object().into_iter().flatten().filter(|(_, it)| is_set(it)) {
            match name.as_str() {
                "value" if entry["given"] == true => draft.restrict("given", cell, [text(value)]),
                "value" if is_solved || *value == 0 => {}
                "value" => draft.lose("entered digit", &place, "it is not a given"),
                "givenPencilMarks" => draft.restrict(name, cell, list(value).iter().map(text)),
                "centerPencilMarks" | "cornerPencilMarks" => {
                    draft.lose("pencil marks", &place, "they are not givens")
                }
                "c" | "cArray" => draft.lose("cell colour", &place, ONLY_DRAWN),
                "given" | "region" | "highlight" | "candidates" => {}
                _ => draft.lose(name, &place, NO_SUCH_RULE),
            }
        }
    }
}

fn read_field(draft: &mut Draft, puzzle: &Value, name: &str, value: &Value) -> Result<(), Refusal> {
    match name {
        "size" | "grid" | "metadata" | "id" | "successMessage" | "highlightConflicts" => {}
        "disabledlogic" | "truecandidatesoptions" => {}
        "solution" if value.is_array() => {
            draft.state_solution(&list(value).iter().map(text).join(","));
        }
        "title" | "author" | "ruleset" | "solution" => _ = draft.take_note(name, &text(value)),
        "antiknight" => draft.clues.push(Clue::Global("antiknight")),
        "antiking" => draft.clues.push(Clue::Global("antiking")),
        "disjointgroups" => draft.add(name, "", disjoint_groups(draft.shape, &draft.regions)),
        "diagonal+" | "diagonal-" => {
            draft.clues.push(Clue::Cells(
                "distinct",
                draft.shape.diagonals()[usize::from(name == "diagonal+")].clone(),
            ));
        }
        "nonconsecutive" => draft.only_where_marked.push(Relation::WHITE),
        "negative" => list(value).iter().for_each(|kind| read_negative(draft, puzzle, &text(kind))),
        "minimum" | "maximum" => {
            let cells = list(value).iter().map(|part| constraints::cell(draft, &part["cell"]));
            let clues = cells.collect::<Result<_, _>>().map(|cells| match name {
                "maximum" => vec![Clue::Cells("fortress", cells)],
                _ => minimum(draft, &cells),
            });
            draft.add(name, "", clues);
        }
        _ if value.is_array() => {
            for part in list(value) {
                read_part(draft, puzzle, name, part);
                draft.check_size()?;
            }
        }
        _ => draft.lose(name, "", NO_SUCH_RULE),
    }
    Ok(())
}

fn read_negative(draft: &mut Draft, puzzle: &Value, kind: &str) {
    let relations = match kind {
        "xv" => vec![Relation::X, Relation::V],
        "difference" | "nonconsecutive" => vec![Relation::WHITE],
        "ratio" if !is_set(&puzzle["ratio"]) => vec![Relation::BLACK],
        "ratio" => {
            let ratios = list(&puzzle["ratio"]).iter().map(|dot| constraints::number_or(dot, 2));
            ratios.flatten().map(Relation::Ratio).collect()
        }
        _ => return draft.lose(&format!("negative {kind}"), "", NO_SUCH_RULE),
    };
    draft.only_where_marked.extend(relations);
    draft.only_where_marked.sort_unstable();
    draft.only_where_marked.dedup();
}

/// Each of `cells` is less than every neighbour that is not one of them.
fn minimum(draft: &Draft, cells: &[Cell]) -> Vec<Clue> {
    let pairs = draft.shape.pairs(SIDES).flat_map(|(a, b)| [[a, b], [b, a]]);
    let pairs = pairs.filter(|[low, high]| cells.contains(low) && !cells.contains(high));
    Clue::for_pairs("Minimum: the first cell is less than its neighbour", pairs, |a, b| {
        format!("{a} < {b}")
    })
}

fn read_part(draft: &mut Draft, puzzle: &Value, name: &str, part: &Value) {
    let (place, label) = (place(part), text(&part["value"]));
    match name {
        "line" | "circle" | "rectangle" | "text" | "cage" => {
            let note = label.split_once(':').filter(|_| name == "cage");
            if let Some(clues) = constraints::digital_root(draft, part).filter(|_| name == "cage") {
                draft.add(name, &place, clues);
            } else if !shows_a_constraint(puzzle, part)
                && !note.is_some_and(|(name, content)| draft.take_note(name, content.trim()))
            {
                draft.lose(name, &place, ONLY_DRAWN);
            }
        }
        "killercage" if !label.is_empty() && super::draft::number(&label).is_err() => {
            draft.lose("killercage label", &place, "it is not a whole number");
            draft.add(name, &place, constraints::read(draft, name, part));
        }
        _ => draft.add(name, &place, constraints::read(draft, name, part)),
    }
}

/// The scripts add a drawing of each of their constraints, for people who lack the scripts.
fn shows_a_constraint(puzzle: &Value, drawing: &Value) -> bool {
    let named = text(&drawing["fromConstraint"]).to_lowercase().replace(' ', "");
    let is_whisper = named.ends_with("whispers");
    let is_unnamed = drawing["isNewConstraint"] == true;
    is_set(&puzzle[&named])
        || ((is_whisper || is_unnamed) && is_set(&puzzle["whispers"]))
        || (is_unnamed && (is_set(&puzzle["renban"]) || is_set(&puzzle["regionsumline"])))
}

/// A part's cells and label, as the link has them.
fn place(part: &Value) -> String {
    let cells = list(&part["lines"]).iter().chain([&part["cells"]]).flat_map(list);
    let cells = [part, &part["cell"]].into_iter().chain(cells).take(30);
    let mut words: Vec<_> = cells.map(|cell| text(cell).to_lowercase()).collect();
    words.extend(
        Some(text(&part["value"])).filter(|it| !it.is_empty()).map(|it| format!("\"{it}\"")),
    );
    words.join(" ").trim().to_owned()
}
