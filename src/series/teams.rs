//! Teams: the sum of their best members' totals.

use indexmap::IndexMap;
use itertools::Itertools;

use super::file::TeamRule;
use super::standings::{SeriesLine, Standings};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::points::Points;
use crate::base::text::{fold, suggest};
use crate::contest::Roster;
use crate::grade::{Rival, rank};

/// The team table of some standings.
pub(crate) struct Teams<'a> {
    pub standings: &'a Standings<'a>,
    /// How many members of each count.
    pub best: Option<usize>,
    /// The roster column that names the teams.
    pub column: &'a str,
    /// In table order.
    pub teams: Vec<Team<'a>>,
}

#[derive(Default)]
pub(crate) struct Team<'a> {
    pub name: &'a str,
    pub rank: u32,
    pub total: Points,
    /// Indexes into the standings' members, best first.
    pub members: Vec<usize>,
    /// How many of them count.
    pub counted: usize,
}

impl<'a> Teams<'a> {
    pub fn of(standings: &'a Standings<'a>) -> Result<Teams<'a>> {
        let Some(rule) = &standings.series.teams else {
            let hint = "add `[teams]` with `by = \"country\"`, or another column of the roster";
            let fault = Diagnostic::error("this series has no `[teams]`", hint);
            return Err(fault.in_file(&standings.series.source.name).into());
        };
        let at = rule.column(standings.roster)?;
        let column = &standings.roster.columns[at];
        let mut teams = IndexMap::new();
        for &(index, _) in &standings.listed {
            let SeriesLine { entrant: Some(entrant), total, .. } = standings.members[index] else {
                continue;
            };
            let names =
                if column == "category" { &entrant.categories } else { &entrant.cells[at..=at] };
            for name in names.iter().filter(|name| !name.is_empty()) {
                let team = teams.entry(fold(name)).or_insert(Team { name, ..Team::default() });
                team.join(index, total, rule.best);
            }
        }
        let mut teams = teams.into_values().collect_vec();
        let rival =
            |team: &Team<'a>| Rival { id: team.name, is_official: true, is_disqualified: false };
        let places = rank(&mut teams, rival, |a, b| b.total.cmp(&a.total));
        for (team, place) in teams.iter_mut().zip(places) {
            team.rank = place.rank.unwrap_or_default();
        }
        Ok(Teams { standings, best: rule.best, column, teams })
    }
}

impl Team<'_> {
    /// Members join best first.
    fn join(&mut self, member: usize, total: Points, best: Option<usize>) {
        if self.members.last() == Some(&member) {
            return;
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
}
