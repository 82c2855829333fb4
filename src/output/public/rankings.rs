//! The tables that rank people: a season's or a round's, their categories', and the teams'.

use std::collections::BTreeMap;

use foldhash::HashMap;
use itertools::Itertools;

use super::people::People;
use super::{PublicTable, PublicText, Scope};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::points::Points;
use crate::base::text::{counted, fold};
use crate::grade::{Place, Rival, places};
use crate::output::reports::{rank_cells, rank_columns, teams};
use crate::output::{Cell, Column, Table, Tone};
use crate::series::{Results, Standings, Teams};

/// A season's or a round's whole table.
pub(crate) struct Ranking<'a> {
    pub title: PublicText,
    pub everyone: Vec<Ranked>,
    /// In alphabetical order, each ranked afresh.
    pub categories: Vec<(PublicText, Vec<Ranked>)>,
    /// How many of everyone have a rank.
    pub(super) field: usize,
    by_person: HashMap<usize, Ranked>,
    /// Points alone, with nothing of whose they are.
    figures: Table<'a>,
}

/// One line of a ranking.
#[derive(Clone, Copy)]
pub(crate) struct Ranked {
    pub person: usize,
    pub place: Place,
    pub total: Points,
    /// Its line in the whole table.
    pub(super) line: usize,
}

pub(crate) struct TeamRanking<'a> {
    pub table: PublicTable<'a>,
    /// Each team's rank, name and total.
    pub lines: Vec<(u32, PublicText, Points)>,
}

impl<'a> Ranking<'a> {
    pub(super) fn new(
        figures: Table<'a>,
        everyone: Vec<Ranked>,
        people: &People,
        scope: &Scope,
    ) -> Self {
        let mut found = BTreeMap::<_, (_, Vec<Ranked>)>::new();
        for ranked in everyone.iter().filter(|_| scope.category.is_none()) {
            for name in people.all[ranked.person].categories.iter().unique_by(|name| fold(name)) {
                found.entry(fold(name)).or_insert((name, Vec::new())).1.push(*ranked);
            }
        }
        let categories =
            found.into_values().map(|(name, lines)| (name.clone(), ranked_afresh(lines)));
        Ranking {
            title: PublicText::new(&figures.title),
            categories: categories.collect(),
            field: everyone.iter().filter(|it| it.place.rank.is_some()).count(),
            by_person: everyone.iter().map(|&it| (it.person, it)).collect(),
            everyone,
            figures,
        }
    }

    pub(super) fn line_of(&self, person: usize) -> Option<Ranked> {
        self.by_person.get(&person).copied()
    }

    /// The table of some of its lines. The name stands in the third column.
    pub fn table<'t>(
        &'t self,
        title: &str,
        lines: &'t [Ranked],
        people: &'t People,
    ) -> PublicTable<'t> {
        let is_unofficial =
            |it: &Ranked| it.place.rank.is_some() && it.place.official_rank.is_none();
        let [rank, official] = rank_columns(lines.iter().any(is_unofficial));
        let columns =
            [rank, official.label("official")].into_iter().chain(people.columns()).collect();
        let mut table = self.figures.clone().after(columns, lines.len(), |index| {
            let Ranked { place, person, line, .. } = lines[index];
            (rank_cells(place).into_iter().chain(people.cells(person)).collect(), line)
        });
        table.title = title.to_owned();
        PublicTable::new(table, None)
    }
}

impl<'a> TeamRanking<'a> {
    /// `None` if the series has no teams, or their names would give away a private column.
    pub(super) fn of(
        season: &'a Standings,
        people: &People,
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<Option<Self>> {
        let Some(all) = season.series.teams.as_ref().map(|_| Teams::of(season)).transpose()? else {
            return Ok(None);
        };
        if !people.shows(all.column) {
            let (teams, column) = (counted(all.teams.len(), "team"), all.column);
            let cause = format!(
                "{teams} left off the site, because the roster's column `{column}` is private"
            );
            warnings.push(Diagnostic::warning(cause, format!("add `--show \"{column}\"`")));
            return Ok(None);
        }
        Ok(Some(TeamRanking {
            table: PublicTable::new(
                teams::table(&all, |person| people.all[person].name.to_string()),
                None,
            ),
            lines: all
                .teams
                .iter()
                .map(|it| (it.rank, PublicText::personal(it.name), it.total))
                .collect(),
        }))
    }
}

pub(super) fn season_lines(season: &Standings) -> Vec<Ranked> {
    let lines = season.listed.iter().enumerate();
    lines
        .map(|(line, &(person, place))| Ranked {
            person,
            place,
            total: season.members[person].total,
            line,
        })
        .collect()
}

/// Each round's lines that are listed.
pub(super) fn round_lines(
    season: Option<&Standings>,
    rounds: &[Results],
    people: &People,
    scope: &Scope,
) -> Vec<Vec<Ranked>> {
    let lines = |results: &Results| {
        let lines = results.lines.iter().enumerate();
        lines
            .map(|(line, it)| Ranked { person: line, place: it.place, total: it.total, line })
            .collect_vec()
    };
    let mut rounds = rounds.iter().map(lines).collect_vec();
    // In a season the people are its members, and not one round's lines.
    for (person, member) in season.iter().flat_map(|season| &season.members).enumerate() {
        member.lines.iter().for_each(|&(round, line)| rounds[round][line].person = person);
    }
    for lines in rounds.iter_mut().filter(|_| scope.category.is_some()) {
        *lines =
            ranked_afresh(lines.drain(..).filter(|it| people.all[it.person].is_listed).collect());
    }
    rounds
}

/// Ranks a part of a table by its places in the whole, which have every tie-break in them.
fn ranked_afresh(lines: Vec<Ranked>) -> Vec<Ranked> {
    let rival = |it: &Ranked| Rival {
        id: "",
        is_official: it.place.official_rank.is_some(),
        is_disqualified: it.place.rank.is_none(),
    };
    let places = places(&lines, rival, |a, b| a.place.rank.cmp(&b.place.rank));
    lines.into_iter().zip(places).map(|(ranked, place)| Ranked { place, ..ranked }).collect()
}

/// The figures of a round that was graded elsewhere.
pub(super) fn totals<'a>(title: &str, results: &'a Results) -> Table<'a> {
    Table::new(title, vec![Column::number("total")], results.lines.len(), |line| {
        vec![Cell::from(results.lines[line].total).tone(Tone::Strong)]
    })
}
