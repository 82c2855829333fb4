//! Rows that continue a header, as some forms' downloads have.

use super::Header;
use crate::base::notice::Facts;
use crate::intake::cells::Stock;
use crate::intake::columns::squeeze;
use crate::intake::times::is_date_and_time;

const MOST_ROWS: usize = 3;

/// Makes such rows part of the header, each with a notice.
pub(super) fn take_in(header: &mut Header) {
    let first = header
        .samples
        .iter()
        .take(MOST_ROWS)
        .take_while(|(_, cells)| !cells.iter().any(|cell| is_value(cell)));
    // A row above one that surely continues the header does so too.
    let sure = first.enumerate().filter(|(at, _)| is_subheading(header, *at)).last();
    let count = sure.map_or(0, |(at, _)| at + 1);
    for (line, cells) in header.samples.drain(..count).collect::<Vec<_>>() {
        header.body = line + 1;
        if cells != header.cells {
            header.notices.push(Facts::HeaderRow.at(header.at(line)));
        }
        header.more.push(cells);
    }
}

fn is_value(text: &str) -> bool {
    let is_figures = text.contains(char::is_numeric) && !text.contains(char::is_alphabetic);
    is_figures || is_time_or_address(text)
}

fn is_time_or_address(text: &str) -> bool {
    is_date_and_time(text) || text.contains('@') && !text.contains(' ')
}

/// Whether a sampled row has a text that only a header does, or two that each suggest one.
fn is_subheading(header: &Header, row: usize) -> bool {
    let weight = |(column, text): (usize, &String)| {
        let repeats_header =
            header.cells.get(column).is_some_and(|own| squeeze(own) == squeeze(text));
        let below = header.samples[row + 1..]
            .iter()
            .filter(|(_, cells)| cells.iter().any(|cell| is_value(cell)));
        let below =
            below.filter_map(|(_, cells)| cells.get(column)).filter(|text| !text.is_empty());
        let lacks_value =
            below.map(|text| if is_time_or_address(text) { 1 } else { -1 }).sum::<i32>() > 0;
        match text {
            _ if text.starts_with("{\"") || Stock::of(text) == Some(Stock::Subheading) => 2,
            _ if text.is_empty() => 0,
            _ => usize::from(repeats_header || lacks_value),
        }
    };
    header.samples[row].1.iter().enumerate().map(weight).sum::<usize>() >= 2
}
