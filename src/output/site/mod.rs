//! The results site: static pages and downloads that are safe to post.
//!
//! [`people`] decides what may be said of each contestant, and [`pages`] is the one way out, where
//! addresses are hidden and text is escaped. [`folder`] puts the files in place.

mod cards;
mod charts;
mod folder;
mod pages;
mod people;
mod privacy;
mod puzzles;
mod rankings;

use std::path::{Path, PathBuf};

pub(crate) use self::folder::Changes;
use self::folder::Folder;
use self::pages::{Link, Pages, slugs};
use self::people::People;

use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::text::counted;
use crate::grade::Leaderboard;
use crate::series::{Results, SeriesRound, Standings, Teams};

/// What to publish.
#[derive(Clone, Copy)]
pub(crate) enum Subject<'a> {
    Round(&'a Results<'a>),
    Series(&'a Standings<'a>),
}

impl Subject<'_> {
    /// The picture files that its manifests name.
    pub fn pictures(self) -> Vec<PathBuf> {
        let rounds = match self {
            Subject::Round(results) => std::slice::from_ref(results),
            Subject::Series(season) => &season.rounds,
        };
        let boards = rounds.iter().filter_map(|results| results.board.as_ref());
        let puzzles = boards.flat_map(|board| &board.grader.round.puzzles);
        puzzles.filter_map(|puzzle| Some(puzzle.picture.as_ref()?.0.clone())).collect()
    }
}

/// How to publish it.
pub(crate) struct Options<'a> {
    /// Whether to show keys, solutions, answers and the reasons for rulings.
    pub reveal: bool,
    /// More roster columns.
    pub show: &'a [String],
    /// The one category that is listed.
    pub category: Option<&'a str>,
    /// Every file that was read, none of which may be written to.
    pub inputs: &'a [PathBuf],
}

/// Everything that the pages are made from.
struct Site<'a> {
    title: String,
    reveal: bool,
    category: Option<&'a str>,
    people: People<'a>,
    season: Option<&'a Standings<'a>>,
    rounds: Vec<SiteRound<'a>>,
}

/// One round, and where its pages are.
struct SiteRound<'a> {
    results: &'a Results<'a>,
    /// `Round 2` in a series, and empty for a round alone.
    label: String,
    title: String,
    /// Starts the name of each of its files. It is empty for a round alone.
    prefix: String,
    /// For each of its lines, an index into the people.
    people: Vec<usize>,
}

/// Writes the site to the folder `to`. If it fails, the folder is as it was.
pub(crate) fn publish(subject: Subject, to: &Path, options: &Options) -> Result<Changes> {
    let site = Site::of(subject, options)?;
    let mut warnings = Vec::from_iter(site.people.pseudonym_notice());
    let teams = site.public_teams(&mut warnings)?;
    let folder = Folder::open(to, options.inputs)?;
    let pages = Pages::new(&folder, &site.title, site.menu(teams.is_some()))?;
    let write_tables = || rankings::write(&site, teams.as_ref(), &pages);
    let (tables, cards) = rayon::join(write_tables, || cards::write(&site, &pages));
    tables.and(cards)?;
    for round in &site.rounds {
        puzzles::write(&site, round, &pages)?;
    }
    drop(pages);
    let mut changes = folder.commit()?;
    changes.warnings.splice(..0, warnings);
    Ok(changes)
}

impl<'a> Site<'a> {
    fn of(subject: Subject<'a>, options: &Options<'a>) -> Result<Site<'a>> {
        let (title, season, rounds) = match subject {
            Subject::Round(results) => {
                let round = SiteRound::alone(results);
                (round.title.clone(), None, vec![round])
            }
            Subject::Series(season) => (season.title(), Some(season), SiteRound::all_of(season)),
        };
        let people = People::of(season, &rounds, options)?;
        Ok(Site {
            title,
            reveal: options.reveal,
            category: options.category,
            people,
            season,
            rounds,
        })
    }

    /// The teams, unless their names would give away a private column.
    fn public_teams(&self, warnings: &mut Vec<Diagnostic>) -> Result<Option<Teams<'a>>> {
        let season = self.season.filter(|season| season.series.teams.is_some());
        let Some(teams) = season.map(Teams::of).transpose()? else { return Ok(None) };
        if self.people.shows(teams.column) {
            return Ok(Some(teams));
        }
        let cause = format!(
            "{} left off the site, because the roster's column `{}` is private",
            counted(teams.teams.len(), "team"),
            teams.column
        );
        warnings
            .push(Diagnostic::warning(cause).hint(format!("add `--show \"{}\"`", teams.column)));
        Ok(None)
    }

    fn menu(&self, has_teams: bool) -> Vec<Link> {
        if self.season.is_none() {
            return vec![Link::new("Results", "index.html"), Link::new("Puzzles", "puzzles.html")];
        }
        let mut menu = vec![Link::new("Standings", "index.html")];
        menu.extend(has_teams.then(|| Link::new("Teams", "teams.html")));
        menu.extend(self.rounds.iter().map(|round| Link::new(&round.label, round.table_page())));
        menu
    }
}

impl<'a> SiteRound<'a> {
    fn alone(results: &'a Results<'a>) -> Self {
        let title = results.board.as_ref().map(Leaderboard::title).unwrap_or_default();
        let people = (0..results.lines.len()).collect();
        SiteRound { results, label: String::new(), title, prefix: String::new(), people }
    }

    fn all_of(season: &'a Standings<'a>) -> Vec<Self> {
        let slugs = slugs(season.series.rounds.iter().map(|round| &*round.id));
        let round = |((results, round), slug): ((&'a Results<'a>, &SeriesRound), String)| {
            let label = format!("{}{}", if round.is_numbered() { "Round " } else { "" }, round.id);
            let title = results.board.as_ref().map_or(label.clone(), Leaderboard::title);
            let people = vec![0; results.lines.len()];
            SiteRound { results, label, title, prefix: format!("round-{slug}/"), people }
        };
        let rounds = season.rounds.iter().zip(&season.series.rounds).zip(slugs);
        let mut rounds: Vec<_> = rounds.map(round).collect();
        for (person, member) in season.members.iter().enumerate() {
            member.lines.iter().for_each(|&(round, line)| rounds[round].people[line] = person);
        }
        rounds
    }

    fn board(&self) -> Option<&'a Leaderboard<'a>> {
        self.results.board.as_ref()
    }

    fn table_page(&self) -> String {
        format!("{}index.html", self.prefix)
    }

    fn puzzles_page(&self) -> String {
        format!("{}puzzles.html", self.prefix)
    }
}
