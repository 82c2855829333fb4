//! The judge's worklist: one item for each decision, with what is at stake.

mod answers;
mod draft;
mod people;
mod show;
mod stakes;

use std::cmp::Reverse;

use self::stakes::{Person, Scales, Stakes};
use super::marks::Comparison;
use crate::base::text::counted;
use crate::grade::{Leaderboard, RulingRow};
use crate::intake::Notice;

/// The places that people look at.
const TOP: u32 = 10;

/// All that a judge must look at, the most pressing first.
pub(crate) struct Review<'a> {
    board: &'a Leaderboard<'a>,
    items: Vec<Item<'a>>,
}

/// One decision.
#[derive(Default)]
struct Item<'a> {
    /// A diagnosis, a verdict or a notice's code.
    kind: &'static str,
    puzzle: Option<usize>,
    message: String,
    answer: Option<String>,
    comparison: Option<Comparison>,
    /// Those whom it is about, or whose score it would change, in table order.
    people: Vec<Person>,
    stakes: Option<Stakes>,
    notices: Vec<&'a Notice>,
    /// What the stakes suppose, such as `If accepted`.
    supposing: &'static str,
    advice: &'static str,
    proposals: Vec<RulingRow>,
    /// Whether the table is provisional until it is settled.
    blocks: bool,
    /// A slip of one or two people, which a round of any size has by the hundred.
    is_routine: bool,
}

impl Item<'_> {
    fn best_rank(&self) -> u32 {
        self.stakes.and_then(|stakes| stakes.best_rank).unwrap_or(u32::MAX)
    }

    /// Whether it can wait for a claim: it is routine, and cannot change the top places.
    fn is_minor(&self) -> bool {
        self.is_routine && !self.blocks && self.best_rank() > TOP
    }
}

impl<'a> Review<'a> {
    pub fn of(board: &'a Leaderboard<'a>) -> Review<'a> {
        let scales = Scales::new(board);
        let mut items = answers::items(&scales);
        items.extend(people::late(&scales));
        items.extend(people::twins(&scales));
        items.extend(notices(board));
        // Stable, and the items come in an order that never varies.
        items.sort_by_key(|item| {
            let (rank, stakes) = (item.best_rank(), item.stakes.unwrap_or_default());
            let moves_the_top = rank <= TOP && stakes.places > 0;
            let urgency = [moves_the_top, item.blocks && !moves_the_top, !item.is_minor()];
            (Reverse(urgency), rank, Reverse(stakes.points))
        });
        Review { board, items }
    }
}

/// One item for each kind of notice that no other item covers.
fn notices<'a>(board: &'a Leaderboard) -> Vec<Item<'a>> {
    let mut items: Vec<Item> = Vec::new();
    for notice in &board.notices {
        if matches!(notice.code, "damaged" | "undecided" | "near-twin" | "ignored-columns") {
            continue;
        }
        let index = items.iter().position(|item| item.kind == notice.code).unwrap_or_else(|| {
            items.push(Item { kind: notice.code, ..Item::default() });
            items.len() - 1
        });
        items[index].notices.push(notice);
        items[index].blocks |= notice.provisional;
    }
    for item in &mut items {
        let (noun, rest, advice) = match item.kind {
            "no-start" => {
                ("contestant", " with no start", "Add each start to the roster or the starts file.")
            }
            "not-on-roster" => (
                "contestant",
                " not on the roster",
                "Add them to the roster, or `merge` or `disqualify` them.",
            ),
            "wrong-number" => (
                "wrong answer",
                " that a spreadsheet turned into a number",
                "Look each up in the form's own export.",
            ),
            "unused-ruling" => {
                ("ruling", " with no effect", "Check that its value is what was sent.")
            }
            "ignored-key" => ("ignored column", " holding a key", ""),
            "no-starts" => {
                ("notice", " about the clock", "Give the starts with --starts or in the roster.")
            }
            _ if item.blocks => (
                "row",
                " that could not be read or placed",
                "Keep the file as it is, and grade a copy in which these rows are corrected or left out.",
            ),
            _ => ("notice", "", ""),
        };
        (item.message, item.advice) = (counted(item.notices.len(), noun) + rest, advice);
    }
    items
}
