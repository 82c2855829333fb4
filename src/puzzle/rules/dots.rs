//! `kropki`, `xv`, `consecutive` and `sum-difference`: signs between pairs of cells.

use std::collections::BTreeSet;

use super::kind::{Kind, Slot, Takes};
use super::{Read, Rule, Spec};
use crate::base::fields::all;
use crate::base::language::{Phrase, phrase};
use crate::puzzle::drawing::{
    Drawing, Figure, GREY, INK, Layer, Meaning, Order, PAPER, Shape, centre, meet_at_one_place,
};
use crate::puzzle::grid::{Board, Cell, SIDES, Solution, Symbols};
use crate::puzzle::solver::Constraints;

const ALL_MARKED: Slot = Slot::optional(
    "all_marked",
    Takes::Flag,
    "Whether no unmarked neighbours have any of this rule's relations.",
);

pub(super) const KINDS: &[Kind] = &[
    Kind {
        name: "consecutive",
        means: "The pairs differ by 1.",
        fields: &[Slot::optional("pairs", Takes::Pairs, "The marked pairs."), ALL_MARKED],
        example: "pairs = ['r1c1 r1c2']",
        read: consecutive,
    },
    Kind {
        name: "kropki",
        means: "White pairs differ by 1. In black pairs, one is double the other.",
        fields: &[
            Slot::optional("white", Takes::Pairs, "The white dots."),
            Slot::optional("black", Takes::Pairs, "The black dots."),
            ALL_MARKED,
        ],
        example: "white = ['r1c1 r1c2']",
        read: kropki,
    },
    Kind {
        name: "sum-difference",
        means: "Exactly the listed neighbours have the value as their sum or difference.",
        fields: &[
            Slot::needed("pairs", Takes::Pairs, "The marked pairs."),
            Slot::optional(
                "value",
                Takes::From(1),
                "The sum or difference. Leave it out in a value-pool group.",
            ),
        ],
        example: "pairs = ['r1c1 r1c2']\nvalue = 5",
        read: sum_difference,
    },
    Kind {
        name: "xv",
        means: "X pairs add up to 10, and V pairs to 5.",
        fields: &[
            Slot::optional("x", Takes::Pairs, "The pairs that add up to 10."),
            Slot::optional("v", Takes::Pairs, "The pairs that add up to 5."),
            ALL_MARKED,
        ],
        example: "x = ['r1c1 r1c2']",
        read: xv,
    },
];

const EXAMPLE: &str = "[\"r1c1 r1c2\", \"r2c1 r3c1\"]";

#[derive(Clone, Copy, Debug)]
enum Sign {
    White,
    Black,
    X,
    V,
    Bar,
    /// `is_secret` when the contestant must work the value out.
    Diamond {
        value: u8,
        is_secret: bool,
    },
}

#[derive(Debug)]
struct Dots {
    board: Board,
    signs: Vec<(Sign, Vec<(Cell, Cell)>)>,
    all_marked: bool,
}

fn kropki(spec: &Spec) -> Read {
    read(spec, &[("white", Sign::White), ("black", Sign::Black)])
}

fn xv(spec: &Spec) -> Read {
    read(spec, &[("x", Sign::X), ("v", Sign::V)])
}

fn consecutive(spec: &Spec) -> Read {
    read(spec, &[("pairs", Sign::Bar)])
}

fn read(spec: &Spec, fields: &[(&'static str, Sign)]) -> Read {
    spec.does_arithmetic();
    let all_marked = spec.all_marked();
    let signs = all(fields.iter().map(|&(name, sign)| {
        let pairs = spec.pairs(name)?;
        if let (Some(field), Some(cause)) = (spec.get(name), far_apart(&pairs)) {
            field.warn(cause, "check both cells: the sign cannot be drawn between them");
        }
        Some((sign, pairs))
    }))?;
    let names: Vec<_> = fields.iter().map(|&(name, _)| name).collect();
    if !all_marked? && names.iter().all(|name| spec.get(name).is_none()) {
        return spec.lacks(&names, EXAMPLE);
    }
    Some(Box::new(Dots { board: spec.board.clone(), signs, all_marked: all_marked? }))
}

fn sum_difference(spec: &Spec) -> Read {
    spec.does_arithmetic();
    let pooled = spec.setting.pooled_value.filter(|_| spec.get("value").is_none());
    let value = pooled.or_else(|| spec.number("value", "5", 1..=2 * spec.top() - 1));
    let pairs = spec.need("pairs", EXAMPLE).and_then(|_| spec.pairs("pairs"))?;
    spec.finds_neighbours("type")?;
    if let Some(cause) = far_apart(&pairs) {
        return spec.error("pairs", cause, "check both cells");
    }
    let sign = Sign::Diamond { value: value? as u8, is_secret: pooled.is_some() };
    Some(Box::new(Dots { board: spec.board.clone(), signs: vec![(sign, pairs)], all_marked: true }))
}

fn far_apart(pairs: &[(Cell, Cell)]) -> Option<String> {
    let (a, b) = pairs.iter().find(|(a, b)| !a.shares_side(*b))?;
    Some(format!("{a} and {b} do not share a side"))
}

impl Sign {
    fn fits(self, a: u8, b: u8) -> bool {
        match self {
            Sign::White | Sign::Bar => a.abs_diff(b) == 1,
            Sign::Black => a == 2 * b || b == 2 * a,
            Sign::X => a + b == 10,
            Sign::V => a + b == 5,
            Sign::Diamond { value, .. } => a + b == value || a.abs_diff(b) == value,
        }
    }

    /// Its name, and what it says of two digits.
    fn wording(self) -> (&'static str, Phrase) {
        match self {
            Sign::White => ("white", phrase!("pair-difference", value = 1)),
            Sign::Black => ("black", phrase!("pair-double")),
            Sign::X => ("x", phrase!("pair-sum", value = 10)),
            Sign::V => ("v", phrase!("pair-sum", value = 5)),
            Sign::Bar => ("bar", phrase!("pair-difference", value = 1)),
            Sign::Diamond { is_secret: true, .. } => ("diamond", phrase!("pair-secret")),
            Sign::Diamond { value, .. } => ("diamond", phrase!("pair-sum-or-difference", value)),
        }
    }

    fn draw(self, (a, b): (Cell, Cell), drawing: &mut Drawing) {
        let at = drawing.claim(&[a, b]);
        drawing.in_use.insert(if matches!(self, Sign::Bar) { Shape::Bar } else { Shape::Dot });
        let figure = match self {
            Sign::White => Figure::circle(at, 0.12).fill(PAPER),
            Sign::Black => Figure::circle(at, 0.12).fill(INK),
            Sign::Bar if centre(a).y == centre(b).y => Figure::rectangle(at, 0.14, 0.5).fill(GREY),
            Sign::Bar => Figure::rectangle(at, 0.5, 0.14).fill(GREY),
            Sign::Diamond { .. } => Figure::diamond(at, 0.16).fill(GREY),
            Sign::X | Sign::V => {
                drawing.add(
                    Layer::Clues,
                    Figure::rectangle(at, 0.32, 0.34).fill(PAPER).stroke(INK, 0.012),
                );
                let letter = if matches!(self, Sign::X) { "X" } else { "V" };
                return drawing.add(Layer::Clues, Figure::text(at, letter, 0.32).bold());
            }
        };
        drawing.add(Layer::Clues, figure.stroke(INK, 0.025));
    }
}

impl Rule for Dots {
    fn holds(&self, grid: &Solution) -> bool {
        let fits = |sign: &Sign, (a, b): (Cell, Cell)| sign.fits(grid[a], grid[b]);
        let is_marked = |(a, b)| {
            self.signs.iter().any(|(_, pairs)| pairs.contains(&(a, b)) || pairs.contains(&(b, a)))
        };
        let is_missed =
            |pair| self.signs.iter().any(|(sign, _)| fits(sign, pair)) && !is_marked(pair);
        self.signs.iter().all(|(sign, pairs)| pairs.iter().all(|&pair| fits(sign, pair)))
            && !(self.all_marked && self.board.pairs(SIDES).any(is_missed))
    }

    fn constrain(&self, solver: &mut Constraints) {
        for (sign, pairs) in &self.signs {
            solver.relate(pairs.iter().copied(), |a, b| sign.fits(a, b));
        }
        if self.all_marked {
            let pairs = self.signs.iter().flat_map(|(_, pairs)| pairs);
            let marked: BTreeSet<_> = pairs.map(|&(a, b)| (a.min(b), a.max(b))).collect();
            let unmarked = self.board.pairs(SIDES).filter(|pair| !marked.contains(pair));
            solver.relate(unmarked, |a, b| !self.signs.iter().any(|(sign, _)| sign.fits(a, b)));
        }
    }

    fn meanings(&self, _: &Symbols) -> Vec<Meaning> {
        let meaning = |(sign, pairs): &(Sign, Vec<(Cell, Cell)>)| Meaning {
            places: pairs.iter().map(|&(a, b)| vec![a, b]).collect(),
            order: Order::Any,
            text: phrase!("pair-means", demand = sign.wording().1),
        };
        self.signs.iter().map(meaning).collect()
    }

    fn draw(&self, drawing: &mut Drawing) {
        let shown = self.signs.iter().filter(|(_, pairs)| self.all_marked || !pairs.is_empty());
        for (sign, pairs) in shown {
            let (name, demand) = sign.wording();
            drawing.say(phrase!("dots", sign = name, demand = demand.clone()));
            for &(a, b) in pairs {
                if meet_at_one_place(&[a, b]) {
                    sign.draw((a, b), drawing);
                } else {
                    drawing.note(&[a, b], phrase!("pair-means", demand = demand.clone()));
                }
            }
        }
        if !self.all_marked {
            drawing.say(phrase!("dots-some-marked"));
        }
    }

    fn unmarked(&self) -> Option<Phrase> {
        let demands = Phrase::joined("or", self.signs.iter().map(|(sign, _)| sign.wording().1));
        self.all_marked.then(|| phrase!("dots-all-marked", demands))
    }
}
