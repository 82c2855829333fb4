//! The rulings that only one of two tables has.

use hashbrown::HashMap;

use super::causes::Cause;
use crate::base::text::fold;
use crate::grade::{Grader, RulingId, RulingRow};
use crate::review::words;

/// A ruling that is new, or was withdrawn.
pub(super) struct Changed {
    pub row: RulingRow,
    /// `None` when it was withdrawn.
    pub id: Option<RulingId>,
    /// Its place among those that changed, from 1.
    pub number: usize,
}

impl Changed {
    pub fn status(&self) -> &'static str {
        if self.id.is_some() { "new" } else { "withdrawn" }
    }

    /// How much more time there is for this change than there was.
    pub fn added_seconds(&self) -> i64 {
        let value = self.row.value.as_deref().filter(|_| self.row.action == "extend");
        let seconds = i64::from(value.and_then(|text| text.parse::<i32>().ok()).unwrap_or(0));
        if self.id.is_some() { seconds } else { -seconds }
    }

    pub fn cause(&self) -> Cause {
        let kind = if self.id.is_some() { "ruling" } else { "withdrawn-ruling" };
        let message = format!(
            "{} ruling, {} (\"{}\")",
            self.status(),
            words::ruling(&self.row),
            self.row.reason
        );
        Cause {
            ruling: Some(self.row.clone()),
            number: Some(self.number),
            ..Cause::new(kind, message)
        }
    }
}

/// The rulings that are new, then those that were withdrawn. A new reason alone is no change.
pub(super) fn changed_rulings(grader: &Grader, earlier: &[RulingRow]) -> Vec<Changed> {
    let gist = |row: &RulingRow| {
        let folded = |field: &Option<String>| field.as_deref().map(fold);
        (folded(&row.contestant), folded(&row.puzzle), row.action.clone(), folded(&row.value))
    };
    let mut unmatched: HashMap<_, Vec<usize>> = HashMap::new();
    for (index, row) in earlier.iter().enumerate().rev() {
        unmatched.entry(gist(row)).or_default().push(index);
    }
    let current =
        (0..).zip(&grader.submissions.rulings).map(|(id, it)| (grader.ruling_row(it), Some(id)));
    let is_new =
        |(row, _): &(RulingRow, _)| unmatched.get_mut(&gist(row)).and_then(Vec::pop).is_none();
    let mut changed: Vec<_> = current.filter(is_new).collect();
    let mut withdrawn: Vec<_> = unmatched.into_values().flatten().collect();
    withdrawn.sort_unstable();
    changed.extend(withdrawn.into_iter().map(|index| (earlier[index].clone(), None)));
    changed.into_iter().zip(1..).map(|((row, id), number)| Changed { row, id, number }).collect()
}
