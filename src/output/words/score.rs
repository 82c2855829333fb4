//! A total, term by term. The words here hold no key, answer, name or file, so they can be published.

use super::{duration, in_points, spelt_ordinal};
use crate::base::points::Points;
use crate::base::text::{counted, hms};
use crate::grade::{BonusStop, Card, Earned, FinishingPlace, Slip, Verdict, Withheld};
use crate::review::explanation::{Term, TermSource};
use crate::round::Round;

/// `puzzle 1`, `bonus`, `place bonus`, `adjustment` or `disqualified`.
pub(crate) fn term_name(round: &Round, term: &Term) -> String {
    match &term.source {
        TermSource::Puzzle(result) => format!("puzzle {}", round.puzzles[result.puzzle()].id),
        TermSource::Bonus => "bonus".into(),
        TermSource::PlaceBonus => "place bonus".into(),
        TermSource::Adjustment => "adjustment".into(),
        TermSource::Disqualification => "disqualified".into(),
    }
}

/// Empty when there is nothing to add to a puzzle's verdict.
pub(crate) fn term_words(round: &Round, card: &Card, term: &Term) -> String {
    match &term.source {
        TermSource::Puzzle(_) if card.disqualified_by.is_some() => String::new(),
        TermSource::Puzzle(result) => puzzle_words(round, card, result.puzzle()),
        TermSource::Bonus => bonus_words(round, card).unwrap_or_default(),
        TermSource::PlaceBonus => place_words(round, card).unwrap_or_default(),
        TermSource::Adjustment => "by a ruling".into(),
        TermSource::Disqualification => "nothing scores".into(),
    }
}

pub(crate) fn puzzle_words(round: &Round, card: &Card, puzzle: usize) -> String {
    let Some(working) = card.working_for(puzzle) else { return String::new() };
    let mut clauses = Vec::new();
    match working.verdict {
        Verdict::Void => return String::new(),
        _ if working.verdict_by.is_some() => clauses.push("by a ruling".into()),
        _ if card.counted(working).is_some_and(|it| it.accepted_by().is_some()) => {
            clauses.push("accepted by a ruling".into())
        }
        _ => {}
    }
    clauses.extend(working.is_minor.then(|| "a minor slip".into()));
    clauses.extend(
        working
            .step
            .map(|step| format!("step {} of its ladder, worth {}", step + 1, working.worth)),
    );
    clauses.extend(match (working.verdict, working.share) {
        _ if working.points_by.is_some() => Some("points set by a ruling".into()),
        (Verdict::Right, _) if !working.is_solved => {
            Some("the chains are there, but cover too few cells to score".into())
        }
        (Verdict::Right, Some(share)) if share != Points::whole(100) => {
            let tries = if working.wrong_tries == 1 { "try" } else { "tries" };
            Some(format!(
                "{share}% of {} after {} wrong {tries}",
                working.worth, working.wrong_tries
            ))
        }
        (Verdict::Wrong, _) if working.points != Points::ZERO => {
            Some(format!("the penalty is {}", in_points(round.settings.scoring.penalty)))
        }
        (Verdict::Partial, _) => Some("as marked on paper".into()),
        (Verdict::Damaged, _) => {
            Some("a spreadsheet turned it into a number; it waits for a ruling".into())
        }
        (Verdict::Undecided, _) => Some("it waits for a ruling".into()),
        (Verdict::Late, _) => Some("sent only outside the allowed time".into()),
        _ => None,
    });
    clauses.join("; ")
}

/// The bonus arithmetic, or why there is none. `None` in a round with no bonus for time left.
pub(crate) fn bonus_words(round: &Round, card: &Card) -> Option<String> {
    let rules = round.settings.bonus.as_ref()?;
    Some(match card.bonus? {
        Ok(Earned { slip, rate, stop, stopped_by, deadline, paid, points }) => {
            let stopped_by = match stopped_by {
                BonusStop::Finish => "their finish".into(),
                BonusStop::LastAnswer => "their last answer".into(),
                BonusStop::EndOfWait => {
                    format!("{} after their last answer", duration(rules.claim_wait?))
                }
            };
            let time = match rules.full_minutes {
                true => format!("{} × {rate}", counted(paid as usize / 60, "full minute")),
                false => format!("{} left × {rate} a minute", hms(paid)),
            };
            let (mut exact, mut share) = (rate.scaled(paid, 60), String::new());
            if let Some(Slip::Minor(percent)) = slip {
                (exact, share) =
                    (exact.and_then(|it| it.percent(percent)), format!(" × {percent}%"));
            }
            let is_exact = exact == Ok(points);
            format!(
                "{}; the clock stopped at {} of {} ({stopped_by}); {time}{share} = {points}{}",
                match slip {
                    None => "all right",
                    Some(Slip::Wrong) => "all answered, one wrong",
                    Some(Slip::Minor(_)) => "all right but for a minor slip",
                },
                hms(stop),
                hms(deadline),
                if is_exact {
                    String::new()
                } else {
                    format!(", to the nearest {}", rules.round_to)
                },
            )
        }
        Err(withheld) => withheld_words(round, withheld),
    })
}

/// Their place among the finishers, or why they have none. `None` in a round with no `by_place`.
pub(crate) fn place_words(round: &Round, card: &Card) -> Option<String> {
    let time = match card.finished? {
        Ok(time) => hms(time),
        Err(Withheld::NoTime) => return Some("it is not known when they finished".into()),
        Err(withheld) => return Some(withheld_words(round, withheld)),
    };
    let FinishingPlace { place, is_shared, .. } = card.finishing_place?;
    let (equal, paid) = (if is_shared { "equal " } else { "" }, round.settings.by_place().len());
    let unpaid =
        (place as usize > paid).then(|| format!("; the bonus is for {}", counted(paid, "place")));
    Some(format!(
        "{equal}{} to finish, at {time}{}",
        spelt_ordinal(place),
        unpaid.unwrap_or_default()
    ))
}

fn withheld_words(round: &Round, withheld: Withheld) -> String {
    let id = |puzzle: usize| &round.puzzles[puzzle].id;
    match withheld {
        Withheld::Unsolved(0) => "every puzzle is void".into(),
        Withheld::Unsolved(count) => format!("{} not solved", counted(count, "puzzle")),
        Withheld::Waiting(puzzle) => {
            format!("held back until puzzle {} is ruled right or wrong", id(puzzle))
        }
        Withheld::NotFull(puzzle) => {
            format!(
                "the one-wrong rate needs a complete answer of the key's length to puzzle {}",
                id(puzzle)
            )
        }
        Withheld::NoFinish => "the one-wrong rate needs a finish, and they have none".into(),
        Withheld::NoTime => "it is not known how much time they had left".into(),
        Withheld::OverTime => "they finished after their time had run out".into(),
    }
}
