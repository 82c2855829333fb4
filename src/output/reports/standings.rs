//! A series' standings.

use itertools::Itertools;
use serde::Serialize;

use super::{playoff, roster_column};
use crate::base::language::{Language, Phrase, phrase, say};
use crate::base::points::Points;
use crate::output::json::{List, Map, document, object};
use crate::output::words::notices;
use crate::output::{Cell, Column, Table, Tone, words};
use crate::series::{RoundScore, Scale, Series, SeriesRound, SeriesTieBreak, Standings, Teams};

pub(crate) fn title(standings: &Standings) -> String {
    words::title(&standings.series.title, standings.category.as_deref())
}

/// The organiser's table: ranks, ids and the whole roster, then the figures.
pub(crate) fn table<'a>(standings: &'a Standings) -> Table<'a> {
    let (roster, outlook, order) = (standings.roster, standings.outlook(), standings.order());
    let language = Language::english();
    let members = || standings.listed.iter().map(|line| &standings.members[line.0]);
    let mut columns =
        playoff::lead_columns(language, outlook.playoff, members().any(|it| !it.is_official()));
    columns.push(Column::text("contestant"));
    // Names that came with addresses are for readers: CSV has the roster's columns alone.
    let adds_names = roster.column("name").is_none() && members().any(|it| it.name.is_some());
    columns.extend(adds_names.then(|| roster_column("name").for_data(false)));
    columns.extend(roster.columns.iter().map(|name| roster_column(name)));
    let mut table =
        figures(standings, language).after(columns, standings.listed.len(), move |line| {
            let (index, place) = standings.listed[order[line]];
            let member = &standings.members[index];
            let mut row = playoff::lead_cells(outlook.playoff, index, place);
            row.push(member.id.into());
            row.extend(adds_names.then(|| member.name.into()));
            row.extend(roster.columns.iter().enumerate().map(|(at, column)| match &**column {
                "name" => Cell::from(member.name),
                _ => member.entrant.map(|entrant| &*entrant.cells[at]).into(),
            }));
            (row, order[line])
        });
    playoff::explain(
        &mut table,
        language,
        outlook.playoff,
        standings.listed.iter().map(|line| line.0),
    );
    table.banners(super::outlook::banners(&outlook))
}

/// The scores and total of each of those `listed`, with nothing of whose they are.
pub(crate) fn figures<'a>(standings: &'a Standings, language: &Language) -> Table<'a> {
    let series = standings.series;
    let rounds = series.rounds.iter().positions(|round| !round.is_of_teams).collect_vec();
    let columns = rounds
        .iter()
        .map(|&at| round_column(language, &series.rounds[at]))
        .chain([Column::number("total").said(language, "column-total")]);
    let mut table =
        Table::new(title(standings), columns.collect(), standings.listed.len(), move |line| {
            let member = &standings.members[standings.listed[line].0];
            let mut row = score_cells(series, &rounds, &member.scores_in_order());
            row.push(Cell::from(member.total).tone(Tone::Strong));
            row
        });
    table.notes = rules(series, language);
    table
}

/// The heading of a round that is only shown stands in brackets.
pub(crate) fn round_column(language: &Language, round: &SeriesRound) -> Column {
    let id = &round.id;
    let label =
        if round.is_numbered() { say!(language, "column-round-short", id) } else { id.clone() };
    let label = if round.counts { label } else { format!("({label})") };
    Column::number(format!("round {}", round.id)).label(label).foldable()
}

/// One for each of `rounds`. Both they and `scores` are in order.
pub(super) fn score_cells(
    series: &Series,
    rounds: &[usize],
    scores: &[RoundScore],
) -> Vec<Cell<'static>> {
    let mut scores = scores.iter().peekable();
    let cell = |&round: &usize| {
        scores.next_if(|it| it.round == round).map(|&it| score_cell(series, it)).into()
    };
    rounds.iter().map(cell).collect()
}

pub(crate) fn score_cell(series: &Series, score: RoundScore) -> Cell<'static> {
    Cell::from(score.points).tone(match (score.is_counted, series.rounds[score.round].counts) {
        (true, _) => Tone::Plain,
        (_, true) => Tone::Struck,
        (_, false) => Tone::Muted,
    })
}

/// What is particular to a round, if anything is.
pub(super) fn round_rule(round: &SeriesRound) -> Option<Phrase> {
    match round.counts {
        true => (round.weight != Points::ONE)
            .then(|| phrase!("season-weight", id = &round.id, weight = round.weight)),
        false => Some(phrase!("season-shown", id = &round.id)),
    }
}

/// How the totals came about, in words for contestants.
pub(crate) fn rules(series: &Series, language: &Language) -> Vec<String> {
    let (total, rounds) = (&series.total, &series.rounds);
    let mut rules = Vec::new();
    rules.extend(match &total.scale {
        Scale::Unchanged => None,
        Scale::ToWinner { winner, .. } => Some(phrase!("season-scaled", winner = *winner)),
        Scale::RankPoints(points) => {
            let first: Vec<_> = points.iter().take(10).map(Points::to_string).collect();
            let has_more = points.len() > first.len();
            Some(phrase!("season-by-rank", points = first.join(", "), has_more))
        }
    });
    rules.extend(rounds.iter().filter(|round| !round.is_of_teams).filter_map(round_rule));
    if total.official_only {
        rules.push(phrase!("season-official"));
    }
    rules.extend(total.best.map(|best| phrase!("season-best", best)));
    let tie_break = |rule: &SeriesTieBreak| match rule {
        SeriesTieBreak::FewerRounds => phrase!("tie-fewer-rounds"),
        SeriesTieBreak::BestRounds => phrase!("tie-best-rounds"),
        SeriesTieBreak::WithoutBonus => phrase!("tie-without-bonus"),
        &SeriesTieBreak::Round(at) => phrase!("tie-round", id = &rounds[at].id),
    };
    if !total.tie_break.is_empty() {
        let rules_in_order = Phrase::joined("tie-then", total.tie_break.iter().map(tie_break));
        rules.push(phrase!("season-ties", rules = rules_in_order));
    }
    Vec::from_iter((!rules.is_empty()).then(|| rules.iter().map(|it| language.say(it)).join(" ")))
}

/// With `teams`, it says whether their table is provisional.
pub(crate) fn json<'a>(standings: &'a Standings, teams: Option<&'a Teams>) -> impl Serialize + 'a {
    let (own, order) = (standings.outlook(), standings.order());
    let outlook = teams.map_or_else(|| own.clone(), |teams| teams.outlook.clone());
    let line = move |line: usize| {
        let (index, place) = standings.listed[line];
        let member = &standings.members[index];
        object! {
            rank: place.rank,
            official_rank: place.official_rank,
            final_rank: own.final_rank(index),
            contestant: member.id,
            total: member.total,
            rounds: scores_json(standings.series, member.scores_in_order()),
        }
    };
    let awaited = outlook.notices();
    let body = object! {
        title: &standings.series.title,
        category: &standings.category,
        provisional: outlook.is_provisional(),
        provisional_reasons: super::outlook::banners(&outlook),
        rounds_played: outlook.rounds - outlook.to_come.len(),
        rounds_in_all: outlook.rounds,
        standings: List(move || order.iter().map(|&at| line(at)).collect_vec()),
        #[serde(flatten)]
        if_asked: teams.map(|teams| object! { teams: super::teams::json(teams) }),
        playoffs: List(|| standings.playoffs.iter().map(playoff::json)),
        notices: standings.notices.iter().chain(&awaited).map(notices::json).collect_vec(),
    };
    document("standings", body)
}

pub(super) fn scores_json(series: &Series, scores: Vec<RoundScore>) -> impl Serialize {
    let score = |it: RoundScore| {
        (&series.rounds[it.round].id, object! { score: it.points, counted: it.is_counted })
    };
    Map(move || scores.clone().into_iter().map(score))
}
