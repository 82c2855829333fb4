//! The JSON calls. Their paths and fields are promised to scripts.

use indexmap::IndexMap;
use serde::Deserialize;
use serde_json::value::RawValue;
use serde_json::{Value, json};

use super::clock::rfc3339;
use super::http::{Call, Refusal, Reply, json, typed};
use super::setup::Served;
use super::store::{Event, Role};
use super::{playing, results, rulings};
use crate::contest::Time;
use crate::output::reports::leaderboard;

pub(super) async fn health(call: Call) -> Reply {
    json(&json!({ "now": rfc3339(call.now) }))
}

pub(super) fn enter(call: &Call) -> Reply {
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Entry {
        contestant: String,
        name: Option<String>,
    }
    let Entry { contestant, name } =
        call.json(r#"{ "contestant": "ana@example.org", "name": "Ana" }"#)?;
    let _desk = call.app.desk();
    let cells = Vec::from_iter(name.map(|name| ("name".into(), name)));
    let (account, code) = call.app.new_account(Role::Contestant, &contestant, cells)?;
    call.record(None, [Event::Account(account.into())])?;
    json(&json!({ "code": code }))
}

pub(super) async fn start(call: Call) -> Reply {
    let round = call.round()?;
    playing::start(&call, &round).await?;
    json(&own_state(&call, &round)?)
}

pub(super) async fn booklet(call: Call) -> Reply {
    let round = call.round()?;
    playing::check_reader(&call, &round)?;
    typed("html", round.sound().map_err(Refusal::not_ready)?.booklet.clone())
}

pub(super) async fn answers(call: Call) -> Reply {
    #[derive(Deserialize)]
    struct Sent {
        id: Box<RawValue>,
        answers: Pairs,
    }
    let round = call.round()?;
    let sent: Sent = call.json(r#"{ "id": "a1", "answers": { "1A": "123456789" } }"#)?;
    let id = text_of(Some(sent.id))?;
    if !(1..=200).contains(&id.len()) {
        return Err(Refusal::bad(
            "an `id` has 1 to 200 bytes",
            "use a random one for each sending",
        ));
    }
    let pairs = sent.answers.0.iter().map(|(label, text)| (&**label, &**text));
    let answers = playing::read_answers(round.sound().map_err(Refusal::not_ready)?, pairs)?;
    let record = playing::send(&call, &round, &id, answers).await?;
    let sending = record.sending().ok_or_else(|| Refusal::bug("a sending is none"))?;
    let mut reply =
        json!({ "receipt": record.number, "received": rfc3339(record.at), "late": sending.late });
    if !sending.verdicts.is_empty() {
        reply["verdicts"] = sending.verdicts.iter().map(|(id, it)| (&**id, it.name())).collect();
    }
    json(&reply)
}

/// An object's names and texts. A map would keep only one of two texts under the same name.
struct Pairs(Vec<(String, String)>);

impl<'de> Deserialize<'de> for Pairs {
    fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Pairs, D::Error> {
        from.deserialize_map(Pairs(Vec::new()))
    }
}

impl<'de> serde::de::Visitor<'de> for Pairs {
    type Value = Pairs;

    fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str("a text under each label")
    }

    fn visit_map<A: serde::de::MapAccess<'de>>(mut self, mut map: A) -> Result<Pairs, A::Error> {
        while let Some(pair) = map.next_entry()? {
            self.0.push(pair);
        }
        Ok(self)
    }
}

pub(super) async fn finish(call: Call) -> Reply {
    let round = call.round()?;
    playing::finish(&call, &round).await?;
    json(&json!({ "finish": own_state(&call, &round)?["finish"] }))
}

pub(super) async fn me(call: Call) -> Reply {
    json(&own_state(&call, &*call.round()?)?)
}

/// All that a contestant's page shows of their round. Without instant feedback, nothing in it
/// depends on a key.
pub(super) fn own_state(call: &Call, round: &Served) -> Result<Value, Refusal> {
    let (account, ledger) = (call.contestant()?, call.app.store.ledger());
    let log = ledger.round(&round.key);
    let (player, clock) =
        (log.player(account.number), round.clock(log, &round.timing(log), Some(account)));
    let (mut latest, mut verdicts) = (IndexMap::new(), IndexMap::new());
    for (record, sending) in player.sendings.iter().filter_map(|it| Some((it, it.sending()?))) {
        for (label, text) in sending.answers.iter() {
            latest.insert(label, (text, record));
        }
        verdicts.extend(sending.verdicts.iter().map(|(id, verdict)| (&**id, verdict.name())));
    }
    let receipts = latest.iter().map(|(&label, (_, record))| {
        let late = clock.lateness(Time::At(record.at)).is_some();
        (label, json!({ "receipt": record.number, "received": rfc3339(record.at), "late": late }))
    });
    let announcements = log.in_force().filter_map(|record| match &record.event {
        Event::Announcement { text } => Some(json!({ "at": rfc3339(record.at), "text": text })),
        _ => None,
    });
    let own_messages = log.messages_by(account.number);
    let replies =
        own_messages.flat_map(|(_, replies)| replies).filter_map(|record| match &record.event {
            Event::Reply { text, .. } => Some(json!({ "at": rfc3339(record.at), "text": text })),
            _ => None,
        });
    let time = |seconds: Option<i64>| player.start.and(seconds).map(|it| rfc3339(it * 1000));
    Ok(json!({
        "now": rfc3339(call.now),
        "start": time(clock.start),
        "deadline": time(clock.runs_out()),
        "finish": time(clock.finished()),
        "manifest": log.manifest_record(),
        "answers": latest.iter().map(|(&label, (text, _))| (label, *text)).collect::<Value>(),
        "receipts": receipts.collect::<Value>(),
        "verdicts": verdicts.into_iter().collect::<Value>(),
        "announcements": announcements.collect::<Value>(),
        "replies": replies.collect::<Value>(),
    }))
}

pub(super) fn results(call: &Call) -> Reply {
    let round = call.round()?;
    if !call.caller.is_judge() {
        return typed("json", results::standings(call, &round)?);
    }
    let graded = round.table(&call.app.store, call.now).map_err(Refusal::of_files)?;
    let mut text = Vec::new();
    crate::output::json::write(&mut text, &leaderboard::json(&graded.board))
        .map_err(Refusal::bug)?;
    typed("json", text)
}

pub(super) fn rule(call: &Call) -> Reply {
    // Under a mistyped name, a ruling for one contestant would hold for everyone.
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Ruling {
        contestant: Option<Box<RawValue>>,
        puzzle: Option<Box<RawValue>>,
        action: Option<Box<RawValue>>,
        value: Option<Box<RawValue>>,
        reason: Option<Box<RawValue>>,
    }
    let Ruling { contestant, puzzle, action, value, reason } =
        call.json(r#"{ "puzzle": "2", "action": "void", "reason": "Misprinted" }"#)?;
    let cells = [
        text_of(contestant)?,
        text_of(puzzle)?,
        text_of(action)?,
        text_of(value)?,
        text_of(reason)?,
    ];
    let desk = call.app.desk();
    let round = call.round()?;
    let trial = rulings::try_out(call, &round, vec![cells], None)?;
    json(&json!({ "id": trial.apply(call, &round, None, &desk)? }))
}

/// A text, or a number as it was written.
fn text_of(value: Option<Box<RawValue>>) -> Result<String, Refusal> {
    match value.as_deref().map_or("\"\"", RawValue::get) {
        number if number.starts_with(|c: char| c == '-' || c.is_ascii_digit()) => Ok(number.into()),
        text => serde_json::from_str(text).map_err(|error| {
            Refusal::bad(format!("cannot read this request: {error}"), "put each value in quotes")
        }),
    }
}
