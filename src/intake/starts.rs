//! Starts and finishes from the roster and from a file of starts.

use std::path::Path;

use super::columns::Choices;
use super::people::People;
use super::table::Table;
use super::times::{Clock, Evidence, overlong_notice};
use super::{Contestant, Notice, Submissions, Time};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::encoding::StatedEncoding;
use crate::base::text::quoted;
use crate::round::Timing;

const EXAMPLE: &str = "write a date and time, such as 2026-01-16 17:10:00, or a time on the contestant's clock, such as 1:05:30";

/// The roster's starts and finishes replace any others.
pub(super) fn from_roster(
    read: &mut Submissions,
    people: &mut People,
    timing: &Timing,
) -> Result<()> {
    let roster = &read.roster;
    let Some(file) = &roster.file else { return Ok(()) };
    let columns = [roster.column("start"), roster.column("finish")];
    let texts = roster.entrants.iter().flat_map(|entrant| {
        columns.iter().flatten().map(|&at| (entrant.cells[at].as_str(), entrant.line))
    });
    let clock = clock_for(texts, file, read, timing)?;
    let (mut faults, mut overlong) = (Vec::new(), Vec::new());
    // The roster's entrants were the first people to be numbered.
    for (contestant, entrant) in people.list.iter_mut().zip(&roster.entrants) {
        let [start, finish] = columns.map(|column| {
            let text = column.map(|at| &entrant.cells[at]).filter(|text| !text.is_empty())?;
            let time = clock.either(text).map_err(|fault| {
                let unreadable = Diagnostic::error(fault.describe(text)).hint(EXAMPLE);
                faults.push(fault.doubt().unwrap_or(unreadable).at_line(&**file, entrant.line));
            });
            time.ok().inspect(|&time| {
                overlong.extend(clock.is_overlong(time).then_some((text, entrant.line)))
            })
        });
        contestant.start = start.or(contestant.start);
        contestant.finish = finish.or(contestant.finish);
        contestant.start_is_rostered = start.is_some();
        contestant.finish_is_rostered = finish.is_some();
    }
    if let Some(&(text, line)) = overlong.first() {
        read.notices.push(overlong_notice(text, overlong.len()).at(file, line));
    }
    if faults.is_empty() { Ok(()) } else { Err(faults.into()) }
}

/// A start such as `10:00`, beside answers with dates, was probably meant as a time of day.
pub(super) fn note_undated(read: &mut Submissions, timing: &Timing) {
    let is_undated =
        |contestant: &&Contestant| matches!(contestant.start, Some(Time::Elapsed(1..)));
    let Some(first) = read.contestants.iter().find(is_undated) else { return };
    if read.some_instant().is_some() {
        let effect = if timing.opens.is_some() {
            "is taken as a time after `opens`"
        } else {
            "cannot be used"
        };
        let message = format!(
            "the start of {} has no date, so it {effect}; for a time of day, write it as in 2026-01-16 10:00:00",
            quoted(&first.id)
        );
        read.notices.push(Notice {
            provisional: timing.opens.is_none(),
            ..Notice::new("start-without-date", message)
        });
    }
}

/// A file of starts comes from a form, like submissions, so a faulty row does not stop the run.
pub(super) fn from_file(
    path: &Path,
    encoding: StatedEncoding,
    read: &mut Submissions,
    people: &mut People,
    timing: &Timing,
    choices: &Choices,
) -> Result<()> {
    let (table, [contestant, time]) = Table::read(path, encoding, ["contestant", "time"], choices)?;
    read.notices.extend(table.notice.clone());
    let texts = table.rows.iter().map(|row| (row.cells[time].as_str(), row.line));
    let clock = clock_for(texts, &table.file, read, timing)?;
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
    read: &Submissions,
    timing: &'a Timing,
) -> Result<Clock<'a>> {
    let mut evidence = Evidence::new(Clock::new(timing));
    texts.for_each(|(text, line)| evidence.add(text, line));
    Ok(evidence.settle(file, &|| read.some_instant())?)
}
