//! The contest's whole table, for the organiser and the judges.

use std::collections::HashMap;
use std::sync::Arc;

use itertools::Itertools;
use minijinja::{Value, context};

use crate::base::diagnostic::Result;
use crate::base::language::Language;
use crate::output::html::{dressed, escaped};
use crate::output::reports::{leaderboard, playoff, standings, teams};
use crate::output::{Column, Table};
use crate::series::{Results, Standings, Teams};
use crate::server::http::{Call, Refusal, Reply, encoded};
use crate::server::pages::{page_with, with_name};
use crate::server::papers::rivals;
use crate::server::setup::Served;
use crate::server::standings::with_standings;

/// Gives `look` the standings' table, those of the teams and the play-offs, and perhaps each round's.
pub(super) fn with_tables<T>(
    season: Option<&Standings>,
    rounds: &[Results],
    has_rounds: bool,
    look: impl FnOnce(&[Table]) -> T,
) -> Result<T> {
    let with_teams = season.filter(|it| it.series.teams.is_some());
    let (all, mut tables) = (with_teams.map(Teams::of).transpose()?, Vec::new());
    if let Some(season) = season {
        let name =
            |index: usize| season.members[index].name.unwrap_or(season.members[index].id).into();
        tables.push(standings::table(season));
        tables.extend(all.iter().map(|all| teams::table(all, Language::english(), name)));
        tables.extend(season.playoffs.iter().flat_map(|it| playoff::tables(Some(it))));
    }
    let boards = rounds.iter().filter(|_| has_rounds || season.is_none()).filter_map(|it| it.board);
    tables.extend(boards.map(|it| leaderboard::table(it)));
    Ok(look(&tables))
}

/// The rounds in which two markers have entered a paper differently.
pub(super) fn disputed(call: &Call) -> Vec<String> {
    let (setup, ledger) = (call.app.setup(), call.app.store.ledger());
    let is_disputed = |round: &&Arc<Served>| {
        round.edition.iter().any(|it| !rivals(ledger.round(&round.key), &it.round).is_empty())
    };
    setup.rounds.iter().filter(is_disputed).map(|it| it.id.clone()).collect()
}

pub(crate) fn show(call: &Call) -> Reply {
    let content = with_standings(call, |season, rounds| {
        let members = season.iter().flat_map(|it| &it.members);
        let names: HashMap<_, _> = members.map(|it| (escaped(it.id), it.name)).collect();
        let dress = |_, column: &Column, id: &str| {
            (column.header == "contestant").then(|| with_name(id, *names.get(id).unwrap_or(&None)))
        };
        let shown = |it: &Table| context! { title => &it.title, markup => dressed(it, dress) };
        let tables =
            with_tables(season, rounds, false, |all| all.iter().map(shown).collect::<Value>());
        let outlook = season.map(Standings::outlook).unwrap_or_default();
        let link = |id: &str| context! { id, href => format!("/rounds/{}", encoded(id)) };
        Ok(context! {
            tables => tables.map_err(Refusal::of_files)?,
            to_come => outlook.to_come.iter().map(|it| link(&it.id)).collect_vec(),
            unsettled => outlook.unsettled.iter().map(|it| link(&it.0.id)).collect_vec(),
            disputed => disputed(call).iter().map(|id| link(id)).collect_vec(),
            awaits_playoff => outlook.playoff.is_some_and(|it| !it.is_decided() || it.notices.iter().any(|it| it.is_provisional())),
        })
    });
    let (content, refusal) = content.map_or_else(|it| (context! {}, Some(it)), |it| (it, None));
    let mut reply = page_with(call, "desk/standings.html", content, refusal.as_ref())?;
    *reply.status_mut() = axum::http::StatusCode::OK;
    Ok(reply)
}
