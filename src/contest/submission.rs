//! One answer or mark, as a few integers, so that millions fit in memory.

use chrono::DateTime;

use super::{ContestantId, RowId};
use crate::base::points::Points;
use crate::base::text::hms;
use crate::round::Timing;

/// One answer or mark. A row of a wide file gives one for each cell that is filled.
#[derive(Clone, Copy, Debug)]
#[repr(Rust, packed(4))] // 20 bytes, where aligning `time` would make it 24.
pub(crate) struct Submission {
    pub contestant: ContestantId,
    pub row: RowId,
    /// Its position among the contest's [contents](super::Contest::contents), which has its puzzle.
    pub content: u32,
    /// Milliseconds, shifted past a last bit that is set for [`Time::Elapsed`]. An `Option<Time>`
    /// would take twice the room.
    time: i64,
}

const NO_TIME: i64 = i64::MIN;

impl Submission {
    pub(super) fn new(sending: Sending, content: u32) -> Submission {
        let time = match sending.time {
            None => NO_TIME,
            Some(Time::At(millis)) => millis << 1,
            Some(Time::Elapsed(millis)) => millis << 1 | 1,
        };
        Submission { contestant: sending.contestant, row: sending.row, content, time }
    }

    /// `None` when its file has no column for times.
    pub fn time(&self) -> Option<Time> {
        let kind = if self.time & 1 == 0 { Time::At } else { Time::Elapsed };
        (self.time != NO_TIME).then(|| kind(self.time >> 1))
    }
}

/// Who sent a row, and when.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Sending {
    pub contestant: ContestantId,
    pub row: RowId,
    pub time: Option<Time>,
}

/// An answer, as typed or as judged, or else a mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Content<A> {
    Answer(A),
    Mark(Mark),
}

impl<A> Content<A> {
    pub fn map<'a, B>(&'a self, change: impl FnOnce(&'a A) -> B) -> Content<B> {
        match self {
            Content::Answer(answer) => Content::Answer(change(answer)),
            Content::Mark(mark) => Content::Mark(*mark),
        }
    }

    pub fn answer(&self) -> Option<&A> {
        if let Content::Answer(answer) = self { Some(answer) } else { None }
    }
}

/// A marker's verdict on a whole puzzle, already set against the puzzle's points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, derive_more::Display)]
pub(crate) enum Mark {
    #[display("right")]
    Right,
    #[display("wrong")]
    Wrong,
    /// Wrong by one small slip.
    #[display("minor")]
    Minor,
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

impl Time {
    /// In the round's zone, and in a form that reads back as the same time.
    pub fn text(self, timing: &Timing) -> String {
        match self {
            Time::Elapsed(millis) => hms(millis / 1000),
            Time::At(millis) => {
                let instant = DateTime::from_timestamp_millis(millis).unwrap_or_default();
                timing.local_zone().local(instant).to_string()
            }
        }
    }
}
