//! Puzzles drawn as SVG, and a round as printable HTML.

mod board;
mod cover;
mod grid;
mod instructions;
mod key_marks;
mod page;
mod sheet;
mod svg;
mod words;

pub(crate) use cover::terms;
pub(crate) use instructions::instructions;
pub(crate) use page::html;
use sheet::Sheet;
pub(crate) use svg::Svg;

use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::language::{Language, Phrase};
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

    pub fn solved(key: &'a Key) -> Extras<'a> {
        Extras { key: Some(key), solution: key.solution.as_ref(), ..Extras::default() }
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
    language: &'a Language,
    /// For each puzzle, its linked group and its position in it.
    links: Vec<Option<(&'a Group, usize)>>,
}

impl<'a> Booklet<'a> {
    pub fn new(round: &'a Round, language: &'a Language) -> Booklet<'a> {
        Booklet { round, language, links: round.links() }
    }

    /// One puzzle as a picture that stands alone, with its heading and its rules.
    pub fn svg(&self, index: usize, extras: &Extras) -> Result<String> {
        let sheet = Sheet::new(self, index, extras)?;
        let group = self.links[index].map(|(group, _)| self.say(words::link(self.round, group)));
        let flaw = Vec::from_iter(extras.flaw.map(str::to_owned));
        let lines = [flaw, sheet.rules, group.unwrap_or_default(), sheet.notes, sheet.answer];
        let heading = format!("{} ({})", sheet.heading, sheet.points);
        Ok(svg::captioned(sheet.art.last(), &heading, &lines.concat()).text)
    }

    fn say(&self, phrases: impl IntoIterator<Item = Phrase>) -> Vec<String> {
        phrases.into_iter().map(|phrase| self.language.say(&phrase)).collect()
    }

    /// For a puzzle with its own `text` or `picture`, what those have to say in place of our words.
    pub fn reminder(&self, index: usize) -> Option<Diagnostic> {
        let puzzle = &self.round.puzzles[index];
        let own = match (&puzzle.text, &puzzle.picture) {
            (None, None) => return None,
            (Some(_), None) => "`text`",
            (None, Some(_)) => "`picture`",
            (Some(_), Some(_)) => "`text` or `picture`",
        };
        let grid = puzzle.grid.as_ref().filter(|_| !puzzle.is_chains())?;
        let (drawing, has_margin) = sheet::draw(self, index, grid, &Extras::default());
        let sentences = drawing.finish().sentences;
        // Nobody needs reminding of the rules of a plain sudoku.
        let sentences = sentences.iter().skip(grid.board.is_plain().into());
        let replaced = sentences.filter(|it| sheet::is_replaced(puzzle, it.1));
        let mut listed: String = replaced.map(|(sentence, _)| format!("\n- {sentence}")).collect();
        if has_margin && puzzle.picture.is_some() {
            listed += "\n- The clues and fragments that stand outside the grid.";
        }
        let cause = format!("puzzle {}: its {own} is printed in place of this:{listed}", puzzle.id);
        let hint = format!("the proof used all of it, so check that {own} says so");
        (!listed.is_empty()).then(|| Diagnostic::warning(cause, hint).at(&puzzle.span))
    }

    /// Our own drawing of a puzzle, even if it has a `picture`, and its rules in words.
    #[cfg(feature = "server")]
    pub fn plan(&self, index: usize) -> Option<(Svg, Vec<String>)> {
        let grid = self.round.puzzles[index].grid.as_ref()?;
        let picture = sheet::draw(self, index, grid, &Extras::default()).0.finish();
        let art = svg::Art { figures: picture.figures, file: None };
        Some((svg::bare(&art, ""), self.say(picture.sentences.into_iter().map(|it| it.0))))
    }

    /// What a puzzle earns, and what to send for it.
    #[cfg(feature = "server")]
    pub fn asks(&self, index: usize) -> (String, Vec<String>) {
        let puzzle = &self.round.puzzles[index];
        let points = self.language.say(&super::words::price(self.round, puzzle));
        (points, self.say(words::answer(self.round, puzzle, None)))
    }

    /// Which cells one part of a puzzle's key reads, if it is read from a grid.
    pub fn key_cells(&self, index: usize, part: usize) -> Option<String> {
        let puzzle = &self.round.puzzles[index];
        (part < puzzle.key.len()).then(|| self.language.say(&words::key_cells(puzzle, part)))
    }

    /// One puzzle solved, with its key's cells highlighted. `None` if it has no grid or picture.
    pub fn solved_svg(&self, index: usize, key: &Key) -> Result<Option<Svg>> {
        let sheet = Sheet::new(self, index, &Extras::solved(key))?;
        Ok(sheet.art.last().map(|art| match sheet.notes.is_empty() {
            true => svg::bare(art, &sheet.heading),
            false => svg::captioned(Some(art), &sheet.heading, &sheet.notes),
        }))
    }
}
