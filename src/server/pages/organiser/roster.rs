//! The contest's roster, as a file: uploaded, pasted or corrected, with its columns chosen from a list.

use std::path::Path;

use itertools::Itertools;
use minijinja::{Value, context};
use toml_edit::value;

use crate::base::diagnostic::Error;
use crate::base::path::Shown;
use crate::base::text::long_list;
use crate::contest::{Entrant, Roster};
use crate::intake::{check_entries, raw_rows, read_roster};
use crate::output::{self, Cell, Column, Format, Table};
use crate::server::accounts::digest;
use crate::server::editing::{self, Edit};
use crate::server::export::roster_table;
use crate::server::http::{Call, Fields, Refusal, Reply, redirect};
use crate::server::pages::{file_name, people, verbatim};

const NAME: &str = "roster.csv";
/// The columns that may be made of several, and what stands between those.
const JOINED: [(&str, &str); 4] =
    [("contestant", " "), ("name", " "), ("aliases", ";"), ("category", ";")];

fn csv(table: Table) -> String {
    String::from_utf8_lossy(&output::bytes(Format::Csv, &[table]).unwrap_or_default()).into()
}

/// The roster in a file, as comma-separated text with the reader's own headers.
fn as_read(path: &Path) -> Result<String, Refusal> {
    Ok(csv(roster_table(&read_roster(Some(path), None, &[]).map_err(refused)?)))
}

/// The first row is the header.
fn as_text(rows: &[Vec<String>]) -> String {
    let Some((header, rows)) = rows.split_first() else { return String::new() };
    let row = |cells: &Vec<String>| {
        (0..header.len()).map(|at| Cell::from(cells.get(at).cloned())).collect()
    };
    csv(Table::of_rows(
        "",
        header.iter().map(Column::text).collect(),
        rows.iter().map(row).collect(),
    ))
}

/// A table that may not do as a roster yet. One with a row that is longer than its header gives none.
fn rows_in(path: &Path) -> Vec<Vec<String>> {
    let rows = raw_rows(path).unwrap_or_default().into_iter().map(|it| it.1).collect_vec();
    let fits = |row: &Vec<String>| row.iter().skip(rows[0].len()).all(String::is_empty);
    if rows.iter().all(fits) { rows } else { Vec::new() }
}

fn refused(mut fault: Error) -> Refusal {
    for it in fault.diagnostics.iter_mut().filter(|it| it.cause.contains("contestant")) {
        it.hint = Some("choose below which column each person goes by, or mend the row".into());
    }
    Refusal::of_input(fault)
}

fn filed(call: &Call) -> String {
    call.app.setup().roster().and_then(|path| as_read(path).ok()).unwrap_or_default()
}

/// What was just refused stays in the box, to be mended there.
pub(crate) fn form(call: &Call) -> Value {
    let (filed, form, setup) = (filed(call), call.form(), call.app.setup());
    let uploaded =
        editing::uploaded(call, form.text("file")).ok().map(|path| as_text(&rows_in(&path)));
    let typed = form
        .raw("table")
        .map(|it| it.replace("\r\n", "\n"))
        .or(uploaded.filter(|it| !it.is_empty()));
    let text = typed.as_ref().unwrap_or(&filed);
    let rows = people::as_file(text).map(|it| rows_in(it.path())).unwrap_or_default();
    let column = |(at, header): (usize, &String)| {
        let (sample, typed) =
            (rows.get(1).and_then(|it| it.get(at)), form.raw(&format!("role:{at}:{header}")));
        context! { name => format!("role:{at}:{header}"), header, sample, typed }
    };
    context! {
        name => setup.roster().map(|it| file_name(&it.shown())),
        count => setup.filed_roster().entrants().count(),
        text => verbatim(text),
        digest => digest(&filed),
        is_refused => typed.is_some(),
        columns => rows.first().into_iter().flatten().enumerate().map(column).collect::<Value>(),
    }
}

pub(crate) fn save(call: &Call) -> Reply {
    match editing::change(call, || replace(call, &call.form())) {
        Ok(()) => redirect("/people?done=saved"),
        Err(refusal) => people::list(call, Some(refusal)),
    }
}

/// The table with the headers that were chosen. Each box is `role:POSITION:HEADER`, so a choice
/// that was made for another table applies to nothing.
fn renamed(path: &Path, form: &Fields) -> Result<Option<String>, Refusal> {
    let rows = rows_in(path);
    let Some(header) = rows.first() else { return Ok(None) };
    let chosen = header
        .iter()
        .enumerate()
        .map(|(at, own)| form.raw(&format!("role:{at}:{own}")).unwrap_or(own))
        .collect_vec();
    if chosen == *header {
        return Ok(None);
    }
    let mut columns = Vec::new();
    for &name in chosen.iter().unique() {
        let sources = chosen.iter().positions(|it| *it == name).collect_vec();
        let joint = JOINED.iter().find(|it| it.0 == name).map(|it| it.1);
        // Two halves make an id only if both were chosen for it just now.
        let has_old_id = name == "contestant" && sources.iter().any(|&at| header[at] == name);
        if sources.len() > 1 && (joint.is_none() || has_old_id) {
            let headers = sources.iter().map(|&at| format!("“{}”", header[at])).join(" and ");
            return Err(Refusal::bad(
                format!("{headers} were chosen for the same thing"),
                "choose another for one of them",
            ));
        }
        columns.push((name, sources, joint.unwrap_or_default()));
    }
    let row = |cells: &Vec<String>| {
        let cell = |(_, sources, joint): &(_, Vec<usize>, &str)| {
            sources.iter().filter_map(|&at| cells.get(at)).filter(|it| !it.is_empty()).join(joint)
        };
        columns.iter().map(cell).collect()
    };
    let header = columns.iter().map(|it| it.0.to_owned()).collect();
    Ok(Some(as_text(&[header].into_iter().chain(rows[1..].iter().map(row)).collect_vec())))
}

/// Each id that has a code or results and that `new` lacks, with the row that seems to be theirs now.
fn lost(call: &Call, new: &Roster) -> Vec<(String, Option<usize>)> {
    let (setup, ledger) = (call.app.setup(), call.app.store.ledger());
    let (old, tables) = (
        setup.filed_roster(),
        setup.rounds.iter().filter_map(|it| it.tables.latest()).collect_vec(),
    );
    let papers = ledger.rounds.values().flat_map(|it| it.papers_in_force()).collect_vec();
    let in_use = ledger
        .contestants()
        .map(|it| &*it.entry.id)
        .chain(papers.iter().filter_map(|it| Some(&*it.paper()?.contestant)));
    let in_use = in_use.chain(tables.iter().flat_map(|it| it.board.standings().map(|it| it.id())));
    let successor = |was: &Entrant| {
        let by_id = new.entrants().position(|it| was.ids().any(|id| it.ids().contains(id)));
        let row = old.entrants().position(|it| it.id == was.id);
        by_id.or(
            row.filter(|&row| new.entrants().nth(row).is_some_and(|it| old.find(&it.id).is_none()))
        )
    };
    let gone = in_use.unique().filter(|id| new.find(id).is_none());
    gone.filter_map(|id| Some((id.to_owned(), successor(old.find(id)?)))).collect()
}

/// Asks about anyone who would be split in two. The answer `keep` makes their old id an alias.
fn settle_lost(call: &Call, form: &Fields, new: &mut Roster) -> Result<(), Refusal> {
    let lost = lost(call, new);
    match form.text("lost") {
        answer if answer == "drop" || lost.is_empty() => Ok(()),
        "keep" => {
            lost.iter().for_each(|(id, row)| row.iter().for_each(|&row| new.add_alias(row, id)));
            Ok(())
        }
        _ => {
            let words = |(id, row): &(String, Option<usize>)| match row
                .and_then(|row| new.entrants().nth(row))
            {
                Some(now) => format!("it looks as if “{id}” is now “{}”", now.id),
                None => format!("“{id}” has no row"),
            };
            Err(Refusal::conflict(
                "nothing was saved, because someone who has a code or results is not on this roster",
                long_list(lost.iter().map(words)),
            ))
        }
    }
}

fn replace(call: &Call, form: &Fields) -> Result<(), Refusal> {
    let (mut series, setup) = (Edit::of_series(call)?, call.app.setup());
    let categories = setup.series.as_ref().map_or(&[][..], |it| &it.categories);
    let read = |path: &Path| {
        check_entries(Some(path), &[], categories)
            .and_then(|()| read_roster(Some(path), None, &[]))
            .map_err(refused)
    };
    let name = if let Some(table) = form.raw("table") {
        if form.text("digest") != digest(&filed(call)) {
            let hint =
                "save again to put yours in its place, or load this page afresh to see theirs";
            return Err(Refusal::conflict(
                "nothing was saved, because the roster was changed elsewhere",
                hint,
            ));
        }
        let typed = people::as_file(table)?;
        let pasted = renamed(typed.path(), form)?.map_or(Ok(typed), |it| people::as_file(&it))?;
        let mut roster = read(pasted.path())?;
        settle_lost(call, form, &mut roster)?;
        let bytes = [output::BOM, csv(roster_table(&roster)).as_bytes()].concat();
        match setup
            .roster()
            .filter(|it| it.ends_with(NAME) && editing::check_inside(call, it).is_ok())
        {
            Some(path) => return editing::write(call, path, &bytes),
            None => editing::create(call, NAME, &bytes)?,
        }
    } else {
        settle_lost(call, form, &mut read(&editing::uploaded(call, form.text("file"))?)?)?;
        form.text("file").into()
    };
    series.set("roster", Some(value(name)))?;
    series.save(call)
}
