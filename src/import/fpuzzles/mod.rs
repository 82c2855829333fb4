//! The f-puzzles format, with the constraints that SudokuSolver's scripts add to it.

mod constraints;

use std::collections::BTreeMap;

use itertools::Itertools;
use serde_json::Value;

use super::Refusal;
use super::clue::{Clue, Relation};
use super::draft::{Draft, NO_SUCH_RULE, inner_grid};
use super::drawings::{NO_SUCH_MARK, Spot, mark, painted};
use super::json::{is_set, list, text};
use super::variants::disjoint_groups;
use crate::puzzle::drawing::{Colour, Mark, Shape};
use crate::puzzle::grid::{Cell, SIDES};

pub(super) fn read(puzzle: &Value) -> Result<Draft, Refusal> {
    let rows = list(&puzzle["grid"]);
    let odd_row = rows.iter().map(|row| list(row).len()).find(|&length| length != rows.len());
    let mut draft = Draft::new("f-puzzles", rows.len(), odd_row.unwrap_or(rows.len()))?;
    let entries: Vec<_> = draft.board.cells().zip(rows.iter().flat_map(list)).collect();
    let square = |cell: &Cell| (cell.row() as isize, cell.column() as isize);
    let regions = regions(&draft, &entries);
    let regions: Vec<Vec<_>> =
        regions.iter().map(|cells| cells.iter().map(square).collect()).collect();
    // A setter gets room for clues outside the grid by leaving the outer cells in no region.
    if let Some((corner, size @ 4..)) = inner_grid(&regions) {
        draft = Draft { corner, ..Draft::new("f-puzzles", size, size)? };
    }
    let inside = |squares: &Vec<_>| squares.iter().filter_map(|&it| draft.cell(it)).collect();
    draft.set_regions(regions.iter().map(inside).collect());
    let mut cells = Vec::new();
    for ((row, column), entry) in entries.iter().map(|(cell, entry)| (square(cell), *entry)) {
        let (spot, digit) =
            (draft.spot((row as f64 + 0.5, column as f64 + 0.5)), text(&entry["value"]));
        match draft.cell((row, column)) {
            Some(cell) => cells.push((cell, entry)),
            None if digit.is_empty() || entry["given"] != true => {}
            None => draft.draw_sign("clue outside the grid", spot, mark(Shape::Text, None, &digit)),
        }
    }
    read_cells(&mut draft, &cells);
    for (name, value) in puzzle.as_object().into_iter().flatten().filter(|(_, value)| is_set(value))
    {
        read_field(&mut draft, puzzle, name, value)?;
    }
    super::sudokupad::read_notes(&mut draft, &puzzle["metadata"])?;
    Ok(draft)
}

/// A cell's `region` moves it out of its box, and `null` leaves it in none.
fn regions(draft: &Draft, cells: &[(Cell, &Value)]) -> Vec<Vec<Cell>> {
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
    regions.into_values().collect()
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
                "c" | "cArray" => {
                    let colour = Colour::parse(&text(list(value).first().unwrap_or(value)));
                    if colour.is_none_or(|colour| colour.name() != "white") {
                        draft.draw(
                            "cell colour",
                            painted(Shape::Shade, colour, None, ""),
                            vec![cell],
                        );
                    }
                }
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
            let width = list(&puzzle["grid"]).len() as isize;
            let is_inside =
                |at: isize| at >= width * width || draft.cell((at / width, at % width)).is_some();
            let digits = list(value).iter().zip(0..).filter(|&(_, at)| is_inside(at));
            let digits = digits.map(|(digit, _)| text(digit)).join(",");
            draft.state_solution(&digits);
        }
        "title" | "author" | "ruleset" | "solution" => _ = draft.take_note(name, &text(value)),
        "antiknight" => draft.clues.push(Clue::Global("antiknight")),
        "antiking" => draft.clues.push(Clue::Global("antiking")),
        "disjointgroups" => draft.add(name, "", disjoint_groups(&draft.board, &draft.regions)),
        "diagonal+" | "diagonal-" if list(&puzzle["grid"]).len() != draft.board.size => {
            draft.lose(name, "", "it runs through the margin");
        }
        "diagonal+" | "diagonal-" => {
            draft.clues.push(Clue::Cells(
                "distinct",
                draft.board.diagonals()[usize::from(name == "diagonal+")].clone(),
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
    let pairs = draft.board.pairs(SIDES).flat_map(|(a, b)| [[a, b], [b, a]]);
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
                read_drawing(draft, name, part);
            }
        }
        "killercage" if !label.is_empty() && super::draft::number(&label).is_err() => {
            draft.lose("killercage label", &place, "it is not a whole number");
            draft.add(name, &place, constraints::read(draft, name, part));
        }
        _ => draft.add(name, &place, constraints::read(draft, name, part)),
    }
}

/// A `line`, `circle`, `rectangle`, `text` or `cage`.
fn read_drawing(draft: &mut Draft, name: &str, part: &Value) {
    let (label, paint) = (text(&part["value"]), |name| Colour::parse(&text(&part[name])));
    let spots = |cells: &Value| {
        let centre = |(row, column): (isize, isize)| (row as f64 + 0.5, column as f64 + 0.5);
        let spot = |name| Some(draft.spot(centre(constraints::square(name)?)));
        list(cells).iter().map(spot).collect::<Option<Vec<Spot>>>().filter(|it| !it.is_empty())
    };
    let size = part["width"].as_f64().unwrap_or(0.0).max(part["height"].as_f64().unwrap_or(0.0));
    let lines: Option<Vec<_>> = list(&part["lines"]).iter().map(spots).collect();
    match (name, spots(&part["cells"]), constraints::cells(draft, &part["cells"]), lines) {
        ("line", .., Some(lines)) if !lines.is_empty() => {
            let line = Mark { filled: size > 0.2, ..mark(Shape::Line, paint("outlineC"), "") };
            lines.iter().for_each(|spots| draft.draw_path(name, spots, line.clone()));
        }
        ("cage", _, Ok(cells), _) => {
            draft.draw(name, mark(Shape::Cage, paint("outlineC"), &label), cells)
        }
        ("circle" | "rectangle" | "text", Some(spots), ..) if size <= 1.2 => {
            let mean =
                |line: fn(&Spot) -> f64| spots.iter().map(line).sum::<f64>() / spots.len() as f64;
            let angle = part["angle"].as_f64().unwrap_or(0.0);
            let sign = match (name, angle.rem_euclid(90.0)) {
                ("text", _) => mark(Shape::Text, paint("fontC"), &label),
                ("circle", _) => painted(Shape::Circle, paint("baseC"), paint("outlineC"), &label),
                (_, 30.0..60.0) => {
                    painted(Shape::Diamond, paint("baseC"), paint("outlineC"), &label)
                }
                _ => painted(Shape::Square, paint("baseC"), paint("outlineC"), &label),
            };
            draft.draw_styled(
                name,
                (mean(|it| it.0), mean(|it| it.1)),
                sign,
                angle,
                paint("fontC"),
            );
        }
        _ => draft.lose(name, &place(part), NO_SUCH_MARK),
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
