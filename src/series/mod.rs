//! From rounds' tables to a season's standings, teams and play-offs.

mod file;
mod notices;
mod outlook;
mod playoff;
mod results;
mod standings;
mod teams;

pub(crate) use file::{
    Competitors, PlayoffRule, RoundFiles, Scale, ScoreColumn, Series, SeriesRound, SeriesTieBreak,
    StageRule, Stagger,
};
pub(crate) use outlook::Outlook;
pub(crate) use playoff::{Playoff, Seat, Stage, StageResults, StageRow};
pub(crate) use results::{Played, Results, ScoreRow, ScoreTable, Season};
pub(crate) use standings::{RoundScore, SeriesLine, Standings};
pub(crate) use teams::{Team, Teams};
