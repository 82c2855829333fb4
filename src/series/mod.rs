//! From rounds' tables to a season's standings and teams.

mod file;
mod notices;
mod results;
mod standings;
mod teams;

pub(crate) use file::{RoundFiles, Scale, ScoreColumn, Series, SeriesRound, SeriesTieBreak};
pub(crate) use results::{Played, Results, ScoreRow, ScoreTable, Season};
pub(crate) use standings::{RoundScore, SeriesLine, Standings};
pub(crate) use teams::{Team, Teams};
