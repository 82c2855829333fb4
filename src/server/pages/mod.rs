//! The pages. Each gathers its facts here, and `output::live` has its template.

pub(super) mod claims;
mod cures;
pub(super) mod desk;
pub(super) mod edit;
pub(super) mod hall;
pub(super) mod judge;
pub(super) mod login;
pub(super) mod marks;
pub(super) mod organiser;
pub(super) mod people;
pub(super) mod play;
pub(super) mod playoffs;
pub(super) mod ruling;
pub(super) mod steps;
mod words;

use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use itertools::Itertools;
use minijinja::{Value, context};

use self::words::{banners, fault, faults, form_faults, said, sentence};
use super::clock::rfc3339;
use super::http::{Call, Caller, Refusal, Reply, redirect, typed};
use super::setup::Served;
use super::status::Status;
use super::wording::file_name;
use super::{App, results};
use crate::base::diagnostic::Error;
use crate::base::language::phrase;
use crate::output::{html, live};
use crate::round::Timing;

const LONGEST_TEXT: usize = 2000;

fn render(
    app: &App,
    caller: &Caller,
    round: Option<&str>,
    template: &str,
    content: Value,
) -> Reply {
    let setup = app.setup();
    let language = setup.language(caller, round);
    let frame = context! {
        t => html::translator(language),
        words => language.for_script("page-script-"),
        site => setup.title(),
        role => caller.role().map(<&str>::from),
        who => if let Caller::Account(account) = caller { Some(account.name()) } else { None },
        takes_sign_ups => setup.is_open_to_all(),
        is_series => setup.series.is_some(),
        is_set_up => setup.series.is_some() || !setup.rounds.is_empty(),
        has_playoffs => setup.series.iter().any(|it| !it.playoffs.is_empty()),
        now => app.options.clock.now(),
        ..content
    };
    typed("html", live::page(template, frame).map_err(Refusal::bug)?)
}

fn page(call: &Call, template: &str, content: Value) -> Reply {
    let content = context! { done => call.query.raw("done"), ..content };
    render(&call.app, &call.caller, Some(call.param(0)), template, content)
}

/// The page again, with what was typed and why it was refused.
fn page_with(call: &Call, template: &str, content: Value, refusal: Option<&Refusal>) -> Reply {
    let said = refusal.map(|refusal| said(refusal, &call.language()));
    let page = page(call, template, context! { refusal => said, ..content })?;
    Ok((refusal.map_or(StatusCode::OK, |it| it.status), page).into_response())
}

/// A phone has no room for both columns, so there the name stands below the id.
fn with_name(id: &str, name: Option<&str>) -> String {
    let name = name.map(|it| format!("<div class=\"members\">{}</div>", html::escaped(it)));
    format!("{id}{}", name.unwrap_or_default())
}

/// For a template to look things up in.
fn map<K: Into<String>, V: Into<Value>>(pairs: impl IntoIterator<Item = (K, V)>) -> Value {
    let pairs = pairs.into_iter().map(|(key, value)| (key.into(), value.into()));
    pairs.collect::<std::collections::BTreeMap<String, Value>>().into()
}

/// For a text area: a template would show tabs and line ends as spaces.
fn verbatim(text: &str) -> Value {
    let line = |line: &str| line.split('\t').map(html::escaped).join("\t");
    html::safe(text.split('\n').map(line).join("\n"))
}

/// Someone whom a page does not know is asked to log in. A stranger to this server's name learns nothing.
pub(super) fn refused(
    app: &App,
    caller: Option<&Caller>,
    round: Option<&str>,
    refusal: Refusal,
) -> Response {
    let template =
        if refusal.status == StatusCode::UNAUTHORIZED { "login.html" } else { "refused.html" };
    let page = caller.and_then(|caller| {
        let refusal = said(&refusal, app.setup().language(caller, round));
        render(app, caller, round, template, context! { refusal }).ok()
    });
    let plain = || format!("{}: {}\n", refusal.error, refusal.hint).into_response();
    (refusal.status, page.unwrap_or_else(plain)).into_response()
}

/// The same, for the scripts of those who run the contest.
pub(super) fn refused_call(refusal: Refusal) -> Response {
    let [error, hint] = [&refusal.error, &refusal.hint].map(|it| sentence(&it.to_string()));
    let body =
        super::http::json(&serde_json::json!({ "error": error, "hint": hint })).unwrap_or_default();
    (refusal.status, body).into_response()
}

/// An instant in a round's zone. The script shows it in the reader's own.
fn time(millis: i64, timing: &Timing) -> Value {
    let local = timing
        .local_zone()
        .local(chrono::DateTime::from_timestamp_millis(millis).unwrap_or_default());
    context! { millis, iso => rfc3339(millis), text => local.format("%Y-%m-%d %H:%M:%S UTC%:z").to_string() }
}

/// What every page says of its round.
fn about(call: &Call, round: &Served) -> Value {
    about_at(round, &call.status(round))
}

fn about_at(round: &Served, status: &Status) -> Value {
    let instant =
        |at: Option<chrono::DateTime<_>>| at.map(|at| time(at.timestamp_millis(), &status.timing));
    context! {
        id => &round.id,
        title => round.title(),
        href => round.href(),
        phase => <&str>::from(status.phase),
        opens => instant(status.timing.opens),
        closes => status.closes.map(|seconds| time(seconds * 1000, &status.timing)),
        way => <&str>::from(round.outline.way),
        is_on_paper => round.takes_marks(),
        has_instructions => round.edition.as_ref().is_some_and(|it| it.instructions.is_some()),
        are_results_out => status.are_results_out,
        takes_claims => status.takes_claims,
        claims_end => status.claims_end.map(|at| time(at, &status.timing)),
        is_revealed => status.is_revealed,
        is_final => status.is_final,
    }
}

/// A question, a claim, a reply or an announcement.
fn message_text(text: &str) -> Result<String, Refusal> {
    match text.trim().replace("\r\n", "\n") {
        text if (1..=LONGEST_TEXT).contains(&text.chars().count()) => Ok(text),
        _ => Err(Refusal::bad(phrase!("refused-message"), phrase!("refused-message-hint"))),
    }
}

pub(super) fn home(call: &Call) -> Reply {
    let (setup, is_organiser) = (call.app.setup(), matches!(call.caller, Caller::Organiser));
    if is_organiser && setup.series.is_none() && setup.rounds.is_empty() {
        return organiser::rounds::show(call);
    }
    let round = |round: &std::sync::Arc<Served>| {
        let next = is_organiser.then(|| organiser::next::step(call, round));
        let ledger = call.app.store.ledger();
        let log = ledger.round(&round.key);
        let player = log.player(call.caller.number());
        let is_judge = call.caller.is_judge();
        context! {
            has_started => player.start.is_some(),
            has_finished => player.finish.is_some(),
            started => is_judge.then_some(log.players.len()),
            unanswered => is_judge.then(|| log.unanswered().count()),
            next,
            ..about_at(round, &round.status(&ledger, call.now))
        }
    };
    let content = context! {
        rounds => setup.rounds.iter().map(round).collect::<Value>(),
        contest => is_organiser.then(|| organiser::next::of_contest(call)),
        faults => faults(setup.fault.iter().chain(&call.app.store.fault().map(Error::from))),
    };
    page(call, "home.html", content)
}

pub(super) async fn asset(call: Call) -> Reply {
    let text =
        live::asset(call.param(0)).ok_or_else(|| Refusal::missing("there is no such file"))?;
    let mut response = typed(call.param(0), text)?;
    response.headers_mut().insert(header::CACHE_CONTROL, HeaderValue::from_static("max-age=600"));
    Ok(response)
}

pub(super) fn results_index(_: &Call) -> Reply {
    redirect("/results/index.html")
}

pub(super) fn results(call: &Call) -> Reply {
    typed(call.param(0), results::file(call, call.param(0))?)
}

pub(super) fn round_results(call: &Call) -> Reply {
    redirect(&format!("/results/{}", results::table_page(call, &*call.round()?)?))
}
