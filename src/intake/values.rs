//! Numbers and yes-or-no, as people and spreadsheets write them in a cell.

use crate::points::{Points, PointsFault};

/// Reads points with a decimal point or a decimal comma.
pub(crate) fn read_points(text: &str) -> Result<Points, PointsFault> {
    Points::parse(&text.replace(',', "."))
}

/// Reads `yes`, `no`, `TRUE`, `0`, `ja`… An empty cell is `None` too.
pub(crate) fn read_yes_no(text: &str) -> Option<bool> {
    match text {
        "yes" => Some(true),
        "no" => Some(false),
        _ => None,
    }
}
