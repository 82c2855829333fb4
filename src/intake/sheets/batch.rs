//! Rows of text, handed on many at a time so that none needs its own allocation.

use std::ops::Range;

use crate::base::text::is_invisible;

/// Some consecutive rows, none of them blank.
#[derive(Default)]
pub(super) struct Batch {
    pub text: String,
    /// Where each cell is in `text`.
    pub cells: Vec<Range<u32>>,
    pub rows: Vec<RowEnd>,
}

/// One row of a batch. Its cells start where those of the row before end.
pub(super) struct RowEnd {
    pub line: u32,
    pub cells_end: u32,
    pub flaw: Option<Flaw>,
}

/// What a stray quote did to a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::intake) enum Flaw {
    /// A quote opens a cell and never closes it, so the line was read alone.
    Unclosed,
    /// A quoted cell runs on to this line, over lines that each look like a row.
    Swallows(u32),
}

impl Flaw {
    pub fn describe(self) -> String {
        match self {
            Flaw::Unclosed => "a quote (\") opens a cell and is never closed".into(),
            Flaw::Swallows(last) => format!(
                "quotes (\") make one cell of everything up to line {last}, though those lines look like rows"
            ),
        }
    }
}

impl Batch {
    pub fn records(&self) -> impl Iterator<Item = Record<'_>> {
        let mut start = 0;
        self.rows.iter().map(move |row| {
            let cells = &self.cells[start..row.cells_end as usize];
            start = row.cells_end as usize;
            Record { line: row.line.into(), flaw: row.flaw, text: &self.text, cells }
        })
    }

    pub fn records_from(&self, first_line: u64) -> Vec<Record<'_>> {
        let mut records = Vec::from_iter(self.records());
        records.drain(..records.partition_point(|record| record.line < first_line));
        records
    }

    /// Where the cells of the row being built start.
    pub fn row_start(&self) -> usize {
        self.rows.last().map_or(0, |row| row.cells_end as usize)
    }

    pub fn end_row(&mut self, line: u32, flaw: Option<Flaw>) {
        self.rows.push(RowEnd { line, cells_end: self.cells.len() as u32, flaw });
    }
}

/// One row.
#[derive(Clone, Copy)]
pub(in crate::intake) struct Record<'a> {
    /// The line, or the sheet's row, that an editor shows.
    pub line: u64,
    pub flaw: Option<Flaw>,
    text: &'a str,
    cells: &'a [Range<u32>],
}

impl<'a> Record<'a> {
    pub fn width(&self) -> usize {
        self.cells.len()
    }

    /// A cell without surrounding space. Past the end of the row it is empty.
    #[inline]
    pub fn cell(&self, column: usize) -> &'a str {
        self.cells.get(column).map_or("", |at| &self.text[at.start as usize..at.end as usize])
    }

    pub fn to_vec(self) -> Vec<String> {
        (0..self.width()).map(|column| self.cell(column).to_owned()).collect()
    }
}

/// The part of `range` that is left without space, marks of no width and control characters.
#[inline]
pub(super) fn trimmed(text: &str, range: Range<usize>) -> Range<usize> {
    if let [first, .., last] | [first @ last] = &text.as_bytes()[range.clone()]
        && first.is_ascii_graphic()
        && last.is_ascii_graphic()
    {
        return range;
    }
    let is_padding = |c: char| c.is_whitespace() || is_invisible(c) || matches!(c, '\0' | '\x1a');
    let rest = text[range.clone()].trim_start_matches(is_padding);
    let start = range.end - rest.len();
    start..start + rest.trim_end_matches(is_padding).len()
}
