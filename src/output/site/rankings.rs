//! The pages that rank people: the season, the rounds, their categories, and the teams.

use minijinja::{Value, context};

use super::Site;
use super::pages::{PageLink, Pages, markup, root, slugs};
use crate::base::diagnostic::Result;
use crate::base::text::counted;
use crate::output::public::{Ranked, Ranking, TeamRanking};

/// With more people than this in the first three places, there is no podium.
const LARGEST_PODIUM: usize = 5;
/// With more categories than this, their pages do not all link to each other.
const MOST_LINKED: usize = 20;

pub(super) fn write(site: &Site, pages: &Pages) -> Result<()> {
    if let Some(season) = &site.view.season {
        write_ranking(site, season, ("", "Standings"), None, pages)?;
    }
    for (index, round) in site.rounds() {
        let (prefix, has_link) =
            (&site.prefixes[index], site.view.season.is_some() && round.has_puzzles());
        let beside = has_link.then(|| ("Puzzle statistics", site.puzzles_page(index)));
        match &round.teams {
            Some(teams) => {
                let (page, stem) = (site.table_page(index), format!("{prefix}results"));
                write_teams(teams, (&teams.table.title, &page, &stem), beside, pages)?;
            }
            None => write_ranking(site, &round.ranking, (prefix, "Results"), beside, pages)?,
        }
    }
    let teams = site.view.teams.as_ref();
    teams.map_or(Ok(()), |teams| write_teams(teams, ("Teams", "teams.html", "teams"), None, pages))
}

/// Writes the page of everyone, and one for each category. `prefix` starts the name of each file,
/// and `beside` is a page to link to after the categories.
fn write_ranking(
    site: &Site,
    ranking: &Ranking,
    (prefix, noun): (&str, &str),
    beside: Option<PageLink>,
    pages: &Pages,
) -> Result<()> {
    let everyone = ("Everyone", format!("{prefix}index.html"));
    let stem = format!("{prefix}{}", noun.to_lowercase());
    let mut views = vec![(everyone, stem, String::new(), &ranking.everyone)];
    for ((name, listing), slug) in
        ranking.categories.iter().zip(slugs(ranking.categories.iter().map(|it| &it.0)))
    {
        let stem = format!("{prefix}category-{slug}");
        let link = (&**name, format!("{stem}.html"));
        views.push((link, stem, format!(": {}", &**name), listing));
    }
    for (index, ((_, page), stem, category, listing)) in views.iter().enumerate() {
        let title = format!("{}{category}", &*ranking.title);
        let table = ranking.table(&title, listing, &site.view.people);
        pages.downloads(stem, &table)?;
        if !pages.wants(page) {
            continue;
        }
        let is_linked = |&(other, _): &(usize, _)| {
            views.len() <= MOST_LINKED || index == 0 || other == 0 || other == index
        };
        let links = views.iter().enumerate().filter(is_linked).map(|(_, view)| view.0.clone());
        let card = |person: usize| [root(page), &site.card_page(person)].concat();
        // Only the front pages give medals, so that a round's winner is never taken for the champion.
        let places = listing.lines.iter().filter(|_| prefix.is_empty()).map(|line @ &Ranked { person, .. }| {
            let name = &site.view.people.all[person].name;
            (listing.final_place(line), context! { name, href => site.card_page(person), detail => listing.podium_words(line) })
        });
        let stages = listing.stages(&site.view.people).into_iter().map(|(table, people)| {
            context! { title => &table.title, table => markup(&table, |row, _| people[row].map(card)) }
        });
        let name_column = table.columns.iter().position(|column| column.header == "contestant");
        let content = context! {
                   // The site's title already stands at the top of every page.
                   heading => if prefix.is_empty() { format!("{noun}{category}") } else { title },
                   section => format!("{prefix}index.html"),
                   views => Value::from_iter(links.chain(beside.clone())),
                   download => stem,
                   lead => counted(listing.lines.len(), "contestant"),
                   banners => Value::from_iter(&table.banners),
                   awaited => Value::from_iter(listing.awaited()),
        podium => podium(places),
        stages => stages.collect::<Value>(),
                   table => markup(&table, |line, column| (Some(column) == name_column).then(|| card(listing.lines[line].person))),
               };
        pages.page(page, "ranking.html", content)?;
    }
    Ok(())
}

/// The first three places, from lines in table order.
fn podium(lines: impl Iterator<Item = (Option<u32>, Value)>) -> Vec<Value> {
    let placed = lines.filter_map(|(place, line)| Some((place?, line)));
    let first = placed.take_while(|it| it.0 <= 3).map(|(rank, line)| context! { rank, ..line });
    let first: Vec<_> = first.take(LARGEST_PODIUM + 1).collect();
    if first.len() > LARGEST_PODIUM { Vec::new() } else { first }
}

fn write_teams(
    TeamRanking { table, lines, awaited, stages }: &TeamRanking,
    (heading, page, stem): (&str, &str, &str),
    beside: Option<PageLink>,
    pages: &Pages,
) -> Result<()> {
    pages.downloads(stem, table)?;
    let places = lines
        .iter()
        .map(|it| (it.final_place, context! { name => &it.name, detail => &it.podium_words }));
    let stages =
        stages.iter().map(|it| context! { title => &it.title, table => markup(it, |_, _| None) });
    let content = context! {
        heading,
        section => page,
        views => [("Everyone", page.to_owned())].into_iter().chain(beside).collect::<Value>(),
        download => stem,
        lead => counted(lines.len(), "team"),
        banners => Value::from_iter(&table.banners),
        awaited => Value::from_iter(awaited),
        podium => podium(places),
        stages => stages.collect::<Value>(),
        table => markup(table, |_, _| None),
    };
    pages.page(page, "ranking.html", content)
}
