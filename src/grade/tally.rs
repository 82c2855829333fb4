//! Accounts for every row.

use std::fmt;

use super::attempts::Fate;
use crate::base::text::counted;
use crate::intake::Submissions;

/// What became of the rows. A row of a wide file holds several answers, and each is counted here.
#[derive(Clone, Copy, Debug, Default, serde::Serialize)]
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
    /// All but the rows that were placed.
    pub(super) fn of_reading(submissions: &Submissions) -> Tally {
        Tally {
            read: submissions.rows_read,
            not_placed: submissions.unplaced.iter().map(|row| row.answers.max(1)).sum(),
            empty: submissions.rows_empty,
            ..Tally::default()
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

    pub(super) fn add(&mut self, placed: &Tally) {
        self.counted += placed.counted;
        self.replaced += placed.replaced;
        self.late += placed.late;
        self.empty += placed.empty;
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Tally { read, counted: kept, replaced, late, not_placed, empty } = *self;
        let answers = kept + replaced + late + not_placed;
        let has_one_each = answers + empty == read;
        f.write_str(&counted(read, "row"))?;
        if !has_one_each {
            write!(f, " with {}", counted(answers, "answer"))?;
        }
        write!(f, ": {kept} counted, {replaced} replaced, {late} late, {not_placed} not placed")?;
        match empty {
            0 => Ok(()),
            _ if has_one_each => write!(f, ", {empty} empty"),
            _ => write!(f, "; {empty} empty"),
        }
    }
}
