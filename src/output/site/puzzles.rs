//! A round's page of statistics and, when they are revealed, its keys and solutions.

use minijinja::{Value, context};

use super::charts::{self, Dot};
use super::pages::{Link, Pages, PublicTable, slugs};
use super::privacy::{public_answer, public_entry};
use super::{Site, SiteRound};
use crate::base::diagnostic::Result;
use crate::base::points::Points;
use crate::base::text::counted;
use crate::grade::Leaderboard;
use crate::output::Cell;
use crate::output::booklet::Book;
use crate::review::{PuzzleStats, stats, stats_tables};
use crate::round::Puzzle;

pub(super) fn write(site: &Site, round: &SiteRound, pages: &Pages) -> Result<()> {
    let Some(board) = round.board() else { return Ok(()) };
    let all = stats(board);
    let mut table = stats_tables(board, &all).swap_remove(0);
    if !site.reveal {
        // The columns that only CSV has hold contestants' answers.
        table.columns.iter_mut().for_each(|column| column.for_data = column.for_reading);
    }
    // A phone needs the puzzles' names more than a terminal does.
    for column in &mut table.columns {
        column.optional =
            (column.is_number && column.header != "points" && column.header != "share_solved")
                .then_some(0);
    }
    let (table, stem) = (PublicTable::of(table), format!("{}puzzles", round.prefix));
    pages.downloads(&stem, &table)?;
    let totals: Vec<_> =
        board.standings().filter(|it| it.rank().is_some()).map(|it| it.total()).collect();
    let views = [
        Link::new("Everyone", round.table_page()),
        Link::new("Puzzle statistics", round.puzzles_page()),
    ];
    let content = context! {
        heading => if site.season.is_some() { format!("{}: puzzles", round.title) } else { "Puzzles".into() },
        section => if site.season.is_some() { round.table_page() } else { round.puzzles_page() },
        views => site.season.map(|_| Value::from_iter(views)),
        download => stem,
        banners => table.banners(),
        figures => figures(&totals, &all),
        charts => charts(board, &totals, &all),
        table => table.html(|_, _| None),
        solutions => site.reveal.then(|| solutions(board, round, &all, pages)).transpose()?,
    };
    pages.page(&round.puzzles_page(), "puzzles.html", content)
}

/// `totals` are in table order.
fn figures(totals: &[Points], all: &[PuzzleStats]) -> Value {
    let (tried, right) = all.iter().fold((0, 0), |sum, own| (sum.0 + own.tried, sum.1 + own.right));
    let figures = [
        ("contestants", Cell::integer(totals.len())),
        ("best total", totals.first().copied().into()),
        ("middle total", totals.get(totals.len() / 2).copied().into()),
        ("of answers right", Cell::share(right, tried)),
    ];
    let shown = figures.map(|(label, cell)| (label, cell.value.shown()));
    shown
        .into_iter()
        .filter(|(_, value)| !value.is_empty())
        .map(|(label, value)| context! { label, value })
        .collect()
}

fn charts(board: &Leaderboard, totals: &[Points], all: &[PuzzleStats]) -> Value {
    let counting = all
        .iter()
        .filter(|own| own.contestants > 0 && board.grader.decisions.void(own.puzzle).is_none());
    let dot = |own: &PuzzleStats| Dot {
        label: &board.grader.round.puzzles[own.puzzle].id,
        points: own.points,
        percent: 100.0 * own.right as f64 / own.contestants as f64,
    };
    let charts = [
        ("Contestants by total", charts::spread(totals)),
        (
            "Share who solved each puzzle",
            charts::difficulty(&counting.map(dot).collect::<Vec<_>>()),
        ),
    ];
    let chart = |(title, svg): (&str, Option<String>)| {
        Some(context! { title, svg => Value::from_safe_string(svg?) })
    };
    charts.into_iter().filter_map(chart).collect()
}

/// Each puzzle's picture, key and commonest wrong answers.
fn solutions(
    board: &Leaderboard,
    round: &SiteRound,
    all: &[PuzzleStats],
    pages: &Pages,
) -> Result<Value> {
    let grader = &board.grader;
    let book = Book::new(grader.round);
    let slugs = slugs(grader.round.puzzles.iter().map(|puzzle| &*puzzle.id));
    let counting = all.iter().filter(|own| grader.decisions.void(own.puzzle).is_none());
    let solution = |own: &PuzzleStats| {
        let (puzzle, key) = (&grader.round.puzzles[own.puzzle], &grader.keys.puzzles[own.puzzle]);
        let name = format!("{}puzzle-{}.svg", round.prefix, slugs[own.puzzle]);
        let picture = book.solved_svg(own.puzzle, key)?;
        picture.iter().try_for_each(|svg| pages.picture(&name, svg))?;
        let part = |(index, text): (usize, &String)| context! { label => part_label(puzzle, index, key.parts.len()), text };
        let summary = format!(
            "{} points. Solved by {} of {}.",
            own.points,
            own.right,
            counted(own.contestants, "contestant")
        );
        Ok(context! {
            title => title(puzzle),
            picture => picture.map(|_| name),
            summary,
            key => key.parts.iter().enumerate().map(part).collect::<Value>(),
            wrong => wrong_answers(own),
            credit => &puzzle.credit,
        })
    };
    counting.map(solution).collect()
}

/// `3. Killer`, or `Puzzle 3` if it has no name.
pub(super) fn title(puzzle: &Puzzle) -> String {
    match &puzzle.name {
        Some(name) => format!("{}. {name}", puzzle.id),
        None => format!("Puzzle {}", puzzle.id),
    }
}

fn part_label(puzzle: &Puzzle, index: usize, parts: usize) -> String {
    let label = if parts == 1 { "Key".into() } else { puzzle.part_label(index) };
    match puzzle.key.get(index) {
        Some(part) => format!("{label} ({})", part.text),
        None => label,
    }
}

fn wrong_answers(own: &PuzzleStats) -> Value {
    let answers = own.commonest.iter().map(|wrong| {
        context! {
            answer => public_answer(&wrong.answer),
            sent_by => counted(wrong.contestants, "contestant"),
            diagnosis => wrong.diagnosis.as_ref().map(|diagnosis| public_entry(&diagnosis.words)),
        }
    });
    answers.collect()
}
