//! CSV in which users' text stays text when a spreadsheet opens it.

use std::io::{self, Write};

use crate::base::spreadsheet::guarded;
use crate::output::{Cell, Table, Value};

pub(super) fn write(out: &mut dyn Write, table: &Table) -> io::Result<()> {
    let columns = table.data_columns();
    let lines = |rows: Vec<Vec<Cell>>| {
        // Naming `;` as the comment sign has it quoted, which matters where spreadsheets split on it.
        let mut lines = csv::WriterBuilder::new().comment(Some(b';')).from_writer(Vec::new());
        let mut shown = String::new();
        for row in rows {
            for value in columns.iter().map(|&(at, _)| &row[at].value) {
                shown.clear();
                value.push_to(&mut shown);
                let is_text = matches!(value, Value::Text(_) | Value::Key(_) | Value::Lines(_));
                lines.write_field(&*if is_text { guarded(&shown) } else { (&shown).into() })?;
            }
            lines.write_record(None::<&[u8]>)?;
        }
        lines.into_inner().map_err(|error| error.into_error())
    };
    let headers = table.columns.iter().map(|column| Cell::text(&column.header));
    out.write_all(&lines(vec![headers.collect()])?)?;
    table.write_blocks(out, |_, rows| lines(rows))
}
