//! The results site: static pages and downloads, made from the public view alone.

mod cards;
mod charts;
mod folder;
mod pages;
mod puzzles;
mod rankings;

use std::path::{Path, PathBuf};

use self::folder::Folder;
pub(crate) use self::folder::Published;
use self::pages::{PageLink, Pages, slugs};
use crate::base::diagnostic::Result;
use crate::output::public::PublicView;

/// A public view, and where its pages are.
struct Site<'v, 'a> {
    view: &'v PublicView<'a>,
    /// For each round, what starts the name of each of its files. It is empty for a round alone.
    prefixes: Vec<String>,
}

/// Writes the site to the folder `to`, but over none of `inputs`. If it fails, the folder is as it was.
pub(crate) fn publish(view: &PublicView, to: &Path, inputs: &[PathBuf]) -> Result<Published> {
    let prefix =
        |slug| if view.season.is_some() { format!("round-{slug}/") } else { String::new() };
    let site = Site {
        view,
        prefixes: slugs(view.rounds.iter().map(|round| &round.id)).map(prefix).collect(),
    };
    let folder = Folder::open(to, inputs)?;
    let pages = Pages::new(&folder, &view.title, site.menu())?;
    let (tables, cards) =
        rayon::join(|| rankings::write(&site, &pages), || cards::write(&site, &pages));
    tables.and(cards)?;
    (0..view.rounds.len()).try_for_each(|round| puzzles::write(&site, round, &pages))?;
    drop(pages);
    folder.commit()
}

impl Site<'_, '_> {
    fn menu(&self) -> Vec<PageLink<'_>> {
        if self.view.season.is_none() {
            return vec![("Results", "index.html".into()), ("Puzzles", "puzzles.html".into())];
        }
        let mut menu = vec![("Standings", "index.html".into())];
        menu.extend(self.view.teams.as_ref().map(|_| ("Teams", "teams.html".into())));
        let rounds = self.view.rounds.iter().enumerate();
        menu.extend(rounds.map(|(index, round)| (&*round.label, self.table_page(index))));
        menu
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
