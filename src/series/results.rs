//! Each round's own table, whether it is graded here or was elsewhere.

use std::path::Path;
use std::sync::Arc;

use super::file::{Origin, Scale, Series, SeriesRound};
use super::scores::{ScoreRow, Scores};
use crate::base::diagnostic::{Diagnostic, Result, every};
use crate::base::encoding::StatedEncoding;
use crate::base::points::Points;
use crate::grade::{Leaderboard, Place, Rival, Standing, rank};
use crate::intake::{Choices, Contest, Entrant, Files, Notice, Roster};

/// All that a series file names, read.
pub(crate) struct Inputs {
    pub series: Series,
    /// Empty when the series has none.
    pub roster: Roster,
    rounds: Vec<RoundInput>,
}

enum RoundInput {
    Graded(Box<Contest>),
    Scores(Scores, Option<Box<Roster>>),
}

/// One round's table.
pub(crate) struct Results<'a> {
    /// `None` for a round that was graded elsewhere.
    pub board: Option<Leaderboard<'a>>,
    pub roster: &'a Roster,
    /// In table order.
    pub lines: Vec<Line<'a>>,
    /// What reading a score table noticed.
    pub notice: Option<&'a Notice>,
}

/// One contestant's result in one round.
#[derive(Clone, Copy)]
pub(crate) struct Line<'a> {
    pub id: &'a str,
    pub name: Option<&'a str>,
    /// In the round's roster.
    pub entrant: Option<&'a Entrant>,
    pub total: Points,
    /// A disqualified contestant has no rank.
    pub place: Place,
    pub is_official: bool,
    /// Their first row's file and line.
    pub at: Option<(&'a Arc<str>, u64)>,
}

impl Inputs {
    /// Reads every file, with `load` for each manifest and its files. All faults come in one error.
    pub fn read(
        series: Series,
        encoding: StatedEncoding,
        load: impl Fn(&Path, &Files) -> Result<Contest>,
    ) -> Result<Inputs> {
        let read_roster = |path| Roster::read(path, encoding, &Choices::default());
        let roster = series.roster.as_deref().map(read_roster).transpose()?.unwrap_or_default();
        series.teams.as_ref().map(|rule| rule.column(&roster)).transpose()?;
        let rounds = every(series.rounds.iter().map(|round| {
            Ok(match &round.origin {
                Origin::Graded { manifest, files } => RoundInput::Graded(Box::new(load(
                    manifest,
                    &Files { encoding, ..files.clone() },
                )?)),
                Origin::Scores(path) => {
                    let roster = round.roster.as_deref().map(read_roster).transpose()?;
                    RoundInput::Scores(Scores::read(path, encoding)?, roster.map(Box::new))
                }
            })
        }))?;
        Ok(Inputs { series, roster, rounds })
    }

    pub(super) fn results(&self) -> Result<Vec<Results<'_>>> {
        every(self.rounds.iter().zip(&self.series.rounds).map(|(input, round)| match input {
            RoundInput::Graded(contest) => Ok(Results::of_board(Leaderboard::of(contest, None)?)),
            RoundInput::Scores(scores, own) => Results::of_scores(
                scores,
                own.as_deref().unwrap_or(&self.roster),
                &self.series,
                round,
            ),
        }))
    }
}

impl<'a> Results<'a> {
    pub fn of_board(board: Leaderboard<'a>) -> Results<'a> {
        let (grader, submissions) = (&board.grader, board.grader.submissions);
        let line = |standing: Standing| {
            let who = standing.score.contestant;
            Line {
                id: grader.id(who),
                name: grader.name(who),
                entrant: submissions.entrant(who),
                total: standing.total(),
                place: standing.place,
                is_official: standing.score.is_official,
                at: grader.first_form(who).map(|form| submissions.place(form)),
            }
        };
        let lines = board.standings().map(line).collect();
        Results { board: Some(board), roster: &submissions.roster, lines, notice: None }
    }

    fn of_scores(
        scores: &'a Scores,
        roster: &'a Roster,
        series: &Series,
        round: &SeriesRound,
    ) -> Result<Results<'a>> {
        let name_column = roster.column("name");
        let line = |row: &'a ScoreRow| {
            let entrant = roster.find(&row.id);
            let rostered = entrant.zip(name_column).map(|(entrant, at)| &*entrant.cells[at]);
            Line {
                id: entrant.map_or(&row.id, |entrant| &entrant.id),
                name: rostered.filter(|name| !name.is_empty()).or(row.name.as_deref()),
                entrant,
                total: row.total,
                place: Place { rank: row.rank, official_rank: None },
                is_official: row.official.or(entrant.map(|entrant| entrant.official))
                    != Some(false),
                at: Some((&scores.file, row.line)),
            }
        };
        let mut lines: Vec<_> = scores.rows.iter().map(line).collect();
        let has_ranks = lines.iter().any(|line| line.place.rank.is_some());
        // `grade` writes a disqualified contestant with no rank and a total of 0.
        let is_out =
            |line: &Line| has_ranks && line.place.rank.is_none() && line.total == Points::ZERO;
        let unranked: Vec<_> =
            lines.iter().filter(|line| line.place.rank.is_none() && !is_out(line)).collect();
        if has_ranks && !unranked.is_empty() && matches!(series.total.scale, Scale::RankPoints(_)) {
            return Err(unranked
                .iter()
                .map(|line| no_rank(line, round))
                .collect::<Vec<_>>()
                .into());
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
        Ok(Results { board: None, roster, lines, notice: scores.notice.as_ref() })
    }
}

/// `place` under the rank that a table gives. Ranks that the table skips are skipped by the
/// official rank too, since it may list only a part of the field.
fn moved_to(place: Place, given: Option<u32>) -> Place {
    let skipped = given.unwrap_or(0).saturating_sub(place.rank.unwrap_or(0));
    let official_rank = place.official_rank.map(|rank| rank + skipped);
    Place { rank: given, official_rank: official_rank.min(given) }
}

fn no_rank(line: &Line, round: &SeriesRound) -> Diagnostic {
    let cause =
        format!("`{}` has no rank in round {}, and `rank_points` needs it", line.id, round.id);
    let fault = Diagnostic::error(cause)
        .hint("give everyone a rank, or delete the `rank` column to rank them by total");
    match line.at {
        Some((file, line)) => fault.at_line(&**file, line),
        None => fault,
    }
}
