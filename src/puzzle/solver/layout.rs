//! Which variable stands for which cell.

use super::store::{LANES, Var};
use crate::puzzle::grid::{Board, Cell};

/// A plain grid with boxes of up to 4×4 is stored as one vector for each position in a box, with a
/// lane for each box, so that all boxes are worked on at once. Other boards are in reading order.
#[derive(Clone)]
pub(super) struct CellOrder {
    pub board: Board,
    first: Var,
    /// The height and width of a box, for a grid that is stored by boxes.
    pub vector_boxes: Option<(usize, usize)>,
    /// For such a grid, what each row and each column adds to `first`.
    rows: [u8; 16],
    columns: [u8; 16],
}

impl CellOrder {
    /// `first` is a multiple of [`LANES`].
    pub fn new(board: &Board, first: Var) -> CellOrder {
        let fits = |side| (2..=4).contains(&side);
        let vector_boxes = board.boxes.filter(|it| board.is_plain() && fits(it.0) && fits(it.1));
        let (mut rows, mut columns) = ([0; 16], [0; 16]);
        if let Some((height, width)) = vector_boxes {
            for i in 0..board.size {
                rows[i] = (i % height * width * LANES + i / height * 4) as u8;
                columns[i] = (i % width * LANES + i / width) as u8;
            }
        }
        CellOrder { board: board.clone(), first, vector_boxes, rows, columns }
    }

    /// The board's vectors in the store. Lanes that stand for no cell hold no candidates.
    pub fn vectors(&self) -> std::ops::Range<usize> {
        let first = usize::from(self.first) / LANES;
        match self.vector_boxes {
            Some(_) => first..first + self.board.size,
            None => first..first + self.board.cells().len().div_ceil(LANES),
        }
    }

    // A problem with so many cells that this wraps is never searched.
    pub fn var(&self, cell: Cell) -> Var {
        self.first.wrapping_add(match self.vector_boxes {
            Some(_) => Var::from(self.rows[cell.row() % 16] + self.columns[cell.column() % 16]),
            None => self.board.index(cell) as Var,
        })
    }

    /// In reading order.
    pub fn vars(&self) -> impl Iterator<Item = Var> + Clone {
        self.board.cells().map(|cell| self.var(cell))
    }

    pub fn vars_of(&self, cells: &[Cell]) -> Vec<Var> {
        cells.iter().map(|&cell| self.var(cell)).collect()
    }

    /// The cells of these houses, one house after another.
    pub fn house_vars(&self, houses: &[Vec<Cell>]) -> Vec<Var> {
        let mut vars = Vec::with_capacity(houses.len() * self.board.values);
        houses.iter().for_each(|house| vars.extend(house.iter().map(|&cell| self.var(cell))));
        vars
    }
}
