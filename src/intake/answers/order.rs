//! Whether the order of a file's rows, which stands in for their times, is belied by a column of
//! times that is not read.

use foldhash::HashMap;

use crate::contest::ContestantId;
use crate::intake::times::{Readings, readings};
use crate::round::Target;

/// The last answer to each puzzle, with what its unread time may mean.
#[derive(Default)]
pub(super) struct Order {
    last: HashMap<(ContestantId, Target), (Box<str>, Readings)>,
    /// The first line whose answer replaces a later one.
    pub belied_on: Option<u64>,
}

impl Order {
    pub fn add(&mut self, line: u64, sent: (ContestantId, Target), answer: &str, time: &str) {
        let times = readings(time);
        if let Some((before, then)) = self.last.insert(sent, (answer.into(), times))
            && *before != *answer
            && times.iter().zip(then).any(|(&now, then)| now.is_some() && now < then)
        {
            self.belied_on.get_or_insert(line);
        }
    }
}
