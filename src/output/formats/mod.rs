//! A writer for each format.

mod csv;

pub(crate) mod html;
pub(crate) mod json;
mod markdown;

mod terminal;
#[cfg(test)]
mod tests;
mod xlsx;

use std::io::{self, Write};

pub(crate) use terminal::Screen;

use super::Table;

/// Tells Excel that a CSV file is UTF-8.
pub(crate) const BOM: &[u8] = "\u{feff}".as_bytes();

/// A way to write a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// Aligned plain text, for a terminal.
    Table,
    /// Comma-separated values in UTF-8.
    Csv,
    /// A JSON document with `format` and `kind` fields.
    Json,
    /// A Markdown table.
    Markdown,
    /// One self-contained web page.
    Html,
    /// An Excel workbook.
    Xlsx,
}

/// Writes a result: `json` in that format, and `tables`, one after another, in every other.
pub(crate) fn write(
    out: &mut dyn Write,
    format: Format,
    screen: Screen,
    tables: &[Table],
    json: &impl serde::Serialize,
) -> io::Result<()> {
    match format {
        Format::Json => json::write(out, json),
        Format::Html => html::write(out, tables),
        Format::Xlsx => xlsx::write(out, tables),
        Format::Csv => in_turn(out, tables, csv::write),
        Format::Markdown => in_turn(out, tables, markdown::write),
        Format::Table => in_turn(out, tables, |out, table| terminal::write(out, table, screen)),
    }
}

/// The tables as a file holds them. JSON is not made of tables, so it needs [`write`].
pub(crate) fn bytes(format: Format, tables: &[Table]) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    write(&mut bytes, format, Screen::PLAIN, tables, &())?;
    Ok(bytes)
}

fn in_turn(
    out: &mut dyn Write,
    tables: &[Table],
    write: impl Fn(&mut dyn Write, &Table) -> io::Result<()>,
) -> io::Result<()> {
    for (index, table) in tables.iter().enumerate() {
        if index > 0 {
            writeln!(out)?;
        }
        write(out, table)?;
    }
    Ok(())
}
