//! The rulings that only one of two tables has.

use foldhash::HashMap;
use itertools::Itertools;

use crate::base::text::fold;
use crate::contest::{ActionName, RulingId, RulingText};
use crate::grade::Leaderboard;

/// A ruling that is new, or was withdrawn.
pub(crate) struct ChangedRuling {
    pub text: RulingText,
    /// `None` when it was withdrawn.
    pub id: Option<RulingId>,
}

impl ChangedRuling {
    /// How much more time there is for this change than there was.
    pub(super) fn added_seconds(&self) -> i64 {
        let value = self.text.value.as_deref().filter(|_| self.text.action == ActionName::Extend);
        let seconds = i64::from(value.and_then(|text| text.parse::<i32>().ok()).unwrap_or(0));
        if self.id.is_some() { seconds } else { -seconds }
    }
}

/// The rulings that are new, then those that were withdrawn. A new reason alone is no change.
pub(super) fn changed_rulings(board: &Leaderboard, earlier: &[RulingText]) -> Vec<ChangedRuling> {
    let gist = |text: &RulingText| {
        let folded = |field: &Option<String>| field.as_deref().map(fold);
        (folded(&text.contestant), folded(&text.puzzle), text.action, folded(&text.value))
    };
    let mut unmatched: HashMap<_, Vec<usize>> = HashMap::default();
    for (index, text) in earlier.iter().enumerate().rev() {
        unmatched.entry(gist(text)).or_default().push(index);
    }
    let current = board.contest().rulings.iter().enumerate();
    let current =
        current.map(|(id, it)| ChangedRuling { text: board.ruling_text(it), id: Some(id) });
    let is_new =
        |it: &ChangedRuling| unmatched.get_mut(&gist(&it.text)).and_then(Vec::pop).is_none();
    let mut changed = current.filter(is_new).collect_vec();
    let withdrawn = unmatched.into_values().flatten().sorted();
    changed.extend(withdrawn.map(|index| ChangedRuling { text: earlier[index].clone(), id: None }));
    changed
}
