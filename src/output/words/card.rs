//! What became of a contestant's rows, how their clock ran, and what parted their ties.

use chrono::DateTime;
use itertools::Itertools;

use super::{capitalised, duration, lateness};
use crate::base::origin::Origin;
use crate::base::text::{counted, hms};
use crate::grade::{Card, Fate, Leaderboard, Moment, Received, Standing};
use crate::review::explanation::parted_from;
use crate::round::{Counted, Round, TieBreak};

/// The fate as JSON names it, and why.
pub(crate) fn fate_words(
    board: &Leaderboard,
    card: &Card,
    received: &Received,
) -> (&'static str, String) {
    let (puzzle, contest) = (received.puzzle(), board.contest());
    let counted = || match card.counted_row(puzzle).map(|row| contest.origin(row)) {
        Some(Origin::Line(file, line))
            if contest.origin(card.submission(received).row).file() == Some(&file) =>
        {
            format!("line {line}")
        }
        Some(origin) => origin.to_string(),
        None => "another row".into(),
    };
    let rule =
        if board.round().settings.scoring.attempt == Counted::Best { "best" } else { "first" };
    match received.fate {
        Fate::Counted => {
            ("counted", card.working_for(puzzle).map_or("", |it| it.verdict.name()).into())
        }
        Fate::Replaced => ("replaced", format!("{} counts", counted())),
        Fate::PassedOver => ("replaced", format!("{} counts, as the {rule}", counted())),
        Fate::Repeated => ("replaced", "it repeats the answer before it".into()),
        Fate::DamagedAfterRight => {
            ("replaced", "it is damaged, so the right answer before it stands".into())
        }
        Fate::Empty => ("empty", "it holds no symbol".into()),
        Fate::Late => ("late", card.lateness(received).map(lateness).unwrap_or_default()),
    }
}

pub(crate) fn time_words(round: &Round, moment: Moment) -> Option<String> {
    match moment {
        Moment::Elapsed(seconds) => Some(hms(seconds)),
        Moment::At(seconds) => {
            let local =
                round.settings.timing.local_zone().local(DateTime::from_timestamp(seconds, 0)?);
            Some(local.naive_local().to_string())
        }
        Moment::Unknown => None,
    }
}

pub(crate) fn clock_words(round: &Round, card: &Card) -> Option<String> {
    let at = |moment| time_words(round, moment);
    let from = if card.start.is_some() { "their start" } else { "the opening" };
    let grace = match round.settings.timing.grace_seconds {
        0 => String::new(),
        seconds => format!(", with {} of grace", duration(seconds)),
    };
    let clauses = [
        card.clock
            .start
            .map(Moment::At)
            .and_then(at)
            .map(|it| format!("times run from {from}, {it}")),
        at(card.clock.deadline()).map(|end| format!("the deadline is {end}{grace}")),
        card.clock.finish.and_then(at).map(|finish| format!("they finished at {finish}")),
    ];
    let clauses = clauses.into_iter().flatten().join("; ");
    (!clauses.is_empty()).then(|| capitalised(&clauses) + ".")
}

/// How the contestant stands to the nearest others with the same total.
pub(crate) fn tie_words(standing: Standing) -> Vec<String> {
    if standing.place.rank.is_none() {
        return Vec::new();
    }
    let parted = |side: &str, (other, rule): (Standing, TieBreak)| {
        let [own, theirs] = [standing, other].map(|it| figure(it, rule));
        let (name, rule) = (other.name().unwrap_or(other.id()), <&str>::from(rule));
        format!(
            "{side} {name}, who has the same total, on the tie-break {rule}: {own} against {theirs}."
        )
    };
    let ([above, below], others) = (parted_from(standing), standing.level_lines().len() - 1);
    let shared =
        format!("The rank is shared with {}: no tie-break parts them.", counted(others, "other"));
    let sentences = [
        above.map(|it| parted("Behind", it)),
        (others > 0).then_some(shared),
        below.map(|it| parted("Ahead of", it)),
    ];
    sentences.into_iter().flatten().collect()
}

/// What a tie-break looks at.
fn figure(Standing { board, score, .. }: Standing, rule: TieBreak) -> String {
    match (rule, score.merit.last_right) {
        (TieBreak::FewerWrong, _) => format!("{} wrong", score.merit.wrong),
        (TieBreak::Finish, _) => score
            .merit
            .finish
            .and_then(|it| time_words(board.round(), it))
            .unwrap_or("no finish".into()),
        (_, None) => "no right answer".into(),
        (TieBreak::LastCorrect, Some(time)) => {
            time_words(board.round(), time).unwrap_or("no time".into())
        }
        (TieBreak::HarderPuzzles, _) => {
            format!("puzzles worth {}", score.merit.solved.iter().join(", "))
        }
    }
}
