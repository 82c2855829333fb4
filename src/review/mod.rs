//! The judge's desk: what to look at, why a score is what it is, and what a regrade changed.
//! It reads a leaderboard, and never changes one.

mod against;
mod explain;
mod marks;
mod score_lines;
mod stats;
mod words;
mod worklist;

pub(crate) use against::{Earlier, Regrade};
pub(crate) use explain::Explanation;
pub(crate) use score_lines::{ScoreLine, score_lines};
pub(crate) use stats::{PuzzleStats, stats, stats_json, stats_tables};
pub(crate) use worklist::Review;
