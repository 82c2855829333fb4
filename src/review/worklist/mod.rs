//! The judge's worklist: one item for each decision, with what is at stake, and then the hints.

mod answers;
mod hints;
mod notices;
mod people;
mod stakes;

use std::cmp::Reverse;

pub(crate) use self::hints::{Burst, Hint, Shared};
pub(crate) use self::notices::is_about_reading;
pub(crate) use self::stakes::{Concerned, Stakes};
use crate::base::notice::Notice;
use crate::contest::{Action, ContestantId};
use crate::grade::{Answer, Diagnosis, Leaderboard, Verdict};

/// The places that people look at.
pub(crate) const TOP: u32 = 10;

/// One decision, or one hint.
pub(crate) struct Item<'a> {
    pub subject: Subject<'a>,
    /// Those whom it is about, or whose score it would change, in table order.
    pub people: Vec<Concerned<'a>>,
    /// The others whose bonus by place it would change.
    bystanders: Vec<Concerned<'a>>,
    pub stakes: Option<Stakes>,
    /// Rulings, each with the contestant that it would name.
    pub proposals: Vec<(Option<ContestantId>, Action)>,
}

/// What an item is about.
pub(crate) enum Subject<'a> {
    /// An answer as the best placed of its senders wrote it.
    Answer {
        answer: &'a Answer,
        verdict: Verdict,
        diagnosis: Option<Diagnosis>,
        /// Whether too few share it to make a pattern.
        is_rare: bool,
        /// The puzzle that is supposed to be ruled right, where accepting the answer is no remedy.
        ruled_right: Option<usize>,
    },
    /// There is one proposal for each of its people, in their order.
    JustLate,
    Late,
    NearTwin {
        kept: ContestantId,
        other: ContestantId,
        /// How many puzzles both answered, or `None` if `kept` is only on the roster.
        shared: Option<usize>,
    },
    /// Those of one kind.
    Notices(Vec<&'a Notice>),
    /// It has no stakes and no proposals.
    Hint(Hint<'a>),
}

impl<'a> Item<'a> {
    /// One that moves nobody by itself.
    fn unweighed(
        subject: Subject<'a>,
        people: Vec<Concerned<'a>>,
        proposals: Vec<(Option<ContestantId>, Action)>,
    ) -> Self {
        Item { subject, people, bystanders: Vec::new(), stakes: None, proposals }
    }

    /// Its people, then its bystanders.
    pub fn everyone(&self) -> impl Iterator<Item = &Concerned<'a>> {
        self.people.iter().chain(&self.bystanders)
    }

    /// Whether the table is provisional until it is settled.
    pub fn is_provisional(&self) -> bool {
        match &self.subject {
            Subject::Answer { verdict, .. } => *verdict != Verdict::Wrong,
            Subject::Notices(notices) => notices.iter().any(|notice| notice.is_provisional()),
            _ => false,
        }
    }

    /// Whether it can wait for a claim: a round of any size has such items by the hundred, and it
    /// cannot change the top places.
    pub fn is_minor(&self) -> bool {
        let is_routine = match self.subject {
            Subject::Answer { is_rare, .. } => is_rare,
            ref subject => matches!(subject, Subject::Late),
        };
        is_routine && !self.is_provisional() && self.best_rank() > TOP
    }

    fn best_rank(&self) -> u32 {
        self.stakes.and_then(|stakes| stakes.best_rank).unwrap_or(u32::MAX)
    }
}

/// All that a judge must look at, the most pressing first.
pub(crate) fn worklist(board: &Leaderboard) -> Vec<Item<'_>> {
    let mut items = answers::items(board);
    items.extend(people::late(board).chain(people::twins(board)).chain(notices::items(board)));
    items.extend(hints::items(board));
    // Stable, and the items come in an order that never varies.
    items.sort_by_key(|item| {
        let (rank, stakes) = (item.best_rank(), item.stakes.unwrap_or_default());
        let moves_the_top = rank <= TOP && stakes.places > 0;
        let urgency = [moves_the_top, item.is_provisional() && !moves_the_top, !item.is_minor()];
        let is_hint = matches!(item.subject, Subject::Hint(_));
        (Reverse(urgency), is_hint, rank, Reverse(stakes.points))
    });
    items
}
