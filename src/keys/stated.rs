//! The `solution` and `answer` that an author states: compared with the proof, or taken on trust.

use itertools::Itertools;

use super::audit::audit;
use super::chains::{claimed_chains, earned};
use super::explain::about;
use super::model::{Member, Model};
use super::proof::{Proof, Status};
use super::{Key, explain};
use crate::base::diagnostic::Diagnostic;
use crate::base::points::Points;
use crate::base::text::fold;
use crate::puzzle::grid::{Cell, Solution, Symbols};
use crate::puzzle::solver::Deadline;
use crate::round::Puzzle;

pub(super) fn read_key(member: &Member, solution: &Solution) -> Vec<String> {
    let parts = member.puzzle.key.iter().map(|part| part.cells.iter().map(|&cell| solution[cell]));
    parts.map(|values| member.grid.symbols.spell(values)).collect()
}

/// Errors for what the manifest states against the puzzle's one solution.
pub(super) fn disagreements(member: &Member, solution: &Solution) -> Vec<Diagnostic> {
    let stated = member.grid.solution.as_ref().filter(|&stated| stated != solution);
    let wrong_solution = stated.map(|stated| {
        let fault = explain::other_solution(member, stated, solution);
        fault.at(member.grid.solution_span.as_ref().unwrap_or(&member.puzzle.span))
    });
    let wrong_answer = answer_against(member, solution).map(|how| {
        let mend = "correct `answer` or `key`, or delete `answer`: the key comes from the grid";
        about_answer(member.puzzle, &how, mend)
    });
    wrong_solution.into_iter().chain(wrong_answer).collect()
}

/// How the stated answer differs from the key in `solution`, if it does.
fn answer_against(member: &Member, solution: &Solution) -> Option<String> {
    let (answer, key) = (&member.puzzle.answer, read_key(member, solution));
    let symbols = &member.grid.symbols;
    let agrees = |stated: &str, key: &str| {
        let spelt = |values: Vec<u8>| symbols.spell(values);
        readings(stated, symbols).map(spelt).any(|reading| reading == key)
    };
    if answer.is_empty() || key.is_empty() {
        return None;
    }
    if answer.len() != key.len() {
        let whole =
            (answer.len() == 1 || key.len() == 1) && agrees(&answer.join(" "), &key.concat());
        return (!whole)
            .then(|| format!("is {}, but the key is {}", answer.join(", "), key.join(", ")));
    }
    let mut wrong = (0..key.len()).filter(|&part| !agrees(&answer[part], &key[part])).map(|part| {
        let (stated, cells) = (&answer[part], &member.puzzle.key[part].text);
        let line = line_reading(member, solution, |line| agrees(stated, line));
        let aside = line.map(|line| format!(" (which is {line})")).unwrap_or_default();
        format!("has {stated}{aside}, but {cells} reads {}", key[part])
    });
    Some(wrong.join("; it ")).filter(|how| !how.is_empty())
}

/// The first row or column whose text passes `test`.
fn line_reading(member: &Member, grid: &Solution, test: impl Fn(&str) -> bool) -> Option<String> {
    let spelt = |cells: &[Cell]| member.grid.symbols.spell(cells.iter().map(|&cell| grid[cell]));
    member.grid.board.named_lines().find(|(_, cells)| test(&spelt(cells))).map(|(name, _)| name)
}

/// The values that `text` may stand for: as symbols, and above size 9 as separated numbers.
pub(super) fn readings(text: &str, symbols: &Symbols) -> impl Iterator<Item = Vec<u8>> {
    let text = fold(text);
    let known = symbols.chars();
    let separates = |c: char| c.is_whitespace() || ",;/|.-".contains(c);
    let as_symbols: Option<Vec<u8>> =
        text.chars().filter(|&c| !separates(c)).map(|c| symbols.value_of(c)).collect();
    let number = |word: &str| {
        word.parse::<u8>().ok().filter(|&n| (1..=known.len()).contains(&usize::from(n)))
    };
    let words = text.split(separates).filter(|word| !word.is_empty());
    let as_numbers = words.map(number).collect::<Option<Vec<u8>>>();
    as_numbers.filter(|values| known.len() > 9 && values.len() > 1).into_iter().chain(as_symbols)
}

/// A stated claim need not be the official one, but it must be true and earn as much.
pub(super) fn compare_claim(puzzle: &Puzzle, best: Proof, faults: &mut Vec<Diagnostic>) -> Proof {
    let most = best.key.points;
    if most == Points::ZERO {
        let cause = format!("puzzle {}: even the best claim earns nothing", puzzle.id);
        faults.push(Diagnostic::warning(cause, "lower `over` in its `points`").at(&puzzle.span));
    }
    let how = match claimed_chains(puzzle, &puzzle.answer.concat()) {
        _ if puzzle.answer.is_empty() => return best,
        Ok(Some(chains)) if earned(puzzle, &chains) == most => return best,
        Ok(Some(chains)) => format!("earns {}", earned(puzzle, &chains)),
        Ok(None) => "is not in the grid".into(),
        Err(_) => "is too costly to search for".into(),
    };
    let key = best.key.parts.concat();
    let how = format!("{how}; the best claim, {key}, earns {most}");
    faults.push(about_answer(puzzle, &how, "correct `answer` or the grid"));
    let key = Key { parts: Vec::new(), ..best.key };
    Proof { status: Status::Mismatch, key, ..best }
}

/// The key of a puzzle that is not solved here. This is the way out for a faulty puzzle, so what
/// looks wrong with it gets only a warning.
pub(super) fn trust(index: usize, puzzle: &Puzzle, faults: &mut Vec<Diagnostic>) -> Proof {
    let mut proof = Proof::bare(Status::Unproven);
    proof.key.parts = puzzle.answer.clone();
    let mut warn = |doubt: String| {
        let cause = format!("puzzle {}: {doubt}", puzzle.id);
        let hint = "it is `unproven`, so check it yourself";
        faults.push(Diagnostic::warning(cause, hint).at(&puzzle.span));
    };
    if puzzle.is_chains() {
        match claimed_chains(puzzle, &puzzle.answer.concat()) {
            Ok(Some(chains)) => {
                (proof.key.points, proof.key.chains) = (earned(puzzle, &chains), chains)
            }
            _ if puzzle.answer.is_empty() => {}
            _ => warn("the stated `answer` was not found in the grid".into()),
        }
        proof.key.solution = puzzle.chain_grid();
    } else if let Some(member) = Member::new(index, puzzle)
        && let Some(solution) = &member.grid.solution
    {
        let (model, grids) =
            (Model::alone(member, Deadline::default()), std::slice::from_ref(solution));
        if let Some(breach) = audit(&model, grids).first() {
            warn(format!("the stated `solution` {}", breach.describe(&model, grids)));
        }
        if let Some(how) = answer_against(&member, solution) {
            warn(format!("the stated `answer`, which is used, {how} in the stated `solution`"));
        } else {
            let parts = read_key(&member, solution);
            if puzzle.answer.is_empty() || puzzle.answer == parts {
                (proof.key.parts, proof.key.from_grid) = (parts, true);
            }
            proof.key.solution = Some(solution.clone());
        }
    }
    proof.solutions.extend(proof.key.solution.clone());
    proof
}

fn about_answer(puzzle: &Puzzle, how: &str, mend: &str) -> Diagnostic {
    let fault = about(None, puzzle, &format!("the stated `answer` {how}"), mend);
    fault.at(puzzle.answer_span.as_ref().unwrap_or(&puzzle.span))
}
