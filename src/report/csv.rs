//! CSV in which users' text stays text when a spreadsheet opens it.

use std::io::{self, Write};

use rayon::prelude::*;

use super::{Table, Value};
use crate::points::Points;
use crate::text::{is_invisible, printable};

/// Rows that one thread spells at a time, and how many such runs are held before they are written.
const RUN: usize = 512;
const RUNS_AT_A_TIME: usize = 32;

pub(super) fn write(out: &mut dyn Write, table: &Table) -> io::Result<()> {
    let columns = table.data_columns();
    let mut header = String::new();
    for (_, column) in &columns {
        push_text(&mut header, &column.header);
        header.push(',');
    }
    end_line(&mut header);
    out.write_all(header.as_bytes())?;
    let spell = |&first: &usize| {
        let (mut text, mut row) = (String::new(), Vec::new());
        for index in first..table.rows.min(first + RUN) {
            table.row(index, &mut row);
            for &(column, _) in &columns {
                match &row[column].value {
                    Value::Text(value) | Value::Key(value) => push_text(&mut text, value),
                    lines @ Value::Lines(_) => push_text(&mut text, &lines.shown()),
                    number => number.push_to(&mut text),
                }
                text.push(',');
            }
            end_line(&mut text);
        }
        text
    };
    for firsts in Vec::from_iter((0..table.rows).step_by(RUN)).chunks(RUNS_AT_A_TIME) {
        let runs: Vec<_> = firsts.par_iter().map(spell).collect();
        runs.iter().try_for_each(|text| out.write_all(text.as_bytes()))?;
    }
    Ok(())
}

/// Puts a line end in place of the last comma.
fn end_line(text: &mut String) {
    text.pop();
    text.push('\n');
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
