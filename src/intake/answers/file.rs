//! One submissions file while it is read: its columns, its clock and what its rows have shown.

use std::borrow::Cow;
use std::sync::Arc;

use super::identity::Identity;
use super::ignored::Ignored;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::text::quoted;
use crate::intake::columns::{Heading, Layout, TimeColumn, Vocabulary};
use crate::intake::sheets::{Header, Record, Sheet};
use crate::intake::times::{Clock, Evidence, TimeFault, overlong_notice};
use crate::intake::{Notice, Submissions, Time};

/// The file being read.
pub(super) struct File<'a> {
    pub name: Arc<str>,
    pub header: Header,
    pub layout: Layout,
    pub clock: Clock<'a>,
    /// The forms of earlier files.
    pub forms_before: u32,
    pub identity: Identity,
    pub ignored: Ignored,
    /// How many `elapsed` times are far past the round's length, and the first with its line.
    overlong: Option<(usize, String, u64)>,
}

/// The time, start and finish of a row, where it has them.
pub(super) type Times<'t> = [Option<ReadTime<'t>>; 3];
/// A time, or why its text gives none.
pub(super) type ReadTime<'t> = Result<Time, (TimeFault, Cow<'t, str>)>;

impl<'a> File<'a> {
    pub fn new(sheet: &Sheet, vocabulary: &Vocabulary<'a>, forms_before: u32) -> Result<Self> {
        let layout = Layout::new(vocabulary, &sheet.header, &sheet.file)?;
        Ok(File {
            name: sheet.file.clone(),
            header: sheet.header.clone(),
            ignored: Ignored::new(&layout, &sheet.header, &vocabulary.choices),
            layout,
            clock: Clock::new(&vocabulary.round.settings.timing),
            forms_before,
            identity: Identity::default(),
            overlong: None,
        })
    }

    /// What can only be said once every row has been seen.
    pub fn finish(self, read: &mut Submissions) -> Result<()> {
        let identity = self.identity.check(&self.layout, &self.header);
        identity.map_err(|fault| fault.at_line(&*self.name, self.header.line))?;
        if let Some((count, text, line)) = &self.overlong {
            read.notices.push(overlong_notice(text, *count).at(&self.name, *line));
        }
        self.ignored.finish(&self.name, &self.header, &self.layout, read);
        Ok(())
    }

    /// Two exports pasted into one file repeat the header. A different one would shift every cell.
    pub fn is_second_header(&self, record: Record, vocabulary: &Vocabulary) -> Result<bool> {
        let (id, headers) = (record.cell(self.layout.contestant), &self.header.cells);
        let could_be = || {
            headers[self.layout.contestant] == id
                || headers.iter().take(50).any(|header| header == id)
                || (!id.contains(|c: char| c == '@' || c.is_ascii_digit())
                    && Heading::of(id).is_some())
        };
        if id.is_empty() || !could_be() || !vocabulary.fit(&record.to_vec()).is_complete {
            return Ok(false);
        }
        let own = |column: usize| headers.get(column).map_or("", String::as_str);
        if (0..record.width().max(headers.len()))
            .all(|at| own(at).eq_ignore_ascii_case(record.cell(at)))
        {
            return Ok(true);
        }
        let cause = format!("this is a second header, unlike the one on line {}", self.header.line);
        let hint = "keep each table in a file of its own, and name them all";
        Err(Diagnostic::error(cause).at_line(&*self.name, record.line).hint(hint).into())
    }

    pub fn notice(&self, code: &'static str, message: String, line: u64) -> Notice {
        Notice::new(code, message).at(&self.name, line)
    }

    #[inline]
    pub fn form(&self, line: u64) -> Result<u32> {
        u32::try_from(u64::from(self.forms_before) + line).map_err(|_| {
            Diagnostic::error("together, these files are over the limit of 4 billion lines")
                .in_file(&*self.name)
                .into()
        })
    }

    #[inline]
    fn time_texts<'t>(&self, record: Record<'t>) -> [Option<Cow<'t, str>>; 3] {
        let time = self.layout.time.map(|time| match time {
            TimeColumn::Elapsed(at) | TimeColumn::Time(at) => record.cell(at).into(),
            TimeColumn::DateAndTime(date, time) => {
                format!("{} {}", record.cell(date).trim_end_matches(" 00:00:00"), record.cell(time))
                    .into()
            }
        });
        let filled = |column: Option<usize>| {
            Some(record.cell(column?)).filter(|text| !text.is_empty()).map(Cow::from)
        };
        [time, filled(self.layout.start), filled(self.layout.finish)]
    }

    #[inline]
    pub fn times<'t>(&self, record: Record<'t>) -> Times<'t> {
        let [time, start, finish] = self.time_texts(record);
        let time = time.map(|text| {
            let is_elapsed = matches!(self.layout.time, Some(TimeColumn::Elapsed(_)));
            let time = if is_elapsed { self.clock.elapsed(&text) } else { self.clock.time(&text) };
            time.map_err(|fault| (fault, text))
        });
        let either = |text: Cow<'t, str>| self.clock.either(&text).map_err(|fault| (fault, text));
        [time, start.map(either), finish.map(either)]
    }

    pub fn weigh_dates(
        &self,
        sheet: &mut Sheet,
        elsewhere: &dyn Fn() -> Option<i64>,
    ) -> Result<Clock<'a>> {
        let mut evidence = Evidence::new(self.clock);
        sheet.rows(self.header.line + 1, |record| {
            for text in self.time_texts(record).iter().flatten() {
                evidence.add(text, record.line);
            }
            Ok(true)
        })?;
        Ok(evidence.settle(&self.name, elsewhere)?)
    }

    /// Why a time is unreadable, or the error if that puts the whole file in doubt.
    pub fn time_fault(&self, fault: TimeFault, text: &str, line: u64) -> Result<String> {
        if let Some(doubt) = fault.doubt() {
            return Err(doubt.at_line(&*self.name, line).into());
        }
        Ok(match self.layout.time {
            _ if text.is_empty() => "this row has no time".to_owned(),
            Some(TimeColumn::Time(at)) if self.clock.elapsed(text).is_ok() => format!(
                "the time {} has no date; for times on each contestant's own clock, use --column elapsed=\"{}\"",
                quoted(text),
                self.header.name(at)
            ),
            Some(TimeColumn::Elapsed(_)) => {
                format!("{}; it should look like 1:05:30", fault.describe(text))
            }
            _ if fault == TimeFault::Unreadable => {
                format!("{}; it should look like 2026-01-16 17:10:00", fault.describe(text))
            }
            _ => fault.describe(text),
        })
    }

    #[inline]
    pub fn note_overlong(&mut self, record: Record, time: Option<Time>, finish: Option<Time>) {
        let elapsed =
            if let Some(TimeColumn::Elapsed(at)) = self.layout.time { Some(at) } else { None };
        for (column, time) in
            [elapsed.zip(time), self.layout.finish.zip(finish)].into_iter().flatten()
        {
            if self.clock.is_overlong(time) {
                let first = || (0, record.cell(column).to_owned(), record.line);
                self.overlong.get_or_insert_with(first).0 += 1;
            }
        }
    }
}
