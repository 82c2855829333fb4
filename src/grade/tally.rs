//! Accounts for every row.

use super::attempts::Fate;
use crate::contest::Contest;

/// What became of the rows. A row of a wide file holds several answers, and each is counted here.
#[derive(Clone, Copy, Debug, Default, derive_more::AddAssign, serde::Serialize)]
pub(crate) struct Tally {
    /// Rows below the headers, blank ones apart.
    pub read: usize,
    pub counted: usize,
    /// Another answer counts in their place.
    pub replaced: usize,
    pub late: usize,
    pub not_placed: usize,
    pub empty: usize,
}

impl Tally {
    /// Adds the rows that never reached a card.
    pub(super) fn with_reading(self, contest: &Contest) -> Tally {
        let not_placed = contest.unplaced.iter().map(|row| row.answers).sum();
        Tally {
            read: contest.rows as usize,
            not_placed,
            empty: self.empty + contest.empty_rows,
            ..self
        }
    }

    pub(super) fn count(&mut self, fate: Fate) {
        *match fate {
            Fate::Counted => &mut self.counted,
            Fate::Late(_) => &mut self.late,
            Fate::Empty => &mut self.empty,
            _ => &mut self.replaced,
        } += 1;
    }
}
