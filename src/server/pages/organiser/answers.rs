//! A round's files of answers: adding them, and saying what their columns hold.

use std::path::{Path, PathBuf};

use itertools::Itertools;
use minijinja::{Value, context};
use toml_edit::{Array, Item, value};

use super::settings::boxes;
use crate::base::text::fold;
use crate::intake::{Inspection, Intake, sheet_names, split_sheet_name};
use crate::server::editing::{self, Edit, places, rows};
use crate::server::grading::Snapshot;
use crate::server::http::{Call, Fields, Refusal, Reply, redirect};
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

fn inspect(call: &Call, round: &Served) -> Vec<Inspection> {
    let Some(edition) = &round.edition else { return Vec::new() };
    let snapshot = Snapshot::new(&call.app.store.ledger(), round, edition);
    let intake = Intake::begin(&edition.round, &round.files);
    intake.map(|it| it.with(snapshot.arrivals()).inspect(&edition.keys).0).unwrap_or_default()
}

fn file(kind: &str, path: &Path, inspections: &[Inspection]) -> Value {
    let (id, (book, sheet)) = (path.display().to_string(), split_sheet_name(path));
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
    context! { kind, name => file_name(&book.display().to_string()), id, sheet, sheets => Value::from_iter(sheet_names(&book)), read }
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

/// Gives how many rulings had to be withdrawn.
fn change_files(call: &Call, round: &Served, form: &Fields) -> Result<usize, Refusal> {
    let (mut series, folder) =
        (Edit::of_series(call)?, call.app.options.paths.contest.parent().unwrap_or(Path::new("")));
    let is_starts = form.text("kind") == "starts";
    let place = format!(
        "{}.{}",
        series.round_place(&round.id)?,
        if is_starts { "starts" } else { "submissions" }
    );
    let listed = editing::form::shown(series.get(&place), "lines");
    let mut names = listed.lines().map(str::to_owned).collect_vec();
    let Some(old) = form.raw("of") else {
        editing::uploaded(call, form.text("file"))?;
        names.retain(|it| !is_starts && it != form.text("file"));
        names.push(form.text("file").into());
        return save_list(call, &mut series, &place, names, is_starts).map(|()| 0);
    };
    let at = names.iter().position(|it| folder.join(it.replace('\\', "/")) == Path::new(old));
    let at = at.ok_or_else(|| {
        Refusal::conflict("this file is no longer the round's", "look at this page again")
    })?;
    let (book, sheet) = split_sheet_name(Path::new(old));
    match form.raw("sheet") {
        _ if form.raw("remove").is_some() => _ = names.remove(at),
        Some(new) => {
            let own = sheet
                .and_then(|it| names[at].strip_suffix(&format!("#{it}")))
                .unwrap_or(&names[at]);
            names[at] = format!("{own}#{new}");
        }
        None => {
            let new = editing::uploaded(call, form.text("file"))?;
            let stays =
                new.extension() == book.extension() && editing::check_inside(call, &book).is_ok();
            let read = inspect(call, round)
                .into_iter()
                .find(|it| *it.file == *old)
                .and_then(|it| it.sheet);
            let [from, to] = [&book, &new].map(|file| {
                match sheet.as_ref().or(read.as_ref()).filter(|it| sheet_names(file).contains(it)) {
                    Some(sheet) => PathBuf::from(format!("{}#{sheet}", file.display())),
                    None => file.clone(),
                }
            });
            let (moves, lost) =
                rows::follow(call, round, [&from, &to, if stays { &from } else { &new }])?;
            if stays {
                replace(call, &book, &new)?;
            } else {
                names[at] = form.text("file").into();
                save_list(call, &mut series, &place, names, is_starts)?;
            }
            return call.record(Some(round), moves).map(|_| lost);
        }
    }
    save_list(call, &mut series, &place, names, is_starts).map(|()| 0)
}

fn save_list(
    call: &Call,
    series: &mut Edit,
    place: &str,
    names: Vec<String>,
    is_one: bool,
) -> Result<(), Refusal> {
    let list = match &names[..] {
        [] => None,
        [only] if is_one => Some(value(only)),
        all => Some(value(Array::from_iter(all))),
    };
    series.set(place, list)?;
    series.save(call)
}

/// The name stays, since rulings go by it. The earlier file is kept beside it.
fn replace(call: &Call, old: &Path, new: &Path) -> Result<(), Refusal> {
    let read = |path| std::fs::read(path).map_err(Refusal::bug);
    if let Ok(earlier) = read(old) {
        editing::upload(
            call,
            &format!("replaced {}", file_name(&old.display().to_string())),
            &earlier,
        )?;
    }
    editing::write(call, old, &read(new)?)?;
    if old != new {
        _ = std::fs::remove_file(new);
    }
    Ok(())
}

/// Writes `[columns]`. Each box is `role:HEADER`, and `was:HEADER` is how that column was read.
pub(crate) fn columns(call: &Call) -> Reply {
    let (round, form) = (call.round()?, call.form());
    let chosen =
        form.0.iter().filter_map(|(name, role)| Some((name.strip_prefix("role:")?, &**role)));
    let chosen = chosen
        .filter(|(header, role)| form.raw(&format!("was:{header}")) != Some(role))
        .collect_vec();
    let saved = editing::change(call, || {
        let mut edit = Edit::open(&round.manifest)?;
        let filed = edit.get("columns").map(places::to_json).unwrap_or_default();
        let filed = filed.as_object().into_iter().flatten().flat_map(|(role, headers)| {
            let all = headers.as_array().map_or(std::slice::from_ref(headers), Vec::as_slice);
            all.iter().filter_map(move |it| Some((it.as_str()?, &**role)))
        });
        let is_replaced = |(header, role): &(&str, &str)| {
            form.raw("forget").is_some()
                || chosen.iter().any(|new| {
                    fold(new.0) == fold(header) || fold(new.1) == fold(role) && *role != "ignore"
                })
        };
        let (gone, kept): (Vec<_>, Vec<_>) = filed.partition(is_replaced);
        let table = edit.document.entry("columns").or_insert(toml_edit::table());
        for role in gone.iter().chain(&chosen).map(|it| it.1).unique() {
            let headers =
                kept.iter().chain(&chosen).filter(|it| it.1 == role).map(|it| it.0).collect_vec();
            table[role] = match headers[..] {
                [] => Item::None,
                [only] => value(only),
                _ if ["ignore", "contestant"].contains(&role) => value(Array::from_iter(headers)),
                _ => {
                    return Err(Refusal::bad(
                        format!("two columns were chosen for “{role}”"),
                        "choose one",
                    ));
                }
            };
        }
        edit.save(call)
    });
    done(call, &round, saved.map(|()| 0))
}
