//! Streams the cells of an Excel workbook.

use std::borrow::Cow;

use calamine::{DataRef, Xlsx, XlsxError};

use super::workbook::{Rows, date_text, duration_text, number_text};
use super::{Fault, Handle, Sink};

/// A date cell before this day, in 1902, is a duration that was given a date's format.
const FIRST_DATE: f64 = 1000.0;
const DAYS_TO_1904: f64 = 1462.0;

pub(super) fn read(book: &mut Xlsx<Handle>, sheet: &str, sink: Sink) -> Result<(), Fault> {
    let epoch = if book.has_1904_epoch() { DAYS_TO_1904 } else { 0.0 };
    let mut cells = match book.worksheet_cells_reader(sheet) {
        Err(XlsxError::NotAWorksheet(_)) => return Ok(()),
        cells => cells.map_err(Fault::damaged)?,
    };
    let (mut rows, mut line) = (Rows::new(sink), 0);
    while let Some(cell) = cells.next_cell().map_err(Fault::damaged)? {
        let (row, column) = cell.get_position();
        let row = u64::from(row) + 1;
        if row < line {
            return Err(Fault::damaged("its rows are out of order"));
        } else if row > line && !rows.end_row(line, 1)? {
            return Ok(());
        }
        line = row;
        rows.put(line, column as usize, 1, &text_of(cell.get_value(), epoch))?;
    }
    rows.end_row(line, 1).map(drop)
}

fn text_of<'a>(value: &'a DataRef, epoch: f64) -> Cow<'a, str> {
    match value {
        DataRef::Empty => "".into(),
        DataRef::SharedString(text) => (*text).into(),
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => {
            text.into()
        }
        DataRef::Int(number) => number.to_string().into(),
        DataRef::Float(number) => number_text(*number).into(),
        DataRef::Bool(value) => if *value { "TRUE" } else { "FALSE" }.into(),
        DataRef::Error(error) => error.to_string().into(),
        DataRef::DateTime(cell) => match cell.as_f64() {
            // An answer typed into a column that was formatted for dates.
            days if days >= 100_000.0 => number_text(days).into(),
            days if days < FIRST_DATE || cell.is_duration() => {
                duration_text(days * 86_400.0).into()
            }
            days => date_text(days + epoch).into(),
        },
    }
}
