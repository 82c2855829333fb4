//! Markdown tables, in which users' text is never markup.

use std::io::{self, Write};

use crate::base::text::printable;
use crate::output::{Cell, Table, Tone, Value};

pub(super) fn write(out: &mut dyn Write, table: &Table) -> io::Result<()> {
    if !table.title.is_empty() {
        writeln!(out, "## {}\n", escaped(&table.title))?;
    }
    for banner in &table.banners {
        writeln!(out, "> **{}**\n", escaped(banner.trim()))?;
    }
    let columns = table.reading_columns();
    write_line(out, columns.iter().map(|(_, column)| escaped(&column.label)))?;
    let rule = |is_number| if is_number { "---:" } else { "---" }.to_owned();
    write_line(out, columns.iter().map(|(_, column)| rule(column.is_number)))?;
    for row in table.all_rows() {
        write_line(out, columns.iter().map(|&(at, _)| shown(&row[at])))?;
    }
    for note in table.legend(|cell| cell.standing_sign()).iter().chain(&table.notes) {
        // A leading `+` or `-` would start a list.
        let guard = if note.starts_with(['+', '-']) { "\\" } else { "" };
        writeln!(out, "\n{guard}{}", escaped(note))?;
    }
    Ok(())
}

fn write_line(out: &mut dyn Write, cells: impl Iterator<Item = String>) -> io::Result<()> {
    for cell in cells {
        write!(out, "| {cell} ")?;
    }
    writeln!(out, "|")
}

fn shown(cell: &Cell) -> String {
    let text = match (cell.standing_sign(), &cell.value) {
        (Some(sign), _) => escaped(&sign.to_string()),
        (_, value) => escaped(value.shown().trim()),
    };
    match cell.tone {
        Tone::Struck if cell.value != Value::Empty => format!("~~{text}~~"),
        _ => text,
    }
}

fn escaped(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for c in printable(text).chars() {
        match c {
            '<' => safe.push_str("&lt;"),
            '>' => safe.push_str("&gt;"),
            '&' => safe.push_str("&amp;"),
            '\\' | '`' | '*' | '_' | '[' | ']' | '|' | '~' | '#' | '$' => safe.extend(['\\', c]),
            c => safe.push(c),
        }
    }
    safe
}
