//! Opens a file by what it holds, whatever its name ends in.

use std::io::Cursor;

use zip::ZipArchive;

use super::text::Text;
use super::workbook::{self, Rows};
use super::{Fault, Handle, Sink, delimited, ods, xlsx};
use crate::base::encoding::StatedEncoding;

/// How a zip file starts.
pub(super) const ZIP: &str = "PK\x03\x04";

/// A file of rows, which can be read any number of times.
pub(super) enum Book {
    Text(Text),
    Xlsx(Box<xlsx::Workbook>),
    Ods(ZipArchive<Handle>),
}

/// One way to read a book.
#[derive(Clone, Debug)]
pub(super) enum View {
    Separator(u8),
    Sheet(usize, Tab),
}

/// One sheet of a workbook.
#[derive(Clone, Debug)]
pub(super) struct Tab {
    pub name: String,
    pub is_hidden: bool,
}

impl View {
    pub fn tab(&self) -> Option<&Tab> {
        if let View::Sheet(_, tab) = self { Some(tab) } else { None }
    }
}

impl Book {
    pub fn new(bytes: Vec<u8>, encoding: StatedEncoding) -> Result<Book, Fault> {
        if bytes.starts_with(ZIP.as_bytes()) {
            return Book::of_zip(bytes);
        } else if bytes.starts_with(b"\xd0\xcf\x11\xe0") {
            return Err(other_kind("an old Excel workbook (.xls), or one with a password"));
        }
        Book::of_text(Text::decoded(bytes, encoding).map_err(Fault::unreadable)?)
    }

    pub fn of_text(text: Text) -> Result<Book, Fault> {
        let start =
            text.start[..text.start.floor_char_boundary(1024)].trim_start().to_ascii_lowercase();
        // Control characters may have been pasted into a cell, and a half-saved file ends in zeros.
        let controls = start
            .lines()
            .next()
            .unwrap_or_default()
            .bytes()
            .filter(|byte| matches!(byte, 1..=8 | 14..=25));
        let controls = controls.count() + start.trim_end_matches('\0').matches('\0').count();
        if start.starts_with("%pdf") {
            Err(other_kind("a PDF"))
        } else if ["<!doctype", "<html", "<?xml"].iter().any(|tag| start.starts_with(tag)) {
            Err(other_kind("a web page or XML"))
        } else if controls > 2 + start.len() / 64 {
            let hint = "save the table as XLSX, ODS or CSV; for UTF-16 with no byte-order mark, \
                        use --encoding utf-16le";
            Err(Fault::new("this file is neither text nor a workbook", hint))
        } else {
            Ok(Book::Text(text))
        }
    }

    fn of_zip(bytes: Vec<u8>) -> Result<Book, Fault> {
        let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(Fault::damaged)?;
        workbook::check_size(&mut zip)?;
        let main = zip.file_names_raw().position(|name| name.ends_with(b"workbook.xml"));
        if ods::is_locked(&mut zip) {
            Err(other_kind("a workbook with a password"))
        } else if zip.index_for_name(ods::CONTENT).is_some() {
            Ok(Book::Ods(zip))
        } else if let Some(main) = main {
            Ok(Book::Xlsx(Box::new(xlsx::Workbook::open(zip, main)?)))
        } else {
            let hint = "unpack it and name the CSV file inside, or save the table as XLSX or CSV";
            Err(Fault::new("this is a zip file, but no XLSX or ODS workbook", hint))
        }
    }

    /// Each sheet of a workbook, or each separator that a text may have.
    pub fn views(&mut self) -> Result<Vec<View>, Fault> {
        let tabs = match self {
            Book::Xlsx(book) => book.tabs(),
            Book::Ods(zip) => ods::tabs(zip)?,
            Book::Text(text) => {
                let stated = delimited::stated_separator(&text.start);
                let separators = stated.map_or(b",;\t|".to_vec(), |stated| vec![stated]);
                return Ok(separators.into_iter().map(View::Separator).collect());
            }
        };
        Ok(tabs.into_iter().enumerate().map(|(index, tab)| View::Sheet(index, tab)).collect())
    }

    /// `body` is the first line below the header, once that is known.
    pub fn read(&mut self, view: &View, body: Option<u64>, sink: Sink) -> Result<(), Fault> {
        match (self, view) {
            (Book::Text(text), View::Separator(separator)) => {
                delimited::read(text, *separator, sink)
            }
            (Book::Xlsx(book), View::Sheet(_, tab)) => book.read(&tab.name, Rows::new(sink, body)),
            (Book::Ods(zip), View::Sheet(index, _)) => {
                ods::read(zip, *index, Rows::new(sink, body))
            }
            _ => Ok(()),
        }
    }
}

fn other_kind(kind: &str) -> Fault {
    let hint = "save the table as XLSX, ODS or CSV, with no password";
    Fault::new(format!("this file is {kind}"), hint)
}
