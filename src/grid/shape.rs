//! The geometry of a grid.

use std::ops::Index;

/// A cell of a grid, counted from 0 at the top left. Only a [`Shape`] makes one, so it is in range.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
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
}

impl std::fmt::Display for Cell {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "r{}c{}", self.row + 1, self.column + 1)
    }
}

/// A square grid of 4 to 16 rows, and its boxes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
        self.rectangle(0, 0, self.size, self.size)
    }

    pub fn rows(self) -> impl Iterator<Item = Vec<Cell>> {
        (0..self.size).map(move |row| self.rectangle(row, 0, 1, self.size).collect())
    }

    pub fn columns(self) -> impl Iterator<Item = Vec<Cell>> {
        (0..self.size).map(move |column| self.rectangle(0, column, self.size, 1).collect())
    }

    /// The cells of each box, both in reading order.
    pub fn box_cells(self) -> impl Iterator<Item = Vec<Cell>> {
        self.boxes.into_iter().flat_map(move |(height, width)| {
            (0..self.size).map(move |i| {
                self.rectangle(i / height * height, i % height * width, height, width).collect()
            })
        })
    }

    /// Rows, then columns, then boxes.
    pub fn houses(self) -> impl Iterator<Item = Vec<Cell>> {
        self.rows().chain(self.columns()).chain(self.box_cells())
    }

    fn rectangle(
        self,
        top: usize,
        left: usize,
        height: usize,
        width: usize,
    ) -> impl Iterator<Item = Cell> + Clone {
        (top..top + height).flat_map(move |row| {
            (left..left + width).map(move |column| Cell { row: row as u8, column: column as u8 })
        })
    }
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
}

impl Index<Cell> for Solution {
    type Output = u8;
    fn index(&self, cell: Cell) -> &u8 {
        &self.values[cell.row() * self.size + cell.column()]
    }
}
