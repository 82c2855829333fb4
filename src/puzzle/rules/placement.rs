//! `placement`: fragments of the solution whose places must be found.

use super::kind::{Kind, Slot, Takes};
use super::packing::{Pattern, arrange, read_pictures, shifts};
use super::{Read, Rule, Spec};
use crate::base::language::phrase;
use crate::puzzle::drawing::{Drawing, Square};
use crate::puzzle::grid::{Board, Cell, Solution, is_blank};
use crate::puzzle::solver::{Constraints, Piece, Placing};

pub(super) const KINDS: &[Kind] = &[Kind {
    name: "placement",
    means: "Each fragment stands somewhere in the grid, neither turned nor mirrored, covering no given and no other fragment.",
    fields: &[Slot::needed(
        "fragments",
        Takes::Pictures,
        "Pictures such as \"39/5.\": rows separated by /, with a dot for a gap.",
    )],
    example: "fragments = ['39/5.']",
    read,
}];

#[derive(Debug)]
struct Placement {
    board: Board,
    fragments: Vec<Pattern<u8>>,
    is_given: Vec<bool>,
}

fn read(spec: &Spec) -> Read {
    let field = spec.need("fragments", "[\"12/3.\"]")?;
    let square = |c| match spec.setting.symbols.value_of(c) {
        None if !is_blank(c) => {
            Err("use the puzzle's symbols, `.` for a blank and `/` between rows")
        }
        value => Ok(value),
    };
    let fragments = read_pictures(field, spec, square)?;
    let is_given = spec.setting.givens.iter().map(Option::is_some).collect();
    Some(Box::new(Placement { board: spec.board.clone(), fragments, is_given }))
}

impl Placement {
    /// For each fragment, the ways to lie clear of the givens with values that `fits` accepts.
    fn pieces(&self, fits: impl Fn(Cell, u8) -> bool) -> Vec<Piece> {
        let is_free = |&(cell, value): &(Cell, u8)| {
            !self.is_given[self.board.index(cell)] && fits(cell, value)
        };
        let placing = |values: Vec<(Cell, u8)>| Placing {
            covers: values.iter().map(|&(cell, _)| cell).collect(),
            values,
            ..Placing::default()
        };
        let piece = |fragment: &Vec<_>| {
            shifts(fragment, &self.board)
                .filter(|values| values.iter().all(is_free))
                .map(placing)
                .collect()
        };
        self.fragments.iter().map(piece).collect()
    }

    fn find(&self, grid: &Solution) -> Option<Vec<Vec<Cell>>> {
        arrange(&self.pieces(|cell, value| grid[cell] == value), &[], &|_| 0)
    }
}

impl Rule for Placement {
    fn holds(&self, grid: &Solution) -> bool {
        self.find(grid).is_some()
    }

    fn constrain(&self, solver: &mut Constraints) {
        solver.pieces(self.pieces(|_, _| true), Vec::new());
    }

    fn draw(&self, drawing: &mut Drawing) {
        for fragment in &self.fragments {
            drawing.sample(fragment, |value| value.map_or(Square::Blank, Square::Filled));
        }
        drawing.say(phrase!("placement"));
    }

    fn reveal(&self, grid: &Solution, drawing: &mut Drawing) {
        self.find(grid).iter().flatten().for_each(|cells| drawing.found(cells));
    }
}
