//! A page for each contestant's score card.

use minijinja::{Value, context};
use rayon::prelude::*;

use super::Site;
use super::pages::{Pages, markup};
use crate::base::diagnostic::Result;
use crate::output::public::ScoreCard;

pub(super) fn write(site: &Site, pages: &Pages) -> Result<()> {
    let view = site.view;
    let banner = view.is_provisional().then_some("Provisional: these results may still change.");
    let awaited = view.season.as_ref().map_or(Vec::new(), |season| season.everyone.awaited());
    let write = |index: usize| {
        let person = &view.people.all[index];
        let card = pages.wants(&site.card_page(index)).then(|| view.card(index)).flatten();
        let Some(ScoreCard { figures, season, rounds }) = card else { return Ok(()) };
        let link = |row: usize, _| Some(format!("../{}", site.table_page(rounds.get(row)?.0)));
        let season = season.map(|table| context! { table => markup(&table, link) });
        let rounds = rounds.iter().filter_map(|(round, table)| {
            Some(context! {
                title => view.season.as_ref().map(|_| &view.rounds[*round].ranking.title),
                href => site.table_page(*round),
                table => markup(table.as_ref()?, |_, _| None),
            })
        });
        let content = context! {
                   heading => &person.name,
                   lead => person.details(),
                   banners => banner.into_iter().chain(awaited.iter().map(String::as_str)).collect::<Value>(),
        awaited => Value::from_iter(&awaited),
                   figures => Value::from_iter(figures),
                   parts => season.into_iter().chain(rounds).collect::<Value>(),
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
