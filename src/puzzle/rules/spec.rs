//! One entry of `rules`, and the kinds of field that several rules have.

use std::cell::RefCell;
use std::ops::RangeInclusive;

use itertools::Itertools;

use super::{Read, Reader, kinds, marked, names};
use crate::base::fields::{Field, Fields, all};
use crate::base::text::{counted, fold, nearest, suggest};
use crate::puzzle::grid::{Board, Cell, CellList, Symbols};

/// The puzzle that a rule is read for.
pub(crate) struct Setting<'a> {
    pub board: &'a Board,
    pub symbols: &'a Symbols,
    pub givens: &'a [Option<u8>],
    /// What a value pool gives to a rule that leaves out `value`.
    pub pooled_value: Option<i64>,
    /// The puzzle's own fields, for the hint when one strays into a rule.
    pub puzzle_fields: &'a [&'a str],
}

/// Reads one entry of `rules`: a name, or a table with a `type`.
pub(crate) fn read(entry: Field, setting: &Setting) -> Read {
    let (name, reader, table) = identify(entry)?;
    let spec =
        Spec { name, entry, table, setting, board: setting.board, wanted: RefCell::default() };
    let mut rule = reader(&spec);
    if let Some(mark) = spec.get("mark") {
        rule = marked::read(mark, rule, setting.symbols);
    }
    match &spec.table {
        Some(table) => table.finish_with(|field| misplaced(field, &spec)),
        None if spec.wanted.borrow().is_empty() => {}
        None => {
            let hint =
                format!("write it as {{ type = \"{name}\", {} }}", spec.wanted.borrow().join(", "));
            return entry.error(format!("the `{name}` rule needs more than its name"), hint);
        }
    }
    rule
}

/// All that can be checked of an entry when the grid's size is not known.
pub(crate) fn check_name(entry: Field) {
    identify(entry);
}

/// Whether the entry is a rule that waits for a pool's value.
pub(crate) fn leaves_out_value(entry: &Field) -> bool {
    let name = entry.raw().get("type").and_then(|name| name.get_ref().as_str());
    name.is_some_and(|name| fold(name) == "sum-difference") && entry.raw().get("value").is_none()
}

fn identify(entry: Field) -> Option<(&'static str, Reader, Option<Fields>)> {
    if !entry.raw().is_table() && !entry.raw().is_str() {
        let hint = "write a name such as \"antiknight\", or { type = \"killer\", … }";
        return entry.error("a rule is a name or a table", hint);
    }
    let table = entry.raw().is_table().then(|| entry.table()).flatten();
    let field = table.as_ref().map_or(Some(entry), |table| table.need("type", "\"killer\""))?;
    let written = fold(field.text()?);
    match kinds().iter().map(|it| (it.name, it.read)).find(|(name, _)| *name == written) {
        Some((name, reader)) => Some((name, reader, table)),
        None => field.error(format!("unknown rule `{}`", field.text()?), suggest_rule(&written)),
    }
}

fn suggest_rule(written: &str) -> String {
    let names = names();
    let words: Vec<_> = written.split([',', ';', ' ']).filter(|word| !word.is_empty()).collect();
    if nearest(written, names.iter().copied()).is_none()
        && words.len() > 1
        && words.iter().all(|word| names.contains(word))
    {
        return format!("give each rule its own quotes: [\"{}\"]", words.join("\", \""));
    }
    // "killer cage", "thermometer", "german whispers"
    let within = names
        .iter()
        .filter(|name| name.len() > 3 && written.contains(*name))
        .max_by_key(|name| name.len());
    suggest(nearest(written, names.iter().copied()).or(within.copied()).unwrap_or(written), &names)
}

/// Under `[[puzzle.rules]]`, the puzzle's own later fields fall into its last rule.
fn misplaced(field: &str, spec: &Spec) -> Option<String> {
    let hint = if spec.entry.span().text().starts_with('{') {
        "it is a field of the puzzle: move it out of the rule's braces"
    } else {
        "it is a field of the puzzle: move it above the puzzle's first `[[puzzle.rules]]`"
    };
    spec.setting.puzzle_fields.contains(&field).then(|| hint.to_owned())
}

/// What a rule's reader is given.
pub(super) struct Spec<'a> {
    pub name: &'static str,
    /// The whole entry, for an error that belongs to no one field.
    pub entry: Field<'a>,
    /// `None` for a rule written as a bare name.
    table: Option<Fields<'a>>,
    pub setting: &'a Setting<'a>,
    pub board: &'a Board,
    /// Examples of the fields that a bare name lacks.
    wanted: RefCell<Vec<String>>,
}

impl<'a> Spec<'a> {
    /// The highest value.
    pub fn top(&self) -> i64 {
        self.board.values as i64
    }

    pub fn get(&self, name: &'static str) -> Option<Field<'a>> {
        self.table.as_ref()?.get(name)
    }

    pub fn need(&self, name: &'static str, example: &str) -> Option<Field<'a>> {
        if self.table.is_none() {
            self.wanted.borrow_mut().push(format!("{name} = {example}"));
        }
        self.table.as_ref()?.need(name, example)
    }

    /// Reports that none of `names` is there, where one must be.
    pub fn lacks<T>(&self, names: &[&'static str], example: &str) -> Option<T> {
        match &self.table {
            Some(table) => {
                let cause = format!("this `{}` rule needs `{}`", self.name, names.join("` or `"));
                table.lacks(names, cause, format!("add one, as in `{} = {example}`", names[0]));
            }
            None => self.wanted.borrow_mut().push(format!("{} = {example}", names[0])),
        }
        None
    }

    /// Reports a fault in the field `name`, or else in the whole entry.
    pub fn error<T>(
        &self,
        name: &'static str,
        cause: impl Into<String>,
        hint: impl Into<String>,
    ) -> Option<T> {
        self.get(name).unwrap_or(self.entry).error(cause, hint)
    }

    /// A cell list: one text, or a list of them.
    pub fn list(&self, field: Field) -> Option<Vec<Cell>> {
        CellList::read(field, self.board)
    }

    /// A cell list in which a cell named twice can only be a fault.
    pub fn list_without_repeats(&self, field: Field) -> Option<Vec<Cell>> {
        CellList::read_without_repeats(field, self.board)
    }

    /// `cells`, in order, with any repeats.
    pub fn cells(&self) -> Option<Vec<Cell>> {
        self.list(self.need("cells", "\"r1c1 r1c2 r2c2\"")?)
    }

    /// `cells`, in order, each named once.
    pub fn cells_once(&self) -> Option<Vec<Cell>> {
        self.list_without_repeats(self.need("cells", "\"r1c1 r1c2 r2c2\"")?)
    }

    /// `cells` where repeats mean nothing: each once.
    pub fn cell_set(&self) -> Option<Vec<Cell>> {
        Some(self.cells()?.into_iter().unique().collect())
    }

    /// `cells` as a line, which may return to a cell.
    pub fn line(&self) -> Option<Vec<Cell>> {
        let cells = self.cells()?;
        if cells.len() < 2 {
            return self.error(
                "cells",
                "a line needs two cells or more",
                "list its cells from one end to the other",
            );
        }
        Some(cells)
    }

    /// Refuses more cells than can all hold different values.
    pub fn few_enough(&self, cells: usize) -> Option<()> {
        if cells <= self.board.values {
            return Some(());
        }
        let cause = format!("{cells} cells cannot all differ in a {} grid", self.board);
        let hint = format!("check the cells: there can be {} at most", self.board.values);
        self.error("cells", cause, hint)
    }

    pub fn number(
        &self,
        name: &'static str,
        example: &str,
        range: RangeInclusive<i64>,
    ) -> Option<i64> {
        self.need(name, example)?.integer(range)
    }

    /// Reports a `sum` that `what` cannot reach. The rule is kept, so that it can be drawn.
    pub fn check_sum(&self, sum: i64, what: &str, reach: RangeInclusive<i64>) {
        if !reach.contains(&sum) {
            let sums = match reach.into_inner() {
                (least, most) if least == most => format!("the sum {least}"),
                (least, most) => format!("a sum from {least} to {most}"),
            };
            self.error::<()>(
                "sum",
                format!("{what} cannot add up to {sum}"),
                format!("use {sums}, or check the cells"),
            );
        }
    }

    /// `values`: numbers from 1 to the highest value.
    pub fn values(&self) -> Option<Vec<u8>> {
        let field = self.need("values", "[1, 2]")?;
        let values = all(field
            .one_or_more()
            .into_iter()
            .map(|value| Some(value.integer(1..=self.top())? as u8)))?;
        if values.is_empty() {
            return field.error("`values` is empty", "list them, as in [1, 2]");
        }
        self.warn_of_symbols(field);
        Some(values)
    }

    /// `value`: one such number.
    pub fn value(&self) -> Option<u8> {
        let field = self.need("value", "3")?;
        self.warn_of_symbols(field);
        Some(field.integer(1..=self.top())? as u8)
    }

    fn warn_of_symbols(&self, field: Field) {
        if let Some((digit, value)) = self.setting.symbols.misleading_digit() {
            let cause = format!("`values` count from 1, so here {value} means the symbol {digit}");
            field.warn(cause, "check them against the picture from `gridmark booklet`");
        }
    }

    /// `all_marked`, with which a rule finds places for itself.
    pub fn all_marked(&self) -> Option<bool> {
        let Some(field) = self.get("all_marked") else { return Some(false) };
        let is_on = field.boolean()?;
        if is_on {
            self.finds_neighbours("all_marked")?;
        }
        Some(is_on)
    }

    /// A list of pairs, each once. It is empty if the field is absent.
    pub fn pairs(&self, name: &'static str) -> Option<Vec<(Cell, Cell)>> {
        let entries = self.get(name).map_or(Vec::new(), |field| field.one_or_more());
        let pairs =
            all(entries.into_iter().map(|entry| match self.list_without_repeats(entry)?[..] {
                [a, b] => Some((a, b)),
                ref cells => entry.error(
                    format!("a pair cannot have {}", counted(cells.len(), "cell")),
                    "give each pair its own quotes, as in [\"r1c1 r1c2\", \"r2c1 r3c1\"]",
                ),
            }))?;
        let either_way = |&(a, b): &(Cell, Cell)| (a.min(b), a.max(b));
        Some(pairs.into_iter().sorted_by_key(either_way).unique_by(either_way).collect())
    }
}
