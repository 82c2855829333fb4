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

/// Consecutive rows: their text, where each cell lies in it, and which of the cells are each row's.
struct Batch<T> {
    text: String,
    cells: Vec<Range<u32>>,
    rows: Vec<(u64, Option<StrayQuote>, Range<usize>)>,
    prepared: Vec<T>,
}

impl<T> Batch<T> {
    fn new() -> Self {
        Batch {
            text: String::with_capacity(BYTES_IN_A_BATCH),
            cells: Vec::with_capacity(4 * ROWS_IN_A_BATCH),
            rows: Vec::with_capacity(ROWS_IN_A_BATCH),
            prepared: Vec::with_capacity(ROWS_IN_A_BATCH),
        }
    }

    /// Copies a row in one piece, and notes where its trimmed cells lie.
    fn add(
        &mut self,
        line: u64,
        row: &StringRecord,
        stray_quote: Option<StrayQuote>,
    ) -> Record<'_> {
        let first = self.cells.len();
        self.cells.extend(row.iter().map(trimmed).map(|cell| {
            let start = self.text.len() + (cell.as_ptr().addr() - row.as_slice().as_ptr().addr());
            start as u32..(start + cell.len()) as u32
        }));
        self.text.push_str(row.as_slice());
        self.rows.push((line, stray_quote, first..self.cells.len()));
        self.record(self.rows.len() - 1)
    }

    fn record(&self, row: usize) -> Record<'_> {
        let (line, stray_quote, cells) = self.rows[row].clone();
        Record { line, stray_quote, text: &self.text, cells: &self.cells[cells] }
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
                let prepared = prepare(batch.add(line, row, stray_quote));
                batch.prepared.push(prepared);
                let size = batch.text.len() + batch.cells.len();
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
