//! Tables as HTML, in which users' text is never markup.

use std::io::{self, Write};

use crate::base::text::printable;
use crate::output::{Cell, Column, Table, Tone, Value};

/// The look of a page of tables.
pub(crate) const STYLE: &str = include_str!("table.css");
/// With more columns than this, a table is set closer.
const MOST_ROOMY_COLUMNS: usize = 15;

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
        out.write_all(fragment(table, |_, _| None).as_bytes())?;
    }
    writeln!(out, "</main>\n</body>\n</html>")
}

/// The table and the notes below it. `link(row, column)` says where a text leads, if anywhere.
pub(crate) fn fragment(table: &Table, link: impl Fn(usize, usize) -> Option<String>) -> String {
    let columns = table.reading_columns();
    let width = if columns.len() > MOST_ROOMY_COLUMNS { " class=\"wide\"" } else { "" };
    let mut html = format!("<div class=\"scroll\"><table{width}>\n<thead><tr>");
    for (_, column) in &columns {
        push_start(&mut html, "<th scope=\"col\"", column, Tone::Plain);
        let (header, label) = (escaped(&column.header), escaped(&column.label));
        html.extend([" data-column=\"", &header, "\">", &label, "</th>"]);
    }
    html.push_str("</tr></thead>\n<tbody>\n");
    let (mut row, decimals) = (Vec::new(), most_decimals(table));
    for index in 0..table.rows {
        table.row(index, &mut row);
        html.push_str("<tr>");
        for &(at, column) in &columns {
            push_start(&mut html, "<td", column, row[at].tone);
            // The style sheet leaves room for the missing decimals, so that the points line up.
            if let Some(own) = row[at].value.decimals().filter(|&own| own < decimals[at]) {
                html.extend([" data-pad=\"", &".000000"[own..decimals[at]], "\""]);
            }
            let href = if column.is_number { None } else { link(index, at) };
            match &href {
                Some(href) => html.extend(["><a href=\"", &escaped(href), "\">"]),
                None => html.push('>'),
            }
            push_content(&mut html, &row[at]);
            html.push_str(if href.is_some() { "</a></td>" } else { "</td>" });
        }
        html.push_str("</tr>\n");
    }
    html.push_str("</tbody>\n</table></div>\n");
    for note in table.legend.iter().chain(&table.notes) {
        html.extend(["<p class=\"note\">", &escaped(note), "</p>\n"]);
    }
    html
}

fn most_decimals(table: &Table) -> Vec<usize> {
    let (mut most, mut row) = (vec![0; table.columns.len()], Vec::new());
    for index in 0..table.rows {
        table.row(index, &mut row);
        for (most, cell) in most.iter_mut().zip(&row) {
            *most = cell.value.decimals().unwrap_or(0).max(*most);
        }
    }
    most
}

/// A cell's opening tag, short of its `>`.
fn push_start(html: &mut String, tag: &str, column: &Column, tone: Tone) {
    let tone = match tone {
        Tone::Plain => "",
        Tone::Strong => "strong",
        Tone::Muted => "muted",
        Tone::Good => "good",
        Tone::Bad => "bad",
        Tone::Doubt => "doubt",
        Tone::Struck => "struck",
    };
    let side = if column.is_number { "" } else { "text" };
    let detail = if column.compact.is_some() || column.optional.is_some() { "more" } else { "" };
    html.push_str(tag);
    let mut before = " class=\"";
    for class in [side, detail, tone].into_iter().filter(|class| !class.is_empty()) {
        html.extend([before, class]);
        before = " ";
    }
    if before == " " {
        html.push('"');
    }
}

fn push_content(html: &mut String, cell: &Cell) {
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
    html.push_str(close);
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
