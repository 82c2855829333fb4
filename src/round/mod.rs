//! A round: its manifest read and validated.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::diagnostic::{Diagnostic, Result, Source, Span};
use crate::grade::Settings;
use crate::grid::{Cell, Shape, Solution, Symbols};
use crate::points::Points;
use crate::rules::Rule;

/// A round of puzzles with their points, clock and scoring rules, as its manifest gives them.
#[derive(Debug)]
pub struct Round {
    pub(crate) source: Arc<Source>,
    pub(crate) title: String,
    pub(crate) authors: Vec<String>,
    pub(crate) total: Option<(Points, Span)>,
    pub(crate) puzzles: Vec<Puzzle>,
    pub(crate) groups: Vec<Group>,
    /// `[timing]`, `[scoring]`, `[bonus]` and `[columns]`.
    pub(crate) settings: Settings,
    pub(crate) warnings: Vec<Diagnostic>,
}

impl Round {
    /// Reads the manifest at `path`.
    pub fn load(path: impl AsRef<Path>) -> Result<Round> {
        Round::read(&crate::fields::load(path.as_ref())?)
    }

    pub(crate) fn read(_source: &Arc<Source>) -> Result<Round> {
        Err(Diagnostic::error("not built yet").into())
    }
}

/// One puzzle of a round.
#[derive(Debug)]
pub(crate) struct Puzzle {
    pub id: String,
    pub name: Option<String>,
    /// Its `id` in the manifest.
    pub span: Span,
    pub worth: Worth,
    /// `None` when the solver does not know the puzzle.
    pub grid: Option<Grid>,
    /// The parts of the key, labelled A, B, C… Empty for a literal answer, a chain puzzle or marks.
    pub key: Vec<KeyPart>,
    /// The author's answer, part by part. Empty when none is stated.
    pub answer: Vec<String>,
    pub unproven: bool,
    pub credit: Option<String>,
    pub text: Option<String>,
    pub picture: Option<PathBuf>,
}

/// What solving a puzzle earns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Worth {
    Fixed(Points),
    /// A figure from the `ladder` of the group with this index.
    Ladder(usize),
    /// A chain puzzle: `per_cell` for each cell over `over`.
    Chains {
        per_cell: Points,
        over: usize,
    },
}

/// A puzzle as the solver knows it.
#[derive(Debug)]
pub(crate) struct Grid {
    pub shape: Shape,
    pub symbols: Symbols,
    /// In reading order.
    pub givens: Vec<Option<u8>>,
    pub rules: Vec<Box<dyn Rule>>,
    /// The author's solution.
    pub solution: Option<Solution>,
}

/// The cells that one part of an answer reads.
#[derive(Clone, Debug)]
pub(crate) struct KeyPart {
    /// As the manifest writes it: `row 2`.
    pub text: String,
    pub cells: Vec<Cell>,
}

/// Puzzles that are solved or paid together.
#[derive(Debug)]
pub(crate) struct Group {
    pub name: String,
    /// Indexes into the round's puzzles.
    pub puzzles: Vec<usize>,
    /// Points for the first one solved, then each further one. Empty when they keep their own.
    pub ladder: Vec<Points>,
}
