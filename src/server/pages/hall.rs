//! The projector's page. Anyone may open it, so it holds only what is public.

use minijinja::{Value, context};

use super::playoffs::countdown;
use super::render;
use crate::output::site;
use crate::server::clock::second;
use crate::server::http::{Call, Caller, Reply};
use crate::server::results;
use crate::server::setup::{Served, Way};
use crate::server::status::Phase;
use crate::server::store::{Event, Step};

/// How long a clock stays on show after it has run out, and before a round opens.
const LINGER_SECONDS: i64 = 600;
const NOTICE_SECONDS: i64 = 3600;

pub(crate) fn show(call: &Call) -> Reply {
    let running = countdown(&call.app.store.ledger()).and_then(|record| match &record.event {
        Event::Countdown { playoff, stage, from } => Some((playoff.clone(), stage.clone(), *from)),
        _ => None,
    });
    let stage = running.as_ref().map(|(playoff, stage, _)| (&**playoff, &**stage));
    let tables = results::part(call, format!("hall/{stage:?}"), |view| site::hall(view, stage));
    let content = context! {
        clocks => call.app.setup().rounds.iter().filter_map(|it| clock(call, it)).collect::<Value>(),
        first_start => running.map(|it| it.2),
        tables => tables.ok().map(|it| crate::output::html::safe(String::from_utf8_lossy(&it))),
    };
    // The organiser's laptop drives the projector, and the hall reads the contest's language.
    render(&call.app, &Caller::Visitor, None, "hall.html", content)
}

/// Online, each has a clock of their own, so only the round's close is everyone's.
fn clock(call: &Call, round: &Served) -> Option<Value> {
    let (status, ledger, now) = (call.status(round), call.app.store.ledger(), second(call.now));
    let log = ledger.round(&round.key);
    let opens = status.timing.opens.map(|it| it.timestamp());
    let begun = opens.or(log.step(Step::Open).map(|it| second(it.at)));
    let allowed = round.clock(log, &status.timing, None).deadline().elapsed();
    let allowed = allowed.or(status.timing.seconds).filter(|_| round.outline.way == Way::Paper);
    let ends = begun
        .zip(allowed)
        .map(|(begun, allowed)| begun + allowed)
        .into_iter()
        .chain(status.closes)
        .min();
    let (at, is_opening) = match status.phase {
        Phase::Waiting => (opens.filter(|opens| opens - now < NOTICE_SECONDS)?, true),
        Phase::Open => (ends.filter(|ends| now - ends < LINGER_SECONDS)?, false),
        _ => return None,
    };
    Some(context! { title => round.title(), millis => at * 1000, is_opening })
}
