//! The public view of a round or a series: all that may be posted, and nothing else.
//!
//! Pages are made from this alone. It gives out numbers, [`PublicText`] and [`PublicTable`], which
//! cannot hold an address, and it takes a [`Reveal`] to put a key or an answer into one of them.

mod cards;
mod people;
mod puzzles;
mod rankings;
mod table;
mod text;

use itertools::Itertools;

pub(crate) use self::cards::ScoreCard;
use self::people::People;
pub(crate) use self::puzzles::{Puzzles, SolvedPuzzle};
pub(crate) use self::rankings::{Ranked, Ranking, TeamRanking};
pub(crate) use self::table::PublicTable;
pub(crate) use self::text::PublicText;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::grade::Leaderboard;
use crate::output::reports::{leaderboard, standings};
use crate::series::{Results, Standings};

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
    pub title: PublicText,
    pub people: People,
    /// `None` for a round alone.
    pub season: Option<Ranking<'a>>,
    pub rounds: Vec<PublicRound<'a>>,
    pub teams: Option<TeamRanking<'a>>,
    standings: Option<&'a Standings<'a>>,
}

pub(crate) struct PublicRound<'a> {
    /// Its id, and its name such as `Round 2`. Both are empty for a round alone.
    pub id: PublicText,
    pub label: PublicText,
    pub ranking: Ranking<'a>,
    board: Option<&'a Leaderboard>,
    reveal: Option<Reveal>,
}

impl<'a> PublicView<'a> {
    /// The view of `season` and its `rounds`, or of one round alone. The warnings are for the
    /// organiser, and name addresses.
    pub fn new(
        season: Option<&'a Standings<'a>>,
        rounds: &'a [Results<'a>],
        scope: &Scope,
    ) -> Result<(Self, Vec<Diagnostic>)> {
        let (people, pseudonyms) = People::of(season, rounds, scope)?;
        let mut warnings = Vec::from_iter(pseudonyms);
        let teams = season.map(|it| TeamRanking::of(it, &people, &mut warnings)).transpose()?;
        let round = |(index, (results, lines)): (usize, (&'a Results, Vec<Ranked>))| {
            let own = season.map(|it| &it.series.rounds[index]);
            let id = own.map_or("", |round| &round.id);
            let word = if own.is_some_and(|round| round.is_numbered()) { "Round " } else { "" };
            let label = format!("{word}{id}");
            let figures = results
                .board
                .map_or_else(|| rankings::totals(&label, results), leaderboard::figures);
            PublicRound {
                id: PublicText::personal(id),
                label: PublicText::new(&label),
                ranking: Ranking::new(figures, lines, &people, scope),
                board: results.board,
                reveal: (scope.reveal)(index),
            }
        };
        let lines = rankings::round_lines(season, rounds, &people, scope);
        let rounds = rounds.iter().zip(lines).enumerate().map(round).collect_vec();
        let ranking = season.map(|it| {
            Ranking::new(standings::figures(it), rankings::season_lines(it), &people, scope)
        });
        let view = PublicView {
            title: ranking.as_ref().unwrap_or_else(|| &rounds[0].ranking).title.clone(),
            season: ranking,
            teams: teams.flatten(),
            standings: season,
            people,
            rounds,
        };
        Ok((view, warnings))
    }

    pub fn is_provisional(&self) -> bool {
        self.rounds.iter().filter_map(|round| round.board).any(Leaderboard::is_provisional)
    }
}

impl PublicRound<'_> {
    /// Whether it was graded here, and so has puzzles to show.
    pub fn has_puzzles(&self) -> bool {
        self.board.is_some()
    }
}
