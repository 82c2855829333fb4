//! Fills one contestant's card.

use itertools::Itertools;

use super::attempts::Attempts;
use super::bonus::{bonus, finished};
use super::clock::Clock;
use super::grader::Grader;
use super::{Answer, Card, Fate, Merit, Moment, Received, Verdict, Working, double_entry};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::points::{Points, PointsFault};
use crate::contest::{Action, Authority, Contestant, ContestantId, Mark, RulingId, Time};
use crate::round::{TieBreak, Timing, Worth};

/// A ruling that is only being thought about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Trial<'a> {
    Accept(&'a Answer),
    Extend(i64),
    /// No answer is late.
    InTime,
    /// This puzzle is ruled right.
    Right(usize),
    /// This contestant's rows join those of the one being scored.
    Merge(ContestantId),
}

impl Grader {
    /// A contestant's card, as it is or as it would be after a `trial`.
    pub fn card(&self, contestant: ContestantId, trial: Option<Trial>) -> Result<Card<'_>> {
        let joined = if let Some(Trial::Merge(other)) = trial { Some(other) } else { None };
        let owners = || std::iter::once(contestant).chain(joined);
        let names = || owners().flat_map(|who| self.rulings.merges.names(who));
        let rulings =
            owners().flat_map(|who| self.rulings.about(who)).copied().sorted().collect_vec();
        let start = self.settle_time(names(), |person| person.start.as_deref());
        let finish = self.settle_time(names(), |person| person.finish.as_deref());
        let clock =
            Clock::new(&self.round.settings.timing, start.map(|it| it.1), finish.map(|it| it.1))
                .extended(self.extension(&rulings, trial));
        let received = self.in_time_order(names(), &clock);
        let mut card = Card {
            contestant,
            clock,
            start,
            finish_by: finish.map(|it| it.0),
            submissions: &self.contest.submissions,
            received,
            ..Card::default()
        };
        let attempts = Attempts { grader: self, contestant, clock, trial };
        count_attempts(&attempts, &mut card);
        self.apply_rulings(&attempts, &rulings, &mut card);
        self.climb_ladders(&mut card);
        self.add_up(&mut card)?;
        Ok(card)
    }

    /// The clock of a contestant, or of a stranger, who may have started and finished since this
    /// contest was put together.
    pub fn clock(
        &self,
        who: Option<ContestantId>,
        timing: &Timing,
        since: [Option<Time>; 2],
    ) -> Clock {
        let who = who.map(|who| self.rulings.merges.owner(who));
        let names = || who.into_iter().flat_map(|who| self.rulings.merges.names(who));
        let settle = |time_of, since: Option<Time>| {
            let since = since.map(|time| (Authority::Row, time));
            self.settle_time(names(), time_of).into_iter().chain(since).min().map(|it| it.1)
        };
        let start = settle(|person| person.start.as_deref(), since[0]);
        let finish = settle(|person| person.finish.as_deref(), since[1]);
        let rulings = who.map_or(&[][..], |who| self.rulings.about(who));
        Clock::new(timing, start, finish).extended(self.extension(rulings, None))
    }

    /// By puzzle, then by time. A row with no time comes after every row that was read before it.
    fn in_time_order(
        &self,
        names: impl Iterator<Item = ContestantId>,
        clock: &Clock,
    ) -> Vec<Received> {
        let mut received = Vec::new();
        const NO_TIME: i64 = i64::MIN;
        let receive = |&at: &u32| {
            let submission = self.submission(at);
            let (target, _) = self.contest.contents()[submission.content as usize];
            let order = submission.time().map_or(NO_TIME, |time| clock.order(time));
            Received { at, target, fate: Fate::Replaced, order }
        };
        // One tight loop for each name, so that the cache misses overlap.
        names.for_each(|name| received.extend(self.sent_by(name).iter().map(receive)));
        received.sort_unstable_by_key(|it| it.at);
        let mut latest = NO_TIME;
        for it in &mut received {
            latest = latest.max(it.order);
            if it.order == NO_TIME {
                it.order = latest;
            }
        }
        received.sort_unstable_by_key(|it| (it.target.puzzle, it.order, it.at));
        received
    }

    /// The start or finish of someone with several names, their own first. A ruling's or the roster's
    /// for their own name comes before that for another; among rows, the earliest counts.
    fn settle_time(
        &self,
        names: impl Iterator<Item = ContestantId>,
        time_of: fn(&Contestant) -> Option<&(Authority, Time)>,
    ) -> Option<(Authority, Time)> {
        let given = names.enumerate().filter_map(|(index, who)| {
            let &(authority, time) = time_of(self.contest.person(who))?;
            Some((authority, authority != Authority::Row && index > 0, time))
        });
        given.min().map(|(authority, _, time)| (authority, time))
    }

    fn extension(&self, own: &[RulingId], trial: Option<Trial>) -> i64 {
        let seconds = |&id: &RulingId| {
            if let Action::Extend(seconds) = self.contest.rulings[id].action { seconds } else { 0 }
        };
        let tried = if let Some(Trial::Extend(seconds)) = trial { seconds } else { 0 };
        self.rulings.extension + own.iter().map(seconds).sum::<i64>() + tried
    }

    fn apply_rulings(&self, attempts: &Attempts, rulings: &[RulingId], card: &mut Card) {
        for &id in rulings {
            match self.contest.rulings[id].action {
                Action::Adjust(points) => card.adjustment += points,
                Action::Disqualify => card.disqualified_by = Some(id),
                Action::Points(puzzle, _) => card.open(puzzle).points_by = Some(id),
                Action::Right(puzzle) => self.rule_right(attempts, puzzle, Some(id), card),
                ref action @ (Action::Wrong(puzzle) | Action::Minor(puzzle)) => {
                    let working = card.open(puzzle);
                    working.is_minor = matches!(action, Action::Minor(_));
                    (working.verdict, working.is_solved) = (Verdict::Wrong, false);
                    working.verdict_by = Some(id);
                }
                _ => {}
            }
        }
        if let Some(Trial::Right(puzzle)) = attempts.trial {
            self.rule_right(attempts, puzzle, None, card);
        }
        if self.round.settings.scoring.double_entry {
            double_entry::settle_by_points(self, card);
        }
        for working in &mut card.workings {
            if self.rulings.void(working.puzzle).is_some() {
                let Working { puzzle, counted, attempts, .. } = *working;
                *working = Working { puzzle, counted, attempts, ..Working::default() };
                working.verdict = Verdict::Void;
            }
        }
    }

    fn rule_right(
        &self,
        attempts: &Attempts,
        puzzle: usize,
        by: Option<RulingId>,
        card: &mut Card,
    ) {
        let late = attempts.last_late(card.received_for(puzzle));
        let time = match late.unwrap_or(card.clock.deadline()) {
            Moment::Elapsed(seconds) => Moment::Elapsed(seconds.max(0)),
            time => time,
        };
        let working = card.open(puzzle);
        (working.verdict, working.is_solved, working.verdict_by) = (Verdict::Right, true, by);
        working.is_minor = false;
        if let Worth::Fixed(points) = self.round.puzzles[puzzle].worth {
            working.worth = points;
        }
        if working.counted.is_none() {
            working.time = time;
        }
    }

    /// Gives each ladder's figures to its right puzzles, fewest wrong tries first.
    fn climb_ladders(&self, card: &mut Card) {
        let mut climbers = Vec::new();
        for (index, working) in card.workings.iter().enumerate() {
            if let Worth::Ladder(group) = self.round.puzzles[working.puzzle].worth
                && working.verdict == Verdict::Right
            {
                climbers.push((group, working.wrong_tries, index));
            }
        }
        climbers.sort_unstable();
        for climbers in climbers.chunk_by(|a, b| a.0 == b.0) {
            for (step, &(group, _, index)) in climbers.iter().enumerate() {
                card.workings[index].step = Some(step);
                card.workings[index].worth = self.round.groups[group].figure(step);
            }
        }
    }

    fn add_up(&self, card: &mut Card) -> Result<()> {
        let settings = &self.round.settings;
        if card.disqualified_by.is_some() {
            card.adjustment = Points::ZERO;
            return Ok(());
        }
        for working in &mut card.workings {
            self.pay(working)?;
        }
        if let Some(rules) = &settings.bonus {
            let heeded = &self.rulings.heeded;
            let bonus = rules.per_minute.map(|rate| bonus(rules, rate, card, heeded)).transpose();
            card.bonus = bonus.map_err(|fault| self.inexact("the bonus".into(), fault))?;
            card.finished = (!rules.by_place.is_empty()).then(|| finished(rules, card, heeded));
        }
        card.points = card.workings.iter().map(|working| working.points).sum();
        let total = card.points + card.bonus_points() + card.adjustment;
        let ranks_by_puzzles = settings.scoring.tie_break.contains(&TieBreak::HarderPuzzles);
        card.merit = Merit::of(total, card, &self.rulings.heeded, ranks_by_puzzles);
        Ok(())
    }

    fn pay(&self, working: &mut Working) -> Result<()> {
        let scoring = &self.round.settings.scoring;
        let ruled = working.points_by.map(|id| &self.contest.rulings[id].action);
        working.points = match (ruled, working.verdict) {
            (Some(&Action::Points(_, points)), _) => points,
            (_, Verdict::Right) => {
                working.share = scoring.share_after(working.wrong_tries);
                let (worth, id) = (working.worth, &self.round.puzzles[working.puzzle].id);
                match working.share {
                    None => worth,
                    Some(share) => worth.percent(share).map_err(|fault| {
                        self.inexact(format!("{share}% of puzzle {id}'s {worth} points"), fault)
                    })?,
                }
            }
            (_, Verdict::Partial) => working.worth,
            (_, Verdict::Wrong) => -scoring.penalty,
            _ => Points::ZERO,
        };
        Ok(())
    }

    fn inexact(&self, what: String, fault: PointsFault) -> Diagnostic {
        Diagnostic::error(
            format!("{what} {fault}"),
            "points are exact to 0.000001 and never rounded unasked: use rounder figures",
        )
        .in_file(&self.round.source.name)
    }
}

/// Gives each puzzle that has rows the verdict of its counted attempt.
fn count_attempts<'a>(attempts: &Attempts<'a, '_>, card: &mut Card<'a>) {
    // Sized in advance, since a list of millions that doubled would not fit in memory.
    let changes = || card.received.iter().map(|it| card.submission(it).content).dedup().count();
    card.attempts.reserve(if card.received.len() < 1000 { card.received.len() } else { changes() });
    card.workings.reserve(card.received.len().min(attempts.grader.matchers.len()));
    for received in card.received.chunk_by_mut(|a, b| a.puzzle() == b.puzzle()) {
        let mut working = Working { puzzle: received[0].puzzle(), ..Working::default() };
        let earlier = card.attempts.len();
        working.counted = attempts.settle(received, &mut card.attempts);
        working.attempts = card.attempts.len() - earlier;
        if let Some(attempt) = working.counted.map(|index| &card.attempts[index]) {
            (working.verdict, working.time) = (attempt.verdict, attempt.time);
            working.is_minor = attempt.mark() == Some(Mark::Minor);
            working.wrong_tries = attempt.wrong_tries as usize;
            if matches!(attempt.verdict, Verdict::Right | Verdict::Partial) {
                working.worth = attempts.worth(attempt).unwrap_or_default();
            }
            let is_claim = attempts.grader.round.puzzles[working.puzzle].is_chains();
            working.is_solved =
                attempt.verdict == Verdict::Right && !(is_claim && working.worth == Points::ZERO);
        } else if received.iter().any(|it| it.fate == Fate::Late) {
            working.verdict = Verdict::Late;
        }
        card.workings.push(working);
    }
}
