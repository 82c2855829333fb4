//! An edit of a round that is under way: who it would move, and the organiser's confirmation.

use itertools::Itertools;
use minijinja::{Value, context};

use super::desk::back;
use super::ruling::who_moves;
use super::said;
use crate::base::language::Language;
use crate::base::watch::Watch;
use crate::server::accounts::digest;
use crate::server::grading::Snapshot;
use crate::server::http::{Call, Refusal, Reply};
use crate::server::setup::{Edition, Served};
use crate::server::store::Event;

pub(super) fn waiting(call: &Call, round: &Served) -> Option<Value> {
    let (new, old) = round.waiting.as_ref().zip(round.edition.as_ref())?;
    let moves = try_edit(call, round, old, new);
    Some(context! {
        differences => new.differences(old).join(" and "),
        lines => changed_lines(old.text(), new.text()),
        digest => digest(new.text()),
        hindrance => moves.as_ref().err().map(|it| said(it, Language::english())),
        moves => moves.ok(),
    })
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
        let mut others = other.lines().counts();
        let mut is_shared = |line: &str| {
            others.get_mut(line).filter(|left| **left > 0).map(|left| *left -= 1).is_some()
        };
        let lines = own.lines().zip(1..).filter(|(line, _)| !is_shared(line));
        lines.map(|(line, number)| format!("{sign} {number:>4}  {line}")).take(40).collect_vec()
    };
    [only('−', old, new), only('+', new, old)].concat()
}

pub(crate) fn confirm(call: &Call) -> Reply {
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
