//! CSV in which users' text stays text when a spreadsheet opens it.

use std::io::{self, Write};

use super::{Table, Value};
use crate::points::Points;
use crate::text::{is_invisible, printable};

pub(super) fn write(out: &mut dyn Write, table: &Table) -> io::Result<()> {
    let columns = table.data_columns();
    let mut line = String::new();
    for (_, column) in &columns {
        push_text(&mut line, &column.header);
        line.push(',');
    }
    end_line(out, &mut line)?;
    table.each_row(|_, row| {
        for &(index, _) in &columns {
            match &row[index].value {
                Value::Text(text) | Value::Key(text) => push_text(&mut line, text),
                lines @ Value::Lines(_) => push_text(&mut line, &lines.shown()),
                number => number.push_to(&mut line),
            }
            line.push(',');
        }
        end_line(out, &mut line)
    })
}

fn end_line(out: &mut dyn Write, line: &mut String) -> io::Result<()> {
    line.pop();
    line.push('\n');
    let written = out.write_all(line.as_bytes());
    line.clear();
    written
}

// Not the `csv` crate, which cannot be told to quote the `;` that much of Europe splits on.
fn push_text(line: &mut String, text: &str) {
    let text = printable(text);
    let guard = if needs_guard(&text) { "'" } else { "" };
    if text.bytes().any(|byte| matches!(byte, b',' | b';' | b'"')) {
        line.extend(["\"", guard, &text.replace('"', "\"\""), "\""]);
    } else {
        line.extend([guard, &text]);
    }
}

/// Whether a spreadsheet would run `text` as a formula.
fn needs_guard(text: &str) -> bool {
    let start = text.trim_start_matches(|c: char| c.is_whitespace() || is_invisible(c));
    let is_negative_number = || start.starts_with('-') && Points::parse(start).is_ok();
    start.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']) && !is_negative_number()
}

/// A field of a CSV file that we wrote, without the apostrophe that kept it from being a formula.
pub(crate) fn unguarded(field: &str) -> &str {
    field.strip_prefix('\'').filter(|text| needs_guard(text)).unwrap_or(field)
}
