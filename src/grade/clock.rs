//! One contestant's clock: when it starts, when it runs out, and what is late.

use crate::contest::Time;
use crate::round::Timing;

/// A time in whole seconds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Moment {
    /// Since 1970, for a contestant whose start is unknown.
    At(i64),
    /// On the contestant's own clock.
    Elapsed(i64),
    #[default]
    Unknown,
}

impl Moment {
    pub fn elapsed(self) -> Option<i64> {
        match self {
            Moment::Elapsed(seconds) => Some(seconds),
            _ => None,
        }
    }

    /// How many seconds it is after `earlier`, if the two can be compared and it is after.
    fn past(self, earlier: Moment) -> Option<i64> {
        match (self, earlier) {
            (Moment::At(a), Moment::At(b)) | (Moment::Elapsed(a), Moment::Elapsed(b)) if a > b => {
                Some(a - b)
            }
            _ => None,
        }
    }
}

/// Why an answer is outside the allowed time, and by how many seconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lateness {
    BeforeStart(i64),
    AfterFinish(i64),
    /// Past `closes` and its grace.
    AfterClosing(i64),
    /// Past the end of `minutes` and its grace, while the round was still open.
    AfterMinutes(i64),
}

impl Lateness {
    /// The seconds that an `extend` ruling must add for the answer to count, if one can.
    pub fn overrun(self) -> Option<i64> {
        match self {
            Lateness::AfterClosing(seconds) | Lateness::AfterMinutes(seconds) => Some(seconds),
            _ => None,
        }
    }
}

/// A contestant's limits in seconds, with their extensions.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Clock {
    /// Their own start, else the round's opening, since 1970.
    pub start: Option<i64>,
    pub finish: Option<Moment>,
    allowed: Option<i64>,
    closes: Option<i64>,
    grace: i64,
}

impl Clock {
    pub fn new(timing: &Timing, start: Option<Time>, finish: Option<Time>) -> Clock {
        let opens = timing.opens.map(|opens| opens.timestamp());
        let mut clock = Clock {
            start: match start {
                Some(Time::At(millis)) => Some(whole_seconds(millis)),
                Some(Time::Elapsed(millis)) => opens.map(|opens| opens + whole_seconds(millis)),
                None => opens,
            },
            finish: None,
            allowed: timing.seconds,
            closes: timing.closes.map(|closes| closes.timestamp()),
            grace: timing.grace_seconds,
        };
        clock.finish = finish.map(|finish| clock.moment(Some(finish)));
        clock
    }

    pub fn extended(self, seconds: i64) -> Clock {
        let later = |limit: Option<i64>| limit.map(|limit| limit + seconds);
        Clock { allowed: later(self.allowed), closes: later(self.closes), ..self }
    }

    pub fn moment(&self, time: Option<Time>) -> Moment {
        match (time, self.start) {
            (None, _) => Moment::Unknown,
            (Some(Time::Elapsed(millis)), _) => Moment::Elapsed(whole_seconds(millis)),
            (Some(Time::At(millis)), Some(start)) => Moment::Elapsed(whole_seconds(millis) - start),
            (Some(Time::At(millis)), None) => Moment::At(whole_seconds(millis)),
        }
    }

    /// Milliseconds that put one contestant's times of both kinds in order.
    pub(super) fn order(&self, time: Time) -> i64 {
        match time {
            Time::At(millis) => millis - self.start.unwrap_or(0) * 1000,
            Time::Elapsed(millis) => millis,
        }
    }

    /// When their time runs out, without grace.
    pub fn deadline(&self) -> Moment {
        let closes = self.closes.zip(self.start).map(|(closes, start)| closes - start);
        match closes.into_iter().chain(self.allowed).min() {
            Some(seconds) => Moment::Elapsed(seconds),
            None => self.closes.map_or(Moment::Unknown, Moment::At),
        }
    }

    /// Whether so many seconds on their own clock are past the deadline and its grace.
    pub(super) fn is_over(&self, seconds: i64) -> bool {
        self.deadline().elapsed().is_some_and(|deadline| seconds > deadline + self.grace)
    }

    /// When their time runs out, in seconds since 1970 and without grace.
    pub fn runs_out(&self) -> Option<i64> {
        self.since_1970(self.deadline())
    }

    /// When they finished, in seconds since 1970.
    pub fn finished(&self) -> Option<i64> {
        self.since_1970(self.finish?)
    }

    fn since_1970(&self, moment: Moment) -> Option<i64> {
        match moment {
            Moment::Elapsed(seconds) => Some(self.start? + seconds),
            Moment::At(seconds) => Some(seconds),
            Moment::Unknown => None,
        }
    }

    /// When the round closes for them, in seconds since 1970.
    pub fn closes(&self) -> Option<i64> {
        self.closes
    }

    pub fn lateness(&self, time: Time) -> Option<Lateness> {
        let moment = self.moment(Some(time));
        if let Some(early) = Moment::Elapsed(0).past(moment) {
            return Some(Lateness::BeforeStart(early));
        }
        if let Some(over) = self.finish.and_then(|finish| moment.past(finish)) {
            return Some(Lateness::AfterFinish(over));
        }
        let minutes = self.allowed.and_then(|end| moment.past(Moment::Elapsed(end + self.grace)));
        let closing = match (time, self.closes) {
            (Time::At(millis), Some(closes)) => whole_seconds(millis) - closes - self.grace,
            _ => 0,
        };
        if closing > 0 {
            return Some(Lateness::AfterClosing(closing.max(minutes.unwrap_or(0))));
        }
        minutes.map(Lateness::AfterMinutes)
    }
}

fn whole_seconds(millis: i64) -> i64 {
    millis.div_euclid(1000)
}
