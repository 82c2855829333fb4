//! A total, line by line. The words here hold no key, answer, name or file, so they can be published.

use super::words::{self, points};
use crate::base::points::Points;
use crate::base::text::{counted, hms};
use crate::grade::{Card, Earned, Grader, Marked, RulingId, Standing, Stop, Verdict, Withheld};
use crate::intake::Action;

/// One term of a total.
#[derive(Debug, serde::Serialize)]
pub(crate) struct ScoreLine<'a> {
    /// `puzzle 1`, `bonus`, `adjustment` or `disqualified`.
    pub item: String,
    #[serde(skip)]
    pub puzzle: Option<usize>,
    pub verdict: Option<Verdict>,
    pub points: Points,
    /// Empty when there is nothing to add to the verdict.
    pub why: String,
    /// The reasons of the rulings behind it, in the judge's words.
    pub reason: Option<std::borrow::Cow<'a, str>>,
}

/// The lines that add up to a contestant's total: each puzzle, the bonus, then each adjustment.
pub(crate) fn score_lines<'a>(standing: Standing<'a>) -> Vec<ScoreLine<'a>> {
    let mut card = Card::default();
    standing.board.fill_card(standing.score.contestant, &mut card);
    lines_of(standing, &card)
}

pub(super) fn lines_of<'a>(standing: Standing<'a>, card: &Card) -> Vec<ScoreLine<'a>> {
    let grader = &standing.board.grader;
    let line = |item: &str, points, why, rulings: &[Option<RulingId>]| {
        let reasons = rulings.iter().flatten().map(|&id| grader.ruling(id).reason.as_str().into());
        let reason = reasons.reduce(|all, next| format!("{all}; {next}").into());
        ScoreLine { item: item.to_owned(), puzzle: None, verdict: None, points, why, reason }
    };
    let puzzles = standing.outcomes().zip(&grader.round.puzzles).enumerate();
    let puzzles = puzzles.map(|(index, (outcome, puzzle))| {
        let marked = card.marked_for(index).filter(|_| card.disqualified_by.is_none());
        let verdict_by = marked.and_then(|it| it.verdict_by.or(accepted_by(card, it)));
        let rulings =
            [grader.decisions.void(index).or(verdict_by), marked.and_then(|it| it.points_by)];
        let why = marked.map(|marked| puzzle_words(grader, card, marked)).unwrap_or_default();
        let line = line(&format!("puzzle {}", puzzle.id), outcome.points, why, &rulings);
        ScoreLine { puzzle: Some(index), verdict: Some(outcome.verdict), ..line }
    });
    let mut lines: Vec<_> = puzzles.collect();
    if card.disqualified_by.is_some() {
        lines.push(line(
            "disqualified",
            Points::ZERO,
            "nothing scores".into(),
            &[card.disqualified_by],
        ));
        return lines;
    }
    lines.extend(bonus_words(grader, card).map(|why| line("bonus", card.bonus_points(), why, &[])));
    for &id in grader.decisions.about(card.contestant) {
        if let Action::Adjust { points, .. } = grader.ruling(id).action {
            lines.push(line("adjustment", points, "by a ruling".into(), &[Some(id)]));
        }
    }
    lines
}

fn accepted_by(card: &Card, marked: &Marked) -> Option<RulingId> {
    card.counted(marked)?.accepted_by
}

pub(super) fn puzzle_words(grader: &Grader, card: &Card, marked: &Marked) -> String {
    let mut clauses = Vec::new();
    match marked.verdict {
        Verdict::Void => return String::new(),
        _ if marked.verdict_by.is_some() => clauses.push("by a ruling".into()),
        _ if accepted_by(card, marked).is_some() => clauses.push("accepted by a ruling".into()),
        _ => {}
    }
    clauses.extend(
        marked.step.map(|step| format!("step {} of its ladder, worth {}", step + 1, marked.worth)),
    );
    clauses.extend(match (marked.verdict, marked.share) {
        _ if marked.points_by.is_some() => Some("points set by a ruling".into()),
        (Verdict::Right, _) if !marked.is_solved => {
            Some("the chains are there, but cover too few cells to score".into())
        }
        (Verdict::Right, Some(share)) if share != Points::whole(100) => {
            let tries = if marked.wrong_tries == 1 { "try" } else { "tries" };
            Some(format!("{share}% of {} after {} wrong {tries}", marked.worth, marked.wrong_tries))
        }
        (Verdict::Wrong, _) if marked.points != Points::ZERO => {
            Some(format!("the penalty is {}", points(grader.round.settings.scoring.penalty)))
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

/// The bonus arithmetic, or why there is none. `None` in a round with no bonus.
pub(super) fn bonus_words(grader: &Grader, card: &Card) -> Option<String> {
    let rules = grader.round.settings.bonus.as_ref()?;
    let id = |puzzle: usize| &grader.round.puzzles[puzzle].id;
    Some(match card.bonus? {
        Ok(Earned { has_one_wrong, rate, stop, stopped_by, deadline, paid, points }) => {
            let stopped_by = match stopped_by {
                Stop::Finish => "their finish".into(),
                Stop::LastAnswer => "their last answer".into(),
                Stop::EndOfWait => {
                    format!("{} after their last answer", words::duration(rules.claim_wait?))
                }
            };
            let time = match rules.full_minutes {
                true => format!("{} × {rate}", counted(paid as usize / 60, "full minute")),
                false => format!("{} left × {rate} a minute", hms(paid)),
            };
            let is_exact = rate.scaled(paid, 60) == Ok(points);
            format!(
                "{}; the clock stopped at {} of {} ({stopped_by}); {time} = {points}{}",
                if has_one_wrong { "all answered, one wrong" } else { "all right" },
                hms(stop),
                hms(deadline),
                if is_exact {
                    String::new()
                } else {
                    format!(", to the nearest {}", rules.round_to)
                },
            )
        }
        Err(Withheld::Unsolved(0)) => "every puzzle is void".into(),
        Err(Withheld::Unsolved(count)) => format!("{} not solved", counted(count, "puzzle")),
        Err(Withheld::Waiting(puzzle)) => {
            format!("held back until puzzle {} is ruled right or wrong", id(puzzle))
        }
        Err(Withheld::NotFull(puzzle)) => {
            format!(
                "the one-wrong rate needs a complete answer of the key's length to puzzle {}",
                id(puzzle)
            )
        }
        Err(Withheld::NoFinish) => "the one-wrong rate needs a finish, and they have none".into(),
        Err(Withheld::NoTime) => "it is not known how much time they had left".into(),
    })
}
