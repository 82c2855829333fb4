//! What an organiser should know about a series.

use super::file::Series;
use super::results::{Line, Results};
use super::scores::is_summary;
use super::standings::Member;
use crate::base::text::fold;
use crate::grade::near_twins;
use crate::intake::{Notice, Roster};

/// The rounds' own notices, then those of the series.
pub(super) fn of(
    series: &Series,
    roster: &Roster,
    rounds: &[Results],
    members: &[Member],
) -> Vec<Notice> {
    let mut notices = Vec::new();
    for (results, round) in rounds.iter().zip(&series.rounds) {
        match &results.board {
            Some(board) => notices.extend_from_slice(&board.notices),
            None => {
                notices.extend(results.notice.into_iter().chain(&results.roster.notice).cloned());
                notices.extend(results.lines.iter().filter_map(|line| of_score(line, &round.id)))
            }
        }
    }
    notices.extend(twins(series, roster, rounds, members));
    for member in members.iter().filter(|member| roster.file.is_some() && member.entrant.is_none())
    {
        let is_said = |&(round, _): &(usize, usize)| {
            rounds[round].board.is_some() && series.rounds[round].roster.is_none()
        };
        if !member.lines.iter().any(is_said) {
            let message = format!("\"{}\" is not on the series' roster", member.id);
            notices.push(about(first_line(rounds, member), "not-on-roster", message));
        }
    }
    notices
}

/// A row of a score table that may not mean what it is taken for.
fn of_score(line: &Line, round: &str) -> Option<Notice> {
    let (code, words) = match line.place.rank {
        None => ("no-rank", "has no rank and a total of 0, so is taken as disqualified"),
        Some(_) if line.entrant.is_none() && is_summary(line.id) => {
            ("summary-row", "is ranked as a contestant: delete the row if it sums up the others")
        }
        Some(_) => return None,
    };
    Some(about(line, code, format!("in round {round}, \"{}\" {words}", line.id)))
}

/// Names that nearly match, of people who never met in a round and so may be one person.
fn twins(series: &Series, roster: &Roster, rounds: &[Results], members: &[Member]) -> Vec<Notice> {
    if members.iter().all(|member| member.entrant.is_some()) {
        return Vec::new();
    }
    let ids: Vec<&str> = members.iter().map(|member| member.id).collect();
    let mut pairs = near_twins(&ids);
    if members.iter().any(|member| member.name.is_some()) {
        let name = |(at, member): (usize, &Member)| (fold(member.name.unwrap_or(member.id)), at);
        let mut names: Vec<_> = members.iter().enumerate().map(name).collect();
        names.sort_unstable();
        pairs.extend(
            names.windows(2).filter(|two| two[0].0 == two[1].0).map(|two| (two[0].1, two[1].1)),
        );
        pairs.sort_unstable();
        pairs.dedup();
    }
    let described = |member: &Member| {
        let name = member.name.map_or(String::new(), |name| format!(" ({name})"));
        format!("\"{}\"{name} in round {}", member.id, series.rounds[member.lines[0].0].id)
    };
    let remedy = match roster.file {
        Some(_) => "spell them alike, or put both on the roster if they are two people",
        None => "if so, spell them alike; until then they are scored apart",
    };
    let pairs = pairs.into_iter().map(|(a, b)| (&members[a], &members[b]));
    pairs
        .filter(|(a, b)| (a.entrant.is_none() || b.entrant.is_none()) && !have_met(a, b))
        .map(|(a, b)| {
            let message =
                format!("{} and {} may be one person: {remedy}", described(a), described(b));
            about(first_line(rounds, b), "near-twin", message)
        })
        .collect()
}

fn have_met(a: &Member, b: &Member) -> bool {
    a.lines.iter().any(|(round, _)| b.lines.binary_search_by_key(round, |line| line.0).is_ok())
}

fn first_line<'r, 'a>(rounds: &'r [Results<'a>], member: &Member) -> &'r Line<'a> {
    let (round, line) = member.lines[0];
    &rounds[round].lines[line]
}

fn about(line: &Line, code: &'static str, message: String) -> Notice {
    match line.at {
        Some((file, line)) => Notice::new(code, message).at(file, line),
        None => Notice::new(code, message),
    }
}
