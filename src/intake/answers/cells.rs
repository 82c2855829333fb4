//! Gives each answer or mark of a row to a puzzle, or says why it cannot.

use std::borrow::Cow;

use super::file::File;
use crate::base::diagnostic::Result;
use crate::base::notice::Facts;
use crate::contest::{Builder, Content, Mark, Sending};
use crate::intake::cells::{Cell, Kind, Stock, read_mark};
use crate::intake::columns::{ColumnMap, Vocabulary};
use crate::intake::rulings::RowRuling;
use crate::intake::sheets::{Record, number_text};
use crate::round::Target;

/// An answer or a mark.
#[derive(Clone, Copy)]
pub(super) struct Filled<'t> {
    pub cell: Cell<'t>,
    column: usize,
    /// Its puzzle, if its column says which that is.
    target: Option<Target>,
}

impl ColumnMap {
    #[inline]
    pub(super) fn filled<'t>(&self, record: Record<'t>) -> impl Iterator<Item = Filled<'t>> {
        self.answers
            .iter()
            .take_while(move |column| column.0 < record.width())
            .map(move |&(column, target)| Filled { cell: record.cell(column), column, target })
            .filter(|it| !it.cell.text.is_empty())
    }
}

impl File<'_, '_> {
    /// The last column in which a row has that puzzle's key, or ends a run of marks that cannot be
    /// halves of a number such as `7,5`.
    pub fn last_proof(&self, record: Record) -> Option<usize> {
        let vocabulary = self.reading.vocabulary;
        let target =
            |it: &Filled| it.target.or_else(|| vocabulary.labels.find(self.puzzle_text(record)));
        let is_key =
            |it: &Filled| target(it).is_some_and(|target| vocabulary.is_key(it.cell.text, target));
        let is_whole = |it: &Filled| match target(it).map(|target| self.mark(target, it.cell)) {
            Some(Ok(mark)) => mark == Mark::Right || !it.cell.text.contains(char::is_numeric),
            _ => false,
        };
        let filled = self.layout.filled(record);
        let last = if self.layout.holds_marks {
            filled.take_while(is_whole).last()
        } else {
            filled.filter(is_key).last()
        };
        last.map(|it| it.column)
    }

    fn puzzle_text<'t>(&self, record: Record<'t>) -> &'t str {
        self.layout.puzzle.map_or("", |at| record.text(at))
    }

    pub fn place_cells(
        &mut self,
        contest: &mut Builder,
        record: Record,
        sending: Sending,
        ruled: Option<&RowRuling>,
    ) -> Result<()> {
        let (vocabulary, named) = (self.reading.vocabulary, self.puzzle_text(record));
        let placed = ruled.and_then(|it| it.target);
        if let Some(ruled) =
            ruled.filter(|_| placed.is_some() && self.layout.filled(record).count() > 1)
        {
            let cause = "this ruling's row has several answers, so it cannot be for one puzzle";
            return Err(ruled
                .origin
                .error(cause, "leave `puzzle` empty, and settle one answer with `right` or `wrong`")
                .into());
        }
        let row_target = self.targets.get(named).copied();
        let row_target = row_target.unwrap_or_else(|| {
            *self.targets.entry(named.into()).or_insert(vocabulary.labels.find(named))
        });
        let (who, mut is_empty) = (Some(sending.contestant), true);
        for Filled { cell, column, target } in self.layout.filled(record) {
            is_empty = false;
            let Some(target) = placed.or(target).or(row_target) else {
                self.unplace_unknown(contest, sending, named, cell.text);
                continue;
            };
            if let Some(at) = self.layout.unread_time {
                self.order.add(
                    record.line,
                    (sending.contestant, target),
                    cell.text,
                    record.text(at),
                );
            }
            let why = match self.layout.holds_marks.then(|| self.mark(target, cell)) {
                _ if cell.is_error() => {
                    Facts::ErrorCell(cell.text.into(), self.header.name(column))
                }
                Some(Err(why)) => why,
                Some(Ok(mark)) => {
                    let full = vocabulary.keys.puzzles[usize::from(target.puzzle)].points;
                    self.marks.add(cell.text, mark, full);
                    contest.submit(sending, target, Content::Mark(mark));
                    continue;
                }
                None => {
                    let (target, text) = self.answer(record, target, cell);
                    contest.submit(sending, target, Content::Answer(&text));
                    continue;
                }
            };
            contest.unplace(sending.row, who, 1, why).puzzle = Some(target.puzzle.into());
        }
        if is_empty {
            contest.empty_row(sending.row, who);
        }
        Ok(())
    }

    fn unplace_unknown(&self, contest: &mut Builder, sending: Sending, puzzle: &str, text: &str) {
        if self.layout.holds_marks && Stock::of(puzzle) == Some(Stock::Totals) {
            contest.notices([Facts::SummaryRow(puzzle.into()).at(contest.origin(sending.row))]);
            return contest.ignore_row(1);
        }
        let why = Facts::UnknownPuzzle {
            text: puzzle.into(),
            hint: self.reading.vocabulary.labels.hint(puzzle),
        };
        let unplaced = contest.unplace(sending.row, Some(sending.contestant), 1, why);
        unplaced.texts.extend((!self.layout.holds_marks).then(|| text.into()));
    }

    /// An answer's text, and the puzzle or part that it is for after all.
    #[inline]
    fn answer<'t>(&self, record: Record, target: Target, cell: Cell<'t>) -> (Target, Cow<'t, str>) {
        let vocabulary = self.reading.vocabulary;
        let text: Cow<str> = match cell.kind {
            // The column's format may show the key as a date.
            Kind::Formatted(number) if vocabulary.is_key(&number_text(number), target) => {
                number_text(number).into()
            }
            _ => cell.text.into(),
        };
        let is_other_part =
            |it: Filled| it.target.is_some_and(|it| it.puzzle == target.puzzle && it != target);
        let whole = vocabulary.widened(target, &text);
        let is_whole = whole != target && !self.layout.filled(record).any(is_other_part);
        (if is_whole { whole } else { target }, text)
    }

    fn mark(&self, target: Target, cell: Cell) -> Result<Mark, Facts> {
        let (puzzle, Vocabulary { round, labels, keys, .. }) =
            (usize::from(target.puzzle), self.reading.vocabulary);
        let puzzle = (&round.puzzles[puzzle], keys.puzzles[puzzle].points);
        let mark = match target.part {
            Some(_) => Err("a mark is for a whole puzzle".into()),
            None => read_mark(cell, puzzle, &round.settings, self.numbers),
        };
        mark.map_err(|why| Facts::UnreadableMark {
            text: cell.text.into(),
            label: labels.label(target),
            why,
        })
    }
}
