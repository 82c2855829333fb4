//! A wrong answer beside its key, and the cells of the solved grid in which they differ.

use super::Reveal;
use super::text::public_answer;
use crate::base::language::Language;
use crate::grade::{PuzzleResult, Standing, Verdict};
use crate::output::reports::comparison::AnswerAndKey;
use crate::puzzle::grid::Cell;

pub(crate) struct Mistake {
    pub puzzle: usize,
    /// The answer, the key and marks under the differences, each after its label.
    pub rows: Vec<(String, String)>,
    pub cells: Vec<Cell>,
}

impl Mistake {
    /// `None` unless they sent something that is not the key, and that did not pass for it.
    pub fn of(
        _: Reveal,
        standing: Standing,
        result: &PuzzleResult,
        language: &Language,
    ) -> Option<Mistake> {
        let (puzzle, board) = (result.puzzle(), standing.board);
        let (own, key) = (&board.round().puzzles[puzzle], board.key_parts(puzzle));
        let sent = standing.answer(result).filter(|&sent| sent != key && !key.is_empty())?;
        let is_hidden = public_answer(sent.text()) != sent.text();
        // Many claims are true of a chain puzzle, so it has no one key to differ from.
        if matches!(result.verdict, Verdict::Right | Verdict::Void) || own.is_chains() || is_hidden
        {
            return None;
        }
        let comparison = AnswerAndKey::new(sent, key);
        let cells: Vec<_> = own.key.iter().flat_map(|part| &part.cells).collect();
        let is_read_from_grid =
            board.key(puzzle).from_grid && cells.len() == key.joined().chars().count();
        let missed = comparison.missed.iter().filter(|_| is_read_from_grid);
        let cells = missed.filter_map(|&at| cells.get(at).copied().copied()).collect();
        Some(Mistake { puzzle, rows: comparison.rows(language), cells })
    }
}
