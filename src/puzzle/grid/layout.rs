//! Text that has a character for each cell: givens, a solution or a map of regions.

use std::ops::Range;

use super::{SIZES, plain};
use crate::base::fields::TextFault;
use crate::base::text::{counted, is_invisible};

/// The characters of a grid, in the rows that they were typed in.
pub(crate) struct GridText {
    rows: Vec<Vec<Character>>,
}

/// One cell's character, and the bytes where it stands.
#[derive(Clone)]
pub(crate) struct Character {
    pub character: char,
    pub bytes: Range<usize>,
}

impl GridText {
    pub fn new(text: &str) -> GridText {
        let lines = text.trim();
        let row_end = ['\n', '/', ' '].into_iter().find(|&end| lines.contains(end));
        let mut rows = vec![Vec::new()];
        let mut count = 0;
        for (at, c) in text.char_indices() {
            let is_frame = matches!(plain(c), '|' | '-' | '+' | '/' | '\u{2500}'..='\u{257f}');
            let Some(row) = rows.last_mut() else { break };
            if Some(c) == row_end && !row.is_empty() {
                rows.push(Vec::new());
            } else if !(is_frame || c.is_whitespace() || is_invisible(c)) {
                // A word processor turns three dots into one ellipsis.
                let (character, times) = if c == '…' { ('.', 3) } else { (c, 1) };
                let mark = Character { character, bytes: at..at + c.len_utf8() };
                row.extend(std::iter::repeat_n(mark, times));
                count += times;
            }
            if count >= MOST_MARKS {
                break;
            }
        }
        rows.retain(|row| !row.is_empty());
        GridText { rows }
    }

    /// Every cell's character in reading order.
    pub fn marks(&self) -> impl Iterator<Item = &Character> {
        self.rows.iter().flatten()
    }

    /// The size that was most likely meant, even if a row is short.
    pub fn likely_size(&self) -> Option<usize> {
        let count = self.marks().count();
        let square = SIZES.into_iter().find(|size| size * size == count);
        let by_rows = || SIZES.into_iter().find(|&size| self.is_in_rows_of(size));
        square.or_else(by_rows).or_else(|| SIZES.into_iter().find(|n| count.abs_diff(n * n) < 4))
    }

    fn is_in_rows_of(&self, size: usize) -> bool {
        let full = self.rows.iter().filter(|row| row.len() == size).count();
        self.rows.len() > 2 && 2 * full >= self.rows.len()
    }

    /// What keeps this from being a grid of `size` rows.
    pub fn misfits(&self, size: usize) -> Vec<TextFault> {
        let count = self.marks().count();
        // With the right count, one row's missing cell may still be another's extra one.
        if self.is_in_rows_of(size) && (count != size * size || self.rows.len() == size) {
            return self.misfit_rows(size);
        }
        if count == size * size {
            return Vec::new();
        }
        let cause =
            format!("this has {}, and a {size}×{size} grid has {}", self.extent(), size * size);
        vec![TextFault::new(
            self.first_row(),
            cause,
            format!("write {size} rows of {size}, with `.` for an empty cell"),
        )]
    }

    /// The fault of a text that is near no size at all.
    pub fn no_size(&self) -> TextFault {
        let cause = format!("a grid cannot have {}", self.extent());
        let hint =
            "write a square of 4 to 16 rows, a character for each cell and `.` for an empty one";
        TextFault::new(self.first_row(), cause, hint)
    }

    fn misfit_rows(&self, size: usize) -> Vec<TextFault> {
        let misfits = self.rows.iter().zip(1..).filter(|(row, _)| row.len() != size);
        let mut faults: Vec<_> = misfits
            .map(|(row, number)| {
                let cause = format!("row {number} has {}, not {size}", counted(row.len(), "cell"));
                TextFault::new(
                    bytes_of(row),
                    cause,
                    "write one character for each cell, with `.` for an empty one",
                )
            })
            .collect();
        if faults.is_empty() && self.rows.len() != size {
            let cause = format!("this grid has {} rows, not {size}", self.rows.len());
            let hint = format!("write each row once, and an empty one as `{}`", ".".repeat(size));
            faults.push(TextFault::new(self.first_row(), cause, hint));
        }
        faults
    }

    fn extent(&self) -> String {
        let over = if self.marks().count() >= MOST_MARKS { "at least " } else { "" };
        format!("{over}{}", counted(self.marks().count(), "cell"))
    }

    fn first_row(&self) -> Range<usize> {
        self.rows.first().map_or(0..0, |row| bytes_of(row))
    }
}

/// Far more than the largest grid has, so the rest need not be read.
const MOST_MARKS: usize = 1000;

fn bytes_of(row: &[Character]) -> Range<usize> {
    row[0].bytes.start..row[row.len() - 1].bytes.end
}
