//! Results that follow from the inputs, and that nobody is likely to have meant.

use super::grader::Grader;
use super::{BonusStop, Card, Lateness, Moment, Received};
use crate::base::notice::{Facts, Notice};
use crate::base::points::Points;
use crate::contest::{Action, Authority, Ruling, Time};
use crate::round::Worth;

/// Nobody solves a round in fewer seconds.
const QUICKEST: i64 = 60;

/// Whether a submission is late only because of when the contestant's clock started.
pub(super) fn ran_out(card: &Card, received: &Received) -> bool {
    matches!(card.lateness(received), Some(Lateness::AfterMinutes(_)))
        && matches!(card.submission(received).time(), Some(Time::At(_)))
}

/// A start before the round opened may be someone trying the form out.
pub(super) fn early_start(grader: &Grader, card: &Card) -> Option<Facts> {
    let (authority, Time::At(start)) = card.start? else { return None };
    let opens = grader.round.settings.timing.opens?.timestamp_millis();
    (start < opens && authority != Authority::Ruling).then(|| {
        let has_restart =
            grader.contest.last_starts.get(&card.contestant) >= Some(&Time::At(opens));
        let matters = has_restart || card.received.iter().any(|it| ran_out(card, it));
        Facts::EarlyStart {
            contestant: grader.contest.id(card.contestant).into(),
            is_in_doubt: authority == Authority::Row && matters,
        }
    })
}

/// A finish, or a last answer that earns a bonus, before the start or just after it.
pub(super) fn early_finish(grader: &Grader, card: &Card) -> Option<Facts> {
    let is_sprint = grader.round.settings.timing.seconds.is_some_and(|all| all <= 5 * QUICKEST);
    let quickest = if is_sprint { 1 } else { QUICKEST };
    let early = |moment: Option<Moment>| moment?.elapsed().filter(|&seconds| seconds < quickest);
    // In a round of 90 minutes, a finish of 1:05 is no more 65 seconds than 0:38 is 38.
    let may_be_minutes = |&seconds: &i64| {
        seconds < 3 * QUICKEST && Some(seconds * 60) <= grader.round.settings.timing.seconds
    };
    let finish = early(card.clock.finish)
        .or(card.clock.finish.and_then(Moment::elapsed).filter(may_be_minutes))
        .filter(|_| !card.received.is_empty());
    let last_answer = || {
        let earned = card.bonus.and_then(|bonus| bonus.ok());
        let is_paid = earned
            .is_some_and(|it| it.stopped_by != BonusStop::Finish && it.points > Points::ZERO)
            || card.merit.finished.is_some() && card.clock.finish.is_none();
        let heeded = card.workings.iter().filter(|it| grader.rulings.heeded[it.puzzle]);
        early(heeded.map(|it| it.time).max()).filter(|_| is_paid)
    };
    let seconds =
        finish.or_else(last_answer).filter(|_| card.finish_by != Some(Authority::Ruling))?;
    let contestant = grader.contest.id(card.contestant).into();
    Some(Facts::EarlyFinish { contestant, seconds, is_stated: finish.is_some() })
}

/// The `points` rulings that give more than their puzzle can.
pub(super) fn above_worth(grader: &Grader) -> impl Iterator<Item = Notice> {
    grader.contest.rulings.iter().filter_map(|Ruling { action, origin, .. }| {
        let Action::Points(index, points) = *action else { return None };
        let puzzle = &grader.round.puzzles[index];
        let worth = match puzzle.worth {
            // Only the best claim that is known sets the worth of a chain puzzle.
            Worth::Chains { .. } if puzzle.unproven => return None,
            Worth::Ladder(group) => *grader.round.groups[group].ladder.iter().max()?,
            _ => grader.keys.puzzles[index].points,
        };
        let facts = Facts::AboveWorth { puzzle: puzzle.id.clone(), points, worth };
        (points > worth && grader.rulings.void(index).is_none()).then(|| facts.at(origin.clone()))
    })
}
