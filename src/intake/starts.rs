//! Starts and finishes from the roster and from a table of starts.

use super::Files;
use super::cells::check_id;
use super::inspection::SHOWN_ROWS;
use super::rulings::RowRulings;
use super::table::{Table, TableRow};
use super::times::{TimeColumn, TimeReader, date_column, some_instant};
use crate::base::diagnostic::{Result, every};
use crate::base::notice::{Facts, Notice, RowLoss};
use crate::base::origin::Origin;
use crate::base::path::Shown;
use crate::contest::{Authority, Builder, Contest, Contestant, ContestantId, Time};
use crate::round::{Role, Settings, Timing};

const EXAMPLE: &str = "write a date and time, such as 2026-01-16 17:10:00, or a time on the \
                       contestant's clock, such as 1:05:30";

/// Gives a contestant the start or the finish that `role` names, with a notice for any doubt about it.
pub(super) fn give(
    contest: &mut Builder,
    (who, role): (ContestantId, Role),
    given: (Authority, Time),
    doubt: Option<(Facts, &Origin)>,
) {
    if role == Role::Start {
        contest.start(who, given)
    } else {
        contest.finish(who, given)
    }
    if let Some((facts, origin)) = doubt {
        let is_settled = matches!(facts, Facts::ElapsedTooLong { is_in_doubt: false, .. });
        let loss = (!is_settled).then(|| loss(contest, who, role));
        contest.notices([Notice { loss, ..facts.at(origin.clone()) }]);
    }
}

pub(super) fn loss(contest: &Contest, who: ContestantId, role: Role) -> RowLoss {
    let id = contest.id(who).to_owned();
    if role == Role::Start { RowLoss::Start(Some(id)) } else { RowLoss::Finish(id) }
}

/// Its starts and finishes come before those of any other file.
pub(super) fn from_roster(
    contest: &mut Builder,
    table: &mut Table,
    settings: &Settings,
) -> Result<()> {
    let timing = &settings.timing;
    let position = |name| table.roles.iter().position(|role| role.as_deref() == Some(name));
    let columns = TimeColumn::start_and_finish(
        &table.header,
        ["start", "finish"].map(position),
        date_column(&table.header),
    );
    let reader = settle(table, columns.iter().flatten(), contest, timing)?;
    every((0..).zip(&mut table.rows).map(|(who, row)| {
        for column in columns.iter().flatten() {
            let (text, origin) = (column.text(|at| &row.cells[at]), &row.origin);
            if !text.is_empty() {
                let time = column.read(&reader, &text).map_err(|fault| {
                    fault
                        .doubt(origin)
                        .unwrap_or_else(|| origin.error(fault.describe(&text), EXAMPLE))
                })?;
                let doubt = reader
                    .doubt(time, || text.to_string(), column.role)
                    .map(|facts| (facts, origin));
                give(contest, (who, column.role), (Authority::Roster, time), doubt);
                if column.role == Role::Finish && settings.scoring.double_entry {
                    contest.typed_finish(who, origin, time);
                }
                if (who as usize) < SHOWN_ROWS {
                    row.cells[column.at] = time.text(timing);
                }
            }
        }
        Ok(())
    }))
    .map(drop)
}

/// A start such as `10:00`, beside answers with dates, was probably meant as a time of day.
pub(super) fn undated(contest: &Contest, timing: &Timing) -> Option<Notice> {
    let is_undated =
        |person: &&Contestant| matches!(person.start.as_deref(), Some((_, Time::Elapsed(1..))));
    let contestant = contest.contestants.iter().find(is_undated)?.id.to_string();
    some_instant(contest)?;
    Some(Facts::StartWithoutDate { contestant, has_opens: timing.opens.is_some() }.at(None))
}

/// The notice for a table of starts that is a submissions file too.
pub(super) fn among_answers(contest: &Contest, files: &Files) -> Option<Notice> {
    let file = files.starts_among_submissions()?.shown();
    let start = |who| {
        contest.person(who).start.as_deref().filter(|it| it.0 == Authority::Row).map(|it| it.1)
    };
    let is_start = contest
        .submissions
        .iter()
        .any(|it| it.time().is_some() && it.time() == start(it.contestant));
    Some(Facts::StartsAreAnswers(is_start).at(Origin::Line(file.into(), 1)))
}

/// A table of starts comes from a form, like submissions, so a faulty row does not stop the run.
pub(super) fn from_table(
    contest: &mut Builder,
    (table, [contestant, time]): (&mut Table, [usize; 2]),
    rulings: &RowRulings,
    timing: &Timing,
) -> Result<()> {
    contest.notices(table.header.notices.clone());
    let column = TimeColumn::new(&table.header, time, Role::Start, date_column(&table.header));
    column.date.inspect(|&at| table.roles[at] = Some("date".into()));
    let reader = settle(table, [&column].into_iter(), contest, timing)?;
    for (index, row) in table.rows.iter_mut().enumerate() {
        let TableRow { origin, cells, .. } = &*row;
        let ruled = rulings.about(origin, &cells[contestant]);
        let placed = ruled.and_then(|it| it.contestant.as_deref());
        let (id, text) = (placed.unwrap_or(&cells[contestant]), column.text(|at| &cells[at]));
        let misfit = row.misfit.clone().filter(|&(_, can_vouch)| !(can_vouch && ruled.is_some()));
        if ruled.is_some_and(|it| it.is_ignored) || text.is_empty() && misfit.is_none() {
            continue;
        }
        check_id(id, origin)?;
        let is_nobody = id.is_empty() || placed.is_none() && row.cell(contestant).is_error();
        let why = match (misfit, column.read(&reader, &text)) {
            (Some((cause, _)), _) => Facts::MalformedRow(cause),
            _ if is_nobody => Facts::NoContestant { is_anonymous: false },
            (_, Ok(start)) => {
                let (who, doubt) =
                    (contest.contestant(id), reader.doubt(start, || text.to_string(), Role::Start));
                give(
                    contest,
                    (who, Role::Start),
                    (Authority::Row, start),
                    doubt.map(|facts| (facts, origin)),
                );
                if index < SHOWN_ROWS {
                    row.cells[time] = start.text(timing);
                }
                continue;
            }
            (_, Err(fault)) => {
                fault.doubt(origin).map_or(Ok(Facts::UnreadableTime(fault.describe(&text))), Err)?
            }
        };
        contest.notices([why
            .at(origin.clone())
            .losing(RowLoss::Start((!is_nobody).then(|| id.into())))]);
    }
    Ok(())
}

fn settle<'a, 'c>(
    table: &Table,
    columns: impl Iterator<Item = &'c TimeColumn>,
    contest: &Contest,
    timing: &'a Timing,
) -> Result<TimeReader<'a>> {
    let texts = columns.flat_map(|column| {
        table.rows.iter().map(|row| (column.text(|at| &row.cells[at]), &row.origin))
    });
    Ok(TimeReader::settled(timing, texts, contest)?)
}
