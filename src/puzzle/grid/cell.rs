//! A cell, and how two cells lie to each other on squared paper.

/// A row and a column of the paper, counted from 0 at the top left.
pub(crate) type Square = (usize, usize);
/// How far down, and how far right.
pub(crate) type Step = (isize, isize);

/// Steps to the later of two cells that share a side.
pub(crate) const SIDES: &[Step] = &[(0, 1), (1, 0)];
/// The same for two cells that touch only at a corner.
pub(crate) const CORNERS: &[Step] = &[(1, -1), (1, 1)];
/// The same for two cells that touch, even at a corner.
pub(crate) const KING: &[Step] = &[(0, 1), (1, -1), (1, 0), (1, 1)];
/// The same for two cells a knight's move apart.
pub(crate) const KNIGHT: &[Step] = &[(1, -2), (1, 2), (2, -1), (2, 1)];

/// The place of one value: a whole cell, or half of a split one. Only a board makes one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, derive_more::Display)]
#[display("r{}c{}{}", row + 1, column + 1, ["", "a", "b"][usize::from(*half)])]
pub(crate) struct Cell {
    row: u8,
    column: u8,
    /// 0 for a whole cell, 1 for the smaller value of a split cell, and 2 for the larger.
    half: u8,
}

impl Cell {
    pub(super) fn new((row, column): Square, half: u8) -> Cell {
        Cell { row: row as u8, column: column as u8, half }
    }

    pub fn row(self) -> usize {
        self.row.into()
    }

    pub fn column(self) -> usize {
        self.column.into()
    }

    pub fn square(self) -> Square {
        (self.row(), self.column())
    }

    pub fn is_half(self) -> bool {
        self.half != 0
    }

    pub fn is_larger_half(self) -> bool {
        self.half == 2
    }

    /// How far down and right `other` lies.
    pub fn offset_to(self, other: Cell) -> Step {
        let along = |from: u8, to: u8| isize::from(to) - isize::from(from);
        (along(self.row, other.row), along(self.column, other.column))
    }

    /// The smaller half of a split cell has its top and left sides, and the larger the others.
    pub fn shares_side(self, other: Cell) -> bool {
        let (first, last) = (self.min(other), self.max(other));
        match first.offset_to(last) {
            (0, 0) => first != last,
            (0, 1) | (1, 0) => first.half != 1 && last.half != 2,
            _ => false,
        }
    }

    /// Whether they meet at a side or a corner.
    pub fn touches(self, other: Cell) -> bool {
        self != other && self.row.abs_diff(other.row).max(self.column.abs_diff(other.column)) <= 1
    }
}
