//! The marker's page, and its calls. A marker sees their own entries, and only that others' exist.

use std::sync::Arc;

use itertools::Itertools;
use minijinja::context;
use serde_json::json;

use super::{about, page};
use crate::base::notice::{Facts, Notice};
use crate::base::text::hms;
use crate::grade::Leaderboard;
use crate::round::Round;
use crate::server::http::{Call, Refusal, Reply, json};
use crate::server::papers;
use crate::server::setup::Served;
use crate::server::store::{Event, Record};

pub(crate) fn show(call: &Call) -> Reply {
    let round = call.round()?;
    // The time of its first record tells this contest from another that had the same address.
    let born = call.app.store.ledger().round(&round.key).decisions.first().map(|it| it.at);
    let storage = format!("marks {} {} {}", born.unwrap_or(0), round.key, call.caller.number());
    page(
        call,
        "marks.html",
        context! { round => about(call, &round), is_ready => round.takes_marks(), storage },
    )
}

pub(crate) fn state(call: &Call) -> Reply {
    let round = call.round()?;
    let (graded, edition) = (round.recent_table(&call.app.store, call.now), round.sound());
    let (graded, edition) =
        (graded.map_err(Refusal::not_ready)?, edition.map_err(Refusal::not_ready)?);
    let (settings, contest) = (&edition.round.settings, graded.board.contest());
    let puzzles = edition.round.puzzles.iter().zip(&edition.keys.puzzles);
    let puzzles =
        puzzles.map(|(it, key)| json!({ "id": it.id, "name": it.name, "points": key.points }));
    let people = contest.roster.entrants().filter(|_| round.takes_marks());
    // Whoever has a row in one of the round's files is not missing.
    let listed: foldhash::HashSet<_> = graded.board.standings().map(|it| it.id()).collect();
    let filed = |id: &str| !round.files.submissions.is_empty() && listed.contains(id);
    let notices = graded.board.notices();
    json(&json!({
        "puzzles": puzzles.filter(|_| round.takes_marks()).collect_vec(),
        "people": people.map(|it| json!({ "id": it.id, "name": it.name, "aliases": it.aliases, "is_filed": filed(&it.id) })).collect_vec(),
        "papers": entries(call, &round, &graded.board),
        "doubts": notices.iter().filter_map(doubt).chain(own_doubts(call, &round, &edition.round)).collect_vec(),
        "is_double": settings.scoring.double_entry,
        "takes_finish": settings.bonus.is_some() || !settings.scoring.tie_break.is_empty(),
        "takes_minor": settings.has_minor_slips(),
    }))
}

/// Newest first.
fn entries(call: &Call, round: &Served, board: &Leaderboard) -> Vec<serde_json::Value> {
    let ledger = call.app.store.ledger();
    let entry = |record: &Arc<Record>| {
        let (paper, is_own) = (record.paper()?, record.by == call.caller.number());
        let seen = Some(paper).filter(|_| is_own || call.caller.is_judge());
        Some(json!({
            "number": record.number,
            "id": seen.map(|it| &it.id),
            "contestant": papers::owner(board, &paper.contestant),
            "by": ledger.author(record.by),
            "is_own": is_own,
            "marks": seen.map(|it| &it.marks),
            "finish": seen.and_then(|it| it.finish).map(hms),
        }))
    };
    ledger.round(&round.key).papers_in_force().iter().rev().filter_map(entry).collect()
}

/// Which mark is in doubt, and not what the other marker typed: the paper must settle it.
fn doubt(notice: &Notice) -> Option<serde_json::Value> {
    let (kind, contestant, what) = match &notice.facts {
        Facts::EntriesDiffer { contestant, what, .. } => ("differ", contestant, what.to_string()),
        Facts::MarksDiffer(contestant, puzzle) => {
            ("differ", contestant, format!("puzzle {puzzle}"))
        }
        Facts::EnteredOnce { contestant, what } => ("once", contestant, what.iter().join(", ")),
        _ => return None,
    };
    Some(json!({ "kind": kind, "contestant": contestant, "what": what }))
}

/// Entries that do not count as their markers would expect.
fn own_doubts(call: &Call, served: &Served, round: &Round) -> Vec<serde_json::Value> {
    let ledger = call.app.store.ledger();
    let log = ledger.round(&served.key);
    let rivals = papers::rivals(log, round);
    let rivals = rivals.iter().filter_map(|it| {
        Some(("rival", &*it.paper()?.contestant, ledger.author(it.by).to_owned()))
    });
    let papers = log.papers_in_force();
    let overruled = log.in_force().filter_map(|record| {
        let Event::Ruling { cells } = &record.event else { return None };
        let what = match &*cells[2] {
            "finish" => "the finish".to_owned(),
            "right" | "wrong" | "minor" | "points" => format!("puzzle {}", cells[1]),
            _ => return None,
        };
        let later =
            papers.iter().filter(|it| it.number > record.number).filter_map(|it| it.paper());
        later.map(|it| &*it.contestant).find(|it| *it == cells[0]).map(|who| ("ruled", who, what))
    });
    rivals
        .chain(overruled)
        .map(|(kind, who, what)| json!({ "kind": kind, "contestant": who, "what": what }))
        .collect()
}

pub(crate) fn enter(call: &Call) -> Reply {
    let typed = call.json(r#"{ "id": "a1", "contestant": "17", "marks": [["1", "right"]] }"#)?;
    papers::enter(call, &*call.round()?, &typed)?;
    json(&json!({}))
}

pub(crate) fn withdraw(call: &Call) -> Reply {
    papers::withdraw(call, &*call.round()?, call.json("17")?)?;
    json(&json!({}))
}
