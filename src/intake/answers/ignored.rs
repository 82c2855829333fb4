//! Keeps an eye on the columns that are not read, in case one holds answers.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::base::text::{long_list, quoted};
use crate::intake::columns::{Choices, Layout};
use crate::intake::sheets::{Header, Record};
use crate::intake::texts::Texts;
use crate::intake::{IgnoredColumn, Notice, Submissions};
use crate::round::Role;

/// A column of answers has the key among its first distinct texts.
const MOST_TEXTS: usize = 2000;

/// The distinct texts of each ignored column, with the line where each first stood.
pub(super) struct Ignored {
    columns: BTreeMap<usize, (Texts, Vec<u64>)>,
    /// In a workbook, where the columns start that lie past the header's end.
    unheaded_from: usize,
    passed_over: Vec<usize>,
}

impl Ignored {
    pub fn new(layout: &Layout, header: &Header, choices: &Choices) -> Ignored {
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
        for column in self.unheaded_from..record.width() {
            if !record.cell(column).is_empty() && !self.passed_over.contains(&column) {
                self.columns.entry(column).or_default();
            }
        }
        for (&column, (texts, lines)) in
            self.columns.iter_mut().take_while(|column| *column.0 < record.width())
        {
            let text = record.cell(column);
            if lines.len() < MOST_TEXTS
                && !text.is_empty()
                && texts.add(text) as usize == lines.len()
            {
                lines.push(record.line);
            }
        }
    }

    /// Names the columns once, and hands their texts on to be compared with the keys.
    pub fn finish(self, file: &Arc<str>, header: &Header, layout: &Layout, read: &mut Submissions) {
        let title = |column: usize| header.cells.get(column).filter(|title| !title.is_empty());
        let mut named = layout.service.clone();
        for (column, (texts, lines)) in self.columns {
            if title(column).is_some() || !lines.is_empty() {
                named.push(column);
            }
            if !lines.is_empty() {
                let texts = (0..)
                    .zip(lines)
                    .map(|(index, line)| (texts.get(index).to_owned(), line))
                    .collect();
                read.ignored.push(IgnoredColumn {
                    file: file.clone(),
                    header: header.name(column),
                    texts,
                });
            }
        }
        named.sort_unstable();
        if !named.is_empty() {
            let shown = |&column: &usize| {
                title(column)
                    .map_or(format!("column {} (no header)", column + 1), |title| quoted(title))
            };
            let message =
                format!("columns that were not read: {}", long_list(named.iter().map(shown)));
            let notice = Notice::new("ignored-columns", message).at(file, header.line);
            if !read.notices.iter().any(|earlier| earlier.message == notice.message) {
                read.notices.push(notice);
            }
        }
    }
}
