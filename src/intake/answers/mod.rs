//! Places each row of a submissions file, or says why it cannot.

mod cells;
mod coverage;
mod file;
mod identity;
mod ignored;

use super::columns::{Shape, Vocabulary};
use super::people::People;
use super::sheets::{Record, Sheet, StrayQuote};
use super::times::TimeFault;
use super::{Row, Sent, Submissions, Time, Unplaced};
use crate::base::diagnostic::Result;
use crate::base::text::{counted, quoted};
use crate::keys::Keys;
use crate::round::Target;
use cells::Cells;
use coverage::Coverage;
use file::{File, ReadTime, Times};
use identity::Identity;

const MALFORMED: &str = "malformed-row";

/// Reads a round's submissions files, one after another.
pub(super) struct Reader<'a> {
    pub read: Submissions,
    pub people: People,
    vocabulary: &'a Vocabulary<'a>,
    cells: Cells<'a>,
    pub coverage: Coverage,
    last_form: u32,
}

impl<'a> Reader<'a> {
    pub fn new(read: Submissions, vocabulary: &'a Vocabulary<'a>, keys: &'a Keys) -> Self {
        Reader {
            people: People::of(&read.roster),
            read,
            vocabulary,
            cells: Cells::new(vocabulary, keys),
            coverage: Coverage::default(),
            last_form: 0,
        }
    }

    /// `later` gives an instant from the files still to come, should this one's dates need it.
    pub fn read_file(&mut self, mut sheet: Sheet, later: &dyn Fn() -> Option<i64>) -> Result<()> {
        let mut file = File::new(&sheet, self.vocabulary, self.last_form)?;
        self.read.notices.extend(sheet.encoding_notice());
        self.read.files.push((file.name.clone(), file.forms_before));
        let mut next_line = Some(file.header.line + 1);
        // Reading stops at the first date whose order is open, and goes on once all have been weighed.
        while let Some(line) = next_line.take() {
            sheet.rows(line, |record| {
                let times = file.times(record);
                let known = self.people.spelt(record.cell(file.layout.contestant));
                if times.iter().any(|time| matches!(time, Some(Err((TimeFault::NeedsOrder, _))))) {
                    next_line = Some(record.line);
                } else if known.is_some() || !file.is_second_header(record, self.vocabulary)? {
                    self.take(&mut file, record, known, times)?;
                }
                Ok(next_line.is_none())
            })?;
            if next_line.is_some() {
                file.clock =
                    file.weigh_dates(&mut sheet, &|| self.read.some_instant().or_else(later))?;
            }
        }
        self.coverage.add(&file);
        file.finish(&mut self.read)
    }

    /// Returns the row's contestant, if it has one.
    #[inline]
    fn take(
        &mut self,
        file: &mut File,
        record: Record,
        known: Option<u32>,
        times: Times,
    ) -> Result<Option<u32>> {
        let id = record.cell(file.layout.contestant);
        let is_somebody = file.identity.is_somebody(id, &file.layout, record);
        let contestant = is_somebody.then(|| known.unwrap_or_else(|| self.people.add(id)));
        let row = Placing { record, form: file.form(record.line)?, contestant, time: None };
        self.last_form = row.form;
        self.read.rows_read += 1;
        file.ignored.watch(record);
        if let Some(contestant) = contestant {
            self.people.meet(contestant, row.form);
        }
        if let Some(stray_quote @ StrayQuote::Swallows(_)) = record.stray_quote {
            let notice = file.notice("stray-quote", stray_quote.describe(), record.line);
            self.read.notices.push(notice.provisional());
        }
        let (code, cause) = match (file.header.misfit(record), contestant) {
            (None, Some(contestant)) => {
                return self.take_whole(file, row, contestant, times).map(|()| Some(contestant));
            }
            (Some(cause), _) => (MALFORMED, cause),
            _ if id.is_empty() => ("no-contestant", "this row names no contestant".into()),
            _ => ("no-contestant", "this row is anonymous".into()),
        };
        self.unplace_row(file, &row, code, cause);
        Ok(contestant)
    }

    /// Takes a row that has a contestant, and whose cells stand under their headers.
    #[inline]
    fn take_whole(
        &mut self,
        file: &mut File,
        row: Placing,
        contestant: u32,
        [time, start, finish]: Times,
    ) -> Result<()> {
        let record = row.record;
        if !file.layout.names.is_empty() {
            let person = &mut self.people.list[contestant as usize];
            Identity::note_name(person, &file.layout, &file.header, record)
                .map_err(|fault| fault.at_line(&*file.name, record.line))?;
        }
        let finished = finish.as_ref().and_then(|finish| finish.as_ref().ok().copied());
        if start.is_some() || finish.is_some() {
            self.note_start_and_finish(file, contestant, record.line, [start, finish])?;
        }
        match time.transpose() {
            Ok(time) => {
                file.note_overlong(record, time, finished);
                self.place_cells(file, &Placing { time, ..row }, contestant);
            }
            Err((fault, text)) => {
                let cause = file.time_fault(fault, &text, record.line)?;
                self.unplace_row(file, &row, "unreadable-time", cause);
            }
        }
        Ok(())
    }

    fn note_start_and_finish(
        &mut self,
        file: &File,
        contestant: u32,
        line: u64,
        [start, finish]: [Option<ReadTime>; 2],
    ) -> Result<()> {
        let person = &mut self.people.list[contestant as usize];
        for (name, time) in [("start", start), ("finish", finish)] {
            match time {
                None => {}
                Some(Ok(time)) if name == "start" => person.offer_start(time),
                Some(Ok(time)) => person.offer_finish(time),
                Some(Err((fault, text))) => {
                    let message =
                        format!("{}'s {name}: {}", person.id, file.time_fault(fault, &text, line)?);
                    self.read
                        .notices
                        .push(file.notice("unreadable-time", message, line).provisional());
                }
            }
        }
        Ok(())
    }

    #[inline]
    fn place_cells(&mut self, file: &File, row: &Placing, contestant: u32) {
        let before = self.read.rows.len() + self.read.unplaced.len();
        match file.layout.shape {
            Shape::Long { puzzle, sent } => {
                let (cell, text) = (row.record.cell(puzzle), sent_text(row.record.cell(sent)));
                match self.cells.target(cell) {
                    _ if text.is_empty() => {}
                    Some(target) => self.place(file, row, contestant, target, text),
                    None if cell.is_empty() => self.unplace(
                        file,
                        row,
                        1,
                        "unknown-puzzle",
                        "this row names no puzzle".into(),
                    ),
                    None => {
                        let cause = format!(
                            "unknown puzzle {}: {}",
                            quoted(cell),
                            self.vocabulary.labels.hint(cell)
                        );
                        self.unplace(file, row, 1, "unknown-puzzle", cause);
                    }
                }
            }
            Shape::Wide(ref columns) => {
                for &(column, target) in
                    columns.iter().take_while(|column| column.0 < row.record.width())
                {
                    let text = sent_text(row.record.cell(column));
                    if !text.is_empty() {
                        self.place(file, row, contestant, target, text);
                    }
                }
            }
        }
        self.read.rows_empty +=
            usize::from(before == self.read.rows.len() + self.read.unplaced.len());
    }

    #[inline]
    fn place(&mut self, file: &File, row: &Placing, contestant: u32, target: Target, text: &str) {
        let sent = if file.layout.holds_marks {
            match self.cells.mark(target, text, &mut self.read.marks) {
                Ok(mark) => Sent::Mark(mark),
                Err(why) => {
                    let cause = format!(
                        "cannot use the mark {} for {}: {why}",
                        quoted(text),
                        self.vocabulary.labels.label(target)
                    );
                    return self.unplace(file, row, 1, "unreadable-mark", cause);
                }
            }
        } else {
            Sent::Answer(self.read.answers.add(text))
        };
        self.read.rows.push(Row::new(
            contestant,
            row.form,
            (target.puzzle, target.part),
            sent,
            row.time,
        ));
    }

    /// A row with no answer in it loses nothing, so it leaves the table final.
    fn unplace_row(&mut self, file: &File, row: &Placing, code: &'static str, cause: String) {
        let is_filled = |&column: &usize| !sent_text(row.record.cell(column)).is_empty();
        let answers = match &file.layout.shape {
            Shape::Long { sent, .. } => usize::from(is_filled(sent)),
            Shape::Wide(columns) => columns.iter().map(|column| column.0).filter(is_filled).count(),
        };
        if answers > 0 || code == MALFORMED {
            return self.unplace(file, row, answers.max(1), code, cause);
        }
        self.read.rows_empty += 1;
        self.read.notices.push(file.notice(
            code,
            format!("{cause}; it holds no answer"),
            row.record.line,
        ));
    }

    fn unplace(
        &mut self,
        file: &File,
        row: &Placing,
        answers: usize,
        code: &'static str,
        cause: String,
    ) {
        let whose = row
            .contestant
            .map(|number| format!(" of {}", quoted(&self.people.list[number as usize].id)));
        let message = format!(
            "{cause} ({}{} not placed)",
            counted(answers, "answer"),
            whose.unwrap_or_default()
        );
        let notice = file.notice(code, message, row.record.line).provisional();
        self.read.unplaced.push(Unplaced {
            form: row.form,
            contestant: row.contestant,
            answers,
            notice,
        });
    }
}

/// A row on its way to being placed.
struct Placing<'r> {
    record: Record<'r>,
    form: u32,
    contestant: Option<u32>,
    time: Option<Time>,
}

/// An answer without the wrappings that keep a spreadsheet from changing it.
#[inline]
fn sent_text(cell: &str) -> &str {
    match cell.as_bytes() {
        [b'\''] => "",
        [b'=', b'"', .., b'"'] => &cell[2..cell.len() - 1],
        _ => cell,
    }
}
