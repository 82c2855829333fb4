//! The organiser's page for a round: who is playing, announcements and the log.

use itertools::Itertools;
use minijinja::{Value, context};

use super::{about_at, claims, edit, faults, message_text, page, steps, time};
use crate::base::diagnostic::Error;
use crate::base::text::clipped;
use crate::server::accounts::digest;
use crate::server::http::{Call, Reply, redirect};
use crate::server::setup::Served;
use crate::server::status::Status;
use crate::server::store::{Event, Ledger, Record, Step};

/// With more, the page lists those who were active last.
const MOST_PLAYERS: usize = 2000;

pub(crate) fn show(call: &Call) -> Reply {
    let round = call.round()?;
    let graded = round.edition.as_ref().map(|_| round.table(&call.app.store, call.now));
    let status = call.status(&round);
    let (steps, edit) = (steps::list(call, &round, &status), edit::waiting(call, &round));
    let next = super::organiser::next::step(call, &round);
    let contest = super::organiser::next::of_contest(call);
    let cures =
        graded.iter().flatten().next().map(|it| super::cures::of_round(call, &round, &it.board));
    let ledger = call.app.store.ledger();
    let log = ledger.round(&round.key);
    let errors = [
        call.app.setup().fault.clone(),
        round.fault.clone().filter(|_| !round.is_new()),
        graded.and_then(Result::err),
        call.app.store.fault().map(Error::from),
    ];
    let content = context! {
        round => about_at(&round, &status),
        faults => faults(errors.iter().flatten()),
        results => <&str>::from(round.live.results()),
        unanswered => log.unanswered().count(),
        announcements => claims::announcements(&ledger, &round, &status.timing),
        log => log.decisions.iter().rev().map(|it| log_line(&ledger, &round, it, &status)).collect::<Value>(),
        has_minutes => status.timing.seconds.is_some(),
        has_changed => status.has_changed,
        steps,
        next,
        contest,
        cures,
        may_retry => round.fault.iter().flat_map(|it| &it.diagnostics).any(|it| it.cause.contains("stopped") || it.cause.contains("undecided")),
        edit,
        ..players(call, &ledger, &round, &status)
    };
    drop(ledger);
    page(call, "desk.html", content)
}

/// Who has started and sent, the latest first. It says nothing of who is right.
fn players(call: &Call, ledger: &Ledger, round: &Served, status: &Status) -> Value {
    let (log, at) = (ledger.round(&round.key), |millis| time(millis, &status.timing));
    let all = ledger.contestants().map(|account| (&**account, log.player(account.number)));
    let all = all.sorted_by_key(|(_, player)| -player.in_order(0)).collect_vec();
    let solving: foldhash::HashSet<_> =
        round.solving(ledger, call.now).iter().map(|it| it.number).collect();
    let lines = all.iter().take(MOST_PLAYERS).map(|&(account, player)| {
        let clock = round.clock(log, &status.timing, Some(account));
        let answers = player.sendings.iter().flat_map(|record| record.answers());
        let puzzles =
            answers.filter_map(|(label, _)| Some(round.edition.as_ref()?.target(label)?.0.puzzle));
        context! {
            id => &account.entry.id,
            name => account.name(),
            start => player.start.map(at),
            deadline => player.start.and(clock.runs_out()).map(|seconds| at(seconds * 1000)),
            puzzles => puzzles.unique().count(),
            last => player.sendings.last().map(|record| at(record.at)),
            state => match (player.start, clock.finish) {
                (None, _) => "not started",
                (_, Some(_)) => "finished",
                _ if solving.contains(&account.number) => "solving",
                _ => "time up",
            },
        }
    });
    let started = || all.iter().filter(|(_, player)| player.start.is_some());
    context! {
        players => lines.collect::<Value>(),
        since_close => log.step(Step::Close).map(|close| log.sendings_after(close.number).count()),
        entered => all.len(),
        started => started().count(),
        solving => solving.len(),
        finished => started().filter(|it| it.1.finish.is_some()).count(),
        sendings => started().map(|it| it.1.sendings.len()).sum::<usize>(),
    }
}

fn log_line(ledger: &Ledger, round: &Served, record: &Record, status: &Status) -> Value {
    let what = match &record.event {
        Event::Manifest { text } => format!("manifest in force, SHA-256 {}", &digest(text)[..8]),
        Event::Step { step, .. } => <&str>::from(step).into(),
        Event::Ruling { cells } => format!(
            "ruling: {}",
            cells.iter().filter(|it| !it.is_empty()).map(|it| clipped(it)).join(", ")
        ),
        Event::Announcement { text } => format!("announcement: {}", clipped(text)),
        Event::Undo { record } => format!("undo {record}"),
        _ => String::new(),
    };
    let holds = ledger.round(&round.key).holds(record);
    context! { number => record.number, at => time(record.at, &status.timing), by => ledger.author(record.by), what, holds }
}

pub(super) fn back(round: &Served) -> Reply {
    redirect(&format!("{}/desk", round.href()))
}

pub(crate) fn announce(call: &Call) -> Reply {
    let (round, text, _desk) =
        (call.round()?, message_text(call.form().text("text"))?, call.app.desk());
    let last = call.app.store.ledger().round(&round.key).in_force().next_back().cloned();
    if !last
        .is_some_and(|it| matches!(&it.event, Event::Announcement { text: same } if *same == text))
    {
        call.record(Some(&round), [Event::Announcement { text }])?;
    }
    back(&round)
}
