//! One submissions file while it is read: its columns, its times and what its rows have shown.

use foldhash::HashMap;
use itertools::Itertools;

use super::halves::Halves;
use super::identity::Identity;
use super::ignored::Ignored;
use super::marks::MarksSeen;
use super::order::Order;
use super::rows::{Row, Times};
use super::summaries::Summaries;
use crate::base::diagnostic::Result;
use crate::base::notice::Facts;
use crate::base::origin::Origin;
use crate::contest::Builder;
use crate::intake::cells::{Cell, Numbers};
use crate::intake::columns::{ColumnMap, Heading, Vocabulary};
use crate::intake::rulings::RowRulings;
use crate::intake::sheets::{Header, Record, Sheet};
use crate::intake::times::{Evidence, TimeColumn, TimeFault, TimeReader, some_instant};
use crate::round::{Role, Target};

/// What all of a round's files are read with, and what they have shown together.
pub(super) struct Reading<'a> {
    pub vocabulary: &'a Vocabulary<'a>,
    pub rulings: &'a RowRulings,
    pub halves: Halves,
}

impl<'a> Reading<'a> {
    pub fn new(vocabulary: &'a Vocabulary<'a>, rulings: &'a RowRulings) -> Self {
        Reading { vocabulary, rulings, halves: Halves::default() }
    }
}

/// The file being read.
pub(super) struct File<'a, 'r> {
    pub reading: &'r mut Reading<'a>,
    pub header: Header,
    pub layout: ColumnMap,
    pub times: TimeReader<'a>,
    pub identity: Identity,
    pub ignored: Ignored,
    pub order: Order,
    pub marks: MarksSeen,
    pub summaries: Summaries,
    /// How its marks are written.
    pub numbers: Numbers,
    /// What each text of a `puzzle` column names. A file has few, and finding one is slow.
    pub targets: HashMap<String, Option<Target>>,
}

impl<'a, 'r> File<'a, 'r> {
    /// It names each column's role in `roles`, even if the file is refused.
    pub fn new(
        sheet: &Sheet,
        reading: &'r mut Reading<'a>,
        roles: &mut [Option<String>],
    ) -> Result<Self> {
        let (vocabulary, header) = (reading.vocabulary, &sheet.header);
        let layout = ColumnMap::new(vocabulary, header, roles)?;
        // A workbook's samples do not say which of them were typed as text.
        let columns =
            layout.answers.iter().filter(|_| layout.holds_marks && header.separator.is_some());
        let marks = columns.flat_map(|column| header.samples_of(column.0));
        let numbers = Numbers::of(marks.map(|text| Cell { text, ..Cell::default() }));
        let times = layout.times[0].iter().flat_map(|column| header.samples_of(column.at));
        let times = TimeReader::new(&vocabulary.round.settings.timing).beside(times);
        Ok(File {
            reading,
            header: header.clone(),
            ignored: Ignored::new(&layout, header, &vocabulary.choices),
            layout,
            times,
            identity: Identity::default(),
            order: Order::default(),
            marks: MarksSeen::default(),
            summaries: Summaries::default(),
            numbers,
            targets: HashMap::default(),
        })
    }

    /// `later` gives an instant from the files still to come, should this one's dates need it.
    pub fn read(
        mut self,
        sheet: &mut Sheet,
        contest: &mut Builder,
        later: &dyn Fn() -> Option<i64>,
    ) -> Result<()> {
        contest.notices(self.header.notices.clone());
        contest.expect_submissions(sheet.likely_rows());
        let mut next_line = Some(self.header.body);
        // Reading stops at the first date that could put its day or its month first, and goes on
        // from there once all the file's dates have settled which.
        while let Some(line) = next_line.take() {
            sheet.batches(line, |records| {
                next_line = self.take_rows(contest, records)?;
                Ok(next_line.is_none())
            })?;
            if next_line.is_some() {
                self.settle_date_order(sheet, &|| some_instant(contest).or_else(later))?;
            }
        }
        self.finish(contest)
    }

    /// Says what the rows have shown together.
    fn finish(self, contest: &mut Builder) -> Result<()> {
        let (header, scoring) = (&self.header, &self.reading.vocabulary.round.settings.scoring);
        self.identity.check(&self.layout, header)?;
        let lines = (0..contest.rows).rev().filter_map(|row| contest.origin(row).line());
        let mut notices = self.summaries.notices(lines).collect_vec();
        notices.extend(self.marks.doubt(scoring).map(|facts| facts.at(header.at(header.line))));
        if let Some((line, column)) = self.order.belied_on.zip(self.layout.unread_time) {
            notices.push(Facts::UnreadTimes(header.name(column)).at(header.at(line)));
        }
        contest.notices(notices);
        self.ignored.finish(&self.header, &self.layout, contest);
        Ok(())
    }

    /// Returns the line of the first row whose date needs the file's order, if it stops there.
    fn take_rows(&mut self, contest: &mut Builder, records: &[Record]) -> Result<Option<u64>> {
        let ids = records.iter().map(|&record| self.layout.id(record)).collect_vec();
        let known = contest.all_spelt(&ids);
        let (mut origin, mut times) = (self.header.at(0), Times::default());
        for (at, &record) in records.iter().enumerate() {
            let (id, known) = (&*ids[at], known[at]);
            if let Origin::Line(_, line) = &mut origin {
                *line = record.line;
            }
            let known = known.or_else(|| contest.spelt(id));
            self.read_times(record, &mut times);
            let times = &times;
            if times.iter().any(|time| matches!(time, Some(Err(TimeFault::NeedsOrder)))) {
                return Ok(Some(record.line));
            } else if known.is_some() || !self.is_second_header(record)? {
                self.take_row(contest, &Row { record, origin: &origin, id, known, times })?;
            }
        }
        Ok(None)
    }

    fn read_times(&self, record: Record, times: &mut Times) {
        for (time, column) in times.iter_mut().zip(&self.layout.times) {
            let Some(column) = column else { continue };
            let text = column.text(|at| record.text(at));
            // A row need not have a start or a finish.
            let is_due = !text.is_empty() || matches!(column.role, Role::Time | Role::Elapsed);
            *time = is_due.then(|| column.read(&self.times, &text));
        }
    }

    /// Two exports pasted into one file repeat the header. A different one would shift every cell.
    fn is_second_header(&self, record: Record) -> Result<bool> {
        let (id, headers) = (record.text(self.layout.contestant), &self.header.cells);
        let could_be = || {
            headers[self.layout.contestant] == id
                || headers.iter().take(50).any(|header| header == id)
                || (!id.contains(|c: char| c == '@' || c.is_ascii_digit())
                    && Heading::of(id).is_some())
        };
        if id.is_empty()
            || !could_be()
            || !self.reading.vocabulary.fit(&record.to_vec()).is_complete
        {
            return Ok(false);
        }
        let own = |column: usize| headers.get(column).map_or("", String::as_str);
        if (0..record.width().max(headers.len()))
            .all(|at| own(at).eq_ignore_ascii_case(record.text(at)))
        {
            return Ok(true);
        }
        let cause = format!("this is a second header, unlike the one on line {}", self.header.line);
        let hint = "keep each table in a file of its own, and name them all";
        Err(self.header.at(record.line).error(cause, hint).into())
    }

    fn settle_date_order(
        &mut self,
        sheet: &mut Sheet,
        elsewhere: &dyn Fn() -> Option<i64>,
    ) -> Result<()> {
        let mut evidence = Evidence::new(self.times);
        sheet.each_row(|record| {
            for column in self.layout.times.iter().flatten() {
                evidence.add(&column.text(|at| record.text(at)), &self.header.at(record.line));
            }
            true
        })?;
        self.times = evidence.settle(elsewhere)?;
        Ok(())
    }

    /// Why a time is unreadable, or the error if that puts the whole file in doubt.
    pub fn time_fault(
        &self,
        fault: TimeFault,
        column: &TimeColumn,
        text: &str,
        origin: &Origin,
    ) -> Result<Facts> {
        fault.doubt(origin).map_or(Ok(()), Err)?;
        let like = |example| format!("{}; it should look like {example}", fault.describe(text));
        Ok(Facts::UnreadableTime(match column.role {
            _ if text.is_empty() => "this row has no time".to_owned(),
            Role::Time if self.times.elapsed(text).is_ok() => {
                return Ok(Facts::UndatedTime(text.to_owned(), self.header.name(column.at)));
            }
            Role::Elapsed => like("1:05:30"),
            _ if fault == TimeFault::Unreadable => like("2026-01-16 17:10:00"),
            _ => fault.describe(text),
        }))
    }
}
