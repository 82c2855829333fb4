//! Marks that can all be read, and that the marker probably meant otherwise.

use crate::base::notice::Facts;
use crate::base::points::Points;
use crate::contest::Mark;
use crate::intake::cells::is_cross;
use crate::round::Scoring;

/// Which marks a file has held.
#[derive(Default)]
pub(super) struct MarksSeen {
    /// Those that are a 1 on a puzzle which is worth more.
    ones: usize,
    crosses: usize,
    has_right: bool,
    has_more_than_one: bool,
}

impl MarksSeen {
    pub fn add(&mut self, text: &str, mark: Mark, full: Points) {
        match mark {
            Mark::Partial(Points::ONE) => self.ones += 1,
            Mark::Partial(points) => self.has_more_than_one |= points > Points::ONE,
            Mark::Wrong => self.crosses += usize::from(is_cross(text)),
            Mark::Minor => {}
            Mark::Right => self.has_right |= full != Points::ONE || text != "1",
        }
    }

    /// Where nothing is marked right, ones or crosses may stand for that.
    pub fn doubt(&self, scoring: &Scoring) -> Option<Facts> {
        match (self.ones, self.crosses) {
            _ if self.has_right || scoring.own_marks.is_some() => None,
            (2.., _) if !self.has_more_than_one => Some(Facts::OddMarks("1")),
            (_, 2..) => Some(Facts::OddMarks("x")),
            _ => None,
        }
    }
}
