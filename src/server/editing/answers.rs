//! Changes to a round's files of answers, and to how their columns are read.

use std::path::{Path, PathBuf};

use itertools::Itertools;
use toml_edit::{Array, Item, value};

use super::{Edit, places, rows};
use crate::base::path::Shown;
use crate::base::text::{counted, fold};
use crate::intake::{Inspection, Intake, sheet_names, split_sheet_name};
use crate::server::grading::Snapshot;
use crate::server::http::{Call, Fields, Refusal};
use crate::server::setup::Served;

/// How each of the round's files is read.
pub(crate) fn inspect(call: &Call, round: &Served) -> Vec<Inspection> {
    let Some(edition) = &round.edition else { return Vec::new() };
    let snapshot = Snapshot::new(&call.app.store.ledger(), round, edition);
    let intake = Intake::begin(&edition.round, &round.files);
    intake.map(|it| it.with(snapshot.arrivals()).inspect(&edition.keys).0).unwrap_or_default()
}

/// Gives how many rulings had to be withdrawn.
pub(crate) fn change_files(call: &Call, round: &Served, form: &Fields) -> Result<usize, Refusal> {
    let (mut series, folder) =
        (Edit::of_series(call)?, call.app.options.paths.contest.parent().unwrap_or(Path::new("")));
    let is_starts = form.text("kind") == "starts";
    let place = format!(
        "{}.{}",
        series.round_place(&round.id)?,
        if is_starts { "starts" } else { "submissions" }
    );
    let listed = super::form::shown(series.get(&place), "lines");
    let mut names = listed.lines().map(str::to_owned).collect_vec();
    let Some(old) = form.raw("of") else {
        super::uploaded(call, form.text("file"))?;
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
            let new = super::uploaded(call, form.text("file"))?;
            let stays =
                new.extension() == book.extension() && super::check_inside(call, &book).is_ok();
            let read = inspect(call, round)
                .into_iter()
                .find(|it| *it.file == *old)
                .and_then(|it| it.sheet);
            let [from, to] = [&book, &new].map(|file| {
                match sheet.as_ref().or(read.as_ref()).filter(|it| sheet_names(file).contains(it)) {
                    Some(sheet) => PathBuf::from(format!("{}#{sheet}", file.shown())),
                    None => file.clone(),
                }
            });
            let (moves, lost) =
                rows::follow(call, round, [&from, &to, if stays { &from } else { &new }])?;
            if lost > 0 && form.raw("sure").is_none() {
                let cause = format!(
                    "nothing was replaced: this file lacks rows that were ruled on, so {} would be withdrawn",
                    counted(lost, "ruling")
                );
                return Err(Refusal::conflict(cause, "check that it is the right file"));
            }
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
        super::upload(
            call,
            &format!("replaced {}", old.file_name().unwrap_or_default().shown()),
            &earlier,
        )?;
    }
    super::write(call, old, &read(new)?)?;
    if old != new {
        _ = std::fs::remove_file(new);
    }
    Ok(())
}

/// Writes `[columns]`. Each box is `role:HEADER`, and `was:HEADER` is how that column was read.
pub(crate) fn choose_columns(call: &Call, round: &Served, form: &Fields) -> Result<(), Refusal> {
    let chosen =
        form.0.iter().filter_map(|(name, role)| Some((name.strip_prefix("role:")?, &**role)));
    let chosen = chosen
        .filter(|(header, role)| form.raw(&format!("was:{header}")) != Some(role))
        .collect_vec();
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
}
