//! Starts and finishes from the roster and from a table of starts.

use super::table::{Table, TableRow};
use super::times::{Evidence, Overlong, TimeReader, some_instant};
use crate::base::diagnostic::{Result, every};
use crate::base::notice::{Facts, Notice, RowLoss};
use crate::base::origin::Origin;
use crate::contest::{Authority, Builder, Contest, Contestant, Time};
use crate::round::Timing;

const EXAMPLE: &str = "write a date and time, such as 2026-01-16 17:10:00, or a time on the contestant's clock, such as 1:05:30";

/// The roster's starts and finishes come before any others.
pub(super) fn from_roster(contest: &mut Builder, timing: &Timing) -> Result<()> {
    let mut given = Vec::new();
    let columns = [("start", true), ("finish", false)]
        .map(|(name, is_start)| Some((contest.roster.column(name)?, is_start)));
    for (who, entrant) in contest.everyone().zip(contest.roster.entrants()) {
        let filled = columns.into_iter().flatten().filter(|&(at, _)| !entrant.cells[at].is_empty());
        given.extend(filled.map(|(at, is_start)| {
            (entrant.cells[at].clone(), entrant.origin.clone(), who, is_start)
        }));
    }
    let times = settle(given.iter().map(|(text, origin, ..)| (&**text, origin)), contest, timing)?;
    let mut overlong = Overlong::default();
    every(given.iter().map(|(text, origin, who, is_start)| {
        let time = times.either(text).map_err(|fault| {
            fault.doubt(origin).unwrap_or_else(|| origin.error(fault.describe(text), EXAMPLE))
        })?;
        overlong.look_at(timing, time, text, origin);
        let give = if *is_start { Builder::start } else { Builder::finish };
        give(contest, *who, (Authority::Roster, time));
        Ok(())
    }))?;
    contest.notices(overlong.0);
    Ok(())
}

/// A start such as `10:00`, beside answers with dates, was probably meant as a time of day.
pub(super) fn undated(contest: &Contest, timing: &Timing) -> Option<Notice> {
    let is_undated =
        |person: &&Contestant| matches!(person.start.as_deref(), Some((_, Time::Elapsed(1..))));
    let contestant = contest.contestants.iter().find(is_undated)?.id.to_string();
    some_instant(contest)?;
    Some(Facts::StartWithoutDate { contestant, has_opens: timing.opens.is_some() }.at(None))
}

/// A table of starts comes from a form, like submissions, so a faulty row does not stop the run.
pub(super) fn from_table(
    contest: &mut Builder,
    (table, [contestant, time]): (Table, [usize; 2]),
    timing: &Timing,
) -> Result<()> {
    contest.notices(table.notice);
    let times =
        settle(table.rows.iter().map(|row| (&*row.cells[time], &row.origin)), contest, timing)?;
    for TableRow { origin, cells } in
        table.rows.into_iter().filter(|row| !row.cells[time].is_empty())
    {
        let (id, text) = (&cells[contestant], &cells[time]);
        let (facts, whose) = match times.either(text) {
            _ if id.is_empty() => (Facts::NoContestant { is_anonymous: false }, None),
            Ok(start) => {
                let who = contest.contestant(id);
                contest.start(who, (Authority::Row, start));
                continue;
            }
            Err(fault) => {
                fault.doubt(&origin).map_or(Ok(()), Err)?;
                (Facts::UnreadableTime(fault.describe(text)), Some(id.clone()))
            }
        };
        contest.notices([facts.at(origin).losing(RowLoss::Start(whose))]);
    }
    Ok(())
}

/// A reader for these times, with the order of their days and months settled.
fn settle<'a, 't>(
    texts: impl Iterator<Item = (&'t str, &'t Origin)>,
    contest: &Contest,
    timing: &'a Timing,
) -> Result<TimeReader<'a>> {
    let mut evidence = Evidence::new(TimeReader::new(timing));
    texts.for_each(|(text, origin)| evidence.add(text, origin));
    Ok(evidence.settle(&|| some_instant(contest))?)
}
