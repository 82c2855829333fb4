//! Verdicts, bonuses, rulings and ranks. No files and no clock.
//!
//! [`answers`] sets each distinct text against its key. For one contestant, [`attempts`] finds the
//! answers that count and [`card`] scores them. A [`Leaderboard`] ranks everyone's cards.

mod answers;
mod attempts;
mod bonus;
mod card;
mod clock;
mod decisions;
mod diagnosis;
mod grader;
mod json;
mod leaderboard;
mod matching;
mod merit;
mod notices;
mod ranking;

mod standing;
mod survey;
mod table;
mod tally;
mod twins;
mod verdict;

pub(crate) use answers::AnswerId;
pub(crate) use attempts::{Entry, Fate};
pub(crate) use bonus::{Earned, Stop, Withheld};
pub(crate) use card::{Card, Marked};
pub(crate) use clock::{Lateness, Moment};
pub(crate) use decisions::{RulingId, contestant_of};
pub(crate) use diagnosis::{Diagnosis, label};
pub(crate) use grader::{Grader, Trial};
pub(crate) use json::RulingRow;
pub(crate) use leaderboard::check_category;
pub use leaderboard::{Leaderboard, grade};
pub(crate) use matching::Reading;
pub(crate) use merit::Merit;
pub(crate) use ranking::{Place, Rival, id_order, rank};

pub(crate) use standing::Outcome;
pub use standing::Standing;
pub(crate) use table::{rank_columns, roster_column};
pub(crate) use twins::near_twins;
pub(crate) use verdict::Verdict;
