//! A series' teams.

use itertools::Itertools;
use serde::Serialize;

use super::standings;
use crate::base::text::counted;
use crate::output::json::{List, object};
use crate::output::{Cell, Column, Table, Tone};
use crate::series::{Team, Teams};

/// `name(index)` is what to call one of the standings' members.
pub(crate) fn table<'a>(teams: &Teams<'a>, name: impl Fn(usize) -> String) -> Table<'a> {
    let columns = vec![
        Column::number("rank").label("#"),
        Column::text("team").label(teams.column),
        Column::text("members").label("members who count").optional(2),
        Column::number("size").optional(1),
        Column::number("total"),
    ];
    let member =
        |&index: &usize| format!("{} {}", name(index), teams.standings.members[index].total);
    let row = |team: &Team<'a>| {
        vec![
            Cell::integer(team.rank),
            team.name.into(),
            team.members[..team.counted].iter().map(member).join(", ").into(),
            Cell::integer(team.members.len()),
            Cell::from(team.total).tone(Tone::Strong),
        ]
    };
    let who = teams
        .best
        .map_or("all its members".into(), |best| format!("its best {}", counted(best, "member")));
    let title = format!("{}: teams", standings::title(teams.standings));
    Table::of_rows(title, columns, teams.teams.iter().map(row).collect())
        .note(format!("A team's total is that of {who}."))
        .banners(standings::banners(teams.standings))
}

pub(super) fn json<'a>(teams: &'a Teams) -> impl Serialize + 'a {
    let team = |team: &'a Team| {
        let members = team.members.iter().map(|&index| &teams.standings.members[index]).enumerate();
        let members = members.map(
            |(at, it)| object! { contestant: it.id, total: it.total, counted: at < team.counted },
        );
        object! { rank: team.rank, team: team.name, total: team.total, members: members.collect_vec() }
    };
    List(move || teams.teams.iter().map(team))
}
