//! Puzzles drawn as SVG, and a round as printable HTML.

mod board;
mod cover;
mod grid;
mod key_marks;
mod page;
mod sheet;
mod svg;
mod words;

pub(crate) use cover::instructions;
pub(crate) use page::html;
use sheet::Sheet;

use crate::base::diagnostic::{Diagnostic, Result};
use crate::keys::{Key, Proof, Status};
use crate::puzzle::grid::{Cell, Solution};
use crate::round::{Group, Round};

/// What is shown of a puzzle besides the puzzle itself. The default is what a contestant gets.
#[derive(Default)]
pub(crate) struct Extras<'a> {
    key: Option<&'a Key>,
    solution: Option<&'a Solution>,

    /// The cells in which two solutions differ.
    doubts: Vec<Cell>,
    /// Why the puzzle is not fit to be given out.
    flaw: Option<&'static str>,
}

impl<'a> Extras<'a> {
    pub fn proven(
        round: &Round,
        index: usize,
        proof: &'a Proof,
        shows_solution: bool,
    ) -> Extras<'a> {
        let shown = Some(proof).filter(|_| shows_solution);
        let grid = round.puzzles[index].grid.as_ref();
        let doubts = grid.map_or(Vec::new(), |grid| proof.cells_in_doubt(&grid.board));
        let flaw = if proof.status == Status::Undecided {
            "Draft: this puzzle was not proven in time."
        } else if doubts.is_empty() {
            "Draft: this puzzle fails gridmark check."
        } else {
            "Draft: this puzzle has several solutions. Two of them differ in the cells marked ?."
        };
        Extras {
            key: shown.filter(|proof| proof.status.passes()).map(|proof| &proof.key),
            solution: shown.and_then(|proof| proof.solutions.first()),

            doubts,
            flaw: Some(flaw).filter(|_| !proof.status.passes()),
        }
    }

    fn chains(&self) -> &[Vec<Cell>] {
        self.key.map_or(&[], |key| &key.chains)
    }

    /// For a puzzle of a manifest that has errors.
    pub fn draft() -> Extras<'a> {
        let flaw = "Draft: the manifest has errors, and what could not be read is not drawn.";
        Extras { flaw: Some(flaw), ..Extras::default() }
    }
}

/// A round, with each puzzle's groups at hand.
pub(crate) struct Booklet<'a> {
    round: &'a Round,
    /// For each puzzle, its linked group and its position in it.
    links: Vec<Option<(&'a Group, usize)>>,
}

impl<'a> Booklet<'a> {
    pub fn new(round: &'a Round) -> Booklet<'a> {
        Booklet { round, links: round.links() }
    }

    /// One puzzle as a picture that stands alone, with its heading and its rules.
    pub fn svg(&self, index: usize, extras: &Extras) -> Result<String> {
        let sheet = Sheet::new(self, index, extras)?;
        let group = self.links[index].map(|(group, _)| words::link(self.round, group));
        let lines = sheet
            .rules
            .iter()
            .chain(group.iter().flatten())
            .chain(&sheet.notes)
            .chain(&sheet.answer);
        let lines: Vec<_> = extras.flaw.into_iter().chain(lines.map(String::as_str)).collect();
        Ok(svg::captioned(
            sheet.art.last(),
            &format!("{} ({})", sheet.heading, sheet.points),
            &lines,
        ))
    }

    /// For a puzzle whose own `text` replaces the wording of its rules, what that text has to say.
    pub fn reminder(&self, index: usize) -> Option<Diagnostic> {
        let puzzle = &self.round.puzzles[index];
        let grid = puzzle.grid.as_ref().filter(|_| puzzle.text.is_some() && !puzzle.is_chains())?;
        let sentences = sheet::draw(self, index, grid, &Extras::default()).sentences;
        // Nobody needs reminding of the rules of a plain sudoku.
        let sentences = &sentences[usize::from(grid.board.is_plain())..];
        let listed: String = sentences.iter().map(|sentence| format!("\n- {sentence}")).collect();
        let cause =
            format!("puzzle {}: its `text` is printed in place of this:{listed}", puzzle.id);
        let hint = "the proof used all of it, so check that `text` says so, or take `text` out";
        (!sentences.is_empty()).then(|| Diagnostic::warning(cause, hint).at(&puzzle.span))
    }

    /// What a puzzle earns, and what to send for it, in the booklet's words.
    pub fn asks(&self, index: usize) -> (String, Vec<String>) {
        let puzzle = &self.round.puzzles[index];
        (words::points(self.round, puzzle), words::answer(self.round, puzzle, None))
    }

    /// One puzzle solved, with its key's cells highlighted. `None` if it has no grid or picture.
    pub fn solved_svg(&self, index: usize, key: &Key) -> Result<Option<String>> {
        let solution = key.solution.as_ref();
        let sheet =
            Sheet::new(self, index, &Extras { key: Some(key), solution, ..Extras::default() })?;
        let notes: Vec<_> = sheet.notes.iter().map(String::as_str).collect();
        Ok(sheet.art.last().map(|art| match notes.is_empty() {
            true => svg::bare(art, &sheet.heading),
            false => svg::captioned(Some(art), &sheet.heading, &notes),
        }))
    }
}
