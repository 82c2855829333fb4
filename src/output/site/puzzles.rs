//! A round's page of statistics and solutions.

use minijinja::{Value, context};

use super::pages::{Pages, markup, slugs};
use super::{Site, charts};
use crate::base::diagnostic::Result;
use crate::base::text::counted;
use crate::output::public::{Puzzles, SolvedPuzzle};
use crate::output::{Cell, html};

pub(super) fn write(site: &Site, index: usize, pages: &Pages) -> Result<()> {
    let (round, prefix) = (&site.view.rounds[index], &site.prefixes[index]);
    if !pages.wants(&format!("{prefix}puzzle")) {
        return Ok(());
    }
    let Some(puzzles) = site.view.puzzles(round)? else { return Ok(()) };
    let (stem, is_alone) = (format!("{prefix}puzzles"), site.view.season.is_none());
    pages.downloads(&stem, &puzzles.table)?;
    let names = slugs(puzzles.solved.iter().map(|it| &it.id))
        .map(|slug| format!("{prefix}puzzle-{slug}.svg"));
    let solutions = puzzles.solved.iter().zip(names).map(|(it, name)| solution(it, name, pages));
    let views =
        [("Everyone", site.table_page(index)), ("Puzzle statistics", site.puzzles_page(index))];
    let charts = [
        ("Contestants by total", charts::spread(&puzzles.totals)),
        ("Share who solved each puzzle", charts::difficulty(&puzzles.difficulty)),
    ];
    let chart = |(title, svg): (&'static str, Option<String>)| Some((title, html::safe(svg?)));
    let content = context! {
        heading => if is_alone { "Puzzles".into() } else { format!("{}: puzzles", &*round.ranking.title) },
        section => if is_alone { site.puzzles_page(index) } else { site.table_page(index) },
        views => (!is_alone).then(|| Value::from_iter(views)),
        download => stem,
        banners => Value::from_iter(&puzzles.table.banners),
        figures => figures(&puzzles),
        charts => Value::from_iter(charts.into_iter().filter_map(chart)),
        table => markup(&puzzles.table, |_, _| None),
        solutions => solutions.collect::<Result<Value>>()?,
    };
    pages.page(&site.puzzles_page(index), "puzzles.html", content)
}

fn figures(Puzzles { totals, right_of_tried: (right, tried), .. }: &Puzzles) -> Value {
    let figures = [
        ("contestants", Cell::integer(totals.len())),
        ("best total", totals.first().copied().into()),
        ("middle total", totals.get(totals.len() / 2).copied().into()),
        ("of answers right", Cell::share(*right, *tried)),
    ];
    let shown = figures.map(|(label, cell)| (label, cell.value.shown()));
    shown.into_iter().filter(|(_, value)| !value.is_empty()).collect()
}

/// It also writes the puzzle's picture, as `name`.
fn solution(puzzle: &SolvedPuzzle, name: String, pages: &Pages) -> Result<Value> {
    puzzle.svg.iter().try_for_each(|svg| pages.picture(&name, svg))?;
    let wrong = puzzle.wrong.iter().map(|(answer, count, diagnosis)| {
        context! { answer, sent_by => counted(*count, "contestant"), diagnosis => diagnosis.as_ref() }
    });
    Ok(context! {
        title => &puzzle.title,
        picture => puzzle.svg.as_ref().map(|_| name),
        summary => &puzzle.summary,
        key => Value::from_iter(puzzle.key.iter().map(|[label, text]| context! { label, text })),
        wrong => Value::from_iter(wrong),
        credit => puzzle.credit.as_ref(),
    })
}
