//! Each round's own table, whether it is graded here or was elsewhere.

use std::sync::Arc;

use itertools::Itertools;

use super::StageResults;
use super::file::{Scale, Series, SeriesRound};
use crate::base::diagnostic::{Diagnostic, Result, every};
use crate::base::notice::Notice;
use crate::base::origin::Origin;
use crate::base::points::Points;
use crate::contest::{Entrant, Roster};
use crate::grade::{Leaderboard, Place, Rival, Standing, rank};

/// A series, with all that its file names.
pub(crate) struct Season {
    pub series: Series,
    /// Empty when the series has none.
    pub roster: Roster,
    pub rounds: Vec<Played>,
    /// For each play-off, those of each stage that has been played.
    pub stages: Vec<Vec<Option<StageResults>>>,
}

/// Where a round was graded.
pub(crate) enum Played {
    Here(Arc<Leaderboard>),
    /// With the round's own roster, if it has one.
    Elsewhere(ScoreTable, Option<Box<Roster>>),
    NotYet,
}

/// The totals of a round that was graded elsewhere, in the order given.
pub(crate) struct ScoreTable {
    pub rows: Vec<ScoreRow>,
    /// What was noticed in reading it.
    pub notices: Vec<Notice>,
}

pub(crate) struct ScoreRow {
    pub origin: Origin,
    pub id: String,
    pub name: Option<String>,
    pub total: Points,
    pub bonus: Points,
    pub rank: Option<u32>,
    pub official: Option<bool>,
}

/// One round's table.
pub(crate) struct Results<'a> {
    /// `None` for a round that was graded elsewhere.
    pub board: Option<&'a Leaderboard>,
    pub roster: &'a Roster,
    pub is_played: bool,
    /// Its own, which say whether it is provisional.
    pub notices: &'a [Notice],
    /// In table order.
    pub lines: Vec<Line<'a>>,
}

/// One contestant's result in one round.
pub(crate) struct Line<'a> {
    pub id: &'a str,
    pub name: Option<&'a str>,
    /// In the round's roster.
    pub entrant: Option<&'a Entrant>,
    pub total: Points,
    pub bonus: Points,
    /// A disqualified contestant has no rank.
    pub place: Place,
    pub is_official: bool,
    /// Their first row.
    pub origin: Option<Origin>,
}

impl Season {
    pub(super) fn results(&self) -> Result<Vec<Results<'_>>> {
        every(self.rounds.iter().zip(&self.series.rounds).map(|(played, round)| match played {
            Played::Here(board) => Ok(Results::of_board(board)),
            Played::Elsewhere(scores, own) => Results::of_scores(
                scores,
                own.as_deref().unwrap_or(&self.roster),
                &self.series,
                round,
            ),
            Played::NotYet => Ok(Results {
                board: None,
                roster: &self.roster,
                is_played: false,
                notices: &[],
                lines: Vec::new(),
            }),
        }))
    }
}

impl<'a> Results<'a> {
    pub fn of_board(board: &'a Leaderboard) -> Results<'a> {
        let line = |standing: Standing<'a>| Line {
            id: standing.id(),
            name: standing.name(),
            entrant: standing.entrant(),
            total: standing.total(),
            bonus: standing.score.bonus,
            place: standing.place,
            is_official: standing.score.is_official,
            origin: board.first_row(standing.score.who).map(|row| board.contest().origin(row)),
        };
        Results {
            board: Some(board),
            roster: &board.contest().roster,
            is_played: true,
            notices: board.notices(),
            lines: board.standings().map(line).collect(),
        }
    }

    fn of_scores(
        scores: &'a ScoreTable,
        roster: &'a Roster,
        series: &Series,
        round: &SeriesRound,
    ) -> Result<Results<'a>> {
        let line = |row: &'a ScoreRow| {
            // The series' roster is of people, and a team may have the name of one.
            let entrant = roster.find(&row.id).filter(|_| !round.is_of_teams);

            Line {
                id: entrant.map_or(&row.id, |entrant| &entrant.id),
                name: entrant.and_then(|entrant| entrant.name.as_deref()).or(row.name.as_deref()),
                entrant,
                total: row.total,
                bonus: row.bonus,
                place: Place { rank: row.rank, official_rank: None },
                is_official: row.official.or(entrant.map(|entrant| entrant.official))
                    != Some(false),
                origin: Some(row.origin.clone()),
            }
        };
        let mut lines: Vec<_> = scores.rows.iter().map(line).collect();
        let has_ranks = lines.iter().any(|line| line.place.rank.is_some());
        // `grade` writes a disqualified contestant with no rank and a total of 0.
        let is_out =
            |line: &Line| has_ranks && line.place.rank.is_none() && line.total == Points::ZERO;
        let unranked: Vec<_> =
            lines.iter().filter(|line| line.place.rank.is_none() && !is_out(line)).collect();
        let needs_ranks = matches!(series.total.scale, Scale::RankPoints(_)) && !round.is_of_teams;
        if has_ranks && !unranked.is_empty() && needs_ranks {
            let faults = unranked.iter().filter_map(|line| no_rank(line, round));
            return Err(faults.collect_vec().into());
        }
        let are_ranks_given = has_ranks && unranked.is_empty();
        let rival = |line: &Line<'a>| Rival {
            id: line.id,
            is_official: line.is_official,
            is_disqualified: is_out(line),
        };
        let places = rank(&mut lines, rival, |a, b| match are_ranks_given {
            true => a.place.rank.cmp(&b.place.rank),
            false => b.total.cmp(&a.total),
        });
        for (line, place) in lines.iter_mut().zip(places) {
            line.place = if are_ranks_given { moved_to(place, line.place.rank) } else { place };
        }
        Ok(Results { board: None, roster, is_played: true, notices: &scores.notices, lines })
    }
}

/// `place` under the rank that a table gives. Ranks that the table skips are skipped by the
/// official rank too, since it may list only a part of the field.
fn moved_to(place: Place, given: Option<u32>) -> Place {
    let skipped = given.unwrap_or(0).saturating_sub(place.rank.unwrap_or(0));
    let official_rank = place.official_rank.map(|rank| rank + skipped);
    Place { rank: given, official_rank: official_rank.min(given) }
}

fn no_rank(line: &Line, round: &SeriesRound) -> Option<Diagnostic> {
    let cause =
        format!("`{}` has no rank in round {}, and `rank_points` needs it", line.id, round.id);
    Some(
        line.origin.as_ref()?.error(
            cause,
            "give everyone a rank, or delete the `rank` column to rank them by total",
        ),
    )
}
