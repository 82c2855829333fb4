//! What the organiser does to a round: open, close, release, reveal and finalise.

use minijinja::{Value, context};
use strum::IntoEnumIterator;

use super::desk::back;
use super::{said, time};
use crate::base::language::Language;
use crate::base::text::counted;
use crate::server::http::{Call, Refusal, Reply};
use crate::server::papers::rivals;
use crate::server::setup::Served;
use crate::server::status::{Phase, Status};
use crate::server::store::{Event, Record, Step};

/// Each step, and when it was taken or why it cannot be.
pub(super) fn list(call: &Call, round: &Served, status: &Status) -> Value {
    let step = |step: Step| {
        let taken = |record: &Record| {
            context! { number => record.number, at => time(record.at, &status.timing) }
        };
        let taken = call.app.store.ledger().round(&round.key).step(step).map(taken);
        let hindrance = check_step(call, round, status, step).err();
        context! { name => <&str>::from(step), taken, hindrance => hindrance.as_ref().map(|it| said(it, Language::english())) }
    };
    Step::iter().filter(|&step| !is_in_manifest(round, step)).map(step).collect()
}

fn is_in_manifest(round: &Served, step: Step) -> bool {
    let timing = round.edition.as_ref().map(|edition| &edition.round.settings.timing);
    timing.is_some_and(|it| {
        step == Step::Open && it.opens.is_some() || step == Step::Close && it.closes.is_some()
    })
}

fn check_step(call: &Call, round: &Served, status: &Status, step: Step) -> Result<(), Refusal> {
    let refuse = |error: &str, hint: &str| Err(Refusal::conflict(error, hint));
    let has_papers = !call.app.store.ledger().round(&round.key).papers.is_empty();
    match (step, status.phase) {
        (_, Phase::Unsound) => refuse("the round is not ready", "its puzzles must be proven first"),
        (Step::Open, _) if round.fault.is_some() => {
            refuse("the round has a fault", "mend it on the page of puzzles")
        }
        _ if is_in_manifest(round, step) => {
            refuse("the round has a set time for this", "change it in its settings")
        }
        (Step::Release, _) if status.are_results_out => {
            refuse("they are out already", "nothing is needed")
        }
        (Step::Open, Phase::Waiting) | (Step::Release, _) | (Step::Reveal, Phase::Closed) => Ok(()),
        // A round that was played on paper or by a form is closed without being opened.
        (Step::Close, Phase::Waiting)
            if status.timing.opens.is_some()
                || round.files.submissions.is_empty() && !has_papers =>
        {
            refuse("the round has not opened", "it can be closed once it has")
        }
        (Step::Close, Phase::Waiting | Phase::Open) => Ok(()),
        (Step::Open | Step::Close, _) => refuse("the round is past that", "undo its close first"),
        (Step::Finalise, Phase::Closed) => {
            let graded = round.table(&call.app.store, call.now).map_err(Refusal::of_files)?;
            let claims = call
                .app
                .store
                .ledger()
                .round(&round.key)
                .unanswered()
                .filter(|it| matches!(it.event, Event::Message { puzzle: Some(_), .. }))
                .count();
            match (graded.board.is_provisional(), claims) {
                _ if !status.are_results_out => {
                    refuse("nobody has seen the results", "release them first")
                }
                _ if round.waiting.is_some() => {
                    refuse("a change to the round is waiting", "confirm it, or take it back")
                }
                _ if !rivals(call.app.store.ledger().round(&round.key), graded.board.round())
                    .is_empty() =>
                {
                    refuse(
                        "two markers have entered a paper differently",
                        "settle it on the page of marks",
                    )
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
        let table = round
            .tables
            .latest()
            .filter(|_| step == Step::Finalise)
            .map(|it| it.digest().to_owned());
        call.record(Some(&round), [Event::Step { step, table }])?;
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
        Some((_, Event::Step { step: Step::Close, .. })) if is_revealed || status.is_final => {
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
