//! The public view of a round or a series: all that may be posted, and nothing else.
//!
//! Pages are made from this alone. It gives out numbers, [`PublicText`] and [`PublicTable`], which
//! cannot hold an address, and it takes a [`Reveal`] to put a key or an answer into one of them.

mod cards;
mod mistake;
mod paper;
mod people;
mod puzzles;
mod rankings;
mod table;
mod teams;
mod text;

use std::sync::OnceLock;

use itertools::Itertools;

pub(crate) use self::cards::{CardRound, ScoreCard};
pub(crate) use self::mistake::Mistake;
pub(crate) use self::paper::{Certificate, Slip, SlipPart, StartList};
use self::people::People;
pub(crate) use self::puzzles::{Puzzles, SolvedPuzzle};
pub(crate) use self::rankings::{Ranked, Ranking};
pub(crate) use self::table::PublicTable;
pub(crate) use self::teams::TeamRanking;
pub(crate) use self::text::PublicText;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::language::{Chosen, Language, say};
use crate::base::notice::Notice;
use crate::base::points::Points;
use crate::base::text::fold;
use crate::contest::PRIVATE_COLUMNS;
use crate::grade::Leaderboard;
use crate::output::booklet::Svg;
use crate::output::reports::{leaderboard, outlook, standings};
use crate::series::{Outlook, Results, Standings};

/// The organiser's leave to show keys, solutions, answers and the reasons for rulings.
#[derive(Clone, Copy)]
pub(crate) struct Reveal;

/// What the organiser chose to publish.
pub(crate) struct Scope<'a> {
    /// For each round, by its index.
    pub reveal: &'a dyn Fn(usize) -> Option<Reveal>,
    /// More roster columns.
    pub show: &'a [String],
    /// The one category that is listed.
    pub category: Option<&'a str>,
}

pub(crate) struct PublicView<'a> {
    pub language: &'a Language,
    pub title: PublicText,
    pub people: People,
    /// `None` for a round alone.
    pub season: Option<Ranking<'a>>,
    pub rounds: Vec<PublicRound<'a>>,
    pub teams: Option<TeamRanking<'a>>,
    standings: Option<&'a Standings<'a>>,
    results: &'a [Results<'a>],
}

pub(crate) struct PublicRound<'a> {
    /// Its id, and its name such as `Round 2`. Both are empty for a round alone.
    pub id: PublicText,
    pub label: PublicText,
    /// It has no lines in a team round.
    pub ranking: Ranking<'a>,
    pub teams: Option<TeamRanking<'a>>,
    /// A round that is not played yet has none, nor has a team round whose teams are private.
    pub has_pages: bool,
    /// Its label, with its title if it has another.
    pub name: PublicText,
    /// The total that a series scales it by.
    winner: Points,
    /// Its solved grids, once a card has needed one.
    pictures: OnceLock<Vec<Option<Svg>>>,
    board: Option<&'a Leaderboard>,
    reveal: Option<Reveal>,
}

impl<'a> PublicView<'a> {
    /// The view of `season` and its `rounds`, or of one round alone. The warnings are for the
    /// organiser, and name addresses.
    pub fn new(
        season: Option<&'a Standings<'a>>,
        results: &'a [Results<'a>],
        scope: &Scope,
    ) -> Result<(Self, Vec<Diagnostic>)> {
        let of_rounds = results.iter().filter_map(|it| Some(&it.board?.round().language));
        let language = Chosen::first(season.iter().map(|it| &it.series.language).chain(of_rounds))?;
        let (people, pseudonyms) = People::of(season, results, scope, language)?;
        let mut warnings = Vec::from_iter(pseudonyms);
        let teams = season
            .map(|it| TeamRanking::of(it, &people, language, &mut warnings))
            .transpose()?
            .flatten();
        let categories_of = |it: Ranked| people.all[it.person].categories.clone();
        let round = |(index, (results, lines)): (usize, (&'a Results, Vec<Ranked>))| {
            let own = season.map(|it| &it.series.rounds[index]);
            let id = own.map_or("", |round| &round.id);
            let is_numbered = own.is_some_and(|round| round.is_numbered());
            let label = if is_numbered { say!(language, "round", id) } else { id.to_owned() };
            let figures = match results.board {
                Some(board) => leaderboard::figures(board, language),
                None => rankings::totals(&label, results, language),
            };
            let title = results.board.map_or("", |it| &it.round().title);
            let name = match fold(title) {
                folded if folded.is_empty() => label.clone(),
                folded
                    if folded.starts_with(&fold(&format!("{label}:")))
                        || folded == fold(&label) =>
                {
                    title.into()
                }
                _ => format!("{label}: {title}"),
            };
            let is_provisional = results.notices.iter().any(Notice::is_provisional);
            let is_of_teams = own.is_some_and(|round| round.is_of_teams);
            // Its manifest may have age categories that the series lacks.
            let categories_of = |it: Ranked| {
                let by_age = results.board.iter().flat_map(|it| &it.round().settings.categories);
                let by_age = by_age.filter(|age| {
                    results.lines[it.line].entrant.is_some_and(|it| it.is_in(&age.name))
                });
                categories_of(it)
                    .into_iter()
                    .chain(by_age.map(|it| PublicText::personal(&it.name)))
                    .collect()
            };
            PublicRound {
                teams: (is_of_teams && teams.is_some()).then(|| {
                    TeamRanking::of_round(figures.clone(), results, language, is_provisional)
                }),
                has_pages: results.is_played && (!is_of_teams || teams.is_some()),
                id: PublicText::personal(id),
                label: PublicText::new(&label),
                name: PublicText::new(&name),
                winner: season.map(|it| it.series.total.winner(results)).unwrap_or_default(),
                pictures: OnceLock::new(),
                ranking: Ranking {
                    is_provisional,
                    ..Ranking::new(figures, lines, categories_of, None, scope)
                },
                board: results.board,
                reveal: (scope.reveal)(index),
            }
        };
        let lines = rankings::round_lines(season, results, &people, scope);
        let rounds = results.iter().zip(lines).enumerate().map(round).collect_vec();
        let ranking = season.map(|it| {
            let mut figures = standings::figures(it, language);
            figures.notes.splice(0..0, round_titles(it, results, language));
            Ranking::new(figures, rankings::season_lines(it), categories_of, Some(it), scope)
        });
        let view = PublicView {
            language,
            title: ranking.as_ref().unwrap_or_else(|| &rounds[0].ranking).title.clone(),
            season: ranking,
            teams,
            standings: season,
            results,
            people,
            rounds,
        };
        Ok((view, warnings))
    }

    /// For slips and certificates. A team's own paper needs its name, whichever column that is from.
    pub fn for_paper(
        season: Option<&'a Standings<'a>>,
        results: &'a [Results<'a>],
        category: Option<&str>,
    ) -> Result<(Self, Vec<Diagnostic>)> {
        let teams = season.and_then(|it| it.series.teams.as_ref()).map(|rule| rule.by.clone());
        let show =
            Vec::from_iter(teams.filter(|column| !PRIVATE_COLUMNS.contains(&&*fold(column))));
        PublicView::new(season, results, &Scope { reveal: &|_| None, show: &show, category })
    }

    /// Whether a round is. What is still to be played is said by each table that waits for it.
    pub fn is_provisional(&self) -> bool {
        self.results.iter().flat_map(|round| round.notices).any(Notice::is_provisional)
    }
}

/// Says which round each column of a season's table is.
fn round_titles(season: &Standings, results: &[Results], language: &Language) -> Option<String> {
    let rounds = season.series.rounds.iter().zip(results).filter(|it| !it.0.is_of_teams);
    let mut titles = rounds.filter_map(|(round, results)| {
        let label = standings::round_column(language, round).label;
        Some(format!("{label}: {}", results.board?.round().title))
    });
    Some(titles.join(" · ")).filter(|titles| !titles.is_empty())
}

/// What the public is told of a table that is not final. What to do about it is for the organiser.
fn banners(outlook: &Outlook, is_provisional: bool, language: &Language) -> Vec<String> {
    let is_unsettled = is_provisional || !outlook.unsettled.is_empty();
    let unsettled = is_unsettled.then(|| say!(language, "provisional"));
    outlook::awaited(outlook, language).into_iter().chain(unsettled).collect()
}

impl PublicRound<'_> {
    /// Whether it was graded here, and so has puzzles to show.
    pub fn has_puzzles(&self) -> bool {
        self.board.is_some()
    }
}
