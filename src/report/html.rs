//! Tables as HTML, in which users' text is never markup.

use std::fmt::Write as _;
use std::io::{self, Write};

use super::{Cell, Table, Tone, Value};
use crate::text::printable;

/// The look of a page of tables.
pub(crate) const STYLE: &str = include_str!("table.css");

/// One page that needs no other file.
pub(super) fn write(out: &mut dyn Write, tables: &[Table]) -> io::Result<()> {
    let title = escaped(tables.first().map_or("", |table| &table.title));
    writeln!(
        out,
        "<!doctype html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <title>{title}</title>\n<style>\n{STYLE}</style>\n</head>\n<body>\n<main>"
    )?;
    for (index, table) in tables.iter().enumerate() {
        let level = if index == 0 { 1 } else { 2 };
        writeln!(out, "<h{level}>{}</h{level}>", escaped(&table.title))?;
        for banner in &table.banners {
            writeln!(out, "<p class=\"banner\">{}</p>", escaped(banner))?;
        }
        out.write_all(fragment(table).as_bytes())?;
    }
    writeln!(out, "</main>\n</body>\n</html>")
}

/// The table and the notes below it.
pub(crate) fn fragment(table: &Table) -> String {
    let columns = table.reading_columns();
    let mut html = String::from("<div class=\"scroll\"><table>\n<thead><tr>");
    for (_, column) in &columns {
        let class = if column.is_number { "" } else { " class=\"text\"" };
        _ = write!(html, "<th scope=\"col\"{class}>{}</th>", escaped(&column.label));
    }
    html.push_str("</tr></thead>\n<tbody>\n");
    let mut row = Vec::new();
    for index in 0..table.rows {
        table.row(index, &mut row);
        html.push_str("<tr>");
        for &(at, column) in &columns {
            push_cell(&mut html, &row[at], column.is_number);
        }
        html.push_str("</tr>\n");
    }
    html.push_str("</tbody>\n</table></div>\n");
    for note in table.legend.iter().chain(&table.notes) {
        _ = writeln!(html, "<p class=\"note\">{}</p>", escaped(note));
    }
    html
}

fn push_cell(html: &mut String, cell: &Cell, is_number: bool) {
    let tone = match cell.tone {
        Tone::Plain => "",
        Tone::Strong => "strong",
        Tone::Muted => "muted",
        Tone::Good => "good",
        Tone::Bad => "bad",
        Tone::Doubt => "doubt",
        Tone::Struck => "struck",
    };
    match (is_number, tone) {
        (true, "") => html.push_str("<td>"),
        (true, tone) => html.extend(["<td class=\"", tone, "\">"]),
        (false, "") => html.push_str("<td class=\"text\">"),
        (false, tone) => html.extend(["<td class=\"text ", tone, "\">"]),
    }
    let (open, close) = if cell.tone == Tone::Struck { ("<s>", "</s>") } else { ("", "") };
    html.push_str(open);
    match (cell.standing_sign(), &cell.value) {
        (Some(sign), _) => push_escaped(html, sign.encode_utf8(&mut [0; 4])),
        (_, Value::Text(text)) => push_escaped(html, text),
        (_, Value::Key(key)) => html.extend(["<code>", &escaped(key), "</code>"]),
        (_, Value::Lines(lines)) => {
            let lines: Vec<_> = lines.iter().map(|line| escaped(line)).collect();
            html.extend(["<code>", &lines.join("\n"), "</code>"]);
        }
        (_, share @ Value::Share(thousandths)) => {
            let bar = format!("<i style=\"width:{}%\"></i>", f32::from(*thousandths) / 10.0);
            html.extend([&share.shown(), "<span class=\"bar\">", &bar, "</span>"]);
        }
        (_, number) => number.push_to(html),
    }
    html.extend([close, "</td>"]);
}

/// `text` made safe as an element's content or a quoted attribute's value.
pub(crate) fn escaped(text: &str) -> String {
    let mut html = String::with_capacity(text.len());
    push_escaped(&mut html, text);
    html
}

fn push_escaped(html: &mut String, text: &str) {
    for c in printable(text).chars() {
        match c {
            '<' => html.push_str("&lt;"),
            '>' => html.push_str("&gt;"),
            '&' => html.push_str("&amp;"),
            '"' => html.push_str("&quot;"),
            '\'' => html.push_str("&#39;"),
            c => html.push(c),
        }
    }
}
