//! Writing or undoing a ruling, after seeing who would move.

use itertools::Itertools;
use minijinja::{Value, context};

use super::judge::read_reply;
use super::{about_at, page_with};
use crate::base::origin::Origin;
use crate::base::points::Points;
use crate::base::text::quoted;
use crate::contest::RulingText;
use crate::grade::Leaderboard;
use crate::intake::read_earlier;
use crate::output::html::markup;
use crate::output::reports::{changes, leaderboard};
use crate::output::{json, words};
use crate::review::changes::Changes;
use crate::server::clock::{rfc3339, second};
use crate::server::http::{Call, Fields, Refusal, Reply, redirect};
use crate::server::rulings::{Trial, try_out};
use crate::server::setup::Served;
use crate::server::store::{Event, Number};

/// So many rulings fit in one request.
pub(super) const MOST_PROPOSED: usize = 100;
const MOST_MOVES: usize = 200;

/// Rulings as a form's hidden field holds them.
pub(super) fn proposal(rulings: impl IntoIterator<Item = RulingText>) -> String {
    serde_json::to_string(&rulings.into_iter().map(RulingText::cells).collect_vec())
        .unwrap_or_default()
}

/// The round's newest decision. A form carries it, so that nobody rules on a table that has changed
/// since they saw it, and a second click rules nothing twice.
pub(super) fn seen(call: &Call, round: &Served) -> Number {
    let ledger = call.app.store.ledger();
    let mut decisions = ledger.round(&round.key).decisions.iter();
    decisions.rfind(|it| !matches!(it.event, Event::Announcement { .. })).map_or(0, |it| it.number)
}

/// What `grade --against` would say.
pub(super) fn who_moves(before: &Leaderboard, after: &Leaderboard) -> Result<Value, Refusal> {
    let mut text = Vec::new();
    json::write(&mut text, &leaderboard::json(before)).map_err(Refusal::bug)?;
    let text = String::from_utf8_lossy(&text);
    let earlier = read_earlier("", &text).map_err(Refusal::bug)?;
    let found = Changes::new(after, &earlier);
    let mut table = changes::moves_table(after, &found, false);
    table.rows = table.rows.min(MOST_MOVES);
    let banners = super::banners(after);
    Ok(
        context! { table => markup(&table), count => found.moves.len(), shown => table.rows, banners },
    )
}

/// The rulings that a form proposes, or the one that is typed in it.
fn read(form: &Fields) -> Result<Vec<[String; 5]>, Refusal> {
    if let Some(proposed) = form.raw("rulings") {
        let mut rulings: Vec<[String; 5]> = serde_json::from_str(proposed)
            .map_err(|_| Refusal::bad("this form is damaged", "load the page again"))?;
        let reason = form.text("reason");
        rulings
            .iter_mut()
            .filter(|_| !reason.is_empty())
            .for_each(|cells| cells[4] = reason.into());
        return Ok(rulings);
    }
    let mut cells = RulingText::COLUMNS.map(|name| form.text(name).to_owned());
    if let Some(minutes) = form.raw("minutes") {
        let seconds = Points::parse(minutes.trim()).and_then(|it| it.scaled(60, 1));
        cells[3] = seconds
            .map_err(|fault| {
                Refusal::bad(format!("{} {fault}", quoted(minutes)), "give a number of minutes")
            })?
            .to_string();
    }
    Ok(Vec::from_iter(form.raw("action").map(|_| cells)))
}

/// A finish, now, for each who is still solving.
fn stops(call: &Call, round: &Served) -> Vec<[String; 5]> {
    let ledger = call.app.store.ledger();
    let now = rfc3339(second(call.now) * 1000);
    let stop = |id: &str| [id, "", "finish", &now, "The round was ended"].map(str::to_owned);
    round
        .solving(&ledger, call.now)
        .iter()
        .take(MOST_PROPOSED)
        .map(|it| stop(&it.entry.id))
        .collect()
}

/// The ids of those who could have copied a key.
pub(super) fn sent_after_reveal(call: &Call, round: &Served) -> Vec<String> {
    let ledger = call.app.store.ledger();
    let senders = ledger.round(&round.key).sent_after_reveal();
    senders.filter_map(|by| Some(ledger.accounts.get(&by)?.entry.id.clone())).collect()
}

fn trial(call: &Call, round: &Served, form: &Fields) -> Result<Option<Trial>, Refusal> {
    let rulings = if form.raw("stop").is_some() { stops(call, round) } else { read(form)? };
    let undone = form.number("undo");
    (!rulings.is_empty() || undone.is_some())
        .then(|| try_out(call, round, rulings, undone))
        .transpose()
}

pub(crate) fn show(call: &Call) -> Reply {
    preview(call, &*call.round()?, &call.query, None)
}

pub(crate) fn rule(call: &Call) -> Reply {
    let (form, desk) = (call.form(), call.app.desk());
    let round = call.round()?;
    let apply = || {
        if form.number("seen") != Some(seen(call, &round)) {
            let hint = "look again at who would move, and confirm it if it is still needed";
            return Err(Refusal::conflict(
                "this was not applied, because the round has changed since you saw it",
                hint,
            ));
        }
        let trial = trial(call, &round, &form)?
            .ok_or_else(|| Refusal::bad("there is no ruling in this form", "write one"))?;
        let reply = read_reply(call, &round, form.number("claim"), form.text("reason"))?;
        trial.apply(call, &round, reply, &desk)
    };
    match apply() {
        Ok(_) => redirect(&format!("{}/judge?done=ruled", round.href())),
        Err(refusal) => preview(call, &round, &form, Some(refusal)),
    }
}

fn preview(call: &Call, round: &Served, form: &Fields, refusal: Option<Refusal>) -> Reply {
    let (seen, status) = (seen(call, round), call.status(round));
    let (trial, refusal) = match trial(call, round, form) {
        Ok(trial) => (trial, refusal),
        Err(own) => (None, Some(own)),
    };
    let preview = trial.map(|Trial { before, after, rulings, .. }| {
        let in_force = before
            .contest()
            .rulings
            .iter()
            .map(|it| (&it.origin, words::ruling(&before.ruling_text(it))))
            .collect_vec();
        let undone = form.number("undo").map(|number| Origin::Receipt(number as u64));
        let said = rulings.iter().map(words::ruling).collect_vec();
        Ok::<_, Refusal>(context! {
            moves => who_moves(&before, &after)?,
            is_repeat => in_force.iter().any(|(_, own)| said.contains(own)),
            undone => in_force.iter().find(|it| Some(it.0) == undone.as_ref()).map(|it| &it.1),
            said => said.iter().map(|it| words::capitalised(it)).collect::<Value>(),
            rulings => proposal(rulings),
        })
    });
    let typed = read(form).ok().and_then(|all| all.into_iter().exactly_one().ok());
    let typed = typed.unwrap_or_else(|| RulingText::COLUMNS.map(|name| form.text(name).to_owned()));
    let graded = round.tables.latest();
    let people = graded.iter().flat_map(|it| &it.board.contest().contestants).map(|it| &*it.id);
    let content = context! {
        round => about_at(round, &status),
        typed => Value::from_iter(typed),
        people => people.collect::<Value>(),
        puzzles => round.edition.iter().flat_map(|it| &it.round.puzzles).map(|it| &it.id).collect::<Value>(),
        claim => form.number("claim"),
        undo => form.number("undo"),
        after_reveal => sent_after_reveal(call, round),
        preview => preview.transpose()?,
        seen,
    };
    page_with(call, "ruling.html", content, refusal.as_ref())
}
