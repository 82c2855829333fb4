//! Facts in the manual's words.

pub(crate) mod card;
pub(crate) mod diagnosis;
pub(crate) mod notices;
pub(crate) mod score;

use chrono::{DateTime, Datelike, FixedOffset};

use super::Tone;
use crate::base::language::{Phrase, phrase};
use crate::base::points::Points;
use crate::base::text::{counted, hms};
use crate::contest::{ActionName, RulingText};
use crate::grade::{Lateness, Tally, Verdict};
use crate::round::{Puzzle, Round, Worth};

/// `12 points`, `1 point`.
pub(super) fn in_points(points: Points) -> Phrase {
    phrase!("points", points)
}

/// Such as `40 for the first, 10 for each further`. `None` for a group with no points of its own.
pub(super) fn ladder(figures: &[Points]) -> Option<Phrase> {
    Some(match *figures {
        [] => return None,
        [each] => phrase!("ladder-even", each),
        [first, last] => phrase!("ladder", first, last),
        [first, ref between @ .., last] => {
            let between = Phrase::joined("then", between.iter().copied());
            phrase!("ladder-long", first, between, last)
        }
    })
}

/// What a puzzle earns, as the booklet's table of points has it.
pub(crate) fn price(round: &Round, puzzle: &Puzzle) -> Phrase {
    match puzzle.worth {
        Worth::Fixed(points) => in_points(points),
        Worth::Chains { per_cell, over: 0 } => phrase!("per-cell", points = in_points(per_cell)),
        Worth::Chains { per_cell, over } => {
            phrase!("per-cell-over", points = in_points(per_cell), over)
        }
        Worth::Ladder(group) => match round.groups[group].ladder[..] {
            [points] => in_points(points),
            ref figures => ladder(figures).unwrap_or(in_points(Points::ZERO)),
        },
    }
}

/// An instant, with its offset from UTC.
pub(crate) fn date_and_time(at: DateTime<FixedOffset>) -> Phrase {
    let [time, zone] = ["%H:%M:%S", "UTC%:z"].map(|form| at.format(form).to_string());
    phrase!("date-and-time", day = at.day(), month = at.month(), year = at.year(), time, zone)
}

/// `12 seconds`, or `0:05:12` from two minutes on.
pub(crate) fn duration(seconds: i64) -> Phrase {
    if (0..120).contains(&seconds) {
        phrase!("seconds", count = seconds)
    } else {
        hms(seconds).into()
    }
}

pub(super) fn lateness(lateness: Lateness) -> String {
    let (seconds, limit) = match lateness {
        Lateness::BeforeStart(seconds) => (seconds, "before their start"),
        Lateness::AfterFinish(seconds) => (seconds, "after their finish"),
        Lateness::AfterClosing(seconds) => (seconds, "after the round closed"),
        Lateness::AfterMinutes(seconds) => (seconds, "after their time ran out"),
    };
    format!("{} {limit}", duration(seconds))
}

/// `text` with a capital first letter.
pub(crate) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// `12 → 24`, or `12` when it stays.
pub(crate) fn change<T: PartialEq + std::fmt::Display>(old: T, new: T) -> String {
    if old == new { old.to_string() } else { format!("{old} → {new}") }
}

/// `3. Killer`, or `Puzzle 3` if it has no name.
pub(crate) fn heading(puzzle: &Puzzle) -> Phrase {
    match &puzzle.name {
        Some(name) => format!("{}. {name}", puzzle.id).into(),
        None => phrase!("puzzle-heading", id = &puzzle.id),
    }
}

/// A round's or a series' title, and the category that is listed.
pub(super) fn title(title: &str, category: Option<&str>) -> String {
    category.map_or(title.to_owned(), |category| format!("{title}: {category}"))
}

/// What a ruling does, without its reason: `accept 555000 for puzzle 1 from everyone`.
pub(crate) fn ruling(RulingText { contestant, puzzle, action, value, .. }: &RulingText) -> String {
    let [puzzle, value] = [puzzle, value].map(|text| text.as_deref().unwrap_or_default());
    let who = contestant.as_deref().unwrap_or("everyone");
    match action {
        ActionName::Accept => format!("accept {value} for puzzle {puzzle} from {who}"),
        ActionName::Right | ActionName::Wrong => format!("puzzle {puzzle} is {action} for {who}"),
        ActionName::Minor => format!("puzzle {puzzle} is wrong by a minor slip for {who}"),
        ActionName::Points => format!("puzzle {puzzle} scores {value} for {who}"),
        ActionName::Adjust => format!("adjust the total of {who} by {value}"),
        ActionName::Extend => format!("extend the time of {who} by {value} seconds"),
        ActionName::Void => format!("puzzle {puzzle} is void"),
        ActionName::Merge => format!("merge {who} into {value}"),
        ActionName::Disqualify => format!("disqualify {who}"),
        ActionName::Place => {
            let whose = contestant.iter().map(|who| format!(" as the row of {who}"));
            let what = (!puzzle.is_empty()).then(|| format!(" for puzzle {puzzle}"));
            format!("place {value}{}", whose.chain(what).collect::<String>())
        }
        ActionName::Ignore => format!("ignore {value}"),
        ActionName::Start | ActionName::Finish => format!("the {action} of {who} is {value}"),
    }
}

pub(crate) fn verdict(verdict: Verdict) -> Phrase {
    phrase!("verdict", verdict = verdict.name())
}

/// What stands for a verdict in a table, and how it stands out.
pub(crate) fn look(verdict: Verdict) -> (char, Tone) {
    match verdict {
        Verdict::Right => ('+', Tone::Good),
        Verdict::Partial => ('~', Tone::Plain),
        Verdict::Wrong => ('x', Tone::Bad),
        Verdict::Damaged => ('!', Tone::Doubt),
        Verdict::Undecided => ('?', Tone::Doubt),
        Verdict::Late => ('L', Tone::Bad),
        Verdict::Missing => ('.', Tone::Muted),
        Verdict::Void => ('v', Tone::Muted),
    }
}

/// The line that accounts for every row.
pub(crate) fn tally(
    Tally { read, counted: kept, replaced, late, not_placed, empty, ignored }: Tally,
) -> String {
    let answers = kept + replaced + late + not_placed + ignored;
    let ignored = if ignored > 0 { format!(", {ignored} ignored") } else { String::new() };
    let (with, joint) = match answers + empty == read {
        true => (String::new(), ','),
        false => (format!(" with {}", counted(answers, "answer")), ';'),
    };
    let empty = if empty > 0 { format!("{joint} {empty} empty") } else { String::new() };
    format!(
        "{}{with}: {kept} counted, {replaced} replaced, {late} late, {not_placed} not placed{ignored}{empty}",
        counted(read, "row")
    )
}
