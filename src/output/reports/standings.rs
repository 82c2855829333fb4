//! A series' standings.

use itertools::Itertools;
use serde::Serialize;

use super::{rank_cells, rank_columns, roster_column};
use crate::base::points::Points;
use crate::base::text::counted;
use crate::grade::Place;
use crate::output::json::{List, Map, document, object};
use crate::output::words::notices;
use crate::output::{Cell, Column, Table, Tone, words};
use crate::series::{RoundScore, Scale, Series, SeriesLine, SeriesTieBreak, Standings, Teams};

pub(crate) fn title(standings: &Standings) -> String {
    words::title(&standings.series.title, standings.category.as_deref())
}

/// Why the table is provisional, to stand above it.
pub(crate) fn banners(standings: &Standings) -> Vec<String> {
    let banners =
        standings.series.rounds.iter().zip(&standings.rounds).flat_map(|(round, results)| {
            let reasons =
                results.board.iter().flat_map(|it| notices::provisional_reasons(it.notices()));
            reasons.map(|reason| format!("Provisional, because of round {}: {reason}", round.id))
        });
    banners.collect()
}

/// The organiser's table: ranks, ids and the whole roster, then the figures.
pub(crate) fn table<'a>(standings: &'a Standings) -> Table<'a> {
    let roster = standings.roster;
    let mut columns =
        rank_columns(standings.lines().any(|(member, _)| !member.is_official())).to_vec();
    columns.push(Column::text("contestant"));
    // Names that came with addresses are for readers: CSV has the roster's columns alone.
    let adds_names = roster.column("name").is_none()
        && standings.lines().any(|(member, _)| member.name.is_some());
    columns.extend(adds_names.then(|| roster_column("name").for_data(false)));
    columns.extend(roster.columns.iter().map(|name| roster_column(name)));
    figures(standings).after(columns, standings.listed.len(), move |line| {
        let (member, place) = standings.listed[line];
        let member = &standings.members[member];
        let mut row = Vec::from(rank_cells(place));
        row.push(member.id.into());
        row.extend(adds_names.then(|| member.name.into()));
        row.extend(roster.columns.iter().enumerate().map(|(at, column)| match &**column {
            "name" => Cell::from(member.name),
            _ => member.entrant.map(|entrant| &*entrant.cells[at]).into(),
        }));
        (row, line)
    })
}

/// Each line's scores and total, with nothing of whose they are.
pub(crate) fn figures<'a>(standings: &'a Standings) -> Table<'a> {
    let rounds = standings.series.rounds.iter().map(|round| {
        let label = format!("{}{}", if round.is_numbered() { "R" } else { "" }, round.id);
        Column::number(format!("round {}", round.id)).label(label).foldable()
    });
    let columns = rounds.chain([Column::number("total")]).collect();
    let mut table = Table::new(title(standings), columns, standings.listed.len(), |line| {
        let member = &standings.members[standings.listed[line].0];
        let mut row = vec![Cell::empty(); standings.rounds.len()];
        member.scores.iter().for_each(|&score| row[score.round] = score_cell(score));
        row.push(Cell::from(member.total).tone(Tone::Strong));
        row
    });
    table.notes = rules(standings.series);
    table.banners(banners(standings))
}

pub(crate) fn score_cell(score: RoundScore) -> Cell<'static> {
    Cell::from(score.points).tone(if score.is_counted { Tone::Plain } else { Tone::Struck })
}

/// How the totals came about, in words for contestants.
pub(crate) fn rules(series: &Series) -> Vec<String> {
    let (total, rounds) = (&series.total, &series.rounds);
    let mut rules = Vec::new();
    rules.extend(match &total.scale {
        Scale::Unchanged => None,
        Scale::ToWinner { winner, .. } => {
            Some(format!("Each round is scaled so that its winner has {winner}."))
        }
        Scale::RankPoints(points) => {
            let first: Vec<_> = points.iter().take(10).map(Points::to_string).collect();
            let end = if points.len() > first.len() { "…" } else { "." };
            Some(format!("Each round gives points by rank: {}{end}", first.join(", ")))
        }
    });
    let weighted = rounds.iter().filter(|round| round.weight != Points::ONE);
    rules.extend(weighted.map(|round| format!("Round {} counts ×{}.", round.id, round.weight)));
    if total.official_only {
        rules.push("Rounds played unofficially do not count.".into());
    }
    rules.extend(total.best.map(|best| {
        format!("A total is of the best {}; the others are struck out.", counted(best, "round"))
    }));
    let tie_break = |rule: &SeriesTieBreak| match rule {
        SeriesTieBreak::FewerRounds => "fewer rounds played".into(),
        SeriesTieBreak::BestRounds => "the better best rounds".into(),
        SeriesTieBreak::Round(id) => format!("the better rank in round {id}"),
    };
    if !total.tie_break.is_empty() {
        rules.push(format!(
            "Ties go to {}.",
            total.tie_break.iter().map(tie_break).join(", then to ")
        ));
    }
    if rules.is_empty() { rules } else { vec![rules.join(" ")] }
}

pub(crate) fn json<'a>(standings: &'a Standings, teams: Option<&'a Teams>) -> impl Serialize + 'a {
    let score = |score: RoundScore| {
        (
            &standings.series.rounds[score.round].id,
            object! { score: score.points, counted: score.is_counted },
        )
    };
    let line = move |(member, place): (&'a SeriesLine, Place)| {
        object! {
            rank: place.rank,
            official_rank: place.official_rank,
            contestant: member.id,
            total: member.total,
            rounds: Map(move || member.scores_in_order().into_iter().map(score)),
        }
    };
    let body = object! {
        title: &standings.series.title,
        category: &standings.category,
        provisional: standings.is_provisional(),
        standings: List(move || standings.lines().map(line)),
        #[serde(flatten)]
        if_asked: teams.map(|teams| object! { teams: super::teams::json(teams) }),
        notices: List(|| standings.notices.iter().map(notices::json)),
    };
    document("standings", body)
}
