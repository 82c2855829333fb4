//! Booklets, print-outs, the workbook, the site and the export.

use std::io::{Cursor, Write};
use std::path::Path;

use itertools::Itertools;
use minijinja::{Value, context};
use zip::write::SimpleFileOptions;

use super::standings::{disputed, with_tables};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::fields;
use crate::base::language::{Chosen, say};
use crate::base::path::Shown;
use crate::output::booklet::{self, Booklet, Extras};
use crate::output::paper::{self, MarksSheet};
use crate::output::public::{PublicText, PublicView};
use crate::output::reports::leaderboard;
use crate::output::{self, Format, Table, picture, site};
use crate::round::Round;
use crate::series::{Results, Standings, Teams};
use crate::server::export::export_at;
use crate::server::http::{Call, Refusal, Reply, typed};
use crate::server::pages::{about, page};
use crate::server::results;
use crate::server::setup::Served;
use crate::server::standings::with_standings;

pub(crate) fn show(call: &Call) -> Reply {
    let setup = call.app.setup();
    let round = |it: &std::sync::Arc<Served>| context! { is_ready => settled(it).is_ok(), is_new => it.is_new(), ..about(call, it) };
    let content = context! {
        rounds => setup.rounds.iter().map(round).collect::<Value>(),
        has_teams => setup.series.iter().any(|it| it.teams.is_some()),
    };
    page(call, "desk/downloads.html", content)
}

/// What is printed must be what is in force, and what the organiser last saved.
fn settled(round: &Served) -> Result<&crate::server::setup::Edition, Refusal> {
    let edition =
        round.edition.as_deref().filter(|_| round.fault.is_none() && round.waiting.is_none());
    edition.ok_or_else(|| {
        Refusal::conflict(
            "this round is not ready to be printed",
            "its desk says what it waits for",
        )
    })
}

pub(crate) fn of_round(call: &Call) -> Reply {
    let (round, name) = (call.round()?, call.param(1));
    let board = || {
        Ok::<_, Refusal>(
            round.table(&call.app.store, call.now).map_err(Refusal::of_files)?.board.clone(),
        )
    };
    let sheet = || {
        let own = Round::read(&settled(&round)?.round.source).map_err(Refusal::of_files)?;
        Ok::<_, Refusal>(MarksSheet { round: own, roster: board()?.contest().roster.clone() })
    };
    let bytes = match name {
        "booklet.html" => Ok(settled(&round)?.booklet.to_vec()),
        "instructions.html" => instructions(call, &round),
        "solutions.html" => {
            let edition = settled(&round)?;
            let shown = edition.keys.puzzles.iter().map(Extras::solved).enumerate().collect_vec();
            booklet::html(&edition.book(), &shown, true).map(Into::into)
        }
        "marks.html" => MarksSheet::html(&call.app.title(), &[sheet()?]).map(Into::into),
        "marks.xlsx" => workbook(&[sheet()?.table()]),
        "results.xlsx" => workbook(&[leaderboard::table(&*board()?)]),
        "slips.html" => with_view(call, |view, season| {
            let at =
                season.and_then(|it| it.series.rounds.iter().position(|own| own.id == round.id));
            paper::slips(view, &view.slips(at)).map(Into::into)
        })?,
        _ => return Err(Refusal::missing("there is no such download")),
    };
    typed(name, bytes.map_err(Refusal::of_files)?)
}

/// From the file, since the instructions go out before the puzzles are final.
fn instructions(call: &Call, served: &Served) -> Result<Vec<u8>> {
    let (round, setup) = (Round::read(&fields::load(&served.manifest, None)?)?, call.app.setup());
    let proofs = round
        .examples
        .as_ref()
        .map(|it| crate::server::setup::search(it, &Default::default()).guard(&round));
    let proofs = proofs.unwrap_or_default();
    proofs.require_sound()?;
    let language = Chosen::first(
        [&round.language].into_iter().chain(setup.series.iter().map(|it| &it.language)),
    )?;
    Ok(booklet::instructions(&Booklet::new(&round, language), &proofs)?.0.into())
}

pub(crate) fn of_contest(call: &Call) -> Reply {
    let name = call.param(0);
    let bytes = match name {
        "standings.xlsx" => with_standings(call, |season, rounds| {
            Ok(with_tables(season, rounds, true, workbook).and_then(|bytes| bytes))
        })?,
        "slips.html" => {
            with_view(call, |view, _| paper::slips(view, &view.slips(None)).map(Into::into))?
        }
        "starts.html" => {
            with_view(call, |view, _| paper::starts(view, &view.start_lists(None)).map(Into::into))?
        }
        "certificates.html" => with_view(call, |view, season| certificates(call, view, season))?,
        "site.zip" => {
            results::with_public(call, |view| zipped(|to| site::publish(view, to, &[]).map(drop)))?
        }
        "export.zip" => zipped(|to| export_at(&call.app.options.paths, to, call.now).map(drop)),
        _ => return Err(Refusal::missing("there is no such download")),
    };
    typed(name, bytes.map_err(Refusal::of_files)?)
}

/// Paper is handed out, and so holds no more than the site would.
fn with_view<T>(
    call: &Call,
    make: impl FnOnce(&PublicView, Option<&Standings>) -> T,
) -> Result<T, Refusal> {
    with_standings(call, |season, rounds: &[Results]| {
        if rounds.iter().all(|it| it.lines.is_empty()) {
            return Err(Refusal::conflict(
                "nobody has a result yet",
                "come back once a round has been played",
            ));
        }
        Ok(make(&PublicView::for_paper(season, rounds, None).map_err(Refusal::of_files)?.0, season))
    })
}

fn certificates(call: &Call, view: &PublicView, season: Option<&Standings>) -> Result<Vec<u8>> {
    let teams = season.filter(|_| call.query.text("for") == "teams").map(Teams::of).transpose()?;
    let outlook = teams.as_ref().map(|it| it.outlook.clone()).or(season.map(Standings::outlook));
    if outlook.map_or(view.is_provisional(), |it| it.is_provisional()) || !disputed(call).is_empty()
    {
        let hint = "the page of standings says what it still waits for";
        return Err(Diagnostic::error("certificates need a final table", hint).into());
    }
    let mut all = if teams.is_some() { view.team_certificates() } else { view.certificates() };
    let top = call.query.number("top");
    all.retain(|it| top.is_none_or(|top| it.place.is_some_and(|place| i64::from(place) <= top)));
    let table = teams.map(|_| say!(view.language, "site-teams")).unwrap_or_default();
    let setup = call.app.setup();
    let logo = setup.rounds.iter().find_map(|it| it.edition.as_ref()?.round.cover.logo.as_ref());
    let logo = logo.map(|(path, span)| picture::embed(path, Some(span))).transpose()?;
    Ok(paper::certificates(&PublicText::new(&setup.title()), &table, view.language, logo, &all)?
        .into())
}

fn workbook(tables: &[Table]) -> Result<Vec<u8>> {
    Ok(output::bytes(Format::Xlsx, tables).map_err(failed)?)
}

/// All that `fill` writes into a new folder.
fn zipped(fill: impl FnOnce(&Path) -> Result<()>) -> Result<Vec<u8>> {
    let folder = tempfile::tempdir().map_err(failed)?;
    let root = folder.path().join("files");
    fill(&root)?;
    let (mut zip, mut waiting) = (zip::ZipWriter::new(Cursor::new(Vec::new())), vec![root.clone()]);
    while let Some(path) = waiting.pop() {
        if let Ok(entries) = path.read_dir() {
            waiting.extend(
                entries
                    .map_ok(|it| it.path())
                    .collect::<Result<Vec<_>, _>>()
                    .map_err(failed)?
                    .into_iter()
                    .sorted()
                    .rev(),
            );
            continue;
        }
        let name = path.strip_prefix(&root).unwrap_or(&path).iter().map(|it| it.shown()).join("/");
        zip.start_file(name, SimpleFileOptions::default()).map_err(failed)?;
        zip.write_all(&std::fs::read(&path).map_err(failed)?).map_err(failed)?;
    }
    Ok(zip.finish().map_err(failed)?.into_inner())
}

fn failed(error: impl std::fmt::Display) -> Diagnostic {
    Diagnostic::error(format!("cannot make this download: {error}"), "check that the disk has room")
}
