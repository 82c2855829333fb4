//! Streams the cells of an OpenDocument spreadsheet.
//!
//! `calamine` reads ODS too, but unpacks a whole file at once, repeat counts and all, so its memory
//! cannot be bounded.

use std::io::BufReader;

use chrono::NaiveDateTime;
use quick_xml::XmlVersion;
use quick_xml::escape::resolve_predefined_entity;
use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use super::limits::{LONGEST_FIELD, Limit};
use super::workbook::{Rows, duration_text, number_text};
use super::{Fault, Handle, Sink};

pub(super) const CONTENT: &str = "content.xml";

pub(super) fn sheet_names(zip: &mut ZipArchive<Handle>) -> Result<Vec<String>, Fault> {
    let mut names = Vec::new();
    each_event(zip, |event| {
        if let Event::Start(tag) = event
            && tag.name().as_ref() == "table:table"
        {
            names.push(attribute(tag, "table:name").unwrap_or_default());
        }
        Ok(true)
    })?;
    Ok(names)
}

pub(super) fn read(zip: &mut ZipArchive<Handle>, index: usize, sink: Sink) -> Result<(), Fault> {
    let mut sheet = Sheet { rows: Rows::new(sink), line: 1, lines: 1, column: 0, cell: None };
    let mut opened = 0;
    each_event(zip, |event| match event {
        Event::Start(tag) if tag.name().as_ref() == "table:table" => {
            opened += 1;
            Ok(true)
        }
        _ if opened <= index => Ok(true),
        Event::End(tag) if tag.name().as_ref() == "table:table" => Ok(false),
        event => sheet.take(event),
    })
}

/// Calls `each` until it returns `false`.
fn each_event(
    zip: &mut ZipArchive<Handle>,
    mut each: impl FnMut(&Event) -> Result<bool, Fault>,
) -> Result<(), Fault> {
    let content = zip.by_name(CONTENT).map_err(Fault::damaged)?;
    let mut reader = quick_xml::Reader::from_reader(BufReader::new(content));
    reader.config_mut().expand_empty_elements = true;
    let (mut buffer, mut depth) = (Vec::new(), 0_u32);
    loop {
        let event = reader.read_event_into(&mut buffer).map_err(Fault::damaged)?;
        match event {
            Event::Eof if depth == 0 => return Ok(()),
            Event::Eof => return Err(Fault::damaged("it is cut short")),
            Event::Start(_) if depth > 1000 => {
                return Err(Fault::damaged("it is nested too deeply"));
            }
            Event::Start(_) => depth += 1,
            Event::End(_) => depth = depth.saturating_sub(1),
            _ => {}
        }
        if !each(&event)? {
            return Ok(());
        }
        buffer.clear();
    }
}

struct Sheet<'a> {
    rows: Rows<'a>,
    line: u64,
    /// How many times the current row is repeated.
    lines: u64,
    column: usize,
    cell: Option<Cell>,
}

impl Sheet<'_> {
    fn take(&mut self, event: &Event) -> Result<bool, Fault> {
        if let Some(cell) = &mut self.cell {
            if cell.take(event) {
                let text = cell.value.as_ref().unwrap_or(&cell.shown);
                self.rows.put(self.line, self.column, cell.columns, text)?;
                self.column = self.column.saturating_add(cell.columns);
                self.cell = None;
            } else if cell.shown.len() > LONGEST_FIELD {
                return Err(Limit::FIELD.at(Some(self.line)));
            }
            return Ok(true);
        }
        match event {
            Event::Start(tag) => match tag.name().as_ref() {
                "table:table-row" => {
                    (self.lines, self.column) =
                        (count(tag, "table:number-rows-repeated") as u64, 0);
                }
                "table:table-cell" | "table:covered-table-cell" => {
                    self.cell = Some(Cell::open(tag))
                }
                _ => {}
            },
            Event::End(tag) if tag.name().as_ref() == "table:table-row" => {
                let line = self.line;
                self.line = line.saturating_add(self.lines);
                return self.rows.end_row(line, self.lines);
            }
            _ => {}
        }
        Ok(true)
    }
}

struct Cell {
    columns: usize,
    /// A number, date or duration, which says more than the text shown for it.
    value: Option<String>,
    shown: String,
    depth: u32,
    /// Whether this is one of the cell's own paragraphs, and not a comment or a drawing.
    in_paragraph: bool,
}

impl Cell {
    fn open(tag: &BytesStart) -> Cell {
        let value = attribute(tag, "office:value-type").and_then(|kind| match kind.as_str() {
            "date" => attribute(tag, "office:date-value").map(date_text),
            "time" => time_text(&attribute(tag, "office:time-value")?),
            "boolean" => attribute(tag, "office:boolean-value").map(|value| value.to_uppercase()),
            "string" => attribute(tag, "office:string-value").filter(|text| !text.is_empty()),
            _ => attribute(tag, "office:value")?.parse().ok().map(number_text),
        });
        let columns = count(tag, "table:number-columns-repeated");
        Cell { columns, value, shown: String::new(), depth: 0, in_paragraph: false }
    }

    /// Returns `true` at the end of the cell.
    fn take(&mut self, event: &Event) -> bool {
        match event {
            Event::End(_) if self.depth == 0 => return true,
            Event::End(_) => {
                self.depth -= 1;
                self.in_paragraph &= self.depth > 0;
            }
            Event::Start(tag) => {
                self.depth += 1;
                match tag.name().as_ref() {
                    "text:p" if self.depth == 1 => {
                        self.in_paragraph = true;
                        self.shown.extend((!self.shown.is_empty()).then_some('\n'));
                    }
                    _ if !self.in_paragraph => {}
                    "text:s" => {
                        self.shown += &" ".repeat(count(tag, "text:c").min(LONGEST_FIELD + 1))
                    }
                    "text:tab" => self.shown.push('\t'),
                    "text:line-break" => self.shown.push('\n'),
                    _ => {}
                }
            }
            _ if !self.in_paragraph => {}
            Event::Text(text) => self.shown += &text.xml10_content(),
            Event::CData(text) => self.shown += &text.xml10_content(),
            Event::GeneralRef(name) => match name.resolve_char_ref() {
                Ok(Some(c)) => self.shown.push(c),
                _ => {
                    self.shown +=
                        resolve_predefined_entity(&name.xml10_content()).unwrap_or("\u{fffd}")
                }
            },
            _ => {}
        }
        false
    }
}

fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    let found = tag.try_get_attribute(name).ok()??;
    Some(found.normalized_value(XmlVersion::Explicit1_0).ok()?.into_owned())
}

/// A repeat count. One too large to read is past every limit.
fn count(tag: &BytesStart, name: &str) -> usize {
    attribute(tag, name).map_or(1, |count| count.parse().unwrap_or(usize::MAX).max(1))
}

/// `2026-03-17T10:04:59.999`, to the second that a spreadsheet shows. Midnight has no time.
fn date_text(value: String) -> String {
    match value.parse::<NaiveDateTime>() {
        Ok(at) => chrono::SubsecRound::round_subsecs(at, 0).to_string(),
        Err(_) if !value.contains('T') => value + " 00:00:00",
        Err(_) => value,
    }
}

/// `PT01H02M03S`, as `h:mm:ss`.
fn time_text(value: &str) -> Option<String> {
    let mut seconds = 0.0;
    for piece in value.strip_prefix('P')?.replace('T', "").split_inclusive(['D', 'H', 'M', 'S']) {
        let units = [('D', 86_400.0), ('H', 3600.0), ('M', 60.0), ('S', 1.0)];
        let part = |(unit, size)| Some(piece.strip_suffix(unit)?.parse::<f64>().ok()? * size);
        seconds += units.into_iter().find_map(part)?;
    }
    Some(duration_text(seconds))
}
