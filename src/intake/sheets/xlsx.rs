//! Streams the cells of an Excel workbook.

use std::io::{self, Cursor};

use calamine::{DataRef, Reader, SheetVisible, Xlsx, XlsxError};
use foldhash::{HashMap, HashSet};
use zip::{ZipArchive, ZipWriter};

use super::book::Tab;
use super::workbook::{DATES, NO_RESULT, Rows, Typed, date_or_time, number, percentage};
use super::{Fault, Handle};
use crate::intake::cells::Kind;

const DAYS_TO_1904: f64 = 1462.0;

pub(super) struct Workbook {
    book: Xlsx<Handle>,
    /// Whether it asks to be calculated when it is opened. A script that writes such a workbook
    /// gives each formula the result 0.
    is_uncalculated: bool,
}

impl Workbook {
    /// `main` is the position of `workbook.xml`.
    pub fn open(mut zip: ZipArchive<Handle>, main: usize) -> Result<Workbook, Fault> {
        let settings =
            io::read_to_string(zip.by_index(main).map_err(Fault::damaged)?).unwrap_or_default();
        let is_uncalculated = settings.contains("fullCalcOnLoad=\"1\"");
        // `calamine` refuses a part whose two headers differ in any detail, and a copy's agree.
        let mut copy = ZipWriter::new(Cursor::new(Vec::new()));
        for index in 0..zip.len() {
            zip.by_index_raw(index)
                .and_then(|part| copy.raw_copy_file(part))
                .map_err(Fault::damaged)?;
        }
        let book = Xlsx::new(copy.finish().map_err(Fault::damaged)?).map_err(Fault::damaged)?;
        Ok(Workbook { book, is_uncalculated })
    }

    pub fn tabs(&self) -> Vec<Tab> {
        let sheets = self.book.sheets_metadata().iter();
        sheets
            .map(|it| Tab { name: it.name.clone(), is_hidden: it.visible != SheetVisible::Visible })
            .collect()
    }

    pub fn read(&mut self, sheet: &str, mut rows: Rows) -> Result<(), Fault> {
        // Each of these takes a pass over the sheet, which a search for the header can do without.
        let (last_rows, no_results) = match rows.has_header() {
            true => (self.last_rows(sheet)?, self.no_results(sheet).map_err(Fault::damaged)?),
            false => Default::default(),
        };
        let epoch = if self.book.has_1904_epoch() { DAYS_TO_1904 } else { 0.0 };
        let mut cells = match self.book.worksheet_cells_reader(sheet) {
            Err(XlsxError::NotAWorksheet(_)) => return Ok(()),
            cells => cells.map_err(Fault::damaged)?,
        };
        let formats: Vec<_> = cells
            .styles()
            .iter()
            .map(|style| {
                style.number_format.as_ref().map_or(String::new(), |it| signs(&it.format_code))
            })
            .collect();
        let mut line = 0;
        while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(Fault::damaged)? {
            let at @ (row, column) = cell.get_position();
            let [row, last] =
                [row, *last_rows.get(&at).unwrap_or(&row)].map(|row| u64::from(row) + 1);
            if row < line {
                return Err(Fault::damaged("its rows are out of order"));
            } else if row > line && !rows.end_row(line, 1)? {
                return Ok(());
            }
            line = row;
            let format = formats.get(style).map_or("", String::as_str);
            let typed = if no_results.contains(&at) {
                NO_RESULT
            } else {
                typed(cell.get_value(), format, epoch)
            };
            rows.put(line..=last, column as usize..column as usize + 1, &typed)?;
        }
        rows.end_row(line, 1).map(drop)
    }

    /// The last row of each merged cell.
    fn last_rows(&mut self, sheet: &str) -> Result<HashMap<(u32, u32), u32>, Fault> {
        let merged = self.book.merge_cells_by_sheet_name(sheet).map_err(Fault::damaged)?;
        Ok(merged.into_iter().map(|cells| (cells.start, cells.end.0)).collect())
    }

    fn no_results(&mut self, sheet: &str) -> Result<HashSet<(u32, u32)>, XlsxError> {
        let (mut cells, mut found) = (self.book.worksheet_cells_reader(sheet)?, HashSet::default());
        while let Some(cell) = cells.next_cell_with_formula_metadata()? {
            let is_zero = matches!(cell.value, DataRef::Float(0.0) | DataRef::Int(0));
            if cell.formula.is_some()
                && (cell.value == DataRef::Empty || is_zero && self.is_uncalculated)
            {
                found.insert(cell.pos);
            }
        }
        Ok(found)
    }
}

/// A number format in lower case, without the text that it quotes.
fn signs(format: &str) -> String {
    format.replace("\\%", "").split('"').step_by(2).collect::<String>().to_lowercase()
}

fn typed<'a>(value: &'a DataRef, format: &str, epoch: f64) -> Typed<'a> {
    let as_number =
        |value: f64| if format.contains('%') { percentage(value) } else { number(value) };
    match value {
        DataRef::Empty => Default::default(),
        DataRef::SharedString(text) => ((*text).into(), Kind::Text),
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => {
            (text.into(), Kind::Text)
        }
        DataRef::Int(value) => as_number(*value as f64),
        DataRef::Float(value) => as_number(*value),
        DataRef::Bool(value) => (if *value { "TRUE" } else { "FALSE" }.into(), Kind::Text),
        DataRef::Error(error) => (error.to_string().into(), Kind::Error),
        DataRef::DateTime(cell) => {
            let days = Some(cell.as_f64() + epoch).filter(|days| DATES.contains(days));
            date_or_time(days.unwrap_or(cell.as_f64()), format.contains([':', 'h']))
        }
    }
}
