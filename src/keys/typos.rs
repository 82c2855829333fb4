//! Looks for the typo that leaves a puzzle or a group with no solution.

use std::time::Duration;

use super::audit::{Breach, audit};
use super::check_clock;
use super::explain::{about, breaches};
use super::matching::Shortage;
use super::model::{Halt, Member, Model, Suspect};
use super::pool::with_each_entry;
use super::task::Unit;
use crate::base::diagnostic::Diagnostic;
use crate::base::text::{counted, list};
use crate::puzzle::grid::{Board, Cell, Solution};
use crate::puzzle::rules::Rule;
use crate::puzzle::solver::Deadline;
use crate::round::{Group, Link, Pool};

/// The verdict is already in, so advice is not worth a long wait.
const PATIENCE: Duration = Duration::from_secs(3);
const MOST_SUSPECTS: usize = 8;

/// The error for a unit with no solution.
pub(super) fn no_solution(
    unit: &Unit,
    shortage: Option<Shortage>,
    deadline: Deadline,
) -> Diagnostic {
    let deadline = deadline.within(PATIENCE);
    let advice = match (unit.group, unit.link(), shortage) {
        (Some(group), Some(Link::Pool(pool)), Some(shortage)) => {
            about_pool(group, pool, &unit.members, &shortage, deadline)
        }
        (_, link, _) => about_model(&Model { members: unit.members.clone(), link, deadline }),
    };
    let cause = [vec!["no solution".to_owned()], advice].concat().join("\n");
    let mend = "compare the givens and rules with the printed puzzle; `gridmark booklet --puzzle ID` draws it";
    about(unit.group, unit.members[0].puzzle, &cause, mend)
}

fn about_model(model: &Model) -> Vec<String> {
    let stated = model.members.iter().map(|member| member.grid.solution.clone());
    if let Some(stated) = stated.collect::<Option<Vec<_>>>() {
        return about_stated(model, &stated);
    }
    if model.members.len() > 1 {
        for alone in model.members.iter().map(|&member| Model::alone(member, model.deadline)) {
            if alone.solve(1).is_ok_and(|found| found.is_empty()) {
                let id = &alone.members[0].puzzle.id;
                let lead = format!("Puzzle {id} has none even on its own.");
                return [vec![lead], about_model(&alone)].concat();
            }
        }
    }
    suspects(std::slice::from_ref(model)).unwrap_or_default()
}

fn about_pool(
    group: &Group,
    pool: &Pool,
    members: &[Member],
    shortage: &Shortage,
    deadline: Deadline,
) -> Vec<String> {
    let short: Vec<_> = shortage.members.iter().map(|&position| &members[position]).collect();
    let ids = list(short.iter().map(|member| &member.puzzle.id));
    let names = list(shortage.entries.iter().map(|&entry| &pool.names[entry]));
    let mut lines = vec![match shortage.entries[..] {
        [] => format!("Puzzle {ids} fits no entry of the pool."),
        _ => format!("Puzzles {ids} need an entry each, and between them fit only: {names}."),
    }];
    for member in &short {
        let models: Vec<_> = with_each_entry(group, pool, member, deadline).collect();
        match &member.grid.solution {
            Some(stated) => {
                let alone = Model::alone(**member, deadline);
                lines.extend(about_stated(&alone, std::slice::from_ref(stated)));
                lines.extend(about_entries(pool, &models, stated));
            }
            None if short.len() == 1 => lines.extend(suspects(&models).unwrap_or_default()),
            None => {}
        }
    }
    lines
}

/// What the stated solutions break and, for the first broken rule, where.
fn about_stated(model: &Model, stated: &[Solution]) -> Vec<String> {
    let place = audit(model, stated).into_iter().find_map(|breach| match breach {
        Breach::Suspect(at, Suspect::Rule(rule)) => {
            let grid = model.members[at].grid;
            Some(sore_spots(&grid.board, &grid.rules[rule..=rule], &stated[at], model.deadline))
        }
        _ => None,
    });
    let place =
        place.filter(|cells| !cells.is_empty()).map(|cells| format!("Look at {}.", list(cells)));
    breaches(model, stated).into_iter().chain(place).collect()
}

/// If the stated solution breaks every entry, those that it breaks in only one place.
fn about_entries(pool: &Pool, models: &[Model], stated: &Solution) -> Vec<String> {
    let tried = || models.iter().map(|model| model.members[0]);
    if tried().any(|member| member.pooled.iter().all(|rule| rule.holds(stated))) {
        return Vec::new();
    }
    let near_misses = tried().zip(&pool.names).filter_map(|(member, name)| {
        let cells = sore_spots(&member.grid.board, member.pooled, stated, models[0].deadline);
        (!cells.is_empty()).then(|| format!("It nearly fits \"{name}\": look at {}.", list(cells)))
    });
    let id = &models[0].members[0].puzzle.id;
    let lead = format!("The stated solution of puzzle {id} breaks every entry.");
    [lead].into_iter().chain(near_misses.take(MOST_SUSPECTS)).collect()
}

/// The cells where one other value would satisfy `rules`. A rule only says whether it holds, so
/// this is how to find where it does not.
fn sore_spots(
    board: &Board,
    rules: &[Box<dyn Rule>],
    grid: &Solution,
    deadline: Deadline,
) -> Vec<Cell> {
    let mends = |cell: Cell, value: u8| {
        let mut values = grid.values().to_vec();
        values[board.index(cell)] = value;
        let changed = Solution::new(board, values);
        check_clock(deadline).is_ok() && rules.iter().all(|rule| rule.holds(&changed))
    };
    board.cells().filter(|&cell| (1..=board.values as u8).any(|value| mends(cell, value))).collect()
}

/// The clues without any one of which there is a solution. `models` are alternatives, with the
/// same members. A clue whose change leaves exactly one solution is the likeliest typo.
fn suspects(models: &[Model]) -> Result<Vec<String>, Halt> {
    let members = &models[0].members;
    let (mut likely, mut possible) = (Vec::new(), Vec::new());
    for (position, member) in members.iter().enumerate() {
        let whose = (members.len() > 1).then(|| format!("puzzle {}, ", member.puzzle.id));
        let givens = member.givens().map(|(cell, _)| Suspect::Given(cell));
        for clue in givens.chain(member.rules().map(|(rule, _)| Suspect::Rule(rule))) {
            let count = |instead| {
                let changed = Member { without: Some(clue), instead, ..*member };
                count_solutions(models, position, changed)
            };
            let solutions = count(None)?;
            if solutions > 0 {
                let suspect =
                    format!("- {}{}", whose.as_deref().unwrap_or(""), clue.describe(member));
                match remedy(member, clue, solutions, count)? {
                    Some(remedy) => likely.push(format!("{suspect} (exactly one {remedy})")),
                    None => possible.push(suspect),
                }
            }
        }
    }
    let count = likely.len() + possible.len();
    let lead = match count {
        0 if models.len() > 1 => {
            "No one given is to blame: check its marks, and the entry meant for it."
        }
        0 => "Leaving out any one given or rule does not help, so more than one is wrong.",
        1 => "There is a solution without this clue:",
        _ => "There is a solution without any one of these clues:",
    };
    let more = count.saturating_sub(MOST_SUSPECTS);
    let more = (more > 0).then(|| format!("- {}", counted(more, "other")));
    let listed = likely.into_iter().chain(possible).take(MOST_SUSPECTS);
    Ok([lead.to_owned()].into_iter().chain(listed).chain(more).collect())
}

/// None, one or more, with `changed` as the member at `position` of each model.
fn count_solutions<'a>(
    models: &[Model<'a>],
    position: usize,
    changed: Member<'a>,
) -> Result<usize, Halt> {
    let count = |mut model: Model<'a>| {
        model.members[position] = Member { pooled: model.members[position].pooled, ..changed };
        Ok(model.solve(2)?.len())
    };
    models.iter().cloned().map(count).sum()
}

/// A change to `clue` that leaves exactly one solution. Without it there are `solutions`.
fn remedy(
    member: &Member,
    clue: Suspect,
    solutions: usize,
    count_with: impl Fn(Option<(Cell, u8)>) -> Result<usize, Halt>,
) -> Result<Option<String>, Halt> {
    let Suspect::Given(cell) = clue else {
        return Ok((solutions == 1).then(|| "without it".into()));
    };
    let mut fitting = Vec::new();
    for value in 1..=member.grid.board.values as u8 {
        if count_with(Some((cell, value)))? == 1 {
            fitting.push(member.grid.symbols.spell([value]));
        }
    }
    Ok((!fitting.is_empty()).then(|| format!("if it is {}", fitting.join(" or "))))
}
