//! How a file was read, for the organiser to check before anything is graded.

use std::sync::Arc;

use super::sheets::Header;
use super::table::Table;
use crate::contest::{Content, Contest, RowId};
use crate::round::Round;

pub(super) const SHOWN_ROWS: usize = 10;

/// One file's form, its columns and its first rows.
#[derive(Debug)]
pub(crate) struct Inspection {
    /// `submissions`, `starts`, `roster` or `rulings`.
    pub kind: &'static str,
    pub file: Arc<str>,
    pub encoding: Option<&'static str>,
    pub separator: Option<char>,
    pub sheet: Option<String>,
    pub header_line: u64,
    pub headers: Vec<String>,
    /// For each header. A column with none is not read.
    pub roles: Vec<Option<String>>,
    pub rows: Vec<InspectedRow>,
}

/// A row as it was understood.
#[derive(Debug)]
pub(crate) struct InspectedRow {
    pub line: u64,
    /// Each after its role, or its puzzle or part.
    pub values: Vec<(String, String)>,
}

impl Inspection {
    pub(super) fn new(kind: &'static str, header: &Header) -> Inspection {
        Inspection {
            kind,
            file: header.file.clone(),
            encoding: header.encoding,
            separator: header.separator,
            sheet: header.sheet.clone(),
            header_line: header.line,
            headers: header.cells.clone(),
            roles: vec![None; header.cells.len()],
            rows: Vec::new(),
        }
    }

    /// Reading has put what it understood into the first rows of `table`.
    pub(super) fn of_table(kind: &'static str, table: &Table) -> Inspection {
        let rows = table.rows.iter().take(SHOWN_ROWS).map(|row| {
            let values = table
                .roles
                .iter()
                .zip(&row.cells)
                .filter(|(role, text)| !text.is_empty() && role.as_deref() != Some("date"));
            let values = values.filter_map(|(role, text)| Some((role.clone()?, text.clone())));
            InspectedRow { line: row.origin.line().unwrap_or(0), values: values.collect() }
        });
        Inspection {
            roles: table.roles.clone(),
            rows: rows.collect(),
            ..Inspection::new(kind, &table.header)
        }
    }

    /// Adds the contest's rows from `first` on.
    pub(super) fn add_submissions(&mut self, contest: &Contest, first: RowId, round: &Round) {
        let timing = &round.settings.timing;
        for row in (first..contest.rows).take(SHOWN_ROWS) {
            let sent =
                &contest.submissions[contest.submissions.partition_point(|it| it.row < row)..];
            let (mut sent, mut values) =
                (sent.iter().take_while(|it| it.row == row).peekable(), Vec::new());
            if let Some(first) = sent.peek() {
                let person = contest.person(first.contestant);
                let [start, finish] =
                    [&person.start, &person.finish].map(|given| given.as_ref().map(|it| it.1));
                let times = [("time", first.time()), ("start", start), ("finish", finish)];
                values.push(("contestant".into(), person.id.to_string()));
                values.extend(person.name.as_ref().map(|name| ("name".into(), name.to_string())));
                values.extend(
                    times
                        .into_iter()
                        .filter_map(|(role, time)| Some((role.into(), time?.text(timing)))),
                );
            }
            values.extend(sent.map(|submission| {
                let text = match contest.content(submission) {
                    Content::Answer(text) => text.to_owned(),
                    Content::Mark(mark) => mark.to_string(),
                };
                (contest.contents()[submission.content as usize].0.label(&round.puzzles), text)
            }));
            self.rows.push(InspectedRow { line: contest.origin(row).line().unwrap_or(0), values });
        }
    }
}
