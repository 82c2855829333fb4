//! The results site: static pages and downloads, made from the public view alone.

mod cards;
mod charts;
mod folder;
mod hall;
mod pages;
mod puzzles;
mod rankings;

use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use minijinja::Value;

use self::folder::Folder;
pub(crate) use self::folder::Published;
pub(crate) use self::hall::hall;
pub(crate) use self::pages::STYLE;
use self::pages::{Destination, PageLink, Pages, slugs};
use crate::base::diagnostic::Result;
use crate::base::language::say;
use crate::output::json::{List, object};
use crate::output::public::{PublicRound, PublicView};

/// A public view, and where its pages are.
struct Site<'v, 'a> {
    view: &'v PublicView<'a>,
    /// For each round, what starts the name of each of its files. It is empty for a round alone.
    prefixes: Vec<String>,
    /// For each round, the name of each puzzle's solved picture.
    pictures: Vec<Vec<String>>,
}

/// Writes the site to the folder `to`, but over none of `inputs`. With an error, the site there is as it was.
pub(crate) fn publish(view: &PublicView, to: &Path, inputs: &[PathBuf]) -> Result<Published> {
    let folder = Folder::open(to, inputs)?;
    Site::new(view).write(Destination::Folder(&folder), Value::UNDEFINED)?;
    folder.commit()
}

/// One file of the site, if it has that one, for a server to send. Its pages lead back to the
/// server's own, and say `banner`.
pub(crate) fn file(view: &PublicView, name: &str, banner: Option<&str>) -> Result<Option<Vec<u8>>> {
    let bytes = OnceLock::new();
    Site::new(view).write(Destination::One(name, &bytes), minijinja::context! { banner })?;
    Ok(bytes.into_inner())
}

/// The name of a round's table among the site's files.
pub(crate) fn table_page(view: &PublicView, round: usize) -> String {
    Site::new(view).table_page(round)
}

/// A round's ranks, names and totals, as JSON.
pub(crate) fn standings(view: &PublicView, round: usize, is_provisional: bool) -> Vec<u8> {
    let PublicRound { ranking, teams, .. } = &view.rounds[round];
    let people = ranking
        .everyone
        .lines
        .iter()
        .map(|it| (it.place.rank, &view.people.all[it.person].name, it.total));
    let teams = teams.iter().flat_map(|it| &it.lines).map(|it| (it.rank, &it.name, it.total));
    let lines = people.chain(teams);
    let standings =
        List(|| lines.clone().map(|(rank, name, total)| object! { rank, name: &**name, total }));
    let body = object! { title: &*ranking.title, provisional: is_provisional, standings };
    serde_json::to_vec(&body).unwrap_or_default()
}

impl<'v, 'a> Site<'v, 'a> {
    fn new(view: &'v PublicView<'a>) -> Self {
        let prefix =
            |slug| if view.season.is_some() { format!("round-{slug}/") } else { String::new() };
        let prefixes: Vec<_> = slugs(view.rounds.iter().map(|it| &it.id)).map(prefix).collect();
        let pictures = view.rounds.iter().zip(&prefixes).map(|(round, prefix)| {
            let ids = round.puzzle_ids();
            slugs(ids.iter()).map(|slug| format!("{prefix}puzzle-{slug}.svg")).collect()
        });
        Site { view, pictures: pictures.collect(), prefixes }
    }

    fn write(&self, to: Destination, served: Value) -> Result<()> {
        let pages = Pages::new(to, self.view, self.menu(), served)?;
        let (tables, cards) =
            rayon::join(|| rankings::write(self, &pages), || cards::write(self, &pages));
        tables.and(cards)?;
        self.rounds().try_for_each(|(round, _)| puzzles::write(self, round, &pages))
    }

    /// A link whose text is a message of the catalogue.
    fn link(&self, id: &'static str, page: impl Into<String>) -> PageLink {
        (say!(self.view.language, id), page.into())
    }

    fn menu(&self) -> Vec<PageLink> {
        if self.view.season.is_none() {
            return vec![
                self.link("site-results", "index.html"),
                self.link("site-puzzles", "puzzles.html"),
            ];
        }
        let mut menu = vec![self.link("site-standings", "index.html")];
        menu.extend(self.view.teams.as_ref().map(|_| self.link("site-teams", "teams.html")));
        menu.extend(
            self.rounds().map(|(at, round)| (round.label.to_string(), self.table_page(at))),
        );
        menu
    }

    /// Those that have pages, each after its index.
    fn rounds(&self) -> impl Iterator<Item = (usize, &'v PublicRound<'a>)> {
        self.view.rounds.iter().enumerate().filter(|(_, round)| round.has_pages)
    }

    fn table_page(&self, round: usize) -> String {
        format!("{}index.html", self.prefixes[round])
    }

    fn puzzles_page(&self, round: usize) -> String {
        format!("{}puzzles.html", self.prefixes[round])
    }

    fn card_page(&self, person: usize) -> String {
        format!("cards/{}.html", self.view.people.all[person].code)
    }
}
