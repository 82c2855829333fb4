//! Teams: the sum of their best members' totals.

use foldhash::HashMap;

use super::file::TeamRule;
use super::standings::{Member, Standings};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::points::Points;
use crate::base::text::{counted, fold, suggest};
use crate::grade::{Rival, rank};
use crate::intake::Roster;
use crate::output::{Cell, Column, Table, Tone};

/// The team table of some standings.
pub(crate) struct Teams<'a> {
    standings: &'a Standings<'a>,
    rule: &'a TeamRule,
    /// The roster column that names the teams.
    pub column: &'a str,
    /// In table order.
    pub teams: Vec<Team<'a>>,
}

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
        let (rule, at) = rule_and_column(standings)?;
        let column = &standings.roster.columns[at];
        let (mut teams, mut known) = (Vec::<Team>::new(), HashMap::default());
        for &(index, _) in &standings.listed {
            let Member { entrant: Some(entrant), total, .. } = standings.members[index] else {
                continue;
            };
            let names =
                if column == "category" { &entrant.categories } else { &entrant.cells[at..=at] };
            for name in names.iter().filter(|name| !name.is_empty()) {
                let place = *known.entry(fold(name)).or_insert(teams.len());
                if place == teams.len() {
                    teams.push(Team {
                        name,
                        rank: 0,
                        total: Points::ZERO,
                        members: vec![],
                        counted: 0,
                    });
                }
                teams[place].join(index, total, rule.best);
            }
        }
        let rival =
            |team: &Team<'a>| Rival { id: team.name, is_official: true, is_disqualified: false };
        let places = rank(&mut teams, rival, |a, b| b.total.cmp(&a.total));
        for (team, place) in teams.iter_mut().zip(places) {
            team.rank = place.rank.unwrap_or_default();
        }
        Ok(Teams { standings, rule, column, teams })
    }

    /// `name(index)` is what to call one of the standings' members.
    pub fn table(&'a self, name: impl Fn(usize) -> &'a str + Sync + 'a) -> Table<'a> {
        let columns = vec![
            Column::number("rank").label("#"),
            Column::text("team").label(self.column),
            Column::text("members").label("members who count").optional(2),
            Column::number("size").optional(1),
            Column::number("total"),
        ];
        let fill = move |line: usize, row: &mut Vec<Cell<'a>>| {
            let team = &self.teams[line];
            let member =
                |&index: &usize| format!("{} {}", name(index), self.standings.members[index].total);
            let members: Vec<_> = team.members[..team.counted].iter().map(member).collect();
            row.extend([Cell::integer(team.rank), team.name.into(), members.join(", ").into()]);
            row.extend([
                Cell::integer(team.members.len()),
                Cell::from(team.total).tone(Tone::Strong),
            ]);
        };
        let title = format!("{}: teams", self.standings.title());
        let mut table =
            Table::new(title, columns, self.teams.len(), fill).note(match self.rule.best {
                Some(best) => {
                    format!("A team's total is that of its best {}.", counted(best, "member"))
                }
                None => "A team's total is that of all its members.".into(),
            });
        table.banners = self.standings.banners();
        table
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

fn rule_and_column<'a>(standings: &Standings<'a>) -> Result<(&'a TeamRule, usize)> {
    let Standings { series, roster, .. } = *standings;
    let Some(rule) = &series.teams else {
        let hint = "add `[teams]` with `by = \"country\"`, or another column of the roster";
        let fault = Diagnostic::error("this series has no `[teams]`").in_file(&series.source.name);
        return Err(fault.hint(hint).into());
    };
    Ok((rule, rule.column(roster)?))
}

impl TeamRule {
    pub(super) fn column(&self, roster: &Roster) -> Result<usize> {
        roster.column(&self.by).ok_or_else(|| {
            let known: Vec<_> = roster.columns.iter().map(String::as_str).collect();
            let hint =
                if known.is_empty() { "add it there".into() } else { suggest(&self.by, &known) };
            let cause = format!("the roster has no column `{}` to make teams by", self.by);
            Diagnostic::error(cause).at(&self.span).hint(hint).into()
        })
    }
}
