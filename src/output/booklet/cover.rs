//! The booklet's first pages: its cover, and the markers' key sheet.

use itertools::Itertools;
use minijinja::{Value, context};

use super::{Booklet, Extras, key_marks, words};
use crate::base::diagnostic::Result;
use crate::base::language::{Phrase, phrase, say};
use crate::base::points::Points;
use crate::output::picture;
use crate::output::words::{date_and_time, in_points, ladder, price};
use crate::round::{PartCredit, Puzzle, Round, Worth};

/// The round's time, answers and points, none of which gives a puzzle away.
pub(crate) fn terms(book: &Booklet) -> Result<Value> {
    let Round { authors, cover, .. } = book.round;
    let logo = cover.logo.as_ref().map(|(path, span)| picture::embed(path, Some(span)));
    Ok(context! {
        logo => logo.transpose()?,
        text => cover.text.as_deref().map(words::paragraphs).unwrap_or_default(),
        link => cover.link.as_ref(),
        authors => authors.join(", "),
        time => book.say(time(book.round)).join(" "),
        answers => book.say(answers(book.round)).join(" "),
        points => points(book),
    })
}

pub(super) fn cover(book: &Booklet, shown: &[(usize, Extras)]) -> Result<Value> {
    let keys = shown.iter().filter_map(|(index, extras)| key(book, *index, extras)).collect_vec();
    Ok(context! { keys, has_name_box => book.round.cover.has_name_box, ..terms(book)? })
}

fn time(round: &Round) -> Vec<Phrase> {
    let (timing, mut sentences) = (&round.settings.timing, Vec::new());
    sentences.extend(timing.seconds.map(|all| match (all / 60, all % 60) {
        (minutes, 0) => phrase!("time-allowed", minutes),
        (minutes, seconds) => phrase!("time-allowed-exactly", minutes, seconds),
    }));
    for (id, instant) in [("round-opens", timing.opens), ("round-closes", timing.closes)] {
        sentences.extend(instant.map(|at| phrase!(id, at = date_and_time(at))));
    }
    if let Some(bonus) = &round.settings.bonus {
        let all_right = |rate| phrase!("bonus-all-right", points = in_points(rate));
        sentences.extend(bonus.per_minute.map(all_right));
        let one_wrong = |rate| phrase!("bonus-one-wrong", rate);
        sentences.extend(bonus.one_wrong_per_minute.map(one_wrong));
        let minor = |share| phrase!("bonus-minor", share);
        sentences.extend(bonus.minor_percent.map(minor));
        sentences.extend((!bonus.by_place.is_empty()).then(|| {
            let figures = bonus.by_place.iter().join(", ");
            phrase!("bonus-by-place", figures)
        }));
    }
    sentences
}

fn answers(round: &Round) -> Vec<Phrase> {
    let scoring = &round.settings.scoring;
    if scoring.marks {
        let credit = |puzzle: &Puzzle| {
            let PartCredit { right, wrong } = puzzle.part_credit?;
            let (id, points) = (&puzzle.id, in_points(right));
            Some(match wrong > Points::ZERO {
                true => phrase!("part-credit-and-cost", id, points, cost = wrong),
                false => phrase!("part-credit", id, points),
            })
        };
        let marked = phrase!("marked-on-paper");
        return [marked].into_iter().chain(round.puzzles.iter().filter_map(credit)).collect();
    }
    let mut sentences = Vec::new();
    if let Some(puzzle) = round.puzzles.iter().find(|puzzle| !puzzle.key.is_empty()) {
        sentences.push(phrase!("key-labels", label = key_marks::label(puzzle, 0)));
    }
    sentences.push(phrase!("all-parts"));
    sentences.push(phrase!("attempt-counted", attempt = <&str>::from(scoring.attempt)));
    if scoring.penalty > Points::ZERO {
        sentences.push(phrase!("penalty", points = in_points(scoring.penalty)));
    }
    if !scoring.retry_percent.is_empty() {
        let shares = scoring.retry_percent.iter().map(|share| format!("{share}%"));
        let shares = Phrase::joined("then", shares);
        sentences.push(phrase!("retries", shares));
    }
    sentences
}

fn points(book: &Booklet) -> Vec<Value> {
    let (round, mut rows, mut total) = (book.round, Vec::new(), Points::ZERO);
    let mut add = |id: &str, name: &str, points: Phrase| {
        rows.push(context! { id, name, points => book.language.say(&points) })
    };
    for puzzle in &round.puzzles {
        let name = puzzle.name.as_deref().unwrap_or_default();
        match puzzle.worth {
            Worth::Fixed(points) => {
                total += points;
                add(&puzzle.id, name, points.into());
            }
            Worth::Chains { .. } => add(&puzzle.id, name, price(round, puzzle)),
            Worth::Ladder(group) => {
                let group = &round.groups[group];
                if round.puzzles[group.puzzles[0]].id == puzzle.id {
                    total += (0..group.puzzles.len()).map(|step| group.figure(step)).sum();
                    let ids = group.puzzles.iter().map(|&at| &round.puzzles[at].id).join(", ");
                    add(&ids, &group.name, ladder(&group.ladder).unwrap_or("".into()));
                }
            }
        }
    }
    // The most that a chain puzzle can earn would give away how good the best claim is.
    let chains = round.puzzles.iter().filter(|it| it.is_chains()).map(|it| &it.id).join(", ");
    let total =
        if chains.is_empty() { total.into() } else { phrase!("total-plus", total, id = chains) };
    add(&say!(book.language, "table-total"), "", total);
    rows
}

fn key(book: &Booklet, index: usize, extras: &Extras) -> Option<Value> {
    let (round, key) = (book.round, extras.key?);
    let puzzle = &round.puzzles[index];
    let part = |(at, text): (usize, &String)| context! { label => puzzle.part_label(at), text };
    Some(context! {
        id => &puzzle.id,
        name => puzzle.name.as_ref(),
        assigned => key.assigned.as_ref(),
        parts => key.parts.iter().enumerate().map(part).collect_vec(),
        rate => puzzle.is_chains().then(|| book.language.say(&price(round, puzzle))),
        points => book.language.say(&match puzzle.worth {
            Worth::Ladder(group) => Phrase::joined("then", round.groups[group].ladder.clone()),
            _ => key.points.into(),
        }),
    })
}
