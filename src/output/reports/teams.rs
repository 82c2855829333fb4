//! A series' teams.

use itertools::Itertools;
use serde::Serialize;

use super::standings::{round_column, round_rule, score_cells, scores_json, title};
use super::{outlook, playoff, roster_label};
use crate::base::language::{Language, phrase, say};
use crate::base::points::Points;
use crate::output::json::{List, object};
use crate::output::{Cell, Column, Table, Tone};
use crate::series::{Team, Teams};

/// `name(index)` is what to call one of the standings' members.
pub(crate) fn table<'a>(
    teams: &Teams<'a>,
    language: &Language,
    name: impl Fn(usize) -> String,
) -> Table<'a> {
    let (series, members, playoff) =
        (teams.standings.series, &teams.standings.members, teams.outlook.playoff);
    let rounds = series.rounds.iter().positions(|round| round.is_of_teams).collect_vec();
    let mut columns =
        playoff::lead_columns(language, playoff, teams.teams.iter().any(|it| !it.is_official));
    // Scripts that read the table of a series with neither expect `team` right after `rank`.
    let has_official_ranks = teams.rule.has_conditions() || playoff.is_some();
    for official in columns.iter_mut().filter(|it| it.header == "official_rank") {
        // Medals go by it, so it stays on a narrow screen.
        (official.for_data, official.optional) = (has_official_ranks, None);
    }
    columns.extend([
        Column::text("team").label(roster_label(language, teams.column)),
        Column::text("members").said(language, "column-members-who-count").optional(2),
        Column::number("size").said(language, "column-size").optional(1),
        Column::number("members_total")
            .said(language, "column-members")
            .optional(3)
            .for_reading(!rounds.is_empty())
            .for_data(!rounds.is_empty()),
    ]);
    columns.extend(
        rounds
            .iter()
            .map(|&at| round_column(language, &series.rounds[at]))
            .chain([Column::number("total").said(language, "column-total")]),
    );
    let row = |team: &Team<'a>| {
        let counted = team.members[..team.counted].iter();
        let mut row = playoff::lead_cells(playoff, team.index, team.place);
        row.extend([
            team.name.into(),
            counted
                .clone()
                .map(|&it| format!("{} {}", name(it), members[it].total))
                .join(", ")
                .into(),
            Cell::integer(team.members.len()),
            counted.map(|&it| members[it].total).sum::<Points>().into(),
        ]);
        row.extend(score_cells(series, &rounds, &team.rounds));
        row.push(Cell::from(team.total).tone(Tone::Strong));
        row
    };
    let title = say!(language, "teams-title", title = title(teams.standings));
    let mut table = Table::of_rows(title, columns, teams.teams.iter().map(row).collect())
        .note(rules(teams, language));
    playoff::explain(&mut table, language, playoff, teams.teams.iter().map(|team| team.index));
    table.banners(outlook::banners(&teams.outlook))
}

/// How the totals came about, in words for contestants.
fn rules(Teams { standings, rule, .. }: &Teams, language: &Language) -> String {
    let members =
        rule.best.map_or(phrase!("team-all-members"), |best| phrase!("team-best-members", best));
    let rounds = standings.series.rounds.iter().filter(|round| round.is_of_teams);
    let total = phrase!("team-total", members, has_rounds = rounds.clone().any(|it| it.counts));
    let size = rule.size.map(|size| phrase!("team-size", size));
    let rules = [total].into_iter().chain(rounds.filter_map(round_rule)).chain(size);
    rules.map(|rule| language.say(&rule)).join(" ")
}

pub(super) fn json<'a>(teams: &'a Teams) -> impl Serialize + 'a {
    let team = |team: &'a Team| {
        let members = team.members.iter().map(|&index| &teams.standings.members[index]).enumerate();
        let members = members.map(
            |(at, it)| object! { contestant: it.id, total: it.total, counted: at < team.counted },
        );
        object! {
            rank: team.place.rank,
            official_rank: team.place.official_rank,
            final_rank: teams.outlook.final_rank(team.index),
            team: team.name,
            total: team.total,
            rounds: scores_json(teams.standings.series, team.rounds.clone()),
            members: members.collect_vec(),
        }
    };
    List(move || teams.teams.iter().map(team))
}
