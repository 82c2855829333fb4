//! `antiknight`, `antiking`, `nonconsecutive` and `symmetric-unequal`: the same demand on every
//! cell and its neighbours, or its opposite.

use super::kind::Kind;
use super::places::Each;
use super::{Read, Rule, Spec};
use crate::base::language::{Phrase, phrase};
use crate::puzzle::drawing::Drawing;
use crate::puzzle::grid::{Cell, Solution};
use crate::puzzle::solver::Constraints;

pub(super) const KINDS: &[Kind] = &[
    Kind {
        name: "antiking",
        means: "Cells that touch, even at a corner, differ.",
        fields: &[],
        example: "",
        read: antiking,
    },
    Kind {
        name: "antiknight",
        means: "Cells a knight's move apart differ.",
        fields: &[],
        example: "",
        read: antiknight,
    },
    Kind {
        name: "no-touch",
        means: "The same as antiking: cells that touch, even at a corner, differ.",
        fields: &[],
        example: "",
        read: antiking,
    },
    Kind {
        name: "nonconsecutive",
        means: "Cells that share a side never differ by 1.",
        fields: &[],
        example: "",
        read: nonconsecutive,
    },
    Kind {
        name: "symmetric-unequal",
        means: "Two cells opposite each other through the centre differ.",
        fields: &[],
        example: "",
        read: symmetric_unequal,
    },
];

#[derive(Debug)]
struct Apart {
    pairs: Vec<(Cell, Cell)>,
    /// The difference that two of them may not have.
    barred: u8,
    wording: Phrase,
}

fn antiknight(spec: &Spec) -> Read {
    read(spec, Each::Knight, 0, phrase!("antiknight"))
}

fn antiking(spec: &Spec) -> Read {
    read(spec, Each::Touching, 0, phrase!("antiking"))
}

fn nonconsecutive(spec: &Spec) -> Read {
    spec.does_arithmetic();
    read(spec, Each::Adjacent, 1, phrase!("nonconsecutive"))
}

fn symmetric_unequal(spec: &Spec) -> Read {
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
