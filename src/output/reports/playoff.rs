//! A play-off: its columns in the table that it decides, and its stages.

use itertools::Itertools;
use serde::Serialize;

use super::{rank_cells, rank_columns, roster_label};
use crate::base::language::{Language, Phrase, phrase, say};
use crate::base::text::hms;
use crate::grade::Place;
use crate::output::json::object;
use crate::output::words::duration;
use crate::output::{Cell, Column, Table, Tone, Value};
use crate::series::{Competitors, Playoff, Seat, Stage, Stagger};

/// The columns that start a series' table: the ranks, and with a play-off the place or the seed in it.
pub(crate) fn lead_columns(
    language: &Language,
    playoff: Option<&Playoff>,
    has_unofficial: bool,
) -> Vec<Column> {
    let [rank, official] = rank_columns(language, has_unofficial);
    let Some(playoff) = playoff else { return vec![rank, official] };
    let (is_decided, is_staggered) = (playoff.is_decided(), playoff.rule.stagger.is_some());
    vec![
        Column::number("final_rank")
            .said(language, "column-place")
            .for_data(false)
            .for_reading(is_decided),
        if is_decided { rank.said(language, "column-by-points").optional(6) } else { rank },
        official.for_reading(has_unofficial && !is_decided),
        Column::number("final_rank").for_reading(false),
        Column::number("playoff_seed").said(language, "column-seed").for_reading(!is_decided),
        Column::number("playoff_start")
            .said(language, "column-start")
            .for_reading(!is_decided && is_staggered && playoff.stages.len() == 1),
    ]
}

/// `index` is the line's member or team.
pub(crate) fn lead_cells(
    playoff: Option<&Playoff>,
    index: usize,
    place: Place,
) -> Vec<Cell<'static>> {
    let [rank, official] = rank_cells(place);
    let Some(playoff) = playoff else { return vec![rank, official] };
    let (last, seed) =
        (Cell::from(playoff.final_rank(index).map(Cell::integer)), playoff.seed_of(index));
    vec![
        last.clone().tone(Tone::Strong),
        rank,
        official,
        last,
        seed.map(|seed| Cell::integer(seed + 1).tone(Tone::Strong)).into(),
        seed.map(|seed| Value::Seconds(playoff.start_seconds[seed])).into(),
    ]
}

/// Adds the rules, and until it is decided the cut line. `indexes` are those of the table's lines.
pub(crate) fn explain(
    table: &mut Table,
    language: &Language,
    playoff: Option<&Playoff>,
    indexes: impl Iterator<Item = usize>,
) {
    let Some(playoff) = playoff else { return };
    if !playoff.is_decided() {
        table.cut =
            indexes.positions(|index| playoff.seed_of(index).is_some()).last().map(|line| line + 1);
    }
    table.notes.push(rules(playoff).iter().map(|it| language.say(it)).join(" "));
}

/// In words for contestants.
fn rules(playoff: &Playoff) -> Vec<Phrase> {
    let (rule, official) = (playoff.rule, !playoff.rule.takes_unofficial);
    let id = if rule.of == Competitors::Teams { "playoff-teams" } else { "playoff-contestants" };
    let mut who = phrase!(id, count = rule.qualify, official);
    if let Some(limit) = &rule.per_country {
        who = phrase!("playoff-per-country", who, most = limit.0);
    }
    if !rule.absent.is_empty() {
        who = phrase!("playoff-absent", who);
    }
    if playoff.is_decided() {
        return vec![phrase!("playoff-decided", who)];
    }
    let starts = rule.stagger.filter(|_| playoff.stages.len() == 1).map(|stagger| match stagger {
        Stagger::Seconds(_) => phrase!("playoff-starts-by-points"),
        Stagger::PerPlace(seconds) => phrase!("playoff-starts-apart", time = duration(seconds)),
    });
    [phrase!("playoff-to-come", who)].into_iter().chain(starts).collect()
}

/// The stages that the table itself does not show: all, unless there is one that is still to be played.
pub(crate) fn shown_stages<'p>(
    playoff: Option<&'p Playoff>,
) -> impl Iterator<Item = (&'p Playoff<'p>, &'p Stage<'p>)> {
    let playoff = playoff.filter(|it| it.is_decided() || it.stages.len() > 1);
    playoff.into_iter().flat_map(|playoff| playoff.stages.iter().map(move |stage| (playoff, stage)))
}

/// `name(seed)` is what to call one who plays.
pub(crate) fn stage_table<'t>(
    language: &Language,
    playoff: &Playoff,
    stage: &Stage,
    name: impl Fn(usize) -> String,
) -> Table<'t> {
    let has = |figure: fn(&Seat) -> bool| stage.seats.iter().any(figure);
    let who = if playoff.rule.of == Competitors::Teams { "team" } else { "name" };
    let start = Column::number("start")
        .said(language, "column-start")
        .for_reading(playoff.rule.stagger.is_some());
    let columns = vec![
        Column::number("place").said(language, "column-place").for_reading(stage.is_played),
        Column::number("seed").said(language, "column-seed"),
        Column::text(who).label(roster_label(language, who)),
        if stage.is_played { start.optional(0) } else { start },
        Column::number("solved")
            .said(language, "column-solved")
            .for_reading(has(|it| it.result.iter().any(|it| it.solved.is_some()))),
        Column::number("elapsed")
            .said(language, "column-time")
            .for_reading(has(|it| it.result.iter().any(|it| it.elapsed.is_some()))),
    ];
    let awaited = |(from, ahead): (usize, usize)| {
        let rule = playoff.stages[from].rule;
        let who = match rule.advance {
            1 => phrase!("stage-winner", stage = &rule.id),
            _ => phrase!("stage-nth", place = ahead + 1, stage = &rule.id),
        };
        Cell::text(language.say(&who)).tone(Tone::Muted)
    };
    let row = |seat: &Seat| {
        let (result, tone) =
            (seat.result.as_ref(), if seat.advances { Tone::Strong } else { Tone::Plain });
        vec![
            seat.place.map(|place| Cell::integer(place).tone(tone)).into(),
            seat.seed.map(|seed| Cell::integer(seed + 1)).into(),
            seat.seed
                .map(|seed| Cell::text(name(seed)).tone(tone))
                .or(seat.from.map(awaited))
                .into(),
            Value::Seconds(seat.start_seconds).into(),
            result.and_then(|it| it.solved).map(Cell::integer).into(),
            result.and_then(|it| it.elapsed).map(time_cell).into(),
        ]
    };
    let id = &stage.rule.id;
    let title = match playoff.stages.len() {
        1 => say!(language, "playoff"),
        // "stage A", but "final".
        _ if id.chars().count() > 2 => say!(language, "playoff-named-stage", stage = id),
        _ => say!(language, "playoff-stage", stage = id),
    };
    let mut table = Table::of_rows(title, columns, stage.seats.iter().map(row).collect());
    let position = playoff.stages.iter().position(|it| it.rule.id == *id);
    let next =
        playoff.stages.iter().find(|it| it.rule.from.iter().any(|&from| Some(from) == position));
    let count = stage.rule.advance;
    table.notes.extend(next.map(|next| say!(language, "stage-next", count, stage = &next.rule.id)));
    table
}

/// A fraction of a second is shown, since it may have decided a place.
fn time_cell(millis: i64) -> Cell<'static> {
    match millis % 1000 {
        0 => Value::Seconds(millis / 1000).into(),
        rest => Cell::key(format!(
            "{}.{}",
            hms(millis / 1000),
            format!("{rest:03}").trim_end_matches('0')
        )),
    }
}

/// The organiser's tables of the stages.
pub(crate) fn tables<'t>(playoff: Option<&Playoff>) -> Vec<Table<'t>> {
    let table = |(playoff, stage): (&Playoff, _)| {
        stage_table(Language::english(), playoff, stage, |seed| {
            playoff.seeds[seed].name.unwrap_or(playoff.seeds[seed].id).into()
        })
    };
    shown_stages(playoff).map(table).collect()
}

pub(super) fn json<'a>(playoff: &'a Playoff) -> impl Serialize + 'a {
    let (rule, seeds) = (playoff.rule, &playoff.seeds);
    let seed = |at: usize| object! { seed: at + 1, contestant: seeds[at].id, start_seconds: playoff.start_seconds[at] };
    let entrant = |seat: &Seat| {
        Some(object! {
            contestant: seeds[seat.seed?].id,
            seed: seat.seed? + 1,
            start_seconds: seat.start_seconds,
            place: seat.place,
        })
    };
    let stage = |stage: &'a Stage| object! { id: &stage.rule.id, entrants: stage.seats.iter().filter_map(entrant).collect_vec() };
    object! {
        id: &rule.id,
        of: if rule.of == Competitors::Teams { "teams" } else { "contestants" },
        category: rule.category(),
        decided: playoff.is_decided(),
        seeds: (0..seeds.len()).map(seed).collect_vec(),
        stages: playoff.stages.iter().map(stage).collect_vec(),
    }
}
