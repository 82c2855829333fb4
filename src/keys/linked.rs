//! The search for a single puzzle, or for grids that share or exclude values cell by cell.

use super::model::{Halt, Model};
use super::proof::Finding;
use crate::puzzle::grid::{Cell, Solution};

/// A finding for each member that is `wanted`, or `None` when the model has no solution.
/// The other members only constrain these: it does not matter how many ways they can be filled.
pub(super) fn search(model: &Model, wanted: &[usize]) -> Result<Option<Vec<Finding>>, Halt> {
    let mut known = model.solve(2)?;
    let findings = match known.len() {
        0 => return Ok(None),
        1 => wanted.iter().map(|&position| Finding::unique(known[0][position].clone())).collect(),
        _ => {
            let findings = wanted.iter().map(|&at| examine(model, at, &mut known));
            findings.collect::<Result<_, _>>()?
        }
    };
    Ok(Some(findings))
}

/// Whether one grid of an ambiguous model is in doubt, and its key with it.
fn examine(
    model: &Model,
    position: usize,
    known: &mut Vec<Vec<Solution>>,
) -> Result<Finding, Halt> {
    let member = &model.members[position];
    let first = known[0][position].clone();
    let mut other = |cells: &[Cell]| -> Result<Option<Solution>, Halt> {
        let mut grids = known.iter().map(|grids| &grids[position]);
        if let Some(other) = grids.find(|grid| cells.iter().any(|&cell| grid[cell] != first[cell]))
        {
            return Ok(Some(other.clone()));
        }
        let found = model.differing(position, &first, cells)?;
        known.extend(found.clone());
        Ok(found.map(|mut grids| grids.swap_remove(position)))
    };
    let Some(second) = other(&member.grid.shape.cells().collect::<Vec<_>>())? else {
        return Ok(Finding::unique(first));
    };
    let other_key = other(&member.key_cells());
    Finding::ambiguous(first, second, other_key)
}
