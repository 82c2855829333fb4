//! The booklet's first pages: its cover, and the markers' key sheet.

use itertools::Itertools;
use minijinja::{Value, context};

use super::{Extras, key_marks, words};
use crate::base::points::Points;
use crate::base::text::counted;
use crate::output::words::in_points;
use crate::round::{PartCredit, Puzzle, Round, Worth};

/// What the cover says, none of which gives a puzzle away.
pub(crate) fn instructions(round: &Round) -> Value {
    cover(round, &[])
}

pub(super) fn cover(round: &Round, shown: &[(usize, Extras)]) -> Value {
    context! {
        authors => round.authors.join(", "),
        time => time(round).join(" "),
        answers => answers(round).join(" "),
        points => points(round),
        keys => shown.iter().filter_map(|(index, extras)| key(round, *index, extras)).collect_vec(),
    }
}

fn time(round: &Round) -> Vec<String> {
    let (timing, mut sentences) = (&round.settings.timing, Vec::new());
    if let Some(seconds) = timing.seconds {
        let rest = if seconds % 60 == 0 {
            String::new()
        } else {
            format!(" and {} seconds", seconds % 60)
        };
        sentences.push(format!("You have {}{rest}.", counted(seconds as usize / 60, "minute")));
    }
    for (verb, instant) in [("opens", timing.opens), ("closes", timing.closes)] {
        sentences.extend(instant.map(|at| {
            format!("The round {verb} on {}.", at.format("%-d %B %Y at %H:%M:%S (UTC%:z)"))
        }));
    }
    if let Some(bonus) = &round.settings.bonus {
        let all_right =
            |rate| format!("With every puzzle right, each minute left earns {}.", in_points(rate));
        sentences.extend(bonus.per_minute.map(all_right));
        let one_wrong =
            |rate| format!("With every puzzle answered and just one wrong, it earns {rate}.");
        sentences.extend(bonus.one_wrong_per_minute.map(one_wrong));
        let minor = |share| format!("With just one minor slip, you keep {share}% of the bonus.");
        sentences.extend(bonus.minor_percent.map(minor));
        sentences.extend((!bonus.by_place.is_empty()).then(|| {
            let figures = bonus.by_place.iter().join(", ");
            format!("The first to finish with every puzzle right earn extra points, in order: {figures}.")
        }));
    }
    sentences
}

fn answers(round: &Round) -> Vec<String> {
    let scoring = &round.settings.scoring;
    if scoring.marks {
        let credit = |puzzle: &Puzzle| {
            let PartCredit { right, wrong } = puzzle.part_credit?;
            let cost =
                (wrong > Points::ZERO).then(|| format!(", and each wrong one costs {wrong}"));
            let (id, right, cost) = (&puzzle.id, in_points(right), cost.unwrap_or_default());
            Some(format!("In puzzle {id}, each right part earns {right}{cost}."))
        };
        let marked = "Write your solutions in this booklet. They are marked on paper.".into();
        return [marked].into_iter().chain(round.puzzles.iter().filter_map(credit)).collect();
    }
    let mut sentences = Vec::new();
    if let Some(puzzle) = round.puzzles.iter().find(|puzzle| !puzzle.key.is_empty()) {
        sentences.push(format!(
            "Labels like {} mark the parts of each answer. For each part, send what stands in \
             its cells, givens included: in the direction of its black arrow, or in the order \
             that the puzzle gives.",
            key_marks::label(puzzle, 0)
        ));
    }
    sentences.push(
        "A puzzle is right only when all its parts are. Spaces and letter case do not matter."
            .into(),
    );
    let counted: &str = scoring.attempt.into();
    sentences.push(format!("If you answer a puzzle more than once, your {counted} answer counts."));
    if scoring.penalty > Points::ZERO {
        sentences.push(format!("A wrong puzzle costs {}.", in_points(scoring.penalty)));
    }
    if !scoring.retry_percent.is_empty() {
        let shares = scoring.retry_percent.iter().map(|share| format!("{share}%")).join(", then ");
        sentences.push(format!("Try by try, a right answer earns {shares} of its points."));
    }
    sentences
}

fn points(round: &Round) -> Vec<Value> {
    let (mut rows, mut total, mut open_ended) = (Vec::new(), Points::ZERO, String::new());
    let mut add = |id: &str, name: &str, points: String| rows.push(context! { id, name, points });
    for puzzle in &round.puzzles {
        let name = puzzle.name.as_deref().unwrap_or_default();
        match puzzle.worth {
            Worth::Fixed(points) => {
                total += points;
                add(&puzzle.id, name, points.to_string());
            }
            // The most that it can earn would give away how good the best claim is.
            Worth::Chains { .. } => {
                open_ended += &format!(" + puzzle {}", puzzle.id);
                add(&puzzle.id, name, words::points(round, puzzle));
            }
            Worth::Ladder(group) => {
                let group = &round.groups[group];
                if round.puzzles[group.puzzles[0]].id == puzzle.id {
                    total += (0..group.puzzles.len()).map(|step| group.figure(step)).sum();
                    let ids = group.puzzles.iter().map(|&at| &round.puzzles[at].id).join(", ");
                    add(&ids, &group.name, words::ladder(&group.ladder).unwrap_or_default());
                }
            }
        }
    }
    add("Total", "", format!("{total}{open_ended}"));
    rows
}

fn key(round: &Round, index: usize, extras: &Extras) -> Option<Value> {
    let (puzzle, key) = (&round.puzzles[index], extras.key?);
    let part = |(at, text): (usize, &String)| context! { label => puzzle.part_label(at), text };
    Some(context! {
        id => &puzzle.id,
        name => puzzle.name.as_ref(),
        assigned => key.assigned.as_ref(),
        parts => key.parts.iter().enumerate().map(part).collect_vec(),
        rate => puzzle.is_chains().then(|| words::points(round, puzzle)),
        points => match puzzle.worth {
            Worth::Ladder(group) => round.groups[group].ladder.iter().join(", then "),
            _ => key.points.to_string(),
        },
    })
}
