//! The tables that rank teams: the season's, and a team round's.

use super::people::People;
use super::rankings::{podium_words, spell_out_official};
use super::{PublicTable, PublicText, banners};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::language::Language;
use crate::base::points::Points;
use crate::base::text::counted;
use crate::output::reports::leaderboard::disqualified_note;
use crate::output::reports::{outlook, playoff, rank_cells, teams};
use crate::output::{Column, Table};
use crate::series::{Outlook, Playoff, Results, Standings, Team, Teams};

pub(crate) struct TeamRanking<'a> {
    pub table: PublicTable<'a>,
    pub lines: Vec<TeamLine>,
    /// The banner about what is still to be played.
    pub awaited: Option<String>,
    pub stages: Vec<PublicTable<'a>>,
}

pub(crate) struct TeamLine {
    pub name: PublicText,
    pub rank: Option<u32>,
    /// The place that medals and certificates go by.
    pub final_place: Option<u32>,
    pub total: Points,
    pub podium_words: String,
    pub is_unofficial: bool,
    /// As people.
    pub(super) members: Vec<usize>,
    /// Those who count, each with their total.
    pub counted: Vec<(usize, Points)>,
}

impl<'a> TeamRanking<'a> {
    /// `None` if the series has no teams, or their names would give away a private column.
    pub(super) fn of(
        season: &'a Standings,
        people: &People,
        language: &Language,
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
                podium_words: language.say(&podium_words(&all.outlook, team.index, team.total)),
                is_unofficial: !team.is_official,
                counted: team.members[..team.counted]
                    .iter()
                    .map(|&it| (it, season.members[it].total))
                    .collect(),
                members: team.members.clone(),
            }
        };
        let stage = |(playoff, stage): (&Playoff, _)| {
            let name = |seed: usize| playoff.seeds[seed].id.to_owned();
            PublicTable::new(playoff::stage_table(language, playoff, stage, name), None)
        };
        let mut table = teams::table(&all, language, |person| people.all[person].name.to_string());
        spell_out_official(&mut table.columns, language);
        Ok(Some(TeamRanking {
            table: PublicTable::new(table, None).banners(banners(&all.outlook, false, language)),
            lines: all.teams.iter().map(line).collect(),
            awaited: outlook::awaited(&all.outlook, language),
            stages: playoff::shown_stages(all.outlook.playoff).map(stage).collect(),
        }))
    }

    /// A team round, from the `figures` of its lines.
    pub(super) fn of_round(
        figures: Table<'a>,
        results: &'a Results,
        language: &Language,
        is_provisional: bool,
    ) -> Self {
        let columns = vec![
            Column::number("rank").label("#"),
            Column::text("team").said(language, "column-team"),
        ];
        let mut table = figures.after(columns, results.lines.len(), |line| {
            let [rank, _] = rank_cells(results.lines[line].place);
            (vec![rank, results.lines[line].id.into()], line)
        });
        table.notes.extend(disqualified_note(language, results.lines.iter().map(|it| it.place)));
        let banners = banners(&Outlook::default(), is_provisional, language);
        let lines = results.lines.iter().map(|it| TeamLine {
            name: PublicText::personal(it.id),
            rank: it.place.rank,
            final_place: None,
            total: it.total,
            podium_words: String::new(),
            is_unofficial: false,
            members: Vec::new(),
            counted: Vec::new(),
        });
        TeamRanking {
            table: PublicTable::new(table, None).banners(banners),
            lines: lines.collect(),
            awaited: None,
            stages: Vec::new(),
        }
    }
}
