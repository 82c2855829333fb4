//! Facts in the manual's words.

pub(crate) mod card;
pub(crate) mod diagnosis;
pub(crate) mod notices;
pub(crate) mod score;

use super::Tone;
use crate::base::points::Points;
use crate::base::text::{counted, hms};
use crate::contest::{ActionName, RulingText};
use crate::grade::{Lateness, Tally, Verdict};
use crate::round::Puzzle;

/// `12 points`, `1 point`.
pub(super) fn in_points(points: Points) -> String {
    format!("{points} point{}", if points == Points::ONE { "" } else { "s" })
}

/// `12 seconds`, or `0:05:12` from two minutes on.
pub(crate) fn duration(seconds: i64) -> String {
    if (0..120).contains(&seconds) { counted(seconds as usize, "second") } else { hms(seconds) }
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

/// `1st`, `22nd`, `113th`.
pub(crate) fn ordinal(number: u32) -> String {
    let ending = match (number % 100, number % 10) {
        (11..=13, _) => "th",
        (_, 1) => "st",
        (_, 2) => "nd",
        (_, 3) => "rd",
        _ => "th",
    };
    format!("{number}{ending}")
}

/// `second`, or in figures past the tenth.
pub(crate) fn spelt_ordinal(number: u32) -> String {
    let mut words = "first second third fourth fifth sixth seventh eighth ninth tenth".split(' ');
    words.nth((number as usize).wrapping_sub(1)).map_or_else(|| ordinal(number), str::to_owned)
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
pub(crate) fn heading(puzzle: &Puzzle) -> String {
    match &puzzle.name {
        Some(name) => format!("{}. {name}", puzzle.id),
        None => format!("Puzzle {}", puzzle.id),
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
