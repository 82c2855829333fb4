//! Settles whether a file's dates put the day or the month first.

use itertools::Itertools;

use super::spelling::{Date, Written};
use super::{DAY, TimeReader};
use crate::base::diagnostic::Diagnostic;
use crate::base::origin::Origin;
use crate::base::text::quoted;
use crate::round::DateOrder::{self, Dmy, Mdy, Ymd};

/// Exchanging a day and a month moves a date by 27 days at least, so only one order is this near.
const NEARBY: i64 = 13 * DAY;

/// What a file's dates say about their order.
pub(in crate::intake) struct Evidence<'a> {
    times: TimeReader<'a>,

    supports: [OrderFit; 3],
    dates: usize,
    /// The first date that reads differently in two orders.
    example: Option<(String, Origin)>,
    /// Whether a date reads differently with the day first and with the month first.
    day_matters: bool,
}

/// How well the dates fit one order.
#[derive(Clone, Copy)]
struct OrderFit {
    order: DateOrder,
    readable: usize,
    near: usize,
    earliest: i64,
    latest: i64,
}

impl<'a> Evidence<'a> {
    pub fn new(times: TimeReader<'a>) -> Self {
        let support =
            |order| OrderFit { order, readable: 0, near: 0, earliest: i64::MAX, latest: i64::MIN };
        Evidence {
            times,
            supports: [Dmy, Mdy, Ymd].map(support),
            dates: 0,
            example: None,
            day_matters: false,
        }
    }

    pub fn add(&mut self, text: &str, origin: &Origin) {
        let Some(written @ Written { date: Date::Numbers(_), .. }) = Written::read(text) else {
            return;
        };
        let locals = self.supports.map(|support| written.local(support.order));
        for (support, local) in self.supports.iter_mut().zip(locals) {
            let Some(local) = local else { continue };
            let at = self
                .times
                .instant(local, written.offset)
                .unwrap_or(local.and_utc().timestamp_millis());
            support.readable += 1;
            support.near += usize::from(self.times.is_near(at));
            (support.earliest, support.latest) = (support.earliest.min(at), support.latest.max(at));
        }
        self.dates += usize::from(locals.iter().any(Option::is_some));
        let day_matters = locals[0] != locals[1];
        if self.example.is_none() || (day_matters && !self.day_matters) {
            self.example = Some((text.to_owned(), origin.clone()));
        }
        self.day_matters |= day_matters;
    }

    /// The reader for a file whose dates have all been added.
    /// `elsewhere` gives an instant from another file of the round, as the last evidence.
    pub fn settle(self, elsewhere: &dyn Fn() -> Option<i64>) -> Result<TimeReader<'a>, Diagnostic> {
        Ok(TimeReader { order: Some(self.order(elsewhere)?), ..self.times })
    }

    fn order(&self, elsewhere: &dyn Fn() -> Option<i64>) -> Result<DateOrder, Diagnostic> {
        let mut orders: Vec<OrderFit> =
            self.supports.into_iter().filter(|support| support.readable > 0).collect();
        let stated = self.times.timing.date_order;
        let Some(example) = &self.example else { return Ok(Dmy) };
        if orders.is_empty() || orders.iter().any(|support| Some(support.order) == stated) {
            return Ok(stated.unwrap_or(Dmy));
        }
        narrow(&mut orders, |support, _| support.readable == self.dates);
        narrow(&mut orders, |support, all| all.iter().all(|other| other.near <= support.near));
        narrow(&mut orders, |support, _| support.order != Mdy || self.day_matters);
        // 17.01.26 is in 2026, unless reading the year first brings the dates closer together.
        let spread = |support: &OrderFit| support.latest - support.earliest;
        narrow(&mut orders, |support, all| {
            support.order != Ymd
                || all.iter().any(|other| spread(other) > spread(support) + 300 * DAY)
        });
        if let Some(at) = (orders.len() > 1).then(elsewhere).flatten() {
            narrow(&mut orders, |support, _| {
                at - support.earliest <= NEARBY && support.latest - at <= NEARBY
            });
        }
        match &orders[..] {
            [only] => Ok(only.order),
            _ => Err(self.doubt(&orders, example)),
        }
    }

    fn doubt(&self, orders: &[OrderFit], (text, origin): &(String, Origin)) -> Diagnostic {
        let cause = if orders.iter().any(|support| support.readable == self.dates) {
            format!("the date in {} can be read in more than one order", quoted(text))
        } else {
            "some dates in this file put the day first and some the month".to_owned()
        };
        let choice = |support: &OrderFit| match support.order {
            Dmy => "`date_order = \"dmy\"` (day first)",
            Mdy => "`date_order = \"mdy\"` (month first)",
            Ymd => "`date_order = \"ymd\"` (year first)",
        };
        let hint = format!(
            "under [timing] in the manifest, add {}",
            orders.iter().map(choice).join(" or ")
        );
        origin.error(cause, hint)
    }
}

/// Keeps the orders that pass a test, unless none does.
fn narrow(orders: &mut Vec<OrderFit>, keep: impl Fn(&OrderFit, &[OrderFit]) -> bool) {
    let kept: Vec<_> = orders.iter().filter(|support| keep(support, orders)).copied().collect();
    if !kept.is_empty() {
        *orders = kept;
    }
}
