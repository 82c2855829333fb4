//! What a table holds, whatever it is written as.

use std::borrow::Cow;
use std::fmt::Write;
use std::io;
use std::sync::Arc;

use foldhash::HashSet;
use itertools::Itertools;
use rayon::prelude::*;

use crate::base::language::{Language, say};
use crate::base::points::Points;
use crate::base::text::{hms, printable};

const BLOCK_ROWS: usize = 250;
const BLOCKS_AT_ONCE: usize = 32;

type Rows<'a> = dyn Fn(usize) -> Vec<Cell<'a>> + Send + Sync + 'a;

/// A table whose rows are made on demand. Its texts are raw: each writer makes them safe.
#[derive(Clone)]
pub(crate) struct Table<'a> {
    pub title: String,
    /// Warnings that stand above the table, such as why it is provisional. CSV has no room for them.
    pub banners: Vec<String>,
    /// Lines below the table, in every format but CSV.
    pub notes: Vec<String>,
    /// What each sign that its cells may have means.
    pub legend: Vec<(char, String)>,
    pub columns: Vec<Column>,
    pub rows: usize,
    /// How many rows stand above a cut line, which the terminal and HTML draw.
    pub cut: Option<usize>,
    row: Arc<Rows<'a>>,
}

impl<'a> Table<'a> {
    /// `row(index)` gives one cell for each column. It may be asked for a row many times.
    pub fn new(
        title: impl Into<String>,
        columns: Vec<Column>,
        rows: usize,
        row: impl Fn(usize) -> Vec<Cell<'a>> + Send + Sync + 'a,
    ) -> Self {
        let (title, row) = (title.into(), Arc::new(row));
        Table {
            title,
            banners: vec![],
            notes: vec![],
            legend: vec![],
            cut: None,
            columns,
            rows,
            row,
        }
    }

    /// A small table whose rows are already made.
    pub fn of_rows(
        title: impl Into<String>,
        columns: Vec<Column>,
        rows: Vec<Vec<Cell<'a>>>,
    ) -> Self {
        Table::new(title, columns, rows.len(), move |index| rows[index].clone())
    }

    pub fn note(mut self, text: impl Into<String>) -> Self {
        self.notes.push(text.into());
        self
    }

    pub fn banners(self, banners: Vec<String>) -> Self {
        Table { banners, ..self }
    }

    /// A table of `rows` rows with `columns` before these. `lead(index)` gives their cells, and
    /// which of these rows follows.
    pub fn after<'t>(
        self,
        columns: Vec<Column>,
        rows: usize,
        lead: impl Fn(usize) -> (Vec<Cell<'t>>, usize) + Send + Sync + 't,
    ) -> Table<'t>
    where
        'a: 't,
    {
        let Table { title, banners, notes, legend, row, .. } = self;
        let columns = [columns, self.columns].concat();
        let row = Arc::new(move |index| {
            let (mut cells, own) = lead(index);
            cells.append(&mut row(own));
            cells
        });
        Table { title, banners, notes, legend, cut: None, columns, rows, row }
    }

    /// Explains the signs that are in use. `shown` gives a cell's, if the format shows it.
    pub(super) fn legend(&self, shown: fn(&Cell) -> Option<char>) -> Option<String> {
        let rows = if self.legend.is_empty() { 0 } else { self.rows };
        let add = |mut signs: HashSet<char>, at| {
            signs.extend(self.row(at).iter().filter_map(shown));
            signs
        };
        let signs: HashSet<_> =
            (0..rows).into_par_iter().fold(HashSet::default, add).flatten_iter().collect();
        let used = self.legend.iter().filter(|it| signs.contains(&it.0));
        let legend = used.map(|(sign, meaning)| format!("{sign}\u{a0}{meaning}")).join("   ");
        Some(legend).filter(|it| !it.is_empty())
    }

    /// The same table, with `change` made to each cell.
    pub fn map_cells(self, change: impl Fn(&mut Cell<'a>) + Send + Sync + 'a) -> Self {
        let row = Arc::new(move |index| (self.row)(index).into_iter().update(&change).collect());
        Table { row, ..self }
    }

    pub fn row(&self, index: usize) -> Vec<Cell<'a>> {
        let row = (self.row)(index);
        debug_assert_eq!(row.len(), self.columns.len(), "cells in row {index} of {}", self.title);
        row
    }

    pub(super) fn all_rows(&self) -> impl Iterator<Item = Vec<Cell<'a>>> {
        (0..self.rows).map(|index| self.row(index))
    }

    /// Writes the rows in order, after `draw` has turned blocks of them into bytes on all cores. It is
    /// given the position of a block's first row too.
    pub(super) fn write_blocks(
        &self,
        out: &mut dyn io::Write,
        draw: impl Fn(usize, Vec<Vec<Cell>>) -> io::Result<Vec<u8>> + Sync,
    ) -> io::Result<()> {
        let block = |&start: &usize| {
            draw(start, (start..self.rows).take(BLOCK_ROWS).map(|at| self.row(at)).collect())
        };
        for starts in (0..self.rows).step_by(BLOCK_ROWS).collect_vec().chunks(BLOCKS_AT_ONCE) {
            let blocks: io::Result<Vec<_>> = starts.par_iter().map(block).collect();
            out.write_all(&blocks?.concat())?;
        }
        Ok(())
    }

    /// The columns that the terminal, Markdown and HTML show, with their places in a row.
    pub(super) fn reading_columns(&self) -> Vec<(usize, &Column)> {
        self.columns.iter().enumerate().filter(|(_, column)| column.for_reading).collect()
    }

    /// The columns that CSV and XLSX hold, with their places in a row.
    pub(super) fn data_columns(&self) -> Vec<(usize, &Column)> {
        self.columns.iter().enumerate().filter(|(_, column)| column.for_data).collect()
    }
}

/// One column's headings, and how it gives way on a narrow terminal.
#[derive(Clone, Debug)]
pub(crate) struct Column {
    /// The heading in CSV and XLSX: `puzzle 1`.
    pub header: String,
    /// The heading in the terminal, Markdown and HTML: `1`.
    pub label: String,
    pub is_number: bool,
    pub for_reading: bool,
    pub for_data: bool,
    pub compact: Option<Compact>,
    pub optional: Option<u8>,
}

/// How a run of columns shrinks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Compact {
    Signs,
    Folded,
}

impl Column {
    /// Aligned left. Its text wraps on a narrow terminal; keys do not.
    pub fn text(header: impl Into<String>) -> Column {
        let header = header.into();
        Column {
            label: header.clone(),
            header,
            is_number: false,
            for_reading: true,
            for_data: true,
            compact: None,
            optional: None,
        }
    }

    /// Aligned right.
    pub fn number(header: impl Into<String>) -> Column {
        Column { is_number: true, ..Column::text(header) }
    }

    pub fn label(self, label: impl Into<String>) -> Column {
        Column { label: label.into(), ..self }
    }

    /// With a message of the catalogue as its label.
    pub fn said(self, language: &Language, id: &'static str) -> Column {
        self.label(say!(language, id))
    }

    /// On a narrow terminal, a run of such columns shrinks to a strip of their cells' signs.
    pub fn compact(self) -> Column {
        Column { compact: Some(Compact::Signs), ..self }
    }

    /// When nothing else makes room, a run of such columns is folded onto several lines.
    pub fn foldable(self) -> Column {
        Column { compact: Some(Compact::Folded), ..self }
    }

    /// A narrow terminal may leave it out, and says so. The lowest `importance` goes first, and
    /// columns of equal importance go together.
    pub fn optional(self, importance: u8) -> Column {
        Column { optional: Some(importance), ..self }
    }

    /// With `false`, it is only in CSV and XLSX: for a bonus column in a round with no bonus.
    pub fn for_reading(self, for_reading: bool) -> Column {
        Column { for_reading, ..self }
    }

    /// With `false`, it is left out of CSV and XLSX.
    pub fn for_data(self, for_data: bool) -> Column {
        Column { for_data, ..self }
    }
}

/// What a cell holds.
#[derive(Clone, Debug, Default, PartialEq, Eq, derive_more::From)]
pub(crate) enum Value<'a> {
    #[default]
    Empty,
    #[from(&'a str, String)]
    Text(Cow<'a, str>),
    /// A key or an answer: never a number, never wrapped, and in a fixed-width face.
    Key(Cow<'a, str>),
    /// Keys one above another, such as an answer, its key and marks under the differences.
    #[from]
    Lines(Vec<String>),
    #[from]
    Points(Points),
    Integer(i64),
    /// A length of time, shown as `h:mm:ss`.
    Seconds(i64),
    /// Thousandths, shown as a percentage, with a bar in the terminal and HTML.
    Share(u16),
}

impl Value<'_> {
    /// The value as one line of printable text.
    pub(super) fn push_to(&self, out: &mut String) {
        match self {
            Value::Empty => {}
            Value::Text(text) | Value::Key(text) => out.push_str(&printable(text)),
            Value::Lines(lines) => out.push_str(&printable(&lines.join(" / "))),
            Value::Integer(number) => _ = write!(out, "{number}"),
            Value::Points(points) => _ = write!(out, "{points}"),
            Value::Seconds(seconds) => out.push_str(&hms(*seconds)),
            Value::Share(share) => _ = write!(out, "{}.{}%", share / 10, share % 10),
        }
    }

    /// The width of its decimal point and the digits after it, by which a column lines up.
    pub(super) fn decimals(&self) -> Option<usize> {
        let Value::Points(points) = self else { return None };
        let fraction = points.millionths() % Points::ONE.millionths();
        let zeros = (1..=6).take_while(|&power| fraction % 10_i64.pow(power) == 0).count();
        Some(if fraction == 0 { 0 } else { 7 - zeros })
    }

    pub fn shown(&self) -> String {
        let mut text = String::new();
        self.push_to(&mut text);
        text
    }
}

/// How a cell stands out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Tone {
    #[default]
    Plain,
    Strong,
    Muted,
    Good,
    Bad,
    /// A judge must look at it.
    Doubt,
    /// It does not count. A terminal also puts it in brackets, which need no colour.
    Struck,
}

/// A value and its look. Text, points and an `Option` of either convert with `into()`.
#[derive(Clone, Debug, Default)]
pub(crate) struct Cell<'a> {
    pub value: Value<'a>,
    pub tone: Tone,
    pub sign: Option<char>,
}

impl<'a> Cell<'a> {
    pub fn empty() -> Self {
        Cell::default()
    }

    pub fn text(text: impl Into<Cow<'a, str>>) -> Self {
        Value::Text(text.into()).into()
    }

    pub fn key(text: impl Into<Cow<'a, str>>) -> Self {
        Value::Key(text.into()).into()
    }

    pub fn integer(number: impl TryInto<i64>) -> Self {
        Value::Integer(number.try_into().unwrap_or(i64::MAX)).into()
    }

    /// `part` out of `whole`, which is empty when `whole` is 0.
    pub fn share(part: usize, whole: usize) -> Self {
        let (part, whole) = (part.min(whole) as u64, whole as u64);
        let share = (part * 1000 + whole / 2).checked_div(whole);
        share.map_or(Value::Empty, |share| Value::Share(share as u16)).into()
    }

    pub fn tone(self, tone: Tone) -> Self {
        Cell { tone, ..self }
    }

    /// One narrow character that stands for the cell in a compact strip. Readers also see it in
    /// place of no value or 0 points, so that a wrong answer differs from a missing one.
    pub fn sign(self, sign: char) -> Self {
        Cell { sign: Some(sign), ..self }
    }

    /// The sign, if readers see it in place of the value.
    pub(super) fn standing_sign(&self) -> Option<char> {
        let is_nothing = matches!(self.value, Value::Empty | Value::Points(Points::ZERO));
        self.sign.filter(|_| is_nothing && self.tone != Tone::Good)
    }
}

impl<'a, T: Into<Value<'a>>> From<T> for Cell<'a> {
    fn from(value: T) -> Self {
        Cell { value: value.into(), tone: Tone::Plain, sign: None }
    }
}

impl<'a, T: Into<Cell<'a>>> From<Option<T>> for Cell<'a> {
    fn from(value: Option<T>) -> Self {
        value.map_or_else(Cell::empty, Into::into)
    }
}
