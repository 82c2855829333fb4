//! Splits a table into rows on a second thread, while the first makes sense of them.

use std::ops::Range;
use std::sync::mpsc;

use super::{Flaw, RawRow, Record, Sink};
use crate::base::diagnostic::Result;
use crate::intake::cells::{Kind, cleaned};

const ROWS_IN_A_BATCH: usize = 2048;
/// A batch of long rows is handed over sooner.
const BYTES_IN_A_BATCH: usize = 1 << 17;

/// Consecutive rows.
struct Batch {
    text: String,
    /// Where each cell is in the text.
    cells: Vec<Range<u32>>,
    /// One for each cell, or none at all.
    kinds: Vec<Kind>,
    /// Each one's line, flaw and place among the cells.
    rows: Vec<(u64, Option<Flaw>, Range<usize>)>,
}

impl Batch {
    fn new() -> Self {
        Batch {
            text: String::with_capacity(2 * BYTES_IN_A_BATCH),
            cells: Vec::with_capacity(4 * ROWS_IN_A_BATCH),
            kinds: Vec::new(),
            rows: Vec::with_capacity(ROWS_IN_A_BATCH),
        }
    }

    fn add(&mut self, RawRow { line, cells, kinds, flaw }: RawRow) {
        let (first, offset, whole) = (self.cells.len(), self.text.len(), cells.as_slice());
        self.text.push_str(whole);
        self.cells.extend(cells.iter().map(cleaned).map(|cell| {
            let start = offset + (cell.as_ptr().addr() - whole.as_ptr().addr());
            start as u32..(start + cell.len()) as u32
        }));
        self.kinds.extend_from_slice(kinds);
        self.rows.push((line, flaw, first..self.cells.len()));
    }

    fn record(&self, row: usize) -> Record<'_> {
        let (line, flaw, ref place) = self.rows[row];
        let kinds = self.kinds.get(place.clone()).unwrap_or_default();
        Record { line, flaw, text: &self.text, cells: &self.cells[place.clone()], kinds }
    }
}

/// Calls `visit` with the rows that `read` gives, cleaned, until it returns `false` or an error.
pub(super) fn read_ahead(
    read: impl FnOnce(Sink) -> Result<()> + Send,
    mut visit: impl FnMut(&[Record]) -> Result<bool>,
) -> Result<()> {
    std::thread::scope(|scope| {
        let (sender, batches) = mpsc::sync_channel(4);
        scope.spawn(move || {
            let mut batch = Batch::new();
            let ending = read(&mut |row| {
                batch.add(row);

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
            if !visit(&records)? {
                break;
            }
        }
        Ok(())
    })
}
