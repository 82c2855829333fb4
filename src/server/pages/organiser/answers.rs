//! A round's files of answers: adding them, and saying what their columns hold.

use std::path::Path;

use itertools::Itertools;
use minijinja::{Value, context};

use super::settings::boxes;
use crate::base::path::Shown;
use crate::base::text::fold;
use crate::intake::{Inspection, sheet_names, split_sheet_name};
use crate::server::editing;
use crate::server::editing::answers::{change_files, choose_columns, inspect};
use crate::server::http::{Call, Refusal, Reply, redirect};
use crate::server::pages::{about, cures, file_name, form_faults, map, page_with};
use crate::server::setup::Served;

pub(crate) fn show(call: &Call) -> Reply {
    page(call, None)
}

fn page(call: &Call, refusal: Option<&Refusal>) -> Reply {
    let round = call.round()?;
    let inspections = inspect(call, &round);
    let graded = round.edition.as_ref().map(|_| round.table(&call.app.store, call.now));
    let (board, fault) =
        graded.map_or((None, None), |it| (it.as_ref().ok().map(|it| it.board.clone()), it.err()));
    let listed = round.files.submissions.iter().map(|it| ("submissions", it));
    let listed = listed.chain(round.files.starts.iter().map(|it| ("starts", it)));
    let labels = round.edition.iter().flat_map(|it| &it.round.puzzles).flat_map(|puzzle| {
        let parts =
            (0..puzzle.parts()).filter(|_| puzzle.parts() > 1).map(|part| puzzle.part_label(part));
        [puzzle.id.clone()].into_iter().chain(parts)
    });
    let content = context! {
        round => about(call, &round),
        files => listed.map(|(kind, path)| file(kind, path, &inspections)).collect::<Value>(),
        labels => labels.collect::<Value>(),
        faults => form_faults(&fault),
        lost_rulings => cures::lost_rulings(&fault),
        has_choices => round.edition.iter().any(|it| !it.round.settings.columns.is_empty()),
        tally => board.as_ref().map(|it| crate::output::words::tally(it.tally())),
        ranked => board.as_ref().map(|it| it.standings().len()),
        cures => board.as_ref().map(|it| cures::of_round(call, &round, it)),
        remarks => board.as_ref().map(|it| cures::remarks(it)),
        typed => map(call.form().0),
        dropped => call.query.number("dropped"),
        ..boxes(&round.manifest)
    };
    page_with(call, "desk/answers.html", content, refusal)
}

fn file(kind: &str, path: &Path, inspections: &[Inspection]) -> Value {
    let (id, (book, sheet)) = (path.shown(), split_sheet_name(path));
    let of_kind = || inspections.iter().filter(|it| it.kind == kind);
    let read = of_kind().find(|it| *it.file == id).map(|it| {
        let column = |(at, (header, role)): (usize, (&String, &Option<String>))| {
            // A header that is empty, or stands twice, is named by its position.
            let is_own = it.headers.iter().filter(|other| fold(other) == fold(header)).count() == 1;
            let name =
                if is_own && !header.is_empty() { header.clone() } else { format!("#{}", at + 1) };
            context! { header, name, role => role.as_ref() }
        };
        let roles =
            it.rows.iter().flat_map(|row| &row.values).map(|it| &it.0).unique().collect_vec();
        let rows = it.rows.iter().map(|row| {
            let cell = |&role: &&String| {
                row.values.iter().filter(|it| it.0 == *role).map(|it| &it.1).join(", ")
            };
            context! { line => row.line, cells => roles.iter().map(cell).collect::<Value>() }
        });
        let twin = of_kind()
            .take_while(|other| other.file != it.file)
            .find(|other| other.headers == it.headers);
        context! {
            sheet => it.sheet.as_ref(),
            header_line => it.header_line,
            columns => it.headers.iter().zip(&it.roles).enumerate().map(column).collect::<Value>(),
            rows => rows.collect::<Value>(),
            roles => roles.into_iter().collect::<Value>(),
            twin => twin.map(|it| file_name(&it.file)),
        }
    });
    context! { kind, name => file_name(&book.shown()), id, sheet, sheets => Value::from_iter(sheet_names(&book)), read }
}

/// Adds, replaces or takes out a file, or chooses its sheet.
pub(crate) fn files(call: &Call) -> Reply {
    let (round, form) = (call.round()?, call.form());
    done(call, &round, editing::change(call, || change_files(call, &round, &form)))
}

fn done(call: &Call, round: &Served, outcome: Result<usize, Refusal>) -> Reply {
    match outcome {
        Ok(0) => redirect(&format!("{}/files", round.href())),
        Ok(dropped) => redirect(&format!("{}/files?dropped={dropped}", round.href())),
        Err(refusal) => page(call, Some(&refusal)),
    }
}

pub(crate) fn columns(call: &Call) -> Reply {
    let (round, form) = (call.round()?, call.form());
    done(call, &round, editing::change(call, || choose_columns(call, &round, &form)).map(|()| 0))
}
