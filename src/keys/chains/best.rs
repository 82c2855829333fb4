//! The search for the best claim: most cells, then fewest chains, then greatest values.

use super::Map;
use crate::keys::{GaveUp, check_clock};
use crate::puzzle::grid::{Board, Cell, Solution};
use crate::puzzle::solver::Deadline;
use std::cmp::{Ordering, Reverse};

/// Reading the clock costs more than a step of the search.
const STEPS_BETWEEN_CLOCKS: u32 = 256;
const MOST_CELLS: usize = 16 * 16;

/// The chains of the best claim.
pub(super) fn best_chains(
    board: &Board,
    full: &Solution,
    deadline: Deadline,
) -> Result<Vec<Vec<Cell>>, GaveUp> {
    let map = Map::new(board, full);
    let mut search = Search::new(&map, deadline);
    // Many chains are quick to rule out, and what they reach bounds the long search for few.
    for count in (2..=search.best.count).rev() {
        search.count = count;
        for firsts in map.by_value.iter().rev() {
            search.start(firsts, u32::MAX)?;
        }
    }
    Ok(map.untangle(&search.best.trail, search.best.count))
}

struct Found {
    count: usize,
    trail: Vec<usize>,
}

struct Search<'a> {
    map: &'a Map,
    deadline: Deadline,
    steps: u32,
    count: usize,
    trail: Vec<usize>,
    used: Vec<bool>,
    best: Found,
    /// Scratch space for `room`: the pairs of cells reached, as a list and as a table.
    pairs: Vec<(usize, usize)>,
    seen: Vec<bool>,
}

impl<'a> Search<'a> {
    fn new(map: &'a Map, deadline: Deadline) -> Self {
        // The best claim whose chains are single cells. `start` looks only for longer ones.
        let commonest = map.by_value.iter().max_by_key(|cells| cells.len());
        let trail = commonest.cloned().unwrap_or_default();
        let best = Found { count: trail.len(), trail };
        let (used, seen) = (vec![false; map.values.len()], vec![false; map.values.len().pow(2)]);
        let (trail, pairs) = (Vec::new(), Vec::new());
        Search { map, deadline, steps: 0, count: 0, trail, used, best, pairs, seen }
    }

    /// Tries each choice of first cells that have a neighbouring value in common.
    fn start(&mut self, firsts: &[usize], common: u32) -> Result<(), GaveUp> {
        if self.trail.len() == self.count {
            return self.grow();
        }
        let still_needed = self.count - self.trail.len();
        for (at, &cell) in
            firsts[..(firsts.len() + 1).saturating_sub(still_needed)].iter().enumerate()
        {
            let common = common & self.values_beside(cell);
            if common != 0 {
                self.with(cell, |search| search.start(&firsts[at + 1..], common))?;
            }
        }
        Ok(())
    }

    /// With all chains of one length, tries each value that they can all read next.
    fn grow(&mut self) -> Result<(), GaveUp> {
        if self.against_best(0) == Ordering::Greater {
            self.best = Found { count: self.count, trail: self.trail.clone() };
        }
        let heads = &self.trail[self.trail.len() - self.count..];
        let next = heads.iter().fold(u32::MAX, |next, &head| next & self.values_beside(head));
        if next.count_ones() > 1 {
            let room = self.room();
            if self.against_best(room) == Ordering::Less {
                return Ok(());
            }
        }
        let mut values = (1..=self.map.size as u8).rev().filter(|value| next >> value & 1 == 1);
        values.try_for_each(|value| self.step_to(value))
    }

    /// Moves the chain whose turn it is, and then the others, on to `value`.
    fn step_to(&mut self, value: u8) -> Result<(), GaveUp> {
        let map = self.map;
        for &cell in &map.sides[self.trail[self.trail.len() - self.count]] {
            if map.values[cell] == value && !self.used[cell] {
                self.with(cell, |search| {
                    let level = search.trail.len().is_multiple_of(search.count);
                    if level { search.grow() } else { search.step_to(value) }
                })?;
            }
        }
        Ok(())
    }

    /// Does `work` with `cell` on the trail.
    fn with(
        &mut self,
        cell: usize,
        work: impl FnOnce(&mut Self) -> Result<(), GaveUp>,
    ) -> Result<(), GaveUp> {
        if self.steps.is_multiple_of(STEPS_BETWEEN_CLOCKS) {
            check_clock(self.deadline)?;
        }
        self.steps = self.steps.wrapping_add(1);
        self.used[cell] = true;
        self.trail.push(cell);
        let result = work(self);
        self.trail.pop();
        self.used[cell] = false;
        result
    }

    /// The values of a cell's free neighbours, a bit for each.
    fn values_beside(&self, cell: usize) -> u32 {
        let free = self.map.sides[cell].iter().filter(|&&side| !self.used[side]);
        free.fold(0, |values, &side| values | 1 << self.map.values[side])
    }

    /// How the chains would rank if each grew by `more` cells, going by the values read so far.
    fn against_best(&self, more: usize) -> Ordering {
        let ours = (self.trail.len() + more * self.count, Reverse(self.count));
        ours.cmp(&(self.best.trail.len(), Reverse(self.best.count))).then_with(|| {
            let value = |&cell: &usize| self.map.values[cell];
            let theirs = self.best.trail[..self.trail.len()].iter().map(value);
            self.trail.iter().map(value).cmp(theirs)
        })
    }

    /// No chain can grow by more than this. It counts the cells within reach of two of the
    /// chains, for each value and each chessboard colour.
    fn room(&mut self) -> usize {
        let map = self.map;
        let head = self.trail[self.trail.len() - 1];
        let [first, second] = self.reach(head, self.trail[self.trail.len() - 2]);
        let by_value = map.by_value.iter().map(|cells| {
            let count = |test: &dyn Fn(usize) -> bool| cells.iter().filter(|&&at| test(at)).count();
            let each = count(&|cell| first[cell]).min(count(&|cell| second[cell]));
            let shared = count(&|cell| first[cell] || second[cell]) / 2;
            each.min(shared).min(count(&|cell| !self.used[cell]) / self.count)
        });
        let colour = |cell: usize| (map.cells[cell].row() + map.cells[cell].column()) % 2;
        let mut by_colour = [0; 2];
        for cell in (0..map.values.len()).filter(|&cell| first[cell]) {
            by_colour[colour(cell) ^ colour(head)] += 1;
        }
        by_value.sum::<usize>().min(2 * by_colour[1]).min(2 * by_colour[0] + 1)
    }

    /// The free cells that each of two chains can reach while both read the same values.
    fn reach(&mut self, first: usize, second: usize) -> [[bool; MOST_CELLS]; 2] {
        let (map, cells) = (self.map, self.map.values.len());
        self.pairs.push((first, second));
        let mut visited = 0;
        while let Some(&(from_a, from_b)) = self.pairs.get(visited) {
            visited += 1;
            for &a in map.sides[from_a].iter().filter(|&&a| !self.used[a]) {
                for &b in map.sides[from_b].iter().filter(|&&b| map.values[b] == map.values[a]) {
                    if a != b && !self.used[b] && !self.seen[a * cells + b] {
                        self.seen[a * cells + b] = true;
                        self.pairs.push((a, b));
                    }
                }
            }
        }
        let mut reached = [[false; MOST_CELLS]; 2];
        for (a, b) in self.pairs.drain(..).skip(1) {
            self.seen[a * cells + b] = false;
            (reached[0][a], reached[1][b]) = (true, true);
        }
        reached
    }
}
