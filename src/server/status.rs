//! How far a round has got, and what that allows.

use std::sync::Arc;

use super::clock::second;
use super::setup::Served;
use super::store::{Account, Event, Ledger, RoundLog, Step};
use crate::contest::{Action, Time};
use crate::grade::Clock;
use crate::round::{ResultsOut, Timing};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(super) enum Phase {
    Unsound,
    Waiting,
    Open,
    /// It has closed, and someone's clock still runs.
    Closing,
    Closed,
}

/// A round at one moment.
pub(super) struct Status {
    pub phase: Phase,
    /// With the organiser's close.
    pub timing: Timing,
    /// With any extension for everyone, in seconds since 1970.
    pub closes: Option<i64>,
    pub are_results_out: bool,
    /// When the time for claims ends, if it has begun.
    pub claims_end: Option<i64>,
    pub takes_claims: bool,
    pub is_revealed: bool,
    pub is_final: bool,
    /// It was finalised, and an edit of the series' files has changed its table since.
    pub has_changed: bool,
}

/// Whether the organiser has opened and closed a round.
#[derive(Clone, Copy)]
pub(super) struct Steps {
    is_opened: bool,
    is_closed: bool,
    /// Whether its results have been released, revealed or finalised.
    pub is_published: bool,
}

impl Steps {
    pub fn of(log: &RoundLog) -> Steps {
        let [is_opened, is_closed] = [Step::Open, Step::Close].map(|it| log.step(it).is_some());
        let is_published =
            [Step::Release, Step::Reveal, Step::Finalise].iter().any(|&it| log.step(it).is_some());
        Steps { is_opened, is_closed, is_published }
    }

    pub fn has_opened(self, timing: &Timing, now: i64) -> bool {
        timing.opens.map_or(self.is_opened, |opens| second(now) >= opens.timestamp())
    }

    /// Before any extension.
    pub fn is_open(self, timing: &Timing, now: i64) -> bool {
        let has_closed = timing.closes.map_or(self.is_closed, |it| second(now) >= it.timestamp());
        self.has_opened(timing, now) && !has_closed
    }
}

impl Served {
    pub fn timing(&self, log: &RoundLog) -> Timing {
        self.edition.as_ref().map(|edition| edition.timing(log)).unwrap_or_default()
    }

    /// A contestant's clock as the grader will see it, or with no account that of everyone.
    pub fn clock(&self, log: &RoundLog, timing: &Timing, account: Option<&Account>) -> Clock {
        let player = account.map(|account| log.player(account.number));
        let times = player.map_or([None; 2], |it| [it.start, it.finish].map(|at| at.map(Time::At)));
        match self.tables.latest() {
            Some(graded) => {
                let who = account.and_then(|it| graded.board.contest().rostered(&it.entry.id));
                graded.board.clock(who, timing, times)
            }
            None => Clock::new(timing, times[0], times[1]),
        }
    }

    pub fn status(&self, ledger: &Ledger, now: i64) -> Status {
        let log = ledger.round(&self.key);
        let timing = self.timing(log);
        let limit = self.clock(log, &timing, None).closes();
        let closes = limit.or_else(|| Some(second(log.step(Step::Close)?.at)));
        let last = closes.map(|closes| self.last_second(ledger, &timing, closes));
        let ended = last.map(|last| (last + 1) * 1000).filter(|&end| now >= end);
        let phase = match () {
            () if self.edition.is_none() => Phase::Unsound,
            () if ended.is_some() => Phase::Closed,
            () if closes.is_some_and(|closes| second(now) >= closes) => Phase::Closing,
            () if Steps::of(log).has_opened(&timing, now) => Phase::Open,
            () => Phase::Waiting,
        };
        let [released, revealed, finalised] = [Step::Release, Step::Reveal, Step::Finalise]
            .map(|step| log.step(step).map(|it| it.at));
        let has_changed = log.step(Step::Finalise).zip(self.tables.latest()).is_some_and(|(record, graded)| {
            matches!(&record.event, Event::Step { table: Some(table), .. } if table != graded.digest())
        });
        let out_since = match self.live.results() {
            ResultsOut::Live => Some(0),
            ResultsOut::AfterClose => ended.into_iter().chain(released).min(),
            ResultsOut::Released => released,
        };
        let claims_begin = ended.zip(out_since).map(|(ended, out)| ended.max(out));
        let claims_end = claims_begin.map(|begin| begin + self.live.claims_hours() * 3_600_000);
        Status {
            are_results_out: out_since.is_some() && phase != Phase::Unsound,
            takes_claims: claims_end.is_some_and(|end| now < end) && finalised.is_none(),
            // Keys are hidden again while an extension or an edit lets any clock run.
            is_revealed: revealed.is_some() && phase == Phase::Closed,
            is_final: finalised.is_some() && !has_changed,
            has_changed,
            closes,
            claims_end,
            phase,
            timing,
        }
    }

    /// The last second in which anyone's answer can count, in a round that `closes` then.
    fn last_second(&self, ledger: &Ledger, timing: &Timing, closes: i64) -> i64 {
        let log = ledger.round(&self.key);
        let end = |account: &Arc<Account>| {
            let clock = self.clock(log, timing, Some(account));
            let end = log.player(account.number).start.map_or(clock.closes(), |_| clock.runs_out());
            end.map(|end| end + timing.grace_seconds).into_iter().chain(clock.finished()).min()
        };
        if timing.closes.is_none() {
            let players = log.players.keys().filter_map(|number| ledger.accounts.get(number));
            return players.filter_map(end).fold(closes, i64::max);
        }
        // Only an extension of one's own outlasts `closes`.
        let graded = self.tables.latest();
        let extended = graded.iter().map(|it| it.board.contest()).flat_map(|contest| {
            let rulings =
                contest.rulings.iter().filter(|it| matches!(it.action, Action::Extend(_)));
            rulings.filter_map(|it| ledger.contestant(contest.id(it.contestant?)))
        });
        extended.filter_map(end).fold(closes + timing.grace_seconds, i64::max)
    }

    /// Those whose clocks are running.
    pub fn solving<'l>(&self, ledger: &'l Ledger, now: i64) -> Vec<&'l Arc<Account>> {
        let log = ledger.round(&self.key);
        let timing = self.timing(log);
        let is_solving = |account: &&Arc<Account>| {
            let clock = self.clock(log, &timing, Some(account));
            clock.finish.is_none() && clock.lateness(Time::At(now)).is_none()
        };
        ledger
            .contestants()
            .filter(|it| log.player(it.number).start.is_some())
            .filter(is_solving)
            .collect()
    }
}
