//! Streams the cells of an OpenDocument spreadsheet.
//!
//! `calamine` reads ODS too, but unpacks a whole file at once, repeat counts and all, so its memory
//! cannot be bounded.

use std::io::BufReader;

use chrono::{NaiveDate, NaiveDateTime};
use quick_xml::XmlVersion;
use quick_xml::escape::resolve_predefined_entity;
use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use super::book::Tab;
use super::limits::{LONGEST_FIELD, Limit};
use super::workbook::{NO_RESULT, Rows, Typed, date_or_time, number, percentage};
use super::{Fault, Handle};
use crate::intake::cells::{self, Kind};

pub(super) const CONTENT: &str = "content.xml";

/// Whether the file has a password, which its list of parts shows.
pub(super) fn is_locked(zip: &mut ZipArchive<Handle>) -> bool {
    let list = zip
        .by_name("META-INF/manifest.xml")
        .ok()
        .and_then(|list| std::io::read_to_string(list).ok());
    list.is_some_and(|list| list.contains("encryption-data"))
}

pub(super) fn tabs(zip: &mut ZipArchive<Handle>) -> Result<Vec<Tab>, Fault> {
    let (mut tabs, mut style, mut hidden_styles) = (Vec::new(), None, foldhash::HashSet::default());
    each_event(zip, |event| {
        let Event::Start(tag) = event else { return Ok(true) };
        let hides = || attribute(tag, "table:display").is_some_and(|it| it == "false");
        match tag.name().as_ref() {
            "style:style" => style = attribute(tag, "style:name"),
            "style:table-properties" if hides() => hidden_styles.extend(style.take()),
            "table:table" => tabs.push(Tab {
                name: attribute(tag, "table:name").unwrap_or_default(),
                is_hidden: hides()
                    || attribute(tag, "table:style-name")
                        .is_some_and(|it| hidden_styles.contains(&it)),
            }),
            _ => {}
        }
        Ok(true)
    })?;
    Ok(tabs)
}

pub(super) fn read(zip: &mut ZipArchive<Handle>, index: usize, rows: Rows) -> Result<(), Fault> {
    let mut sheet = Sheet { rows, line: 1, lines: 1, column: 0, cell: None };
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
                let (end, last) = (
                    self.column.saturating_add(cell.columns),
                    self.line.saturating_add(cell.lines - 1),
                );
                self.rows.put(self.line..=last, self.column..end, &cell.typed())?;
                self.column = end;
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
    /// How many rows it is merged over.
    lines: u64,
    /// The name of its type, and the value that says more than the text shown for it.
    value: Option<(String, String)>,
    /// Whether it is a formula, for which neither a value nor a text has been found.
    lacks_result: bool,
    shown: String,
    depth: u32,
    /// Whether this is one of the cell's own paragraphs, and not a comment or a drawing.
    in_paragraph: bool,
}

impl Cell {
    fn open(tag: &BytesStart) -> Cell {
        let kind = attribute(tag, "office:value-type").unwrap_or_default();
        let value = match &*kind {
            "date" | "time" | "boolean" | "string" => {
                attribute(tag, &format!("office:{kind}-value"))
            }
            _ => attribute(tag, "office:value"),
        };
        Cell {
            columns: count(tag, "table:number-columns-repeated"),
            lines: count(tag, "table:number-rows-spanned") as u64,
            lacks_result: value.is_none() && attribute(tag, "table:formula").is_some(),
            value: value.filter(|value| !value.is_empty()).map(|value| (kind, value)),
            shown: String::new(),
            depth: 0,
            in_paragraph: false,
        }
    }

    fn typed(&self) -> Typed<'_> {
        let shown = cells::Cell { text: &self.shown, kind: Kind::Text };
        // An error has the value 0. Hashes are only a column that is too narrow.
        let is_error = shown.is_error() && !self.shown.starts_with("##");
        let value =
            self.value.as_ref().filter(|_| !is_error).and_then(|(kind, value)| match &**kind {
                "date" => {
                    let shows_clock = if self.shown.is_empty() {
                        value.contains('T')
                    } else {
                        self.shown.contains(':')
                    };
                    Some(
                        date_days(value).map_or((value.into(), Kind::Text), |days| {
                            date_or_time(days, shows_clock)
                        }),
                    )
                }
                "time" => Some(date_or_time(time_days(value)?, true)),
                "boolean" => Some((value.to_uppercase().into(), Kind::Text)),
                "string" => Some((value.into(), Kind::Text)),
                "percentage" => value.parse().ok().map(percentage),
                _ => value.parse().ok().map(number),
            });
        if self.lacks_result { NO_RESULT } else { value.unwrap_or((shown.text.into(), Kind::Text)) }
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
                        (self.in_paragraph, self.lacks_result) = (true, false);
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

/// `2026-03-17T10:04:59.999` or `2026-03-17`, in days since 1899-12-30.
fn date_days(value: &str) -> Option<f64> {
    let at = value
        .parse::<NaiveDateTime>()
        .or_else(|_| value.parse::<NaiveDate>().map(Into::into))
        .ok()?;
    Some(at.and_utc().timestamp_millis() as f64 / 86_400_000.0 + 25_569.0)
}

/// `PT01H02M03S`, in days.
fn time_days(value: &str) -> Option<f64> {
    let mut seconds = 0.0;
    for piece in value.strip_prefix('P')?.replace('T', "").split_inclusive(['D', 'H', 'M', 'S']) {
        let units = [('D', 86_400.0), ('H', 3600.0), ('M', 60.0), ('S', 1.0)];
        let part = |(unit, size)| Some(piece.strip_suffix(unit)?.parse::<f64>().ok()? * size);
        seconds += units.into_iter().find_map(part)?;
    }
    Some(seconds / 86_400.0)
}
