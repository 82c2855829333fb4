//! Places each row of a submissions file, or says why it cannot.

use super::file::File;
use super::identity::Identity;
use super::time_cells::{self, Times};
use crate::base::diagnostic::Result;
use crate::base::notice::{Facts, RowLoss};
use crate::base::origin::Origin;
use crate::contest::{Authority, Builder, Content, ContestantId, Mark, Sending, Time};
use crate::intake::columns::{FileShape, Vocabulary};
use crate::intake::sheets::{Record, StrayQuote};
use crate::intake::values::read_mark;
use crate::round::Target;

impl File<'_> {
    /// `known` is the row's contestant, if their id has been met before.
    pub fn take_row(
        &mut self,
        contest: &mut Builder,
        (record, origin): (Record, &Origin),
        known: Option<ContestantId>,
        times: &Times,
    ) -> Result<()> {
        let id = record.cell(self.layout.contestant);
        let is_somebody = self.identity.is_somebody(id, &self.layout, record);
        let who = is_somebody.then(|| known.unwrap_or_else(|| contest.contestant(id)));
        let row = contest.row(origin);
        self.ignored.watch(record);
        if let Some(StrayQuote::Swallows(last)) = record.stray_quote {
            contest.notices([Facts::StrayQuote(last).at(origin.clone())]);
        }
        let why = match (self.header.misfit(record), who) {
            (Some(cause), _) => Facts::MalformedRow(cause),
            (None, None) => Facts::NoContestant { is_anonymous: !id.is_empty() },
            (None, Some(contestant)) => {
                Identity::note_name(contest, contestant, &self.layout, &self.header, record)?;
                if let Some(why) = self.take_times(contest, contestant, (record, origin), times)? {
                    why
                } else {
                    let time = times[0].and_then(Result::ok);
                    self.place_cells(contest, record, Sending { contestant, row, time });
                    return Ok(());
                }
            }
        };
        match self.filled(record).count() {
            // A row with no answer in it loses nothing, so it leaves the table final.
            0 if !matches!(why, Facts::MalformedRow(_)) => {
                contest.empty_row(row, who);
                contest.notices([why.at(origin.clone()).losing(RowLoss::Nothing)]);
            }
            answers => contest.unplace(row, who, answers.max(1), why),
        }
        Ok(())
    }

    /// Takes a row's start and finish, and says why its time cannot be read, if it cannot.
    fn take_times(
        &mut self,
        contest: &mut Builder,
        who: ContestantId,
        (record, origin): (Record, &Origin),
        times: &Times,
    ) -> Result<Option<Facts>> {
        let text =
            |at: usize| time_cells::texts(&self.layout, record)[at].take().unwrap_or_default();
        for (at, is_start) in [(1, true), (2, false)] {
            match times[at] {
                None => {}
                Some(Ok(time)) if is_start => contest.start(who, (Authority::Row, time)),
                Some(Ok(time)) => contest.finish(who, (Authority::Row, time)),
                Some(Err(fault)) => {
                    let id = contest.id(who).to_owned();
                    let loss =
                        if is_start { RowLoss::Start(Some(id)) } else { RowLoss::Finish(id) };
                    let why = self.time_fault(fault, &text(at), origin)?;
                    contest.notices([why.at(origin.clone()).losing(loss)]);
                }
            }
        }
        if let Some(Err(fault)) = times[0] {
            return self.time_fault(fault, &text(0), origin).map(Some);
        }
        for at in [0, 2] {
            if let Some(Ok(time @ Time::Elapsed(_))) = times[at] {
                self.overlong.look_at(self.times.timing, time, &text(at), origin);
            }
        }
        Ok(None)
    }

    /// A row's answers or marks, each with its puzzle if its column says which that is.
    fn filled<'t>(&self, record: Record<'t>) -> impl Iterator<Item = (&'t str, Option<Target>)> {
        let (long, wide) = match &self.layout.shape {
            FileShape::Long { answer, .. } => (Some((*answer, None)), &[][..]),
            FileShape::Wide(columns) => (None, &columns[..]),
        };
        let wide = wide.iter().take_while(move |column| column.0 < record.width);
        let columns = long.into_iter().chain(wide.map(|&(column, target)| (column, Some(target))));
        columns
            .map(move |(at, target)| (unwrapped(record.cell(at)), target))
            .filter(|cell| !cell.0.is_empty())
    }

    fn place_cells(&mut self, contest: &mut Builder, record: Record, sending: Sending) {
        let (labels, mut is_empty) = (&self.vocabulary.labels, true);
        let named = match self.layout.shape {
            FileShape::Long { puzzle, .. } => record.cell(puzzle),
            FileShape::Wide(_) => "",
        };
        let row_target = self.targets.get(named).copied();
        let row_target = row_target
            .unwrap_or_else(|| *self.targets.entry(named.into()).or_insert(labels.find(named)));
        for (text, target) in self.filled(record) {
            is_empty = false;
            let Some(target) = target.or(row_target) else {
                let why = Facts::UnknownPuzzle { text: named.into(), hint: labels.hint(named) };
                contest.unplace(sending.row, Some(sending.contestant), 1, why);
                continue;
            };
            match self.layout.holds_marks.then(|| self.mark(target, text)) {
                None => contest.submit(sending, target, Content::Answer(text)),
                Some(Ok(mark)) => contest.submit(sending, target, Content::Mark(mark)),
                Some(Err(why)) => contest.unplace(sending.row, Some(sending.contestant), 1, why),
            }
        }
        if is_empty {
            contest.empty_row(sending.row, Some(sending.contestant));
        }
    }

    fn mark(&self, target: Target, text: &str) -> Result<Mark, Facts> {
        let (puzzle, Vocabulary { round, labels, .. }) =
            (usize::from(target.puzzle), self.vocabulary);
        let mark = match target.part {
            Some(_) => Err("a mark is for a whole puzzle".into()),
            None => read_mark(text, round.puzzles[puzzle].worth, self.keys.puzzles[puzzle].points),
        };
        mark.map_err(|why| Facts::UnreadableMark {
            text: text.into(),
            label: labels.label(target),
            why,
        })
    }
}

/// An answer without the wrappings that keep a spreadsheet from changing it.
fn unwrapped(cell: &str) -> &str {
    match cell.as_bytes() {
        [b'\''] => "",
        [b'=', b'"', .., b'"'] => &cell[2..cell.len() - 1],
        _ => cell,
    }
}
