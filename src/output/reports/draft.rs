//! Proposed rulings, as a table that `grade --rulings` reads.

use crate::contest::{ActionName, RulingText};
use crate::grade::Leaderboard;
use crate::output::{Cell, Column, Table};
use crate::review::worklist::Item;

/// The rulings already in force, so that the draft can take their file's place, then the
/// proposals in the worklist's order.
pub(crate) fn table(board: &Leaderboard, items: &[Item], is_csv: bool) -> Table<'static> {
    let in_force = board.contest().rulings.iter().map(|ruling| board.ruling_text(ruling));
    let proposed = items.iter().flat_map(|item| super::worklist::proposals(board, item));
    let row = |RulingText { contestant, puzzle, action, value, reason }| {
        let value = value.map(|value| {
            Cell::key(match action {
                ActionName::Accept if is_csv => kept_as_text(value),
                // With three decimal places, 1.125 could be read back as over a thousand.
                ActionName::Points | ActionName::Adjust
                    if value.rfind('.').is_some_and(|at| value.len() - at == 4) =>
                {
                    value + "0"
                }
                _ => value,
            })
        });
        vec![
            contestant.into(),
            puzzle.into(),
            action.to_string().into(),
            value.into(),
            reason.into(),
        ]
    };
    let columns = ["contestant", "puzzle", "action", "value", "reason"].map(Column::text);
    Table::of_rows("", columns.into(), in_force.chain(proposed).map(row).collect())
}

/// The judge will edit the draft in a spreadsheet, which must not take an answer for a number or a date.
fn kept_as_text(answer: String) -> String {
    let is_numeric = answer.chars().all(|c| c.is_ascii_digit() || ".,+-/:eE".contains(c));
    let is_small = answer.len() < 12
        && !answer.starts_with('0')
        && answer.bytes().all(|byte| byte.is_ascii_digit());
    if is_numeric && !is_small { format!("'{answer}") } else { answer }
}
