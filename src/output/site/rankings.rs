//! The pages that rank people: the season, the rounds, their categories, and the teams.

use std::collections::BTreeMap;

use minijinja::{Value, context};

use super::pages::{Link, Pages, PublicTable, root, slugs};
use super::privacy::public_entry;
use super::{Site, SiteRound};
use crate::base::diagnostic::Result;
use crate::base::points::Points;
use crate::base::text::{counted, fold};
use crate::grade::{Place, Rival, rank, rank_columns};
use crate::output::{Cell, Column, Table, Tone};
use crate::series::{Results, Standings, Teams};

/// Where the name stands, after the two ranks.
const NAME_COLUMN: usize = 2;
/// With more people than this in the first three places, there is no podium.
const LARGEST_PODIUM: usize = 5;
/// With more categories than this, their pages do not all link to each other.
const MOST_LINKED: usize = 20;

/// A season's or a round's whole table, from which its pages take their lines.
struct Ranking<'a> {
    title: &'a str,
    /// Starts the name of each of its files.
    prefix: &'a str,
    /// `Standings` or `Results`.
    noun: &'static str,
    /// Its own table. Only the figures are taken from it, from `first_figure` on.
    figures: Table<'a>,
    first_figure: usize,
    /// A page to link to besides its categories.
    beside: Option<Link>,
}

/// One page of a ranking: everyone, or a category.
struct View {
    link: Link,
    /// Its downloads' name, less the extension.
    stem: String,
    title: String,
    entries: Vec<Entry>,
}

/// One line of a page.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    /// Its row among the figures.
    pub row: usize,
    pub person: usize,
    pub place: Place,
    pub total: Points,
}

pub(super) fn write(site: &Site, teams: Option<&Teams>, pages: &Pages) -> Result<()> {
    if let Some(season) = site.season {
        let ranking = Ranking::new(&site.title, "", "Standings", season.table());
        ranking.write(site, season_entries(season), pages)?;
    }
    for round in &site.rounds {
        let figures = round.board().map_or_else(|| totals(round.results), |board| board.table());
        let mut ranking = Ranking::new(&round.title, &round.prefix, "Results", figures);
        if site.season.is_some() && round.board().is_some() {
            ranking.beside = Some(Link::new("Puzzle statistics", round.puzzles_page()));
        }
        ranking.write(site, round_entries(site, round), pages)?;
    }
    teams.map_or(Ok(()), |teams| write_teams(site, teams, pages))
}

pub(super) fn season_entries(season: &Standings) -> Vec<Entry> {
    let entry = |(row, &(person, place)): (usize, &(usize, Place))| Entry {
        row,
        person,
        place,
        total: season.members[person].total,
    };
    season.listed.iter().enumerate().map(entry).collect()
}

pub(super) fn round_entries(site: &Site, round: &SiteRound) -> Vec<Entry> {
    let lines = round.results.lines.iter().zip(&round.people).enumerate();
    let entries = lines.map(|(row, (line, &person))| Entry {
        row,
        person,
        place: line.place,
        total: line.total,
    });
    let entries = entries.filter(|entry| site.people.all[entry.person].is_listed).collect();
    if site.category.is_some() { ranked_afresh(site, entries) } else { entries }
}

/// Ranks a part of a field by their places in the whole, which have every tie-break in them.
fn ranked_afresh(site: &Site, mut entries: Vec<Entry>) -> Vec<Entry> {
    let rival = |entry: &Entry| Rival {
        id: site.people.all[entry.person].id,
        is_official: entry.place.official_rank.is_some(),
        is_disqualified: entry.place.rank.is_none(),
    };
    let places = rank(&mut entries, rival, |a, b| a.place.rank.cmp(&b.place.rank));
    entries.into_iter().zip(places).map(|(entry, place)| Entry { place, ..entry }).collect()
}

/// The figures of a round that was graded elsewhere.
fn totals<'a>(results: &'a Results) -> Table<'a> {
    let total = |line: usize, row: &mut Vec<_>| {
        row.push(Cell::from(results.lines[line].total).tone(Tone::Strong))
    };
    Table::new("", vec![Column::number("total")], results.lines.len(), total)
}

/// Each category's name and lines, in alphabetical order.
fn categories<'a>(site: &'a Site, entries: &[Entry]) -> Vec<(&'a str, Vec<Entry>)> {
    let mut found = BTreeMap::<String, (&str, Vec<Entry>)>::new();
    for entry in entries.iter().filter(|_| site.category.is_none()) {
        for name in site.people.all[entry.person].categories {
            let (_, members) = found.entry(fold(name)).or_insert((name, Vec::new()));
            if members.last().is_none_or(|last| last.row != entry.row) {
                members.push(*entry);
            }
        }
    }
    found.into_values().map(|(name, members)| (name, ranked_afresh(site, members))).collect()
}

impl<'a> Ranking<'a> {
    fn new(title: &'a str, prefix: &'a str, noun: &'static str, figures: Table<'a>) -> Self {
        // Ids and the roster's columns all stand before the puzzles or rounds.
        let first = figures.columns.iter().position(|column| column.compact.is_some());
        let first_figure = first.unwrap_or(figures.columns.len() - 1);
        Ranking { title, prefix, noun, figures, first_figure, beside: None }
    }

    /// Writes the page of everyone, and one for each category.
    fn write(&self, site: &Site, entries: Vec<Entry>, pages: &Pages) -> Result<()> {
        let Ranking { title, prefix, noun, .. } = *self;
        let categories = categories(site, &entries);
        let slugs = slugs(categories.iter().map(|(name, _)| *name));
        let mut views = vec![View {
            link: Link::new("Everyone", format!("{prefix}index.html")),
            stem: format!("{prefix}{}", noun.to_lowercase()),
            title: title.to_owned(),
            entries,
        }];
        views.extend(categories.into_iter().zip(slugs).map(|((name, entries), slug)| {
            let (name, stem) = (public_entry(name), format!("{prefix}category-{slug}"));
            let title = format!("{title}: {name}");
            View { link: Link::new(name, format!("{stem}.html")), stem, title, entries }
        }));
        views.iter().enumerate().try_for_each(|(index, view)| {
            let linked = match index > 0 && views.len() > MOST_LINKED {
                true => vec![&views[0], view],
                false => views.iter().collect(),
            };
            let links = linked.into_iter().map(|view| view.link.clone());
            self.write_view(site, view, links.chain(self.beside.clone()).collect(), pages)
        })
    }

    fn write_view(&self, site: &Site, view: &View, links: Value, pages: &Pages) -> Result<()> {
        let View { link: Link { href: page, .. }, stem, title, entries } = view;
        let table = PublicTable::of(self.table(site, title, entries));
        pages.downloads(stem, &table)?;
        let card =
            |line: usize| [root(page), &site.people.all[entries[line].person].card()].concat();
        let content = context! {
            // The site's title already stands at the top of every page.
            heading => title.strip_prefix(&site.title).filter(|_| self.prefix.is_empty()).map_or(
                title.clone(),
                |category| format!("{}{category}", self.noun),
            ),
            section => format!("{}index.html", self.prefix),
            views => links,
            download => stem,
            lead => counted(entries.len(), "contestant"),
            banners => table.banners(),
            podium => podium(entries.iter().map(|entry| place_of(site, entry))),
            table => table.html(|line, column| (column == NAME_COLUMN).then(|| card(line))),
        };
        pages.page(page, "ranking.html", content)
    }

    fn table<'t>(&'t self, site: &'t Site, title: &str, entries: &'t [Entry]) -> Table<'t> {
        let is_unofficial =
            |entry: &Entry| entry.place.rank.is_some() && entry.place.official_rank.is_none();
        let mut columns = rank_columns(entries.iter().any(is_unofficial)).to_vec();
        columns[1].label = "official".into();
        columns.extend(site.people.columns());
        columns.extend_from_slice(&self.figures.columns[self.first_figure..]);
        let mut table = Table::new(title, columns, entries.len(), move |line, row| {
            let entry = &entries[line];
            let mut figures = Vec::with_capacity(self.figures.columns.len());
            self.figures.row(entry.row, &mut figures);
            row.extend(entry.place.cells());
            row.extend(site.people.all[entry.person].cells());
            row.extend(figures.drain(self.first_figure..));
        });
        table.banners.clone_from(&self.figures.banners);
        table.notes.clone_from(&self.figures.notes);
        table.legend.clone_from(&self.figures.legend);
        table
    }
}

fn place_of(site: &Site, entry: &Entry) -> (Option<u32>, Value) {
    let person = &site.people.all[entry.person];
    let detail = format!("{} points", entry.total);
    (entry.place.rank, context! { name => &person.name, href => person.card(), detail })
}

/// The first three places, from lines in table order.
fn podium(lines: impl Iterator<Item = (Option<u32>, Value)>) -> Vec<Value> {
    let first = lines.map_while(|(rank, line)| {
        Some(context! { rank => rank.filter(|&rank| rank <= 3)?, ..line })
    });
    let first: Vec<_> = first.take(LARGEST_PODIUM + 1).collect();
    if first.len() > LARGEST_PODIUM { Vec::new() } else { first }
}

fn write_teams(site: &Site, teams: &Teams, pages: &Pages) -> Result<()> {
    let table = PublicTable::of(teams.table(|person| &site.people.all[person].name));
    pages.downloads("teams", &table)?;
    let places = teams.teams.iter().map(|team| {
        let detail = format!("{} points", team.total);
        (Some(team.rank), context! { name => public_entry(team.name), detail })
    });
    let content = context! {
        heading => "Teams",
        section => "teams.html",
        download => "teams",
        lead => counted(teams.teams.len(), "team"),
        banners => table.banners(),
        podium => podium(places),
        table => table.html(|_, _| None),
    };
    pages.page("teams.html", "ranking.html", content)
}
