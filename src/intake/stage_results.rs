//! Reads the results of one stage of a play-off.

use std::path::PathBuf;

use super::columns::Names;
use super::scores::read_rank;
use super::table::{Table, TableRow};
use super::times::TimeReader;
use crate::base::diagnostic::{Result, every};
use crate::base::encoding::StatedEncoding;
use crate::base::spreadsheet::read_points;
use crate::base::text::quoted;
use crate::contest::Time;
use crate::round::Timing;
use crate::series::{Competitors, StageResults, StageRow};

/// No stage lasts so long, but a spreadsheet takes 12:30 for twelve and a half hours.
const LONGEST_MILLIS: i64 = 4 * 3_600_000;

pub(super) fn read(
    path: PathBuf,
    encoding: StatedEncoding,
    of: Competitors,
) -> Result<StageResults> {
    // The start list has these headers, and may be typed up as it is.
    let mut shared = vec![("rank", "place".into()), ("elapsed", "time".into())];
    shared.extend((of == Competitors::Teams).then(|| ("contestant", "team".into())));
    let (mut table, [id]) =
        Table::read(&path, encoding, ["contestant"], Names { shared, ..Names::default() })?;
    table.refuse_misfits()?;
    let [rank, solved, elapsed] =
        [table.column("rank")?, table.column("solved")?, table.column("elapsed")?];
    let has_ranks = table.rows.iter().any(|row| row.given(rank).is_some());
    if rank.is_none() && solved.and(elapsed).is_none() {
        let cause =
            format!("these results give no order; the headers are {}", table.header.list_all());
        let hint = "they need the column `rank`, or both `solved` and `elapsed`";
        return Err(table.header.error(cause, hint).into());
    }
    let needs_rank = has_ranks || solved.and(elapsed).is_none();
    let rows =
        every(table.rows.iter().map(|row| read_row(row, id, [rank, solved, elapsed], needs_rank)))?;
    // A time may be left out only where it parts nobody.
    let lacks_time = |row: &&StageRow| {
        let level = rows.iter().filter(|other| other.solved == row.solved);
        !needs_rank && row.elapsed.is_none() && row.solved != Some(0) && level.count() > 1
    };
    if let Some(row) = rows.iter().find(lacks_time) {
        let cause =
            format!("{} has no `elapsed`, and solved as many as someone else", quoted(&row.id));
        return Err(row.origin.error(cause, "add the time of their last solved puzzle").into());
    }
    // Beside 58:00, a time of 1:05 is more likely 65 minutes than 65 seconds.
    let longest = rows.iter().filter_map(|row| row.elapsed).max().filter(|_| !needs_rank);
    for (row, own) in rows.iter().zip(&table.rows) {
        let text = own.given(elapsed).filter(|text| text.matches(':').count() == 1);
        if let Some(text) = text.filter(|_| row.elapsed.map(|millis| 10 * millis) < longest) {
            let cause = format!(
                "the time {} of {} may be in hours or in minutes",
                quoted(text),
                quoted(&row.id)
            );
            return Err(row
                .origin
                .error(cause, "write hours, minutes and seconds, as in 0:12:30")
                .into());
        }
    }
    Ok(StageResults { file: table.header.file.to_string(), rows, notices: table.header.notices })
}

fn read_row(
    row: &TableRow,
    id: usize,
    columns: [Option<usize>; 3],
    needs_rank: bool,
) -> Result<StageRow> {
    let (id, [rank, solved, elapsed]) = (row.contestant(id)?, columns.map(|at| row.given(at)));
    let fault = |column: &str, text: Option<&str>, hint: &str| {
        let cause = match text {
            Some(text) => format!("the `{column}` of {} cannot be {}", quoted(id), quoted(text)),
            None => format!("{} has no `{column}`", quoted(id)),
        };
        Err(row.origin.error(cause, hint).into())
    };
    let timing = Timing::default();
    let millis = |text| match TimeReader::new(&timing).elapsed(text) {
        Ok(Time::Elapsed(millis @ ..LONGEST_MILLIS)) => Some(millis),
        _ => None,
    };
    let read = StageRow {
        origin: row.origin.clone(),
        id: id.to_owned(),
        rank: rank.and_then(|text| read_rank(text, 0)),
        solved: solved.and_then(|text| read_points(text).ok()?.as_whole()?.try_into().ok()),
        elapsed: elapsed.and_then(millis),
    };
    match read {
        StageRow { rank: None, .. } if needs_rank => {
            fault("rank", rank, "write a whole number from 1, and the same one for a shared place")
        }
        StageRow { solved: None, .. } if !needs_rank => {
            fault("solved", solved, "write how many puzzles they solved, or 0")
        }
        StageRow { elapsed: None, .. } if !needs_rank && elapsed.is_some() => fault(
            "elapsed",
            elapsed,
            "write the time since the first start with its hours, as in 0:12:30; a spreadsheet takes 12:30 for hours",
        ),
        read => Ok(read),
    }
}
