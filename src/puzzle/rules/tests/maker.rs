//! Random grids, and random cells that hold what a rule wants.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use fastrand::Rng;
use itertools::Itertools;

use crate::puzzle::grid::{Board, Cell, SIDES, Solution, names_of};

pub(super) struct Maker {
    pub rng: Rng,
    pub board: Board,
    pub grid: Solution,
    /// The cells that the instance names, which the tests leave open.
    used: Vec<Cell>,
}

/// A valid grid in which each row is the one above, shifted.
fn shifted(board: &Board, row: usize, column: usize) -> usize {
    let (height, width) = board.boxes.unwrap_or((board.size, 1));
    (row % height * width + row / height + column) % board.size
}

/// Regular grids, which meet most rules about neighbours.
pub(super) fn patterns(board: &Board) -> impl Iterator<Item = Solution> {
    let size = board.size;
    let steps = (1..size).filter(move |step| (1..size).all(|i| i * step % size != 0));
    steps.map(move |step| {
        let value =
            |cell: Cell| (shifted(board, cell.row(), cell.column()) * step % size) as u8 + 1;
        Solution::new(board, board.cells().map(value).collect())
    })
}

impl Maker {
    pub fn new(board: Board, mut rng: Rng) -> Maker {
        let (height, width) = board.boxes.unwrap_or((board.size, board.size));
        let mut order = |band: usize| {
            let mut lines: Vec<_> = (0..board.size).collect();
            lines.chunks_mut(band).for_each(|lines| rng.shuffle(lines));
            lines
        };
        let (rows, columns, values) = (order(height), order(width), order(board.size));
        let value = |cell: Cell| {
            values[shifted(&board, rows[cell.row()], columns[cell.column()])] as u8 + 1
        };
        let grid = Solution::new(&board, board.cells().map(value).collect());
        Maker::of(board, grid, rng)
    }

    pub fn of(board: Board, grid: Solution, rng: Rng) -> Maker {
        Maker { rng, board, grid, used: Vec::new() }
    }

    pub fn top(&self) -> i64 {
        self.board.values as i64
    }

    pub fn cell(&mut self) -> Cell {
        self.rng.choice(self.board.cells()).unwrap()
    }

    /// A cell that mostly touches the last one. A line of them often returns to a cell.
    fn next(&mut self, cells: &[Cell]) -> Cell {
        let last = cells.last().filter(|_| self.rng.u8(..4) > 0);
        let near = self.board.cells().filter(|&cell| last.is_some_and(|last| last.touches(cell)));
        self.rng.choice(near.collect_vec()).unwrap_or_else(|| self.cell())
    }

    pub fn line(&mut self, lengths: RangeInclusive<usize>) -> Vec<Cell> {
        let length = self.rng.usize(lengths);
        self.grown(length, |_| true).unwrap_or_else(|| vec![self.cell()])
    }

    /// A line with each cell once.
    pub fn cage(&mut self, lengths: RangeInclusive<usize>) -> Vec<Cell> {
        let (mut cells, mut seen) = (self.line(lengths), BTreeSet::new());
        cells.retain(|&cell| seen.insert(cell));
        cells
    }

    /// A line of up to `most` cells whose values `fits` accepts at every step.
    pub fn grown(&mut self, most: usize, fits: impl Fn(&[i64]) -> bool) -> Option<Vec<Cell>> {
        let mut cells = Vec::new();
        for _ in 0..most * 8 {
            cells.push(self.next(&cells));
            if cells.len() > most || !fits(&self.grid.along(&cells)) {
                cells.pop();
            }
        }
        Some(cells).filter(|cells| cells.len() > 1)
    }

    /// Some cell that holds `value`.
    pub fn holding(&mut self, value: i64) -> Option<Cell> {
        self.rng.choice(self.cells_where(|_, held| held == value))
    }

    pub fn cells_where(&self, fits: impl Fn(Cell, i64) -> bool) -> Vec<Cell> {
        self.board.cells().filter(|&cell| fits(cell, self.grid[cell].into())).collect()
    }

    /// A row or column from either end, or now and then any line.
    pub fn view(&mut self) -> Vec<Cell> {
        let lines: Vec<_> =
            self.board.rows().chain(self.board.columns()).filter(|line| line.len() > 1).collect();
        let line = self.rng.choice(lines).unwrap();
        match self.rng.u8(..3) {
            0 => line,
            1 => line.into_iter().rev().collect(),
            _ => self.line(2..=self.board.size + 2),
        }
    }

    /// A few of `items`, and at least one if there is any.
    pub fn some<T>(&mut self, mut items: Vec<T>) -> Option<Vec<T>> {
        self.rng.shuffle(&mut items);
        items.truncate(self.rng.usize(1..=self.board.size));
        Some(items).filter(|items| !items.is_empty())
    }

    /// The side-sharing pairs whose values `fits` accepts: all of them, or some.
    pub fn pairs(&mut self, all: bool, fits: impl Fn(i64, i64) -> bool) -> String {
        let fits = |&(a, b): &(Cell, Cell)| fits(self.grid[a].into(), self.grid[b].into());
        let pairs: Vec<_> = self.board.pairs(SIDES).filter(fits).map(|(a, b)| vec![b, a]).collect();
        let pairs = if all { pairs } else { self.some(pairs).unwrap_or_default() };
        self.lists(&pairs)
    }

    pub fn list(&mut self, cells: &[Cell]) -> String {
        self.used.extend(cells);
        format!("'{}'", names_of(cells))
    }

    pub fn lists(&mut self, lists: &[Vec<Cell>]) -> String {
        format!("[{}]", lists.iter().map(|cells| self.list(cells)).join(", "))
    }

    /// The fields of a rule with `cells` and `others`.
    pub fn fields(&mut self, cells: &[Cell], others: impl AsRef<str>) -> Option<String> {
        Some(format!("cells = {}, {}", self.list(cells), others.as_ref()))
    }

    /// The cells that hold `count` of the values, with the instance's own values first.
    pub fn cells_of_some_values(&mut self, count: usize) -> BTreeSet<Cell> {
        let mut values = BTreeSet::new();
        for cell in self.used_cells_and_others(usize::MAX) {
            if values.len() < count {
                values.insert(self.grid[cell]);
            }
        }
        self.board.cells().filter(|&cell| values.contains(&self.grid[cell])).collect()
    }

    /// At most `count` cells, with the instance's own first.
    pub fn used_cells_and_others(&mut self, count: usize) -> Vec<Cell> {
        let mut cells: Vec<_> = self.board.cells().collect();
        self.rng.shuffle(&mut cells);
        cells.sort_by_key(|cell| !self.used.contains(cell));
        cells.truncate(count);
        cells
    }
}
