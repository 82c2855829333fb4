//! What XLSX and ODS share: a zip file, and typed cells.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::io::{Read, Seek};
use std::iter::repeat_n;
use std::ops::{Range, RangeInclusive};
use std::rc::Rc;

use chrono::DateTime;
use csv::StringRecord;
use zip::ZipArchive;

use super::limits::{LONGEST_FIELD, Limit, MOST_BYTES, MOST_COLUMNS, MOST_ROWS};
use super::{Fault, Flaw, RawRow, Sink};
use crate::base::text::hms;
use crate::intake::cells::{Kind, trimmed};
use crate::intake::times::serial_seconds;

/// No field within the limit takes more than this as XML, however it is escaped.
const LONGEST_XML_TEXT: usize = 16 * LONGEST_FIELD;

/// Refuses a zip file that would unpack past the limits, before an XML reader holds any of it.
pub(super) fn check_size(zip: &mut ZipArchive<impl Read + Seek>) -> Result<(), Fault> {
    let too_large = || Limit::UNPACKED.at(None);
    let mut stated = 0_u64;
    for index in 0..zip.len() {
        stated = stated.saturating_add(zip.by_index_raw(index).map_err(Fault::damaged)?.size());
    }
    if stated > MOST_BYTES {
        return Err(too_large());
    }
    let (mut unpacked, mut block) = (0, vec![0; 1 << 16]);
    for index in 0..zip.len() {
        let mut entry = zip.by_index(index).map_err(Fault::damaged)?;
        let (is_xml, mut run) = (entry.name_raw().ends_with(b".xml"), 0);
        // The stated sizes may be false.
        while let length @ 1.. = entry.read(&mut block).map_err(Fault::damaged)? {
            unpacked += length as u64;
            run = memchr::memrchr(b'<', &block[..length]).map_or(run + length, |at| length - at);
            if unpacked > MOST_BYTES {
                return Err(too_large());
            } else if is_xml && run > LONGEST_XML_TEXT {
                return Err(Limit::FIELD.at(None));
            }
        }
    }
    Ok(())
}

/// A cell's text as a CSV file would have it, and its type.
pub(super) type Typed<'a> = (Cow<'a, str>, Kind);

pub(super) const NO_RESULT: Typed = (Cow::Borrowed("a formula with no result"), Kind::Error);

type Held = (Rc<str>, Kind);

/// Gathers a sheet's cells into rows, within the limits that its CSV would have.
pub(super) struct Rows<'a> {
    sink: Sink<'a>,
    /// The first line below the header, once that is known.
    body: Option<u64>,
    /// The current row.
    cells: Vec<Held>,
    /// By column, the cell that is merged downwards, and its lines.
    merged: BTreeMap<usize, (Held, RangeInclusive<u64>)>,
    /// Shared strings and repeat counts make a sheet far larger than its XML.
    bytes: u64,
}

impl<'a> Rows<'a> {
    pub fn new(sink: Sink<'a>, body: Option<u64>) -> Self {
        Rows { sink, body, cells: Vec::new(), merged: BTreeMap::new(), bytes: 0 }
    }

    pub fn has_header(&self) -> bool {
        self.body.is_some()
    }

    /// Puts a cell in some columns of the current row, which are counted from 0. It is merged over
    /// `lines`, of which the row's own is the first.
    pub fn put(
        &mut self,
        lines: RangeInclusive<u64>,
        columns: Range<usize>,
        (text, kind): &Typed,
    ) -> Result<(), Fault> {
        let (text, line) = (trimmed(text), *lines.start());
        if text.is_empty() {
            return Ok(());
        } else if text.len() > LONGEST_FIELD {
            return Err(Limit::FIELD.at(Some(line)));
        } else if columns.end > MOST_COLUMNS {
            return Err(Limit::COLUMNS.at(Some(line)));
        } else if columns.start < self.cells.len() {
            return Err(Fault::damaged("its cells are out of order"));
        }
        let cell = (Rc::from(text), *kind);
        if line < *lines.end() && self.body.is_some_and(|body| line >= body) {
            self.merged
                .extend(columns.clone().map(|column| (column, (cell.clone(), lines.clone()))));
        }
        self.cells.resize(columns.start, Default::default());
        self.cells.extend(repeat_n(cell, columns.len()));
        Ok(())
    }

    /// Ends the current row, which stands on `count` lines from `line`. Says whether to go on.
    pub fn end_row(&mut self, line: u64, count: u64) -> Result<bool, Fault> {
        let mut row = std::mem::take(&mut self.cells);
        if row.is_empty() {
            return Ok(true);
        }
        // A merged cell belongs to each row that it stands beside.
        self.merged.retain(|_, (_, lines)| lines.contains(&line));
        let mut shared = 0;
        for (&column, (cell, lines)) in &self.merged {
            shared |= u64::from(line > *lines.start()).unbounded_shl(column as u32);
            row.resize(row.len().max(column + 1), Default::default());
            row[column] = cell.clone();
        }
        let row_bytes: u64 = row.iter().map(|(text, _)| text.len() as u64 + 1).sum();
        self.bytes = self.bytes.saturating_add(row_bytes.saturating_mul(count));
        if line.saturating_add(count) - 2 > MOST_ROWS {
            return Err(Limit::ROWS.at(Some(line)));
        } else if self.bytes > MOST_BYTES {
            return Err(Limit::UNPACKED.at(Some(line)));
        }
        let cells: &StringRecord = &row.iter().map(|(text, _)| &**text).collect();
        let kinds: &[Kind] = &row.iter().map(|&(_, kind)| kind).collect::<Vec<_>>();
        let flaw = (shared != 0).then_some(Flaw::Merged(shared));
        Ok((line..line + count).all(|line| (self.sink)(RawRow { line, cells, kinds, flaw })))
    }
}

/// A number with the 15 digits that a spreadsheet keeps. A longer whole number gets an exponent,
/// so that it is seen to be damaged and never passes for an answer that ends in zeros.
pub(in crate::intake) fn number_text(number: f64) -> String {
    let kept: f64 = format!("{number:.14e}").parse().unwrap_or(number);
    if kept.abs() < 1e15 { kept.to_string() } else { format!("{kept:E}").replace('E', "E+") }
}

pub(super) fn number(number: f64) -> Typed<'static> {
    (number_text(number).into(), Kind::Number)
}

pub(super) fn percentage(share: f64) -> Typed<'static> {
    ((number_text(share * 100.0) + "%").into(), Kind::Formatted(share))
}

/// The days since 1899-12-30 that a spreadsheet makes of a date, from 1930 to 2099.
pub(super) const DATES: Range<f64> = 10_959.0..73_051.0;

/// A cell that is formatted as a date or a time, to the second that a spreadsheet shows.
pub(super) fn date_or_time(days: f64, shows_clock: bool) -> Typed<'static> {
    let is_whole = days.fract() == 0.0;
    let text =
        match DateTime::from_timestamp(serial_seconds(days), 0).filter(|_| DATES.contains(&days)) {
            Some(at) if is_whole && !shows_clock => at.date_naive().to_string(),
            Some(at) => at.naive_utc().to_string(),
            None if days < 1.0 && shows_clock || days < 1000.0 && !is_whole => {
                hms((days * 86_400.0).round() as i64)
            }
            // An answer or a mark, typed into a column that was formatted for dates.
            None => return number(days),
        };
    (text.into(), Kind::Formatted(days))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_keeps_only_the_digits_that_a_spreadsheet_does() {
        for (number, text) in [
            (812596437.0, "812596437"),
            (123456789012345.0, "123456789012345"),
            (3.675942182837492e17, "3.67594218283749E+17"),
            (3.67594e17, "3.67594E+17"),
            (367594218.2837492, "367594218.283749"),
            (0.1 + 0.2, "0.3"),
        ] {
            assert_eq!(number_text(number), text);
        }
    }
}
