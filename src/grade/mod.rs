//! From keys and a contest to a leaderboard. No files, no clock and no wording.
//!
//! [`matching`] sets each different text against its key. For one contestant, [`attempts`] finds
//! the answers that count and [`scoring`] fills their [`Card`]. [`field`] then works out all that
//! depends on other contestants, and a [`Leaderboard`] answers questions about the result.

mod attempts;
mod bonus;
mod card;
mod clock;
mod diagnosis;
mod double_entry;
mod field;
mod finishers;
mod grader;
mod leaderboard;
mod matching;
mod merges;
mod merit;
mod notices;
mod plausible;
mod ranking;
mod rulings;
mod scoring;
mod standing;
mod tally;
#[cfg(test)]
mod tests;
mod twins;
mod verdict;

pub(crate) use attempts::{Fate, Received};
pub(crate) use bonus::{BonusStop, Earned, Slip, Withheld};
pub(crate) use card::{Card, Working};
pub(crate) use clock::{Clock, Lateness, Moment};
pub(crate) use diagnosis::{Diagnosis, Typo};
pub(crate) use field::{Popularity, Supposed};
pub(crate) use finishers::FinishingPlace;
pub(crate) use leaderboard::{Leaderboard, grade};
pub(crate) use matching::{Answer, Matcher, Parts, is_scientific};
pub(crate) use merit::Merit;
pub(crate) use ranking::{Place, Rival, places, rank};
pub(crate) use scoring::Trial;
pub(crate) use standing::{PuzzleResult, Standing};
pub(crate) use tally::Tally;
pub(crate) use twins::near_twins;
pub(crate) use verdict::Verdict;
