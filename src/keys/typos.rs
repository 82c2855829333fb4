//! Looks for the typo that leaves a puzzle or a group with no solution.

use std::time::{Duration, Instant};

use super::explain::{about_unit, breaches, list};
use super::matching::Shortage;
use super::model::{Clue, Halt, Member, Model};
use super::pool::with_each_entry;
use super::task::Unit;
use crate::diagnostic::Diagnostic;
use crate::grid::Solution;
use crate::round::{Group, Link, Pool};
use crate::text::counted;

/// The verdict is already in, so advice is not worth a long wait.
const PATIENCE: Duration = Duration::from_secs(3);
const MOST_SUSPECTS: usize = 8;

/// The error for a unit with no solution.
pub(super) fn no_solution(
    unit: &Unit,
    shortage: Option<Shortage>,
    deadline: Option<Instant>,
) -> Diagnostic {
    let deadline = deadline.into_iter().chain([Instant::now() + PATIENCE]).min();
    let advice = match (unit.group, unit.link(), shortage) {
        (Some(group), Some(Link::Pool(pool)), Some(shortage)) => {
            about_pool(group, pool, &unit.members, &shortage, deadline)
        }
        (_, link, _) => about_model(&Model { members: unit.members.clone(), link }, deadline),
    };
    let cause = [vec!["no solution".to_owned()], advice].concat().join("\n");
    let mend = "compare the givens and rules with the printed puzzle; `gridmark booklet --puzzle ID` draws it";
    about_unit(unit.group, &unit.members[0], &cause, mend)
}

fn about_model(model: &Model, deadline: Option<Instant>) -> Vec<String> {
    let stated = model.members.iter().map(|member| member.grid.solution.clone());
    if let Some(stated) = stated.collect::<Option<Vec<_>>>() {
        return breaches(model, &stated);
    }
    if model.members.len() > 1 {
        for alone in model.members.iter().copied().map(Model::alone) {
            if alone.solve(1, deadline).is_ok_and(|found| found.is_empty()) {
                let id = &alone.members[0].puzzle.id;
                let lead = format!("Puzzle {id} has none even on its own.");
                return [vec![lead], about_model(&alone, deadline)].concat();
            }
        }
    }
    suspects(std::slice::from_ref(model), deadline).unwrap_or_default()
}

fn about_pool(
    group: &Group,
    pool: &Pool,
    members: &[Member],
    shortage: &Shortage,
    deadline: Option<Instant>,
) -> Vec<String> {
    let short: Vec<_> = shortage.members.iter().map(|&position| &members[position]).collect();
    let ids = list(short.iter().map(|member| &member.puzzle.id));
    let names = list(shortage.entries.iter().map(|&entry| &pool.names[entry]));
    let mut lines = vec![match shortage.entries[..] {
        [] => format!("Puzzle {ids} fits no entry of the pool."),
        _ => format!("Puzzles {ids} need an entry each, and between them fit only: {names}."),
    }];
    for member in &short {
        let models: Vec<_> = with_each_entry(group, pool, member).collect();
        if let Some(stated) = &member.grid.solution {
            lines.extend(breaches(&Model::alone(**member), std::slice::from_ref(stated)));
            let keeps =
                |model: &Model| model.members[0].pooled.iter().all(|rule| rule.holds(stated));
            if !models.iter().any(keeps) {
                let id = &member.puzzle.id;
                lines.push(format!("The stated solution of puzzle {id} breaks every entry."));
            }
        } else if short.len() == 1 {
            lines.extend(suspects(&models, deadline).unwrap_or_default());
        }
    }
    lines
}

/// The clues without any one of which there is a solution. `models` are alternatives, with the
/// same members. A clue whose loss leaves exactly one solution is the likeliest typo.
fn suspects(models: &[Model], deadline: Option<Instant>) -> Result<Vec<String>, Halt> {
    let members = &models[0].members;
    let (mut likely, mut possible) = (Vec::new(), Vec::new());
    for (position, member) in members.iter().enumerate() {
        let givens = member.givens().map(|(cell, _)| Clue::Given(cell));
        for clue in givens.chain(member.rules().map(|(rule, _)| Clue::Rule(rule))) {
            let mut solutions = Vec::new();
            for mut model in models.iter().cloned() {
                model.members[position].without = Some(clue);
                solutions.extend(model.solve(2, deadline)?);
            }
            let whose = if members.len() > 1 {
                format!("puzzle {}, ", member.puzzle.id)
            } else {
                String::new()
            };
            let suspect = format!("- {whose}{}", clue.describe(member));
            match &solutions[..] {
                [] => {}
                [only] => likely.push(suspect + &remedy(member, clue, &only[position])),
                _ => possible.push(suspect),
            }
        }
    }
    let count = likely.len() + possible.len();
    let lead = match count {
        0 => "Leaving out any one given or rule does not help, so more than one is wrong.",
        1 => "There is a solution without this clue:",
        _ => "There is a solution without any one of these clues:",
    };
    let more = count.saturating_sub(MOST_SUSPECTS);
    let more = (more > 0).then(|| format!("- {}", counted(more, "other")));
    let listed = likely.into_iter().chain(possible).take(MOST_SUSPECTS);
    Ok([lead.to_owned()].into_iter().chain(listed).chain(more).collect())
}

fn remedy(member: &Member, clue: Clue, solution: &Solution) -> String {
    match clue {
        Clue::Given(cell) => {
            format!(" (exactly one, with {} there)", member.grid.symbols.spell([solution[cell]]))
        }
        Clue::Rule(_) => " (exactly one)".into(),
    }
}
