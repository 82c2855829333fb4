//! The public items, as thin wrappers, so that all behind them is free to change.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::marker::PhantomData;
use std::path::Path;
use std::sync::Arc;

use crate::base::diagnostic::Result;
use crate::base::points::Points;
use crate::base::text::fold;
use crate::intake::{Files, Intake};
use crate::output::reports::leaderboard;
use crate::output::{self, Format, Screen};

/// A round of puzzles with their points, clock and scoring rules, as its manifest gives them.
#[derive(Debug)]
pub struct Round(Arc<crate::round::Round>);

impl Round {
    /// Reads the manifest at `path`, in any usual encoding.
    ///
    /// # Errors
    /// Every fault of the manifest, each with its line and a hint.
    pub fn load(path: impl AsRef<Path>) -> Result<Round> {
        let source = crate::base::fields::load(path.as_ref(), None)?;
        Ok(Round(crate::round::Round::read(&source)?.into()))
    }

    /// Reads a manifest from its text. `name` stands for the file in errors.
    ///
    /// # Errors
    /// Every fault of the manifest, each with its line and a hint.
    pub fn parse(name: &str, text: &str) -> Result<Round> {
        Ok(Round(crate::round::Round::parse(name, text)?.into()))
    }

    /// The round's `title`.
    pub fn title(&self) -> &str {
        &self.0.title
    }
}

/// The official keys of a sound round.
#[derive(Debug)]
pub struct Keys {
    keys: Arc<crate::keys::Keys>,
    /// Each puzzle's position by its folded id.
    positions: BTreeMap<String, usize>,
}

impl Keys {
    /// Solves every puzzle of `round` and reads its key from the solution.
    ///
    /// # Errors
    /// When a puzzle does not have exactly one solution, when a stated `solution`, `answer` or
    /// `total` disagrees, or when the search for one puzzle or group takes over a minute.
    pub fn derive(round: &Round) -> Result<Keys> {
        let positions = round.0.puzzles.iter().map(|puzzle| fold(&puzzle.id)).zip(0..).collect();
        Ok(Keys { keys: crate::keys::Keys::derive(&round.0)?.into(), positions })
    }

    /// The parts of a puzzle's key, labelled A, B, C… in this order, or `None` for an unknown id.
    /// Letter case in `id` does not matter. A puzzle that is only marked on paper has no parts.
    pub fn parts(&self, id: &str) -> Option<&[String]> {
        Some(&self.keys.puzzles[*self.positions.get(&fold(id))?].parts)
    }
}

/// A round's submissions, with the roster, starts and rulings that go with them.
#[derive(Debug, Default)]
pub struct Submissions(Arc<crate::contest::Contest>);

impl Submissions {
    /// Reads a round's files as people save them. A file whose meaning is in doubt is refused;
    /// a single row that cannot be placed is kept as a notice.
    pub fn read(round: &Round, keys: &Keys, files: &Files) -> Result<Submissions> {
        Ok(Submissions(Intake::begin(&round.0, files)?.read(&keys.keys)?.into()))
    }
}

/// Grades a round. The keys and the submissions must be that round's own.
///
/// It fails when the rulings contradict each other, or when a score cannot be exact.
pub fn grade<'a>(
    round: &'a Round,
    keys: &'a Keys,
    submissions: &'a Submissions,
) -> Result<Leaderboard<'a>> {
    let board = crate::grade::grade(round.0.clone(), keys.keys.clone(), submissions.0.clone())?;
    Ok(Leaderboard(board, PhantomData))
}

/// A graded round: every contestant's rank and total.
// It borrows nothing. The lifetime stays because released programs name it.
#[derive(Debug)]
pub struct Leaderboard<'a>(crate::grade::Leaderboard, PhantomData<&'a ()>);

impl Leaderboard<'_> {
    /// The table's lines, best first.
    pub fn standings(&self) -> impl ExactSizeIterator<Item = Standing<'_>> + Clone {
        self.0.standings().map(Standing)
    }

    /// Whether something must still be settled, such as a damaged answer or a row not placed.
    pub fn is_provisional(&self) -> bool {
        self.0.is_provisional()
    }

    /// Writes the table as `gridmark grade` does.
    pub fn render(&self, format: Format, mut out: impl Write) -> io::Result<()> {
        let (table, json) = (leaderboard::table(&self.0), leaderboard::json(&self.0));
        output::write(&mut out, format, Screen::PLAIN, &[table], &json)
    }
}

/// One contestant's line in a [`Leaderboard`].
#[derive(Clone, Copy)]
pub struct Standing<'a>(crate::grade::Standing<'a>);

impl<'a> Standing<'a> {
    /// The rank among everyone, counted from 1. A disqualified contestant has none.
    pub fn rank(&self) -> Option<u32> {
        self.0.place.rank
    }

    /// The contestant's id, spelt as in the roster, else as first seen.
    pub fn contestant(&self) -> &'a str {
        self.0.id()
    }

    /// Puzzle points, bonus and adjustments together.
    pub fn total(&self) -> Points {
        self.0.total()
    }
}

impl std::fmt::Debug for Standing<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        (f.debug_struct("Standing").field("rank", &self.rank()))
            .field("contestant", &self.contestant())
            .field("total", &self.total())
            .finish_non_exhaustive()
    }
}
