//! `antiknight`, `antiking`, `nonconsecutive` and `symmetric-unequal`: the same demand on every
//! cell and its neighbours, or its opposite.

use super::places::Each;
use super::{Read, Rule, Spec};
use crate::base::language::{Phrase, phrase};
use crate::puzzle::drawing::Drawing;
use crate::puzzle::grid::{Cell, Solution};
use crate::puzzle::solver::Constraints;

#[derive(Debug)]
struct Apart {
    pairs: Vec<(Cell, Cell)>,
    /// The difference that two of them may not have.
    barred: u8,
    wording: Phrase,
}

pub(super) fn antiknight(spec: &Spec) -> Read {
    read(spec, Each::Knight, 0, phrase!("antiknight"))
}

pub(super) fn antiking(spec: &Spec) -> Read {
    read(spec, Each::Touching, 0, phrase!("antiking"))
}

pub(super) fn nonconsecutive(spec: &Spec) -> Read {
    spec.does_arithmetic();
    read(spec, Each::Adjacent, 1, phrase!("nonconsecutive"))
}

pub(super) fn symmetric_unequal(spec: &Spec) -> Read {
    let wording = phrase!("symmetric-unequal");
    read(spec, Each::Opposite, 0, wording)
}

fn read(spec: &Spec, each: Each, barred: u8, wording: Phrase) -> Read {
    spec.finds_neighbours("type")?;
    let places = each.places(spec.board);
    spec.needs_places(&places, each.wording())?;
    let pairs = places.into_iter().map(|pair| (pair[0], pair[1])).collect();
    Some(Box::new(Apart { pairs, barred, wording }))
}

impl Rule for Apart {
    fn holds(&self, grid: &Solution) -> bool {
        self.pairs.iter().all(|&(a, b)| grid[a].abs_diff(grid[b]) != self.barred)
    }

    fn constrain(&self, solver: &mut Constraints) {
        // In one grid, cells that share a side differ anyway, and saying so prunes more.
        let lowest = if solver.board().is_one_grid() { 0 } else { self.barred };
        let allows = |a: u8, b| !(lowest..=self.barred).contains(&a.abs_diff(b));
        solver.relate(self.pairs.iter().copied(), allows);
    }

    fn draw(&self, drawing: &mut Drawing) {
        drawing.say(self.wording.clone());
    }
}
