//! How the field did on each puzzle.

use itertools::Itertools;
use serde::Serialize;
use strum::VariantArray;

use super::leaderboard::{banners, title};
use crate::base::language::Language;
use crate::base::points::Points;
use crate::base::text::clipped;
use crate::grade::{Answer, Leaderboard, Verdict};
use crate::output::json::{Map, document, object};
use crate::output::words::diagnosis::diagnosed;
use crate::output::{Cell, Column, Table, words};
use crate::review::stats::{COMMONEST, PuzzleStats};

/// The puzzles, then their wrong answers. The first table alone has all that CSV needs.
pub(crate) fn tables<'a>(board: &'a Leaderboard, all: &[PuzzleStats<'a>]) -> Vec<Table<'a>> {
    let puzzles = with_details(summary(board, all, Language::english(), |_| None), all);
    std::iter::once(puzzles.banners(banners(board))).chain(wrong_answers(board, all)).collect()
}

/// The summary, with columns for CSV of the other verdicts and the commonest wrong answers.
pub(crate) fn with_details<'a>(summary: Table<'a>, all: &[PuzzleStats<'a>]) -> Table<'a> {
    let others = &Verdict::VARIANTS[1..];
    let mut columns = others.iter().map(|verdict| Column::number(verdict.name())).collect_vec();
    for place in 1..=COMMONEST {
        columns.extend([
            Column::text(format!("wrong answer {place}")),
            Column::number(format!("sent by {place}")),
        ]);
    }
    let columns = columns.into_iter().map(|column| column.for_reading(false)).collect();
    let row = |own: &PuzzleStats<'a>| {
        let counts = others.iter().map(|&verdict| Cell::integer(own.count(verdict)));
        let commonest =
            own.commonest().flat_map(|(it, count)| [Cell::key(it.text()), Cell::integer(count)]);
        counts.chain(commonest.pad_using(2 * COMMONEST, |_| Cell::empty())).collect()
    };
    let details = Table::of_rows(&summary.title, columns, all.iter().map(row).collect());
    let columns = summary.columns.clone();
    details.after(columns, all.len(), move |index| (summary.row(index), index))
}

/// The figures that readers are shown, which hold no answer. `price` may give words for a puzzle's points.
pub(crate) fn summary<'a>(
    board: &'a Leaderboard,
    all: &[PuzzleStats],
    language: &Language,
    price: impl Fn(usize) -> Option<String>,
) -> Table<'a> {
    let puzzles = &board.round().puzzles;
    let columns = vec![
        Column::text("puzzle").said(language, "column-puzzle"),
        Column::text("name")
            .said(language, "column-puzzle-name")
            .for_reading(puzzles.iter().any(|it| it.name.is_some()))
            .optional(0),
        Column::number("attempts").said(language, "column-attempts").optional(1),
        Column::number("tried").said(language, "column-tried"),
        Column::number("right").said(language, "column-right"),
        Column::number("share_right").said(language, "column-share-right").optional(2),
        Column::number("points").said(language, "column-points"),
        Column::number("share_solved").said(language, "column-share-solved"),
    ];
    let row = |(index, own): (usize, &PuzzleStats)| {
        let (puzzle, is_void) = (&puzzles[index], board.is_void(index));
        let right = own.count(Verdict::Right);
        let share = |whole| Cell::share(right, if is_void { 0 } else { whole });
        let mut row = vec![puzzle.id.as_str().into(), puzzle.name.as_deref().into()];
        row.extend([own.attempts, own.tried, right].map(Cell::integer));
        let points = match is_void {
            true => language.say(&words::verdict(Verdict::Void)).into(),
            false => price(index).map_or(board.key(index).points.into(), Cell::from),
        };
        row.extend([share(own.tried), points, share(own.contestants)]);
        row
    };
    Table::of_rows(title(board), columns, all.iter().enumerate().map(row).collect())
}

fn wrong_answers<'a>(board: &'a Leaderboard, all: &[PuzzleStats]) -> Option<Table<'a>> {
    let row = |(answer, count): (&Answer, usize)| {
        vec![
            board.round().puzzles[answer.puzzle].id.as_str().into(),
            Cell::key(clipped(answer.text())),
            Cell::integer(count),
            board
                .diagnose(answer)
                .map(|it| diagnosed(board, answer.puzzle, &it).to_string())
                .into(),
        ]
    };
    let rows = all.iter().flat_map(PuzzleStats::commonest).map(row).collect_vec();
    let columns = vec![
        Column::text("puzzle"),
        Column::text("answer"),
        Column::number("sent by"),
        Column::text("diagnosis"),
    ];
    (!rows.is_empty()).then(|| Table::of_rows("Commonest wrong answers", columns, rows))
}

pub(crate) fn json<'a>(board: &'a Leaderboard, all: &'a [PuzzleStats]) -> impl Serialize {
    let wrong = |(answer, contestants): (&'a Answer, usize)| {
        object! {
            answer: answer.text(),
            contestants,
            diagnosis: board.diagnose(answer).map(|diagnosis| diagnosis.code()),
        }
    };
    let puzzles = all.iter().zip(&board.round().puzzles).enumerate().map(|(index, (own, puzzle))| object! {
        id: &puzzle.id,
        name: &puzzle.name,
        points: board.key(index).points,
        attempts: own.attempts,
        tried: own.tried,
        right: own.count(Verdict::Right),
        share_right: fraction(own.count(Verdict::Right), own.tried),
        share_solved: fraction(own.count(Verdict::Right), own.contestants),
        verdicts: Map(|| Verdict::VARIANTS.iter().map(|&verdict| (verdict, own.count(verdict)))),
        wrong_answers: own.commonest().map(wrong).collect_vec(),
    });
    let body = object! {
        title: &board.round().title,
        provisional: board.is_provisional(),
        contestants: all.first().map_or(0, |own| own.contestants),
        puzzles: puzzles.collect_vec(),
    };
    document("stats", body)
}

/// From 0 to 1, in thousandths.
fn fraction(part: usize, whole: usize) -> Option<Points> {
    let step = Points::ONE.scaled(1, 1000).ok().filter(|_| whole > 0)?;
    Points::ONE.scaled_to(part as i64, whole as i64, step).ok()
}
