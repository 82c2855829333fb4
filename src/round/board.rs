//! A puzzle's board: `size`, `boxes`, `grids`, `split`, `houses`, and the holes in its `grid`.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::grid::GridField;
use super::puzzle::PuzzleTable;
use crate::base::fields::{Field, all};
use crate::puzzle::grid::{
    Board, Cell, CellList, Form, Frame, MOST_CELLS, MOST_ROWS, SIZES, Square, plain, usual_boxes,
};

const MOST_GRIDS: usize = 100;
const MOST_HOUSES: usize = 1000;

/// The fields that make a board something other than one square grid.
pub(super) const BOARD_FIELDS: [&str; 3] = ["grids", "split", "houses"];

/// The paper and the grids on it, with as many values as a grid has rows and no boxes yet.
pub(super) fn read_paper(entry: &PuzzleTable, typed: Option<&GridField>) -> Option<Form> {
    let [grids, _, houses] = BOARD_FIELDS.map(|name| entry.table.get(name));
    if let (Some(_), Some(houses)) = (grids, houses) {
        let hint = "`houses` replace all rows, columns and boxes, so take one of the two out";
        return houses.error("a puzzle cannot have both `grids` and `houses`", hint);
    }
    if let Some(grids) = grids {
        let Some(size) = entry.field("size") else {
            return grids.error("`grids` needs the `size` of one grid", "add `size = 9`");
        };
        return read_grids(grids, square(size, stated_size(size)?)?);
    }
    let (height, width) = read_size(entry, typed, houses.is_some())?;
    if houses.is_some() {
        let frame = Frame::Houses(Vec::new());
        return Some(Form { height, width, values: height.max(width), frame, ..Form::default() });
    }
    let size = entry.field("size").map_or(Some(height), |field| square(field, (height, width)))?;
    Some(Form::square(size, None))
}

/// Rows and columns: `9`, or `"6x11"`.
pub(super) fn stated_size(field: Field) -> Option<(usize, usize)> {
    let Some((height, width)) = field.raw().as_str().and_then(sides) else {
        let size = field.integer(*SIZES.start() as i64..=*SIZES.end() as i64)? as usize;
        return Some((size, size));
    };
    if ![height, width].iter().all(|side| (1..=MOST_ROWS).contains(side)) {
        let cause = format!("a board cannot be {height}×{width}");
        return field.error(cause, format!("give it 1 to {MOST_ROWS} rows, and as many columns"));
    }
    Some((height, width))
}

fn square(field: Field, (height, width): (usize, usize)) -> Option<usize> {
    if height != width || !SIZES.contains(&height) {
        let cause = format!("a {height}×{width} board has no rows, columns and boxes of its own");
        return field.error(cause, "list its `houses`, or give it a `size` from 4 to 16");
    }
    Some(height)
}

fn sides(text: &str) -> Option<(usize, usize)> {
    let text: String = text.chars().filter(|c| !c.is_whitespace()).map(plain).collect();
    let (rows, columns) = text.split_once(['x', '×', '*', 'х'])?;
    Some((rows.parse().ok()?, columns.parse().ok()?))
}

fn read_size(
    entry: &PuzzleTable,
    typed: Option<&GridField>,
    has_houses: bool,
) -> Option<(usize, usize)> {
    let own = entry.table.get("size");
    if entry.is_chains && entry.table.need("grid", "\"1234 3412 2143 4321\"").is_none() {
        return None;
    }
    if let Some(size) = entry.field("size").filter(|_| own.is_some() || has_houses) {
        // A `size` that cannot be read need not hide the faults of a square grid.
        let size = stated_size(size);
        if size.is_some() || has_houses {
            return size;
        }
    }
    let default = entry.defaults.get("size").filter(|_| own.is_none());
    if let Some((field, text)) = typed {
        let size = text.likely_size().map(|size| (size, size));
        let size = size.or_else(|| default.and_then(stated_size));
        return size.or_else(|| field.text_faults([text.no_size()]));
    }
    if default.is_none() && own.is_none() && entry.table.get("grid").is_none() {
        if entry.defaults.size.is_some() {
            return entry.defaults.size;
        }
        let hint = "add its `grid`, or `size = 9` if it has no givens";
        entry.table.lacks(&["grid", "size"], "this puzzle's size is not known", hint);
    }
    default.and_then(stated_size)
}

fn read_grids(field: Field, size: usize) -> Option<Form> {
    let field = field.filled("list each grid's top left cell, as in [\"r1c1\", \"r7c7\"]")?;
    let paper = Form { frame: Frame::Houses(Vec::new()), ..Form::square(MOST_ROWS, None) };
    let corners = CellList::read_without_repeats(field, &Board::new(paper))?;
    let reach = |line: fn(Cell) -> usize| {
        let (first, last) = corners.iter().copied().map(line).minmax().into_option()?;
        Some(last + size).filter(|_| first == 0)
    };
    let (Some(height), Some(width)) = (reach(Cell::row), reach(Cell::column)) else {
        let hint = "count from the top row and the left column of the whole board";
        return field.error("no grid starts in row 1, or none in column 1", hint);
    };
    if corners.len() > MOST_GRIDS || height.max(width) > MOST_ROWS {
        let cause = format!(
            "these grids are over the limit of {MOST_GRIDS} grids in {MOST_ROWS} rows and columns"
        );
        return field.error(cause, "name only the top left cell of each grid");
    }
    let frame = Frame::Grids(corners.into_iter().map(Cell::square).collect());
    Some(Form { height, width, frame, ..Form::square(size, None) })
}

/// The outer `None` is for a fault.
pub(super) fn read_boxes(entry: &PuzzleTable, form: &Form) -> Option<Option<(usize, usize)>> {
    let has_houses = form.corners().is_empty();
    let stated = if has_houses { entry.table.get("boxes") } else { entry.field("boxes") };
    let (size, usual) = (form.size, usual_boxes(form.size));
    let Some(field) = stated else { return Some(usual) };
    let text = field.text()?;
    if text.chars().filter(|c| !c.is_whitespace()).map(plain).eq("none".chars()) {
        return Some(None);
    }
    if has_houses {
        return field.error("a board with `houses` has no `boxes`", "list them among its `houses`");
    }
    if let Some(sides) = sides(text).filter(|it| it.0.checked_mul(it.1) == Some(size)) {
        return Some(Some(sides));
    }
    let example =
        usual.map(|(rows, columns)| format!("\"{rows}x{columns}\" (rows by columns) or "));
    field.error(
        format!("a {size}×{size} grid cannot have {} boxes", field.span().text()),
        format!("give the puzzle `boxes` of {}\"none\"", example.unwrap_or_default()),
    )
}

/// The squares that `typed` writes as `#`, and those outside every grid.
pub(super) fn holes(form: &Form, typed: Option<&GridField>) -> BTreeSet<Square> {
    let fitting = typed.filter(|(_, text)| text.misfits(form.height, form.width).is_empty());
    let entries = fitting.into_iter().flat_map(|(_, text)| text.entries().zip(form.squares()));
    let written = entries.filter(|(entry, _)| plain(entry.character) == '#').map(|it| it.1);
    let has_grids = matches!(form.frame, Frame::Grids(_));
    written.chain(form.squares().filter(|&it| has_grids && !form.is_in_a_grid(it))).collect()
}

/// Adds the split cells and the listed houses, which name cells and so come last.
pub(super) fn finish(entry: &PuzzleTable, mut form: Form) -> Option<Board> {
    let [grids, split, houses] = BOARD_FIELDS.map(|name| entry.table.get(name));
    let place = grids.or(entry.table.get("grid")).or(entry.table.get("solution")).or(houses);
    let cells = form.height * form.width - form.holes.len();
    if !(1..=MOST_CELLS).contains(&cells) {
        let cause = format!("this board has {cells} cells, and the limit is 1 to {MOST_CELLS}");
        return place?.error(cause, "write `.` for an empty cell, and `#` where there is no cell");
    }
    if let Some(field) = split {
        let cells = CellList::read_without_repeats(field, &Board::new(form.clone()))?;
        form.splits = cells.into_iter().map(Cell::square).collect();
    }
    if let Some(field) = houses {
        form.frame = Frame::Houses(read_houses(field, &Board::new(form.clone()))?);
    }
    let board = Board::new(form);
    if let Some((index, house)) = board.houses().iter().find_position(|it| it.len() > board.values)
    {
        let (name, values) = (board.house_name(index), board.values);
        let cause = format!("{name} would hold {} different values, of only {values}", house.len());
        return split?
            .error(cause, "check these cells, and give the puzzle its `size` and `symbols`");
    }
    Some(board)
}

fn read_houses(field: Field, board: &Board) -> Option<Vec<Vec<Cell>>> {
    let entries =
        field.filled("list each one's cells, as in [\"row 1\", \"r1c1:r2c3\"]")?.list()?;
    if let Some(first_over) = entries.get(MOST_HOUSES) {
        let cause = format!("this board is over the limit of {MOST_HOUSES} houses");
        return first_over.error(cause, "list each house once");
    }
    let houses = all(entries.into_iter().map(|entry| {
        let cells = CellList::read_without_repeats(entry, board)?;
        if cells.len() > board.values {
            let cause =
                format!("{} cells cannot all differ in {} values", cells.len(), board.values);
            return entry.error(cause, "give each house its own quotes, and check `symbols`");
        }
        Some(cells)
    }))?;
    let housed: BTreeSet<_> = houses.iter().flatten().collect();
    if let Some(cell) = board.cells().find(|cell| !housed.contains(cell)) {
        let hint = "add it to its houses, or write `#` for it in `grid` if it is no cell";
        field.warn(format!("{cell} is in no house"), hint);
    }
    Some(houses)
}
