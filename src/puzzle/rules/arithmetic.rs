//! `arithmetic`: the sum, difference, product or quotient of two cells.

use itertools::iproduct;

use super::kind::{Kind, Slot, Takes};
use super::{Read, Rule, Spec};
use crate::base::language::{Phrase, phrase};
use crate::base::text::counted;
use crate::puzzle::drawing::{
    Drawing, Figure, INK, Layer, Meaning, Order, PAPER, centre, text_width,
};
use crate::puzzle::grid::{Cell, Solution, Symbols};
use crate::puzzle::solver::Constraints;

pub(super) const KINDS: &[Kind] = &[Kind {
    name: "arithmetic",
    means: "Two cells have a sum, difference, product or quotient.",
    fields: &[
        Slot::needed("cells", Takes::Cells, "Any two cells."),
        Slot::needed(
            "op",
            Takes::Choice(&["+", "-", "*", "/"]),
            "What is worked out, with the larger first.",
        ),
        Slot::needed("value", Takes::From(0), "The result."),
    ],
    example: "cells = 'r1c1 r1c2'\nop = '+'\nvalue = 5",
    read,
}];

#[derive(Clone, Copy, Debug)]
enum Op {
    Add,
    Subtract,
    Multiply,
    Divide,
}

#[derive(Debug)]
struct Arithmetic {
    cells: [Cell; 2],
    op: Op,
    value: i64,
}

fn read(spec: &Spec) -> Read {
    spec.does_arithmetic();
    let ops = [("+", Op::Add), ("-", Op::Subtract), ("*", Op::Multiply), ("/", Op::Divide)];
    let op = spec.need("op", "\"+\"").and_then(|field| field.choice(&ops));
    let (cells, value) = (spec.cells_once(), spec.number("value", "6", 0..=i64::MAX));
    let cells = cells?.try_into().map_or_else(
        |cells: Vec<_>| {
            let cause = format!("this rule is for two cells, not {}", counted(cells.len(), "cell"));
            spec.error("cells", cause, "name two, or use `sum`, `product` or `formula` for more")
        },
        Some,
    );
    let (rule, values) =
        (Arithmetic { cells: cells?, op: op?, value: value? }, 1..=spec.top() as u8);
    if !iproduct!(values.clone(), values).any(|(a, b)| rule.fits(a, b)) {
        let cause = format!("no two digits from 1 to {} {}", spec.top(), rule.wording().1);
        spec.error::<()>("value", cause, "check the value and `op`");
    }
    Some(Box::new(rule))
}

impl Arithmetic {
    fn fits(&self, a: u8, b: u8) -> bool {
        let (smaller, larger) = (i64::from(a.min(b)), i64::from(a.max(b)));
        match self.op {
            Op::Add => larger + smaller == self.value,
            Op::Subtract => larger - smaller == self.value,
            Op::Multiply => larger * smaller == self.value,
            Op::Divide => larger % smaller == 0 && larger / smaller == self.value,
        }
    }

    /// Its sign, and what it says of two digits.
    fn wording(&self) -> (char, Phrase) {
        let value = self.value;
        match self.op {
            Op::Add => ('+', phrase!("pair-sum", value)),
            Op::Subtract => ('−', phrase!("pair-difference", value)),
            Op::Multiply => ('×', phrase!("pair-product", value)),
            Op::Divide => ('÷', phrase!("pair-quotient", value)),
        }
    }
}

impl Rule for Arithmetic {
    fn holds(&self, grid: &Solution) -> bool {
        self.fits(grid[self.cells[0]], grid[self.cells[1]])
    }

    fn constrain(&self, solver: &mut Constraints) {
        solver.relate([self.cells.into()], |a, b| self.fits(a, b));
    }

    fn meanings(&self, _: &Symbols) -> Vec<Meaning> {
        Meaning::of(&self.cells, Order::Any, phrase!("pair-means", demand = self.wording().1))
    }

    fn draw(&self, drawing: &mut Drawing) {
        let [a, b] = self.cells;
        let is_between = a.touches(b) && !a.is_half() && !b.is_half();
        let Some(at) = is_between.then(|| drawing.claim_alone(&self.cells)).flatten() else {
            return self.note(drawing);
        };
        drawing.say(phrase!("arithmetic"));
        let label = format!("{}{}", self.value, self.wording().0);
        if !a.shares_side(b) {
            let ends = self.cells.map(|cell| at + at.heading(centre(cell)) * 0.42);
            drawing.add(Layer::Clues, Figure::line(ends).stroke(INK, 0.04));
            drawing.say(phrase!("arithmetic-corner"));
        }
        let frame = Figure::rectangle(at, text_width(&label, 0.29) + 0.06, 0.32);
        drawing.add(Layer::Labels, frame.fill(PAPER).stroke(INK, 0.018));
        drawing.add(Layer::Labels, Figure::text(at, label, 0.29));
    }
}
