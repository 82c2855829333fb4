//! Starts and finishes from the roster and from a file of starts.

use std::path::Path;

use super::columns::Choices;
use super::people::People;
use super::table::Table;
use super::times::{Clock, Evidence, TimeFault};
use super::{Notice, Submissions};
use crate::diagnostic::{Diagnostic, Result};
use crate::grade::Timing;

const EXAMPLE: &str = "write a date and time, such as 2026-01-16 17:10:00, or a time on the contestant's clock, such as 1:05:30";

/// The roster's starts and finishes replace any others.
pub(super) fn from_roster(read: &Submissions, people: &mut People, timing: &Timing) -> Result<()> {
    let roster = &read.roster;
    let Some(file) = &roster.file else { return Ok(()) };
    let columns = [roster.column("start"), roster.column("finish")];
    let texts = (roster.entrants.iter()).flat_map(|entrant| {
        columns.iter().flatten().map(|&at| (entrant.cells[at].as_str(), entrant.line))
    });
    let clock = clock_for(texts, file, timing)?;
    let mut faults = Vec::new();
    for contestant in &mut people.list {
        let Some(entrant) = contestant.entrant.map(|at| &roster.entrants[at as usize]) else {
            continue;
        };
        let [start, finish] = columns.map(|column| {
            let text = column.map(|at| &entrant.cells[at]).filter(|text| !text.is_empty())?;
            let refusal = |fault: TimeFault| {
                fault.doubt().unwrap_or(Diagnostic::error(fault.describe(text)).hint(EXAMPLE))
            };
            clock
                .either(text)
                .map_err(|fault| faults.push(refusal(fault).at_line(&**file, entrant.line)))
                .ok()
        });
        (contestant.start, contestant.start_is_rostered) =
            (start.or(contestant.start), start.is_some());
        (contestant.finish, contestant.finish_is_rostered) =
            (finish.or(contestant.finish), finish.is_some());
    }
    if faults.is_empty() { Ok(()) } else { Err(faults.into()) }
}

/// A file of starts comes from a form, like submissions, so a faulty row does not stop the run.
pub(super) fn from_file(
    path: &Path,
    read: &mut Submissions,
    people: &mut People,
    timing: &Timing,
    choices: &Choices,
) -> Result<()> {
    let (table, [contestant, time]) = Table::read_with(path, ["contestant", "time"], choices)?;
    let texts = table.rows.iter().map(|row| (row.cells[time].as_str(), row.line));
    let clock = clock_for(texts, &table.file, timing)?;
    for row in table.rows.iter().filter(|row| !row.cells[time].is_empty()) {
        let (id, text) = (&row.cells[contestant], &row.cells[time]);
        let notice = match clock.either(text) {
            _ if id.is_empty() => Notice::new("no-contestant", "this start names no contestant"),
            Ok(start) => {
                let number = people.add(id);
                people.list[number as usize].offer_start(start);
                continue;
            }
            Err(fault) => match fault.doubt() {
                Some(doubt) => return Err(doubt.at_line(&*table.file, row.line).into()),
                None => Notice::new(
                    "unreadable-time",
                    format!("{id}'s start: {}", fault.describe(text)),
                ),
            },
        };
        read.notices.push(notice.at(&table.file, row.line).provisional());
    }
    Ok(())
}

fn clock_for<'a, 't>(
    texts: impl Iterator<Item = (&'t str, u64)>,
    file: &str,
    timing: &'a Timing,
) -> Result<Clock<'a>> {
    let mut evidence = Evidence::new(Clock::new(timing));
    texts.for_each(|(text, line)| evidence.add(text, line));
    Ok(evidence.settle(file)?)
}
