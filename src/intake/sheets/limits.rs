//! How large a table may be.

use super::Fault;

pub(super) const MOST_BYTES: u64 = 1 << 30;
pub(super) const MOST_ROWS: u64 = 10_000_000;
pub(super) const MOST_COLUMNS: usize = 10_000;
pub(super) const LONGEST_FIELD: usize = 64 << 10;

const SPLIT: &str = "check that it is the right file; if it is, split it into several";

/// What is said of a file that is past a limit: the cause and the hint.
pub(super) struct Limit(&'static str, &'static str);

impl Limit {
    pub const FILE: Limit = Limit("this file is over the limit of 1 GiB", SPLIT);
    pub const UNPACKED: Limit = Limit("unpacked, this workbook is over the limit of 1 GiB", SPLIT);
    pub const ROWS: Limit = Limit("this table is over the limit of 10 million rows", SPLIT);
    pub const COLUMNS: Limit = Limit(
        "this row is over the limit of 10,000 columns",
        "delete the stray cells far to the right, or use a row for each answer",
    );
    pub const FIELD: Limit = Limit(
        "a field is over the limit of 64 KiB",
        "shorten it, or look for a quote (\") that opens and is never closed",
    );

    pub fn at(self, line: Option<u64>) -> Fault {
        Fault { line, ..Fault::new(self.0, self.1) }
    }
}
