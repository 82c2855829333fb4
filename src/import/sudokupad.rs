//! SudokuPad's own format, `scl` or `ctc`. It knows givens, regions and cages; its other clues
//! are drawings, whose meaning is only in the words of the rules.

use serde_json::Value;

use super::clue::Clue;
use super::condition::each_once;
use super::draft::{Draft, LONGEST_CLUE, NO_SUCH_RULE, inner_grid, number, unsupported};
use super::drawings::{NO_SUCH_MARK, Spot, mark, painted};
use super::json::{is_set, list, text};
use super::variants::{KILLER_CAGES, disjoint_groups, killer};
use super::{Refusal, damaged};
use crate::puzzle::drawing::{Colour, Mark, Shape};
use crate::puzzle::grid::{Cell, names_of};

/// The names that a link shortens, and their short forms.
const SHORT_NAMES: [(&str, &str); 23] = [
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
    ("color", "c"),
    ("backgroundColor", "c2"),
    ("borderColor", "c1"),
    ("width", "w"),
    ("height", "h"),
    ("rounded", "r"),
    ("thickness", "th"),
    ("fontSize", "fs"),
];

pub(super) fn read(puzzle: &Value) -> Result<Draft, Refusal> {
    let rows = list(field(puzzle, "cells"));
    let Some(columns) = rows.iter().map(|row| list(row).len()).max() else {
        return Err(damaged("it has no grid"));
    };
    let regions = list(field(puzzle, "regions"));
    let squares = regions.iter().map(|region| list(region).iter().filter_map(square).collect());
    let mut draft = match inner_grid(&Vec::from_iter(squares)) {
        Some((corner, size)) => Draft { corner, ..Draft::new("SudokuPad", size, size)? },
        None => Draft::new("SudokuPad", rows.len(), columns)?,
    };
    let regions = regions.iter().filter(|it| is_set(it)).map(|region| cells(&draft, region));
    let regions =
        regions.collect::<Result<Vec<_>, _>>().map_err(|_| damaged("a region is off the grid"))?;
    draft.set_regions(regions);
    read_cells(&mut draft, rows);
    for (name, value) in puzzle.as_object().into_iter().flatten().filter(|(_, value)| is_set(value))
    {
        let name =
            SHORT_NAMES.iter().find(|(_, short)| short == name).map_or(name.as_str(), |it| it.0);
        match name {
            "cells" | "regions" | "id" | "cellSize" | "settings" | "videos" | "duration" => {}
            "metadata" | "metaData" => read_notes(&mut draft, value)?,
            "cages" => list(value).iter().try_for_each(|cage| read_cage(&mut draft, cage))?,
            "global" => {
                list(value).iter().for_each(|rule| read_global(&mut draft, puzzle, &text(rule)))
            }
            "lines" | "arrows" | "overlays" | "underlays" => {
                let what = name.trim_end_matches('s');
                for drawing in list(value) {
                    read_drawing(&mut draft, what, drawing);
                    draft.check_size()?;
                }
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

fn square(place: &Value) -> Option<(isize, isize)> {
    Some((place[0].as_i64()?.try_into().ok()?, place[1].as_i64()?.try_into().ok()?))
}

fn cells(draft: &Draft, places: &Value) -> Result<Vec<Cell>, String> {
    let found = |place: &Value| draft.cell(square(place)?);
    let cells: Option<Vec<_>> = list(places).iter().map(found).collect();
    let cells = cells.filter(|cells| (1..=LONGEST_CLUE).contains(&cells.len()));
    Ok(each_once(&cells.ok_or("it does not lie in the grid")?))
}

fn read_cells(draft: &mut Draft, rows: &[Value]) {
    for (row, entries) in (0..).zip(rows) {
        for (column, entry) in (0..).zip(list(entries)) {
            let digit = text(field(entry, "value"));
            let Some(cell) = draft.cell((row, column)) else {
                if !digit.is_empty() {
                    let spot = draft.spot((row as f64 + 0.5, column as f64 + 0.5));
                    draft.draw_sign("clue outside the grid", spot, mark(Shape::Text, None, &digit));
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
    let is_off = ["", "false", "0", "no", "off"].iter().any(|it| content.eq_ignore_ascii_case(it));
    match name {
        "norowcol" | "antiknight" | "antiking" if is_off => {}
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
        "disjoint" | "disjointgroups" => disjoint_groups(&draft.board, &draft.regions),
        _ => Err(NO_SUCH_RULE.into()),
    };
    draft.add(rule, "", clues);
}

fn read_cage(draft: &mut Draft, cage: &Value) -> Result<(), Refusal> {
    let label = text(field(cage, "value"));
    if !is_set(field(cage, "cells")) {
        // Older puzzles keep their notes in cages with no cells.
        let note = label.split_once(':');
        return note
            .map_or(Ok(()), |(name, content)| read_note(draft, name.trim(), content.trim()));
    }
    let cells = cells(draft, field(cage, "cells"));
    let place = cells.as_deref().map(names_of).unwrap_or_default();
    let total = number(&text(&cage["sum"])).or(number(&label)).ok();
    let colour = colour(field(cage, "borderColor")).or(colour(&cage["outlineC"]));
    let is_hidden = is_set(&cage["hidden"])
        || cage["style"] == "hidden"
        || colour.is_some_and(|colour| colour.name() == "white");
    let is_unique = cage["unique"].as_bool();
    match (cells, is_unique, total) {
        (Err(why), ..) => draft.lose("cage", "", &why),
        (Ok(cells), ..) if is_hidden => {
            let is_house =
                draft.board.houses().iter().any(|it| cells.iter().all(|cell| it.contains(cell)));
            // A proof must not rest on what only SudokuPad's checker knows.
            if total.is_some() || is_unique == Some(true) && !is_house {
                let sum = total.map(|total| format!("sum {total} in ")).unwrap_or_default();
                draft.lose("hidden cage", &format!("{sum}{place}"), "solvers are not shown it");
            }
        }
        (Ok(cells), Some(true), _) if cage["style"] == "extraregion" && label.is_empty() => {
            let is_house = draft.board.houses().contains(&cells);
            draft.add(
                "cage",
                &place,
                Ok(Vec::from_iter((!is_house).then_some(Clue::Cells("distinct", cells)))),
            );
        }
        (Ok(cells), Some(true), _) | (Ok(cells), None, Some(_)) => {
            if !label.is_empty() && number(&label).is_err() {
                draft.lose(
                    "cage label",
                    &format!("\"{label}\" at {place}"),
                    "it is not a whole number",
                );
            }
            // Converters call every cage unique, so only a `sum` shows that the setter meant one.
            if total.is_some() && !is_set(&cage["sum"]) || is_unique.is_none() {
                draft.remark(KILLER_CAGES);
            }
            draft.add("cage", &place, Ok(vec![killer(cells, total)]));
        }
        (Ok(cells), Some(false), Some(total)) if is_set(&cage["sum"]) => {
            draft.add("cage", &place, Ok(vec![Clue::Numbered("sum", "sum", total, cells)]));
        }
        (Ok(cells), ..) => draft.draw("cage", mark(Shape::Cage, colour, &label), cells),
    }
    draft.check_size()
}

/// The shortened form may leave out the `#`, and so make a number of a code.
fn colour(value: &Value) -> Option<Colour> {
    match text(value).as_str() {
        "none" => Colour::parse("white"),
        code if code.len() == 2 => Colour::parse(&code[1..].repeat(3)),
        code => Colour::parse(code),
    }
}

/// A line, an arrow, or a shape with perhaps a text.
fn read_drawing(draft: &mut Draft, what: &str, drawing: &Value) {
    let spot = |place: &Value| Some(draft.spot((place[0].as_f64()?, place[1].as_f64()?)));
    let length = |name| field(drawing, name).as_f64().unwrap_or(0.0);
    let paint = |name| colour(field(drawing, name));
    if matches!(what, "line" | "arrow") {
        let spots: Option<Vec<Spot>> = list(field(drawing, "wayPoints")).iter().map(spot).collect();
        let shape = if what == "line" { Shape::Line } else { Shape::Arrow };
        let filled = what == "line" && length("thickness") > 7.0;
        return match spots.filter(|spots| !spots.is_empty()) {
            Some(spots) => {
                draft.draw_path(what, &spots, Mark { filled, ..mark(shape, paint("color"), "") })
            }
            None => draft.lose(what, "", NO_SUCH_MARK),
        };
    }
    let Some(at) = spot(field(drawing, "center")) else {
        return draft.lose(what, "", NO_SUCH_MARK);
    };
    let (inside, border) = (paint("backgroundColor"), paint("borderColor"));
    let is_seen = inside.into_iter().chain(border).any(|colour| colour.name() != "white");
    let (label, size) = (text(field(drawing, "text")), length("width").max(length("height")));
    let shape = match length("angle").rem_euclid(90.0) {
        _ if !is_seen && label.is_empty() => return,
        _ if !is_seen => Shape::Text,
        _ if size > 1.2 => {
            return draft.lose(
                what,
                &format!("around r{}c{}", at.0.ceil(), at.1.ceil()),
                NO_SUCH_MARK,
            );
        }
        _ if is_set(field(drawing, "rounded")) => Shape::Circle,
        30.0..60.0 => Shape::Diamond,
        _ if size > 0.95 && inside.is_some() => Shape::Shade,
        _ => Shape::Square,
    };
    let ink = paint("textColor").or(paint("color"));
    draft.draw_styled(what, at, painted(shape, inside, border, &label), length("angle"), ink);
}
