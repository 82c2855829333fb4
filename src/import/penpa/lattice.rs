//! The numbered points of a Penpa+ picture, and where in it the sudoku lies.

use std::collections::BTreeSet;

use itertools::Itertools;
use serde_json::Value;

use super::segments;
use crate::import::Refusal;
use crate::import::draft::{Draft, inner_grid, unsupported};
use crate::import::drawings::Spot;
use crate::import::json::list;
use crate::puzzle::grid::{Cell, SIZES};

/// A row and a column of the picture, with its margin, counted from 0.
pub(super) type Square = (isize, isize);

/// Two unseen cells of padding lie on each side of the picture.
#[derive(Clone, Copy)]
pub(super) struct Lattice {
    width: usize,
    area: usize,
}

impl Lattice {
    pub fn new(columns: &str, rows: &str) -> Option<Lattice> {
        let side = |text: &str| Some(usize::from(text.parse::<u8>().ok()?) + 4);
        Some(Lattice { width: side(columns)?, area: side(columns)? * side(rows)? })
    }

    fn square(self, number: usize) -> Square {
        ((number / self.width) as isize - 2, (number % self.width) as isize - 2)
    }

    /// The cell whose centre is `point`.
    pub fn cell(self, draft: &Draft, point: usize) -> Option<Cell> {
        draft.cell(self.square(point)).filter(|_| point < self.area)
    }

    /// For a point just inside a corner: its square, and which corner, in reading order.
    pub fn inner_corner(self, point: usize) -> Option<(Square, usize)> {
        (point / self.area / 4 == 1).then(|| (self.square(point / 4 - self.area), point % 4))
    }

    /// Where a point lies in the picture. One that lies inside a cell is taken to its centre.
    pub fn spot(self, point: usize) -> Option<Spot> {
        let (number, (down, right)) = match point / self.area {
            kind @ 0..4 => {
                (point % self.area, [(0.5, 0.5), (1.0, 1.0), (1.0, 0.5), (0.5, 1.0)][kind])
            }
            4..12 => (point / 4 % self.area, (0.5, 0.5)),
            _ => return None,
        };
        let (row, column) = self.square(number);
        Some((row as f64 + down, column as f64 + right))
    }

    /// For the middle of a side, the squares above and below it, or left and right of it.
    pub fn beside(self, point: usize) -> Option<[Square; 2]> {
        let first @ (row, column) = self.square(point % self.area);
        match point / self.area {
            2 => Some([first, (row + 1, column)]),
            3 => Some([first, (row, column + 1)]),
            _ => None,
        }
    }

    /// The squares that a thick black line between two corners parts.
    pub fn wall(self, [a, b]: [usize; 2], style: &Value) -> Option<[Square; 2]> {
        let first @ (row, column) = self.square(b % self.area);
        match b - a {
            _ if a / self.area != 1 || b / self.area != 1 || (*style != 2 && *style != 21) => None,
            1 => Some([first, (row + 1, column)]),
            step => (step == self.width).then_some([first, (row, column + 1)]),
        }
    }

    /// A draft with the sudoku's size and regions. The board, which lists each cell as a step from
    /// the last, may be larger than the sudoku. `answered` are the points that have an answer.
    pub fn blank_draft(
        self,
        board: &Value,
        edges: &Value,
        answered: &[usize],
    ) -> Result<Draft, Refusal> {
        let numbers = list(board).iter().scan(0_i64, |number, step| {
            *number = number.checked_add(step.as_i64()?)?;
            usize::try_from(*number).ok().filter(|&number| number < self.area)
        });
        let squares: BTreeSet<_> = numbers.map(|number| self.square(number)).collect();
        let walls = segments(edges).filter_map(|(ends, style)| self.wall(ends, style)).collect();
        let regions = flood(squares.clone(), &walls);
        let of_size = |size| regions.iter().filter(|it| it.len() == size).cloned().collect_vec();
        let by_regions = SIZES.rev().find_map(|size| inner_grid(&of_size(size)));
        let by_frame =
            || regions.iter().filter_map(|region| filled_square(region)).max_by_key(|it| it.1);
        let whole = filled_square(&squares.iter().copied().collect_vec());
        let answered = answered.iter().map(|&point| self.square(point)).collect_vec();
        // Thick lines that make no sudoku's regions may frame one, unless the answer goes beyond it.
        let holds_answer = |&((top, left), size): &(Square, usize)| {
            let within = |line, first| (first..first + size as isize).contains(&line);
            answered.iter().all(|&(row, column)| within(row, top) && within(column, left))
        };
        let framed = by_frame().filter(|it| regions.len() <= 2 && holds_answer(it));
        let Some((corner, size)) = by_regions.or(framed).or(whole) else {
            return Err(unsupported("a board that is not one square grid"));
        };
        let mut draft = Draft { corner, ..Draft::new("Penpa+", size, size)? };
        let inside =
            |region: &Vec<Square>| region.iter().filter_map(|&it| draft.cell(it)).collect();
        let mut own: Vec<Vec<_>> = regions.iter().map(inside).collect();
        own.retain(|cells| !cells.is_empty() && by_regions.is_some());
        if own.is_empty() {
            draft.remark(&format!(
                "Its thick lines do not make {size} regions of {size} cells, so it is taken to have no boxes."
            ));
        }
        draft.set_regions(own);
        Ok(draft)
    }
}

/// The top left corner and the size of the sudoku that `squares` would exactly fill.
fn filled_square(squares: &[Square]) -> Option<(Square, usize)> {
    let size =
        Some(squares.len().isqrt()).filter(|size| size * size == squares.len() && *size > 0)?;
    inner_grid(&squares.chunks(size).map(<[_]>::to_vec).collect_vec())
}

/// The pieces that `walls` cut `squares` into.
fn flood(mut squares: BTreeSet<Square>, walls: &BTreeSet<[Square; 2]>) -> Vec<Vec<Square>> {
    let mut regions = Vec::new();
    while let Some(first) = squares.pop_first() {
        let (mut region, mut done) = (vec![first], 0);
        while let Some(&from @ (row, column)) = region.get(done) {
            let around =
                [(row - 1, column), (row, column - 1), (row, column + 1), (row + 1, column)];
            let is_open = |to: &Square| !walls.contains(&[from.min(*to), from.max(*to)]);
            region.extend(around.into_iter().filter(is_open).filter(|to| squares.remove(to)));
            done += 1;
        }
        regions.push(region);
    }
    regions
}
