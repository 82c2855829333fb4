//! Phrases that several of the desk's reports share.

use crate::base::points::Points;
use crate::base::text::{counted, hms};
use crate::grade::{Grader, Lateness, RulingRow};

/// `12 points`, `1 point`.
pub(super) fn points(points: Points) -> String {
    format!("{points} point{}", if points == Points::ONE { "" } else { "s" })
}

/// `12 seconds`, or `0:05:12` from two minutes on.
pub(super) fn duration(seconds: i64) -> String {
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

/// `responses.csv:17`.
pub(super) fn place(grader: &Grader, form: u32) -> String {
    let (file, line) = grader.submissions.place(form);
    format!("{file}:{line}")
}

/// What a ruling does, without its reason: `accept 555000 for puzzle 1 (everyone)`.
pub(super) fn ruling(row: &RulingRow) -> String {
    let text = |field: &Option<String>| field.clone().unwrap_or_default();
    let (puzzle, value) = (text(&row.puzzle), text(&row.value));
    let who = row.contestant.as_deref().unwrap_or("everyone");
    match row.action.as_str() {
        "accept" => format!("accept {value} for puzzle {puzzle} from {who}"),
        "right" | "wrong" => format!("puzzle {puzzle} is {} for {who}", row.action),
        "points" => format!("puzzle {puzzle} scores {value} for {who}"),
        "adjust" => format!("adjust the total of {who} by {value}"),
        "extend" => format!("extend the time of {who} by {value} seconds"),
        "void" => format!("puzzle {puzzle} is void"),
        "merge" => format!("merge {who} into {value}"),
        action => format!("{action} {who}"),
    }
}

/// `text` with a capital first letter.
pub(super) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// `12 → 24`, or `12` when it stays.
pub(super) fn change<T: PartialEq + std::fmt::Display>(old: T, new: T) -> String {
    if old == new { old.to_string() } else { format!("{old} → {new}") }
}
