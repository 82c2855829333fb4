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
    rulings(in_force.chain(proposed), is_csv)
}

pub(crate) fn rulings(rulings: impl Iterator<Item = RulingText>, is_csv: bool) -> Table<'static> {
    let row = |ruling: RulingText| {
        let is_answer = is_csv && ruling.action == ActionName::Accept;
        let [contestant, puzzle, action, value, reason] = ruling.cells();
        let value = if is_answer { kept_as_text(value) } else { value };
        let given = |text: String| Some(text).filter(|text| !text.is_empty());
        let value = given(value).map(Cell::key).into();
        vec![given(contestant).into(), given(puzzle).into(), action.into(), value, reason.into()]
    };
    let columns = RulingText::COLUMNS.map(Column::text);
    Table::of_rows("", columns.into(), rulings.map(row).collect())
}

/// The judge will edit the draft in a spreadsheet, which must not take an answer for a number or a date.
fn kept_as_text(answer: String) -> String {
    let is_numeric = answer.chars().all(|c| c.is_ascii_digit() || ".,+-/:eE".contains(c));
    let is_small = answer.len() < 12
        && !answer.starts_with('0')
        && answer.bytes().all(|byte| byte.is_ascii_digit());
    if is_numeric && !is_small { format!("'{answer}") } else { answer }
}
