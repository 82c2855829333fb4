//! `modular` and `entropic`: values fall into classes, and a line takes each class in turn.

use super::kind::{Kind, Slot, Takes};
use super::{Read, Rule, Spec};
use crate::base::language::{Phrase, phrase};
use crate::puzzle::drawing::{Colour, Drawing, Meaning, Order};
use crate::puzzle::grid::{Cell, Solution, Symbols};
use crate::puzzle::solver::Constraints;

pub(super) const KINDS: &[Kind] = &[
    Kind {
        name: "entropic",
        means: "9×9 only: any three cells in a row hold one each of 1–3, 4–6 and 7–9.",
        fields: &[Slot::LINE],
        example: "cells = 'r1c2-r1c5'",
        read: entropic,
    },
    Kind {
        name: "modular",
        means: "Any `modulus` cells in a row have different remainders.",
        fields: &[
            Slot::LINE,
            Slot::optional("modulus", Takes::Value, "The divisor.").by_default(3),
        ],
        example: "cells = 'r1c1-r1c3'",
        read,
    },
];

#[derive(Debug)]
struct Cycle {
    cells: Vec<Cell>,
    /// `None` for low, middle and high.
    modulus: Option<u8>,
}

fn read(spec: &Spec) -> Read {
    spec.does_arithmetic();
    let modulus = spec.get("modulus").map_or(Some(3), |field| field.integer(1..=u8::MAX.into()));
    Some(Box::new(Cycle { cells: spec.line()?, modulus: Some(modulus? as u8) }))
}

fn entropic(spec: &Spec) -> Read {
    spec.does_arithmetic();
    let cells = spec.line();
    spec.needs_nine(spec.board.values)?;
    Some(Box::new(Cycle { cells: cells?, modulus: None }))
}

impl Cycle {
    /// Its label, its colour and what it says.
    fn look(&self) -> (String, Colour, Phrase) {
        match self.modulus {
            Some(n) => (format!("M{n}"), Colour(0xc2ecea), phrase!("modular-means", modulus = n)),
            None => ("E".into(), Colour(0xfadfc0), phrase!("entropic-means")),
        }
    }

    fn class(&self, value: u8) -> u8 {
        self.modulus.map_or((value - 1) / 3, |modulus| value % modulus)
    }

    fn period(&self) -> usize {
        self.modulus.unwrap_or(3).into()
    }

    /// Every two cells that are `distance` steps apart.
    fn apart(&self, distance: usize) -> impl Iterator<Item = (Cell, Cell)> {
        self.cells.iter().copied().zip(self.cells.iter().copied().skip(distance))
    }
}

impl Rule for Cycle {
    fn holds(&self, grid: &Solution) -> bool {
        let classes: Vec<_> = self.cells.iter().map(|&cell| self.class(grid[cell])).collect();
        let mut runs = classes.windows(self.period().min(classes.len()));
        runs.all(|run| (1..run.len()).all(|i| !run[..i].contains(&run[i])))
    }

    fn constrain(&self, solver: &mut Constraints) {
        let near = (1..self.period()).flat_map(|distance| self.apart(distance));
        solver.relate(near, |a, b| self.class(a) != self.class(b));
        // Implied, but the solver would have to guess to see it.
        solver.relate(self.apart(self.period()), |a, b| self.class(a) == self.class(b));
    }

    fn meanings(&self, _: &Symbols) -> Vec<Meaning> {
        Meaning::of(&self.cells, Order::EitherWay, self.look().2)
    }

    fn draw(&self, drawing: &mut Drawing) {
        let (label, colour, meaning) = self.look();
        if drawing.band(&self.cells, colour, &label) {
            drawing.say(phrase!("line-marked", label, meaning));
        } else {
            self.note(drawing);
        }
    }
}
