//! From rounds to a season's standings and teams.

mod file;
mod json;
mod notices;
mod results;
mod scores;
mod standings;
mod table;
mod teams;

pub(crate) use file::{Series, SeriesRound};
pub(crate) use results::{Inputs, Results};
pub(crate) use standings::Standings;
pub(crate) use teams::Teams;
