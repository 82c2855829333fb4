//! From a CSV, TSV, XLSX or ODS file to the rows below its header.

mod book;
mod delimited;
mod header;
mod limits;
mod misfit;
mod ods;
mod read_ahead;
mod record;
mod search;
mod subheadings;
mod text;
mod workbook;
mod xlsx;

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use book::{Book, View};
pub(super) use header::{Fit, Header};
use limits::Limit;
use record::RawRow;
pub(super) use record::{Flaw, Record};
use text::Text;
pub(super) use workbook::number_text;

use crate::base::diagnostic::{Diagnostic, Location, Result};
use crate::base::encoding::{StatedEncoding, read_file};
use crate::base::notice::Facts;
use crate::base::path::Shown;

type Handle = io::Cursor<Vec<u8>>;

/// Takes a row, and says whether it wants more.
type Sink<'a> = &'a mut dyn FnMut(RawRow) -> bool;

/// The table in a file: its header, and the means to read its rows.
pub(super) struct Sheet {
    pub header: Header,
    book: Book,
    view: View,
}

impl Sheet {
    /// Finds the first row that `fit` accepts as a header, or else the row that comes nearest.
    pub fn open(
        path: &Path,
        encoding: StatedEncoding,
        fit: &dyn Fn(&[String]) -> Fit,
    ) -> Result<Sheet> {
        let file: Arc<str> = path.shown().into();
        let (path, sheet_name) = split_sheet_name(path);

        let text = encoding.is_none().then(|| Text::in_place(&path)).flatten();
        let book = match text.filter(|text| !text.start.starts_with(book::ZIP)) {
            Some(text) => Book::of_text(text),
            None => {
                let bytes = read_file(&path, limits::MOST_BYTES)
                    .map_err(|error| Diagnostic::unreadable(&path, &error))?;
                bytes.ok_or(Limit::FILE.at(None)).and_then(|bytes| Book::new(bytes, encoding))
            }
        };
        let mut book = book.map_err(|fault| fault.refusal(&file))?;
        let (view, mut header) = search::find(&mut book, &file, sheet_name.as_deref(), fit)
            .map_err(|fault| fault.refusal(&file))?;
        subheadings::take_in(&mut header);
        if let Book::Text(Text { doubt, encoding, .. }) = book {
            header.encoding = Some(encoding);
            header
                .notices
                .extend(doubt.map(|doubt| Facts::Encoding(doubt).at(header.at(doubt.line))));
        }
        Ok(Sheet { header, book, view })
    }

    /// A little more than the rows that a text has, to judge by its start. A workbook does not say.
    pub fn likely_rows(&self) -> usize {
        let Book::Text(Text { start, size, .. }) = &self.book else { return 0 };
        let rows = start.lines().count().saturating_mul(*size) / start.len().max(1);
        (rows + rows / 4).min(limits::MOST_ROWS as usize)
    }

    /// Calls `visit` with each row below the header, until it returns `false`.
    pub fn each_row(&mut self, mut visit: impl FnMut(Record) -> bool) -> Result<()> {
        self.batches(self.header.body, |records| Ok(records.iter().all(|&row| visit(row))))
    }

    /// Calls `visit` with the rows from `first_line` on, many at a time, until it returns `false`
    /// or an error.
    pub fn batches(
        &mut self,
        first_line: u64,
        mut visit: impl FnMut(&[Record]) -> Result<bool>,
    ) -> Result<()> {
        let (book, view, file, mut rows) = (&mut self.book, &self.view, &self.header.file, 0);
        let body = self.header.body;
        let read = |sink: Sink| {
            book.read(view, Some(body), sink).map_err(|fault| fault.refusal(file).into())
        };
        read_ahead::read_ahead(read, |records| {
            let before = |line| records.partition_point(|record| record.line < line);
            rows += (records.len() - before(body)) as u64;
            if rows > limits::MOST_ROWS {
                return Err(Limit::ROWS.at(None).refusal(file).into());
            }
            visit(&records[before(first_line)..])
        })
    }
}

/// The sheets of a workbook. A text has none, and nor has a file that cannot be read.
pub(crate) fn sheet_names(path: &Path) -> Vec<String> {
    let bytes = read_file(path, limits::MOST_BYTES).ok().flatten();
    let bytes = bytes.filter(|it| it.starts_with(book::ZIP.as_bytes()));
    let views = bytes.and_then(|it| Book::new(it, None).ok()?.views().ok()).unwrap_or_default();
    views.iter().filter_map(|view| Some(view.tab()?.name.clone())).collect()
}

/// `book.xlsx#Roster` names one sheet of a workbook, unless a file has that very name.
pub(crate) fn split_sheet_name(path: &Path) -> (PathBuf, Option<String>) {
    let text = path.to_str().filter(|_| !path.exists()).unwrap_or_default();
    match text.rmatch_indices('#').find(|(at, _)| Path::new(&text[..*at]).is_file()) {
        Some((at, _)) => (text[..at].into(), Some(text[at + 1..].to_owned())),
        None => (path.to_owned(), None),
    }
}

/// Why a file gives no rows.
#[derive(Debug)]
struct Fault {
    cause: String,
    hint: String,
    line: Option<u64>,
}

impl Fault {
    fn new(cause: impl Into<String>, hint: impl Into<String>) -> Fault {
        Fault { cause: cause.into(), hint: hint.into(), line: None }
    }

    fn unreadable(cause: io::Error) -> Fault {
        Fault::new(
            format!("cannot read this file: {cause}"),
            "try again when nothing is writing to it",
        )
    }

    fn damaged(cause: impl std::fmt::Display) -> Fault {
        let hint = "download it again, or open it and save it afresh";
        Fault::new(format!("this workbook is damaged: {cause}"), hint)
    }

    fn refusal(self, file: &str) -> Diagnostic {
        let place = Location::File(file.into(), self.line);
        Diagnostic { place, ..Diagnostic::error(self.cause, self.hint) }
    }
}
