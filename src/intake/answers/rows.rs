//! Gives each row of a submissions file to a contestant and a time, or says why it cannot.

use super::file::File;
use super::identity::{Identity, name_in};
use crate::base::diagnostic::Result;
use crate::base::notice::{Facts, RowLoss};
use crate::base::origin::Origin;
use crate::contest::{Authority, Builder, ContestantId, RowId, Sending, Time};
use crate::intake::cells::{Stock, check_id};
use crate::intake::sheets::{Flaw, Record};
use crate::intake::starts;
use crate::intake::times::{TimeColumn, TimeFault};
use crate::round::Role;

/// A row's time, start and finish, where it has them.
pub(super) type Times = [Option<Result<Time, TimeFault>>; 3];

/// A row, and what was worked out for it in advance.
pub(super) struct Row<'r> {
    pub record: Record<'r>,
    pub origin: &'r Origin,
    pub id: &'r str,
    /// Its contestant, if their id has been met before.
    pub known: Option<ContestantId>,
    pub times: &'r Times,
}

impl File<'_, '_> {
    pub fn take_row(&mut self, contest: &mut Builder, row: &Row) -> Result<()> {
        let Row { record, origin, id, .. } = *row;
        let (number, ruled) = (contest.row(origin), self.reading.rulings.about(origin, id));
        if ruled.is_some() {
            self.identity.vouch();
        }
        let is_summary = ruled.is_none() && row.known.is_none() && self.is_summary(contest, row);
        if is_summary || ruled.is_some_and(|it| it.is_ignored) {
            contest.notices(is_summary.then(|| Facts::SummaryRow(id.into()).at(origin.clone())));
            contest.ignore_row(self.layout.filled(record).count());
            return Ok(());
        }
        self.ignored.watch(record);
        if let (Some(Flaw::Swallows(last)), None) = (record.flaw, ruled) {
            contest.notices([Facts::StrayQuote(last).at(origin.clone())]);
        }
        let placed = ruled.and_then(|it| it.contestant.as_deref()).map(|id| contest.contestant(id));
        let who = match placed {
            Some(who) => Some(who),
            None => self.own_contestant(contest, row)?,
        };
        let sure = || self.cells_in_place(row);
        let misfit = self.header.misfit(record, if ruled.is_none() { Some(&sure) } else { None });
        let (Some(contestant), None) = (who, &misfit) else {
            let why = misfit.map_or_else(|| self.why_nobody(row), Facts::MalformedRow);
            self.unplace_row(contest, (number, row), who, why);
            return Ok(());
        };
        let has_names = !(self.layout.names.is_empty() && self.layout.unread_halves.is_empty());
        // Someone with aliases is known to go by several names.
        let has_aliases = || contest.entrant(contestant).is_some_and(|it| !it.aliases.is_empty());
        if has_names && placed.is_none() && has_aliases() {
            name_in(&self.layout, record).inspect(|(_, name)| _ = contest.name(contestant, name));
        } else if has_names && placed.is_none() {
            Identity::note_name(contest, contestant, &self.layout, &self.header, record)?;
            self.reading.halves.note(contest, contestant, &self.layout, &self.header, record)?;
        }
        if let Some(column) = self.layout.marker {
            contest.marker(origin, record.text(column));
        }
        if row.times[1].is_some() || row.times[2].is_some() {
            self.take_start_and_finish(contest, contestant, row)?;
        }
        // Placing a row with the contestant that it has already, and no puzzle, is about its time.
        let is_vouched_for = placed.is_some()
            && placed == contest.find(id)
            && ruled.is_some_and(|it| it.target.is_none());
        let time = match self.time(contest, row, is_vouched_for) {
            Ok(time) => time,
            Err((column, fault)) => {
                let why =
                    self.time_fault(fault, &column, &column.text(|at| record.text(at)), origin)?;
                self.unplace_row(contest, (number, row), who, why);
                return Ok(());
            }
        };
        self.note_receipt(contest, number, record);
        self.place_cells(contest, record, Sending { contestant, row: number, time }, ruled)
    }

    /// When a row was sent. One that is vouched for does without a time that is faulty.
    fn time(
        &self,
        contest: &mut Builder,
        &Row { record, origin, times, .. }: &Row,
        is_vouched_for: bool,
    ) -> Result<Option<Time>, (TimeColumn, TimeFault)> {
        let (Some(column), Some(read)) = (&self.layout.times[0], times[0]) else { return Ok(None) };
        let time = match read {
            Err(_) if is_vouched_for => return Ok(None),
            read => read.map_err(|fault| (*column, fault))?,
        };
        let text = || column.text(|at| record.text(at)).into_owned();
        match self.times.doubt(time, text, column.role).map(|doubt| doubt.at(origin.clone())) {
            Some(doubt) if is_vouched_for && doubt.is_provisional() => return Ok(None),
            Some(doubt) if self.layout.filled(record).next().is_some() => contest.notices([doubt]),
            _ => {}
        }
        Ok(Some(time))
    }

    #[cold]
    fn unplace_row(
        &self,
        contest: &mut Builder,
        (number, row): (RowId, &Row),
        who: Option<ContestantId>,
        why: Facts,
    ) {
        let (answers, is_malformed) =
            (self.layout.filled(row.record).count(), matches!(why, Facts::MalformedRow(_)));
        // A row with no answer in it loses nothing, so it leaves the table final.
        if answers == 0 && !is_malformed {
            contest.empty_row(number, who);
            contest.notices([why.at(row.origin.clone()).losing(RowLoss::Nothing)]);
            return;
        }
        let unplaced = contest.unplace(number, who, answers.max(1), why);
        if who.is_none() && !is_malformed {
            unplaced.name = name_in(&self.layout, row.record).map(|(_, name)| name.into());
            unplaced.texts = self
                .layout
                .filled(row.record)
                .filter(|_| !self.layout.holds_marks)
                .map(|it| it.cell.text.into())
                .collect();
        }
    }

    /// A row of totals or of keys has a label for its contestant, and no time.
    fn is_summary(
        &mut self,
        contest: &Builder,
        &Row { record, origin, id, times, .. }: &Row,
    ) -> bool {
        let stock = (!matches!(times[0], Some(Ok(Time::At(_))))).then(|| Stock::of(id)).flatten();
        let Some(stock) = stock.filter(|_| contest.find(id).is_none()) else { return false };
        if self.layout.holds_marks {
            self.summaries.add(id, stock, origin);
        }
        stock == Stock::Keys
            || stock == Stock::Totals
                && (self.layout.holds_marks || self.last_proof(record).is_none())
    }

    /// How many of a row's cells are surely in place, since the last of them is a key or a time.
    fn cells_in_place(&self, &Row { record, times, .. }: &Row) -> usize {
        let columns = self.layout.times.iter().zip(times);
        let read = columns
            .filter_map(|(column, time)| time.as_ref()?.ok().and(column.as_ref()).map(|it| it.at));
        read.chain(self.last_proof(record)).max().map_or(0, |last| last + 1)
    }

    /// The contestant that a row names itself.
    fn own_contestant(&mut self, contest: &mut Builder, row: &Row) -> Result<Option<ContestantId>> {
        if row.known.is_none() {
            check_id(row.id, row.origin)?;
            // A line such as `-----` under a table.
            let is_rule = !row.id.is_empty()
                && row.id.bytes().all(|byte| byte.is_ascii_punctuation())
                && self.layout.filled(row.record).next().is_none();
            if is_rule || self.has_error_for_id(row) {
                return Ok(None);
            }
        }
        let is_somebody = self.identity.is_somebody(row.id, &self.layout, row.record);
        Ok(is_somebody.then(|| row.known.unwrap_or_else(|| contest.contestant(row.id))))
    }

    fn has_error_for_id(&self, row: &Row) -> bool {
        [self.layout.contestant]
            .into_iter()
            .chain(self.layout.second_half)
            .any(|at| row.record.cell(at).is_error())
    }

    fn why_nobody(&self, row: &Row) -> Facts {
        match self.has_error_for_id(row) {
            true => Facts::ErrorCell(row.id.into(), self.header.name(self.layout.contestant)),
            false => {
                Facts::NoContestant { is_anonymous: Stock::of(row.id) == Some(Stock::Anonymous) }
            }
        }
    }

    fn take_start_and_finish(
        &self,
        contest: &mut Builder,
        who: ContestantId,
        &Row { record, origin, times, .. }: &Row,
    ) -> Result<()> {
        for at in [1, 2] {
            let (Some(column), Some(time)) = (&self.layout.times[at], times[at]) else { continue };
            let (text, role) = (column.text(|at| record.text(at)), column.role);
            match time {
                Ok(time) => {
                    let doubt = self
                        .times
                        .doubt(time, || text.to_string(), role)
                        .map(|facts| (facts, origin));
                    starts::give(contest, (who, role), (Authority::Row, time), doubt);
                    if role == Role::Finish
                        && self.reading.vocabulary.round.settings.scoring.double_entry
                    {
                        contest.typed_finish(who, origin, time);
                    }
                }
                Err(fault) => {
                    let why = self.time_fault(fault, column, &text, origin)?.at(origin.clone());
                    contest.notices([why.losing(starts::loss(contest, who, role))]);
                }
            }
        }
        Ok(())
    }

    fn note_receipt(&self, contest: &mut Builder, row: RowId, record: Record) {
        match self.layout.receipt.map(|at| record.text(at)) {
            Some(receipt) if !receipt.is_empty() => contest.receipt(row, receipt),
            // Rows of one day were not sent at one time.
            _ if self.layout.times[0].as_ref().is_some_and(|it| it.takes_days) => {
                contest.receipt(row, row)
            }
            _ => {}
        }
    }
}
