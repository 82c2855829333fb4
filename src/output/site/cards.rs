//! A page for each contestant's score card.

use minijinja::{Value, context};
use rayon::prelude::*;

use super::Site;
use super::pages::Pages;
use crate::base::diagnostic::Result;
use crate::base::language::say;
use crate::output::Column;
use crate::output::html::{compared, dressed, linked};
use crate::output::public::{CardRound, ScoreCard};

pub(super) fn write(site: &Site, pages: &Pages) -> Result<()> {
    let view = site.view;
    let banner = view.is_provisional().then(|| say!(view.language, "provisional"));
    let awaited = view.season.as_ref().and_then(|season| season.everyone.awaited(view.language));
    let write = |index: usize| {
        let person = &view.people.all[index];
        let card = pages.wants(&site.card_page(index)).then(|| view.card(index)).flatten();
        let Some(ScoreCard { figures, season, rounds }) = card else { return Ok(()) };
        let link = |row: usize, column: &Column, text: &str| {
            let round = rounds.get(row).filter(|_| column.header == "round")?;
            Some(linked(&format!("../{}", site.table_page(round.index)), text))
        };
        let season = season.map(|table| context! { table => dressed(&table, link) });
        let content = context! {
            heading => &person.name,
            lead => person.details(),
            banners => Value::from_iter(banner.iter().chain(&awaited)),
            awaited => Value::from_iter(&awaited),
            figures => Value::from_iter(figures),
            parts => season.into_iter().chain(rounds.iter().filter_map(|it| part(site, it))).collect::<Value>(),
        };
        pages.page(&site.card_page(index), "card.html", content)
    };
    // The first fault in order, so that the message does not depend on the threads.
    (0..view.people.all.len())
        .into_par_iter()
        .map(write)
        .find_first(Result::is_err)
        .unwrap_or(Ok(()))
}

/// `None` for a round that was graded elsewhere.
fn part(site: &Site, CardRound { index, table, mistakes }: &CardRound) -> Option<Value> {
    let view = site.view;
    let dress = |row: usize, column: &Column, _: &str| {
        let mistake = mistakes.get(row)?.as_ref().filter(|_| column.header == "answer")?;
        let href = format!("../{}", site.pictures[*index][mistake.puzzle]);
        Some(
            compared(&mistake.rows) + &view.marked_grid(*index, mistake, &href).unwrap_or_default(),
        )
    };
    Some(context! {
        title => view.season.as_ref().map(|_| &view.rounds[*index].name),
        href => site.table_page(*index),
        table => dressed(table.as_ref()?, dress),
    })
}
