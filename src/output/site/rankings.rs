//! The pages that rank people: the season, the rounds, their categories, and the teams.

use minijinja::{Value, context};

use super::Site;
use super::pages::{PageLink, Pages, markup, root, slugs};
use crate::base::diagnostic::Result;
use crate::base::text::counted;
use crate::output::public::{Ranked, Ranking, TeamRanking};

/// Where the name stands, after the two ranks.
const NAME_COLUMN: usize = 2;
/// With more people than this in the first three places, there is no podium.
const LARGEST_PODIUM: usize = 5;
/// With more categories than this, their pages do not all link to each other.
const MOST_LINKED: usize = 20;

pub(super) fn write(site: &Site, pages: &Pages) -> Result<()> {
    if let Some(season) = &site.view.season {
        write_ranking(site, season, ("", "Standings"), None, pages)?;
    }
    for (index, round) in site.view.rounds.iter().enumerate() {
        let has_link = site.view.season.is_some() && round.has_puzzles();
        let beside = has_link.then(|| ("Puzzle statistics", site.puzzles_page(index)));
        write_ranking(site, &round.ranking, (&site.prefixes[index], "Results"), beside, pages)?;
    }
    site.view.teams.as_ref().map_or(Ok(()), |teams| write_teams(teams, pages))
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
    for ((name, lines), slug) in
        ranking.categories.iter().zip(slugs(ranking.categories.iter().map(|it| &it.0)))
    {
        let stem = format!("{prefix}category-{slug}");
        let link = (&**name, format!("{stem}.html"));
        views.push((link, stem, format!(": {}", &**name), lines));
    }
    for (index, ((_, page), stem, category, lines)) in views.iter().enumerate() {
        let title = format!("{}{category}", &*ranking.title);
        let table = ranking.table(&title, lines, &site.view.people);
        pages.downloads(stem, &table)?;
        if !pages.wants(page) {
            continue;
        }
        let is_linked = |&(other, _): &(usize, _)| {
            views.len() <= MOST_LINKED || index == 0 || other == 0 || other == index
        };
        let links = views.iter().enumerate().filter(is_linked).map(|(_, view)| view.0.clone());
        let card = |line: usize| [root(page), &site.card_page(lines[line].person)].concat();
        let places = lines.iter().map(|&Ranked { person, place, total, .. }| {
            let name = &site.view.people.all[person].name;
            (place.rank, context! { name, href => site.card_page(person), detail => format!("{total} points") })
        });
        let content = context! {
            // The site's title already stands at the top of every page.
            heading => if prefix.is_empty() { format!("{noun}{category}") } else { title },
            section => format!("{prefix}index.html"),
            views => Value::from_iter(links.chain(beside.clone())),
            download => stem,
            lead => counted(lines.len(), "contestant"),
            banners => Value::from_iter(&table.banners),
            podium => podium(places),
            table => markup(&table, |line, column| (column == NAME_COLUMN).then(|| card(line))),
        };
        pages.page(page, "ranking.html", content)?;
    }
    Ok(())
}

/// The first three places, from lines in table order.
fn podium(lines: impl Iterator<Item = (Option<u32>, Value)>) -> Vec<Value> {
    let first = lines.map_while(|(rank, line)| {
        Some(context! { rank => rank.filter(|&rank| rank <= 3)?, ..line })
    });
    let first: Vec<_> = first.take(LARGEST_PODIUM + 1).collect();
    if first.len() > LARGEST_PODIUM { Vec::new() } else { first }
}

fn write_teams(TeamRanking { table, lines }: &TeamRanking, pages: &Pages) -> Result<()> {
    pages.downloads("teams", table)?;
    let places = lines.iter().map(|(rank, name, total)| {
        (Some(*rank), context! { name, detail => format!("{total} points") })
    });
    let content = context! {
        heading => "Teams",
        section => "teams.html",
        download => "teams",
        lead => counted(lines.len(), "team"),
        banners => Value::from_iter(&table.banners),
        podium => podium(places),
        table => markup(table, |_, _| None),
    };
    pages.page("teams.html", "ranking.html", content)
}
