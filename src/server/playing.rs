//! What a contestant does in a round: start, send and finish. Calls and pages both come here.

use std::sync::Arc;

use itertools::Itertools;

use super::clock::second;
use super::http::{Call, Refusal};
use super::setup::{Edition, Served};
use super::status::Steps;
use super::store::{Account, Answers, Event, Player, Record, Sending, Step};
use crate::base::language::{Phrase, phrase};
use crate::base::text::{fold, quoted};
use crate::contest::Time;
use crate::grade::Verdict;
use crate::round::{Labels, Target};

const SENDINGS_A_MINUTE: usize = 60;

/// An answer with its target, and its label as the round spells it.
pub(super) type Answer = (Target, Box<str>, Box<str>);

/// Refuses a contestant who cannot start now.
pub(super) fn check_start(call: &Call, round: &Served, account: &Account) -> Result<(), Refusal> {
    let refuse = |error: Phrase, hint: Phrase| Err(Refusal::forbidden(error, hint));
    let edition = round.sound().map_err(Refusal::not_ready)?;
    let (setup, ledger) = (call.app.setup(), call.app.store.ledger());
    let entries = ledger.contestants().map(|account| &account.entry);
    let is_misplaced =
        setup.is_misplaced(round, &account.entry.id, entries).map_err(Refusal::not_ready)?;
    let log = ledger.round(&round.key);
    let timing = edition.timing(log);
    let closes = round.clock(log, &timing, Some(account)).closes();
    let has_closed = closes.map_or(log.step(Step::Close).is_some(), |it| second(call.now) >= it);
    if edition.round.settings.scoring.marks {
        refuse(phrase!("refused-paper"), phrase!("refused-paper-hint"))
    } else if is_misplaced && round.is_of_teams {
        refuse(phrase!("refused-teams-only"), phrase!("refused-teams-only-hint"))
    } else if is_misplaced {
        refuse(phrase!("refused-no-teams"), phrase!("refused-no-teams-hint"))
    } else if account.has_signed_up && !round.live.is_open_to_all() {
        refuse(phrase!("refused-not-entered"), phrase!("refused-not-entered-hint"))
    } else if has_closed || log.step(Step::Reveal).or(log.step(Step::Finalise)).is_some() {
        refuse(phrase!("refused-closed"), phrase!("refused-closed-hint"))
    } else if !Steps::of(log).has_opened(&timing, call.now) {
        refuse(phrase!("refused-not-open"), phrase!("refused-not-open-hint"))
    } else {
        Ok(())
    }
}

/// Puzzles are for judges, and for those who have started.
pub(super) fn check_reader(call: &Call, round: &Served) -> Result<(), Refusal> {
    let start = call.app.store.ledger().round(&round.key).player(call.caller.number()).start;
    if call.caller.is_judge() || start.is_some() { Ok(()) } else { Err(not_started()) }
}

fn not_started() -> Refusal {
    Refusal::forbidden(phrase!("refused-not-started"), phrase!("refused-not-started-hint"))
}

pub(super) async fn start(call: &Call, round: &Served) -> Result<(), Refusal> {
    let (account, store) = (call.contestant()?, &call.app.store);
    let turn = account.turn.clone().lock_owned().await;
    if store.ledger().round(&round.key).player(account.number).start.is_none() {
        check_start(call, round, account)?;
        store
            .add(Record::new(call.now, account.number, Some(&round.key), Event::Start), Some(turn))
            .await?;
    }
    Ok(())
}

pub(super) async fn finish(call: &Call, round: &Served) -> Result<(), Refusal> {
    let (account, store) = (call.contestant()?, &call.app.store);
    let turn = account.turn.clone().lock_owned().await;
    let at = match store.ledger().round(&round.key).player(account.number) {
        Player { start: None, .. } => return Err(not_started()),
        Player { finish: Some(_), .. } => return Ok(()),
        player => player.in_order(call.now),
    };
    store.add(Record::new(at, account.number, Some(&round.key), Event::Finish), Some(turn)).await?;
    Ok(())
}

/// Labels and texts in the round's order, without the empty ones.
pub(super) fn read_answers<'t>(
    edition: &Edition,
    sent: impl IntoIterator<Item = (&'t str, &'t str)>,
) -> Result<Vec<Answer>, Refusal> {
    let mut answers: Vec<Answer> = Vec::new();
    for (label, text) in sent {
        let (target, label) = edition.target(label).ok_or_else(|| {
            let hint = Labels::new(&edition.round.puzzles).hint(label);
            Refusal::bad(phrase!("refused-unknown-label", label = quoted(label)), hint)
        })?;
        answers
            .extend((!fold(text).is_empty()).then(|| (target, label.into(), text.trim().into())));
    }
    answers.sort();
    match answers.windows(2).find(|pair| pair[0].0 == pair[1].0) {
        Some(pair) => Err(Refusal::bad(
            format!("{} is answered twice, so nothing was saved", pair[0].1),
            "send one answer for it",
        )),
        None => Ok(answers),
    }
}

/// Stores a sending, or gives the record that its `id` has already.
pub(super) async fn send(
    call: &Call,
    round: &Arc<Served>,
    id: &str,
    answers: Vec<Answer>,
) -> Result<Arc<Record>, Refusal> {
    let (account, store) = (call.contestant()?, &call.app.store);
    let edition = round.sound().map_err(Refusal::not_ready)?;
    let puzzles = answers.iter().map(|it| usize::from(it.0.puzzle)).dedup().collect_vec();
    let answers = Answers::new(answers.iter().map(|(_, label, text)| (&**label, &**text)));
    let turn = account.turn.clone().lock_owned().await;
    let (at, late, in_time) = {
        let ledger = store.ledger();
        let log = ledger.round(&round.key);
        let player = log.player(account.number);
        if let Some(earlier) = player.sent(id) {
            let is_same = earlier.sending().is_some_and(|it| it.answers == answers);
            let other = || {
                Refusal::conflict(
                    "this id was sent before, with other answers",
                    "give each sending an id of its own",
                )
            };
            return is_same.then(|| earlier.clone()).ok_or_else(other);
        }
        check_sending(player, puzzles.is_empty(), call.now)?;
        let (at, clock) =
            (player.in_order(call.now), round.clock(log, &edition.timing(log), Some(account)));
        let is_late = |at| clock.lateness(Time::At(at)).is_some();
        let earlier = player.sendings.iter().filter(|record| !is_late(record.at)).cloned();
        (at, is_late(at), round.live.has_feedback().then(|| earlier.collect_vec()))
    };
    let sending = Sending { id: id.into(), answers, late, verdicts: Box::default() };
    let mut record = Record::new(at, account.number, Some(&round.key), Event::Sending(sending));
    if let Some(in_time) = in_time {
        let (round, account) = (round.clone(), account.clone());
        let judge = move || with_verdicts(&round, &account, record, &in_time, &puzzles);
        record = tokio::task::spawn_blocking(judge).await.map_err(Refusal::bug)?;
    }
    Ok(store.add(record, Some(turn)).await?)
}

fn check_sending(player: &Player, is_empty: bool, now: i64) -> Result<(), Refusal> {
    let oldest = player.sendings.iter().nth_back(SENDINGS_A_MINUTE - 1);
    if player.start.is_none() {
        Err(not_started())
    } else if is_empty {
        Err(Refusal::bad(phrase!("refused-empty"), phrase!("refused-empty-hint")))
    } else if oldest.is_some_and(|record| (now - record.at).abs() < 60_000) {
        Err(Refusal::too_many(phrase!("refused-too-often"), phrase!("refused-too-often-hint")))
    } else {
        Ok(())
    }
}

/// A late answer is not judged, since that would test keys for friends. One that cannot be judged
/// is still stored.
fn with_verdicts(
    round: &Served,
    account: &Account,
    mut record: Record,
    earlier: &[Arc<Record>],
    puzzles: &[usize],
) -> Record {
    let verdicts = match record.sending().is_some_and(|it| it.late) {
        true => Ok(vec![Verdict::Late; puzzles.len()]),
        false => round.verdicts(
            account,
            &earlier.iter().map(Arc::as_ref).chain([&record]).collect_vec(),
            puzzles,
        ),
    };
    let verdicts = verdicts.unwrap_or_else(|_| vec![Verdict::Undecided; puzzles.len()]);
    if let (Event::Sending(sending), Some(edition)) = (&mut record.event, &round.edition) {
        let ids = puzzles.iter().map(|&puzzle| edition.round.puzzles[puzzle].id.as_str().into());
        sending.verdicts = ids.zip(verdicts).collect();
    }
    record
}
