//! CSV in which users' text stays text when a spreadsheet opens it.

use std::io::{self, Write};

use crate::base::spreadsheet::guarded;
use crate::output::{Table, Value};

pub(super) fn write(out: &mut dyn Write, table: &Table) -> io::Result<()> {
    let (columns, mut figure) = (table.data_columns(), String::new());
    // Naming `;` as the comment sign has it quoted, which matters where spreadsheets split on it.
    let mut lines = csv::WriterBuilder::new().comment(Some(b';')).from_writer(out);
    let written =
        lines.write_record(columns.iter().map(|(_, it)| guarded(&it.header).into_owned()));
    written.map_err(io_error)?;
    for row in table.all_rows() {
        for &(column, _) in &columns {
            figure.clear();
            row[column].value.push_to(&mut figure);
            let is_text =
                matches!(row[column].value, Value::Text(_) | Value::Key(_) | Value::Lines(_));
            let field = if is_text { guarded(&figure) } else { figure.as_str().into() };
            lines.write_field(&*field).map_err(io_error)?;
        }
        lines.write_record(None::<&[u8]>).map_err(io_error)?;
    }
    lines.flush()
}

/// The library's own conversion hides the kind, by which a closed pipe or a full disk is known.
fn io_error(error: csv::Error) -> io::Error {
    match error.into_kind() {
        csv::ErrorKind::Io(error) => error,
        other => io::Error::other(format!("{other:?}")),
    }
}
