//! What a judge asks of a leaderboard: what to look at, why a score is what it is, how the puzzles
//! went, and what a regrade changed. The answers are data, which `output` puts into words.

pub(crate) mod changes;
pub(crate) mod explanation;

pub(crate) mod stats;
pub(crate) mod worklist;
