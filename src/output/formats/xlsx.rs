//! Workbooks: a sheet for each table, with numbers as numbers and keys as text.

use std::collections::HashSet;
use std::io::{self, Write};

use itertools::Itertools;
use rust_xlsxwriter::{
    Color, DocProperties, ExcelDateTime, Format, FormatAlign, Workbook, Worksheet, XlsxError,
};
use unicode_width::UnicodeWidthStr;
use zip::ZipArchive;

use crate::base::points::Points;
use crate::base::text::printable;
use crate::output::{Cell, Column, Table, Tone, Value};

const MOST_ROWS: usize = 1_048_576;
const LONGEST_TEXT: usize = 32_000;
/// The number code that keeps a cell text, even when it is edited.
const TEXT: &str = "@";
const WIDEST_COLUMN: usize = 60;

pub(super) fn write(out: &mut dyn Write, tables: &[Table]) -> io::Result<()> {
    if tables.iter().any(|table| table.rows + table.banners.len() >= MOST_ROWS) {
        return Err(io::Error::other("a sheet holds at most 1,048,576 rows; write CSV instead"));
    }
    out.write_all(&same_everywhere(workbook(tables).map_err(io::Error::other)?)?)
}

/// A zip file names the system that made each entry, and nothing else differs between systems.
fn same_everywhere(mut bytes: Vec<u8>) -> io::Result<Vec<u8>> {
    const SYSTEM_AT: usize = 5;
    let mut zip = ZipArchive::new(io::Cursor::new(&bytes))?;
    let entries = (0..zip.len()).map(|at| zip.by_index_raw(at).map(|it| it.central_header_start()));
    for entry in entries.collect::<Result<Vec<_>, _>>()? {
        bytes[entry as usize + SYSTEM_AT] = zip::System::Unix as u8;
    }
    Ok(bytes)
}

fn workbook(tables: &[Table]) -> Result<Vec<u8>, XlsxError> {
    let mut book = Workbook::new();
    // A fixed date, so that the same tables give the same bytes.
    let properties = DocProperties::new()
        .set_creation_datetime(&ExcelDateTime::from_ymd(2000, 1, 1)?)
        .set_title(tables.first().map_or(String::new(), |table| clipped(&table.title, 250)));
    book.set_properties(&properties);
    let mut names = HashSet::from(["notes".to_owned(), "history".to_owned()]);
    for table in tables {
        let sheet = book.add_worksheet().set_name(sheet_name(&table.title, &mut names))?;
        write_sheet(sheet, table)?;
    }
    // Notes under a table would be sorted into it, and read back as rows.
    if tables.iter().any(|table| !table.notes.is_empty()) {
        write_notes(book.add_worksheet().set_name("Notes")?, tables)?;
    }
    book.save_to_buffer()
}

fn clipped(text: &str, most_bytes: usize) -> String {
    let text = printable(text).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}");
    match text.len() > most_bytes {
        true => format!("{}…", &text[..text.floor_char_boundary(most_bytes)]),
        false => text,
    }
}

/// A name that Excel takes: short, new, and without its forbidden signs.
fn sheet_name(title: &str, taken: &mut HashSet<String>) -> String {
    let title = clipped(title, 200).replace(['[', ']', ':', '*', '?', '/', '\\', '\''], " ");
    let mut stem = title.split_whitespace().join(" ");
    while stem.encode_utf16().count() > 27 {
        let last_character = stem.floor_char_boundary(stem.len() - 1);
        stem.truncate(stem.rfind(' ').unwrap_or(last_character));
    }
    let stem = Some(stem.trim_end_matches([',', '-', ' '])).filter(|stem| !stem.is_empty());
    let stem = stem.unwrap_or("Table");
    let mut names = [stem.to_owned()].into_iter().chain((2..).map(|n| format!("{stem} {n}")));
    names.find(|name| taken.insert(name.to_lowercase())).unwrap_or_default()
}

fn write_sheet(sheet: &mut Worksheet, table: &Table) -> Result<(), XlsxError> {
    let columns = table.data_columns();
    let banner = Format::new().set_bold().set_font_color(Color::RGB(0x9a3412));
    for (line, text) in (0..).zip(&table.banners) {
        sheet.write_string_with_format(line, 0, clipped(text, LONGEST_TEXT), &banner)?;
    }
    let top = table.banners.len() as u32;
    let mut widths = write_headers(sheet, top, &columns)?;
    for (line, row) in (top + 1..).zip(table.all_rows()) {
        for ((across, &(at, _)), width) in (0..).zip(&columns).zip(&mut widths) {
            *width = write_cell(sheet, (line, across), &row[at])?.max(*width);
        }
    }
    for (across, width) in (0..).zip(&widths) {
        sheet.set_column_width(across, (width + 2).min(WIDEST_COLUMN) as f64)?;
    }
    sheet.autofilter(top, 0, top + table.rows as u32, columns.len() as u16 - 1)?;
    let named = columns.iter().take(3).position(|(_, column)| !column.is_number);
    sheet.set_freeze_panes(top + 1, named.map_or(0, |at| at as u16 + 1))?;
    sheet.set_repeat_rows(top, top)?.set_landscape().set_print_fit_to_pages(1, 0);
    sheet.set_header(format!("&C {}", clipped(&table.title, 120).replace('&', "&&")));
    Ok(())
}

/// Returns the width that each header needs, when it wraps between its words.
fn write_headers(
    sheet: &mut Worksheet,
    line: u32,
    columns: &[(usize, &Column)],
) -> Result<Vec<usize>, XlsxError> {
    let look = Format::new()
        .set_bold()
        .set_font_color(Color::White)
        .set_background_color(Color::RGB(0x17304f));
    let look = look.set_text_wrap().set_align(FormatAlign::Top);
    let (left, right) = (
        look.clone().set_indent(1).set_align(FormatAlign::Left),
        look.set_align(FormatAlign::Right),
    );
    // Two lines of text, and the filter's button below them.
    sheet.set_row_height(line, 44)?;
    let header = |(across, (_, column)): (u16, &(usize, &Column))| {
        let text = clipped(&column.header, LONGEST_TEXT);
        let longest_word = text.split(' ').map(|word| word.width()).max().unwrap_or(0);
        let width = longest_word.max(text.width().div_ceil(2)) + usize::from(!column.is_number);
        sheet.write_string_with_format(
            line,
            across,
            text,
            if column.is_number { &right } else { &left },
        )?;
        Ok(width)
    };
    (0..).zip(columns).map(header).collect()
}

/// Returns the width of what it wrote.
fn write_cell(
    sheet: &mut Worksheet,
    (line, across): (u32, u16),
    cell: &Cell,
) -> Result<usize, XlsxError> {
    let shown = cell.value.shown();
    let (number, code) = match cell.value {
        Value::Empty => return Ok(0),
        Value::Points(points) => (points.millionths() as f64 / Points::ONE.millionths() as f64, ""),
        Value::Integer(number) => (number as f64, ""),
        Value::Seconds(seconds @ 0..) => (seconds as f64 / 86_400.0, "[h]:mm:ss"),
        Value::Share(thousandths) => (f64::from(thousandths) / 1000.0, "0.0%"),
        _ => {
            let look = &look(cell.tone, TEXT);
            sheet.write_string_with_format(line, across, clipped(&shown, LONGEST_TEXT), look)?;
            return Ok(shown.width() + 2);
        }
    };
    match (cell.tone, code) {
        (Tone::Plain | Tone::Good, "") => sheet.write_number(line, across, number)?,
        _ => sheet.write_number_with_format(line, across, number, &look(cell.tone, code))?,
    };
    Ok(shown.len())
}

fn look(tone: Tone, code: &str) -> Format {
    let mut plain = Format::new().set_num_format(code);
    if code == TEXT {
        plain = plain.set_align(FormatAlign::Left).set_indent(1);
    }
    let grey = Color::RGB(0x737373);
    match tone {
        Tone::Plain | Tone::Good => plain,
        Tone::Strong => plain.set_bold(),
        Tone::Muted => plain.set_font_color(grey),
        Tone::Bad => plain.set_font_color(Color::RGB(0xb91c1c)),
        Tone::Doubt => plain.set_background_color(Color::RGB(0xfef3c7)),
        Tone::Struck => plain.set_font_color(grey).set_font_strikethrough(),
    }
}

fn write_notes(sheet: &mut Worksheet, tables: &[Table]) -> Result<(), XlsxError> {
    let text = Format::new().set_text_wrap().set_align(FormatAlign::Top);
    let title = text.clone().set_bold();
    let lines = tables.iter().filter(|table| !table.notes.is_empty()).flat_map(|table| {
        [(&table.title, &title)].into_iter().chain(table.notes.iter().map(|note| (note, &text)))
    });
    for (line, (words, look)) in (0..).zip(lines) {
        sheet.write_string_with_format(line, 0, clipped(words, LONGEST_TEXT), look)?;
    }
    sheet.set_column_width(0, 85)?;
    Ok(())
}
