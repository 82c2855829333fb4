//! What stands outside the grid: clues beside a line, and fragments and figures below it.

use super::{Drawing, Figure, GREY, INK, Layer, PAPER, Point, direction, point};
use crate::puzzle::grid::Cell;

/// One cell of a fragment or a figure.
pub(crate) enum Square {
    Absent,
    Blank,
    Shaded,
    Filled(u8),
}

/// The side of a sample's cell.
const SMALL: f64 = 0.55;

impl Drawing {
    /// The step along `cells`, if they run straight in from the grid's edge.
    pub fn way_in(&self, cells: &[Cell]) -> Option<(isize, isize)> {
        direction(cells).filter(|&(down, right)| self.shape.step(cells[0], -down, -right).is_none())
    }

    /// The step along `cells`, if they run straight from edge to edge.
    pub fn way_across(&self, cells: &[Cell]) -> Option<(isize, isize)> {
        let last = *cells.last()?;
        self.way_in(cells).filter(|&(down, right)| self.shape.step(last, down, right).is_none())
    }

    /// The place for a clue that looks along a whole row or column; `None` for other cells.
    pub fn beside(&mut self, cells: &[Cell]) -> Option<Point> {
        let step = self.way_across(cells).filter(|&(down, right)| down == 0 || right == 0)?;
        Some(self.margin_before(cells[0], step))
    }

    /// The nearest free place outside the grid, looking back along `step` from `first`.
    pub fn margin_before(&mut self, first: Cell, (down, right): (isize, isize)) -> Point {
        let (mut row, mut column) = (first.row() as isize - down, first.column() as isize - right);
        for _ in 0..MOST_DEEP {
            if self.margin.insert((row, column)) {
                break;
            }
            (row, column) = (row - down, column - right);
        }
        point(column as f64 + 0.5, row as f64 + 0.5)
    }

    /// Adds a fragment or a figure, row by row.
    pub fn sample<T>(&mut self, rows: &[Vec<T>], square: impl Fn(&T) -> Square) {
        self.samples.push(rows.iter().map(|row| row.iter().map(&square).collect()).collect());
    }

    /// Sets the samples in rows below everything else.
    pub(super) fn lay_out_samples(&mut self) {
        let extremes = self.figures.iter().flat_map(|(_, figure)| figure.extremes());
        let mut bottom = extremes.map(|at| at.y).fold(self.shape.size as f64, f64::max);
        let mut corner = point(0.0, bottom + SMALL);
        for squares in std::mem::take(&mut self.samples) {
            let (width, height) = (squares[0].len() as f64 * SMALL, squares.len() as f64 * SMALL);
            if corner.x > 0.0 && corner.x + width > self.shape.size as f64 + 0.01 {
                corner = point(0.0, bottom + SMALL);
            }
            for (row, line) in squares.into_iter().enumerate() {
                for (column, square) in line.into_iter().enumerate() {
                    let at = corner + point(column as f64 + 0.5, row as f64 + 0.5) * SMALL;
                    self.draw_square(at, square);
                }
            }
            bottom = bottom.max(corner.y + height);
            corner.x += width + SMALL * 0.75;
        }
    }

    fn draw_square(&mut self, at: Point, square: Square) {
        let frame = Figure::rectangle(at, SMALL, SMALL);
        match square {
            Square::Absent => {}
            Square::Blank => self.add(Layer::Lines, frame.stroke(GREY, 0.015)),
            Square::Shaded => self.add(Layer::Grid, frame.fill(GREY).stroke(INK, 0.03)),
            Square::Filled(value) => {
                self.add(Layer::Grid, frame.fill(PAPER).stroke(INK, 0.03));
                self.add(Layer::Digits, Figure::text(at, self.spell(&[value]), SMALL * 0.7));
            }
        }
    }
}

/// More clues than this on one line would leave no room for the grid.
const MOST_DEEP: usize = 32;
