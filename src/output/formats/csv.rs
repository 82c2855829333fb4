//! CSV in which users' text stays text when a spreadsheet opens it.

use std::io::{self, Write};

use rayon::prelude::*;

use crate::base::spreadsheet::guarded;
use crate::output::{Table, Value};

/// Rows that one thread spells at a time, and how many such runs are held before they are written.
const RUN: usize = 512;
const RUNS_AT_A_TIME: usize = 32;

pub(super) fn write(out: &mut dyn Write, table: &Table) -> io::Result<()> {
    let columns = table.data_columns();
    let mut header = writer();
    header.write_record(columns.iter().map(|(_, column)| guarded(&column.header).into_owned()))?;
    out.write_all(&finish(header)?)?;
    let spell = |&first: &usize| {
        let (mut lines, mut row, mut figure) = (writer(), Vec::new(), String::new());
        for index in first..table.rows.min(first + RUN) {
            table.row(index, &mut row);
            for &(column, _) in &columns {
                match &row[column].value {
                    Value::Text(text) | Value::Key(text) => lines.write_field(&*guarded(text))?,
                    several @ Value::Lines(_) => lines.write_field(&*guarded(&several.shown()))?,
                    number => {
                        figure.clear();
                        number.push_to(&mut figure);
                        lines.write_field(&figure)?;
                    }
                }
            }
            lines.write_record(None::<&[u8]>)?;
        }
        finish(lines)
    };
    for firsts in Vec::from_iter((0..table.rows).step_by(RUN)).chunks(RUNS_AT_A_TIME) {
        let runs: Vec<_> = firsts.par_iter().map(spell).collect();
        runs.into_iter().try_for_each(|bytes| out.write_all(&bytes?))?;
    }
    Ok(())
}

fn writer() -> csv::Writer<Vec<u8>> {
    // Naming `;` as the comment sign has it quoted, which matters where spreadsheets split on it.
    csv::WriterBuilder::new().comment(Some(b';')).from_writer(Vec::new())
}

fn finish(writer: csv::Writer<Vec<u8>>) -> io::Result<Vec<u8>> {
    writer.into_inner().map_err(csv::IntoInnerError::into_error)
}
