//! The store's records as the tables of an export.

use itertools::Itertools;

use crate::base::text::hms;
use crate::contest::Roster;
use crate::grade::Leaderboard;
use crate::intake::{Arrival, Arrived, EXPORT_HEADER, MarkedPaper, as_cell};
use crate::output::{Cell, Column, Table};
use crate::server::clock::rfc3339;
use crate::server::setup::Edition;

pub(crate) fn roster_table(roster: &Roster) -> Table<'_> {
    let columns = ["contestant"].into_iter().chain(roster.columns.iter().map(String::as_str));
    let rows =
        roster.entrants().map(|it| [&it.id].into_iter().chain(&it.cells).map(Cell::text).collect());
    Table::of_rows("", columns.map(Column::text).collect(), rows.collect())
}

pub(super) fn starts_table<'a>(starts: &'a [&Arrival]) -> Table<'a> {
    let columns = ["contestant", "time"].map(Column::text).into();
    Table::new("", columns, starts.len(), |at| {
        vec![starts[at].contestant.into(), rfc3339(starts[at].at).into()]
    })
}

/// A row for each paper, with a column for each puzzle that has a mark.
pub(super) fn marks_table<'a>(papers: &'a [MarkedPaper]) -> Table<'a> {
    let puzzles = papers.iter().flat_map(|it| it.marks).map(|it| &it.0).unique().collect_vec();
    let mut columns = Vec::from(["contestant", "marker", "finish"].map(Column::text));
    columns.extend(puzzles.iter().map(|id| Column::text(format!("puzzle {id}"))));
    Table::new("", columns, papers.len(), move |at| {
        let MarkedPaper { contestant, marker, marks, finish, .. } = papers[at];
        let mark = |id| marks.iter().find(|it| it.0 == id).map(|it| Cell::key(&it.1)).into();
        let marks = puzzles.iter().map(|&id| mark(id.clone()));
        [contestant.into(), marker.into(), finish.map(hms).into()]
            .into_iter()
            .chain(marks)
            .collect()
    })
}

/// A row for each answer and each finish, with the `starts` of those who have one there.
pub(super) fn submissions_table<'a>(
    board: &'a Leaderboard,
    edition: &'a Edition,
    rows: &'a [&Arrival],
    starts: &'a [&Arrival],
) -> Table<'a> {
    let starts: foldhash::HashMap<_, _> = starts.iter().map(|it| (it.contestant, it.at)).collect();
    let mut columns = Vec::from(EXPORT_HEADER.map(Column::text));
    columns.push(Column::text("start").for_data(!starts.is_empty()));
    Table::new("", columns, rows.len(), move |at| {
        let Arrival { receipt, contestant, at, what } = *rows[at];
        let (label, text, finish) = match what {
            Arrived::Answer(label, text) => {
                let key =
                    edition.target(label).map(|(it, _)| (board.matcher(it.puzzle.into()), it));
                (label, as_cell(text, key), None)
            }
            _ => ("", "".into(), Some(rfc3339(at))),
        };
        let start = starts.get(contestant).map(|&at| rfc3339(at));
        vec![
            contestant.into(),
            label.into(),
            Cell::key(text),
            rfc3339(at).into(),
            Cell::integer(receipt),
            finish.into(),
            start.into(),
        ]
    })
}
