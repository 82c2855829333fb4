//! Tables as HTML, in which users' text is never markup.

use std::io::{self, Write};

use itertools::Itertools;
use minijinja::value::{Kwargs, ValueKind};
use minijinja::{Environment, context};

use crate::base::language::{Language, Phrase};
use crate::base::text::printable;
use crate::output::{Cell, Column, Table, Tone, Value};

/// The look of a page of tables.
pub(crate) const STYLE: &str = include_str!("table.css");
/// With more columns than this, a table is set closer.
const MOST_ROOMY_COLUMNS: usize = 15;

/// Named templates, which escape every text that is not marked as safe.
pub(crate) fn templates(sources: &[(&'static str, &'static str)]) -> Environment<'static> {
    let (sources, mut templates) = (sources.to_vec(), Environment::new());
    templates.set_loader(move |name| Ok(sources.iter().find(|it| it.0 == name).map(|it| it.1)));
    // The library's own escaping would pass control characters on.
    templates.set_formatter(|out, _, value| {
        Ok(match value.as_str().filter(|_| !value.is_safe()) {
            Some(text) => out.write_str(&escaped(text)),
            None => write!(out, "{value}"),
        }?)
    });
    templates
}

/// What templates call as `t("id", name=value)`, to say a message in `language`.
pub(crate) fn translator(language: &Language) -> minijinja::Value {
    let language = language.clone();
    minijinja::Value::from_function(move |id: &str, named: Kwargs| {
        // A value that is markup is put in after the rest has been escaped.
        let (mut values, mut markup) = (Vec::new(), Vec::new());
        for (name, stand_in) in named.args().zip('\u{fdd0}'..) {
            let value: minijinja::Value = named.get(name)?;
            markup.extend(value.is_safe().then(|| (stand_in, value.to_string())));
            values.push((
                name,
                match value.kind() {
                    _ if value.is_safe() => stand_in.into(),
                    ValueKind::Number => Phrase::Number(value.to_string()),
                    ValueKind::Bool => value.is_true().into(),
                    _ => value.to_string().into(),
                },
            ));
        }
        let text = escaped(&language.message(id, &values));
        let text = markup.iter().fold(text, |text, (stand_in, it)| text.replace(*stand_in, it));
        Ok::<_, minijinja::Error>(safe(text))
    })
}

/// Marks HTML or a style sheet that is ours as needing no escaping.
pub(crate) fn safe(markup: impl Into<String>) -> minijinja::Value {
    minijinja::Value::from_safe_string(markup.into())
}

/// One page that needs no other file.
pub(super) fn write(out: &mut dyn Write, tables: &[Table]) -> io::Result<()> {
    let table = |table: &Table| {
        context! {
            title => &table.title,
            banners => table.banners.clone(),
            markup => markup(table),
        }
    };
    let content =
        context! { style => safe(STYLE), tables => tables.iter().map(table).collect_vec() };
    let page = templates(&[]).render_named_str("tables.html", include_str!("tables.html"), content);
    writeln!(out, "{}", page.map_err(io::Error::other)?)
}

/// The table and the notes below it.
pub(crate) fn markup(table: &Table) -> minijinja::Value {
    dressed(table, |_, _, _| None)
}

/// The same. `dress(row, column, markup)` may give other markup for a cell that holds text.
// This is no template, since that would need all of a table's millions of cells in memory first.
pub(crate) fn dressed(
    table: &Table,
    dress: impl Fn(usize, &Column, &str) -> Option<String>,
) -> minijinja::Value {
    let columns = table.reading_columns();
    let width = if columns.len() > MOST_ROOMY_COLUMNS { " class=\"wide\"" } else { "" };
    let mut html = format!("<div class=\"scroll\"><table{width}>\n<thead><tr>");
    for (_, column) in &columns {
        push_start(&mut html, "<th scope=\"col\"", column, Tone::Plain);
        let (header, label) = (escaped(&column.header), escaped(&column.label));
        html.extend([" data-column=\"", &header, "\">", &label, "</th>"]);
    }
    html.push_str("</tr></thead>\n<tbody>\n");
    let decimals = most_decimals(table);
    for (index, row) in table.all_rows().enumerate() {
        html.push_str(if table.cut == Some(index) { "<tr class=\"cut\">" } else { "<tr>" });
        for &(at, column) in &columns {
            push_start(&mut html, "<td", column, row[at].tone);
            // The style sheet leaves room for the missing decimals, so that the points line up.
            if let Some(own) = row[at].value.decimals().filter(|&own| own < decimals[at]) {
                html.extend([" data-pad=\"", &".000000"[own..decimals[at]], "\""]);
            }
            html.push('>');
            let (start, is_text) =
                (html.len(), !column.is_number || matches!(row[at].value, Value::Text(_)));
            push_content(&mut html, &row[at]);
            if let Some(other) = is_text.then(|| dress(index, column, &html[start..])).flatten() {
                html.replace_range(start.., &other);
            }
            html.push_str("</td>");
        }
        html.push_str("</tr>\n");
    }
    html.push_str("</tbody>\n</table></div>\n");
    if let Some(legend) = table.legend(|cell| cell.standing_sign()) {
        html.extend(["<p class=\"note legend\">", &escaped(&legend), "</p>\n"]);
    }
    for note in &table.notes {
        html.extend(["<p class=\"note\">", &escaped(note), "</p>\n"]);
    }
    safe(html)
}

/// `markup`, leading to `href`.
pub(crate) fn linked(href: &str, markup: &str) -> String {
    format!("<a href=\"{}\">{markup}</a>", escaped(href))
}

/// Keys one above another, each after its label.
pub(crate) fn compared(rows: &[(String, String)]) -> String {
    let row = |(label, text): &(String, String)| {
        format!("<span>{}</span><code>{}</code>", escaped(label), escaped(text))
    };
    format!("<div class=\"compared\">{}</div>", rows.iter().map(row).join("\n"))
}

fn most_decimals(table: &Table) -> Vec<usize> {
    let mut most = vec![0; table.columns.len()];
    for row in table.all_rows() {
        for (most, cell) in most.iter_mut().zip(&row) {
            *most = cell.value.decimals().unwrap_or(0).max(*most);
        }
    }
    most
}

/// A cell's opening tag, short of its `>`.
fn push_start(html: &mut String, tag: &str, column: &Column, tone: Tone) {
    let tone = if tone == Tone::Plain { "" } else { tone.into() };
    let side = if column.is_number { "" } else { "text" };
    let detail = if column.compact.is_some() || column.optional.is_some() { "more" } else { "" };
    let role = match &*column.header {
        "total" => "total",
        "contestant" | "team" if column.optional.is_none() => "name",
        _ if column.compact.is_some() => "run",
        _ => "",
    };
    let classes =
        [side, detail, role, tone].into_iter().filter(|class| !class.is_empty()).join(" ");
    html.push_str(tag);
    if !classes.is_empty() {
        html.extend([" class=\"", &classes, "\""]);
    }
}

fn push_content(html: &mut String, cell: &Cell) {
    let (open, close) = if cell.tone == Tone::Struck { ("<s>", "</s>") } else { ("", "") };
    html.push_str(open);
    match (cell.standing_sign(), &cell.value) {
        (Some(sign), _) => html.push(sign),
        (_, Value::Text(text)) => html.push_str(&escaped(text)),
        (_, Value::Key(key)) => html.extend(["<code>", &escaped(key), "</code>"]),
        (_, Value::Lines(lines)) => {
            html.extend(["<code>", &lines.iter().map(|line| escaped(line)).join("\n"), "</code>"]);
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
    html
}
