//! A small table held whole: a roster, starts, rulings or scores.

use std::path::Path;
use std::sync::Arc;

use crate::diagnostic::{Diagnostic, Result};

/// The rows below a header, in any format that submissions may have.
#[derive(Debug)]
pub(crate) struct Table {
    pub file: Arc<str>,
    pub header_line: u64,
    pub headers: Vec<String>,
    /// Blank rows are left out.
    pub rows: Vec<TableRow>,
}

/// One row of a [`Table`].
#[derive(Debug)]
pub(crate) struct TableRow {
    pub line: u64,
    /// One for each header, without surrounding space.
    pub cells: Vec<String>,
}

impl Table {
    /// Reads the table that has the `needed` columns, and gives the index of each.
    /// `contestant` is also found under its usual other headers.
    pub fn read<const N: usize>(_path: &Path, _needed: [&str; N]) -> Result<(Table, [usize; N])> {
        Err(Diagnostic::error("not built yet").into())
    }

    /// The index of an optional column. Two such columns are an error.
    pub fn column(&self, _name: &str) -> Result<Option<usize>> {
        Ok(None)
    }
}
