//! From the text of a cell to an instant or a time on a contestant's own clock.

mod column;
mod doubts;
mod order;
mod spelling;
#[cfg(test)]
mod tests;
mod words;

use chrono::{DateTime, Months, NaiveDate, NaiveDateTime, TimeDelta};
pub(super) use column::{TimeColumn, date_column, is_day, is_timeless, split_zone};
use itertools::Itertools;
pub(super) use order::Evidence;
use spelling::{Date, Offset, Written};
use words::ZoneName;

use crate::base::diagnostic::Diagnostic;
use crate::base::origin::Origin;
use crate::base::text::quoted;
use crate::contest::{Contest, Time};
use crate::round::{DateOrder, Timing, Zone};

const DAY: i64 = 86_400_000;

/// Reads the times of one file.
#[derive(Clone, Copy)]
pub(super) struct TimeReader<'a> {
    pub timing: &'a Timing,
    /// `None` until the file's dates have been weighed.
    order: Option<DateOrder>,
    /// The zone that the column's header names.
    zone: Offset,
    /// From when to when the round runs, in milliseconds, if the manifest says.
    window: Option<(i64, i64)>,
    /// When most answers were sent, which stands in for that.
    usual: Option<i64>,
}

/// Why a text gives no time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum TimeFault {
    Unreadable,
    /// It is no date in the file's order.
    NoSuchDate,
    /// It is only a date.
    NoClock,
    /// The clocks went forward over it.
    Skipped,
    /// The file's [`Evidence`] must be settled first.
    NeedsOrder,
    SeveralZones(&'static ZoneName),
}

impl TimeFault {
    pub fn describe(self, text: &str) -> String {
        let text = quoted(text);
        match self {
            TimeFault::NoSuchDate => format!("{text} is no date in this file's `date_order`"),
            TimeFault::NoClock => format!("{text} has no time of day"),
            TimeFault::Skipped => format!("{text} never happened: the clocks went forward over it"),
            _ => format!("cannot read the time {text}"),
        }
    }

    /// The error for a fault that puts the whole file in doubt.
    pub fn doubt(self, origin: &Origin) -> Option<Diagnostic> {
        let TimeFault::SeveralZones(ZoneName { name, offsets }) = self else { return None };
        let offset = |&minutes: &i32| format!("{:+03}:{:02}", minutes / 60, minutes.abs() % 60);
        let offsets: Vec<_> = offsets.iter().map(offset).collect();
        let cause =
            format!("the time zone {} can mean {}", name.to_uppercase(), offsets.join(" or "));
        Some(origin.error(cause, format!(
            "under [timing] in the manifest, name the place, as in `zone = \"Asia/Kolkata\"`, or the offset, as in `zone = \"{}\"`",
            offsets[0]
        )))
    }
}

impl<'a> TimeReader<'a> {
    pub fn new(timing: &'a Timing) -> Self {
        let [opens, closes] =
            [timing.opens, timing.closes].map(|at| at.map(|at| at.timestamp_millis()));
        let end = closes.or(opens.map(|opens| opens + timing.seconds.unwrap_or(0) * 1000));
        TimeReader {
            timing,
            order: None,
            zone: Offset::Unstated,
            window: opens.or(closes).zip(end),
            usual: None,
        }
    }

    /// A reader for these texts, with the order of their days and months settled.
    pub fn settled<'o>(
        timing: &'a Timing,
        texts: impl Iterator<Item = (impl AsRef<str>, &'o Origin)>,
        contest: &Contest,
    ) -> Result<Self, Diagnostic> {
        let mut evidence =
            Evidence::new(TimeReader { usual: some_instant(contest), ..TimeReader::new(timing) });
        texts.for_each(|(text, origin)| evidence.add(text.as_ref(), origin));
        evidence.settle(&|| some_instant(contest))
    }

    /// For a file whose first times are these.
    pub fn beside<'t>(self, texts: impl Iterator<Item = &'t str>) -> Self {
        let times = texts
            .filter_map(|text| readings(text).into_iter().flatten().next())
            .sorted()
            .collect_vec();
        TimeReader {
            usual: times.get(times.len() / 2).map(|at| at.and_utc().timestamp_millis()),
            ..self
        }
    }

    /// Whether an instant is within a day of when the round runs.
    pub fn is_near(&self, millis: i64) -> bool {
        self.window.is_some_and(|(opens, ends)| (opens - DAY..=ends + DAY).contains(&millis))
    }

    /// A date and time.
    pub fn time(&self, text: &str) -> Result<Time, TimeFault> {
        self.iso_time(text).unwrap_or_else(|| self.spelt_time(text)).map(Time::At)
    }

    /// `h:mm:ss` or `m:ss`.
    pub fn elapsed(&self, text: &str) -> Result<Time, TimeFault> {
        // A duration cell that lost its format is a fraction of a day.
        let days = || decimal(text).filter(|&days| 0.0 < days && days < 0.25);
        let millis =
            spelling::duration(text).or_else(|| Some((days()? * 86_400.0).round() as i64 * 1000));
        millis.map(Time::Elapsed).ok_or(TimeFault::Unreadable)
    }

    /// A start or a finish, which may be of either kind.
    pub fn either(&self, text: &str) -> Result<Time, TimeFault> {
        match self.time(text) {
            Err(TimeFault::Unreadable) => self.elapsed(text),
            outcome => outcome,
        }
    }

    /// `2026-03-14T10:20:00Z`, which large files have, read many times faster than by [`Written`].
    /// A leap second, or an odd year or offset, is left to that.
    fn iso_time(&self, text: &str) -> Option<Result<i64, TimeFault>> {
        let (start, zone) = text.as_bytes().split_first_chunk()?;
        let [b'2', b'0', _, _, b'-', _, _, b'-', _, _, b'T' | b' ', _, _, b':', _, _, b':', _, _] =
            start
        else {
            return None;
        };
        let digit = |at: usize| char::from(start[at]).to_digit(10);
        let pair = |at: usize| Some(digit(at)? * 10 + digit(at + 1)?);
        let date = NaiveDate::from_ymd_opt(2000 + pair(2)? as i32, pair(5)?, pair(8)?)?;
        let local = date.and_hms_opt(pair(11)?, pair(14)?, pair(17)?)?;
        match zone {
            [] => Some(self.instant(local, Offset::Unstated)),
            b"Z" => Some(Ok(local.and_utc().timestamp_millis())),
            _ => {
                let at = DateTime::parse_from_rfc3339(text).ok()?;
                (at.offset().local_minus_utc().abs() < 36_000).then(|| Ok(at.timestamp_millis()))
            }
        }
    }

    fn spelt_time(&self, text: &str) -> Result<i64, TimeFault> {
        if let Some(number) = decimal(text) {
            return self.numbered_time(number);
        }
        let written = Written::read(text).ok_or(TimeFault::Unreadable)?;
        let order = match written.date {
            Date::Certain(_) => DateOrder::Ymd,
            Date::Numbers(_) => self.order.ok_or(TimeFault::NeedsOrder)?,
        };
        let local = written.local(order).ok_or(TimeFault::NoSuchDate)?;
        let month_before =
            local.checked_sub_months(Months::new(1)).filter(|_| written.may_be_month_before);
        match month_before.map(|local| self.instant(local, written.offset)) {
            Some(Ok(at)) if self.is_near(at) => Ok(at),
            _ => self.instant(local, written.offset),
        }
    }

    /// A spreadsheet's count of days, or a computer's of seconds or milliseconds, from 2001 to 2096.
    fn numbered_time(&self, number: f64) -> Result<i64, TimeFault> {
        match number {
            36_892.0..71_600.0 => {
                let local = DateTime::from_timestamp(serial_seconds(number), 0);
                self.instant(local.ok_or(TimeFault::Unreadable)?.naive_utc(), Offset::Unstated)
            }
            1e9..4e9 => Ok((number * 1000.0).round() as i64),
            1e12..4e12 => Ok(number as i64),
            _ => Err(TimeFault::Unreadable),
        }
    }

    fn instant(&self, local: NaiveDateTime, offset: Offset) -> Result<i64, TimeFault> {
        let in_zone = |zone: Zone| {
            zone.instant(local).map(|at| at.timestamp_millis()).ok_or(TimeFault::Skipped)
        };
        let minutes = match if offset == Offset::Unstated { self.zone } else { offset } {
            Offset::Minutes(minutes) => minutes,
            Offset::Named(name) => self.meaning(name, local)?,
            Offset::Zone(zone) => return in_zone(zone),
            Offset::Unstated => return in_zone(self.timing.local_zone()),
        };
        Ok(local.and_utc().timestamp_millis() - i64::from(minutes) * 60_000)
    }

    /// The offset that an abbreviation stands for, in the manifest's `zone` if it has one.
    fn meaning(&self, written: &'static ZoneName, local: NaiveDateTime) -> Result<i32, TimeFault> {
        let ZoneName { name, offsets } = *written;
        // The zone may be on summer time when its winter abbreviation is written.
        let in_zone = |zone: Zone| {
            let seasons = [0, -182, -91, 91].map(|days| (local + TimeDelta::days(days)).and_utc());
            let minutes = |at| zone.local(at).offset().local_minus_utc() / 60;
            let names = seasons.map(|at| zone.abbreviation(at));
            let own = names
                .iter()
                .position(|it| it.as_ref().is_some_and(|it| it.eq_ignore_ascii_case(name)));
            // A zone that has other names for its time does not go by this one.
            let by_offset = || seasons.into_iter().map(minutes).find(|it| offsets.contains(it));
            own.map(|season| minutes(seasons[season]))
                .or_else(|| names[0].is_none().then(by_offset)?)
        };
        match offsets {
            [0] => Ok(0),
            [only] => Ok(self.timing.zone.and_then(in_zone).unwrap_or(*only)),
            _ => self.timing.zone.and_then(in_zone).ok_or(TimeFault::SeveralZones(written)),
        }
    }
}

/// When one of the answers was sent, which shows roughly when the round ran.
pub(super) fn some_instant(contest: &Contest) -> Option<i64> {
    let (early, late) = contest.submissions.split_at(contest.submissions.len() / 2);
    late.iter().chain(early).find_map(|submission| match submission.time()? {
        Time::At(millis) => Some(millis),
        Time::Elapsed(_) => None,
    })
}

/// Whether a text is a date with a time, in some order and zone.
pub(super) fn is_date_and_time(text: &str) -> bool {
    Written::read(text).is_some()
}

/// A date and time with the day first, and with the month first.
pub(super) type Readings = [Option<NaiveDateTime>; 2];

/// What a text may mean, if it is a date with a time.
pub(super) fn readings(text: &str) -> Readings {
    let written = Written::read(text);
    [DateOrder::Dmy, DateOrder::Mdy].map(|order| written?.local(order))
}

/// A spreadsheet's count of days as seconds since 1970, to the second that it shows.
pub(super) fn serial_seconds(days: f64) -> i64 {
    ((days - 25_569.0) * 86_400.0).round() as i64
}

fn decimal(text: &str) -> Option<f64> {
    let is_plain = text.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'.' | b','));
    is_plain.then(|| text.replace(',', ".").parse().ok())?
}
