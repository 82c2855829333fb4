//! A value in every cell of a board.

use std::cmp::Ordering;
use std::ops::Index;

use super::{Board, Cell};

/// Two are compared by their values alone.
#[derive(Clone, derive_more::Debug)]
#[debug("{values:?}")]
pub(crate) struct Solution {
    board: Board,
    values: Vec<u8>,
}

impl Solution {
    /// `values` are in reading order, and count from 1.
    pub fn new(board: &Board, values: Vec<u8>) -> Solution {
        assert_eq!(values.len(), board.cells().len());
        Solution { board: board.clone(), values }
    }

    pub fn values(&self) -> &[u8] {
        &self.values
    }

    /// The values in `cells`, in order.
    pub fn along(&self, cells: &[Cell]) -> Vec<i64> {
        cells.iter().map(|&cell| self[cell].into()).collect()
    }

    pub fn sum(&self, cells: &[Cell]) -> i64 {
        self.along(cells).iter().sum()
    }

    /// How many different values `cells` hold.
    pub fn different(&self, cells: &[Cell]) -> usize {
        cells.iter().fold(0_u32, |seen, &cell| seen | 1 << self[cell]).count_ones() as usize
    }

    pub fn all_differ(&self, cells: &[Cell]) -> bool {
        self.different(cells) == cells.len()
    }
}

impl Index<Cell> for Solution {
    type Output = u8;
    fn index(&self, cell: Cell) -> &u8 {
        &self.values[self.board.index(cell)]
    }
}

impl PartialEq for Solution {
    fn eq(&self, other: &Solution) -> bool {
        self.values == other.values
    }
}

impl Eq for Solution {}

impl PartialOrd for Solution {
    fn partial_cmp(&self, other: &Solution) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Ord for Solution {
    fn cmp(&self, other: &Solution) -> Ordering {
        self.values.cmp(&other.values)
    }
}
