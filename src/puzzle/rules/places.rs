//! The places that a rule can find for itself. They go by the paper, and have only whole cells.

use strum::{EnumIter, IntoStaticStr};

use crate::puzzle::grid::{Board, CORNERS, Cell, KING, KNIGHT, SIDES, Step};

#[derive(Clone, Copy, Debug, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(super) enum Each {
    Adjacent,
    Touching,
    Diagonal,
    Knight,
    Opposite,
    Triple,
    #[strum(serialize = "2x2")]
    Square,
}

impl Each {
    /// Every place of this shape, with its cells in reading order.
    pub fn places(self, board: &Board) -> Vec<Vec<Cell>> {
        let pairs = |steps| board.pairs(steps).map(|(a, b)| vec![a, b]).collect();
        let whole = || board.cells().filter(|cell| !cell.is_half());
        let opposite = |cell: Cell| {
            let other =
                board.cell(board.height - 1 - cell.row(), board.width - 1 - cell.column())?;
            (cell < other).then(|| vec![cell, other])
        };
        let forms: &[&[Step]] = match self {
            Each::Adjacent => return pairs(SIDES),
            Each::Touching => return pairs(KING),
            Each::Diagonal => return pairs(CORNERS),
            Each::Knight => return pairs(KNIGHT),
            Each::Opposite => return whole().filter_map(opposite).collect(),
            Each::Triple => &[&[(0, 0), (0, 1), (0, 2)], &[(0, 0), (1, 0), (2, 0)]],
            Each::Square => &[&[(0, 0), (0, 1), (1, 0), (1, 1)]],
        };
        let place = |cell, form: &[Step]| {
            form.iter().map(|&(down, right)| board.step(cell, down, right)).collect()
        };
        whole().flat_map(|cell| forms.iter().filter_map(move |form| place(cell, form))).collect()
    }

    /// What a message chooses by.
    pub fn shape(self) -> &'static str {
        if matches!(self, Each::Square) { "square" } else { self.into() }
    }

    pub fn wording(self) -> &'static str {
        match self {
            Each::Adjacent => "two cells that share a side",
            Each::Touching => "two cells that touch at a side or a corner",
            Each::Diagonal => "two cells that touch only at a corner",
            Each::Knight => "two cells a knight's move apart",
            Each::Opposite => "two cells opposite each other through the centre",
            Each::Triple => "three cells side by side in a row or column",
            Each::Square => "four cells in a 2×2 square",
        }
    }
}
