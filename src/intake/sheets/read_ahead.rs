//! Splits a table into rows on a second thread, while the first makes sense of them.

use std::ops::Range;
use std::sync::mpsc;

use csv::StringRecord;

use super::{Record, Sink, StrayQuote};
use crate::base::diagnostic::Result;

const ROWS_IN_A_BATCH: usize = 2048;
/// A batch of long rows is handed over sooner.
const BYTES_IN_A_BATCH: usize = 1 << 18;

/// Consecutive rows: all their cells, and each one's line, stray quote and place among the cells.
#[derive(Default)]
struct Batch<T> {
    cells: StringRecord,
    rows: Vec<(u64, Option<StrayQuote>, Range<usize>)>,
    prepared: Vec<T>,
}

/// Calls `visit` with the rows that `read` gives, trimmed, until it returns `false` or an error.
/// With them comes what `prepare` made of each on the second thread.
pub(super) fn read_ahead<T: Default + Send>(
    read: impl FnOnce(Sink) -> Result<()> + Send,
    prepare: impl Fn(Record) -> T + Send,
    mut visit: impl FnMut(&[Record], &[T]) -> Result<bool>,
) -> Result<()> {
    std::thread::scope(|scope| {
        let (sender, batches) = mpsc::sync_channel(4);
        scope.spawn(move || {
            let mut batch = Batch::default();
            let ending = read(&mut |record| {
                let first = batch.cells.len();
                batch.cells.extend(record.trimmed_cells());
                let columns = first..batch.cells.len();
                batch.prepared.push(prepare(Record::new(
                    record.line,
                    &batch.cells,
                    columns.clone(),
                )));
                batch.rows.push((record.line, record.stray_quote, columns));
                let size = batch.cells.as_slice().len() + batch.cells.len();
                let has_room = batch.rows.len() < ROWS_IN_A_BATCH && size < BYTES_IN_A_BATCH;
                has_room || sender.send(Ok(std::mem::take(&mut batch))).is_ok()
            });
            // Sending fails only when `visit` has had enough.
            _ = sender.send(ending.map(|()| batch));
        });
        for batch in batches {
            let Batch { cells, rows, prepared } = batch?;
            let record = |(line, quote, columns)| Record::new(line, &cells, columns).with(quote);
            if !visit(&Vec::from_iter(rows.into_iter().map(record)), &prepared)? {
                break;
            }
        }
        Ok(())
    })
}
