//! A leaderboard.

use itertools::Itertools;
use serde::Serialize;
use strum::VariantArray;

use super::{rank_cells, rank_columns, roster_column};
use crate::base::language::{Language, say};
use crate::base::points::Points;
use crate::grade::{Leaderboard, Place, PuzzleResult, Standing, Verdict};
use crate::output::json::{List, Map, document, object};
use crate::output::words::{look, notices};
use crate::output::{Cell, Column, Table, Tone, Value, words};
use crate::round::{Puzzle, TieBreak};

pub(crate) fn title(board: &Leaderboard) -> String {
    words::title(&board.round().title, board.category())
}

/// Why the table is provisional, to stand above it.
pub(crate) fn banners(board: &Leaderboard) -> Vec<String> {
    let reasons = notices::provisional_reasons(board.notices());
    reasons.into_iter().map(|reason| format!("Provisional: {reason}")).collect()
}

/// The organiser's table: ranks, ids and the whole roster, then the figures.
pub(crate) fn table(board: &Leaderboard) -> Table<'_> {
    let (roster, language) = (&board.contest().roster, Language::english());
    let name_column = roster.column("name");
    // Names that came with addresses get a column even when the roster has none for them.
    let adds_names = name_column.is_none() && board.standings().any(|it| it.name().is_some());
    let mut columns =
        Vec::from(rank_columns(language, board.standings().any(|it| !it.score.is_official)));
    columns.push(Column::text("contestant"));
    columns.extend(adds_names.then(|| roster_column("name")));
    columns.extend(roster.columns.iter().map(|name| roster_column(name)));
    let mut table = figures(board, language).after(columns, board.standings().len(), move |line| {
        let standing = board.standing(line);
        let mut row = Vec::from(rank_cells(standing.place));
        row.push(standing.id().into());
        row.extend(adds_names.then(|| standing.name().into()));
        row.extend((0..roster.columns.len()).map(|at| match standing.entrant() {
            _ if Some(at) == name_column => standing.name().into(),
            entrant => Cell::from(entrant.map(|entrant| entrant.cells[at].as_str())),
        }));
        (row, line)
    });
    table.notes.extend(disqualified_note(language, board.standings().map(|it| it.place)));
    table.banners(banners(board))
}

/// For a table with these places.
pub(crate) fn disqualified_note(
    language: &Language,
    mut places: impl Iterator<Item = Place>,
) -> Option<String> {
    places.any(|place| place.rank.is_none()).then(|| say!(language, "note-disqualified"))
}

/// Each line's points and time, with nothing of whose they are.
pub(crate) fn figures<'a>(board: &'a Leaderboard, language: &Language) -> Table<'a> {
    let has_bonus = board.round().settings.bonus.is_some();
    let has_adjustment = board.standings().any(|it| it.score.adjustment != Points::ZERO);
    let has_times = board.standings().any(|it| it.seconds().is_some());
    let time_importance = if board.tie_breaks().contains(&TieBreak::LastCorrect) { 6 } else { 2 };
    let ranks_by_finish = board.tie_breaks().contains(&TieBreak::Finish);
    let shows_finish = (ranks_by_finish || !board.round().settings.by_place().is_empty())
        && board.standings().any(|it| it.finish_seconds().is_some());
    let finish = Column::number("finished")
        .said(language, "column-finished")
        .optional(if ranks_by_finish { 6 } else { 2 });
    let puzzle = |it: &Puzzle| Column::number(format!("puzzle {}", it.id)).label(&it.id).compact();
    let columns = board.round().puzzles.iter().map(puzzle).chain([
        Column::number("points")
            .said(language, "column-points")
            .for_reading(has_bonus || has_adjustment)
            .optional(3),
        Column::number("bonus").said(language, "column-bonus").for_reading(has_bonus).optional(8),
        Column::number("adjustment")
            .said(language, "column-adjustment")
            .for_reading(has_adjustment)
            .optional(8),
        Column::number("total").said(language, "column-total"),
        Column::number("elapsed")
            .said(language, "column-elapsed")
            .for_reading(has_times)
            .optional(time_importance),
    ]);
    let columns = columns.chain(shows_finish.then_some(finish)).collect();
    let mut table = Table::new(title(board), columns, board.standings().len(), move |line| {
        let standing @ Standing { score, .. } = board.standing(line);
        let results = standing.results().map(|result| {
            let (sign, tone) = look(result.verdict);
            Cell::from(result.points).sign(sign).tone(tone)
        });
        let sums = [score.points, score.bonus, score.adjustment].map(Cell::from);
        let total = Cell::from(standing.total()).tone(Tone::Strong);
        let time = |seconds: Option<i64>| Cell::from(seconds.map(Value::Seconds));
        let finish = shows_finish.then(|| time(standing.finish_seconds()));
        results.chain(sums).chain([total, time(standing.seconds())]).chain(finish).collect()
    });
    let meaning = |&verdict| (look(verdict).0, language.say(&words::verdict(verdict)));
    table.legend = Verdict::VARIANTS.iter().map(meaning).collect();
    table
}

/// It holds all that a later run needs to say who moved, and why.
pub(crate) fn json(board: &Leaderboard) -> impl Serialize {
    let puzzle = |(index, puzzle): (usize, &Puzzle)| {
        object! {
            id: puzzle.id.clone(),
            points: board.key(index).points,
            key: board.key_parts(index).pieces().filter(|part| !part.is_empty()).collect_vec(),
        }
    };
    let body = object! {
        title: &board.round().title,
        provisional: board.is_provisional(),
        provisional_reasons: notices::provisional_reasons(board.notices()),
        category: board.category(),
        rows: board.tally(),
        standings: List(|| board.standings().map(line_json)),
        notices: List(|| board.notices().iter().map(notices::json)),
        puzzles: List(move || board.round().puzzles.iter().enumerate().map(puzzle)),
        rulings: List(|| board.contest().rulings.iter().map(|it| board.ruling_text(it))),
    };
    document("grade", body)
}

fn line_json<'a>(standing: Standing<'a>) -> impl Serialize {
    let Standing { board, score, place, .. } = standing;
    let result = move |result: &'a PuzzleResult| {
        object! {
            verdict: result.verdict,
            points: result.points,
            diagnosis: standing.diagnosis(result).map(|diagnosis| diagnosis.code()),
            #[serde(flatten)]
            if_not_the_key: result.other_answer.as_ref().map(|it| object! { answer: it.text() }),
        }
    };
    let (columns, puzzles) = (&board.contest().roster.columns, &board.round().puzzles);
    object! {
        rank: place.rank,
        official_rank: place.official_rank,
        contestant: standing.id(),
        #[serde(flatten)]
        if_named: standing.name().map(|name| object! { name }),
        #[serde(flatten)]
        if_rostered: standing.entrant().map(|it| object! { roster: Map(|| columns.iter().zip(&it.cells)) }),
        points: score.points,
        bonus: score.bonus,
        place_bonus: score.merit.for_place,
        adjustment: score.adjustment,
        total: standing.total(),
        seconds: standing.seconds(),
        finish_seconds: standing.finish_seconds(),
        puzzles: Map(move || puzzles.iter().map(|it| &it.id).zip(standing.results().map(result))),
    }
}
