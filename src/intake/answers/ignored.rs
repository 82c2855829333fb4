//! Keeps an eye on the columns that are not read, in case one holds answers.

use std::collections::BTreeMap;

use indexmap::IndexMap;
use itertools::Itertools;

use crate::base::notice::{Facts, Notice};
use crate::contest::{Builder, IgnoredColumn};
use crate::intake::columns::{Choices, ColumnMap};
use crate::intake::sheets::{Header, Record};
use crate::round::Role;

/// A column of answers has the key among its first distinct texts.
const MOST_TEXTS: usize = 2000;

/// The distinct texts of each ignored column, with the line where each first stood.
pub(super) struct Ignored {
    columns: BTreeMap<usize, IndexMap<String, u64>>,
    /// In a workbook, where the columns start that lie past the header's end.
    unheaded_from: usize,
    passed_over: Vec<usize>,
}

impl Ignored {
    pub fn new(layout: &ColumnMap, header: &Header, choices: &Choices) -> Ignored {
        let chosen = choices.in_header(&header.cells).into_iter();
        Ignored {
            columns: layout.ignored.iter().map(|&column| (column, Default::default())).collect(),
            unheaded_from: if header.separator.is_some() { usize::MAX } else { header.cells.len() },
            passed_over: chosen
                .filter(|chosen| chosen.1 == Role::Ignore)
                .map(|chosen| chosen.0)
                .collect(),
        }
    }

    #[inline]
    pub fn watch(&mut self, record: Record) {
        if self.columns.is_empty() && record.width() <= self.unheaded_from {
            return;
        }
        for column in self.unheaded_from..record.width() {
            if !record.text(column).is_empty() && !self.passed_over.contains(&column) {
                self.columns.entry(column).or_default();
            }
        }
        for (&column, texts) in
            self.columns.iter_mut().take_while(|column| *column.0 < record.width())
        {
            let text = record.text(column);
            if texts.len() < MOST_TEXTS && !text.is_empty() && !texts.contains_key(text) {
                texts.insert(text.to_owned(), record.line);
            }
        }
    }

    /// Names the columns once, and hands their texts on to be compared with the keys.
    pub fn finish(self, header: &Header, layout: &ColumnMap, contest: &mut Builder) {
        let title = |column: usize| header.cells.get(column).cloned().unwrap_or_default();
        let mut named = layout.service.clone();
        for (column, texts) in self.columns {
            if !title(column).is_empty() || !texts.is_empty() {
                named.push(column);
            }
            if !texts.is_empty() {
                let texts = texts.into_iter().map(|(text, line)| (text, header.at(line)));
                contest.ignored_column(IgnoredColumn {
                    header: header.name(column),
                    texts: texts.collect(),
                });
            }
        }
        let columns = named.iter().sorted().map(|&column| (column, title(column))).collect_vec();
        // Files from one form have the same unread columns, and need only one notice.
        let is_said = |notice: &Notice| match &notice.facts {
            Facts::IgnoredColumns(said) => said.iter().map(gist).eq(columns.iter().map(gist)),
            _ => false,
        };
        if !columns.is_empty() && !contest.notices.iter().any(is_said) {
            contest.notices([Facts::IgnoredColumns(columns).at(header.at(header.line))]);
        }
    }
}

/// A column is known by its header, or by its position if it has none.
fn gist((position, header): &(usize, String)) -> (Option<usize>, &str) {
    (header.is_empty().then_some(*position), header)
}
