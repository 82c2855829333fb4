//! Points for time left.

use super::Verdict;
use super::attempts::Attempt;
use super::card::Card;
use super::clock::Moment;
use crate::base::points::{Points, PointsFault};
use crate::round::Bonus;

/// How a bonus came about. Times are seconds on the contestant's own clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Earned {
    pub has_one_wrong: bool,
    pub rate: Points,
    pub stop: i64,
    pub stopped_by: BonusStop,
    pub deadline: i64,
    /// The seconds that are paid for.
    pub paid: i64,
    pub points: Points,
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
}

/// `heeded` says which of the round's puzzles are needed for it.
pub(super) fn bonus(
    rules: &Bonus,
    card: &Card,
    heeded: &[bool],
) -> Result<Result<Earned, Withheld>, PointsFault> {
    let mut earned = match qualify(rules, card, heeded) {
        Ok(earned) => earned,
        withheld => return Ok(withheld),
    };
    earned.points = earned.rate.scaled_to(earned.paid, 60, rules.round_to)?;
    Ok(Ok(earned))
}

fn qualify(rules: &Bonus, card: &Card, heeded: &[bool]) -> Result<Earned, Withheld> {
    let standing = || card.workings.iter().filter(|it| heeded[it.puzzle]);
    let needed = heeded.iter().filter(|&&is_heeded| is_heeded).count();
    let unsolved = needed - standing().filter(|it| it.is_solved).count();
    let finish = card.clock.finish.and_then(Moment::elapsed);
    let rate = match (unsolved, standing().find(|it| !it.is_solved)) {
        (0, _) if needed > 0 => rules.per_minute,
        (1, Some(odd)) => match (odd.verdict, rules.one_wrong_per_minute) {
            (Verdict::Damaged | Verdict::Undecided, _) => {
                return Err(Withheld::Waiting(odd.puzzle));
            }
            (Verdict::Wrong, Some(_)) if !card.counted(odd).is_some_and(Attempt::is_full) => {
                return Err(Withheld::NotFull(odd.puzzle));
            }
            (Verdict::Wrong, Some(_)) if rules.claim_wait.is_some() && finish.is_none() => {
                return Err(Withheld::NoFinish);
            }
            (Verdict::Wrong, Some(rate)) => rate,
            _ => return Err(Withheld::Unsolved(1)),
        },
        _ => return Err(Withheld::Unsolved(unsolved)),
    };
    let last = standing().map(|it| it.time).max().and_then(Moment::elapsed);
    let finish = finish.map(|finish| (finish, BonusStop::Finish));
    let stop = match rules.claim_wait {
        Some(wait) => {
            finish.into_iter().chain(last.map(|last| (last + wait, BonusStop::EndOfWait))).min()
        }
        None => finish.or(last.map(|last| (last, BonusStop::LastAnswer))),
    };
    let ((stop, stopped_by), deadline) =
        stop.zip(card.clock.deadline().elapsed()).ok_or(Withheld::NoTime)?;
    let left = (deadline - stop.max(0)).max(0);
    let paid = if rules.full_minutes { left - left % 60 } else { left };
    Ok(Earned {
        has_one_wrong: unsolved == 1,
        rate,
        stop,
        stopped_by,
        deadline,
        paid,
        points: Points::ZERO,
    })
}
