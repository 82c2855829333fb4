//! The geometry of a grid.

use std::ops::{Index, Range, RangeInclusive};

/// How many rows a grid may have.
pub(crate) const SIZES: RangeInclusive<usize> = 4..=16;

/// Steps down and right to the later of two cells that share a side.
pub(crate) const SIDES: &[(isize, isize)] = &[(0, 1), (1, 0)];
/// The same for two cells that touch, even at a corner.
pub(crate) const KING: &[(isize, isize)] = &[(0, 1), (1, -1), (1, 0), (1, 1)];
/// The same for two cells a knight's move apart.
pub(crate) const KNIGHT: &[(isize, isize)] = &[(1, -2), (1, 2), (2, -1), (2, 1)];

/// A cell of a grid, counted from 0 at the top left. Only a [`Shape`] makes one, so it is in range.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, derive_more::Display)]
#[display("r{}c{}", row + 1, column + 1)]
pub(crate) struct Cell {
    row: u8,
    column: u8,
}

impl Cell {
    pub fn row(self) -> usize {
        self.row.into()
    }

    pub fn column(self) -> usize {
        self.column.into()
    }

    /// How far down and right `other` lies.
    pub fn offset_to(self, other: Cell) -> (isize, isize) {
        let along = |from: u8, to: u8| isize::from(to) - isize::from(from);
        (along(self.row, other.row), along(self.column, other.column))
    }

    pub fn shares_side(self, other: Cell) -> bool {
        self.row.abs_diff(other.row) + self.column.abs_diff(other.column) == 1
    }

    /// Whether they meet at a side or a corner.
    pub fn touches(self, other: Cell) -> bool {
        self.row.abs_diff(other.row).max(self.column.abs_diff(other.column)) == 1
    }
}

/// Whether the cells follow each other in one row or column, so that their values all differ.
pub(crate) fn all_in_line(cells: &[Cell]) -> bool {
    let shares = |line: fn(Cell) -> usize| cells.is_sorted_by(|&a, &b| line(a) == line(b));
    (shares(Cell::row) || shares(Cell::column))
        && (cells.is_sorted_by(|a, b| a < b) || cells.is_sorted_by(|a, b| a > b))
}

/// A square grid of 4 to 16 rows, and its boxes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, derive_more::Display)]
#[display("{size}×{size}")]
pub(crate) struct Shape {
    pub size: usize,
    /// Rows by columns of one box.
    pub boxes: Option<(usize, usize)>,
}

impl Shape {
    /// A grid with the squarest box that is no taller than wide; none for a prime size.
    pub fn standard(size: usize) -> Shape {
        let height = (2..=size.isqrt()).rfind(|&height| size.is_multiple_of(height));
        Shape { size, boxes: height.map(|height| (height, size / height)) }
    }

    /// The cell at a row and column counted from 0.
    pub fn cell(self, row: usize, column: usize) -> Option<Cell> {
        (row < self.size && column < self.size)
            .then_some(Cell { row: row as u8, column: column as u8 })
    }

    pub fn step(self, from: Cell, down: isize, right: isize) -> Option<Cell> {
        self.cell(from.row().checked_add_signed(down)?, from.column().checked_add_signed(right)?)
    }

    /// The cell's position in reading order.
    pub fn index(self, cell: Cell) -> usize {
        cell.row() * self.size + cell.column()
    }

    /// Every cell in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        rectangle(0..self.size, 0..self.size)
    }

    pub fn rows(self) -> impl Iterator<Item = Vec<Cell>> {
        (0..self.size).map(move |row| rectangle(row..row + 1, 0..self.size).collect())
    }

    pub fn columns(self) -> impl Iterator<Item = Vec<Cell>> {
        (0..self.size).map(move |column| rectangle(0..self.size, column..column + 1).collect())
    }

    /// The cells of each box, both in reading order.
    pub fn box_cells(self) -> impl Iterator<Item = Vec<Cell>> {
        self.boxes.into_iter().flat_map(move |(height, width)| {
            (0..self.size).map(move |i| {
                let (top, left) = (i / height * height, i % height * width);
                rectangle(top..top + height, left..left + width).collect()
            })
        })
    }

    /// The rows and then the columns, each with its name in a manifest.
    pub fn named_lines(self) -> impl Iterator<Item = (String, Vec<Cell>)> {
        let rows = self.rows().zip(1..).map(|(cells, number)| (format!("row {number}"), cells));
        rows.chain(
            self.columns().zip(1..).map(|(cells, number)| (format!("column {number}"), cells)),
        )
    }

    /// Rows, then columns, then boxes.
    pub fn houses(self) -> impl Iterator<Item = Vec<Cell>> {
        self.rows().chain(self.columns()).chain(self.box_cells())
    }

    /// Top left to bottom right, then bottom left to top right.
    pub fn diagonals(self) -> [Vec<Cell>; 2] {
        let diagonal = |row: fn(usize, usize) -> usize| {
            (0..self.size).filter_map(|i| self.cell(row(i, self.size), i)).collect()
        };
        [diagonal(|i, _| i), diagonal(|i, size| size - 1 - i)]
    }

    /// The box that holds the cell, counted from 0 in reading order.
    pub fn box_of(self, cell: Cell) -> Option<usize> {
        let (height, width) = self.boxes?;
        Some(cell.row() / height * height + cell.column() / width)
    }

    /// Every two cells that are one of `steps` apart.
    pub fn pairs(self, steps: &'static [(isize, isize)]) -> impl Iterator<Item = (Cell, Cell)> {
        self.cells().flat_map(move |cell| {
            steps
                .iter()
                .filter_map(move |&(down, right)| Some((cell, self.step(cell, down, right)?)))
        })
    }

    /// The cells one of `steps` away from `cell`, forwards or backwards.
    pub fn around(
        self,
        cell: Cell,
        steps: &'static [(isize, isize)],
    ) -> impl Iterator<Item = Cell> {
        let both_ways = steps.iter().flat_map(|&(down, right)| [(down, right), (-down, -right)]);
        both_ways.filter_map(move |(down, right)| self.step(cell, down, right))
    }
}

fn rectangle(rows: Range<usize>, columns: Range<usize>) -> impl Iterator<Item = Cell> + Clone {
    rows.flat_map(move |row| {
        columns.clone().map(move |column| Cell { row: row as u8, column: column as u8 })
    })
}

/// A full grid of values from 1 to its size.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Solution {
    size: usize,
    values: Vec<u8>,
}

impl Solution {
    /// `values` are in reading order.
    pub fn new(shape: Shape, values: Vec<u8>) -> Solution {
        assert_eq!(values.len(), shape.size * shape.size);
        Solution { size: shape.size, values }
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
        &self.values[cell.row() * self.size + cell.column()]
    }
}
