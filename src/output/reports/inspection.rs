//! How each file was read.

use itertools::Itertools;
use serde::Serialize;

use crate::base::notice::Notice;
use crate::base::origin::Origin;
use crate::intake::{InspectedRow, Inspection};
use crate::output::json::{Map, document, object};
use crate::output::words::notices;
use crate::output::{Cell, Column, Table, Tone};
use crate::round::Labels;

/// For each file, a table of its columns and one of its first rows.
pub(crate) fn tables<'a>(
    files: &'a [Inspection],
    notices: &[Notice],
    labels: &Labels,
) -> Vec<Table<'a>> {
    let worded = |role: &str| {
        if labels.exactly(role).is_some() { format!("puzzle {role}") } else { role.into() }
    };
    let both = |file| [Some(columns(file, &worded)), rows(file, notices, &worded)];
    files.iter().flat_map(both).flatten().collect()
}

fn columns<'a>(file: &'a Inspection, worded: &dyn Fn(&str) -> String) -> Table<'a> {
    let columns = vec![Column::number("column"), Column::text("header"), Column::text("role")];
    let rows = file.headers.iter().zip(&file.roles).enumerate().map(|(at, (header, role))| {
        let role = role
            .as_deref()
            .map(worded)
            .map_or(Cell::text("not read").tone(Tone::Muted), Cell::text);
        vec![Cell::integer(at + 1), Cell::text(header), role]
    });
    let form = [
        file.sheet.as_ref().map(|sheet| format!("sheet \"{sheet}\"")),
        file.encoding.map(str::to_owned),
        file.separator.map(|it| {
            format!(
                "cells split by {}",
                if it == '\t' { "tabs".into() } else { format!("\"{it}\"") }
            )
        }),
        Some(format!("header on line {}", file.header_line)),
    ];
    let title = format!("{} ({}): {}", file.file, file.kind, form.into_iter().flatten().join(", "));
    Table::of_rows(title, columns, rows.collect())
}

/// A row has more values than a terminal has room for, so each stands on a line of its own.
fn rows<'a>(
    file: &'a Inspection,
    notices: &[Notice],
    worded: &dyn Fn(&str) -> String,
) -> Option<Table<'a>> {
    let columns = vec![Column::number("line"), Column::text("contestant"), Column::text("read as")];
    let row = |row: &'a InspectedRow| {
        let (who, rest): (Vec<_>, Vec<_>) = row.values.iter().partition(|it| it.0 == "contestant");
        let values = rest.into_iter().map(|(role, text)| format!("{}: {text}", worded(role)));
        let mut lines = values.chain(about(file, row, notices).map(notices::message)).collect_vec();
        lines.extend(
            lines
                .is_empty()
                .then(|| "no answer is taken from it".into())
                .filter(|_| who.is_empty()),
        );
        vec![Cell::integer(row.line), who.first().map(|it| &*it.1).into(), lines.into()]
    };
    let title = format!("{}: the first rows", file.file);
    (!file.rows.is_empty())
        .then(|| Table::of_rows(title, columns, file.rows.iter().map(row).collect()))
}

fn about<'n>(
    file: &Inspection,
    row: &InspectedRow,
    notices: &'n [Notice],
) -> impl Iterator<Item = &'n Notice> {
    let origin = Some(Origin::Line(file.file.clone(), row.line));
    notices.iter().filter(move |notice| notice.origin == origin)
}

pub(crate) fn json<'a>(files: &'a [Inspection], all: &'a [Notice]) -> impl Serialize {
    let file = |file: &'a Inspection| {
        let columns =
            file.headers.iter().zip(&file.roles).map(|(header, role)| object! { header, role });
        let row = |row: &'a InspectedRow| {
            let values = Map(move || row.values.iter().map(|it| (&it.0, &it.1)));
            object! { line: row.line, values }
        };
        object! {
            file: &*file.file,
            kind: file.kind,
            encoding: file.encoding,
            separator: file.separator,
            sheet: &file.sheet,
            header_line: file.header_line,
            columns: columns.collect_vec(),
            rows: file.rows.iter().map(row).collect_vec(),
        }
    };
    let notices = all.iter().map(notices::json).collect_vec();
    document("inspect", object! { files: files.iter().map(file).collect_vec(), notices })
}
