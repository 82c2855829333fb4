//! A puzzle as the solver knows it: its board, symbols, givens, rules and stated solution.

use std::collections::HashSet;

use super::puzzle::{PUZZLE_FIELDS, PuzzleTable};
use super::{Grid, board, givens};
use crate::base::fields::Field;
use crate::puzzle::grid::{Form, GridText, SIZES, Solution, Symbols, usual_boxes};
use crate::puzzle::rules::{self, Setting};

/// A `grid` or a `solution`, and its entries.
pub(super) type GridField<'a> = (Field<'a>, GridText);

/// `None` if its board or its givens cannot be read.
pub(super) fn read(entry: &PuzzleTable) -> Option<Grid> {
    let mut rule_fields = entry.defaults.rules.clone();
    rule_fields.extend(entry.table.get("rules").iter().flat_map(Field::one_or_more));
    let Some((mut grid, is_whole)) = read_without_rules(entry) else {
        rule_fields.into_iter().for_each(rules::check_name);
        return None;
    };
    if entry.membership.takes_value {
        rule_fields.retain(|field| !rules::leaves_out_value(field));
    }
    // A rule said twice adds nothing, and a file of nothing else could fill the memory.
    let mut seen = HashSet::new();
    rule_fields.retain(|field| field.raw().as_str().is_none_or(|name| seen.insert(name)));
    let Grid { board, symbols, givens, .. } = &grid;
    let setting =
        Setting { board, symbols, givens, pooled_value: None, puzzle_fields: &PUZZLE_FIELDS };
    let read_rule = |field: Field| Some((rules::read(field, &setting)?, field.span()));
    (grid.rules, grid.rule_spans) = rule_fields.into_iter().filter_map(read_rule).unzip();
    let marks = entry.table.get("marks").map_or(Vec::new(), |field| field.one_or_more());
    grid.marks = marks.into_iter().filter_map(|it| rules::read_drawn(it, &grid.board)).collect();
    is_whole.then_some(grid)
}

/// With false, stand-ins fill in for what could not be read, so that the rules' own faults show in
/// the same run.
fn read_without_rules(entry: &PuzzleTable) -> Option<(Grid, bool)> {
    let has_split_cells = entry.table.get("split").is_some();
    let typed = |name| {
        let field = entry.table.get(name)?;
        Some((field, GridText::new(field.text()?, has_split_cells)))
    };
    let (typed_givens, typed_solution) = (typed("grid"), typed("solution"));
    let first = typed_givens.as_ref().or(typed_solution.as_ref());
    let mut form = board::read_paper(entry, first)?;
    let (boxes, symbols) = (board::read_boxes(entry, &form), read_symbols(entry, first, &form));
    // Other boards' houses and holes would be misread with stand-ins.
    let fits = first.is_none_or(|(_, text)| text.misfits(form.height, form.width).is_empty());
    if (!form.is_one_grid() || has_split_cells) && !(fits && symbols.is_some()) {
        return first
            .and_then(|(field, text)| field.text_faults(text.misfits(form.height, form.width)));
    }
    form.boxes = boxes.unwrap_or(usual_boxes(form.size));
    form.values = symbols.as_ref().map_or(form.size, |symbols| symbols.chars().len());
    let has_holes = !entry.is_chains && symbols.iter().all(|it| it.value_of('#').is_none());
    form.holes = board::holes(&form, first.filter(|_| has_holes));
    let board = board::finish(entry, form)?;

    let values = |typed, is_full| givens::read(typed, symbols.as_ref()?, &board, is_full);
    let givens = match &typed_givens {
        Some(typed) => values(typed, entry.is_chains),
        None => entry.table.get("grid").is_none().then(|| vec![None; board.cells().len()]),
    };
    let stated =
        typed_solution.as_ref().and_then(|typed| values(typed, true)?.into_iter().collect());
    // An unproven puzzle may be one that was printed with a repeated given.
    if let (Some(typed), Some(givens), Some(symbols)) = (&typed_givens, &givens, &symbols)
        && boxes.is_some()
        && !entry.is_chains
        && !entry.unproven
    {
        givens::check(typed, givens, symbols, &board);
    }
    let is_whole = boxes.is_some() && givens.is_some() && symbols.is_some();
    let grid = Grid {
        symbols: symbols.unwrap_or(Symbols::standard(board.values)),
        givens: givens.unwrap_or(vec![None; board.cells().len()]),
        rules: Vec::new(),
        rule_spans: Vec::new(),
        marks: Vec::new(),
        solution: stated.map(|values| Solution::new(&board, values)),
        solution_span: typed_solution.as_ref().map(|(field, _)| field.span()),
        board: board.clone(),
    };
    Some((grid, is_whole))
}

fn read_symbols(entry: &PuzzleTable, typed: Option<&GridField>, form: &Form) -> Option<Symbols> {
    let (size, has_houses) = (form.values, form.corners().is_empty());
    let Some(field) = entry.field("symbols") else {
        if has_houses && (form.height != form.width || !SIZES.contains(&size)) {
            return entry.table.need("symbols", "\"123456789\"").and(None);
        }
        let entries = typed.into_iter().flat_map(|(_, text)| text.entries());
        let letters = Symbols::of_letters(entries.map(|entry| entry.character), size);
        return Some(letters.unwrap_or(Symbols::standard(size)));
    };
    let symbols =
        Symbols::parse(field.text()?).map_or_else(|fault| field.text_faults([fault]), Some)?;
    let count = symbols.chars().len();
    let mut hint = "give the puzzle `symbols` with one character for each value".to_owned();
    if has_houses {
        return if count > 1 {
            Some(symbols)
        } else {
            field.error("there are too few symbols", hint)
        };
    }
    // Without a `size`, extra symbols are as likely to be another grid's default.
    let is_stated = entry.field("size").and_then(board::stated_size) == Some((size, size));
    if count == size || count > size && is_stated && !entry.is_chains {
        return Some(symbols);
    }
    if count > size && !entry.is_chains {
        hint += &format!("; if it has more values than rows, add `size = {size}`");
    }
    field.error(format!("a {size}×{size} grid needs {size} symbols, not {count}"), hint)
}
