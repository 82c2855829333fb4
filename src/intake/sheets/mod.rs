//! From a CSV, TSV, XLSX or ODS file to the rows below its header.

mod batch;
mod book;
mod delimited;
mod header;
mod limits;
mod ods;
mod workbook;
mod xlsx;

use std::io::{self, Read, Seek};
use std::path::{Path, PathBuf};
use std::sync::{Arc, mpsc};

use batch::Batch;
pub(super) use batch::{Flaw, Record};
use book::{Book, View};
pub(super) use header::{Fit, Header};
use limits::Limit;

use crate::base::diagnostic::{Diagnostic, Result};

/// Few enough to stay in the nearest cache.
const ROWS_AT_A_TIME: usize = 128;

trait Source: Read + Seek + Send {}
impl<T: Read + Seek + Send> Source for T {}
type Handle = Box<dyn Source>;

/// Takes rows, and says whether it wants more.
type Sink<'a> = &'a mut dyn FnMut(Batch) -> bool;

/// The table in a file: its header, and the means to read its rows.
pub(super) struct Sheet {
    pub file: Arc<str>,
    pub header: Header,
    book: Book,
    view: View,
}

impl Sheet {
    /// Finds the first row that `fit` accepts as a header, or else the row that comes nearest.
    pub fn open(path: &Path, fit: &dyn Fn(&[String]) -> Fit) -> Result<Sheet> {
        let file: Arc<str> = path.display().to_string().into();
        let (path, sheet_name) = split_sheet_name(path);
        let refusal = |fault: Fault| fault.refusal(&file);
        let mut book = Book::open(&path).map_err(refusal)?;
        let (view, header) = header::find(&mut book, &file, sheet_name.as_deref(), fit)?;
        book.check_rows(&view, header.line).map_err(refusal)?;
        Ok(Sheet { file, header, book, view })
    }

    /// Calls `visit` with the rows from `first_line` on, some at a time, until it returns `false` or an error.
    pub fn rows(
        &mut self,
        first_line: u64,
        mut visit: impl FnMut(&[Record]) -> Result<bool>,
    ) -> Result<()> {
        self.prepared_rows(first_line, |_| (), |records, ()| visit(records))
    }

    /// The same, with a share of the work done by `prepare`, on the thread that reads ahead.
    pub fn prepared_rows<T: Send>(
        &mut self,
        first_line: u64,
        mut prepare: impl FnMut(&[Record]) -> T + Send,
        mut visit: impl FnMut(&[Record], T) -> Result<bool>,
    ) -> Result<()> {
        let (book, view) = (&mut self.book, &self.view);
        std::thread::scope(|scope| {
            let (sender, batches) = mpsc::sync_channel(8);
            scope.spawn(move || {
                let outcome = book.read(view, &mut |batch| {
                    let records = batch.records_from(first_line);
                    let prepared = Vec::from_iter(records.chunks(ROWS_AT_A_TIME).map(&mut prepare));
                    sender.send(Ok((batch, prepared))).is_ok()
                });
                outcome.err().map(|fault| sender.send(Err(fault)).is_ok())
            });
            for batch in batches {
                let (batch, prepared) = batch.map_err(|fault| fault.refusal(&self.file))?;
                let records = batch.records_from(first_line);
                for (records, prepared) in records.chunks(ROWS_AT_A_TIME).zip(prepared) {
                    if !visit(records, prepared)? {
                        return Ok(());
                    }
                }
            }
            Ok(())
        })
    }
}

/// `book.xlsx#Roster` names one sheet of a workbook, unless a file has that very name.
pub(super) fn split_sheet_name(path: &Path) -> (PathBuf, Option<String>) {
    let text = path.to_str().filter(|_| !path.exists()).unwrap_or_default();
    match text.rmatch_indices('#').find(|(at, _)| Path::new(&text[..*at]).is_file()) {
        Some((at, _)) => (text[..at].into(), Some(text[at + 1..].to_owned())),
        None => (path.to_owned(), None),
    }
}

/// Why a file gives no rows.
#[derive(Debug)]
enum Fault {
    Unreadable(io::Error),
    Past(Limit, Option<u64>),
    Damaged(String),
    /// A zip file that is no workbook.
    Archive,
    /// Some other kind of file, in words.
    Other(&'static str),
}

impl Fault {
    fn damaged(cause: impl ToString) -> Fault {
        Fault::Damaged(cause.to_string())
    }

    fn refusal(self, file: &str) -> Diagnostic {
        let fault = match self {
            Fault::Unreadable(error) => return Diagnostic::unreadable(Path::new(file), &error),
            Fault::Past(limit, Some(line)) => return limit.refusal().at_line(file, line),
            Fault::Past(limit, None) => limit.refusal(),
            Fault::Damaged(cause) => {
                Diagnostic::error(format!("this workbook is damaged: {cause}"))
                    .hint("download it again, or open it and save it afresh")
            }
            Fault::Archive => Diagnostic::error("this is a zip file, but no XLSX or ODS workbook")
                .hint("unpack it and name the CSV file inside, or save the table as XLSX or CSV"),
            Fault::Other(kind) => Diagnostic::error(format!("this file is {kind}"))
                .hint("save the table as XLSX, ODS or CSV, with no password"),
        };
        fault.in_file(file)
    }
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Fault {
        Fault::Unreadable(error)
    }
}
