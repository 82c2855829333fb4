//! Teams: the sum of their best members' totals, and of their team rounds.

use indexmap::IndexMap;
use itertools::Itertools;

use super::file::TeamRule;
use super::standings::{RoundScore, Standings, weighted};
use super::{Competitors, Outlook};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::points::Points;
use crate::base::text::{fold, quoted, suggest};
use crate::contest::{Entrant, Roster};
use crate::grade::{Place, Rival, rank};

/// A round of people that is taken for one of teams would have a fault for each.
const MOST_FAULTS: usize = 20;

/// The team table of some standings.
pub(crate) struct Teams<'a> {
    pub standings: &'a Standings<'a>,
    pub rule: &'a TeamRule,
    /// The roster column that names the teams.
    pub column: &'a str,
    pub outlook: Outlook<'a>,
    /// In table order, with those of a play-off at the top.
    pub teams: Vec<Team<'a>>,
}

#[derive(Default)]
pub(crate) struct Team<'a> {
    /// Its position among all the roster's teams.
    pub index: usize,
    pub name: &'a str,
    pub is_official: bool,
    /// The one that all its members have.
    pub country: Option<&'a str>,
    pub place: Place,
    pub total: Points,
    /// Indexes into the standings' members, best first.
    pub members: Vec<usize>,
    /// How many of them count.
    pub counted: usize,
    /// Its team rounds, in order.
    pub rounds: Vec<RoundScore>,
}

impl<'a> Teams<'a> {
    pub fn of(standings: &'a Standings<'a>) -> Result<Teams<'a>> {
        let Some(rule) = &standings.series.teams else {
            let hint = "add `[teams]` with `by = \"country\"`, or another column of the roster";
            let fault = Diagnostic::error("this series has no `[teams]`", hint);
            return Err(fault.in_file(&standings.series.source.name).into());
        };
        let category = standings.category.as_deref();
        let outlook = Outlook::of(standings, Competitors::Teams, category);
        let mut teams = by_points(standings, category, &standings.listed)?;
        outlook.arrange(&mut teams, |team| team.index);
        let column = &standings.roster.columns[rule.column(standings.roster)?];
        Ok(Teams { standings, rule, column, outlook, teams })
    }
}

/// The teams of the `listed` members, ranked by their totals. Without a `category`, a team round
/// lists a team too.
pub(super) fn by_points<'a>(
    standings: &Standings<'a>,
    category: Option<&str>,
    listed: &[(usize, Place)],
) -> Result<Vec<Team<'a>>> {
    let Standings { series, roster, .. } = *standings;
    let Some(rule) = &series.teams else { return Ok(Vec::new()) };
    let (column, mut teams) = (rule.column(roster)?, rule.teams(roster)?);
    for &(index, _) in listed {
        let member = &standings.members[index];
        for name in member.entrant.iter().flat_map(|it| roster.teams_of(it, column)) {
            teams[&fold(name)].join(name, index, member.total, rule.best);
        }
    }
    for (round, own) in series.rounds.iter().enumerate().filter(|it| it.1.is_of_teams) {
        for line in standings.rounds[round].lines.iter().filter(|it| it.place.rank.is_some()) {
            let Some(team) = teams.get_mut(&fold(line.id)) else { continue };
            let points = weighted(Ok(line.total), line, own)?;
            team.rounds.push(RoundScore { round, points, is_counted: own.counts });
            team.total += if own.counts { points } else { Points::ZERO };
        }
    }
    let has_played = |team: &Team| {
        !team.members.is_empty() || category.is_none() && team.rounds.iter().any(|it| it.is_counted)
    };
    let mut teams = teams.into_values().filter(has_played).collect_vec();
    let rival = |team: &Team<'a>| Rival {
        id: team.name,
        is_official: team.is_official,
        is_disqualified: false,
    };
    let places = rank(&mut teams, rival, |a, b| b.total.cmp(&a.total));
    teams.iter_mut().zip(places).for_each(|(team, place)| team.place = place);
    Ok(teams)
}

/// Refuses a team that the roster lacks, in `unofficial` or in a team round that counts.
pub(super) fn check(Standings { series, roster, rounds, .. }: &Standings) -> Result<()> {
    let Some(rule) = &series.teams else { return Ok(()) };
    let teams = rule.teams(roster)?;
    let fault = |name: &str| {
        let hint = || match teams.values().map(|team| team.name).collect_vec() {
            known if known.is_empty() => "give each member their team there".into(),
            known => suggest(name, &known),
        };
        let cause = format!("the roster's column `{}` has no team {}", rule.by, quoted(name));
        (!teams.contains_key(&fold(name))).then(|| Diagnostic::error(cause, hint()))
    };
    let mut faults =
        rule.unofficial.iter().filter_map(|it| Some(fault(&it.name)?.at(&it.span))).collect_vec();
    for (round, results) in
        series.rounds.iter().zip(rounds).filter(|it| it.0.is_of_teams && it.0.counts)
    {
        // A disqualified stranger scores for nobody.
        for line in results.lines.iter().filter(|line| line.place.rank.is_some()) {
            faults.extend(fault(line.id).map(|fault| match &line.origin {
                Some(origin) => Diagnostic { place: origin.place(), ..fault },
                None => fault.at(&round.span),
            }));
        }
    }
    faults.truncate(MOST_FAULTS);
    if faults.is_empty() { Ok(()) } else { Err(faults.into()) }
}

impl<'a> Team<'a> {
    /// Members join best first, and the first says how the name is spelt.
    fn join(&mut self, name: &'a str, member: usize, total: Points, best: Option<usize>) {
        if self.members.is_empty() {
            self.name = name;
        }
        self.members.push(member);
        if best.is_none_or(|best| self.counted < best) {
            self.counted += 1;
            self.total += total;
        }
    }
}

impl TeamRule {
    pub fn column(&self, roster: &Roster) -> Result<usize> {
        roster.column(&self.by).ok_or_else(|| {
            let known: Vec<_> = roster.columns.iter().map(String::as_str).collect();
            let hint =
                if known.is_empty() { "add it there".into() } else { suggest(&self.by, &known) };
            let cause = format!("the roster has no column `{}` to make teams by", self.by);
            Diagnostic::error(cause, hint).at(&self.span).into()
        })
    }

    /// All the roster's teams, by folded name, with no points yet.
    pub(super) fn teams<'a>(&self, roster: &'a Roster) -> Result<IndexMap<String, Team<'a>>> {
        let country = roster.column("country");
        let team = |(index, (name, members)): (usize, (&'a str, Vec<&'a Entrant>))| {
            let officials = members.iter().filter(|it| it.official).count();
            let countries = members.iter().filter_map(|it| Some(&*it.cells[country?]));
            let team = Team {
                index,
                name,
                is_official: officials >= self.size.unwrap_or(0)
                    && self.unofficial.iter().all(|it| fold(&it.name) != fold(name)),
                country: countries.unique_by(|it| fold(it)).exactly_one().ok(),
                ..Team::default()
            };
            (fold(name), team)
        };
        Ok(roster.teams(self.column(roster)?).enumerate().map(team).collect())
    }
}
