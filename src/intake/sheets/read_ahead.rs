//! Splits a table into rows on a second thread, while the first makes sense of them.

use std::ops::Range;
use std::sync::mpsc;

use csv::StringRecord;

use super::record::trimmed;
use super::{Record, Sink, StrayQuote};
use crate::base::diagnostic::Result;

const ROWS_IN_A_BATCH: usize = 512;
/// A batch of long rows is handed over sooner.
const BYTES_IN_A_BATCH: usize = 1 << 15;

/// Consecutive rows: all their cells, and each one's line, stray quote and place among the cells.
struct Batch<T> {
    cells: StringRecord,
    rows: Vec<(u64, Option<StrayQuote>, Range<usize>)>,
    prepared: Vec<T>,
}

impl<T> Batch<T> {
    fn new() -> Self {
        Batch {
            cells: StringRecord::with_capacity(BYTES_IN_A_BATCH, 4 * ROWS_IN_A_BATCH),
            rows: Vec::with_capacity(ROWS_IN_A_BATCH),
            prepared: Vec::with_capacity(ROWS_IN_A_BATCH),
        }
    }

    fn record(&self, row: usize) -> Record<'_> {
        let (line, stray_quote, Range { start, end }) = self.rows[row];
        Record { line, stray_quote, cells: &self.cells, first: start, width: end - start }
    }
}

/// Calls `visit` with the rows that `read` gives, trimmed, until it returns `false` or an error.
/// With them comes what `prepare` made of each on the second thread.
pub(super) fn read_ahead<T: Send>(
    read: impl FnOnce(Sink) -> Result<()> + Send,
    prepare: impl Fn(Record) -> T + Send,
    mut visit: impl FnMut(&[Record], &[T]) -> Result<bool>,
) -> Result<()> {
    std::thread::scope(|scope| {
        let (sender, batches) = mpsc::sync_channel(16);
        scope.spawn(move || {
            let mut batch = Batch::new();
            let ending = read(&mut |line, row, stray_quote| {
                let first = batch.cells.len();
                batch.cells.extend(row.iter().map(trimmed));
                batch.rows.push((line, stray_quote, first..batch.cells.len()));
                batch.prepared.push(prepare(batch.record(batch.prepared.len())));
                let size = batch.cells.as_slice().len() + batch.cells.len();
                let has_room = batch.rows.len() < ROWS_IN_A_BATCH && size < BYTES_IN_A_BATCH;
                has_room || sender.send(Ok(std::mem::replace(&mut batch, Batch::new()))).is_ok()
            });
            // Sending fails only when `visit` has had enough.
            _ = sender.send(ending.map(|()| batch));
        });
        for batch in batches {
            let batch = batch?;
            let records = Vec::from_iter((0..batch.rows.len()).map(|row| batch.record(row)));
            if !visit(&records, &batch.prepared)? {
                break;
            }
        }
        Ok(())
    })
}
