//! Times that can be read, and were probably meant otherwise.

use chrono::TimeDelta;

use super::{DAY, TimeReader};
use crate::base::notice::Facts;
use crate::contest::Time;
use crate::round::Role;

/// A wrong year takes a time this far from the round, and nothing else does.
const FAR: i64 = 360 * DAY;

impl TimeReader<'_> {
    /// What to point out about a time that was read from `text`.
    #[inline]
    pub fn doubt(&self, time: Time, text: impl Fn() -> String, role: Role) -> Option<Facts> {
        match time {
            Time::At(millis) => {
                let usual =
                    || self.timing.seconds.and(self.usual).map(|usual| (usual - FAR, usual + FAR));
                let (opens, ends) = self.window.or_else(usual)?;
                let has_end = self.timing.closes.is_some() || self.timing.seconds.is_some();
                (millis < opens - FAR || has_end && millis > ends + FAR)
                    .then(|| Facts::FarOffTime(text()))
            }
            Time::Elapsed(_) if role != Role::Elapsed && self.may_be_time_of_day(&text()) => {
                Some(Facts::TimeWithoutDate(text()))
            }
            Time::Elapsed(millis) => {
                let allowed = self.timing.seconds? * 1000;
                // 45:30:00 is all but surely 45:30, and 3:00:00 may be a very late answer.
                let is_in_doubt = millis >= 10 * allowed && millis % 60_000 == 0;
                (millis >= 3 * allowed).then(|| Facts::ElapsedTooLong { text: text(), is_in_doubt })
            }
        }
    }

    /// Whether a text such as `10:45` would, as a time of day, fall while the round is open.
    fn may_be_time_of_day(&self, text: &str) -> bool {
        let Some((opens, (from, to))) = self.timing.opens.zip(self.window) else { return false };
        let first_day = self.timing.local_zone().local(opens.to_utc()).date_naive();
        let on = |days| self.time(&format!("{} {text}", first_day + TimeDelta::days(days)));
        let is_open = |time| (Time::At(from - 600_000)..=Time::At(to + 600_000)).contains(&time);
        !text.trim_start_matches('0').starts_with(':') && (0..2).flat_map(on).any(is_open)
    }

    /// Whether the day that starts at `midnight` is wholly in time or wholly out of it.
    pub(super) fn day_decides(&self, midnight: Time) -> bool {
        let day = |from: i64| from + 1..from + DAY - 60_000;
        let mut limits = [self.timing.opens, self.timing.closes].into_iter().flatten();
        matches!(midnight, Time::At(from) if !limits.any(|limit| day(from).contains(&limit.timestamp_millis())))
    }
}
