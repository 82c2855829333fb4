//! The constraints of f-puzzles that come as lists of parts.

use itertools::Itertools;
use serde_json::Value;

use crate::import::clue::{Clue, Clues, Relation};
use crate::import::condition::{all, each_once, pairs, steps, sum};
use crate::import::draft::{Draft, LONGEST_CLUE, NO_SUCH_RULE, number};
use crate::import::json::{list, text};
use crate::import::variants::{self, killer};
use crate::puzzle::grid::Cell;

/// One part of the list called `name`.
pub(super) fn read(draft: &Draft, name: &str, part: &Value) -> Clues {
    let own = || cells(draft, &part["cells"]);
    let label = text(&part["value"]);
    let outside = |rule, field| {
        Ok::<_, String>(Clue::Numbered(rule, field, number(&label)?, seen_from(draft, part)?))
    };
    let dot = |relation| match own()?[..] {
        [a, b] => Ok(Clue::Dot(relation, [a, b])),
        _ => Err("it is not between two cells".to_owned()),
    };
    let clue = match name {
        "odd" => Clue::Cells("odd", vec![cell(draft, &part["cell"])?]),
        "even" => Clue::Cells("even", vec![cell(draft, &part["cell"])?]),
        "killercage" => killer(each_once(&own()?), number(&label).ok().filter(|&total| total != 0)),
        "extraregion" => Clue::Cells("distinct", each_once(&own()?)),
        "littlekillersum" => outside("little-killer", "sum")?,
        "sandwichsum" => outside("sandwich", "sum")?,
        "xsum" => outside("x-sum", "sum")?,
        "skyscraper" => outside("skyscraper", "count")?,
        "difference" => dot(Relation::Difference(number_or(part, 1)?))?,
        "ratio" => dot(Relation::Ratio(number_or(part, 2)?))?,
        "xv" => match label.to_uppercase().as_str() {
            "X" => dot(Relation::X)?,
            "V" => dot(Relation::V)?,
            "XV" => dot(Relation::Sum(15))?,
            _ => return Err("it is neither X nor V".into()),
        },
        "clone" => match (own()?, cells(draft, &part["cloneCells"])?) {
            (first, second) if first.len() == second.len() => return Ok(clone(first, second)),
            _ => return Err("its two shapes differ in size".into()),
        },
        "quadruple" => {
            let values = list(&part["values"]).iter().take(LONGEST_CLUE);
            Clue::Quad(values.map(|digit| draft.value(&text(digit))).try_collect()?, own()?)
        }
        "rowindexer" => Clue::Indexer("row", own()?),
        "columnindexer" => Clue::Indexer("column", own()?),
        "boxindexer" if draft.board.boxes.is_some() => Clue::Indexer("box", own()?),
        "boxindexer" => {
            return own()?.into_iter().map(|cell| region_indexer(draft, cell)).collect();
        }
        _ => return lines(draft, name, part),
    };
    Ok(vec![clue])
}

fn lines(draft: &Draft, name: &str, part: &Value) -> Clues {
    let lines = list(&part["lines"]);
    if lines.is_empty() || lines.len() > 30 {
        return Err(if name == "arrow" { "it has no line" } else { NO_SUCH_RULE }.into());
    }
    let each = lines.iter().map(|cells| line(draft, name, part, self::cells(draft, cells)?));
    each.flatten_ok().collect()
}

fn line(draft: &Draft, name: &str, part: &Value, cells: Vec<Cell>) -> Clues {
    let size = draft.board.size as i64;
    let whisper = |gap, cells| {
        Ok::<_, String>(Clue::Numbered("whisper", "difference", number_or(part, gap)?, cells))
    };
    let clue = match name {
        "thermometer" => Clue::Cells("thermo", cells),
        "palindrome" => Clue::Cells("palindrome", cells),
        "betweenline" => Clue::Cells("between", cells),
        "zipperline" => Clue::Cells("zipper", cells),
        // A line may cross itself, or end where it began.
        "renban" => Clue::Cells("renban", each_once(&cells)),
        "whispers" | "germanwhispers" => whisper((size + 1) / 2, cells)?,
        "dutchwhispers" => whisper((size + 1) / 2 - 1, cells)?,
        "arrow" => arrow(draft, self::cells(draft, &part["cells"])?, &cells[1..])?,
        "regionsumline" => return variants::region_sum(&draft.board, &draft.regions, cells),
        "entropicline" => return Ok(variants::entropic(&draft.board, cells)),
        "modularline" => return Ok(variants::modular(cells, 3)),
        "doublearrow" => return variants::double_arrow(&cells),
        "lockout" | "lockoutline" => return variants::lockout(&cells, number_or(part, size / 2)?),
        "slowthermometer" => {
            let what = "Slow thermometer: the second cell is at least the first";
            return Ok(Clue::for_pairs(what, steps(&cells), |a, b| format!("{a} <= {b}")));
        }
        "nabner" => {
            let (what, cells) =
                ("Nabner line: no two cells are equal or consecutive", each_once(&cells));
            let apart = || all(pairs(&cells).map(|[a, b]| format!("abs({a} - {b}) > 1")));
            Clue::formula(what, &cells, apart)?
        }
        _ => return Err(NO_SUCH_RULE.into()),
    };
    Ok(vec![clue])
}

/// The cells match in their order, so a clone may be turned or mirrored, which ours may not.
fn clone(first: Vec<Cell>, second: Vec<Cell>) -> Vec<Clue> {
    let matches = first.iter().zip(&second).map(|(&a, &b)| [a, b]);
    if matches.clone().all(|[a, b]| a.offset_to(b) == first[0].offset_to(second[0])) {
        return vec![Clue::Clone(first, second)];
    }
    Clue::for_pairs("Clone: these two digits are equal", matches, |a, b| format!("{a} == {b}"))
}

/// Above size 9, a value in a circle of several cells may take two decimal places.
fn arrow(draft: &Draft, circle: Vec<Cell>, cells: &[Cell]) -> Result<Clue, String> {
    if draft.board.size <= 9 || circle.len() == 1 {
        return Ok(Clue::Arrow(circle, cells.to_vec()));
    }
    let append = |high, low| format!("({high}) * (10 + 90 * ({low} > 9)) + {low}");
    let written = circle.iter().map(Cell::to_string).reduce(append).unwrap_or_default();
    let what = "Arrow: the first cells, read as one number, are the sum of the rest";
    Clue::formula(what, &[&circle, cells].concat(), || format!("{written} == {}", sum(cells)))
}

fn region_indexer(draft: &Draft, cell: Cell) -> Result<Clue, String> {
    let place = |region: &Vec<Cell>| region.iter().position(|&other| other == cell);
    let found = draft.regions.iter().find_map(|region| Some((region, place(region)?)));
    let (region, position) = found.ok_or("it is in no region")?;
    let what =
        "Box indexer: a cell's value is the position in its region of its own position's number";
    Clue::formula(what, region, || variants::points_at(cell, region, position + 1))
}

/// A drawn cage labelled `DR4` is a killer cage whose sum has the digital root 4.
pub(super) fn digital_root(draft: &Draft, cage: &Value) -> Option<Clues> {
    let root: u8 = text(&cage["value"]).strip_prefix("DR")?.parse().ok()?;
    Some(cells(draft, &cage["cells"]).and_then(|cells| {
        let what = format!("The digital root of the cage's sum is {root}");
        let rooted =
            Clue::formula(what, &cells, || format!("({} - 1) % 9 + 1 == {root}", sum(&cells)))?;
        Ok(vec![killer(cells, None), rooted])
    }))
}

/// The cells that a clue outside the grid looks along.
fn seen_from(draft: &Draft, part: &Value) -> Result<Vec<Cell>, String> {
    let (row, column) = square(&part["cell"]).ok_or("it has no place")?;
    let inwards = |line: isize, first: isize| {
        isize::from(line < first) - isize::from(line >= first + draft.board.size as isize)
    };
    let (down, right) = match text(&part["direction"]).as_str() {
        "UL" => (-1, -1),
        "UR" => (-1, 1),
        "DL" => (1, -1),
        "DR" => (1, 1),
        _ => (inwards(row, draft.corner.0), inwards(column, draft.corner.1)),
    };
    let first = draft.cell((row + down, column + right)).filter(|_| (down, right) != (0, 0));
    Ok(draft.board.ray(first.ok_or("it does not point into the grid")?, (down, right)))
}

/// The part's `value`, or `default` when it has none.
pub(super) fn number_or(part: &Value, default: i64) -> Result<i64, String> {
    Some(text(&part["value"]))
        .filter(|label| !label.is_empty())
        .map_or(Ok(default), |label| number(&label))
}

/// The row and column of `R2C5`, counted from 0. Row or column 0 is outside the grid.
pub(super) fn square(name: &Value) -> Option<(isize, isize)> {
    let (row, column) = name.as_str()?.strip_prefix(['R', 'r'])?.split_once(['C', 'c'])?;
    let line = |number: &str| Some(isize::from(number.parse::<i16>().ok()?) - 1);
    Some((line(row)?, line(column)?))
}

pub(super) fn cell(draft: &Draft, name: &Value) -> Result<Cell, String> {
    let cell = square(name).and_then(|square| draft.cell(square));
    cell.ok_or_else(|| format!("`{}` is not a cell of the grid", text(name)))
}

/// One or more cells.
pub(super) fn cells(draft: &Draft, names: &Value) -> Result<Vec<Cell>, String> {
    match list(names).len() {
        1..=LONGEST_CLUE => list(names).iter().map(|name| cell(draft, name)).collect(),
        length => Err(format!("it has {length} cells")),
    }
}
