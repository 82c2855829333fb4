//! The bonus clock, and the points for the time that it leaves.

use super::Verdict;
use super::attempts::Attempt;
use super::card::{Card, Working};
use super::clock::Moment;
use crate::base::points::{Points, PointsFault};
use crate::round::Bonus;

/// How a bonus came about. Times are seconds on the contestant's own clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Earned {
    pub slip: Option<Slip>,
    pub rate: Points,
    pub stop: i64,
    pub stopped_by: BonusStop,
    pub deadline: i64,
    /// The seconds that are paid for.
    pub paid: i64,
    pub points: Points,
}

/// The one puzzle that is not solved, where a bonus is paid all the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Slip {
    Wrong,
    /// With the percentage of the bonus that it leaves.
    Minor(Points),
}

/// What stopped the bonus clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum BonusStop {
    Finish,
    LastAnswer,
    EndOfWait,
}

/// Why there is no bonus.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Withheld {
    /// This many puzzles are not solved.
    Unsolved(usize),
    /// This puzzle's answer is damaged or undecided.
    Waiting(usize),
    /// The one wrong answer, to this puzzle, lacks a part or the key's length.
    NotFull(usize),
    /// One answer is wrong, and the contestant never finished.
    NoFinish,
    NoTime,
    /// The bonus clock stopped after their time had run out, and so takes no place.
    OverTime,
}

/// `heeded` says which of the round's puzzles are needed for it.
pub(super) fn bonus(
    rules: &Bonus,
    per_minute: Points,
    card: &Card,
    heeded: &[bool],
) -> Result<Result<Earned, Withheld>, PointsFault> {
    let mut earned = match qualify(rules, per_minute, card, heeded) {
        Ok(earned) => earned,
        withheld => return Ok(withheld),
    };
    let whole = Points::whole(100);
    let share = if let Some(Slip::Minor(share)) = earned.slip { share } else { whole };
    let paid = earned.paid.checked_mul(share.millionths()).ok_or(PointsFault::TooLarge)?;
    earned.points = earned.rate.scaled_to(paid, 60 * whole.millionths(), rules.round_to)?;
    Ok(Ok(earned))
}

/// The time by which a contestant takes a place among the finishers.
pub(super) fn finished(rules: &Bonus, card: &Card, heeded: &[bool]) -> Result<i64, Withheld> {
    if only_unsolved(card, heeded)?.is_some() {
        return Err(Withheld::Unsolved(1));
    }
    let (stop, _) = stop(rules, card, heeded)?;
    if card.clock.is_over(stop) { Err(Withheld::OverTime) } else { Ok(stop) }
}

fn qualify(
    rules: &Bonus,
    per_minute: Points,
    card: &Card,
    heeded: &[bool],
) -> Result<Earned, Withheld> {
    let (rate, slip) = match only_unsolved(card, heeded)? {
        None => (per_minute, None),
        Some(odd) if odd.is_minor => (per_minute, rules.minor_percent.map(Slip::Minor)),
        Some(odd) => (one_wrong_rate(rules, card, odd)?, Some(Slip::Wrong)),
    };
    let (stop, stopped_by) = stop(rules, card, heeded)?;
    let deadline = card.clock.deadline().elapsed().ok_or(Withheld::NoTime)?;
    let left = (deadline - stop.max(0)).max(0);
    let paid = if rules.full_minutes { left - left % 60 } else { left };
    Ok(Earned { slip, rate, stop, stopped_by, deadline, paid, points: Points::ZERO })
}

/// `None` if every puzzle is solved. More than one unsolved earns nothing.
fn only_unsolved<'c>(card: &'c Card, heeded: &[bool]) -> Result<Option<&'c Working>, Withheld> {
    let standing = || card.workings.iter().filter(|it| heeded[it.puzzle]);
    let needed = heeded.iter().filter(|&&is_heeded| is_heeded).count();
    let unsolved = needed - standing().filter(|it| it.is_solved).count();
    match (unsolved, standing().find(|it| !it.is_solved)) {
        (0, _) if needed > 0 => Ok(None),
        (1, Some(odd)) if matches!(odd.verdict, Verdict::Damaged | Verdict::Undecided) => {
            Err(Withheld::Waiting(odd.puzzle))
        }
        (1, Some(odd)) => Ok(Some(odd)),
        _ => Err(Withheld::Unsolved(unsolved)),
    }
}

fn one_wrong_rate(rules: &Bonus, card: &Card, odd: &Working) -> Result<Points, Withheld> {
    let rate = rules.one_wrong_per_minute.filter(|_| odd.verdict == Verdict::Wrong);
    let rate = rate.ok_or(Withheld::Unsolved(1))?;
    if !card.counted(odd).is_some_and(Attempt::is_full) {
        Err(Withheld::NotFull(odd.puzzle))
    } else if rules.claim_wait.is_some() && card.clock.finish.and_then(Moment::elapsed).is_none() {
        Err(Withheld::NoFinish)
    } else {
        Ok(rate)
    }
}

/// When the bonus clock stopped, and why.
fn stop(rules: &Bonus, card: &Card, heeded: &[bool]) -> Result<(i64, BonusStop), Withheld> {
    let times = card.workings.iter().filter(|it| heeded[it.puzzle]).map(|it| it.time);
    let last = times.max().and_then(Moment::elapsed);
    let finish = card.clock.finish.and_then(Moment::elapsed).map(|it| (it, BonusStop::Finish));
    let stop = match rules.claim_wait {
        Some(wait) => {
            finish.into_iter().chain(last.map(|last| (last + wait, BonusStop::EndOfWait))).min()
        }
        None => finish.or(last.map(|last| (last, BonusStop::LastAnswer))),
    };
    stop.ok_or(Withheld::NoTime)
}
