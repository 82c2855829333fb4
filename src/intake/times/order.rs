//! Settles whether a file's dates put the day or the month first.

use std::ops::RangeInclusive;

use super::Clock;
use super::spelling::{Date, Written};
use crate::base::diagnostic::Diagnostic;
use crate::base::text::quoted;
use crate::round::DateOrder::{self, Dmy, Mdy, Ymd};

const DAY: i64 = 86_400_000;
/// Exchanging a day and a month moves a date by 27 days at least, so only one order is this near.
const NEARBY: i64 = 13 * DAY;

/// What a file's dates say about their order.
pub(in crate::intake) struct Evidence<'a> {
    clock: Clock<'a>,
    /// Within a day of when the round ran, if that is known.
    window: Option<RangeInclusive<i64>>,
    tallies: [Tally; 3],
    dates: usize,
    /// The first date that reads differently in two orders, and its line.
    example: Option<(String, u64)>,
    /// Whether a date reads differently with the day first and with the month first.
    day_matters: bool,
}

#[derive(Clone, Copy)]
struct Tally {
    order: DateOrder,
    readable: usize,
    near: usize,
    earliest: i64,
    latest: i64,
}

impl<'a> Evidence<'a> {
    pub fn new(clock: Clock<'a>) -> Self {
        let timing = clock.timing;
        let [opens, closes] =
            [timing.opens, timing.closes].map(|at| at.map(|at| at.timestamp_millis()));
        let end = closes.or(opens.map(|opens| opens + timing.seconds.unwrap_or(0) * 1000));
        let window = opens.or(closes).zip(end).map(|(from, to)| from - DAY..=to + DAY);
        let tally =
            |order| Tally { order, readable: 0, near: 0, earliest: i64::MAX, latest: i64::MIN };
        Evidence {
            clock,
            window,
            tallies: [Dmy, Mdy, Ymd].map(tally),
            dates: 0,
            example: None,
            day_matters: false,
        }
    }

    pub fn add(&mut self, text: &str, line: u64) {
        let Some(written @ Written { date: Date::Numbers(_), .. }) = Written::read(text) else {
            return;
        };
        let locals = self.tallies.map(|tally| written.local(tally.order));
        for (tally, local) in self.tallies.iter_mut().zip(locals) {
            let Some(local) = local else { continue };
            let at = self
                .clock
                .instant(local, written.offset)
                .unwrap_or(local.and_utc().timestamp_millis());
            tally.readable += 1;
            tally.near +=
                usize::from(self.window.as_ref().is_some_and(|window| window.contains(&at)));
            (tally.earliest, tally.latest) = (tally.earliest.min(at), tally.latest.max(at));
        }
        self.dates += usize::from(locals.iter().any(Option::is_some));
        let day_matters = locals[0] != locals[1];
        if self.example.is_none() || (day_matters && !self.day_matters) {
            self.example = Some((text.to_owned(), line));
        }
        self.day_matters |= day_matters;
    }

    /// The clock for a file whose dates have all been added.
    /// `elsewhere` gives an instant from another file of the round, as the last evidence.
    pub fn settle(
        self,
        file: &str,
        elsewhere: &dyn Fn() -> Option<i64>,
    ) -> Result<Clock<'a>, Diagnostic> {
        Ok(Clock { order: Some(self.order(file, elsewhere)?), ..self.clock })
    }

    fn order(
        &self,
        file: &str,
        elsewhere: &dyn Fn() -> Option<i64>,
    ) -> Result<DateOrder, Diagnostic> {
        let mut orders: Vec<Tally> =
            self.tallies.into_iter().filter(|tally| tally.readable > 0).collect();
        let stated = self.clock.timing.date_order;
        if orders.is_empty() || orders.iter().any(|tally| Some(tally.order) == stated) {
            return Ok(stated.unwrap_or(Dmy));
        }
        narrow(&mut orders, |tally, _| tally.readable == self.dates);
        narrow(&mut orders, |tally, all| all.iter().all(|other| other.near <= tally.near));
        narrow(&mut orders, |tally, _| tally.order != Mdy || self.day_matters);
        // 17.01.26 is in 2026, unless reading the year first brings the dates closer together.
        let spread = |tally: &Tally| tally.latest - tally.earliest;
        narrow(&mut orders, |tally, all| {
            tally.order != Ymd || all.iter().any(|other| spread(other) > spread(tally) + 300 * DAY)
        });
        if let Some(at) = (orders.len() > 1).then(elsewhere).flatten() {
            narrow(&mut orders, |tally, _| {
                at - tally.earliest <= NEARBY && tally.latest - at <= NEARBY
            });
        }
        match &orders[..] {
            [only] => Ok(only.order),
            _ => Err(self.doubt(&orders, file)),
        }
    }

    fn doubt(&self, orders: &[Tally], file: &str) -> Diagnostic {
        let (text, line) = self.example.clone().unwrap_or_default();
        let cause = if orders.iter().any(|tally| tally.readable == self.dates) {
            format!("the date in {} can be read in more than one order", quoted(&text))
        } else {
            "some dates in this file put the day first and some the month".to_owned()
        };
        let choice = |tally: &Tally| match tally.order {
            Dmy => "`date_order = \"dmy\"` (day first)",
            Mdy => "`date_order = \"mdy\"` (month first)",
            Ymd => "`date_order = \"ymd\"` (year first)",
        };
        let choices: Vec<_> = orders.iter().map(choice).collect();
        let hint = format!("under [timing] in the manifest, add {}", choices.join(" or "));
        Diagnostic::error(cause).at_line(file, line).hint(hint)
    }
}

/// Keeps the orders that pass a test, unless none does.
fn narrow(orders: &mut Vec<Tally>, keep: impl Fn(&Tally, &[Tally]) -> bool) {
    let kept: Vec<_> = orders.iter().filter(|tally| keep(tally, orders)).copied().collect();
    if !kept.is_empty() {
        *orders = kept;
    }
}
