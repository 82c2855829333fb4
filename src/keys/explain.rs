//! Failed proofs in an organiser's words.

use std::time::Duration;

use itertools::Itertools;

use super::audit::audit;
use super::finding::Finding;
use super::model::{Halt, Member, Model};
use super::task::Unit;
use crate::base::diagnostic::Diagnostic;
use crate::base::points::Points;
use crate::base::text::{counted, list};
use crate::puzzle::grid::{Board, Cell, Solution};
use crate::puzzle::solver::Deadline;
use crate::round::{Grid, Group, Puzzle, Round};

/// An error at a group, or without one at `puzzle`. Its hint is `mend`, then the ways out.
pub(super) fn about(group: Option<&Group>, puzzle: &Puzzle, cause: &str, mend: &str) -> Diagnostic {
    let (subject, span) = match group {
        Some(group) => (format!("group \"{}\"", group.name), &group.span),
        None => (format!("puzzle {}", puzzle.id), &puzzle.span),
    };
    if puzzle.example_of.is_some() {
        return Diagnostic::error(format!("{subject}: {cause}"), mend).at(span);
    }
    let hint = format!(
        "{mend}\nor, if the round has been played, withdraw the puzzle with a `void` ruling,\n\
         or give it `unproven = true` to grade by its stated `answer` or `solution`"
    );
    Diagnostic::error(format!("{subject}: {cause}"), hint).at(span)
}

pub(super) fn undecided(
    group: Option<&Group>,
    member: &Member,
    halt: &Halt,
    deadline: Deadline,
    timeout: Duration,
) -> Diagnostic {
    let (cause, mend) = match halt {
        Halt::TimedOut if deadline.was_stopped() => {
            ("undecided, as the search was stopped".into(), "check that no clue is missing")
        }
        Halt::TimedOut => (
            format!("undecided, as the search was stopped after {} s", timeout.as_secs_f64()),
            "check that no clue is missing, or allow more time with `--timeout SECONDS`",
        ),
        Halt::Audit(breach) => (
            format!("undecided, as the solver's own solution {breach}"),
            "this is a fault in gridmark: please report it, with the manifest",
        ),
    };
    about(group, member.puzzle, &cause, mend)
}

/// `entries` names the pool entries that the puzzle can end up with.
pub(super) fn ambiguous(
    unit: &Unit,
    member: &Member,
    finding: &Finding,
    entries: &[&str],
) -> Diagnostic {
    let (first, second) = (&finding.solutions[0], &finding.solutions[1]);
    let differing = differences(&member.grid.board, first, second);
    let parts = member.puzzle.key.iter();
    let parts = parts.filter(|part| part.cells.iter().any(|&cell| first[cell] != second[cell]));
    let key = match finding.key_affected {
        _ if member.puzzle.key.is_empty() => String::new(),
        Some(true) => format!(", and the key is affected ({})", list(parts.map(|part| &part.text))),
        Some(false) => "; the key is not affected, as it is the same in every solution".into(),
        None => "; time ran out before it was known whether the key is affected".into(),
    };
    let mut lines = vec![
        format!("more than one solution{key}"),
        format!("These two differ in {}: {}.", counted(differing.len(), "cell"), list(&differing)),
        side_by_side(member.grid, [("one solution", first), ("another", second)]),
    ];
    if let Some(group) = unit.group {
        lines.push(format!("It was solved together with its group, \"{}\".", group.name));
    }
    if entries.len() > 1 {
        lines.push(format!("It can take any of these from the pool: {}.", list(entries)));
    }
    if !unit.bystanders.is_empty() {
        let ids = list(unit.bystanders.iter().map(|other| &other.puzzle.id));
        lines.push(format!("It may depend on the group's void or unproven puzzles: {ids}."));
    }
    let mend = "look for a given or a rule that was left out, or add a given in a marked cell";
    about(None, member.puzzle, &lines.join("\n"), mend)
}

pub(super) fn other_solution(
    member: &Member,
    stated: &Solution,
    solution: &Solution,
) -> Diagnostic {
    let differing = differences(&member.grid.board, stated, solution);
    let cells = counted(differing.len(), "cell");
    let mut lines = vec![
        format!("the stated `solution` differs from the only one in {cells}: {}", list(&differing)),
        side_by_side(member.grid, [("stated", stated), ("proven", solution)]),
    ];
    lines.extend(breaches(
        &Model::alone(*member, Deadline::default()),
        std::slice::from_ref(stated),
    ));
    let mend = "look for a typo in `solution`, the givens or the rules";
    about(None, member.puzzle, &lines.join("\n"), mend)
}

/// A sentence for each of the first few things that are wrong with the stated solutions.
pub(super) fn breaches(model: &Model, stated: &[Solution]) -> Vec<String> {
    const MOST: usize = 5;
    let breaches = audit(model, stated);
    let sentences = breaches.iter().take(MOST).map(|breach| {
        let id = &model.members[breach.member()].puzzle.id;
        format!("The stated solution of puzzle {id} {}.", breach.describe(model, stated))
    });
    let more = breaches.len().saturating_sub(MOST);
    sentences.chain((more > 0).then(|| format!("And {more} more like these."))).collect()
}

pub(super) fn wrong_total(round: &Round, stated: Points, each: &[Points]) -> Diagnostic {
    let most: Points = each.iter().copied().sum();
    let terms =
        round.puzzles.iter().zip(each).map(|(puzzle, points)| format!("{}: {points}", puzzle.id));
    let terms = terms.take(100).join(", ");
    let rest = if each.len() > 100 { ", …" } else { "" };
    Diagnostic::error(
        format!("`total` is {stated}, but the puzzles can give {most} at most"),
        format!("correct `total` or a puzzle's `points`, which are {terms}{rest}"),
    )
}

/// A rule as the manifest has it, cut to one line.
pub(super) fn quote_rule(grid: &Grid, position: usize) -> String {
    const MOST: usize = 70;
    let span = &grid.rule_spans[position];
    let text = span.text().split_whitespace().take(MOST).join(" ");
    let shown = &text[..text.floor_char_boundary(MOST)];
    let rest = if shown == text { "" } else { "…" };
    format!("the rule on line {}: {shown}{rest}", span.line())
}

pub(super) fn differences(board: &Board, first: &Solution, second: &Solution) -> Vec<Cell> {
    board.cells().filter(|&cell| first[cell] != second[cell]).collect()
}

/// Two titled grids, with brackets round the cells in which they differ. Grids too wide to stand
/// side by side in 80 columns stand one above the other.
fn side_by_side(grid: &Grid, titled: [(&str, &Solution); 2]) -> String {
    let [(_, first), (_, second)] = titled;
    let board = &grid.board;
    let boxes = board.boxes.filter(|_| board.is_one_grid());
    let (height, width) = boxes.unwrap_or((board.height, board.width));
    let room = if board.splits.is_empty() { 1 } else { 2 };
    let [left, right] = titled.map(|(title, solution)| {
        let mut lines = vec![format!(" {title}")];
        for row in 0..board.height {
            if row > 0 && row % height == 0 {
                lines.push(vec!["-".repeat((room + 2) * width); board.width / width].join("+"));
            }
            let show = |column| {
                let cells = board.at((row, column));
                let symbols = match cells {
                    [] if !board.is_blank((row, column)) => "#".to_owned(),
                    _ => grid.symbols.spell(cells.iter().map(|&cell| solution[cell])),
                };
                match cells.iter().all(|&cell| first[cell] == second[cell]) {
                    true => format!(" {symbols:room$} "),
                    false => format!("[{symbols:room$}]"),
                }
            };
            let squares = (0..board.width).map(show).collect_vec();
            lines.push(squares.chunks(width).map(<[_]>::concat).join("|"));
        }
        lines
    });
    let columns = (room + 2) * board.width + board.width / width + 3;
    let lines = if (room + 2) * board.width > 30 {
        [left, vec![String::new()], right].concat()
    } else {
        left.iter().zip(&right).map(|(left, right)| format!("{left:columns$}{right}")).collect()
    };
    format!("\n{}\n", lines.iter().map(|line| line.trim_end()).join("\n"))
}
