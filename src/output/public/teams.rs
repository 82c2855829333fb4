//! The tables that rank teams: the season's, and a team round's.

use super::people::People;
use super::rankings::{podium_words, spell_out_official};
use super::{PublicTable, PublicText};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::points::Points;
use crate::base::text::counted;
use crate::output::reports::{outlook, playoff, rank_cells, teams};
use crate::output::{Column, Table};
use crate::series::{Results, Standings, Team, Teams};

pub(crate) struct TeamRanking<'a> {
    pub table: PublicTable<'a>,
    pub lines: Vec<TeamLine>,
    /// The banners about what is still to be played.
    pub awaited: Vec<String>,
    pub stages: Vec<PublicTable<'a>>,
}

pub(crate) struct TeamLine {
    pub name: PublicText,
    pub rank: Option<u32>,
    /// The place that medals and certificates go by.
    pub final_place: Option<u32>,
    pub total: Points,
    pub podium_words: String,
    /// As people.
    pub(super) members: Vec<usize>,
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
        let line = |team: &Team| {
            let place = all
                .outlook
                .playoff
                .map_or(team.place.official_rank, |it| it.final_rank(team.index));
            TeamLine {
                name: PublicText::personal(team.name),
                rank: team.place.rank,
                final_place: place.filter(|_| all.outlook.has_medals()),
                total: team.total,
                podium_words: podium_words(&all.outlook, team.index, team.total),
                members: team.members.clone(),
            }
        };
        let mut table = teams::table(&all, |person| people.all[person].name.to_string());
        spell_out_official(&mut table.columns);
        Ok(Some(TeamRanking {
            table: PublicTable::new(table, None),
            lines: all.teams.iter().map(line).collect(),
            awaited: outlook::awaited(&all.outlook),
            stages: playoff::tables(all.outlook.playoff)
                .into_iter()
                .map(|it| PublicTable::new(it, None))
                .collect(),
        }))
    }

    /// A team round, from the `figures` of its lines.
    pub(super) fn of_round(figures: Table<'a>, results: &'a Results) -> Self {
        let columns = vec![Column::number("rank").label("#"), Column::text("team")];
        let table = figures.after(columns, results.lines.len(), |line| {
            let [rank, _] = rank_cells(results.lines[line].place);
            (vec![rank, results.lines[line].id.into()], line)
        });
        let lines = results.lines.iter().map(|it| TeamLine {
            name: PublicText::personal(it.id),
            rank: it.place.rank,
            final_place: None,
            total: it.total,
            podium_words: String::new(),
            members: Vec::new(),
        });
        TeamRanking {
            table: PublicTable::new(table, None),
            lines: lines.collect(),
            awaited: Vec::new(),
            stages: Vec::new(),
        }
    }
}
