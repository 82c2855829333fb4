//! Opens a file by what it holds, whatever its name ends in.

use std::fs::File;
use std::io::{self, BufReader, Cursor, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use calamine::{Reader, Xlsx};
use encoding_rs::UTF_8;
use zip::ZipArchive;

use super::limits::{Limit, MOST_BYTES, MOST_ROWS};
use super::{Fault, Handle, Sink, delimited, ods, workbook, xlsx};
use crate::intake::decode::{Survey, TextStream};

/// A smaller file is read once, so that it cannot change between two passes.
const LARGEST_HELD: u64 = 4 << 20;

/// A file of rows, which can be read any number of times.
pub(super) enum Book {
    Text { bytes: Bytes, survey: Survey },
    Xlsx(Box<Xlsx<Handle>>),
    Ods(ZipArchive<Handle>),
}

/// One way to read a book.
#[derive(Clone, Debug)]
pub(super) enum View {
    Separator(u8),
    Sheet(usize, String),
}

impl Book {
    pub fn open(path: &Path) -> Result<Book, Fault> {
        let bytes = Bytes::at(path)?;
        let mut start = Vec::new();
        bytes.open()?.take(64).read_to_end(&mut start)?;
        if start.starts_with(b"PK\x03\x04") {
            return Book::open_zip(&bytes);
        }
        let survey = Survey::of(bytes.open()?)?;
        let start = start.strip_prefix(b"\xef\xbb\xbf").unwrap_or(&start).to_ascii_lowercase();
        let starts =
            |marks: &[&[u8]]| marks.iter().any(|mark| start.trim_ascii().starts_with(mark));
        Err(Fault::Other(if starts(&[b"\xd0\xcf\x11\xe0"]) {
            "an old Excel workbook (.xls), or one with a password"
        } else if starts(&[b"%pdf"]) {
            "a PDF"
        } else if starts(&[b"<!doctype", b"<html", b"<?xml"]) {
            "a web page or XML"
        } else if survey.is_binary {
            "neither text nor a workbook"
        } else {
            return Ok(Book::Text { bytes, survey });
        }))
    }

    fn open_zip(bytes: &Bytes) -> Result<Book, Fault> {
        let mut zip = ZipArchive::new(bytes.open()?).map_err(Fault::damaged)?;
        workbook::check_size(&mut zip)?;
        if zip.index_for_name(ods::CONTENT).is_some() {
            Ok(Book::Ods(zip))
        } else if zip.file_names_raw().any(|name| name.ends_with(b"workbook.xml")) {
            Ok(Book::Xlsx(Box::new(Xlsx::new(bytes.open()?).map_err(Fault::damaged)?)))
        } else {
            Err(Fault::Archive)
        }
    }

    /// Each sheet of a workbook, or each separator that a text may have.
    pub fn views(&mut self) -> Result<Vec<View>, Fault> {
        let names = match self {
            Book::Xlsx(book) => book.sheet_names(),
            Book::Ods(zip) => ods::sheet_names(zip)?,
            Book::Text { bytes, survey } => {
                let mut start = String::new();
                TextStream::new(bytes.open()?, survey.encoding).append_to(&mut start)?;
                let stated = delimited::stated_separator(&start);
                let separators = stated.map_or(b",;\t|".to_vec(), |stated| vec![stated]);
                return Ok(separators.into_iter().map(View::Separator).collect());
            }
        };
        Ok(names.into_iter().enumerate().map(|(index, name)| View::Sheet(index, name)).collect())
    }

    pub fn read(&mut self, view: &View, sink: Sink) -> Result<(), Fault> {
        match (self, view) {
            (Book::Text { bytes, survey }, View::Separator(separator)) => {
                delimited::read(TextStream::new(bytes.open()?, survey.encoding), *separator, sink)
            }
            (Book::Xlsx(book), View::Sheet(_, name)) => xlsx::read(book, name, sink),
            (Book::Ods(zip), View::Sheet(index, _)) => ods::read(zip, *index, sink),
            _ => Ok(()),
        }
    }

    /// Refuses a text with too many rows below its header, before any of them is kept.
    pub fn check_rows(&mut self, view: &View, header_line: u64) -> Result<(), Fault> {
        let Book::Text { survey, .. } = self else { return Ok(()) };
        let lines = survey.line_ends as u64;
        if lines <= MOST_ROWS {
            return Ok(());
        } else if lines.saturating_sub(header_line) > MOST_ROWS
            && !survey.has_quotes
            && survey.encoding == UTF_8
        {
            return Err(Fault::Past(Limit::Rows, None));
        }
        let mut rows = 0;
        self.read(view, &mut |batch| {
            rows += batch.records().filter(|row| row.line > header_line).count() as u64;
            rows <= MOST_ROWS
        })?;
        if rows > MOST_ROWS { Err(Fault::Past(Limit::Rows, None)) } else { Ok(()) }
    }
}

/// A file's bytes. Those of a pipe have to be held.
pub(super) enum Bytes {
    Held(Arc<[u8]>),
    OnDisk(PathBuf),
}

impl Bytes {
    fn at(path: &Path) -> Result<Bytes, Fault> {
        let file = File::open(path)?;
        let (size, mut held) = (file.metadata()?.len(), Vec::new());
        if size <= LARGEST_HELD {
            file.take(MOST_BYTES + 1).read_to_end(&mut held)?;
        }
        match size.max(held.len() as u64) {
            size if size > MOST_BYTES => Err(Fault::Past(Limit::File, None)),
            _ if size > LARGEST_HELD => Ok(Bytes::OnDisk(path.to_owned())),
            _ => Ok(Bytes::Held(held.into())),
        }
    }

    fn open(&self) -> io::Result<Handle> {
        Ok(match self {
            Bytes::Held(bytes) => Box::new(Cursor::new(bytes.clone())),
            Bytes::OnDisk(path) => Box::new(BufReader::new(File::open(path)?)),
        })
    }
}
