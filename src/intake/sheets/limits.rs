//! How large a table may be.

use super::Fault;

pub(super) const MOST_BYTES: u64 = 1 << 30;
pub(super) const MOST_ROWS: u64 = 10_000_000;
pub(super) const MOST_COLUMNS: usize = 10_000;
pub(super) const LONGEST_FIELD: usize = 64 << 10;

/// A limit that a file is past.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Limit {
    File,
    Unpacked,
    Rows,
    Columns,
    Field,
}

impl Limit {
    pub fn at(self, line: Option<u64>) -> Fault {
        let split = "check that it is the right file; if it is, split it into several";
        let (cause, hint) = match self {
            Limit::File => ("this file is over the limit of 1 GiB", split),
            Limit::Unpacked => ("unpacked, this workbook is over the limit of 1 GiB", split),
            Limit::Rows => ("this table is over the limit of 10 million rows", split),
            Limit::Columns => (
                "this row is over the limit of 10,000 columns",
                "delete the stray cells far to the right, or use a row for each answer",
            ),
            Limit::Field => (
                "a field is over the limit of 64 KiB",
                "shorten it, or look for a quote (\") that opens and is never closed",
            ),
        };
        Fault { line, ..Fault::new(cause, hint) }
    }
}
