//! Marks that can all be read, and that the markers probably meant otherwise.

use crate::base::notice::{Facts, Notice};
use crate::base::points::Points;
use crate::contest::Mark;
use crate::intake::cells::is_cross;
use crate::round::Scoring;

/// Which marks the files have held.
#[derive(Default)]
pub(super) struct MarksSeen {
    /// Those that are a 1 on a puzzle which is worth more.
    ones: usize,
    crosses: usize,
    has_other_wrong: bool,
    has_other_points: bool,
}

impl MarksSeen {
    pub fn add(&mut self, text: &str, mark: Mark, full: Points) {
        match mark {
            Mark::Partial(Points::ONE) => self.ones += 1,
            Mark::Wrong if is_cross(text) => self.crosses += 1,
            Mark::Wrong => self.has_other_wrong = true,
            Mark::Right if full == Points::ONE && text == "1" => {}
            _ => self.has_other_points = true,
        }
    }

    /// Ones and zeros may stand for right and wrong, and crosses alone for ticks.
    pub fn notice(&self, scoring: &Scoring) -> Option<Notice> {
        let mark = match (self.ones, self.crosses) {
            _ if self.has_other_points || scoring.own_marks.is_some() => return None,
            (2.., _) => "1",
            (0, 2..) if !self.has_other_wrong => "x",
            _ => return None,
        };
        Some(Facts::OddMarks(mark).at(None))
    }
}
