//! Everything that was read for one round, with each answer as a few integers.

use std::sync::Arc;

use super::texts::Texts;
use super::{Entrant, Notice, Roster, Ruling};
use crate::base::points::Points;

/// A round's submissions, with the roster, starts and rulings that go with them.
#[derive(Debug, Default)]
pub struct Submissions {
    /// Every answer that was placed, in file order. A row of a wide file gives one for each cell.
    pub(crate) rows: Vec<Row>,
    /// Everyone whom any file names. Merges are not applied.
    pub(crate) contestants: Vec<Contestant>,
    /// The distinct answers, as typed but for surrounding space.
    pub(crate) answers: Texts,
    /// The distinct marks.
    pub(crate) marks: Vec<Mark>,
    /// Empty when none was given.
    pub(crate) roster: Roster,
    /// In file order.
    pub(crate) rulings: Vec<Ruling>,
    pub(crate) unplaced: Vec<Unplaced>,
    pub(crate) ignored: Vec<IgnoredColumn>,
    /// All of reading's notices but those in `unplaced`.
    pub(crate) notices: Vec<Notice>,
    /// How many rows the files have below their headers, blank ones apart.
    pub(crate) rows_read: usize,
    /// How many of those hold no answer.
    pub(crate) rows_empty: usize,
    /// Each file's name, and the number that its lines are counted on from in [`Row::form`].
    pub(super) files: Vec<(Arc<str>, u32)>,
}

impl Submissions {
    /// The file and line of a [`Row::form`].
    pub(crate) fn place(&self, form: u32) -> (&Arc<str>, u64) {
        let (file, before) = &self.files[self.files.partition_point(|file| file.1 < form) - 1];
        (file, u64::from(form - before))
    }

    /// When one of the answers was sent, which shows roughly when the round ran.
    pub(super) fn some_instant(&self) -> Option<i64> {
        let middle = self.rows.len() / 2;
        self.rows[middle..].iter().chain(&self.rows[..middle]).find_map(|row| match row.time()? {
            Time::At(millis) => Some(millis),
            Time::Elapsed(_) => None,
        })
    }

    /// A contestant's row in the roster.
    pub(crate) fn entrant(&self, contestant: u32) -> Option<&Entrant> {
        let index = self.contestants[contestant as usize].entrant?;
        Some(&self.roster.entrants[index as usize])
    }
}

/// One answer or mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Row {
    /// An index into [`Submissions::contestants`].
    pub contestant: u32,
    /// Rises in file order, and is shared by the cells of one row. See [`Submissions::place`].
    pub form: u32,
    /// An index into the round's puzzles.
    pub puzzle: u16,
    // The rest is packed, so that a row takes 24 bytes.
    part: u8,
    is_mark: bool,
    sent: u32,
    time: i64,
}

impl Row {
    const WHOLE: u8 = u8::MAX;
    const NO_TIME: i64 = i64::MIN;

    pub fn new(
        contestant: u32,
        form: u32,
        (puzzle, part): (u16, Option<u8>),
        sent: Sent,
        time: Option<Time>,
    ) -> Row {
        let (is_mark, sent) = match sent {
            Sent::Answer(index) => (false, index),
            Sent::Mark(index) => (true, index),
        };
        let row = Row {
            contestant,
            form,
            puzzle,
            part: part.unwrap_or(Row::WHOLE),
            is_mark,
            sent,
            time: 0,
        };
        row.with_time(time)
    }

    pub fn with_time(self, time: Option<Time>) -> Row {
        let time = match time {
            None => Row::NO_TIME,
            Some(Time::At(millis)) => millis << 1,
            Some(Time::Elapsed(millis)) => millis << 1 | 1,
        };
        Row { time, ..self }
    }

    /// The part, with A as 0, or `None` for a whole answer.
    pub fn part(&self) -> Option<usize> {
        (self.part != Row::WHOLE).then_some(usize::from(self.part))
    }

    pub fn sent(&self) -> Sent {
        if self.is_mark { Sent::Mark(self.sent) } else { Sent::Answer(self.sent) }
    }

    /// `None` when its file has no column for times.
    pub fn time(&self) -> Option<Time> {
        match self.time {
            Row::NO_TIME => None,
            time if time & 1 == 0 => Some(Time::At(time >> 1)),
            time => Some(Time::Elapsed(time >> 1)),
        }
    }
}

/// What a row holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Sent {
    /// An index into [`Submissions::answers`].
    Answer(u32),
    /// An index into [`Submissions::marks`].
    Mark(u32),
}

/// A marker's verdict on a whole puzzle, already set against the puzzle's points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Mark {
    Right,
    Wrong,
    /// More than none of the points, and fewer than all.
    Partial(Points),
}

/// When something happened, in milliseconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Time {
    /// Since 1970 began in UTC.
    At(i64),
    /// On the contestant's own clock.
    Elapsed(i64),
}

/// Someone whom a file names.
#[derive(Clone, Debug, Default)]
pub(crate) struct Contestant {
    /// Spelt as in the roster, else as first seen.
    pub id: String,
    /// From a name column beside an address column. The roster's name comes before it.
    pub name: Option<String>,
    /// An index into the roster's entrants.
    pub entrant: Option<u32>,
    /// Their first row in a submissions file, as a [`Row::form`], even if it was empty or unplaced.
    pub first_form: Option<u32>,
    /// The roster's, else the earliest given.
    pub start: Option<Time>,
    pub finish: Option<Time>,
    pub start_is_rostered: bool,
    pub finish_is_rostered: bool,
}

/// A row, or one cell of it, that could not be placed.
#[derive(Clone, Debug)]
pub(crate) struct Unplaced {
    pub form: u32,
    pub contestant: Option<u32>,
    /// How many answers it holds.
    pub answers: usize,
    pub notice: Notice,
}

/// A column that was not read. If it holds a key, its header is probably mistyped.
#[derive(Clone, Debug)]
pub(crate) struct IgnoredColumn {
    pub file: Arc<str>,
    pub header: String,
    /// Its first distinct texts, each with the first line that has it.
    pub texts: Vec<(String, u64)>,
}
