//! Everyone's total over a series, in table order.

use std::cmp::{Ordering, Reverse};

use indexmap::IndexMap;
use itertools::Itertools;

use super::file::{Scale, Series, SeriesRound, SeriesTieBreak, Total};
use super::notices;
use super::results::{Line, Results, Season};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::notice::Notice;
use crate::base::points::{Points, PointsFault};
use crate::base::text::fold;
use crate::contest::{Entrant, Roster};
use crate::grade::{Place, Rival, rank};

/// The table over several rounds.
pub(crate) struct Standings<'a> {
    pub series: &'a Series,
    pub roster: &'a Roster,
    pub rounds: Vec<Results<'a>>,
    /// Everyone in any round's table, in the order first seen.
    pub members: Vec<SeriesLine<'a>>,
    /// The lines of the table, as indexes into the members.
    pub listed: Vec<(usize, Place)>,
    /// The one category that is listed.
    pub category: Option<String>,
    pub notices: Vec<Notice>,
}

/// One contestant over the whole series.
#[derive(Default)]
pub(crate) struct SeriesLine<'a> {
    pub id: &'a str,
    pub name: Option<&'a str>,
    /// In the series' roster.
    pub entrant: Option<&'a Entrant>,
    /// Each round whose table lists them, with the index of their line, in order.
    pub lines: Vec<(usize, usize)>,
    /// The rounds that they played, best first, so that those which count come first.
    pub scores: Vec<RoundScore>,
    pub total: Points,
}

/// A round's score, after scaling and weighting.
#[derive(Clone, Copy)]
pub(crate) struct RoundScore {
    pub round: usize,
    pub points: Points,
    pub is_counted: bool,
}

impl<'a> Standings<'a> {
    /// Adds up the rounds. With a `category`, it lists that alone.
    pub fn of(season: &'a Season, category: Option<&str>) -> Result<Standings<'a>> {
        let Season { series, roster, .. } = season;
        category.map_or(Ok(()), |category| roster.check_category(category))?;
        let rounds = season.results()?;
        let mut members = gather(&rounds, roster);
        let winners: Vec<_> = rounds.iter().map(|results| series.total.winner(results)).collect();
        for member in &mut members {
            member.add_up(series, &rounds, &winners)?;
        }
        let is_listed = |&index: &usize| {
            let SeriesLine { entrant, lines, .. } = &members[index];
            lines.iter().any(|&(round, line)| rounds[round].lines[line].place.rank.is_some())
                && category.is_none_or(|name| entrant.is_some_and(|entrant| entrant.is_in(name)))
        };
        let mut listed: Vec<usize> = (0..members.len()).filter(is_listed).collect();
        let rival = |&index: &usize| {
            let member = &members[index];
            Rival { id: member.id, is_official: member.is_official(), is_disqualified: false }
        };
        let ids = series.rounds.iter().map(|round| fold(&round.id)).collect_vec();
        let rank_in = |member: &SeriesLine, id: &str| {
            let &(round, line) = member.lines.iter().find(|(round, _)| ids[*round] == fold(id))?;
            series.total.counting_rank(&rounds[round].lines[line])
        };
        let places = rank(&mut listed, rival, |&a, &b| {
            series.total.compare(&members[a], &members[b], rank_in)
        });
        Ok(Standings {
            notices: notices::of(season, &rounds, &members),
            listed: listed.into_iter().zip(places).collect(),
            category: category.map(|name| name.trim().to_owned()),
            series,
            roster,
            rounds,
            members,
        })
    }

    pub fn is_provisional(&self) -> bool {
        self.notices.iter().any(Notice::is_provisional)
    }

    /// The table's lines, best first.
    pub fn lines(&self) -> impl Iterator<Item = (&SeriesLine<'a>, Place)> {
        self.listed.iter().map(|&(index, place)| (&self.members[index], place))
    }
}

/// Matches the rounds' lines by contestant.
fn gather<'a>(rounds: &[Results<'a>], roster: &'a Roster) -> Vec<SeriesLine<'a>> {
    let mut members = IndexMap::<_, SeriesLine>::new();
    for (round, results) in rounds.iter().enumerate() {
        for (index, line) in results.lines.iter().enumerate() {
            let member = members.entry(fold(line.id)).or_insert_with(|| {
                let entrant = roster.find(line.id);
                let id = entrant.map_or(line.id, |entrant| &entrant.id);
                SeriesLine {
                    id,
                    name: entrant.and_then(|it| it.name.as_deref()),
                    entrant,
                    ..SeriesLine::default()
                }
            });
            member.name = member.name.or(line.name);
            member.lines.push((round, index));
        }
    }
    members.into_values().collect()
}

impl SeriesLine<'_> {
    pub fn is_official(&self) -> bool {
        self.entrant.is_none_or(|entrant| entrant.official)
    }

    /// Their scores in the order of the rounds.
    pub fn scores_in_order(&self) -> Vec<RoundScore> {
        self.scores.iter().copied().sorted_by_key(|score| score.round).collect()
    }

    fn add_up(&mut self, series: &Series, rounds: &[Results], winners: &[Points]) -> Result<()> {
        for &(round, line) in &self.lines {
            let line = &rounds[round].lines[line];
            if let Some(rank) = series.total.counting_rank(line) {
                let scaled = series.total.scale.apply(line.total, rank, winners[round]);
                let points = scaled.and_then(|scaled| scaled.times(series.rounds[round].weight));
                let points = points.map_err(|fault| inexact(line, &series.rounds[round], fault))?;
                self.scores.push(RoundScore { round, points, is_counted: false });
            }
        }
        // Of two equal scores, the earlier is dropped.
        self.scores.sort_unstable_by_key(|score| Reverse((score.points, score.round)));
        for score in self.scores.iter_mut().take(series.total.best.unwrap_or(usize::MAX)) {
            score.is_counted = true;
            self.total += score.points;
        }
        Ok(())
    }
}

fn inexact(line: &Line, round: &SeriesRound, fault: PointsFault) -> Diagnostic {
    let hint = match fault {
        PointsFault::TooPrecise => "use a `weight` with fewer decimals, or a larger `round_to`",
        _ => "use a smaller `weight`, and check the round's totals",
    };
    Diagnostic::error(format!("the score of `{}` in round {} {fault}", line.id, round.id), hint)
        .at(&round.span)
}

impl Total {
    /// The rank that the series goes by, or `None` if this line is no round played.
    fn counting_rank(&self, line: &Line) -> Option<u32> {
        if self.official_only { line.place.official_rank } else { line.place.rank }
    }

    fn winner(&self, results: &Results) -> Points {
        let played = results.lines.iter().filter(|line| self.counting_rank(line).is_some());
        played.map(|line| line.total).max().unwrap_or_default()
    }

    /// `Less` when `a` is ahead.
    fn compare(
        &self,
        a: &SeriesLine,
        b: &SeriesLine,
        rank_in: impl Fn(&SeriesLine, &str) -> Option<u32>,
    ) -> Ordering {
        let points = |score: &RoundScore| score.points;
        self.tie_break.iter().fold(b.total.cmp(&a.total), |order, rule| {
            order.then_with(|| match rule {
                SeriesTieBreak::FewerRounds => a.scores.len().cmp(&b.scores.len()),
                SeriesTieBreak::Round(id) => {
                    let [a, b] = [a, b].map(|member| rank_in(member, id).unwrap_or(u32::MAX));
                    a.cmp(&b)
                }
                SeriesTieBreak::BestRounds => {
                    b.scores.iter().map(points).cmp(a.scores.iter().map(points))
                }
            })
        })
    }
}

impl Scale {
    fn apply(&self, total: Points, rank: u32, best: Points) -> Result<Points, PointsFault> {
        match self {
            Scale::Unchanged => Ok(total),
            Scale::ToWinner { .. } if best <= Points::ZERO => Ok(Points::ZERO),
            Scale::ToWinner { winner, round_to } => {
                winner.scaled_to(total.millionths(), best.millionths(), *round_to)
            }
            Scale::RankPoints(points) => {
                Ok(points.get(rank as usize - 1).copied().unwrap_or_default())
            }
        }
    }
}
