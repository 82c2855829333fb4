//! Everyone's total over a series, in table order.

use std::cmp::{Ordering, Reverse};

use indexmap::IndexMap;
use itertools::Itertools;

use super::file::{Scale, Series, SeriesRound, SeriesTieBreak, Total};
use super::results::{Line, Results, Season};
use super::{Competitors, Outlook, Playoff, notices, teams};
use crate::base::diagnostic::{Diagnostic, Result, every};
use crate::base::notice::Notice;
use crate::base::points::{Points, PointsFault};
use crate::base::text::{fold, quoted};
use crate::contest::{Entrant, Roster};
use crate::grade::{Place, Rival, rank};

/// The table over several rounds.
pub(crate) struct Standings<'a> {
    pub series: &'a Series,
    pub roster: &'a Roster,
    pub rounds: Vec<Results<'a>>,
    /// Everyone in any round's table, in the order first seen.
    pub members: Vec<SeriesLine<'a>>,
    /// Those whom the table lists, as indexes into the members, in the order of their totals.
    pub listed: Vec<(usize, Place)>,
    /// The one category that is listed.
    pub category: Option<String>,
    /// All of them, whichever table they decide.
    pub playoffs: Vec<Playoff<'a>>,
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
    /// The rounds with `counts = false`.
    shown: Vec<RoundScore>,
    pub total: Points,
    /// The part of the total that is bonuses, if a tie-break asks.
    bonus: Points,
}

/// A round's score, after scaling and weighting.
#[derive(Clone, Copy)]
pub(crate) struct RoundScore {
    pub round: usize,
    pub points: Points,
    pub is_counted: bool,
}

impl<'a> Standings<'a> {
    /// Adds up the rounds, and plays out the play-offs. With a `category`, it lists that alone.
    pub fn of(season: &'a Season, category: Option<&str>) -> Result<Standings<'a>> {
        let Season { series, roster, .. } = season;
        category.map_or(Ok(()), |category| roster.check_category(category))?;
        let rounds = season.results()?;
        let mut members = gather(series, &rounds, roster)?;
        let winners: Vec<_> = rounds.iter().map(|results| series.total.winner(results)).collect();
        for member in &mut members {
            member.add_up(series, &rounds, &winners)?;
        }
        let mut standings = Standings {
            notices: notices::of(season, &rounds, &members),
            category: category.map(|name| name.trim().to_owned()),
            listed: Vec::new(),
            playoffs: Vec::new(),
            series,
            roster,
            rounds,
            members,
        };
        standings.listed = standings.by_points(category);
        teams::check(&standings)?;
        let rules = series.playoffs.iter().zip(&season.stages);
        standings.playoffs =
            every(rules.map(|(rule, results)| Playoff::new(&standings, rule, results)))?;
        Ok(standings)
    }

    /// The members whom the main table or a category's lists, ranked by their totals.
    pub(super) fn by_points(&self, category: Option<&str>) -> Vec<(usize, Place)> {
        let Standings { series, rounds, members, .. } = self;
        let is_listed = |&index: &usize| {
            let SeriesLine { entrant, lines, .. } = &members[index];
            let has_played = |&(round, line): &(usize, usize)| {
                series.rounds[round].counts && rounds[round].lines[line].place.rank.is_some()
            };
            lines.iter().any(has_played)
                && category.is_none_or(|name| entrant.is_some_and(|entrant| entrant.is_in(name)))
        };
        let mut listed: Vec<usize> = (0..members.len()).filter(is_listed).collect();
        let rival = |&index: &usize| {
            let member = &members[index];
            Rival { id: member.id, is_official: member.is_official(), is_disqualified: false }
        };
        let rank_in = |member: &SeriesLine, round: usize| {
            let &(_, line) = member.lines.iter().find(|it| it.0 == round)?;
            series.total.counting_rank(&rounds[round].lines[line])
        };
        let places = rank(&mut listed, rival, |&a, &b| {
            series.total.compare(&members[a], &members[b], rank_in)
        });
        listed.into_iter().zip(places).collect()
    }

    /// How far the table that it lists is settled.
    pub fn outlook(&self) -> Outlook<'_> {
        Outlook::of(self, Competitors::Contestants, self.category.as_deref())
    }

    /// The positions among `listed` of the table's lines, with those of a play-off at the top.
    pub fn order(&self) -> Vec<usize> {
        let mut order = (0..self.listed.len()).collect_vec();
        self.outlook().arrange(&mut order, |&line| self.listed[line].0);
        order
    }
}

/// Matches the rounds' lines by contestant, under any of their aliases.
fn gather<'a>(
    series: &Series,
    rounds: &[Results<'a>],
    roster: &'a Roster,
) -> Result<Vec<SeriesLine<'a>>> {
    let mut members = IndexMap::<_, SeriesLine>::new();
    for (round, results) in rounds.iter().enumerate().filter(|it| !series.rounds[it.0].is_of_teams)
    {
        for (index, line) in results.lines.iter().enumerate() {
            let entrant = roster.find(line.id);
            let id = entrant.map_or(line.id, |entrant| &entrant.id);
            let member = members.entry(fold(id)).or_insert_with(|| SeriesLine {
                id,
                name: entrant.and_then(|it| it.name.as_deref()),
                entrant,
                ..SeriesLine::default()
            });
            if let Some(&(_, first)) = member.lines.last().filter(|it| it.0 == round) {
                let SeriesRound { id: round, span, .. } = &series.rounds[round];
                let [first, second, id] = [results.lines[first].id, line.id, id].map(quoted);
                let cause = format!("round {round} lists {id} twice, as {first} and as {second}");
                let hint =
                    "give that round's own roster the alias too, or correct the series' roster";
                return Err(Diagnostic::error(cause, hint).at(span).into());
            }
            member.name = member.name.or(line.name);
            member.lines.push((round, index));
        }
    }
    Ok(members.into_values().collect())
}

impl SeriesLine<'_> {
    pub fn is_official(&self) -> bool {
        self.entrant.is_none_or(|entrant| entrant.official)
    }

    /// Their scores in the order of the rounds, with those that are only shown.
    pub fn scores_in_order(&self) -> Vec<RoundScore> {
        self.scores.iter().chain(&self.shown).copied().sorted_by_key(|score| score.round).collect()
    }

    fn add_up(&mut self, series: &Series, rounds: &[Results], winners: &[Points]) -> Result<()> {
        for &(round, line) in &self.lines {
            let (line, own) = (&rounds[round].lines[line], &series.rounds[round]);
            if let Some(rank) = series.total.counting_rank(line) {
                let scaled = series.total.scale.apply(line.total, rank, winners[round]);
                let score =
                    RoundScore { round, points: weighted(scaled, line, own)?, is_counted: false };
                if own.counts { &mut self.scores } else { &mut self.shown }.push(score);
            }
        }
        // Of two equal scores, the earlier is dropped.
        self.scores.sort_unstable_by_key(|score| Reverse((score.points, score.round)));
        for score in self.scores.iter_mut().take(series.total.best.unwrap_or(usize::MAX)) {
            score.is_counted = true;
            self.total += score.points;
            if series.total.needs_bonuses() {
                let at = self.lines.partition_point(|it| it.0 < score.round);
                let line = &rounds[score.round].lines[self.lines[at].1];
                self.bonus += weighted(Ok(line.bonus), line, &series.rounds[score.round])?;
            }
        }
        Ok(())
    }
}

/// Some points of a line, times the weight of its round.
pub(super) fn weighted(
    points: Result<Points, PointsFault>,
    line: &Line,
    round: &SeriesRound,
) -> Result<Points> {
    Ok(points.and_then(|it| it.times(round.weight)).map_err(|fault| inexact(line, round, fault))?)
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
    pub fn counting_rank(&self, line: &Line) -> Option<u32> {
        if self.official_only { line.place.official_rank } else { line.place.rank }
    }

    /// The total that a round is scaled by.
    pub fn winner(&self, results: &Results) -> Points {
        let played = results.lines.iter().filter(|line| self.counting_rank(line).is_some());
        played.map(|line| line.total).max().unwrap_or_default()
    }

    /// `Less` when `a` is ahead.
    fn compare(
        &self,
        a: &SeriesLine,
        b: &SeriesLine,
        rank_in: impl Fn(&SeriesLine, usize) -> Option<u32>,
    ) -> Ordering {
        let points = |score: &RoundScore| score.points;
        self.tie_break.iter().fold(b.total.cmp(&a.total), |order, rule| {
            order.then_with(|| match rule {
                SeriesTieBreak::FewerRounds => a.scores.len().cmp(&b.scores.len()),
                SeriesTieBreak::WithoutBonus => a.bonus.cmp(&b.bonus),
                &SeriesTieBreak::Round(round) => {
                    let [a, b] = [a, b].map(|member| rank_in(member, round).unwrap_or(u32::MAX));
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
