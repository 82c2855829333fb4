//! Warnings for keys that can be written down without solving.

use std::collections::HashMap;

use super::Proofs;
use super::model::Member;
use crate::base::diagnostic::Diagnostic;
use crate::base::text::fold;
use crate::round::Round;

/// A warning for each key that is mostly givens, and for each that an earlier puzzle has too.
pub(crate) fn weak_keys(round: &Round, proofs: &Proofs) -> Vec<Diagnostic> {
    let mut warnings = Vec::new();
    let mut owners = HashMap::new();
    for (index, (puzzle, proof)) in round.puzzles.iter().zip(&proofs.puzzles).enumerate() {
        let Some(proof) = proof else { continue };
        let mut warn = |how: String, hint: &str| {
            let cause = format!("puzzle {} has a weak key: {how}", puzzle.id);
            warnings.push(Diagnostic::warning(cause, hint).at(&puzzle.span));
        };
        if let Some(member) = Member::new(index, puzzle) {
            let (cells, grid) = (member.key_cells(), member.grid);
            let given = cells.iter().filter(|&&cell| grid.givens[grid.board.index(cell)].is_some());
            let (given, cells) = (given.count(), cells.len());
            if 2 * given > cells {
                let hint =
                    "contestants can guess it without solving; choose a `key` with fewer givens";
                warn(format!("{given} of its {cells} cells are givens"), hint);
            }
        }
        if proof.key.parts.is_empty() {
            continue;
        }
        let owner = *owners.entry(fold(&proof.key.parts.concat())).or_insert(&puzzle.id);
        if *owner != puzzle.id {
            let hint = "whoever solves one can answer both; choose another `key` for one of them";
            warn(format!("it is the same as the key of puzzle {owner}"), hint);
        }
    }
    warnings
}
