//! What XLSX and ODS share: a zip file, and cells that become text.

use std::io::{Read, Seek};
use std::iter::repeat_n;

use chrono::DateTime;
use csv::StringRecord;
use zip::ZipArchive;

use super::limits::{LONGEST_FIELD, Limit, MOST_BYTES, MOST_COLUMNS, MOST_ROWS};
use super::record::trimmed;
use super::{Fault, Sink};
use crate::base::text::hms;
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

/// Gathers a sheet's cells into rows, within the limits that its CSV would have.
pub(super) struct Rows<'a> {
    sink: Sink<'a>,
    /// The current row.
    cells: StringRecord,
    /// Shared strings and repeat counts make a sheet far larger than its XML.
    bytes: u64,
}

impl<'a> Rows<'a> {
    pub fn new(sink: Sink<'a>) -> Self {
        Rows { sink, cells: StringRecord::new(), bytes: 0 }
    }

    /// Puts `text` in `count` cells of the current row from `column`, which is counted from 0.
    pub fn put(&mut self, line: u64, column: usize, count: usize, text: &str) -> Result<(), Fault> {
        let text = trimmed(text);
        if text.is_empty() {
            return Ok(());
        } else if text.len() > LONGEST_FIELD {
            return Err(Limit::FIELD.at(Some(line)));
        } else if column.saturating_add(count) > MOST_COLUMNS {
            return Err(Limit::COLUMNS.at(Some(line)));
        } else if column < self.cells.len() {
            return Err(Fault::damaged("its cells are out of order"));
        }
        self.cells.extend(repeat_n("", column - self.cells.len()).chain(repeat_n(text, count)));
        Ok(())
    }

    /// Ends the current row, which stands on `count` lines from `line`. Says whether to go on.
    pub fn end_row(&mut self, line: u64, count: u64) -> Result<bool, Fault> {
        if self.cells.is_empty() {
            return Ok(true);
        }
        let row_bytes = (self.cells.as_slice().len() + self.cells.len()) as u64;
        self.bytes = self.bytes.saturating_add(row_bytes.saturating_mul(count));
        if line.saturating_add(count) - 2 > MOST_ROWS {
            return Err(Limit::ROWS.at(Some(line)));
        } else if self.bytes > MOST_BYTES {
            return Err(Limit::UNPACKED.at(Some(line)));
        }
        let cells = std::mem::take(&mut self.cells);
        Ok((line..line + count).all(|line| (self.sink)(line, &cells, None)))
    }
}

/// A number with the 15 digits that a spreadsheet keeps. A longer whole number gets an exponent,
/// so that it is seen to be damaged and never passes for an answer that ends in zeros.
pub(super) fn number_text(number: f64) -> String {
    let kept: f64 = format!("{number:.14e}").parse().unwrap_or(number);
    if kept.abs() < 1e15 { kept.to_string() } else { format!("{kept:E}").replace('E', "E+") }
}

/// A date cell, given in days since 1899-12-30, to the second that a spreadsheet shows.
pub(super) fn date_text(days: f64) -> String {
    let at = DateTime::from_timestamp(serial_seconds(days), 0);
    at.map_or_else(|| number_text(days), |at| at.naive_utc().to_string())
}

/// A duration cell, as `h:mm:ss`.
pub(super) fn duration_text(seconds: f64) -> String {
    hms(seconds.round() as i64)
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
