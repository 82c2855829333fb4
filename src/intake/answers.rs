//! Places each row of a submissions file, or says why it cannot.

use std::borrow::Cow;
use std::sync::Arc;

use foldhash::HashMap;

use super::columns::{Heading, Layout, Shape, Target, TimeColumn, Vocabulary};
use super::identity::Identity;
use super::ignored::Ignored;
use super::notice::quoted;
use super::people::People;
use super::sheets::{Header, Record, Sheet};
use super::texts::Texts;
use super::times::{Clock, Evidence, TimeFault};
use super::values::read_mark;
use super::{Mark, Notice, Row, Sent, Submissions, Time, Unplaced};
use crate::diagnostic::{Diagnostic, Result};
use crate::keys::Keys;
use crate::text::counted;

/// Reads a round's submissions files, one after another.
pub(super) struct Reader<'a> {
    pub read: Submissions,
    pub people: People,
    vocabulary: &'a Vocabulary<'a>,
    keys: &'a Keys,
    /// The distinct cells of `puzzle` columns, and what each names.
    puzzle_cells: Texts,
    targets: Vec<Option<Target>>,
    marks: HashMap<(u16, u32), std::result::Result<u32, String>>,
    mark_cells: Texts,
    mark_numbers: HashMap<Mark, u32>,
    last_form: u32,
}

/// The file being read.
struct File<'a> {
    name: Arc<str>,
    header: Header,
    layout: Layout,
    clock: Clock<'a>,
    /// The forms of earlier files.
    forms_before: u32,
    identity: Identity,
    ignored: Ignored,
    /// How many `elapsed` times are far past the round's length, and the first with its line.
    overlong: Option<(usize, String, u64)>,
}

/// The time, start and finish of a row, where it has them.
type Times<'t> = [Option<std::result::Result<Time, (TimeFault, Cow<'t, str>)>>; 3];

impl<'a> Reader<'a> {
    pub fn new(read: Submissions, vocabulary: &'a Vocabulary<'a>, keys: &'a Keys) -> Self {
        Reader {
            people: People::of(&read.roster),
            read,
            vocabulary,
            keys,
            puzzle_cells: Texts::default(),
            targets: Vec::new(),
            marks: HashMap::default(),
            mark_cells: Texts::default(),
            mark_numbers: HashMap::default(),
            last_form: 0,
        }
    }

    pub fn read_file(&mut self, mut sheet: Sheet) -> Result<()> {
        let layout = Layout::new(self.vocabulary, &sheet.header, &sheet.file)?;
        let mut file = File {
            name: sheet.file.clone(),
            header: sheet.header.clone(),
            ignored: Ignored::new(&layout, &sheet.header, &self.vocabulary.choices),
            layout,
            clock: Clock::new(&self.vocabulary.round.settings.timing),
            forms_before: self.last_form,
            identity: Identity::default(),
            overlong: None,
        };
        self.read.files.push((file.name.clone(), file.forms_before));
        let mut next_line = Some(file.header.line + 1);
        // Reading stops at the first date whose order is open, and goes on once all have been weighed.
        while let Some(line) = next_line.take() {
            sheet.rows(line, |record| {
                let times = file.times(record);
                if times.iter().any(|time| matches!(time, Some(Err((TimeFault::NeedsOrder, _))))) {
                    next_line = Some(record.line);
                    return Ok(false);
                }
                self.take(&mut file, record, times).map(|()| true)
            })?;
            if next_line.is_some() {
                file.clock = file.weigh_dates(&mut sheet)?;
            }
        }
        self.finish(file)
    }

    fn finish(&mut self, file: File) -> Result<()> {
        file.identity
            .check(&file.layout, &file.header)
            .map_err(|fault| fault.at_line(&*file.name, file.header.line))?;
        if let Some((count, text, line)) = file.overlong {
            let message = format!(
                "{} far past the end of the round, such as {}; a spreadsheet may have read minutes as hours, \
                 as it does with 45:30, so write 0:45:30",
                if count == 1 {
                    "an elapsed time is".into()
                } else {
                    format!("{count} elapsed times are")
                },
                quoted(&text)
            );
            self.read.notices.push(Notice::new("elapsed-too-long", message).at(&file.name, line));
        }
        file.ignored.finish(&file.name, &file.header, &file.layout, &mut self.read);
        Ok(())
    }

    #[inline]
    fn take(
        &mut self,
        file: &mut File,
        record: Record,
        [time, start, finish]: Times,
    ) -> Result<()> {
        let id = record.cell(file.layout.contestant);
        let known = self.people.spelt(id);
        if known.is_none() && self.is_second_header(file, record)? {
            return Ok(());
        }
        let form = file.form(record.line)?;
        self.last_form = form;
        self.read.rows_read += 1;
        file.ignored.watch(record);
        let is_somebody = file.identity.is_somebody(id, &file.layout, record);
        let contestant = is_somebody.then(|| known.unwrap_or_else(|| self.people.add(id)));
        let mut row = Placing { record, form, contestant, time: None };
        if let Some(cause) = file.header.misfit(record) {
            self.meet(&row);
            self.unplace_row(file, &row, "malformed-row", cause);
            return Ok(());
        }
        if let Some(flaw) = record.flaw {
            self.read
                .notices
                .push(file.notice("stray-quote", flaw.describe(), record.line).provisional());
        }
        let Some(contestant) = contestant else {
            let cause = if id.is_empty() {
                "this row names no contestant"
            } else {
                "this row is anonymous"
            };
            self.unplace_row(file, &row, "no-contestant", cause.to_owned());
            return Ok(());
        };
        self.meet(&row);
        if !file.layout.names.is_empty() {
            let person = &mut self.people.list[contestant as usize];
            Identity::note_name(person, &file.layout, &file.header, record)
                .map_err(|fault| fault.at_line(&*file.name, record.line))?;
        }
        if start.is_some() || finish.is_some() {
            self.note_start_and_finish(file, contestant, record.line, [None, start, finish])?;
        }
        match time.transpose() {
            Ok(time) => row.time = time,
            Err((fault, text)) => {
                let cause = file.time_fault(fault, &text, record.line)?;
                self.unplace_row(file, &row, "unreadable-time", cause);
                return Ok(());
            }
        }
        file.note_overlong(&row, self.vocabulary.round.settings.timing.seconds);
        self.place_cells(file, &row, contestant);
        Ok(())
    }

    /// Two exports pasted into one file repeat the header. A different one would shift every cell.
    fn is_second_header(&self, file: &File, record: Record) -> Result<bool> {
        let id = record.cell(file.layout.contestant);
        let could_be = file.header.cells[file.layout.contestant] == id
            || Heading::of(id).is_some()
            || file.header.cells.iter().take(50).any(|header| header == id);
        if id.is_empty() || !could_be {
            return Ok(false);
        }
        let cells = record.to_vec();
        if !self.vocabulary.fit(&cells).is_complete {
            return Ok(false);
        }
        let own = |column: usize| file.header.cells.get(column).map_or("", String::as_str);
        if (0..cells.len()).all(|column| {
            own(column).eq_ignore_ascii_case(&cells[column]) || cells[column].is_empty()
        }) {
            return Ok(true);
        }
        let fault = Diagnostic::error(format!(
            "this is a second header, unlike the one on line {}",
            file.header.line
        ));
        Err(fault
            .at_line(&*file.name, record.line)
            .hint("keep each table in a file of its own, and name them all")
            .into())
    }

    #[inline]
    fn meet(&mut self, row: &Placing) {
        if let Some(contestant) = row.contestant {
            self.people.meet(contestant, row.form);
        }
    }

    fn note_start_and_finish(
        &mut self,
        file: &File,
        contestant: u32,
        line: u64,
        [_, start, finish]: Times,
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
                match self.target(cell) {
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
    fn target(&mut self, cell: &str) -> Option<Target> {
        let index = self.puzzle_cells.add(cell) as usize;
        if index == self.targets.len() {
            self.targets.push(self.vocabulary.labels.find(cell));
        }
        self.targets[index]
    }

    #[inline]
    fn place(&mut self, file: &File, row: &Placing, contestant: u32, target: Target, text: &str) {
        let sent = if file.layout.holds_marks {
            match self.mark(target, text) {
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

    fn mark(&mut self, target: Target, text: &str) -> std::result::Result<u32, String> {
        if target.part.is_some() {
            return Err("a mark is for a whole puzzle".into());
        }
        let puzzle = usize::from(target.puzzle);
        let read = || {
            let worth = self.vocabulary.round.puzzles[puzzle].worth;
            let mark: Mark = read_mark(text, worth, self.keys.puzzles[puzzle].points)?;
            Ok(*self.mark_numbers.entry(mark).or_insert_with(|| {
                self.read.marks.push(mark);
                self.read.marks.len() as u32 - 1
            }))
        };
        self.marks.entry((target.puzzle, self.mark_cells.add(text))).or_insert_with(read).clone()
    }

    /// A row with no answer in it loses nothing, so it leaves the table final.
    fn unplace_row(&mut self, file: &File, row: &Placing, code: &'static str, cause: String) {
        let is_filled = |&column: &usize| !sent_text(row.record.cell(column)).is_empty();
        let answers = match &file.layout.shape {
            Shape::Long { sent, .. } => usize::from(is_filled(sent)),
            Shape::Wide(columns) => columns.iter().map(|column| column.0).filter(is_filled).count(),
        };
        if answers > 0 || code == "malformed-row" {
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

impl<'a> File<'a> {
    fn notice(&self, code: &'static str, message: String, line: u64) -> Notice {
        Notice::new(code, message).at(&self.name, line)
    }

    #[inline]
    fn form(&self, line: u64) -> Result<u32> {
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
    fn times<'t>(&self, record: Record<'t>) -> Times<'t> {
        let [time, start, finish] = self.time_texts(record);
        let time = time.map(|text| {
            let is_elapsed = matches!(self.layout.time, Some(TimeColumn::Elapsed(_)));
            let time = if is_elapsed { self.clock.elapsed(&text) } else { self.clock.time(&text) };
            time.map_err(|fault| (fault, text))
        });
        let either = |text: Cow<'t, str>| self.clock.either(&text).map_err(|fault| (fault, text));
        [time, start.map(either), finish.map(either)]
    }

    fn weigh_dates(&self, sheet: &mut Sheet) -> Result<Clock<'a>> {
        let mut evidence = Evidence::new(self.clock);
        sheet.rows(self.header.line + 1, |record| {
            self.time_texts(record)
                .iter()
                .flatten()
                .for_each(|text| evidence.add(text, record.line));
            Ok(true)
        })?;
        Ok(evidence.settle(&self.name)?)
    }

    /// Why a time is unreadable, or the error if that puts the whole file in doubt.
    fn time_fault(&self, fault: TimeFault, text: &str, line: u64) -> Result<String> {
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
            _ => fault.describe(text),
        })
    }

    #[inline]
    fn note_overlong(&mut self, row: &Placing, round_seconds: Option<i64>) {
        if let (Some(Time::Elapsed(millis)), Some(TimeColumn::Elapsed(at)), Some(seconds)) =
            (row.time, self.layout.time, round_seconds)
            && millis / 1000 >= seconds * 3
        {
            self.overlong
                .get_or_insert_with(|| (0, row.record.cell(at).to_owned(), row.record.line))
                .0 += 1;
        }
    }
}
