//! A contestant's card, and their questions and claims.

use std::sync::Arc;

use itertools::Itertools;
use minijinja::{Value, context};

use super::{about_at, message_text, page, time};
use crate::base::language::{Language, phrase, say};
use crate::base::text::quoted;
use crate::grade::{Leaderboard, Standing};
use crate::output::booklet::Booklet;
use crate::output::public::{Mistake, Reveal};
use crate::output::words::score::{term_name, term_words};
use crate::output::words::{capitalised, heading, look};
use crate::output::{html, picture};
use crate::review::explanation::{Term, terms};
use crate::round::Timing;
use crate::server::http::{Call, Refusal, Reply, redirect};
use crate::server::setup::Served;
use crate::server::status::Status;
use crate::server::store::{Event, Ledger, Record};

const MESSAGES_AN_HOUR: usize = 30;

/// A message, a reply or an announcement.
pub(super) fn note(record: &Record, timing: &Timing) -> Value {
    let (puzzle, text) = match &record.event {
        Event::Message { puzzle, text } => (puzzle.as_ref(), &**text),
        Event::Reply { text, .. } | Event::Announcement { text } => (None, &**text),
        _ => (None, ""),
    };
    context! { number => record.number, at => time(record.at, timing), puzzle, text }
}

pub(super) fn announcements(ledger: &Ledger, round: &Served, timing: &Timing) -> Value {
    let all = ledger.round(&round.key).in_force().rev();
    all.filter(|it| matches!(it.event, Event::Announcement { .. }))
        .map(|it| note(it, timing))
        .collect()
}

/// The announcements, and the caller's own messages with their replies.
pub(super) fn board(call: &Call, round: &Served, status: &Status) -> Value {
    let (ledger, timing) = (call.app.store.ledger(), &status.timing);
    let own = ledger.round(&round.key).messages_by(call.caller.number());
    let thread = |(message, replies): &(Arc<Record>, Vec<Arc<Record>>)| {
        context! { replies => replies.iter().map(|it| note(it, timing)).collect::<Value>(), ..note(message, timing) }
    };
    context! { announcements => announcements(&ledger, round, timing), messages => own.map(thread).collect::<Value>() }
}

/// The line of an account's contestant, or of whoever they were merged into.
pub(super) fn standing_of<'b>(board: &'b Leaderboard, id: &str) -> Option<Standing<'b>> {
    board.standing_of(board.rulings().merges.owner(board.contest().rostered(id)?))
}

pub(crate) fn card(call: &Call) -> Reply {
    let round = call.round()?;
    let status = call.status(&round);
    if !status.are_results_out {
        return Err(Refusal::forbidden(
            phrase!("refused-not-out"),
            phrase!("refused-no-card-hint"),
        ));
    }
    let graded = round.recent_table(&call.app.store, call.now).map_err(Refusal::not_ready)?;
    let (board, puzzles) = (&graded.board, &graded.board.round().puzzles);
    let standing = standing_of(board, &call.contestant()?.entry.id);
    let language = call.language();
    let lines = standing.map(|standing| {
        let card = standing.card();
        let line = |term: Term| {
            let result = term.result();
            let answer = result.and_then(|result| standing.answer(result));
            let reveal = status.is_revealed.then_some(Reveal);
            let mistake = reveal.and_then(|it| Mistake::of(it, standing, result?, &language));
            let name = result.map_or(term_name(board.round(), &term), |it| heading(&puzzles[it.puzzle()]));
            context! {
                name => if result.is_some() { language.say(&name) } else { capitalised(&language.say(&name)) },
                verdict => result.map(|it| it.verdict.name()),
                tone => result.map(|it| <&str>::from(look(it.verdict).1)),
                points => term.points.to_string(),
                answer => answer.map(|parts| parts.text().trim_end()),
                mistake => mistake.map(|it| mistake_markup(board, &it, &language)),
                why => term_words(board.round(), &card, &term).map(|it| language.say(&it)),
                // A reason may quote the key.
                reason => term.reasons(board).filter(|_| status.is_revealed),
            }
        };
        terms(standing, &card).into_iter().map(line).collect::<Value>()
    });
    let content = context! {
        round => about_at(&round, &status),
        rank => standing.and_then(|it| it.place.rank),
        field => board.standings().filter(|it| it.place.rank.is_some()).count(),
        total => standing.map(|it| it.total().to_string()),
        puzzles => puzzles.iter().map(|it| context! { id => &it.id, heading => language.say(&heading(it)) }).collect_vec(),
        lines,
        ..self::board(call, &round, &status)
    };
    page(call, "card.html", content)
}

/// The answer above its key, and the solved grid with the difference marked.
fn mistake_markup(board: &Leaderboard, mistake: &Mistake, language: &Language) -> Value {
    let solved =
        Booklet::new(board.round(), language).solved_svg(mistake.puzzle, board.key(mistake.puzzle));
    let grid = solved.ok().flatten().map(|svg| {
        let address = picture::address("svg+xml", svg.text.as_bytes());
        svg.ringed(&address, &say!(language, "card-grid"), &mistake.cells)
    });
    html::safe(html::compared(&mistake.rows) + &grid.unwrap_or_default())
}

/// A question, or with a puzzle a claim.
pub(crate) fn write(call: &Call) -> Reply {
    let (round, form) = (call.round()?, call.form());
    let (text, status) = (message_text(form.text("text"))?, call.status(&round));
    let puzzle = form.raw("puzzle").map(|id| {
        let edition = round.sound().map_err(Refusal::not_ready)?;
        let (target, _) = edition.target(id).ok_or_else(|| {
            Refusal::bad(
                phrase!("refused-unknown-puzzle", id = quoted(id)),
                phrase!("refused-unknown-puzzle-hint"),
            )
        })?;
        let closed =
            || Refusal::forbidden(phrase!("refused-claims"), phrase!("refused-claims-hint"));
        status
            .takes_claims
            .then(|| edition.round.puzzles[usize::from(target.puzzle)].id.clone())
            .ok_or_else(closed)
    });
    let puzzle = puzzle.transpose()?;
    let back = format!(
        "{}{}?done=sent#messages",
        round.href(),
        if puzzle.is_some() { "/card" } else { "" }
    );
    let turn = call.contestant()?.turn.blocking_lock();
    let ledger = call.app.store.ledger();
    let own = ledger.round(&round.key).messages_by(call.caller.number()).rev();
    let own = own.map(|(message, _)| message.clone()).take(MESSAGES_AN_HOUR).collect_vec();
    drop(ledger);
    let is_same = |it: &Arc<Record>| match &it.event {
        Event::Message { puzzle: own, text: same } => (own, same) == (&puzzle, &text),
        _ => false,
    };
    if own.get(MESSAGES_AN_HOUR - 1).is_some_and(|oldest| call.now - oldest.at < 3_600_000) {
        return Err(Refusal::too_many(
            phrase!("refused-messages"),
            phrase!("refused-messages-hint"),
        ));
    } else if !own.first().is_some_and(is_same) {
        call.record(Some(&round), [Event::Message { puzzle, text }])?;
    }
    drop(turn);
    redirect(&back)
}
