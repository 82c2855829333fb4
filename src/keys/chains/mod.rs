//! Chain puzzles: claims such as `3x368426`, judged by search, and the best one there is.

mod best;
mod find;
#[cfg(test)]
mod tests;

use super::model::{Halt, Member};
use super::{GaveUp, Key, Proof, Status};
use crate::base::points::Points;
use crate::puzzle::grid::{Board, Cell, Solution, Symbols};
use crate::puzzle::solver::Deadline;
use crate::round::Puzzle;

/// Whether the chains that `answer` claims are there, or `None` if a fixed budget of steps ran out.
pub(crate) fn is_true_claim(puzzle: &Puzzle, answer: &str) -> Option<bool> {
    claimed_chains(puzzle, answer).ok().map(|chains| chains.is_some())
}

/// What a claim such as `3x368426`, with no separators, earns if it is true or accepted.
pub(crate) fn claim_points(puzzle: &Puzzle, claim: &str) -> Option<Points> {
    let (count, chain) = split_claim(claim)?;
    puzzle.chain_points(count * chain.chars().count())
}

/// Where the chains that `answer` claims lie, if they are there.
pub(super) fn claimed_chains(
    puzzle: &Puzzle,
    answer: &str,
) -> Result<Option<Vec<Vec<Cell>>>, GaveUp> {
    let Some(grid) = &puzzle.grid else { return Ok(None) };
    let Some(full) = puzzle.chain_grid() else { return Ok(None) };
    let map = Map::new(&grid.board, &full);
    let claims = read_claim(answer, &grid.symbols).into_iter();
    let mut searches =
        claims.map(|(count, values)| find::find_chains(&map, count, &values, find::BUDGET));
    searches.find_map(Result::transpose).transpose()
}

/// The best claim of a chain puzzle, as its key.
pub(super) fn prove_best(member: &Member, deadline: Deadline) -> Result<Proof, Halt> {
    let Some(full) = member.puzzle.chain_grid() else { return Ok(Proof::bare(Status::None)) };
    let chains = best::best_chains(&member.grid.board, &full, deadline)?;
    if !are_chains(&chains, &full) {
        return Err(Halt::Audit("is no set of chains".into()));
    }
    let key = Key {
        parts: vec![spell_claim(&chains, &full, &member.grid.symbols)],
        solution: Some(full.clone()),
        points: earned(member.puzzle, &chains),
        chains,
        ..Key::default()
    };
    Ok(Proof { solutions: vec![full], key, ..Proof::bare(Status::Optimal) })
}

/// The plain meaning of a claim, which shares no code with the searches.
fn are_chains(chains: &[Vec<Cell>], full: &Solution) -> bool {
    let read = |chain: &Vec<Cell>| chain.iter().map(|&cell| full[cell]).collect::<Vec<_>>();
    let share_a_side =
        |a: &Cell, b: &Cell| a.row().abs_diff(b.row()) + a.column().abs_diff(b.column()) == 1;
    let mut used = std::collections::BTreeSet::new();
    chains.len() >= 2
        && chains
            .iter()
            .all(|chain| read(chain) == read(&chains[0]) && chain.is_sorted_by(share_a_side))
        && chains.iter().flatten().all(|&cell| used.insert(cell))
}

pub(super) fn earned(puzzle: &Puzzle, chains: &[Vec<Cell>]) -> Points {
    puzzle.chain_points(chains.iter().map(Vec::len).sum()).unwrap_or_default()
}

/// The claim for `chains`, as a contestant would write it.
fn spell_claim(chains: &[Vec<Cell>], full: &Solution, symbols: &Symbols) -> String {
    let values = chains.iter().take(1).flatten().map(|&cell| full[cell]);
    format!("{}x{}", chains.len(), symbols.spell(values))
}

/// The number of chains and the values that each reads, for each way to read `answer`.
fn read_claim(answer: &str, symbols: &Symbols) -> Vec<(usize, Vec<u8>)> {
    let Some((count, chain)) = split_claim(answer) else { return Vec::new() };
    super::stated::readings(chain, symbols).map(|values| (count, values)).collect()
}

fn split_claim(answer: &str) -> Option<(usize, &str)> {
    // The Greek chi looks like the Latin and Cyrillic letters.
    let (count, chain) = answer.split_once(['x', 'X', '×', '*', 'х', 'Х', 'χ', 'Χ'])?;
    let count =
        Some(count.trim().trim_start_matches('\'')).filter(|count| !count.starts_with('+'))?;
    Some((count.parse::<u8>().ok()?.into(), chain))
}

/// A full grid, laid out for walking. Cells go by their position in reading order.
struct Map {
    size: usize,
    cells: Vec<Cell>,
    values: Vec<u8>,
    sides: Vec<Vec<usize>>,
    /// The cells that hold each value.
    by_value: Vec<Vec<usize>>,
}

impl Map {
    fn new(board: &Board, full: &Solution) -> Map {
        let sides = |cell: Cell| {
            let steps = [(-1, 0), (0, -1), (0, 1), (1, 0)].into_iter();
            let beside = steps.filter_map(|(down, right)| board.step(cell, down, right));
            beside.map(|cell| board.index(cell)).collect()
        };
        let mut by_value = vec![Vec::new(); board.values + 1];
        for (cell, &value) in full.values().iter().enumerate() {
            by_value[usize::from(value)].push(cell);
        }
        Map {
            by_value,
            size: board.values,
            cells: board.cells().collect(),
            values: full.values().to_vec(),
            sides: board.cells().map(sides).collect(),
        }
    }

    /// Both searches grow all chains side by side, so a trail holds every chain's first cell,
    /// then every chain's second, and so on.
    fn untangle(&self, trail: &[usize], count: usize) -> Vec<Vec<Cell>> {
        let chain =
            |first| trail[first..].iter().step_by(count).map(|&at| self.cells[at]).collect();
        (0..count).map(chain).collect()
    }
}
