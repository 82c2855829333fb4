//! Which variable stands for which cell.

use super::store::{LANES, Var};
use crate::puzzle::grid::{Cell, Shape};

/// A grid with boxes of up to 4×4 is stored as one vector for each position in a box, with a lane
/// for each box, so that all boxes are worked on at once. Other grids are in reading order.
#[derive(Clone, Copy)]
pub(super) struct CellOrder {
    pub shape: Shape,
    first: Var,
    /// What each row and each column adds to `first`.
    rows: [u8; 16],
    columns: [u8; 16],
}

impl CellOrder {
    /// `first` is a multiple of [`LANES`].
    pub fn new(shape: Shape, first: Var) -> CellOrder {
        let mut layout = CellOrder { shape, first, rows: [0; 16], columns: [0; 16] };
        for i in 0..shape.size {
            let (row, column) = match layout.vector_boxes() {
                Some((height, width)) => {
                    (i % height * width * LANES + i / height * 4, i % width * LANES + i / width)
                }
                None => (i * shape.size, i),
            };
            (layout.rows[i], layout.columns[i]) = (row as u8, column as u8);
        }
        layout
    }

    /// The height and width of a box, for a grid that is stored by boxes.
    pub fn vector_boxes(&self) -> Option<(usize, usize)> {
        self.shape
            .boxes
            .filter(|&(height, width)| (2..=4).contains(&height) && (2..=4).contains(&width))
    }

    /// The grid's vectors in the store. Lanes that stand for no cell hold no candidates.
    pub fn vectors(&self) -> std::ops::Range<usize> {
        let size = self.shape.size;
        let first = usize::from(self.first) / LANES;
        first
            ..first
                + if self.vector_boxes().is_some() { size } else { (size * size).div_ceil(LANES) }
    }

    // A problem with so many cells that this wraps is never searched.
    pub fn var(&self, cell: Cell) -> Var {
        self.first
            .wrapping_add(Var::from(self.rows[cell.row() % 16] + self.columns[cell.column() % 16]))
    }

    /// In reading order.
    pub fn vars(&self) -> impl Iterator<Item = Var> + Clone {
        self.shape.cells().map(|cell| self.var(cell))
    }

    /// The cells of every row, then of every column, then of every box: `size` for each.
    pub fn house_vars(&self) -> Vec<Var> {
        let size = self.shape.size;
        let mut vars = Vec::with_capacity(3 * size * size);
        let (rows, columns) = (&self.rows[..size], &self.columns[..size]);
        let var = |row: &u8, column: &u8| self.first + Var::from(row + column);
        rows.iter().for_each(|row| vars.extend(columns.iter().map(|column| var(row, column))));
        columns.iter().for_each(|column| vars.extend(rows.iter().map(|row| var(row, column))));
        if let Some((height, width)) = self.shape.boxes {
            for band in rows.chunks(height) {
                for stack in columns.chunks(width) {
                    band.iter()
                        .for_each(|row| vars.extend(stack.iter().map(|column| var(row, column))));
                }
            }
        }
        vars
    }
}
