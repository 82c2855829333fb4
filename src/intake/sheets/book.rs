//! Opens a file by what it holds, whatever its name ends in.

use std::io::Cursor;

use calamine::{Reader, Xlsx};
use zip::ZipArchive;

use super::{Fault, Handle, Sink, delimited, ods, workbook, xlsx};
use crate::base::encoding::{EncodingDoubt, StatedEncoding, decode};

/// A file of rows, which can be read any number of times.
pub(super) enum Book {
    Text(String, Option<EncodingDoubt>),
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
    pub fn new(bytes: Vec<u8>, encoding: StatedEncoding) -> Result<Book, Fault> {
        if bytes.starts_with(b"PK\x03\x04") {
            return Book::of_zip(bytes);
        } else if bytes.starts_with(b"\xd0\xcf\x11\xe0") {
            return Err(other_kind("an old Excel workbook (.xls), or one with a password"));
        }
        let (text, doubt) = decode(bytes, encoding);
        let start = text[..text.floor_char_boundary(1024)].trim_start().to_ascii_lowercase();
        // One or two control characters may have been pasted into a cell.
        let controls = start.bytes().filter(|byte| matches!(byte, 0..=8 | 14..=25)).count();
        if start.starts_with("%pdf") {
            Err(other_kind("a PDF"))
        } else if ["<!doctype", "<html", "<?xml"].iter().any(|tag| start.starts_with(tag)) {
            Err(other_kind("a web page or XML"))
        } else if controls > 2 + start.len() / 64 {
            let hint = "save the table as XLSX, ODS or CSV; for UTF-16 with no byte-order mark, \
                        use --encoding utf-16le";
            Err(Fault::new("this file is neither text nor a workbook", hint))
        } else {
            Ok(Book::Text(text, doubt))
        }
    }

    fn of_zip(bytes: Vec<u8>) -> Result<Book, Fault> {
        let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(Fault::damaged)?;
        workbook::check_size(&mut zip)?;
        if zip.index_for_name(ods::CONTENT).is_some() {
            Ok(Book::Ods(zip))
        } else if zip.file_names_raw().any(|name| name.ends_with(b"workbook.xml")) {
            Ok(Book::Xlsx(Box::new(Xlsx::new(zip.into_inner()).map_err(Fault::damaged)?)))
        } else {
            let hint = "unpack it and name the CSV file inside, or save the table as XLSX or CSV";
            Err(Fault::new("this is a zip file, but no XLSX or ODS workbook", hint))
        }
    }

    /// Each sheet of a workbook, or each separator that a text may have.
    pub fn views(&mut self) -> Result<Vec<View>, Fault> {
        let names = match self {
            Book::Xlsx(book) => book.sheet_names(),
            Book::Ods(zip) => ods::sheet_names(zip)?,
            Book::Text(text, _) => {
                let stated = delimited::stated_separator(text);
                let separators = stated.map_or(b",;\t|".to_vec(), |stated| vec![stated]);
                return Ok(separators.into_iter().map(View::Separator).collect());
            }
        };
        Ok(names.into_iter().enumerate().map(|(index, name)| View::Sheet(index, name)).collect())
    }

    pub fn read(&mut self, view: &View, sink: Sink) -> Result<(), Fault> {
        match (self, view) {
            (Book::Text(text, _), View::Separator(separator)) => {
                delimited::read(text, *separator, sink)
            }
            (Book::Xlsx(book), View::Sheet(_, name)) => xlsx::read(book, name, sink),
            (Book::Ods(zip), View::Sheet(index, _)) => ods::read(zip, *index, sink),
            _ => Ok(()),
        }
    }
}

fn other_kind(kind: &str) -> Fault {
    let hint = "save the table as XLSX, ODS or CSV, with no password";
    Fault::new(format!("this file is {kind}"), hint)
}
