//! The lines, cages and dots of Interactive Sudoku Solver.

use itertools::Itertools;

use super::{Reader, counting, layout, outside, tabled};
use crate::import::clue::{Clue, Clues, Relation};
use crate::import::condition::{all, any, each_once, pairs, sum};
use crate::import::draft::number;
use crate::import::variants::{self, killer};
use crate::puzzle::grid::Cell;

/// A constraint that holds no others.
pub(super) fn read(reader: Reader, name: &str, arguments: &[&str]) -> Clues {
    let (draft, cells) = (reader.draft, || reader.cells(arguments));
    let line = |rule| Ok(vec![Clue::Cells(rule, cells()?)]);
    match name {
        "Given" => arguments.iter().map(|text| given(reader, text)).flatten_ok().collect(),
        "Thermo" => line("thermo"),
        "Renban" => line("renban"),
        "Between" => line("between"),
        "Palindrome" => line("palindrome"),
        "Zipper" => line("zipper"),
        "AllDifferent" => Ok(vec![Clue::Cells("distinct", each_once(&cells()?))]),
        "Arrow" => pill_arrow(reader, &cells()?, 1),
        "DoubleArrow" => variants::double_arrow(&cells()?),
        "Entropic" => Ok(variants::entropic(&draft.board, cells()?)),
        "RegionSumLine" => variants::region_sum(&draft.board, &draft.regions, cells()?),
        "ValueIndexing" => value_indexing(&cells()?),
        "WhiteDot" | "BlackDot" | "X" | "V" | "GreaterThan" => dots(name, &cells()?),
        // An early form leaves out the difference.
        "Whisper" if cells().is_ok() => numbered(reader, name, "5", arguments),
        "Whisper" | "Cage" | "Sum" | "Modular" | "Lockout" | "PillArrow" | "Lunchbox"
        | "SumLine" | "Indexing" => {
            let (first, rest) = arguments.split_first().ok_or("it has no cells")?;
            numbered(reader, name, first, rest)
        }
        "EqualSum" => {
            let parts = arguments.split(|&word| word == "-").map(|names| reader.cells(names));
            variants::equal_sums("Equal sums", &parts.collect::<Result<Vec<_>, _>>()?)
        }
        "Quad" | "ContainAtLeast" | "ContainExact" | "LookAndSay" | "SameValues" | "RellikCage"
        | "EqualityCage" | "CountingCircles" | "CountDistinct" => {
            counting::read(reader, name, arguments)
        }
        "LittleKiller" | "Sandwich" | "XSum" | "Skyscraper" | "HiddenSkyscraper"
        | "NumberedRoom" => outside::read(reader, name, arguments),
        "Pair" | "PairX" | "Binary" | "BinaryX" | "NFA" | "Regex" => {
            tabled::read(reader, name, arguments)
        }
        _ => layout::read(reader, name, arguments),
    }
}

/// `R1C1_5`, or `R1C1_2_4_6` for a choice of digits.
fn given(reader: Reader, text: &str) -> Result<Option<Clue>, String> {
    let (cell, digits) = text.split_once('_').ok_or("it has no digit")?;
    let cell = reader.cell(cell)?;
    let values = reader.draft.choices(digits.split('_'))?;
    // Odd and even cells are kept as choices of digits.
    let alternate = |skipped| reader.values().skip(skipped).step_by(2).eq(values.clone());
    Ok(match reader.draft.from_zero {
        _ if values.len() == reader.draft.board.size => None,
        false if alternate(0) => Some(Clue::Cells("odd", vec![cell])),
        false if alternate(1) => Some(Clue::Cells("even", vec![cell])),
        _ => Some(Clue::Candidates(cell, values)),
    })
}

fn value_indexing(cells: &[Cell]) -> Clues {
    let [value, pointer, rest @ ..] = cells else { return Err("it has too few cells".into()) };
    let what = "Value indexing: the second cell says how far beyond it the first cell's digit is";
    Ok(vec![Clue::formula(what, cells, || variants::points_at(*pointer, rest, value))?])
}

/// A mark between every two of the cells that share a side.
fn dots(name: &str, cells: &[Cell]) -> Clues {
    let mark = |pair: [Cell; 2]| match name {
        "WhiteDot" => Clue::Dot(Relation::WHITE, pair),
        "BlackDot" => Clue::Dot(Relation::BLACK, pair),
        "X" => Clue::Dot(Relation::X, pair),
        "V" => Clue::Dot(Relation::V, pair),
        _ => Clue::Cells("greater", pair.to_vec()),
    };
    let marks: Vec<_> =
        pairs(&each_once(cells)).filter(|[a, b]| a.shares_side(*b)).map(mark).collect();
    if marks.is_empty() { Err("its cells share no side".into()) } else { Ok(marks) }
}

/// A constraint with a setting before its cells.
fn numbered(reader: Reader, name: &str, setting: &str, names: &[&str]) -> Clues {
    let open = names.strip_suffix(&["LOOP"]).filter(|_| name == "SumLine");
    let cells = reader.cells(open.unwrap_or(names))?;
    let small = || {
        usize::try_from(number(setting)?)
            .ok()
            .filter(|it| (1..=30).contains(it))
            .ok_or(format!("its number cannot be {setting}"))
    };
    let clue = match name {
        "Whisper" => Clue::Numbered("whisper", "difference", number(setting)?, cells),
        "Cage" if matches!(setting, "" | "0") => killer(each_once(&cells), None),
        // A cell that is named twice counts twice.
        "Cage" if each_once(&cells) != cells => {
            let cage = killer(each_once(&cells), None);
            return Ok(vec![cage, Clue::Numbered("sum", "sum", number(setting)?, cells)]);
        }
        "Cage" => killer(cells, Some(number(setting)?)),
        "Sum" => match setting.split_once("_=_") {
            Some((total, factors)) => weighted_sum(&cells, factors, number(total)?)?,
            None => Clue::Numbered("sum", "sum", number(setting)?, cells),
        },
        "Indexing" => Clue::Indexer(if setting == "R" { "row" } else { "column" }, cells),
        "SumLine" => sum_line(&cells, small()?, open.is_some())?,
        "Modular" => return Ok(variants::modular(cells, small()?)),
        "Lockout" => return variants::lockout(&cells, number(setting)?),
        "PillArrow" => return pill_arrow(reader, &cells, small()?),
        _ => return lunchbox(reader, cells, number(setting)?),
    };
    Ok(vec![clue])
}

fn weighted_sum(cells: &[Cell], factors: &str, total: i64) -> Result<Clue, String> {
    let factors = factors.split('_').map(number).collect::<Result<Vec<_>, _>>()?;
    if factors.len() != cells.len() {
        return Err("it does not have one factor for each cell".into());
    }
    let term = |(factor, cell): (&i64, &Cell)| {
        if *factor == 1 { cell.to_string() } else { format!("{factor} * {cell}") }
    };
    let terms = sum(factors.iter().zip(cells).map(term)).replace("+ -", "- ");
    Clue::formula("Weighted sum", cells, || format!("{terms} == {total}"))
}

/// The line falls into stretches that each add up to `total`: no cell steps over a multiple of it.
fn sum_line(cells: &[Cell], total: usize, is_loop: bool) -> Result<Clue, String> {
    // On a loop, the first stretch may have begun before the first cell.
    let from = |begun: usize| {
        let start = if begun == 0 { String::new() } else { format!("{begun} + ") };
        let fits = |at: usize| {
            format!("({start}{}) % {total} + {} <= {total}", sum(&cells[..at]), cells[at])
        };
        all((0..cells.len()).map(fits))
    };
    let what = format!("Sum line: it falls into stretches that each add up to {total}");
    let starts = 0..if is_loop { total } else { 1 };
    Clue::formula(what, cells, || {
        all([format!("({}) % {total} == 0", sum(cells)), any(starts.map(from))])
    })
}

fn pill_arrow(reader: Reader, cells: &[Cell], length: usize) -> Clues {
    let (pill, line) = cells.split_at_checked(length).ok_or("it has too few cells")?;
    let mut pill = pill.to_vec();
    pill.sort_unstable();
    let later_places = pill.iter().skip(1).filter(|_| reader.draft.board.size > 9);
    let mut clues: Vec<_> =
        later_places.map(|&cell| Clue::Candidates(cell, (1..=9).collect())).collect();
    clues.push(Clue::Arrow(pill, line.to_vec()));
    Ok(clues)
}

fn lunchbox(reader: Reader, cells: Vec<Cell>, total: i64) -> Clues {
    let sandwich = if cells.len() == reader.draft.board.size {
        Clue::Numbered("sandwich", "sum", total, cells.clone())
    } else {
        let what =
            format!("Lunchbox: the digits between its lowest and its highest add up to {total}");
        Clue::formula(what, &cells, || variants::sandwiched(&each_once(&cells), total))?
    };
    Ok(vec![Clue::Cells("distinct", cells), sandwich])
}
