//! Whether a file's contestant column really tells people apart.

use crate::base::diagnostic::Diagnostic;
use crate::base::text::{fold, quoted};
use crate::contest::{Builder, ContestantId};
use crate::intake::cells::Stock;
use crate::intake::columns::ColumnMap;
use crate::intake::sheets::{Header, Record};

/// What a file's contestant column has held so far.
#[derive(Default)]
pub(super) struct Identity {
    has_somebody: bool,
    has_anonymous: bool,
    has_only_a_name: bool,
}

impl Identity {
    /// Whether a cell of the contestant column names anyone. A nickname may be `Anonymous`.
    pub fn is_somebody(&mut self, id: &str, layout: &ColumnMap, record: Record) -> bool {
        if id.is_empty() {
            self.has_only_a_name |= layout.names.iter().any(|&at| !record.text(at).is_empty());
            return false;
        }
        let needs_a_look = !self.has_somebody || (layout.has_addresses && !id.contains('@'));
        let is_anonymous = needs_a_look && Stock::of(id) == Some(Stock::Anonymous);
        self.has_anonymous |= is_anonymous;
        self.has_somebody |= !is_anonymous;
        !(is_anonymous && layout.has_addresses)
    }

    /// For a row that a ruling has settled.
    pub fn vouch(&mut self) {
        self.has_somebody = true;
    }

    /// Refuses a file in which that column named nobody.
    pub fn check(&self, layout: &ColumnMap, header: &Header) -> Result<(), Diagnostic> {
        if self.has_somebody || !(self.has_anonymous || self.has_only_a_name) {
            return Ok(());
        }
        let others = layout.names.iter().chain(&layout.ignored).copied();
        let others: Vec<_> = others.filter(|&at| header.samples_of(at).next().is_some()).collect();
        let state = if self.has_anonymous { "says `anonymous`" } else { "is empty" };
        let cause = format!(
            "{} {state} throughout, so it cannot be the contestant",
            header.list([layout.contestant])
        );
        let hint = match others.first() {
            Some(&first) => format!(
                "it could be {}; say which, as in --column contestant=\"{}\"",
                header.list(others.iter().copied()),
                header.name(first)
            ),
            None => "the form must ask who is answering; name that question with --column contestant=\"HEADER\"".into(),
        };
        Err(header.error(cause, hint))
    }

    /// Keeps a contestant's first name. An address with two names may be shared by two people.
    pub fn note_name(
        contest: &mut Builder,
        who: ContestantId,
        layout: &ColumnMap,
        header: &Header,
        record: Record,
    ) -> Result<(), Diagnostic> {
        let Some((column, name)) = name_in(layout, record) else { return Ok(()) };
        let first = contest.name(who, name);
        if layout.is_settled
            || first == name
            || fold(first).split_whitespace().eq(fold(name).split_whitespace())
        {
            return Ok(());
        }
        let first = quoted(first);
        let cause = format!(
            "{} comes with the names {} and {}, so the contestant could be {}",
            quoted(contest.id(who)),
            first,
            quoted(name),
            header.list([layout.contestant, column]).replacen("), ", ") or ", 1)
        );
        let hint = format!(
            "if they are one person, use --column contestant=\"{}\"; if they share the address, use --column contestant=\"{}\"",
            header.name(layout.contestant),
            header.name(column)
        );
        Err(header.at(record.line).error(cause, hint))
    }
}

/// The name beside a row's contestant, and its column.
pub(super) fn name_in<'t>(layout: &ColumnMap, record: Record<'t>) -> Option<(usize, &'t str)> {
    let mut names = layout.names.iter().map(|&at| (at, record.cell(at)));
    names
        .find(|(_, name)| !name.text.is_empty() && !name.is_error())
        .map(|(at, name)| (at, name.text))
}
