//! Text that has an entry for each square: givens, a solution or a map of regions.

use std::ops::Range;

use super::{MOST_ROWS, SIZES, plain};
use crate::base::fields::TextFault;
use crate::base::text::{counted, is_invisible};

/// More than the largest board has, so the rest need not be read.
const MOST_ENTRIES: usize = (MOST_ROWS + 2) * (MOST_ROWS + 2);

/// The entries of a grid, in the rows that they were typed in.
pub(crate) struct GridText {
    rows: Vec<Vec<Entry>>,
}

/// What is written for one square, and the bytes where it stands.
#[derive(Clone)]
pub(crate) struct Entry {
    pub character: char,
    /// For a split cell's `[`, the characters up to its `]`.
    pub inside: Option<Vec<char>>,
    pub bytes: Range<usize>,
}

impl GridText {
    /// Where there are no split cells, a bracket may be a symbol or a region's name.
    pub fn new(text: &str, has_split_cells: bool) -> GridText {
        let lines = text.trim();
        let row_end = ['\n', '/', ' '].into_iter().find(|&end| lines.contains(end));
        let is_skipped = |c: char| {
            matches!(plain(c), '|' | '-' | '+' | '/' | '\u{2500}'..='\u{257f}')
                || c.is_whitespace()
                || is_invisible(c)
        };
        let (mut rows, mut count, mut next) = (vec![Vec::new()], 0, 0);
        while let Some(c) = text[next..].chars().next().filter(|_| count < MOST_ENTRIES) {
            let (at, mut inside) = (next, None);
            next += c.len_utf8();
            if has_split_cells && plain(c) == '[' {
                let mut rest = text[next..].char_indices().take(8);
                let end = rest.find(|&(_, c)| matches!(plain(c), '[' | ']' | '\n'));
                if let Some((length, end)) = end.filter(|&(_, c)| plain(c) == ']') {
                    let within = text[next..next + length].chars();
                    inside = Some(within.filter(|&c| !is_skipped(c) && c != ',').collect());
                    next += length + end.len_utf8();
                }
            }
            let Some(row) = rows.last_mut() else { break };
            if Some(c) == row_end && !row.is_empty() {
                rows.push(Vec::new());
            } else if !is_skipped(c) {
                // A word processor turns three dots into one ellipsis.
                let (character, times) = if c == '…' { ('.', 3) } else { (c, 1) };
                let entry = Entry { character, inside, bytes: at..next };
                row.extend(std::iter::repeat_n(entry, times));
                count += times;
            }
        }
        rows.retain(|row| !row.is_empty());
        GridText { rows }
    }

    /// In reading order.
    pub fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.rows.iter().flatten()
    }

    /// The size that was most likely meant, even if a row is short.
    pub fn likely_size(&self) -> Option<usize> {
        let count = self.entries().count();
        let square = SIZES.into_iter().find(|size| size * size == count);
        let by_rows = || SIZES.into_iter().find(|&size| self.is_in_rows_of(size));
        square.or_else(by_rows).or_else(|| SIZES.into_iter().find(|n| count.abs_diff(n * n) < 4))
    }

    fn is_in_rows_of(&self, width: usize) -> bool {
        let full = self.rows.iter().filter(|row| row.len() == width).count();
        self.rows.len() > 2 && 2 * full >= self.rows.len()
    }

    /// What keeps this from having so many rows and columns.
    pub fn misfits(&self, height: usize, width: usize) -> Vec<TextFault> {
        let (count, wanted) = (self.entries().count(), height * width);
        // With the right count, one row's missing cell may still be another's extra one.
        if self.is_in_rows_of(width) && (count != wanted || self.rows.len() == height) {
            return self.misfit_rows(height, width);
        }
        let is_turned = height != width && self.rows.len() == width && self.is_in_rows_of(height);
        let cause = match (is_turned, count == wanted) {
            (true, _) => format!("this has {width} rows of {height}, not {height} of {width}"),
            (_, true) => return Vec::new(),
            _ => format!("this has {}, and a {height}×{width} grid has {wanted}", self.extent()),
        };
        let hint = format!("write {height} rows of {width}, with `.` for an empty cell");
        vec![TextFault::new(self.first_row(), cause, hint)]
    }

    /// The fault of a text that is near no size at all.
    pub fn no_size(&self) -> TextFault {
        let cause = format!("a grid cannot have {}", self.extent());
        let hint = if self.entries().any(|entry| entry.character == '#') {
            "give a board that is not one square of 4 to 16 rows its `size`, and `grids` or `houses`"
        } else {
            "write a square of 4 to 16 rows, a character for each cell and `.` for an empty one"
        };
        TextFault::new(self.first_row(), cause, hint)
    }

    fn misfit_rows(&self, height: usize, width: usize) -> Vec<TextFault> {
        let misfits = self.rows.iter().zip(1..).filter(|(row, _)| row.len() != width);
        let mut faults: Vec<_> = misfits
            .map(|(row, number)| {
                let cause = format!("row {number} has {}, not {width}", counted(row.len(), "cell"));
                let hint = "write one character for each cell, with `.` for an empty one";
                TextFault::new(bytes_of(row), cause, hint)
            })
            .collect();
        if faults.is_empty() && self.rows.len() != height {
            let cause = format!("this grid has {} rows, not {height}", self.rows.len());
            let hint = format!("write each row once, and an empty one as `{}`", ".".repeat(width));
            faults.push(TextFault::new(self.first_row(), cause, hint));
        }
        faults
    }

    fn extent(&self) -> String {
        let over = if self.entries().count() >= MOST_ENTRIES { "at least " } else { "" };
        format!("{over}{}", counted(self.entries().count(), "cell"))
    }

    fn first_row(&self) -> Range<usize> {
        self.rows.first().map_or(0..0, |row| bytes_of(row))
    }
}

fn bytes_of(row: &[Entry]) -> Range<usize> {
    row[0].bytes.start..row[row.len() - 1].bytes.end
}
