//! A round's page of statistics and solutions.

use minijinja::{Value, context};

use super::pages::Pages;
use super::{Site, charts};
use crate::base::diagnostic::Result;
use crate::base::language::{Language, say};
use crate::output::public::{Puzzles, SolvedPuzzle};
use crate::output::{Cell, html};

pub(super) fn write(site: &Site, index: usize, pages: &Pages) -> Result<()> {
    let (round, prefix) = (&site.view.rounds[index], &site.prefixes[index]);
    let copies = format!("{prefix}{}puzzle", prefix.replace('/', "-"));
    if !pages.wants(&format!("{prefix}puzzle")) && !pages.wants(&copies) {
        return Ok(());
    }
    let Some(puzzles) = site.view.puzzles(round)? else { return Ok(()) };
    let (stem, is_alone) = (format!("{prefix}puzzles"), site.view.season.is_none());
    let download = pages.downloads(&stem, &puzzles.table)?;
    let language = site.view.language;
    let solutions = puzzles
        .solved
        .iter()
        .zip(&site.pictures[index])
        .map(|(it, name)| solution(it, name, pages));
    let views = [
        site.link("site-everyone", site.table_page(index)),
        site.link("site-statistics", site.puzzles_page(index)),
    ];
    let charts = [
        (say!(language, "chart-totals"), charts::spread(&puzzles.totals, language)),
        (say!(language, "chart-shares"), charts::difficulty(&puzzles.difficulty, language)),
    ];
    let chart = |(title, svg): (String, Option<String>)| Some((title, html::safe(svg?)));
    let content = context! {
        heading => if is_alone { say!(language, "site-puzzles") } else { say!(language, "site-round-puzzles", title = &*round.ranking.title) },
        section => if is_alone { site.puzzles_page(index) } else { site.table_page(index) },
        views => (!is_alone).then(|| Value::from_iter(views)),
        download,
        banners => Value::from_iter(&puzzles.table.banners),
        figures => figures(&puzzles, language),
        charts => Value::from_iter(charts.into_iter().filter_map(chart)),
        table => html::dressed(&puzzles.table, |_, column, text| column.is_number.then(|| format!("<span class=\"words\">{text}</span>"))),
        solutions => solutions.collect::<Result<Value>>()?,
    };
    pages.page(&site.puzzles_page(index), "puzzles.html", content)
}

fn figures(
    Puzzles { totals, right_of_tried: (right, tried), .. }: &Puzzles,
    language: &Language,
) -> Value {
    let figures = [
        (say!(language, "figure-contestants", count = totals.len()), Cell::integer(totals.len())),
        (say!(language, "figure-best"), totals.first().copied().into()),
        (say!(language, "figure-middle"), totals.get(totals.len() / 2).copied().into()),
        (say!(language, "figure-right"), Cell::share(*right, *tried)),
    ];
    let shown = figures.map(|(label, cell)| (label, cell.value.shown()));
    shown.into_iter().filter(|(_, value)| !value.is_empty()).collect()
}

/// It also writes the puzzle's picture, as `name`.
fn solution(puzzle: &SolvedPuzzle, name: &str, pages: &Pages) -> Result<Value> {
    puzzle.svg.iter().try_for_each(|svg| pages.picture(name, svg))?;
    let wrong = puzzle.wrong.iter().map(|(answer, count, diagnosis)| {
        context! { answer, count => *count, diagnosis => diagnosis.as_ref() }
    });
    Ok(context! {
        title => &puzzle.title,
        picture => puzzle.svg.as_ref().map(|_| name),
        summary => Value::from_iter(&puzzle.summary),
        key => Value::from_iter(puzzle.key.iter().chain(&puzzle.accepted).map(|[label, text]| context! { label, text })),
        wrong => Value::from_iter(wrong),
        credit => puzzle.credit.as_ref(),
    })
}
