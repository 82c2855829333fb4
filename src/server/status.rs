//! How far a round has got, and what that allows.

use super::clock::second;
use super::setup::Served;
use super::store::{Account, Ledger, RoundLog, Step};
use crate::contest::{Action, Time};
use crate::grade::Clock;
use crate::round::{ResultsOut, Timing};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(super) enum Phase {
    Unsound,
    Waiting,
    Open,
    /// It has closed, and someone's grace or extension still runs.
    Closing,
    Closed,
}

/// A round at one moment.
pub(super) struct Status {
    pub phase: Phase,
    /// With the organiser's close.
    pub timing: Timing,
    pub are_results_out: bool,
    /// When the time for claims ends, if it has begun.
    pub claims_end: Option<i64>,
    pub takes_claims: bool,
    pub is_revealed: bool,
    pub is_final: bool,
}

/// Whether the organiser has opened and closed a round.
#[derive(Clone, Copy)]
pub(super) struct Steps {
    is_opened: bool,
    is_closed: bool,
}

impl Steps {
    pub fn of(log: &RoundLog) -> Steps {
        let [is_opened, is_closed] = [Step::Open, Step::Close].map(|it| log.step(it).is_some());
        Steps { is_opened, is_closed }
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
        let closes = self.clock(log, &timing, None).closes();
        let last = closes.map(|closes| self.extended_ends(ledger, &timing).fold(closes, i64::max));
        let ended =
            last.map(|last| (last + timing.grace_seconds + 1) * 1000).filter(|&end| now >= end);
        let phase = match () {
            () if self.edition.is_none() => Phase::Unsound,
            () if ended.is_some() => Phase::Closed,
            () if closes.is_some_and(|closes| second(now) >= closes) => Phase::Closing,
            () if Steps::of(log).has_opened(&timing, now) => Phase::Open,
            () => Phase::Waiting,
        };
        let [released, revealed, finalised] = [Step::Release, Step::Reveal, Step::Finalise]
            .map(|step| log.step(step).map(|it| it.at));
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
            is_final: finalised.is_some(),
            claims_end,
            phase,
            timing,
        }
    }

    /// The last second of each contestant who has an extension of their own and has not finished.
    fn extended_ends(&self, ledger: &Ledger, timing: &Timing) -> impl Iterator<Item = i64> {
        let (log, mut ends) = (ledger.round(&self.key), Vec::new());
        if let Some(graded) = self.tables.latest() {
            let contest = graded.board.contest();
            let extended =
                contest.rulings.iter().filter(|it| matches!(it.action, Action::Extend(_)));
            for account in extended.filter_map(|it| ledger.contestant(contest.id(it.contestant?))) {
                let clock = self.clock(log, timing, Some(account));
                ends.extend(match (log.player(account.number).start, clock.finish) {
                    (_, Some(_)) => None,
                    (Some(_), _) => clock.runs_out(),
                    (None, _) => clock.closes(),
                });
            }
        }
        ends.into_iter()
    }
}
