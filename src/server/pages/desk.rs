//! The organiser's page for a round: its steps, who is playing, announcements, edits and the log.

use itertools::Itertools;
use minijinja::{Value, context};
use strum::IntoEnumIterator;

use super::ruling::who_moves;
use super::{about, claims, faults, message_text, page, said, time};
use crate::base::diagnostic::Error;
use crate::base::text::{clipped, counted, fold};
use crate::base::watch::Watch;
use crate::contest::Time;
use crate::server::accounts::digest;
use crate::server::grading::Snapshot;
use crate::server::http::{Call, Refusal, Reply, redirect};
use crate::server::setup::{Edition, Served};
use crate::server::status::{Phase, Status};
use crate::server::store::{Account, Event, Ledger, Record, Step};

/// With more, the page lists those who were active last.
const MOST_PLAYERS: usize = 2000;

pub(crate) fn show(call: &Call) -> Reply {
    let round = call.round()?;
    let graded = round.edition.as_ref().map(|_| round.table(&call.app.store, call.now));
    let status = call.status(&round);
    let step = |step: Step| {
        let taken =
            call.app.store.ledger().round(&round.key).step(step).map(|it| (it.number, it.at));
        context! {
            name => <&str>::from(step),
            taken => taken.map(|(number, at)| context! { number, at => time(at, &status.timing) }),
            hindrance => check_step(call, &round, &status, step).err().as_ref().map(said),
        }
    };
    let steps: Value =
        Step::iter().filter(|&step| !is_in_manifest(&round, step)).map(step).collect();
    let edit = round.waiting.as_ref().zip(round.edition.as_ref()).map(|(new, old)| {
        let moves = try_edit(call, &round, old, new);
        context! {
            differences => new.differences(old).join(" and "),
            lines => changed_lines(old.text(), new.text()),
            digest => digest(new.text()),
            hindrance => moves.as_ref().err().map(said),
            moves => moves.ok(),
        }
    });
    let ledger = call.app.store.ledger();
    let log = ledger.round(&round.key);
    let errors = [
        call.app.setup().fault.clone(),
        round.fault.clone(),
        graded.and_then(Result::err),
        call.app.store.fault().map(Error::from),
    ];
    let content = context! {
        round => about(&round, &status),
        faults => faults(errors.iter().flatten()),
        results => <&str>::from(round.live.results()),
        unanswered => log.messages.values().filter(|(_, replies)| replies.is_empty()).count(),
        announcements => claims::announcements(&ledger, &round, &status.timing),
        log => log.decisions.iter().rev().map(|it| log_line(&ledger, &round, it, &status)).collect::<Value>(),
        steps,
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
    let clock = |account: &Account| round.clock(log, &status.timing, Some(account));
    let is_solving = |account| {
        clock(account).finish.is_none() && clock(account).lateness(Time::At(call.now)).is_none()
    };
    let lines = all.iter().take(MOST_PLAYERS).map(|&(account, player)| {
        let answers = player.sendings.iter().filter_map(|it| it.sending()).flat_map(|it| &it.answers);
        let puzzles = answers.filter_map(|(label, _)| Some(round.edition.as_ref()?.target(label)?.0.puzzle));
        context! {
            id => &account.entry.id,
            name => account.name(),
            start => player.start.map(at),
            deadline => player.start.and(clock(account).runs_out()).map(|seconds| at(seconds * 1000)),
            puzzles => puzzles.unique().count(),
            last => player.sendings.last().map(|record| at(record.at)),
            state => match (player.start, clock(account).finish) {
                (None, _) => "not started",
                (_, Some(_)) => "finished",
                _ if is_solving(account) => "solving",
                _ => "time up",
            },
        }
    });
    let started = || all.iter().filter(|(_, player)| player.start.is_some());
    context! {
        players => lines.collect::<Value>(),
        entered => all.len(),
        started => started().count(),
        solving => started().filter(|it| is_solving(it.0)).count(),
        finished => started().filter(|it| it.1.finish.is_some()).count(),
        sendings => started().map(|it| it.1.sendings.len()).sum::<usize>(),
    }
}

fn log_line(ledger: &Ledger, round: &Served, record: &Record, status: &Status) -> Value {
    let what = match &record.event {
        Event::Manifest { text } => format!("manifest in force, SHA-256 {}", &digest(text)[..8]),
        Event::Step { step } => <&str>::from(step).into(),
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

fn is_in_manifest(round: &Served, step: Step) -> bool {
    let timing = round.edition.as_ref().map(|edition| &edition.round.settings.timing);
    timing.is_some_and(|it| {
        step == Step::Open && it.opens.is_some() || step == Step::Close && it.closes.is_some()
    })
}

fn check_step(call: &Call, round: &Served, status: &Status, step: Step) -> Result<(), Refusal> {
    let refuse = |error: &str, hint: &str| Err(Refusal::conflict(error, hint));
    match (step, status.phase) {
        (_, Phase::Unsound) => refuse("the round is not sound", "mend its manifest first"),
        (Step::Open, _) if round.fault.is_some() => {
            refuse("the manifest has a fault", "mend it first")
        }
        _ if is_in_manifest(round, step) => refuse("the manifest gives this time", "edit it there"),
        (Step::Release, _) if status.are_results_out => {
            refuse("they are out already", "nothing is needed")
        }
        (Step::Open, Phase::Waiting) | (Step::Release, _) | (Step::Reveal, Phase::Closed) => Ok(()),
        // A round that was played on paper or by a form is closed without being opened.
        (Step::Close, Phase::Waiting)
            if status.timing.opens.is_some() || round.files.submissions.is_empty() =>
        {
            refuse("the round has not opened", "it can be closed once it has")
        }
        (Step::Close, Phase::Waiting | Phase::Open) => Ok(()),
        (Step::Open | Step::Close, _) => refuse("the round is past that", "undo its close first"),
        (Step::Finalise, Phase::Closed) => {
            let graded = round.table(&call.app.store, call.now).map_err(Refusal::of_files)?;
            let is_open_claim = |(it, replies): &&(std::sync::Arc<Record>, Vec<_>)| {
                replies.is_empty() && matches!(it.event, Event::Message { puzzle: Some(_), .. })
            };
            let claims = call
                .app
                .store
                .ledger()
                .round(&round.key)
                .messages
                .values()
                .filter(is_open_claim)
                .count();
            match (graded.board.is_provisional(), claims) {
                _ if !status.are_results_out => {
                    refuse("nobody has seen the results", "release them first")
                }
                _ if round.waiting.is_some() => {
                    refuse("an edit of the manifest is waiting", "confirm it, or take it back")
                }
                (true, _) => {
                    refuse("the table is provisional", "the judge's page lists what to settle")
                }
                (_, 1..) => refuse(
                    &format!("{} without a reply", counted(claims, "claim")),
                    "reply on the judge's page",
                ),
                _ => Ok(()),
            }
        }
        (Step::Reveal | Step::Finalise, _) => {
            refuse("not until the round has closed", "every clock must have run out")
        }
    }
}

fn back(round: &Served) -> Reply {
    redirect(&format!("{}/desk", round.href()))
}

pub(crate) fn step(call: &Call) -> Reply {
    let _desk = call.app.desk();
    let round = call.round()?;
    let step = call
        .form()
        .text("step")
        .parse()
        .map_err(|_| Refusal::bad("there is no such step", "use a button of the desk"))?;
    if call.app.store.ledger().round(&round.key).step(step).is_none() {
        check_step(call, &round, &call.status(&round), step)?;
        call.record(Some(&round), [Event::Step { step }])?;
    }
    back(&round)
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

/// Withdraws a step or an announcement. A ruling has its own page, which shows who moves.
pub(crate) fn undo(call: &Call) -> Reply {
    let (round, number, _desk) = (call.round()?, call.form().number("record"), call.app.desk());
    let status = call.status(&round);
    let record = call
        .app
        .store
        .ledger()
        .round(&round.key)
        .in_force()
        .find(|it| Some(it.number) == number)
        .cloned();
    let is_revealed = call.app.store.ledger().round(&round.key).step(Step::Reveal).is_some();
    match record.as_ref().map(|record| (record.number, &record.event)) {
        Some((_, Event::Step { step: Step::Close })) if is_revealed || status.is_final => {
            let hint = "undo the later steps first, and mind that people may have seen the keys";
            return Err(Refusal::conflict(
                "a round that is revealed or final cannot be opened again",
                hint,
            ));
        }
        Some((record, Event::Step { .. } | Event::Announcement { .. })) => {
            _ = call.record(Some(&round), [Event::Undo { record }])?
        }
        _ => {}
    }
    back(&round)
}

/// Who would move if `new` were in force.
fn try_edit(call: &Call, round: &Served, old: &Edition, new: &Edition) -> Result<Value, Refusal> {
    if call.status(round).is_final {
        return Err(Refusal::conflict("this round is final", "undo that first"));
    }
    let ledger = call.app.store.ledger();
    let snapshots = [old, new].map(|edition| (edition, Snapshot::new(&ledger, round, edition)));
    drop(ledger);
    let [before, after] =
        snapshots.map(|(edition, it)| it.grade(edition, &round.files).map_err(Refusal::of_files));
    who_moves(&before?, &after?)
}

/// The lines that only one of the texts has, each after its sign.
fn changed_lines(old: &str, new: &str) -> Vec<String> {
    let only = |sign, own: &str, other: &str| {
        let mut others = other.lines().map(fold).counts();
        let mut is_shared = |line| {
            others.get_mut(&fold(line)).filter(|left| **left > 0).map(|left| *left -= 1).is_some()
        };
        let lines = own.lines().zip(1..).filter(|(line, _)| !is_shared(line));
        lines.map(|(line, number)| format!("{sign} {number:>4}  {line}")).take(40).collect_vec()
    };
    [only('−', old, new), only('+', new, old)].concat()
}

pub(crate) fn confirm_edit(call: &Call) -> Reply {
    let desk = call.app.desk();
    let round = call.round()?;
    let is_seen =
        |(new, _): &(&std::sync::Arc<Edition>, _)| digest(new.text()) == call.form().text("digest");
    let (new, old) =
        round.waiting.as_ref().zip(round.edition.as_ref()).filter(is_seen).ok_or_else(|| {
            Refusal::conflict(
                "this edit is no longer the one that is waiting",
                "look at the round's page again",
            )
        })?;
    try_edit(call, &round, old, new)?;
    call.record(Some(&round), [Event::Manifest { text: new.text().into() }])?;
    call.app.reload(&desk, &mut Watch::default()).map_err(Refusal::of_files)?;
    back(&round)
}
