//! A table's header, with the first rows below it.

use std::sync::Arc;

use super::Flaw;
use crate::base::diagnostic::Diagnostic;
use crate::base::notice::{Facts, Notice};
use crate::base::origin::Origin;
use crate::base::text::{long_list, quoted};

/// How well a row would do as a header.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::intake) struct Fit {
    /// Whether it has every column that is needed.
    pub is_complete: bool,
    /// How many of its cells are headers that we know.
    pub known: usize,
}

/// The row that names a table's columns.
#[derive(Clone, Debug)]
pub(in crate::intake) struct Header {
    pub file: Arc<str>,
    pub sheet: Option<String>,
    pub encoding: Option<&'static str>,
    pub line: u64,
    /// The first line below it and below any rows that continue it.
    pub body: u64,
    pub cells: Vec<String>,
    /// The rows that continue it.
    pub more: Vec<Vec<String>>,
    /// The first rows below it, each with its line.
    pub samples: Vec<(u64, Vec<String>)>,
    /// How the file was read, where that is not plain.
    pub notices: Vec<Notice>,
    /// In a text, a separator within a cell shifts the cells after it.
    pub separator: Option<char>,
    pub(super) fit: Fit,
    pub(super) flaw: Option<Flaw>,
}

impl Header {
    /// A line of its file.
    pub fn at(&self, line: u64) -> Origin {
        Origin::Line(self.file.clone(), line)
    }

    pub fn error(&self, cause: impl Into<String>, hint: impl Into<String>) -> Diagnostic {
        let mut hint = hint.into();
        for notice in &self.notices {
            if let Facts::HiddenSheet(name, false) = &notice.facts {
                hint += &format!(
                    ";\na hidden sheet has the columns, and is read as \"{}#{name}\"",
                    self.file
                );
            }
        }
        self.at(self.line).error(cause, hint)
    }

    pub(super) fn is_in_use(&self) -> bool {
        self.fit.is_complete && !self.samples.is_empty()
    }

    /// The sampled cells of a column that are not empty.
    pub fn samples_of(&self, column: usize) -> impl Iterator<Item = &str> {
        let cells = self.samples.iter().filter_map(move |(_, row)| row.get(column));
        cells.map(String::as_str).filter(|cell| !cell.is_empty())
    }

    /// Whether most of a column's sampled cells pass a test.
    pub fn holds(&self, column: usize, test: impl Fn(&str) -> bool) -> bool {
        self.samples_of(column).map(|text| if test(text) { 1 } else { -1 }).sum::<i32>() > 0
    }

    /// What `--column` must call a column: its header if that is its alone, else its position.
    pub fn name(&self, column: usize) -> String {
        let is_typable = |text: &&String| {
            !text.is_empty()
                && !text.contains(|c: char| c.is_control() || "\"$`\\".contains(c))
                && self.cells.iter().filter(|other| other.eq_ignore_ascii_case(text)).count() == 1
        };
        self.cells.get(column).filter(is_typable).cloned().unwrap_or(format!("#{}", column + 1))
    }

    /// Some columns, for a message: `"Name" (column 2), "Player" (column 5)`.
    pub fn list(&self, columns: impl IntoIterator<Item = usize>) -> String {
        let shown =
            |column: usize| format!("{} (column {})", quoted(&self.cells[column]), column + 1);
        long_list(columns.into_iter().map(shown))
    }

    /// Every column that has a header, for a message.
    pub fn list_all(&self) -> String {
        self.list((0..self.cells.len()).filter(|&column| !self.cells[column].is_empty()))
    }
}
