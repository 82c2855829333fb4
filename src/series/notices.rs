//! What an organiser should know about a series.

use foldhash::HashSet;
use itertools::Itertools;

use super::results::Line;
use super::{Played, Results, Season, SeriesLine};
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
                notices.extend(scores.notices.iter().chain(&results.roster.notices).cloned());
                notices.extend(results.lines.iter().filter_map(|line| of_score(line, &round.id)));
            }
            Played::NotYet => {}
        }
    }
    notices.extend(season.stages.iter().flatten().flatten().flat_map(|it| it.notices.clone()));
    // A roster that several rounds read has its notices only once.
    notices.extend_from_slice(&roster.notices);
    let mut said = HashSet::default();
    notices.retain(|it| {
        !matches!(
            it.facts,
            Facts::Encoding(_)
                | Facts::HeaderRow
                | Facts::HiddenSheet(..)
                | Facts::ErrorCell(..)
                | Facts::NoBirthDates(_)
        ) || said.insert((it.origin.clone(), format!("{:?}", it.facts)))
    });
    notices.extend(twins(season, rounds, members));
    for member in members.iter().filter(|member| roster.is_given && member.entrant.is_none()) {
        let is_said = |&(round, _): &(usize, usize)| {
            rounds[round].board.is_some() && series.rounds[round].roster.is_none()
        };
        let is_listed = member.lines.iter().any(|&(round, _)| series.rounds[round].counts);
        if is_listed && !member.lines.iter().any(is_said) {
            notices.push(Facts::NotOnSeriesRoster(member.id.into()).at(first_row(rounds, member)));
        }
    }
    notices
}

/// A row of a score table that is taken for a disqualification.
fn of_score(line: &Line, round: &str) -> Option<Notice> {
    line.place
        .rank
        .is_none()
        .then(|| Facts::NoRank(line.id.into(), round.into()).at(line.origin.clone()))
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
