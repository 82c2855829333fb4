//! Whether a puzzle that has a solution has others, and whether they change its key.

use super::model::{Halt, Member, Model};
use crate::puzzle::grid::{Cell, Solution};

/// What a search found for one puzzle that has a solution.
pub(super) struct Finding {
    pub solutions: Vec<Solution>,
    pub key_affected: Option<bool>,
    /// The pool entries that it can end up with.
    pub entries: Vec<usize>,
}

/// For a single puzzle, or for grids that share or exclude values cell by cell: a finding for
/// each member that is `wanted`, or `None` when the model has no solution.
/// The other members only constrain these: it does not matter how many ways they can be filled.
pub(super) fn search(model: &Model, wanted: &[usize]) -> Result<Option<Vec<Finding>>, Halt> {
    let mut known = model.solve(2)?;
    if known.is_empty() {
        return Ok(None);
    }
    let unfinished = Vec::from_iter((known.len() > 1).then_some(model));
    let finding = |&at: &usize| examine(&model.members[at], at, &mut known, &unfinished);
    wanted.iter().map(finding).collect::<Result<_, _>>().map(Some)
}

/// Whether the grid of `member` is in doubt, and its key with it. It stands at `position` in the
/// `known` solutions, and in the `unfinished` models, which may have more.
pub(super) fn examine(
    member: &Member,
    position: usize,
    known: &mut Vec<Vec<Solution>>,
    unfinished: &[&Model],
) -> Result<Finding, Halt> {
    let first = known[0][position].clone();
    let mut other = |cells: &[Cell]| -> Result<Option<Solution>, Halt> {
        let mut grids = known.iter().map(|grids| &grids[position]);
        if let Some(other) = grids.find(|grid| cells.iter().any(|&cell| grid[cell] != first[cell]))
        {
            return Ok(Some(other.clone()));
        }
        let mut searches = unfinished.iter().map(|model| model.differing(position, &first, cells));
        let found = searches.find_map(Result::transpose).transpose()?;
        known.extend(found.clone());
        Ok(found.map(|mut grids| grids.swap_remove(position)))
    };
    let Some(second) = other(&member.grid.board.cells().collect::<Vec<_>>())? else {
        return Ok(Finding { solutions: vec![first], key_affected: None, entries: Vec::new() });
    };
    let (second, key_affected) = match other(&member.key_cells()) {
        // A solution with another key is the one to show, so that the organiser sees the harm.
        Ok(Some(other)) => (other, Some(true)),
        Ok(None) => (second, Some(false)),
        Err(Halt::TimedOut) => (second, None),
        Err(halt) => return Err(halt),
    };
    Ok(Finding { solutions: vec![first, second], key_affected, entries: Vec::new() })
}
