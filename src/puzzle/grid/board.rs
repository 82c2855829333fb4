//! A board: cells on squared paper, some values, and houses that repeat no value.

use std::collections::BTreeSet;
use std::ops::{Range, RangeInclusive};
use std::sync::Arc;

use itertools::{Itertools, iproduct};

use super::{Cell, Square, Step};

/// How many rows one square grid may have.
pub(crate) const SIZES: RangeInclusive<usize> = 4..=16;
/// How many rows, and how many columns, a board may have.
pub(crate) const MOST_ROWS: usize = 48;
pub(crate) const MOST_CELLS: usize = 1500;

/// What a manifest says of a board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Form {
    pub height: usize,
    pub width: usize,
    /// The highest value. A house need not hold every value.
    pub values: usize,
    pub frame: Frame,
    /// The rows of each square grid.
    pub size: usize,
    /// Rows by columns of one box of a grid.
    pub boxes: Option<(usize, usize)>,
    pub holes: BTreeSet<Square>,
    pub splits: BTreeSet<Square>,
}

/// Where a board's houses come from.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) enum Frame {
    /// The rows, columns and boxes of one square grid.
    #[default]
    Grid,
    /// Those of several, each by its top left corner.
    Grids(Vec<Square>),
    Houses(Vec<Vec<Cell>>),
}

impl Form {
    pub fn square(size: usize, boxes: Option<(usize, usize)>) -> Form {
        Form { height: size, width: size, values: size, size, boxes, ..Form::default() }
    }

    /// Every square of the paper in reading order, with or without a cell.
    pub fn squares(&self) -> impl Iterator<Item = Square> + Clone + use<> {
        iproduct!(0..self.height, 0..self.width)
    }

    /// The top left corner of each square grid.
    pub fn corners(&self) -> &[Square] {
        match &self.frame {
            Frame::Grid => &[(0, 0)],
            Frame::Grids(corners) => corners,
            Frame::Houses(_) => &[],
        }
    }

    pub fn is_in_a_grid(&self, (row, column): Square) -> bool {
        let covers = |first: usize, line| (first..first + self.size).contains(&line);
        self.corners().iter().any(|&(top, left)| covers(top, row) && covers(left, column))
    }

    pub fn is_one_grid(&self) -> bool {
        matches!(self.frame, Frame::Grid)
    }

    /// Whether it is one square grid, each of whose rows holds every value in cells of their own.
    pub fn is_plain(&self) -> bool {
        self.is_one_grid()
            && self.values == self.size
            && self.holes.is_empty()
            && self.splits.is_empty()
    }
}

/// The squarest box that is no taller than wide; none for a prime size.
pub(crate) fn usual_boxes(size: usize) -> Option<(usize, usize)> {
    let height = (2..=size.isqrt()).rfind(|&height| size.is_multiple_of(height))?;
    Some((height, size / height))
}

/// It is cheap to clone.
#[derive(Clone, Default, derive_more::Debug, derive_more::Display)]
#[display("{}×{}", self.height, self.width)]
#[debug("{:?}", _0.form)]
pub(crate) struct Board(Arc<Parts>);

#[derive(Default)]
struct Parts {
    form: Form,
    cells: Vec<Cell>,
    /// For each square, where its cells start among them all.
    starts: Vec<u16>,
    houses: Vec<Vec<Cell>>,
}

impl std::ops::Deref for Board {
    type Target = Form;
    fn deref(&self) -> &Form {
        &self.0.form
    }
}

impl Parts {
    fn at(&self, (row, column): Square) -> &[Cell] {
        if row >= self.form.height || column >= self.form.width {
            return &[];
        }
        let at = row * self.form.width + column;
        &self.cells[self.starts[at].into()..self.starts[at + 1].into()]
    }

    fn rectangle(&self, rows: Range<usize>, columns: Range<usize>) -> Vec<Cell> {
        iproduct!(rows, columns).flat_map(|square| self.at(square)).copied().collect()
    }

    fn houses_of_grid(&self, (top, left): Square) -> impl Iterator<Item = Vec<Cell>> {
        let size = self.form.size;
        let kinds = [(1, size), (size, 1)].into_iter().chain(self.form.boxes);
        kinds.flat_map(move |(height, width)| {
            (0..size).map(move |i| {
                let (top, left) = (top + i / height * height, left + i % height * width);
                self.rectangle(top..top + height, left..left + width)
            })
        })
    }
}

impl Board {
    pub fn new(form: Form) -> Board {
        let (mut cells, mut starts) = (Vec::new(), vec![0]);
        for square in form.squares() {
            let halves = if form.splits.contains(&square) { 1..=2 } else { 0..=0 };
            if !form.holes.contains(&square) {
                cells.extend(halves.map(|half| Cell::new(square, half)));
            }
            starts.push(cells.len() as u16);
        }
        let mut parts = Parts { form, cells, starts, houses: Vec::new() };
        parts.houses = match &parts.form.frame {
            Frame::Houses(houses) => houses.clone(),
            _ => parts.form.corners().iter().flat_map(|&it| parts.houses_of_grid(it)).collect(),
        };
        Board(Arc::new(parts))
    }

    pub fn square(size: usize, boxes: Option<(usize, usize)>) -> Board {
        Board::new(Form::square(size, boxes))
    }

    pub fn standard(size: usize) -> Board {
        Board::square(size, usual_boxes(size))
    }

    /// No cell for a hole or a square off the paper, and two for a split cell.
    pub fn at(&self, square: Square) -> &[Cell] {
        self.0.at(square)
    }

    /// The whole cell at a row and column counted from 0.
    pub fn cell(&self, row: usize, column: usize) -> Option<Cell> {
        if let [cell] = *self.at((row, column)) { Some(cell) } else { None }
    }

    /// The whole cell that lies so far away on the paper, whatever lies between.
    pub fn step(&self, from: Cell, down: isize, right: isize) -> Option<Cell> {
        self.cell(from.row().checked_add_signed(down)?, from.column().checked_add_signed(right)?)
    }

    /// The cell's position in reading order.
    pub fn index(&self, cell: Cell) -> usize {
        let start = self.0.starts[cell.row() * self.width + cell.column()];
        usize::from(start) + usize::from(cell.is_larger_half())
    }

    /// Every cell in reading order.
    pub fn cells(&self) -> impl ExactSizeIterator<Item = Cell> + Clone {
        self.0.cells.iter().copied()
    }

    /// Row by row.
    pub fn rectangle(&self, rows: Range<usize>, columns: Range<usize>) -> Vec<Cell> {
        self.0.rectangle(rows, columns)
    }

    /// Grid by grid, the rows, then the columns, then the boxes. Or else the listed houses.
    pub fn houses(&self) -> &[Vec<Cell>] {
        &self.0.houses
    }

    /// The houses of each square grid.
    pub fn grids(&self) -> impl Iterator<Item = &[Vec<Cell>]> {
        let count = self.corners().len();
        self.houses().chunks((self.houses().len() / count.max(1)).max(1)).take(count)
    }

    /// What an organiser would call the house at `index`.
    pub fn house_name(&self, index: usize) -> String {
        let Some(each) = self.grids().next().map(<[_]>::len) else {
            return format!("house {}", index + 1);
        };
        let kind = ["row", "column", "box"][index % each / self.size];
        let name = format!("{kind} {}", index % self.size + 1);
        let corner = Cell::new(self.corners()[index / each], 0);
        if self.is_one_grid() { name } else { format!("{name} of the grid at {corner}") }
    }

    /// The cells of each box of each grid.
    pub fn box_cells(&self) -> impl Iterator<Item = Vec<Cell>> {
        self.grids().flat_map(|houses| &houses[2 * self.size..]).cloned()
    }

    /// The top left corner of the cell's box. `None` too if its grids put it in different boxes.
    pub fn box_of(&self, cell: Cell) -> Option<Square> {
        let (height, width) = self.boxes?;
        let corner = |&(top, left): &Square| {
            let (down, right) = (cell.row().checked_sub(top)?, cell.column().checked_sub(left)?);
            (down.max(right) < self.size)
                .then(|| (cell.row() - down % height, cell.column() - right % width))
        };
        self.corners().iter().filter_map(corner).all_equal_value().ok()
    }

    /// Whether it has boxes, and some cell is in two that are not the same.
    pub fn boxes_overlap(&self) -> bool {
        self.boxes.is_some() && self.cells().any(|cell| self.box_of(cell).is_none())
    }

    /// The two halves of each split cell, the smaller first.
    pub fn halves(&self) -> impl Iterator<Item = (Cell, Cell)> {
        self.splits.iter().map(|&square| (Cell::new(square, 1), Cell::new(square, 2)))
    }

    /// Every two whole cells that are one of `steps` apart.
    pub fn pairs(&self, steps: &'static [Step]) -> impl Iterator<Item = (Cell, Cell)> {
        self.cells().filter(|cell| !cell.is_half()).flat_map(move |cell| {
            let pair = move |&(down, right)| Some((cell, self.step(cell, down, right)?));
            steps.iter().filter_map(pair)
        })
    }

    /// The whole cells one of `steps` away from `cell`, forwards or backwards.
    pub fn around(&self, cell: Cell, steps: &'static [Step]) -> impl Iterator<Item = Cell> {
        let both_ways = steps.iter().flat_map(|&(down, right)| [(down, right), (-down, -right)]);
        both_ways.filter_map(move |(down, right)| self.step(cell, down, right))
    }
}
