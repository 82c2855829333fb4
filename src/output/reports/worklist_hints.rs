//! The worklist's hints in words and as JSON. They say what happened, and never why.

use itertools::Itertools;
use serde::Serialize;

use super::worklist::Worded;
use crate::base::text::{clipped, counted};
use crate::grade::Leaderboard;
use crate::output::json::object;
use crate::output::words::duration;
use crate::review::worklist::{Burst, Concerned, Hint, Item, Shared};

pub(super) fn worded<'a>(hint: &'a Hint, people: &str) -> Worded<'a> {
    let (kind, message, advice) = match hint {
        Hint::SharedWrong { shared, .. } => (
            "shared-wrong",
            format!(
                "{people} have rare wrong answers in common on {}",
                counted(shared.iter().map(|it| it.answer.puzzle).dedup().count(), "puzzle")
            ),
            "Only a hint: no score changes. Chance, a flaw in a printed puzzle or one person under \
             two names can also cause this.",
        ),
        Hint::TooFast(_) => (
            "too-fast",
            format!("{people} had right answers unusually soon after their start"),
            "Only a hint: no score changes. A start that was recorded late or a mistyped time can \
             cause this, so look at the clock first.",
        ),
    };
    Worded { kind, message, advice, hint: Some(hint), ..Worded::default() }
}

/// What a hint says of the person at `index` among its people.
pub(super) fn note(hint: &Hint, index: usize, person: &Concerned) -> String {
    let board = person.standing.board;
    let id = |puzzle: usize| &board.round().puzzles[puzzle].id;
    match hint {
        Hint::SharedWrong { shared, sent } => {
            let words = |Shared { answer, .. }: &Shared| {
                let senders = board.senders(answer).len();
                let (text, id) = (clipped(answer.text()), id(answer.puzzle));
                format!("{text} for puzzle {id} ({senders} sent it)")
            };
            sent[index].iter().map(|&at| words(&shared[at])).join(", ")
        }
        Hint::TooFast(bursts) => {
            let Burst { ref puzzles, seconds, usual_seconds } = bursts[index];
            let noun = if puzzles.len() == 1 { "puzzle" } else { "puzzles" };
            let ids = puzzles.iter().map(|&puzzle| id(puzzle)).join(", ");
            let usual = usual_seconds
                .map(|usual| format!(", against {} at the field's pace", duration(usual)));
            format!("{noun} {ids} right after {}{}", duration(seconds), usual.unwrap_or_default())
        }
    }
}

pub(super) fn json<'a>(board: &'a Leaderboard, item: &'a Item, hint: &'a Hint) -> impl Serialize {
    let id = |puzzle: usize| &board.round().puzzles[puzzle].id;
    let (shared, bursts) = match hint {
        Hint::SharedWrong { shared, .. } => (&shared[..], &[][..]),
        Hint::TooFast(bursts) => (&[][..], &bursts[..]),
    };
    let answers = shared.iter().map(|Shared { answer, senders }| {
        object! {
            puzzle: id(answer.puzzle),
            answer: answer.text(),
            contestants: senders.iter().map(|it| it.id()).collect_vec(),
            senders: board.senders(answer).len(),
        }
    });
    let times = bursts.iter().zip(&item.people).map(|(burst, person)| {
        object! {
            contestant: person.standing.id(),
            puzzles: burst.puzzles.iter().map(|&puzzle| id(puzzle)).collect_vec(),
            seconds: burst.seconds,
            usual_seconds: burst.usual_seconds,
        }
    });
    object! { answers: answers.collect_vec(), times: times.collect_vec() }
}
