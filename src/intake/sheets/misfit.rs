//! Whether a row of a text file fits its header.

use super::{Flaw, Header, Record};
use crate::base::text::quoted;
use crate::intake::times::is_date_and_time;

/// Gives how many of a row's cells, from the left, are known to be whole and in place.
type Sure<'a> = &'a dyn Fn() -> usize;

impl Header {
    /// Why a row's cells cannot be trusted to stand under their headers. With no `sure`, a judge
    /// has vouched for the row, and only text past the last column is a fault.
    #[inline]
    pub fn misfit(&self, record: Record, sure: Option<Sure>) -> Option<String> {
        if record.flaw.is_none() && record.width() <= self.cells.len() {
            return None;
        }
        match (record.flaw, sure) {
            (Some(flaw @ (Flaw::Unclosed | Flaw::Zeros)), Some(_)) => flaw.describe(),
            (Some(Flaw::Unended), Some(sure)) => {
                self.too_wide(record, Some(sure)).or_else(|| self.cut_short(record, sure))
            }
            _ => self.too_wide(record, sure),
        }
    }

    fn too_wide(&self, record: Record, sure: Option<Sure>) -> Option<String> {
        let (width, own, separator) = (self.cells.len(), record.width(), self.separator?);
        let is_filled = |column: usize| !record.text(column).is_empty();
        // A separator within a cell makes two of it, and may push only an empty one past the end.
        let may_be_split = |sure: Sure| {
            self.others(record).any(|cells| cells.len() == width)
                && (sure()..width - 1).any(|at| is_filled(at) && is_filled(at + 1))
        };
        ((width..own).any(is_filled) || own > width && sure.is_some_and(may_be_split)).then(|| {
            format!(
                "this row has {own} cells and the header has {width}: a cell with `{}` in it must \
                 be in quotes",
                separator.escape_default()
            )
        })
    }

    /// For the last row, when no line end shows that it is whole.
    fn cut_short(&self, record: Record, sure: Sure) -> Option<String> {
        let (width, own) = (self.cells.len(), record.width());
        // `10:4` or `10:40` is only the start of a time where all the others are like `10:40:00`.
        let shape = |text: &str| {
            text.rsplit_once(':').map(|(start, end)| (start.matches(':').count(), end.len().min(2)))
        };
        let above = self.others(record).filter_map(|cells| cells.get(own - 1));
        let least = above.filter(|text| !text.is_empty()).map(|text| shape(text)).min().flatten();
        let last = record.text(own - 1);
        if is_date_and_time(last.trim_end_matches(':')) && shape(last) < least {
            return Some(format!("the file seems to be cut short, in the time {}", quoted(last)));
        }
        // People leave out the empty cells at the end of a row, and programs do not.
        let is_padded = self.others(record).any(|cells| cells.last().is_some_and(String::is_empty));
        let is_only_short_row =
            own < width && self.others(record).map(Vec::len).min() >= Some(width);
        (is_only_short_row && (is_padded || sure() < own)).then(|| {
            format!("the file seems to be cut short: its last row has {own} of {width} cells")
        })
    }

    /// The sampled rows, apart from this one.
    fn others(&self, record: Record) -> impl Iterator<Item = &Vec<String>> {
        let line = record.line;
        self.samples.iter().filter(move |sample| sample.0 != line).map(|(_, cells)| cells)
    }
}
