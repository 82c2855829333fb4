//! A total, term by term. The words here hold no key, answer, name or file, so they can be published.

use super::{duration, in_points, price};
use crate::base::language::{Phrase, phrase};
use crate::base::points::Points;
use crate::base::text::hms;
use crate::grade::{BonusStop, Card, Earned, FinishingPlace, Slip, Verdict, Withheld, Working};
use crate::review::explanation::{Term, TermSource};
use crate::round::{Round, Worth};

/// `puzzle 1`, `bonus`, `place bonus`, `adjustment` or `disqualified`.
pub(crate) fn term_name(round: &Round, term: &Term) -> Phrase {
    match &term.source {
        TermSource::Puzzle(result) => {
            phrase!("term-puzzle", id = &round.puzzles[result.puzzle()].id)
        }
        TermSource::Bonus => phrase!("term-bonus"),
        TermSource::PlaceBonus => phrase!("term-place-bonus"),
        TermSource::Adjustment => phrase!("term-adjustment"),
        TermSource::Disqualification => phrase!("disqualified"),
    }
}

/// `None` when there is nothing to add to a puzzle's verdict.
pub(crate) fn term_words(round: &Round, card: &Card, term: &Term) -> Option<Phrase> {
    match &term.source {
        TermSource::Puzzle(_) if card.disqualified_by.is_some() => None,
        TermSource::Puzzle(result) => puzzle_words(round, card, result.puzzle()),
        TermSource::Bonus => bonus_words(round, card),
        TermSource::PlaceBonus => place_words(round, card),
        TermSource::Adjustment => Some(phrase!("score-ruling")),
        TermSource::Disqualification => Some(phrase!("score-nothing")),
    }
}

pub(crate) fn puzzle_words(round: &Round, card: &Card, puzzle: usize) -> Option<Phrase> {
    let working = card.working_for(puzzle)?;
    let mut clauses = Vec::new();
    match working.verdict {
        Verdict::Void => return None,
        _ if working.verdict_by.is_some() => clauses.push(phrase!("score-ruling")),
        _ if card.counted(working).is_some_and(|it| it.accepted_by().is_some()) => {
            clauses.push(phrase!("score-accepted"))
        }
        _ => {}
    }
    clauses.extend(working.is_minor.then(|| phrase!("score-minor")));
    clauses.extend(worth_words(round, working));
    clauses.extend(match (working.verdict, working.share) {
        _ if working.points_by.is_some() => Some(phrase!("score-set")),
        (Verdict::Right, _) if !working.is_solved => Some(phrase!("score-few-cells")),
        (Verdict::Right, Some(share)) if share != Points::whole(100) => {
            Some(phrase!("score-retry", share, worth = working.worth, tries = working.wrong_tries))
        }
        (Verdict::Wrong, _) if working.points != Points::ZERO => {
            Some(phrase!("score-penalty", points = in_points(round.settings.scoring.penalty)))
        }
        (Verdict::Partial, _) => Some(phrase!("score-marked")),
        (Verdict::Damaged, _) => Some(phrase!("score-damaged")),
        (Verdict::Undecided, _) => Some(phrase!("score-undecided")),
        (Verdict::Late, _) => Some(phrase!("score-late")),
        _ => None,
    });
    (!clauses.is_empty()).then(|| Phrase::joined("semicolon", clauses))
}

/// Where the booklet gives a rate and no figure, how the figure came about.
fn worth_words(round: &Round, working: &Working) -> Option<Phrase> {
    let puzzle = &round.puzzles[working.puzzle];
    match puzzle.worth {
        Worth::Ladder(group) => {
            let (group, place) = (&round.groups[group].name, working.step? + 1);
            Some(phrase!("score-ladder", place, group, price = price(round, puzzle)))
        }
        Worth::Chains { per_cell, over } if working.is_solved && working.points_by.is_none() => {
            let paid = working.worth.millionths().checked_div(per_cell.millionths())?;
            Some(phrase!("score-chains", cells = paid + over as i64, price = price(round, puzzle)))
        }
        _ => None,
    }
}

/// The bonus arithmetic, or why there is none. `None` in a round with no bonus for time left.
pub(crate) fn bonus_words(round: &Round, card: &Card) -> Option<Phrase> {
    let rules = round.settings.bonus.as_ref()?;
    Some(match card.bonus? {
        Ok(Earned { slip, rate, stop, stopped_by, deadline, paid, points }) => {
            let stopped_by = match stopped_by {
                BonusStop::Finish => phrase!("stop-finish"),
                BonusStop::LastAnswer => phrase!("stop-last-answer"),
                BonusStop::EndOfWait => {
                    phrase!("stop-wait", time = duration(rules.claim_wait?))
                }
            };
            let mut sum = match rules.full_minutes {
                true => phrase!("bonus-minutes", minutes = paid / 60, rate),
                false => phrase!("bonus-time", time = hms(paid), rate),
            };
            let mut exact = rate.scaled(paid, 60);
            if let Some(Slip::Minor(percent)) = slip {
                exact = exact.and_then(|it| it.percent(percent));
                sum = phrase!("bonus-share", sum, percent);
            }
            let state = match slip {
                None => phrase!("bonus-state-right"),
                Some(Slip::Wrong) => phrase!("bonus-state-wrong"),
                Some(Slip::Minor(_)) => phrase!("bonus-state-minor"),
            };
            let (stop, deadline) = (hms(stop), hms(deadline));
            let bonus = phrase!("bonus", state, stop, deadline, stopped_by, sum, points);
            match exact == Ok(points) {
                true => bonus,
                false => phrase!("bonus-rounded", bonus, step = rules.round_to),
            }
        }
        Err(withheld) => withheld_words(round, withheld),
    })
}

/// Their place among the finishers, or why they have none. `None` in a round with no `by_place`.
pub(crate) fn place_words(round: &Round, card: &Card) -> Option<Phrase> {
    let time = match card.finished? {
        Ok(time) => hms(time),
        Err(Withheld::NoTime) => return Some(phrase!("finish-unknown")),
        Err(withheld) => return Some(withheld_words(round, withheld)),
    };
    let FinishingPlace { place, is_shared, .. } = card.finishing_place?;
    let (finish, count) =
        (phrase!("finish-place", place, shared = is_shared, time), round.settings.by_place().len());
    Some(if place as usize > count { phrase!("finish-unpaid", finish, count) } else { finish })
}

fn withheld_words(round: &Round, withheld: Withheld) -> Phrase {
    let id = |puzzle: usize| &round.puzzles[puzzle].id;
    match withheld {
        Withheld::Unsolved(0) => phrase!("withheld-void"),
        Withheld::Unsolved(count) => phrase!("withheld-unsolved", count),
        Withheld::Waiting(puzzle) => {
            phrase!("withheld-waiting", id = id(puzzle))
        }
        Withheld::NotFull(puzzle) => {
            phrase!("withheld-incomplete", id = id(puzzle))
        }
        Withheld::NoFinish => phrase!("withheld-no-finish"),
        Withheld::NoTime => phrase!("withheld-no-time"),
        Withheld::OverTime => phrase!("withheld-over-time"),
    }
}
