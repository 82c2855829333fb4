//! The booklet's first pages: its cover, and the markers' key sheet.

use super::page::{paragraphs, tag};
use super::{Extras, key_marks, words};
use crate::base::points::Points;
use crate::output::html::escaped;
use crate::output::words::in_points;
use crate::round::{Counted, Puzzle, Round, Worth};

/// With more rows than this, a table is set small and in columns, to stay on its page.
const MOST_ROOMY_ROWS: usize = 24;

pub(super) fn cover(round: &Round, shows_solutions: bool) -> String {
    let mut html = format!("<section class=\"cover\">\n{}", tag("h1", &round.title));
    if shows_solutions {
        html += "<p class=\"warning\">With solutions. Not for contestants.</p>\n";
    }
    if !round.authors.is_empty() {
        html += &tag("p", &format!("Puzzles by {}", round.authors.join(", ")));
    }
    for (heading, sentences) in [("Time", time(round)), ("Answers", answers(round))] {
        if !sentences.is_empty() {
            html += &(tag("h2", heading) + &paragraphs(&[sentences.join(" ")]));
        }
    }
    html + &tag("h2", "Points") + &points_table(round) + "</section>\n"
}

fn time(round: &Round) -> Vec<String> {
    let (timing, mut sentences) = (&round.settings.timing, Vec::new());
    if let Some(seconds) = timing.seconds {
        let rest = if seconds % 60 == 0 {
            String::new()
        } else {
            format!(" and {} seconds", seconds % 60)
        };
        sentences.push(format!(
            "You have {}{rest}.",
            crate::base::text::counted(seconds as usize / 60, "minute")
        ));
    }
    for (verb, instant) in [("opens", timing.opens), ("closes", timing.closes)] {
        sentences.extend(instant.map(|at| {
            format!("The round {verb} on {}.", at.format("%-d %B %Y at %H:%M:%S (UTC%:z)"))
        }));
    }
    if let Some(bonus) = &round.settings.bonus {
        sentences.push(format!(
            "With every puzzle right, each minute left earns {}.",
            in_points(bonus.per_minute)
        ));
        let one_wrong =
            |rate| format!("With every puzzle answered and just one wrong, it earns {rate}.");
        sentences.extend(bonus.one_wrong_per_minute.map(one_wrong));
    }
    sentences
}

fn answers(round: &Round) -> Vec<String> {
    let scoring = &round.settings.scoring;
    if scoring.marks {
        return vec!["Write your solutions in this booklet. They are marked on paper.".into()];
    }
    let mut sentences = Vec::new();
    if let Some(puzzle) = round.puzzles.iter().find(|puzzle| !puzzle.key.is_empty()) {
        sentences.push(format!(
            "Black arrows labelled like {} mark the parts of each answer. For each part, \
             send what stands in its cells, \
             givens included, in the direction of the arrow.",
            key_marks::label(puzzle, 0)
        ));
    }
    sentences.push(
        "A puzzle is right only when all its parts are. Spaces and letter case do not matter."
            .into(),
    );
    let counted = match scoring.attempt {
        Counted::Last => "last",
        Counted::First => "first",
        Counted::Best => "best",
    };
    sentences.push(format!("If you answer a puzzle more than once, your {counted} answer counts."));
    if scoring.penalty > Points::ZERO {
        sentences.push(format!("A wrong puzzle costs {}.", in_points(scoring.penalty)));
    }
    if !scoring.retry_percent.is_empty() {
        let shares: Vec<_> =
            scoring.retry_percent.iter().map(|share| format!("{share}%")).collect();
        sentences.push(format!(
            "Try by try, a right answer earns {} of its points.",
            shares.join(", then ")
        ));
    }
    sentences
}

fn points_table(round: &Round) -> String {
    let (mut rows, mut total, mut open_ended) = (Vec::new(), Points::ZERO, Vec::new());
    for puzzle in &round.puzzles {
        let name = puzzle.name.clone().unwrap_or_default();
        match puzzle.worth {
            Worth::Fixed(points) => {
                total += points;
                rows.push([puzzle.id.clone(), name, points.to_string()]);
            }
            // The most that it can earn would give away how good the best claim is.
            Worth::Chains { .. } => {
                open_ended.push(&puzzle.id);
                rows.push([puzzle.id.clone(), name, words::points(round, puzzle)]);
            }
            Worth::Ladder(group) => {
                let group = &round.groups[group];
                if round.puzzles[group.puzzles[0]].id == puzzle.id {
                    let figures =
                        group.ladder.iter().chain(group.ladder.last().into_iter().cycle());
                    total += figures.take(group.puzzles.len()).copied().sum();
                    let ids: Vec<_> = group
                        .puzzles
                        .iter()
                        .map(|&index| round.puzzles[index].id.as_str())
                        .collect();
                    rows.push([
                        ids.join(", "),
                        group.name.clone(),
                        words::ladder(&group.ladder).unwrap_or_default(),
                    ]);
                }
            }
        }
    }
    let more: String = open_ended.iter().map(|id| format!(" + puzzle {id}")).collect();
    rows.push(["Total".into(), String::new(), format!("{total}{more}")]);
    table(
        "points",
        &["Puzzle", "Name", "Points"],
        rows.iter().map(|row| row.iter().map(|text| escaped(text)).collect()).collect(),
    )
}

pub(super) fn key_sheet(round: &Round, shown: &[(usize, Extras)]) -> String {
    let row = |(index, extras): &(usize, Extras)| {
        let (puzzle, key): (&Puzzle, _) = (&round.puzzles[*index], extras.key?);
        let part = |(n, part): (usize, &String)| {
            format!(
                "<span><small>{}</small> <code>{}</code></span> ",
                escaped(&puzzle.part_label(n)),
                escaped(part)
            )
        };
        let mut parts: String = key.parts.iter().enumerate().map(part).collect();
        let points = match puzzle.worth {
            Worth::Fixed(points) => points.to_string(),
            Worth::Ladder(group) => round.groups[group]
                .ladder
                .iter()
                .map(Points::to_string)
                .collect::<Vec<_>>()
                .join(", then "),
            Worth::Chains { .. } => {
                let rate = words::points(round, puzzle);
                parts += &tag("small", &format!("A best claim. Any true one earns {rate}."));
                key.points.to_string()
            }
        };
        let assigned = key.assigned.as_ref().map(|name| format!(" ({name})")).unwrap_or_default();
        Some(vec![
            escaped(&puzzle.id),
            escaped(&(puzzle.name.clone().unwrap_or_default() + &assigned)),
            parts,
            points,
        ])
    };
    let table =
        table("keys", &["Puzzle", "Name", "Key", "Points"], shown.iter().filter_map(row).collect());
    format!(
        "<section class=\"cover\">\n{}{}{table}</section>\n",
        tag("h2", "Key sheet"),
        tag("p", &round.title)
    )
}

/// `rows` hold HTML.
fn table(class: &str, headers: &[&str], rows: Vec<Vec<String>>) -> String {
    let dense = if rows.len() > MOST_ROOMY_ROWS { " dense" } else { "" };
    let rows: String = rows
        .iter()
        .map(|cells| format!("<tr><td>{}</td></tr>\n", cells.join("</td><td>")))
        .collect();
    let headers = headers.join("</th><th>");
    format!(
        "<div \
             class=\"{class}{dense}\"><table>\n<thead><tr><th>{headers}</th></tr></thead>\n{rows}</table></div>\n"
    )
}
