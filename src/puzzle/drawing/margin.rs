//! What stands outside the grid: clues beside a line, and fragments and figures below it.

use super::{Colour, Drawing, Figure, GREY, INK, Layer, PAPER, Point, Shape, point, text_width};
use crate::base::language::{Phrase, phrase};
use crate::puzzle::grid::{Cell, Frame, MOST_ROWS, Step, heading};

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
    /// The place for a clue that looks along a whole row or column; `None` for other cells.
    pub fn beside(&mut self, cells: &[Cell]) -> Option<Point> {
        let step = self.board.way_across(cells).filter(|&(down, right)| down == 0 || right == 0)?;
        let at = self.clue_before(cells[0], step)?;
        if matches!(self.board.frame, Frame::Grids(_)) {
            self.say(phrase!("outside-one-grid"));
        }
        Some(at)
    }

    /// The place for a clue that looks along `step` from `first`. In a notch of the board it may be
    /// beside two lines, so an arrowhead shows its own. `None` if another line's clue is in the way.
    pub fn clue_before(&mut self, first: Cell, step @ (down, right): Step) -> Option<Point> {
        let back = |steps: isize| {
            (first.row() as isize - steps * down, first.column() as isize - steps * right)
        };
        let is_cell = |place| !self.is_off_board(place);
        let nearest = (1..).map(back).position(|place| !is_cell(place))? as isize + 1;
        // A clue may stand behind another, unless that looks along some other row or column.
        let is_straight = |(down, right): Step| down == 0 || right == 0;
        let crosses = |way: Step| way != step && is_straight(way) && is_straight(step);
        let is_passed =
            |place: &Step| self.margin.get(place).is_some_and(|way| !way.is_some_and(crosses));
        let place @ (row, column) = (nearest..).map(back).find(|place| !is_passed(place))?;
        if is_cell(place) || self.margin.contains_key(&place) {
            return None;
        }
        let others = [(0, 1), (1, 0), (0, -1), (-1, 0)].into_iter().filter(|&way| way != step);
        let is_in_a_notch = others.into_iter().any(|way| is_cell((row + way.0, column + way.1)));
        self.margin.insert(place, Some(step));
        let at = point(column as f64 + 0.5, row as f64 + 0.5);
        if is_in_a_notch && is_straight(step) {
            let heading = Point::along(step);
            self.add(
                Layer::Clues,
                Figure::chevron(at + heading * 0.46, heading, 0.1).stroke(INK, 0.04),
            );
            self.say(phrase!("outside-arrowhead"));
        }
        Some(at)
    }

    fn is_off_board(&self, (row, column): (isize, isize)) -> bool {
        let square = usize::try_from(row).ok().zip(usize::try_from(column).ok());
        square.is_none_or(|square| self.board.is_blank(square))
    }

    /// Writes a clue [`beside`](Self::beside) its line, and gives the words for what was drawn.
    /// The first kind of clue is plain, and any other kind bears its `letter`.
    pub fn write_beside(&mut self, cells: &[Cell], letter: char, text: &str) -> Option<Phrase> {
        let at = self.beside(cells)?;
        let is_plain = *self.plain_outside.get_or_insert(letter) == letter;
        let text = if is_plain { text.to_owned() } else { format!("{letter}{text}") };
        self.write_outside(at, cells, &text, INK);
        self.in_use.insert(Shape::Outside);
        Some(if is_plain { phrase!("outside-plain") } else { phrase!("outside-lettered", letter) })
    }

    /// Text that has spaces is stacked above or below the grid, where a column is narrow.
    pub(super) fn write_outside(&mut self, at: Point, cells: &[Cell], text: &str, colour: Colour) {
        let down = heading(cells).filter(|step| step.1 == 0).map_or(0.0, |step| step.0 as f64);
        let lines: Vec<_> = if down == 0.0 { vec![text] } else { text.split(' ').collect() };
        let widest = lines.iter().map(|line| text_width(line, 1.0)).fold(0.0, f64::max);
        let size = (0.92 / widest).min(if lines.len() > 1 { 0.4 } else { 0.46 });
        let spread = (lines.len() - 1) as f64;
        for (number, line) in lines.into_iter().enumerate() {
            let below = (number as f64 - spread / 2.0) * 0.4 - down * (spread - 1.0).max(0.0) * 0.2;
            self.add(Layer::Clues, Figure::text(at + point(0.0, below), line, size).fill(colour));
        }
    }

    /// The nearest free place off the board, looking back along `step` from `first`.
    pub fn margin_before(&mut self, first: Cell, (down, right): Step) -> Point {
        let (mut row, mut column) = (first.row() as isize - down, first.column() as isize - right);
        for _ in 0..MOST_ROWS + MOST_DEEP {
            if self.is_off_board((row, column)) && !self.margin.contains_key(&(row, column)) {
                self.margin.insert((row, column), Some((down, right)));
                break;
            }
            (row, column) = (row - down, column - right);
        }
        point(column as f64 + 0.5, row as f64 + 0.5)
    }

    /// Keeps clues away from a row and column outside the board.
    pub fn keep_clear(&mut self, place: (isize, isize)) {
        self.margin.insert(place, None);
    }

    /// Adds a fragment or a figure, row by row.
    pub fn sample<T>(&mut self, rows: &[Vec<T>], square: impl Fn(&T) -> Square) {
        self.samples.push(rows.iter().map(|row| row.iter().map(&square).collect()).collect());
    }

    /// Sets the samples in rows below everything else.
    pub(super) fn lay_out_samples(&mut self) {
        let extremes = self.figures.iter().flat_map(|(_, figure)| figure.extremes());
        let mut bottom = extremes.map(|at| at.y).fold(self.board.height as f64, f64::max);
        let mut corner = point(0.0, bottom + SMALL);
        for squares in std::mem::take(&mut self.samples) {
            let (width, height) = (squares[0].len() as f64 * SMALL, squares.len() as f64 * SMALL);
            if corner.x > 0.0 && corner.x + width > self.board.width as f64 + 0.01 {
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
