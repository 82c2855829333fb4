//! A contestant's round: the instructions, then a box for each part of each key.

use std::sync::Arc;

use itertools::Itertools;
use minijinja::{Value, context};
use strum::VariantArray;

use super::{about_at, claims, page, page_with, said, time};
use crate::base::language::{Language, phrase};
use crate::base::text::clipped;
use crate::contest::Time;
use crate::grade::Verdict;
use crate::output::booklet::{self, Extras};
use crate::output::words::{capitalised, heading, verdict};
use crate::round::{Counted, Puzzle, Target};
use crate::server::accounts::new_secret;
use crate::server::calls::own_state;
use crate::server::http::{Call, Fields, Refusal, Reply, encoded, redirect, typed};
use crate::server::playing::{self, Answer};
use crate::server::setup::{Edition, Served};
use crate::server::store::Record;

pub(crate) fn show(call: &Call) -> Reply {
    let round = call.round()?;
    let has_started =
        call.app.store.ledger().round(&round.key).player(call.caller.number()).start.is_some();
    if has_started { boxes(call, &round, None) } else { instructions(call, &round, None) }
}

/// It goes to the server and back as an answer would, and is not kept.
pub(crate) fn practise(call: &Call) -> Reply {
    instructions(call, &*call.round()?, Some(call.form().text("practice")))
}

fn instructions(call: &Call, round: &Served, practice: Option<&str>) -> Reply {
    let status = call.status(round);
    let content = context! {
        round => about_at(round, &status),
        cover => round.edition.as_ref().and_then(|edition| booklet::terms(&edition.book()).ok()),
        has_feedback => round.live.has_feedback(),
        hindrance => playing::check_start(call, round, call.contestant()?).err().map(|it| said(&it, &call.language())),
        practice => practice.map(|text| context! { text => clipped(text), at => time(call.now, &status.timing) }),
        ..claims::board(call, round, &status)
    };
    page(call, "instructions.html", content)
}

/// The rules and examples, which may be read before the start.
pub(crate) fn instruction_booklet(call: &Call) -> Reply {
    let round = call.round()?;
    let booklet = round.sound().map_err(Refusal::not_ready)?.instructions.clone();
    typed("html", booklet.ok_or_else(|| Refusal::missing(phrase!("refused-no-page")))?)
}

pub(crate) async fn start(call: Call) -> Reply {
    let round = call.round()?;
    playing::start(&call, &round).await?;
    redirect(&round.href())
}

/// The page's form, with scripts off. It sends the boxes that were changed in it, so an old tab
/// cannot undo what another device has sent.
pub(crate) async fn send(call: Call) -> Reply {
    let (round, form) = (call.round()?, call.form());
    let edition = round.sound().map_err(Refusal::not_ready)?;
    let typed =
        form.0.iter().filter_map(|(name, text)| Some((name.strip_prefix("answer:")?, &**text)));
    let changed = typed
        .filter(|(label, text)| text.trim() != form.text(&format!("was:{label}")))
        .collect_vec();
    let saved = async {
        let mut answers = playing::read_answers(edition, changed)?;
        let latest = latest(&call, &round, edition);
        answers.retain(|(target, _, text)| {
            !latest.iter().any(|it| it.0.0 == *target && it.0.2 == *text)
        });
        if !answers.is_empty() {
            playing::send(&call, &round, &new_secret(), answers).await?;
        }
        if form.text("then") == "stop" {
            playing::finish(&call, &round).await?;
        }
        Ok(())
    };
    match (saved.await, form.text("then")) {
        (Err(refusal), _) => boxes(&call, &round, Some((&form, &refusal))),
        (Ok(()), "finish") => redirect(&format!("{}?finish", round.href())),
        (Ok(()), "stop") => redirect(&round.href()),
        (Ok(()), at) => redirect(&format!("{}#puzzle-{}", round.href(), encoded(at))),
    }
}

/// The newest answer for each puzzle and part, with its sending. A whole one replaces its parts.
fn latest(call: &Call, round: &Served, edition: &Edition) -> Vec<(Answer, Arc<Record>)> {
    let (ledger, mut latest) = (call.app.store.ledger(), Vec::<(Answer, _)>::new());
    for record in &ledger.round(&round.key).player(call.caller.number()).sendings {
        for (label, text) in record.answers() {
            let Some((target, _)) = edition.target(label) else { continue };
            latest.retain(|((own, ..), _)| {
                own.puzzle != target.puzzle || target.part.is_some() && *own != target
            });
            latest.push(((target, label.into(), text.into()), record.clone()));
        }
    }
    latest
}

fn boxes(call: &Call, round: &Served, refused: Option<(&Fields, &Refusal)>) -> Reply {
    let (edition, account) = (round.sound().map_err(Refusal::not_ready)?, call.contestant()?);
    let (status, state, latest) =
        (call.status(round), own_state(call, round)?, latest(call, round, edition));
    let clock =
        round.clock(call.app.store.ledger().round(&round.key), &status.timing, Some(account));
    let (book, settings) = (edition.book(), &edition.round.settings);
    let saved = |target: Target| {
        let ((_, _, text), record) = latest.iter().find(|it| it.0.0 == target)?;
        let late = clock.lateness(Time::At(record.at)).is_some();
        Some(
            context! { text => &**text, receipt => record.number, at => time(record.at, &status.timing), late },
        )
    };
    let puzzle = |(index, puzzle): (usize, &Puzzle)| {
        let ((points, asks), parts) = (book.asks(index), puzzle.parts().max(1));
        let whole = Target { puzzle: index as u16, part: None };
        let part = |at: usize| {
            let target = Target { part: (parts > 1).then_some(at as u8), ..whole };
            let label = if parts > 1 || !puzzle.key.is_empty() {
                puzzle.part_label(at)
            } else {
                puzzle.id.clone()
            };
            let key = puzzle.key.get(at).zip(puzzle.grid.as_ref());
            let symbols = key.map(|(_, grid)| grid.symbols.chars().iter().collect::<String>());
            context! {
                asks => book.key_cells(index, at),
                length => key.map(|(part, _)| part.cells.len()),
                is_digits => symbols.as_ref().is_some_and(|it| it.bytes().all(|byte| byte.is_ascii_digit())),
                typed => refused.and_then(|(form, _)| form.raw(&format!("answer:{label}"))),
                saved => saved(target),
                symbols,
                label,
            }
        };
        context! {
            id => &puzzle.id,
            heading => edition.language.say(&heading(puzzle)),
            link => puzzle.link.as_ref(),
            has_picture => puzzle.grid.is_some() || puzzle.picture.is_some() || puzzle.text.is_some(),
            asks => puzzle.is_chains().then(|| asks.join(" ")),
            boxes => (0..parts).map(part).collect::<Value>(),
            whole => saved(whole).filter(|_| parts > 1),
            verdict => state["verdicts"][&puzzle.id].as_str(),
            points,
        }
    };
    let scoring = &settings.scoring;
    let content = context! {
        round => about_at(round, &status),
        puzzles => edition.round.puzzles.iter().enumerate().map(puzzle).collect::<Value>(),
        deadline => clock.runs_out().map(|seconds| time(seconds * 1000, &status.timing)),
        left => clock.runs_out().map(|it| it - call.now / 1000).filter(|&left| left > 0).map(crate::base::text::hms),
        has_finished => clock.finish.is_some(),
        has_bonus => settings.bonus.is_some(),
        asks_to_finish => call.query.raw("finish").is_some(),
        // Where a try costs nothing, leaving a box saves it.
        saves_freely => scoring.attempt != Counted::First
            && scoring.retry_percent.is_empty()
            && scoring.penalty == Default::default()
            && !round.live.has_feedback(),
        storage => format!("gridmark {} {} {}", account.number, account.at, round.key),
        state => state.to_string(),
        verdicts => verdict_words(&edition.language),
        ..claims::board(call, round, &status)
    };
    page_with(call, "play.html", content, refused.map(|it| it.1))
}

/// Each verdict's word, as JSON for the script.
fn verdict_words(language: &Language) -> String {
    let word = |&it: &Verdict| (it.name().into(), capitalised(&language.say(&verdict(it))).into());
    serde_json::Value::Object(Verdict::VARIANTS.iter().map(word).collect()).to_string()
}

/// A puzzle as the booklet has it, or for a judge solved.
pub(crate) fn picture(call: &Call) -> Reply {
    let round = call.round()?;
    playing::check_reader(call, &round)?;
    let edition = round.sound().map_err(Refusal::not_ready)?;
    let missing = || Refusal::missing("there is no such picture");
    let index = call
        .param(1)
        .parse()
        .ok()
        .filter(|&index| index < edition.round.puzzles.len())
        .ok_or_else(missing)?;
    let book = edition.book();
    let svg = match call.caller.is_judge() {
        true => book.solved_svg(index, &edition.keys.puzzles[index]).map(|svg| Some(svg?.text)),
        false => book.svg(index, &Extras::default()).map(Some),
    };
    typed("svg", svg.map_err(Refusal::not_ready)?.ok_or_else(missing)?)
}
