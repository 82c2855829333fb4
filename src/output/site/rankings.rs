//! The pages that rank people: the season, the rounds, their categories, and the teams.

use itertools::Itertools;
use minijinja::{Value, context};

use super::Site;
use super::pages::{PageLink, Pages, root, slugs};
use crate::base::diagnostic::Result;
use crate::base::language::say;
use crate::base::points::Points;
use crate::output::Column;
use crate::output::html::{dressed, escaped, linked, markup};
use crate::output::public::{Ranked, Ranking, TeamRanking};

/// With more people than this in the first three places, there is no podium.
const LARGEST_PODIUM: usize = 5;
/// With more categories than this, their pages do not all link to each other.
const MOST_LINKED: usize = 20;

pub(super) fn write(site: &Site, pages: &Pages) -> Result<()> {
    if let Some(season) = &site.view.season {
        write_ranking(site, season, ("", "standings", "site-standings"), None, pages)?;
    }
    for (index, round) in site.rounds() {
        let (prefix, has_link) =
            (&site.prefixes[index], site.view.season.is_some() && round.has_puzzles());
        let beside = has_link.then(|| site.link("site-statistics", site.puzzles_page(index)));
        match &round.teams {
            Some(teams) => {
                let (page, stem) = (site.table_page(index), format!("{prefix}results"));
                write_teams(site, teams, (&teams.table.title, &page, &stem), beside, pages)?;
            }
            None => write_ranking(
                site,
                &round.ranking,
                (prefix, "results", "site-results"),
                beside,
                pages,
            )?,
        }
    }
    let teams = site.view.teams.as_ref();
    let heading = say!(site.view.language, "site-teams");
    teams.map_or(Ok(()), |it| write_teams(site, it, (&heading, "teams.html", "teams"), None, pages))
}

/// Writes the page of everyone, and one for each category. `prefix` starts the name of each file,
/// `noun` is the id of its heading, and `beside` is a page to link to after the categories.
fn write_ranking(
    site: &Site,
    ranking: &Ranking,
    (prefix, stem, noun): (&str, &str, &'static str),
    beside: Option<PageLink>,
    pages: &Pages,
) -> Result<()> {
    let (language, people) = (site.view.language, &site.view.people);
    let everyone = site.link("site-everyone", format!("{prefix}index.html"));
    let (stem, noun) = (format!("{prefix}{stem}"), say!(language, noun));
    let mut views = vec![(everyone, stem, String::new(), &ranking.everyone)];
    for ((name, listing), slug) in
        ranking.categories.iter().zip(slugs(ranking.categories.iter().map(|it| &it.0)))
    {
        let stem = format!("{prefix}category-{slug}");
        let link = (name.to_string(), format!("{stem}.html"));
        views.push((link, stem, format!(": {}", &**name), listing));
    }
    for (index, ((_, page), stem, category, listing)) in views.iter().enumerate() {
        let title = format!("{}{category}", &*ranking.title);
        let table = ranking.table(&title, listing, people, language);
        let download = pages.downloads(stem, &table)?;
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
            (listing.final_place(line), context! { name, href => site.card_page(person), detail => language.say(&listing.podium_words(line)) })
        });
        let stages = listing.stages(people, language).into_iter().map(|(table, seats)| {
            let link = |row: usize, _: &_, name: &str| Some(linked(&card(seats[row]?), name));
            context! { title => &table.title, table => dressed(&table, link) }
        });
        let dress = |line: usize, column: &Column, text: &str| {
            let line = &listing.lines[line];
            match &*column.header {
                "contestant" => {
                    Some(linked(&card(line.person), text) + &badge(site, line.is_unofficial()))
                }
                "category" => {
                    let own = people.all[line.person].categories.iter();
                    Some(own.map(|name| format!("<span>{}</span>", escaped(name))).join(", "))
                }
                _ => None,
            }
        };
        let content = context! {
            // The site's title already stands at the top of every page.
            heading => if prefix.is_empty() { format!("{noun}{category}") } else { title },
            section => format!("{prefix}index.html"),
            views => Value::from_iter(links.chain(beside.clone())),
            download,
            lead => say!(language, "contestants", count = listing.lines.len()),
            banners => Value::from_iter(&table.banners),
            awaited => Value::from_iter(listing.awaited(language)),
            podium => podium(places),
            stages => stages.collect::<Value>(),
            table => dressed(&table, dress),
        };
        pages.page(page, "ranking.html", content)?;
    }
    Ok(())
}

/// Stands after a name, since a narrow screen has no room for the official rank.
fn badge(site: &Site, is_unofficial: bool) -> String {
    let word = || escaped(&say!(site.view.language, "site-unofficial"));
    if is_unofficial {
        format!(" <small class=\"badge\">{}</small>", word())
    } else {
        String::new()
    }
}

/// The first three places, from lines in table order.
fn podium(lines: impl Iterator<Item = (Option<u32>, Value)>) -> Vec<Value> {
    let placed = lines.filter_map(|(place, line)| Some((place?, line)));
    let first = placed.take_while(|it| it.0 <= 3).map(|(rank, line)| context! { rank, ..line });
    let first: Vec<_> = first.take(LARGEST_PODIUM + 1).collect();
    if first.len() > LARGEST_PODIUM { Vec::new() } else { first }
}

fn write_teams(
    site: &Site,
    TeamRanking { table, lines, awaited, stages }: &TeamRanking,
    (heading, page, stem): (&str, &str, &str),
    beside: Option<PageLink>,
    pages: &Pages,
) -> Result<()> {
    let download = pages.downloads(stem, table)?;
    let places = lines
        .iter()
        .map(|it| (it.final_place, context! { name => &it.name, detail => &it.podium_words }));
    let stages = stages.iter().map(|it| context! { title => &it.title, table => markup(it) });
    let member = |&(person, total): &(usize, Points)| {
        let name = linked(&site.card_page(person), &escaped(&site.view.people.all[person].name));
        format!("<span>{name} {total}</span>")
    };
    let dress = |line: usize, column: &Column, text: &str| {
        let members = || lines[line].counted.iter().map(member).join(", ");
        match &*column.header {
            // Where its own column has no room, the style sheet shows this copy.
            "team" if !lines[line].counted.is_empty() => {
                let badge = badge(site, lines[line].is_unofficial);
                Some(format!("{text}{badge}<div class=\"members\">{}</div>", members()))
            }
            "members" => Some(members()),
            _ => None,
        }
    };
    let content = context! {
        heading,
        section => page,
        views => [site.link("site-everyone", page)].into_iter().chain(beside).collect::<Value>(),
        download,
        lead => say!(site.view.language, "teams", count = lines.len()),
        banners => Value::from_iter(&table.banners),
        awaited => Value::from_iter(awaited),
        podium => podium(places),
        stages => stages.collect::<Value>(),
        table => dressed(table, dress),
    };
    pages.page(page, "ranking.html", content)
}
