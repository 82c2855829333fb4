//! A round: its manifest read and validated.

mod board;
mod cover;
mod example;
mod givens;
mod grid;
mod group;
mod key;
mod labels;
mod manifest;
mod puzzle;
pub(crate) mod schema;
mod settings;

use std::path::PathBuf;
use std::sync::Arc;

pub(crate) use cover::Cover;
pub(crate) use labels::{Labels, Target};
pub(crate) use manifest::read_draft;
pub(crate) use settings::{
    AgeCategory, Bonus, Counted, DateOrder, Live, NamedColumn, ResultsOut, Role, Scoring, Settings,
    TieBreak, Timing, Zone, zone_rules,
};

use itertools::Itertools;

use crate::base::diagnostic::{Diagnostic, Result, Source, Span};
use crate::base::language::Chosen;
use crate::base::points::Points;
use crate::base::text::fold;
use crate::puzzle::drawing::Mark;
use crate::puzzle::grid::{Board, Cell, Solution, Symbols};
use crate::puzzle::rules::Rule;

/// A round of puzzles with their points, clock and scoring rules, as its manifest gives them.
#[derive(Debug)]
pub(crate) struct Round {
    pub source: Arc<Source>,
    pub title: String,
    pub authors: Vec<String>,
    pub total: Option<(Points, Span)>,
    pub puzzles: Vec<Puzzle>,
    pub groups: Vec<Group>,
    pub settings: Settings,
    pub language: Chosen,
    pub cover: Cover,
    /// Its puzzles' examples, as a round of their own that is proven and drawn like any other.
    pub examples: Option<Box<Round>>,
    pub warnings: Vec<Diagnostic>,
}

impl Round {
    /// Reads a manifest from its text. `name` stands for the file in errors.
    pub fn parse(name: &str, text: &str) -> Result<Round> {
        Round::read(&crate::base::fields::source(name, text)?)
    }

    /// For each puzzle, its linked group and its position in it.
    pub fn links(&self) -> Vec<Option<(&Group, usize)>> {
        let mut links = vec![None; self.puzzles.len()];
        for group in self.groups.iter().filter(|group| group.link.is_some()) {
            for (member, &index) in group.puzzles.iter().enumerate() {
                links[index] = Some((group, member));
            }
        }
        links
    }

    /// The pictures, logo and catalogue that it names.
    pub fn files(&self) -> Vec<PathBuf> {
        let examples = self.examples.iter().flat_map(|it| &it.puzzles);
        let pictures = self.puzzles.iter().chain(examples).filter_map(|it| it.picture.as_ref());
        let pictures = pictures.chain(&self.cover.logo).map(|(path, _)| path);
        pictures.chain(&self.language.file).cloned().collect()
    }

    /// Goes on without those of its files that cannot be had.
    #[cfg(feature = "server")]
    pub fn drop_lost_files(&mut self) {
        let pictures = self.puzzles.iter_mut().map(|it| &mut it.picture);
        for picture in pictures.chain([&mut self.cover.logo]) {
            picture.take_if(|(path, _)| !path.is_file());
        }
        if self.language.language().is_err() {
            self.language = Chosen::default();
        }
        self.examples.iter_mut().for_each(|examples| examples.drop_lost_files());
    }

    pub fn read(source: &Arc<Source>) -> Result<Round> {
        let (round, faults) = read_draft(source)?;
        if faults.is_empty() { Ok(round) } else { Err(faults.into()) }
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
    pub part_credit: Option<PartCredit>,
    /// `None` when the solver does not know the puzzle.
    pub grid: Option<Grid>,
    /// The parts of the key, labelled A, B, C… Empty for a literal answer, a chain puzzle or marks.
    pub key: Vec<KeyPart>,
    /// The author's answer, part by part. Empty when none is stated.
    pub answer: Vec<String>,
    /// Where `answer` stands, when there is one.
    pub answer_span: Option<Span>,
    pub unproven: bool,
    pub credit: Option<String>,
    pub text: Option<String>,
    pub picture: Option<(PathBuf, Span)>,
    /// Where it can be solved on screen.
    pub link: Option<String>,
    /// Its index among the round's examples.
    pub example: Option<usize>,
    /// For an example, its puzzle's id.
    pub example_of: Option<String>,
}

impl Puzzle {
    /// How many parts its key or its stated answer has.
    pub fn parts(&self) -> usize {
        self.key.len().max(self.answer.len())
    }

    pub fn is_chains(&self) -> bool {
        matches!(self.worth, Worth::Chains { .. })
    }

    /// What a chain puzzle earns for so many cells.
    pub fn chain_points(&self, cells: usize) -> Option<Points> {
        let Worth::Chains { per_cell, over } = self.worth else { return None };
        per_cell.scaled(cells.saturating_sub(over).try_into().ok()?, 1).ok()
    }

    /// The label of a part of its answer, counted from 0: `1A`, `1B`…
    pub fn part_label(&self, part: usize) -> String {
        format!("{}{}", self.example_of.as_ref().unwrap_or(&self.id), char::from(b'A' + part as u8))
    }

    /// The full grid of a chain puzzle; `None` for any other. It need not be a valid sudoku.
    pub fn chain_grid(&self) -> Option<Solution> {
        let grid = self.grid.as_ref().filter(|_| self.is_chains())?;
        Some(Solution::new(&grid.board, grid.givens.iter().copied().collect::<Option<_>>()?))
    }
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

/// What each region or cell is worth, for a marker who counts them.
#[derive(Clone, Copy, Debug)]
pub(crate) struct PartCredit {
    pub right: Points,
    /// Taken off for each wrong one.
    pub wrong: Points,
}

/// A puzzle as the solver knows it.
#[derive(Debug)]
pub(crate) struct Grid {
    pub board: Board,
    pub symbols: Symbols,
    /// In reading order.
    pub givens: Vec<Option<u8>>,
    pub rules: Vec<Box<dyn Rule>>,
    /// Where each of `rules` stands.
    pub rule_spans: Vec<Span>,
    /// Drawings that mean nothing to the solver.
    pub marks: Vec<(Mark, Vec<Cell>)>,
    /// The author's solution.
    pub solution: Option<Solution>,
    /// Where `solution` stands, when there is one.
    pub solution_span: Option<Span>,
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
    /// Every member of a linked group has a grid, and none is a chain puzzle.
    pub link: Option<Link>,
    /// Its `name` in the manifest, or else its heading.
    pub span: Span,
}

impl Group {
    /// What the puzzle earns that is solved after `step` others of the group.
    pub fn figure(&self, step: usize) -> Points {
        self.ladder.get(step).or(self.ladder.last()).copied().unwrap_or_default()
    }
}

/// How the puzzles of a group depend on each other.
#[derive(Debug)]
pub(crate) enum Link {
    /// A cell holds a different value in each grid. The boards have the same cells and values.
    DistinctCells,
    /// Each list is of cells that hold one value, each with its puzzle's index in the round.
    SharedCells(Vec<Vec<(usize, Cell)>>),
    /// `value-pool` or `rule-pool`: each puzzle takes one entry, and no entry is used twice.
    Pool(Pool),
}

/// The entries that a group shares out. There are at least as many as it has puzzles.
#[derive(Debug)]
pub(crate) struct Pool {
    /// Each entry's name, or its value as text.
    pub names: Vec<String>,
    pub is_of_values: bool,
    /// By member, then by entry.
    rules: Vec<Vec<Vec<Box<dyn Rule>>>>,
}

impl Pool {
    /// The entries in an order that says nothing of whose they are.
    pub fn sorted(&self) -> Vec<usize> {
        let order = |name: &String| (name.parse::<i64>().ok(), fold(name));
        (0..self.names.len()).sorted_by_key(|&entry| order(&self.names[entry])).collect()
    }

    /// The rules, on top of its own, of the group's `member`th puzzle if it takes `entry`.
    pub fn rules(&self, member: usize, entry: usize) -> &[Box<dyn Rule>] {
        &self.rules[member][entry]
    }
}
