//! One submissions file while it is read: its columns, its times and what its rows have shown.

use foldhash::HashMap;
use itertools::{Itertools, izip};

use super::identity::Identity;
use super::ignored::Ignored;
use super::time_cells::{self, Times};
use crate::base::diagnostic::Result;
use crate::base::notice::Facts;
use crate::base::origin::Origin;
use crate::contest::Builder;
use crate::intake::columns::{ColumnMap, Heading, TimeColumn, Vocabulary};
use crate::intake::sheets::{Header, Record, Sheet};
use crate::intake::times::{Evidence, Overlong, TimeFault, TimeReader, some_instant};
use crate::keys::Keys;
use crate::round::Target;

/// The file being read.
pub(super) struct File<'a> {
    pub vocabulary: &'a Vocabulary<'a>,
    pub keys: &'a Keys,
    pub header: Header,
    pub layout: ColumnMap,
    pub times: TimeReader<'a>,
    pub identity: Identity,
    pub ignored: Ignored,
    pub overlong: Overlong,
    /// What each text of a `puzzle` column names. A file has few, and finding one is slow.
    pub targets: HashMap<String, Option<Target>>,
}

impl<'a> File<'a> {
    pub fn new(sheet: &Sheet, vocabulary: &'a Vocabulary<'a>, keys: &'a Keys) -> Result<Self> {
        let layout = ColumnMap::new(vocabulary, &sheet.header)?;
        Ok(File {
            vocabulary,
            keys,
            header: sheet.header.clone(),
            ignored: Ignored::new(&layout, &sheet.header, &vocabulary.choices),
            layout,
            times: TimeReader::new(&vocabulary.round.settings.timing),
            identity: Identity::default(),
            overlong: Overlong::default(),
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
        contest.notices(sheet.encoding_notice());
        contest.expect_submissions(sheet.likely_rows());
        let mut next_line = Some(self.header.line + 1);
        // Reading stops at the first date that could put its day or its month first, and goes on
        // from there once all the file's dates have settled which.
        while let Some(line) = next_line.take() {
            let (layout, reader) = (self.layout.clone(), self.times);
            let read_times = |record: Record| time_cells::read(&layout, reader, record);
            sheet.batches(line, read_times, |records, times| {
                next_line = self.take_rows(contest, records, times)?;
                Ok(next_line.is_none())
            })?;
            if next_line.is_some() {
                self.settle_date_order(sheet, &|| some_instant(contest).or_else(later))?;
            }
        }
        self.identity.check(&self.layout, &self.header)?;
        contest.notices(self.overlong.0);
        self.ignored.finish(&self.header, &self.layout, contest);
        Ok(())
    }

    /// Returns the line of the first row whose date needs the file's order, if it stops there.
    fn take_rows(
        &mut self,
        contest: &mut Builder,
        records: &[Record],
        times: &[Times],
    ) -> Result<Option<u64>> {
        // The ids get a separate pass, so that the cache misses overlap.
        let ids = records.iter().map(|record| record.cell(self.layout.contestant)).collect_vec();
        let known = ids.iter().map(|id| contest.spelt(id)).collect_vec();
        let mut origin = self.header.at(0);
        for (&record, id, known, times) in izip!(records, ids, known, times) {
            if let Origin::Line(_, line) = &mut origin {
                *line = record.line;
            }
            let known = known.or_else(|| contest.spelt(id));
            if times.contains(&Some(Err(TimeFault::NeedsOrder))) {
                return Ok(Some(record.line));
            } else if known.is_some() || !self.is_second_header(record)? {
                self.take_row(contest, (record, &origin), known, times)?;
            }
        }
        Ok(None)
    }

    /// Two exports pasted into one file repeat the header. A different one would shift every cell.
    fn is_second_header(&self, record: Record) -> Result<bool> {
        let (id, headers) = (record.cell(self.layout.contestant), &self.header.cells);
        let could_be = || {
            headers[self.layout.contestant] == id
                || headers.iter().take(50).any(|header| header == id)
                || (!id.contains(|c: char| c == '@' || c.is_ascii_digit())
                    && Heading::of(id).is_some())
        };
        if id.is_empty() || !could_be() || !self.vocabulary.fit(&record.to_vec()).is_complete {
            return Ok(false);
        }
        let own = |column: usize| headers.get(column).map_or("", String::as_str);
        if (0..record.width.max(headers.len()))
            .all(|at| own(at).eq_ignore_ascii_case(record.cell(at)))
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
            for text in time_cells::texts(&self.layout, record).iter().flatten() {
                evidence.add(text, &self.header.at(record.line));
            }
            true
        })?;
        self.times = evidence.settle(elsewhere)?;
        Ok(())
    }

    /// Why a time is unreadable, or the error if that puts the whole file in doubt.
    pub fn time_fault(&self, fault: TimeFault, text: &str, origin: &Origin) -> Result<Facts> {
        fault.doubt(origin).map_or(Ok(()), Err)?;
        let like = |example| format!("{}; it should look like {example}", fault.describe(text));
        Ok(Facts::UnreadableTime(match self.layout.time {
            _ if text.is_empty() => "this row has no time".to_owned(),
            Some(TimeColumn::Time(at)) if self.times.elapsed(text).is_ok() => {
                return Ok(Facts::UndatedTime(text.to_owned(), self.header.name(at)));
            }
            Some(TimeColumn::Elapsed(_)) => like("1:05:30"),
            _ if fault == TimeFault::Unreadable => like("2026-01-16 17:10:00"),
            _ => fault.describe(text),
        }))
    }
}
