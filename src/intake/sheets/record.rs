//! One row of a table.

use std::ops::Range;

use crate::intake::cells::{Cell, Kind};

/// A row as its file has it.
#[derive(Clone, Copy)]
pub(super) struct RawRow<'a> {
    pub line: u64,
    pub cells: &'a csv::StringRecord,
    /// Empty in a text file.
    pub kinds: &'a [Kind],
    pub flaw: Option<Flaw>,
}

/// A row with its cells cleaned. They lie among those of other rows, so that it needs no
/// allocation of its own.
#[derive(Clone, Copy)]
pub(in crate::intake) struct Record<'a> {
    /// The line, or the sheet's row, that an editor shows.
    pub line: u64,
    pub flaw: Option<Flaw>,
    pub(super) text: &'a str,
    pub(super) cells: &'a [Range<u32>],
    pub(super) kinds: &'a [Kind],
}

/// What is odd about a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::intake) enum Flaw {
    /// A quote opens a cell and is never closed, so the line was read alone.
    Unclosed,
    /// A quoted cell runs on to this line, over lines that each look like a row.
    Swallows(u64),
    /// It has a run of zero bytes, which is what a file holds where it was never written.
    Zeros,
    /// It is the last, and no line end or quote shows that it is whole.
    Unended,
    /// It shares cells with the row above: a bit for each of the first 64 columns.
    Merged(u64),
}

impl Flaw {
    /// `None` if it is no fault by itself.
    pub fn describe(self) -> Option<String> {
        Some(match self {
            Flaw::Unclosed => "a quote (\") opens a cell and is never closed".into(),
            Flaw::Swallows(last) => {
                format!("quotes (\") make one cell of everything up to line {last}")
            }
            Flaw::Zeros => {
                "the file is cut short here by zero bytes, as a half-saved one is".into()
            }
            Flaw::Unended | Flaw::Merged(_) => return None,
        })
    }
}

impl<'a> Record<'a> {
    pub fn width(&self) -> usize {
        self.cells.len()
    }

    /// Past the end of the row it is empty.
    #[inline]
    pub fn text(&self, column: usize) -> &'a str {
        self.cells.get(column).map_or("", |cell| &self.text[cell.start as usize..cell.end as usize])
    }

    #[inline]
    pub fn cell(&self, column: usize) -> Cell<'a> {
        Cell { text: self.text(column), kind: self.kinds.get(column).copied().unwrap_or_default() }
    }

    pub fn to_vec(self) -> Vec<String> {
        (0..self.width()).map(|column| self.text(column).to_owned()).collect()
    }
}
