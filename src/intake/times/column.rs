//! A column of times, which may have its dates in another and its zone in its header.

use std::borrow::Cow;

use super::spelling::{Offset, Written};
use super::{TimeFault, TimeReader, is_date_and_time};
use crate::base::text::fold;
use crate::contest::Time;
use crate::intake::columns::Heading;
use crate::intake::sheets::Header;
use crate::round::{Role, Zone};

/// Where a table keeps one kind of time.
#[derive(Clone, Copy, Debug)]
pub(in crate::intake) struct TimeColumn {
    pub at: usize,
    pub date: Option<usize>,
    /// The next column, if it holds AM and PM.
    pub half_of_day: Option<usize>,
    /// `Time`, `Elapsed`, `Start` or `Finish`.
    pub role: Role,
    /// Whether it holds dates alone, in a round where the time of day decides nothing.
    pub takes_days: bool,
    zone: Offset,
}

impl TimeColumn {
    /// `date` is the table's column of dates, which goes with this one if this has clock times.
    pub fn new(header: &Header, at: usize, role: Role, date: Option<usize>) -> TimeColumn {
        let has_clocks = !header.holds(at, is_date_and_time)
            && header.samples_of(at).any(|text| text.contains(':'));
        let date = date.filter(|&date| date != at && has_clocks && role != Role::Elapsed);
        let rows = || [&header.cells].into_iter().chain(&header.more);
        let mut texts = [Some(at), date]
            .into_iter()
            .flatten()
            .flat_map(|at| rows().filter_map(move |row| row.get(at)));
        let zone = texts.find_map(|text| zone_in(text)).unwrap_or_default();
        let is_half = |text: &str| ["am", "pm"].contains(&&*fold(text).replace(['.', ' '], ""));
        let half_of_day = Some(at + 1).filter(|&next| {
            role != Role::Elapsed && next < header.cells.len() && header.holds(next, is_half)
        });
        TimeColumn { at, date, half_of_day, role, takes_days: false, zone }
    }

    /// A start or a finish may be on the contestant's own clock, so they take the date only if
    /// the starts are times of day.
    pub fn start_and_finish(
        header: &Header,
        [start, finish]: [Option<usize>; 2],
        date: Option<usize>,
    ) -> [Option<TimeColumn>; 2] {
        let is_of_day = |text: &str| {
            text.split_once(':').is_some_and(|(hour, _)| matches!(hour.parse(), Ok(1..24)))
        };
        let date = date.filter(|_| start.is_some_and(|at| header.holds(at, is_of_day)));
        [(start, Role::Start), (finish, Role::Finish)]
            .map(|(at, role)| Some(TimeColumn::new(header, at?, role, date)))
    }

    /// Its text in one row, whose cells `cell` gives.
    #[inline]
    pub fn text<'t>(&self, cell: impl Fn(usize) -> &'t str) -> Cow<'t, str> {
        match self.half_of_day {
            None if self.date.is_none() && !self.takes_days => cell(self.at).into(),
            Some(half) if !cell(self.at).is_empty() => {
                format!("{} {}", self.completed(&cell), cell(half)).into()
            }
            _ => self.completed(cell),
        }
    }

    fn completed<'t>(&self, cell: impl Fn(usize) -> &'t str) -> Cow<'t, str> {
        match (self.date, cell(self.at)) {
            (Some(date), time) if !time.is_empty() && !is_date_and_time(time) => {
                let date =
                    Written::read(cell(date)).map_or(cell(date), |_| without_clock(cell(date)));
                format!("{date} {time}").into()
            }
            (_, date) if self.takes_days && !date.is_empty() && !is_date_and_time(date) => {
                format!("{date} 0:00").into()
            }
            (_, time) => time.into(),
        }
    }

    #[inline]
    pub fn read(&self, reader: &TimeReader, text: &str) -> Result<Time, TimeFault> {
        let reader = if self.zone == Offset::Unstated {
            reader
        } else {
            &TimeReader { zone: self.zone, ..*reader }
        };
        let time = match self.role {
            Role::Elapsed => reader.elapsed(text),
            Role::Time => reader.time(text),
            _ => reader.either(text),
        };
        match time {
            Ok(time) if self.takes_days && !reader.day_decides(time) => Err(TimeFault::NoClock),
            Err(TimeFault::Unreadable) if is_day(text) => Err(TimeFault::NoClock),
            time => time,
        }
    }
}

/// `2026-03-14` for `2026-03-14 00:00:00`.
fn without_clock(text: &str) -> &str {
    let hour = text.find(':').map_or(text, |colon| &text[..colon]);
    hour.trim_end_matches(|c: char| c.is_ascii_digit())
}

/// Whether a text is a date with no time of day.
pub(in crate::intake) fn is_day(text: &str) -> bool {
    !is_date_and_time(text) && is_date_and_time(&format!("{text} 0:00"))
}

/// Whether a text is a date that says nothing of the time, as some programs write one with midnight.
pub(in crate::intake) fn is_timeless(text: &str) -> bool {
    Written::read(text).map_or_else(|| is_day(text), |written| written.millis == 0)
}

/// The one column whose header says that it is about time, and that holds only dates.
pub(in crate::intake) fn date_column(header: &Header) -> Option<usize> {
    let headed = |headings: &[Heading]| {
        let is_it = |&at: &usize| {
            Heading::of(&header.cells[at]).is_some_and(|it| headings.contains(&it))
                && header.holds(at, is_timeless)
        };
        (0..header.cells.len()).filter(is_it).collect::<Vec<_>>()
    };
    let ranks = [&[Heading::Date][..], &[Heading::Time, Heading::Sent], &[Heading::Opened]];
    if let [only] = ranks.into_iter().map(headed).find(|found| !found.is_empty())?[..] {
        Some(only)
    } else {
        None
    }
}

/// A header that ends in a zone, as `Sent (UTC)` or `time_utc` do, and that zone.
pub(in crate::intake) fn split_zone(header: &str) -> Option<(&str, Offset)> {
    let (rest, name) = match header.strip_suffix([')', ']']) {
        Some(open) => open.rsplit_once(['(', '['])?,
        None => header.rsplit_once([' ', '_']).filter(|(_, name)| is_marked(name))?,
    };
    Some((rest, zone_named(name.trim().trim_start_matches("in "))?))
}

/// The zone that a header names anywhere.
fn zone_in(header: &str) -> Option<Offset> {
    // Windows calls London's zone `GMT Standard Time`, in summer too.
    if header.contains("Standard Time") {
        return None;
    }
    let words = header.split(|c: char| c.is_whitespace() || "\"()[],".contains(c));
    let is_utc = header
        .to_lowercase()
        .split(|c: char| !c.is_alphabetic())
        .any(|word| word.ends_with("utc"))
        .then_some(Offset::Minutes(0));
    split_zone(header)
        .map(|(_, zone)| zone)
        .or_else(|| words.filter(|word| is_marked(word)).find_map(zone_named))
        .or(is_utc)
}

/// Outside brackets, a word such as `met` is a zone only in capitals.
fn is_marked(word: &str) -> bool {
    word.eq_ignore_ascii_case("utc") || word.contains('/') || word == word.to_uppercase()
}

fn zone_named(name: &str) -> Option<Offset> {
    let written =
        || Written::read(&format!("2026-01-16 12:00 {name}")).map(|written| written.offset);
    let named = Zone::named(name).filter(|_| name.contains('/')).map(Offset::Zone);
    named.or_else(written).filter(|&zone| zone != Offset::Unstated)
}
