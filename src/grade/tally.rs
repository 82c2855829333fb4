//! Accounts for every row.

use super::attempts::Fate;
use super::grader::Grader;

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
    /// Left out by a ruling, or for being a row of totals.
    pub ignored: usize,
}

impl Tally {
    /// Adds the rows that never reached a card.
    pub(super) fn with_reading(self, grader: &Grader) -> Tally {
        let contest = &grader.contest;
        let answers = |is_settled: bool| -> usize {
            let rows = contest.unplaced.iter().filter(|row| grader.is_settled(row) == is_settled);
            rows.map(|row| row.answers).sum()
        };
        Tally {
            read: contest.rows as usize,
            replaced: self.replaced + answers(true),
            not_placed: answers(false),
            empty: self.empty + contest.empty_rows,
            ignored: contest.ignored_answers,
            ..self
        }
    }

    pub(super) fn count(&mut self, fate: Fate) {
        *match fate {
            Fate::Counted => &mut self.counted,
            Fate::Late => &mut self.late,
            Fate::Empty => &mut self.empty,
            _ => &mut self.replaced,
        } += 1;
    }
}
