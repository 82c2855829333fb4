//! What an organiser should know about a series.

use foldhash::HashSet;
use itertools::Itertools;

use super::results::Line;
use super::{Played, Results, Season, SeriesLine, is_summary};
use crate::base::notice::{Facts, Notice};
use crate::base::origin::Origin;
use crate::grade::near_twins;

/// The rounds' own notices, then those of the series.
pub(super) fn of(season: &Season, rounds: &[Results], members: &[SeriesLine]) -> Vec<Notice> {
    let Season { series, roster, .. } = season;
    let mut notices = Vec::new();
    for (played, results, round) in itertools::izip!(&season.rounds, rounds, &series.rounds) {
        match played {
            Played::Here(board) => notices.extend_from_slice(board.notices()),
            Played::Elsewhere(scores, _) => {
                notices.extend(scores.notice.iter().chain(&results.roster.notice).cloned());
                notices.extend(results.lines.iter().filter_map(|line| of_score(line, &round.id)));
            }
        }
    }
    // A roster that several rounds read is still guessed at only once.
    let mut guessed = HashSet::default();
    notices.extend(roster.notice.clone());
    notices
        .retain(|it| !matches!(it.facts, Facts::Encoding(_)) || guessed.insert(it.origin.clone()));
    notices.extend(twins(season, rounds, members));
    for member in members.iter().filter(|member| roster.is_given && member.entrant.is_none()) {
        let is_said = |&(round, _): &(usize, usize)| {
            rounds[round].board.is_some() && series.rounds[round].roster.is_none()
        };
        if !member.lines.iter().any(is_said) {
            notices.push(Facts::NotOnSeriesRoster(member.id.into()).at(first_row(rounds, member)));
        }
    }
    notices
}

/// A row of a score table that may not mean what it is taken for.
fn of_score(line: &Line, round: &str) -> Option<Notice> {
    let facts = match line.place.rank {
        None => Facts::NoRank,
        Some(_) if line.entrant.is_none() && is_summary(line.id) => Facts::SummaryRow,
        Some(_) => return None,
    };
    Some(facts(line.id.into(), round.into()).at(line.origin.clone()))
}

/// Names that nearly match, of people who never met in a round and so may be one person.
fn twins(season: &Season, rounds: &[Results], members: &[SeriesLine]) -> Vec<Notice> {
    if members.iter().all(|member| member.entrant.is_some()) {
        return Vec::new();
    }
    let describe = |it: &SeriesLine| {
        (it.id.into(), it.name.map(Into::into), season.series.rounds[it.lines[0].0].id.clone())
    };
    let pairs = near_twins(&members.iter().map(|member| (member.id, member.name)).collect_vec());
    (pairs.into_iter().map(|(a, b)| (&members[a], &members[b])))
        .filter(|(a, b)| (a.entrant.is_none() || b.entrant.is_none()) && !have_met(a, b))
        .map(|(a, b)| {
            let (people, has_roster) = (Box::new([a, b].map(describe)), season.roster.is_given);
            Facts::SeriesTwin { people, has_roster }.at(first_row(rounds, b))
        })
        .collect()
}

fn have_met(a: &SeriesLine, b: &SeriesLine) -> bool {
    a.lines.iter().any(|(round, _)| b.lines.binary_search_by_key(round, |line| line.0).is_ok())
}

fn first_row(rounds: &[Results], member: &SeriesLine) -> Option<Origin> {
    let (round, line) = member.lines[0];
    rounds[round].lines[line].origin.clone()
}
