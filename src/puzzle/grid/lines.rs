//! Straight and diagonal lines over a board. They skip holes, and take both halves of a split cell.

use super::{Board, Cell, Frame, Square, Step};

/// The way from the first of `cells` to the next square, if that is straight or diagonal.
pub(crate) fn heading(cells: &[Cell]) -> Option<Step> {
    let offsets = cells.iter().map(|&cell| cells[0].offset_to(cell));
    let (down, right) = offsets.into_iter().find(|&offset| offset != (0, 0))?;
    (down == 0 || right == 0 || down.abs() == right.abs()).then(|| (down.signum(), right.signum()))
}

impl Board {
    /// The squares from `first` to the edge of the paper.
    pub fn walk(&self, first: Square, (down, right): Step) -> impl Iterator<Item = Square> {
        let next = move |&(row, column): &Square| {
            Some((row.checked_add_signed(down)?, column.checked_add_signed(right)?))
        };
        let squares = std::iter::successors(Some(first), next);
        squares.take_while(|&(row, column)| row < self.height && column < self.width)
    }

    pub fn cells_at(&self, squares: impl Iterator<Item = Square>) -> Vec<Cell> {
        squares.flat_map(|square| self.at(square)).copied().collect()
    }

    /// Whether a square of the paper is blank, and so has room for a clue. A hole in a grid is not.
    pub fn is_blank(&self, square: Square) -> bool {
        self.at(square).is_empty() && !self.is_in_a_grid(square)
    }

    /// The cells from the square of `first` to the board's nearest edge that way.
    pub fn ray(&self, first: Cell, step: Step) -> Vec<Cell> {
        self.cells_at(self.walk(first.square(), step).take_while(|&square| !self.is_blank(square)))
    }

    /// Each across the whole board.
    pub fn rows(&self) -> impl Iterator<Item = Vec<Cell>> {
        (0..self.height).map(|row| self.rectangle(row..row + 1, 0..self.width))
    }

    pub fn columns(&self) -> impl Iterator<Item = Vec<Cell>> {
        (0..self.width).map(|column| self.rectangle(0..self.height, column..column + 1))
    }

    /// The rows and then the columns, each with its name in a manifest.
    pub fn named_lines(&self) -> impl Iterator<Item = (String, Vec<Cell>)> {
        let named = |kind| move |(cells, number)| (format!("{kind} {number}"), cells);
        let rows = self.rows().zip(1_usize..).map(named("row"));
        rows.chain(self.columns().zip(1..).map(named("column")))
    }

    /// Of one square grid: top left to bottom right, then bottom left to top right.
    pub fn diagonals(&self) -> [Vec<Cell>; 2] {
        [((0, 0), (1, 1)), ((self.height - 1, 0), (-1, 1))]
            .map(|(first, step)| self.cells_at(self.walk(first, step)))
    }

    /// Whether the cells follow each other in a row or column of one house, so that all differ.
    pub fn all_in_line(&self, cells: &[Cell]) -> bool {
        let shares = |line: fn(Cell) -> usize| cells.is_sorted_by(|&a, &b| line(a) == line(b));
        let holds_all = |house: &Vec<Cell>| cells.iter().all(|cell| house.contains(cell));
        (shares(Cell::row) || shares(Cell::column))
            && (cells.is_sorted_by(|a, b| a < b) || cells.is_sorted_by(|a, b| a > b))
            && (self.is_one_grid() || self.houses().iter().any(holds_all))
    }

    /// The step along `cells`, if they follow each other in one line and leave no cell out.
    pub fn way_along(&self, cells: &[Cell]) -> Option<Step> {
        let step = heading(cells)?;
        self.cells_at(self.walk(cells[0].square(), step)).starts_with(cells).then_some(step)
    }

    /// The same, if they are the whole of their line from one side of the paper to the other.
    pub fn way_through(&self, cells: &[Cell]) -> Option<Step> {
        let step @ (down, right) = heading(cells)?;
        let first = self.walk(cells[0].square(), (-down, -right)).last()?;
        (self.cells_at(self.walk(first, step)) == cells).then_some(step)
    }

    /// The same, if they run on to an edge.
    pub fn way_out(&self, cells: &[Cell]) -> Option<Step> {
        heading(cells).filter(|&step| self.ray(cells[0], step) == cells)
    }

    /// The same, if they run in from an edge.
    pub fn way_in(&self, cells: &[Cell]) -> Option<Step> {
        let step @ (down, right) = heading(cells)?;
        let is_first = self.ray(cells[0], (-down, -right)) == self.at(cells[0].square());
        (is_first && self.ray(cells[0], step).starts_with(cells)).then_some(step)
    }

    /// The same, if they are what a clue at that edge is taken to look along: the line to the far
    /// edge, or one grid's row or column where there are several.
    pub fn way_across(&self, cells: &[Cell]) -> Option<Step> {
        let step @ (down, right) = self.way_in(cells)?;
        if !matches!(self.frame, Frame::Grids(_)) || down != 0 && right != 0 {
            return self.way_out(cells);
        }
        let is_it = |house: &Vec<Cell>| {
            house.len() == cells.len() && cells.iter().all(|cell| house.contains(cell))
        };
        self.houses().iter().any(is_it).then_some(step)
    }
}
