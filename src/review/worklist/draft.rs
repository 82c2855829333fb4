//! Proposed rulings, as a table that `grade --rulings` reads.

use super::Review;
use crate::grade::RulingRow;
use crate::output::{Cell, Column, Table};

impl Review<'_> {
    pub fn proposals(&self) -> impl Iterator<Item = &RulingRow> {
        self.items.iter().flat_map(|item| &item.proposals)
    }

    /// The rulings already in force, so that the draft can take their file's place, then the
    /// proposals in the worklist's order.
    pub fn draft(&self, is_csv: bool) -> Table<'static> {
        let grader = &self.board.grader;
        let standing = grader.submissions.rulings.iter().map(|ruling| grader.ruling_row(ruling));
        let cells = |row: RulingRow| {
            let value = row.value.map(|value| match is_csv && row.action == "accept" {
                true => Cell::key(kept_as_text(value)),
                false => Cell::key(value),
            });
            vec![
                row.contestant.into(),
                row.puzzle.into(),
                row.action.into(),
                value.into(),
                row.reason.into(),
            ]
        };
        let columns = ["contestant", "puzzle", "action", "value", "reason"].map(Column::text);
        Table::of_rows(
            "",
            columns.into(),
            standing.chain(self.proposals().cloned()).map(cells).collect(),
        )
    }
}

/// The judge will edit the draft in a spreadsheet, which must not take an answer for a number or a date.
fn kept_as_text(answer: String) -> String {
    let is_numeric = answer.chars().all(|c| c.is_ascii_digit() || ".,+-/:eE".contains(c));
    let is_small = answer.len() < 12
        && !answer.starts_with('0')
        && answer.bytes().all(|byte| byte.is_ascii_digit());
    if is_numeric && !is_small { format!("'{answer}") } else { answer }
}
