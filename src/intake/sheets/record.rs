//! One row of a table, as text.

use crate::base::text::is_invisible;

/// One row. Its cells may lie among those of other rows, so that it needs no allocation of its own.
#[derive(Clone, Copy)]
pub(in crate::intake) struct Record<'a> {
    /// The line, or the sheet's row, that an editor shows.
    pub line: u64,
    pub stray_quote: Option<StrayQuote>,
    pub width: usize,
    /// Its cells start at `first`, and are trimmed.
    pub(super) cells: &'a csv::StringRecord,
    pub(super) first: usize,
}

/// What a stray quote did to a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::intake) enum StrayQuote {
    /// It opens a cell and is never closed, so the line was read alone.
    Unclosed,
    /// A quoted cell runs on to this line, over lines that each look like a row.
    Swallows(u64),
}

impl StrayQuote {
    pub fn describe(self) -> String {
        match self {
            StrayQuote::Unclosed => "a quote (\") opens a cell and is never closed".into(),
            StrayQuote::Swallows(last) => {
                format!("quotes (\") make one cell of everything up to line {last}")
            }
        }
    }
}

impl<'a> Record<'a> {
    /// Past the end of the row it is empty.
    #[inline]
    pub fn cell(&self, column: usize) -> &'a str {
        if column < self.width { &self.cells[self.first + column] } else { "" }
    }

    pub fn to_vec(self) -> Vec<String> {
        (0..self.width).map(|column| self.cell(column).to_owned()).collect()
    }
}

/// `text` without space, marks of no width and control characters at its ends.
#[inline]
pub(super) fn trimmed(text: &str) -> &str {
    if let [b'!'..=b'~', .., b'!'..=b'~'] | [b'!'..=b'~'] = text.as_bytes() {
        return text;
    }
    text.trim_matches(|c: char| c.is_whitespace() || is_invisible(c) || matches!(c, '\0' | '\x1a'))
}
