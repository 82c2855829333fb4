//! The constraints of Interactive Sudoku Solver that concern the whole grid.

use std::collections::BTreeMap;

use super::{Item, Reader};
use crate::import::clue::{Clue, Clues, Relation};
use crate::import::condition::{all, any, pairs};
use crate::import::draft::{Draft, NO_SUCH_RULE, unsupported};
use crate::import::variants::disjoint_groups;
use crate::import::{Refusal, damaged};
use crate::puzzle::grid::{Board, Cell};

/// A draft of the puzzle's size, with its boxes or regions.
pub(super) fn blank_draft(items: &[Item]) -> Result<Draft, Refusal> {
    let named = |name: &'static str| items.iter().filter(move |item| item.name == name);
    let argument = |name, at: usize| {
        named(name).next().and_then(|it| it.arguments.get(at).copied()).filter(|it| !it.is_empty())
    };
    let dimensions = argument("Shape", 0).unwrap_or("9x9").split_once('x');
    let dimensions =
        dimensions.and_then(|(rows, columns)| Some((rows.parse().ok()?, columns.parse().ok()?)));
    let (rows, columns) = dimensions.ok_or_else(|| damaged("its `Shape` is not like 9x9"))?;
    let mut draft = Draft::new("Interactive Sudoku Solver", rows, columns)?;
    match argument("Shape", 1) {
        Some(digits) if digits == format!("0-{}", rows - 1) => draft.from_zero = true,
        Some(digits) if digits.trim_start_matches("1-") != rows.to_string() => {
            return Err(unsupported(&format!(
                "more digits than its {rows} rows, as its `Shape` says"
            )));
        }
        _ => {}
    }
    if argument("Shape", 2).is_some_and(|kind| kind != "Sudoku") {
        return Err(unsupported("digits that may repeat in a row or column, as its `Shape` says"));
    }
    if argument("RegionSize", 0).is_some_and(|size| size != rows.to_string()) {
        return Err(unsupported("a `RegionSize` that is not the length of a row"));
    }
    let layouts = named("Jigsaw").map(|item| jigsaw(&draft.board, item));
    let mut layouts = layouts.collect::<Result<Vec<_>, _>>()?.into_iter();
    if named("NoBoxes").next().is_some() || draft.board.boxes.is_none() {
        draft.set_regions(layouts.next().unwrap_or_default());
    }
    draft.clues.extend(layouts.filter(|regions| !regions.is_empty()).map(Clue::Regions));
    Ok(draft)
}

/// A character for each cell. The cells that are in no region share one too.
fn jigsaw(board: &Board, item: &Item) -> Result<Vec<Vec<Cell>>, Refusal> {
    let map = item.arguments.last().filter(|map| map.chars().count() == board.size.pow(2));
    let mut regions: BTreeMap<char, Vec<Cell>> = BTreeMap::new();
    for (name, cell) in
        map.ok_or_else(|| damaged("its `Jigsaw` does not fit the grid"))?.chars().zip(board.cells())
    {
        regions.entry(name).or_default().push(cell);
    }
    let (whole, rest): (Vec<_>, Vec<_>) =
        regions.into_values().partition(|cells| cells.len() == board.size);
    if rest.len() > 1 {
        Err(damaged("its `Jigsaw` has regions of several sizes"))
    } else {
        Ok(whole)
    }
}

/// Takes an item that is no clue of its own. False for any other.
pub(super) fn read_setting(draft: &mut Draft, item: &Item) -> bool {
    match item.name {
        // In a full square grid, every region holds the same values anyway.
        "Shape" | "RegionSize" | "NoBoxes" | "Jigsaw" | "RegionSameValues" | "SearchPriority" => {}
        "StrictKropki" if !draft.from_zero => {
            draft.only_where_marked.extend([Relation::WHITE, Relation::BLACK])
        }
        "StrictXV" if !draft.from_zero => {
            draft.only_where_marked.extend([Relation::X, Relation::V])
        }
        "Solution" => draft.state_solution(&item.arguments.join(",")),
        _ => return false,
    }
    true
}

/// Whether a constraint means the same when all digits are one lower.
pub(super) fn needs_only_order(name: &str) -> bool {
    let layouts = "Given AllDifferent Diagonal Windoku DisjointSets AntiKnight AntiKing";
    let clues = "Thermo GreaterThan Between Palindrome Quad ContainAtLeast SameValues";
    layouts.split(' ').chain(clues.split(' ')).any(|known| known == name)
}

pub(super) fn read(reader: Reader, name: &str, arguments: &[&str]) -> Clues {
    let board = &reader.draft.board;
    let usual = || Board::standard(board.size);
    let clue = match (name, arguments) {
        ("AntiKnight", _) => Clue::Global("antiknight"),
        ("AntiKing", _) => Clue::Global("antiking"),
        ("AntiConsecutive", _) => Clue::Global("nonconsecutive"),
        ("Diagonal", [way @ ("1" | "-1")]) => {
            Clue::Cells("distinct", board.diagonals()[usize::from(*way == "1")].clone())
        }
        ("DisjointSets", _) => {
            return disjoint_groups(board, &usual().box_cells().collect::<Vec<_>>());
        }
        ("Windoku", _) if board.size == 9 => Clue::Global("windoku"),
        ("Windoku", _) => return Ok(windows(&usual())),
        ("GlobalEntropy", _) if board.size == 9 => {
            every_square("Every 2x2 square has a low, a middle and a high digit", |x| {
                format!("({x} - 1) / 3")
            })
        }
        ("GlobalMod", _) => {
            every_square("Every 2x2 square has all three remainders by 3", |x| format!("{x} % 3"))
        }
        ("AntiTaxicab", _) => return Ok(anti_taxicab(board)),
        ("DutchFlatmates", _) if board.size == 9 => {
            return board.cells().map(|cell| flatmates(board, cell)).collect();
        }
        _ => return Err(NO_SUCH_RULE.into()),
    };
    Ok(vec![clue])
}

/// Box-shaped regions, a cell apart from each other and from the edge.
fn windows(board: &Board) -> Vec<Clue> {
    let Some((height, width)) = board.boxes else { return Vec::new() };
    let starts = |length: usize| (1..board.size - length).step_by(length + 1);
    let corners = starts(height).flat_map(|top| starts(width).map(move |left| (top, left)));
    let window = |(top, left): (usize, usize)| {
        Clue::Cells("distinct", board.rectangle(top..top + height, left..left + width))
    };
    corners.map(window).collect()
}

/// Each of the classes 0, 1 and 2 is in every 2×2 square.
fn every_square(what: &'static str, class: impl Fn(char) -> String) -> Clue {
    let has = |wanted| any(('a'..='d').map(|cell| format!("{} == {wanted}", class(cell))));
    Clue::Everywhere(what, "2x2", all((0..3).map(has)))
}

fn anti_taxicab(board: &Board) -> Vec<Clue> {
    let cells: Vec<_> = board.cells().collect();
    let steps = |a: Cell, b: Cell| a.row().abs_diff(b.row()) + a.column().abs_diff(b.column());
    let may_match = |&[a, b]: &[Cell; 2]| {
        a.row() != b.row() && a.column() != b.column() && steps(a, b) <= board.size
    };
    let what = "Anti-taxicab: no digit repeats that many steps away";
    Clue::for_pairs(what, pairs(&cells).filter(may_match), |a, b| {
        format!("{a} != {0} or {b} != {0}", steps(a, b))
    })
}

fn flatmates(board: &Board, cell: Cell) -> Result<Clue, String> {
    let (above, below) = (board.step(cell, -1, 0), board.step(cell, 1, 0));
    let ways = [
        Some(format!("{cell} != 5")),
        above.map(|it| format!("{it} == 1")),
        below.map(|it| format!("{it} == 9")),
    ];
    let cells: Vec<_> = [above, Some(cell), below].into_iter().flatten().collect();
    let what = "Dutch flatmates: a 5 has a 1 above it or a 9 below it";
    Clue::formula(what, &cells, || any(ways.into_iter().flatten()))
}
