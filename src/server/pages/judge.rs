//! The judge's page: questions, claims, `review`'s worklist and the rulings in force.

use std::sync::Arc;

use itertools::Itertools;
use minijinja::{Value, context};

use super::claims::{note, standing_of};
use super::ruling::{MOST_PROPOSED, proposal, seen, sent_after_reveal};
use super::{about_at, message_text, page, time};
use crate::base::language::Language;
use crate::base::origin::Origin;
use crate::contest::{Action, ActionName, Ruling, RulingText};
use crate::grade::{Leaderboard, Standing, Trial, Verdict};
use crate::output::Column;
use crate::output::reports::comparison::AnswerAndKey;
use crate::output::reports::explanation::Explanation;
use crate::output::reports::leaderboard;
use crate::output::reports::worklist::{Worded, proposal_words, proposals};
use crate::output::words::diagnosis::diagnosed;
use crate::output::{html, words};
use crate::review::worklist::{Item, worklist};
use crate::round::Timing;
use crate::server::http::{Call, Refusal, Reply, encoded, redirect};
use crate::server::setup::Served;
use crate::server::store::{Account, Event, Record};
use crate::server::wording::plain;

/// How many of an item's people are named.
const MOST_NAMED: usize = 12;
/// Of the items that cannot change the top places.
const MOST_MINOR: usize = 200;

/// A message, its author, and each reply with its own.
type Thread = (Arc<Record>, Option<Arc<Account>>, Vec<(Arc<Record>, String)>);

pub(crate) fn show(call: &Call) -> Reply {
    let round = call.round()?;
    // Taken first, so that a ruling which comes in between counts as unseen.
    let (seen, status) = (seen(call, &round), call.status(&round));
    let graded = round.table(&call.app.store, call.now).map_err(Refusal::of_files);
    let board = graded.as_ref().ok().map(|graded| &*graded.board);
    let (open, answered): (Vec<_>, Vec<_>) =
        threads(call, &round).into_iter().partition(|it| it.2.is_empty());
    let threads = |all: Vec<Thread>| {
        all.iter().map(|it| thread(it, board, &round, &status.timing)).collect::<Value>()
    };
    let after_reveal = sent_after_reveal(call, &round);
    let work = board.map_or(Value::UNDEFINED, |board| {
        let (minor, items): (Vec<_>, Vec<_>) = worklist(board).into_iter().partition(Item::is_minor);
        context! {
            cures => super::cures::of_round(call, &round, board),
            tally => words::tally(board.tally()),
            items => items.iter().map(|it| item(board, it, &after_reveal)).collect::<Value>(),
            minor => minor.iter().take(MOST_MINOR).map(|it| item(board, it, &after_reveal)).collect::<Value>(),
            minor_count => minor.len(),
            rulings => board.contest().rulings.iter().rev().map(|it| in_force(call, &round, board, it)).collect::<Value>(),
        }
    });
    let content = context! {
        round => about_at(&round, &status),
        refusal => graded.as_ref().err().map(|it| super::said(it, Language::english())),
        open => threads(open),
        answered => threads(answered),
        after_reveal,
        work,
        seen,
    };
    page(call, "judge.html", content)
}

fn threads(call: &Call, round: &Served) -> Vec<Thread> {
    let ledger = call.app.store.ledger();
    let signed = |reply: &Arc<Record>| (reply.clone(), ledger.author(reply.by).to_owned());
    let all = ledger.round(&round.key).messages.values();
    all.map(|(it, replies)| {
        (it.clone(), ledger.accounts.get(&it.by).cloned(), replies.iter().map(signed).collect())
    })
    .collect()
}

fn thread(
    (message, author, replies): &Thread,
    board: Option<&Leaderboard>,
    round: &Served,
    timing: &Timing,
) -> Value {
    let id = author.as_ref().map_or("", |account| &account.entry.id);
    let puzzle = match (&message.event, &round.edition) {
        (Event::Message { puzzle: Some(puzzle), .. }, Some(edition)) => edition.target(puzzle),
        _ => None,
    };
    let standing = board.and_then(|board| standing_of(board, id));
    context! {
        contestant => id,
        address => encoded(id),
        puzzle_address => puzzle.map(|(_, id)| encoded(id)),
        name => author.as_ref().map(|account| account.name()),
        is_listed => standing.is_some(),
        claim => standing.zip(puzzle).map(|(standing, (target, _))| claim(standing, target.puzzle.into())),
        replies => replies.iter().map(|(it, by)| context! { by, ..note(it, timing) }).collect::<Value>(),
        ..note(message, timing)
    }
}

/// Their answer beside the key, and what ruling it right would do.
fn claim(standing: Standing, puzzle: usize) -> Value {
    let (board, who) = (standing.board, standing.score.who);
    let Some(result) = standing.results().nth(puzzle) else { return Value::UNDEFINED };
    let can_be_right = !matches!(result.verdict, Verdict::Right | Verdict::Void)
        && !board.round().puzzles[puzzle].is_chains();
    let if_right = standing.place.rank.filter(|_| can_be_right).and_then(|rank| {
        let merit = board.try_out(who, Some(Trial::Right(puzzle))).merit;
        let moves = board.suppose(&[(standing.line, Some(&merit))]);
        let (total, new_rank) = moves[0].total_and_rank?;
        let passed = board.standings().filter(|it| {
            it.line != standing.line
                && (it.place.rank.is_some_and(|own| (new_rank..=rank).contains(&own))
                    || moves.iter().any(|moved| moved.line == it.line))
        });
        let ruling =
            RulingText::new(board.round(), board.contest(), Some(who), &Action::Right(puzzle), "");
        Some(context! {
            total => words::change(standing.total(), total),
            rank => words::change(rank, new_rank),
            reaches => crate::base::text::list(passed.map(|it| it.name().unwrap_or(it.id()))),
            rulings => proposal([ruling]),
        })
    });
    context! {
        verdict => result.verdict.name(),
        points => result.points.to_string(),
        comparison => standing.answer(result).map(|it| AnswerAndKey::new(it, board.key_parts(puzzle)).lines()),
        key => board.key_parts(puzzle).text(),
        diagnosis => standing.diagnosis(result).map(|it| diagnosed(board, puzzle, &it).to_string()),
        picture => picture(board, puzzle),
        if_right,
    }
}

/// A puzzle's place in the round, if it can be drawn.
fn picture(board: &Leaderboard, puzzle: usize) -> Option<usize> {
    let own = &board.round().puzzles[puzzle];
    (own.grid.is_some() || own.picture.is_some()).then_some(puzzle)
}

/// An item that would let someone's answer from `after_reveal` count proposes nothing.
fn item(board: &Leaderboard, item: &Item, after_reveal: &[String]) -> Value {
    let (worded, mut proposed) = (Worded::new(board, item), proposals(board, item));
    let (mut details, left) = (worded.details(item), proposed.len().saturating_sub(MOST_PROPOSED));
    let could_copy = |it: &RulingText| {
        it.action == ActionName::Extend
            && it.contestant.as_ref().is_some_and(|id| after_reveal.contains(id))
    };
    let words = proposal_words(board, item).filter(|_| !proposed.iter().any(could_copy));
    proposed.truncate(MOST_PROPOSED);
    context! {
        kind => worded.kind.replace('-', " "),
        puzzle => worded.puzzle,
        message => super::sentence(&worded.message),
        comparison => worded.comparison.as_ref().map(AnswerAndKey::lines),
        answer => worded.answer.map(|answer| answer.text()),
        picture => worded.answer.and_then(|answer| picture(board, answer.puzzle)),
        supposing => worded.supposing,
        details => details.by_ref().take(MOST_NAMED).map(|it| plain(&it)).collect_vec(),
        more => details.count(),
        advice => plain(worded.advice),
        is_provisional => item.is_provisional(),
        proposed => words.as_deref().map(plain),
        reason => proposed.iter().map(|it| it.reason.clone()).all_equal_value().ok(),
        rulings => proposal(proposed),
        left,
    }
}

fn in_force(call: &Call, round: &Served, board: &Leaderboard, ruling: &Ruling) -> Value {
    let ledger = call.app.store.ledger();
    let is_it = |record: &&Arc<Record>| ruling.origin == Origin::Receipt(record.number as u64);
    let record = ledger.round(&round.key).decisions.iter().find(is_it);
    context! {
        words => words::capitalised(&words::ruling(&board.ruling_text(ruling))),
        reason => &ruling.reason,
        number => record.map(|it| it.number),
        at => record.map(|it| time(it.at, &board.round().settings.timing)),
        by => record.map_or(ruling.origin.to_string(), |it| ledger.author(it.by).to_owned()),
    }
}

/// The whole table, or with `contestant` all that lies behind one line of it.
pub(crate) fn table(call: &Call) -> Reply {
    let round = call.round()?;
    let graded = round.table(&call.app.store, call.now).map_err(Refusal::of_files)?;
    let (board, id) = (&graded.board, call.query.raw("contestant"));
    let tables = match id {
        None => {
            let table = leaderboard::table(board);
            let link = |line, column: &Column, name: &str| {
                let href = || format!("?contestant={}", encoded(board.standing(line).id()));
                (column.header == "contestant").then(|| {
                    super::with_name(&html::linked(&href(), name), board.standing(line).name())
                })
            };
            vec![context! { markup => html::dressed(&table, link) }]
        }
        Some(id) => {
            let standing =
                board.standings().find(|it| it.id() == id).or_else(|| standing_of(board, id));
            let none = || {
                Refusal::new(
                    axum::http::StatusCode::NOT_FOUND,
                    "this contestant is not in the table",
                    "they have sent nothing in this round",
                )
            };
            let explanation = Explanation::new(standing.ok_or_else(none)?);
            explanation
                .tables()
                .iter()
                .map(|it| context! { title => &it.title, markup => html::markup(it) })
                .collect()
        }
    };
    let ledger = call.app.store.ledger();
    let finish = id.and_then(|id| {
        Some(ledger.round(&round.key).finish(ledger.contestant(id)?.number)?.number)
    });
    drop(ledger);
    let round = about_at(&round, &call.status(&round));
    let (banners, address) = (super::banners(board), id.map(encoded));
    page(
        call,
        "tables.html",
        context! { round, tables, finish, banners, contestant => id, address },
    )
}

/// The reply that a form holds, if it names a message of this round.
pub(super) fn read_reply(
    call: &Call,
    round: &Served,
    to: Option<i64>,
    text: &str,
) -> Result<Option<Event>, Refusal> {
    let Some(to) = to else { return Ok(None) };
    let (text, ledger) = (message_text(text)?, call.app.store.ledger());
    let (_, replies) = ledger
        .round(&round.key)
        .messages
        .get(&to)
        .ok_or_else(|| Refusal::missing("there is no such message"))?;
    let is_repeat = replies
        .last()
        .is_some_and(|it| matches!(&it.event, Event::Reply { text: same, .. } if *same == text));
    Ok((!is_repeat).then_some(Event::Reply { to, text }))
}

pub(crate) fn reply(call: &Call) -> Reply {
    let (round, form, _desk) = (call.round()?, call.form(), call.app.desk());
    let reply = read_reply(call, &round, form.number("claim").or(Some(0)), form.text("reason"))?;
    call.record(Some(&round), reply)?;
    redirect(&format!("{}/judge?done=replied", round.href()))
}
