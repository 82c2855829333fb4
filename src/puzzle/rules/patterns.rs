//! `quadro`, `battenburg`, `average`, `diagonal-consecutive` and `rossini`: a pattern that is at the
//! marked places, and perhaps at no other place of their shape.

use std::collections::BTreeSet;
use std::sync::Arc;

use itertools::Itertools;

use super::kind::{Kind, Slot, Takes};
use super::places::Each;
use super::{Read, Rule, Spec};
use crate::base::fields::all;
use crate::base::language::{Phrase, phrase};
use crate::puzzle::drawing::{
    Drawing, Figure, GREY, INK, Layer, Meaning, Order, PAPER, Shape, centre, point,
};
use crate::puzzle::formula::Expr;
use crate::puzzle::grid::{Board, Cell, SIDES, Solution, Symbols, heading};
use crate::puzzle::solver::Constraints;

const ALL_MARKED: Slot =
    Slot::optional("all_marked", Takes::Flag, "Whether every such place is listed.");

pub(super) const KINDS: &[Kind] = &[
    Kind {
        name: "average",
        means: "The middle of three cells is the mean of the other two.",
        fields: &[
            Slot::optional("marked", Takes::Places, "Each is three cells side by side."),
            ALL_MARKED,
        ],
        example: "marked = ['r1c1-r1c3']",
        read: average,
    },
    Kind {
        name: "battenburg",
        means: "One diagonal of a 2×2 square is odd, and the other even.",
        fields: &[Slot::optional("marked", Takes::Places, "Each is a 2×2 square."), ALL_MARKED],
        example: "marked = ['r1c1:r2c2']",
        read: battenburg,
    },
    Kind {
        name: "diagonal-consecutive",
        means: "Two cells that touch only at a corner differ by 1.",
        fields: &[Slot::optional("pairs", Takes::Pairs, "Each is two such cells."), ALL_MARKED],
        example: "pairs = ['r1c1 r2c2']",
        read: diagonal_consecutive,
    },
    Kind {
        name: "quadro",
        means: "No 2×2 square is all odd or all even.",
        fields: &[],
        example: "",
        read: quadro,
    },
    Kind {
        name: "rossini",
        means: "The first three cells from an edge rise, or fall.",
        fields: &[
            Slot::optional("rising", Takes::Places, "Each is three cells from the edge inwards."),
            Slot::optional("falling", Takes::Places, "Each is three cells from the edge inwards."),
            ALL_MARKED,
        ],
        example: "rising = ['r1c1-r1c3']",
        read: rossini,
    },
];

/// One kind of sign.
#[derive(Debug)]
struct Pattern {
    /// The field that lists its places.
    field: &'static str,
    is_in: fn(&[i64]) -> bool,
    /// The same for the solver.
    formula: &'static str,
    order: Order,
    /// The id of the message for a note or a mark.
    meaning: &'static str,
    /// `None` if there is no room for its sign.
    draw: fn(&[Cell], &mut Drawing) -> Option<()>,
    /// The id of the one for its own drawing.
    wording: &'static str,
}

const ONE_PARITY: Pattern = Pattern {
    field: "",
    is_in: |values| values.iter().all(|value| value % 2 == values[0] % 2),
    formula: "a % 2 + b % 2 + c % 2 + d % 2 == 0 or a % 2 + b % 2 + c % 2 + d % 2 == 4",
    order: Order::Any,
    meaning: "",
    draw: |_, _| None,
    wording: "quadro",
};

const BATTENBURG: Pattern = Pattern {
    field: "marked",
    is_in: |it| it[0] % 2 == it[3] % 2 && it[1] % 2 == it[2] % 2 && it[0] % 2 != it[1] % 2,
    formula: "a % 2 + d % 2 - b % 2 - c % 2 == 2 or a % 2 + d % 2 - b % 2 - c % 2 == -2",
    order: Order::Any,
    meaning: "battenburg-means",
    draw: |cells, drawing| {
        let at = drawing.claim_alone(cells)?;
        drawing.add(Layer::Clues, Figure::rectangle(at, 0.4, 0.4).fill(PAPER).stroke(INK, 0.025));
        for corner in [point(-0.1, -0.1), point(0.1, 0.1)] {
            drawing.add(Layer::Clues, Figure::rectangle(at + corner, 0.2, 0.2).fill(INK));
        }
        Some(())
    },
    wording: "battenburg",
};

const AVERAGE: Pattern = Pattern {
    field: "marked",
    is_in: |values| 2 * values[1] == values[0] + values[2],
    formula: "a + c == 2 * b",
    order: Order::EitherWay,
    meaning: "average-means",
    draw: |cells, drawing| {
        let (at, way) = (centre(cells[1]), centre(cells[0]).heading(centre(cells[1])) * 0.36);
        drawing.add(Layer::Bands, Figure::line([at - way, at + way]).stroke(GREY, 0.15));
        Some(())
    },
    wording: "average",
};

const CONSECUTIVE: Pattern = Pattern {
    field: "pairs",
    is_in: |values| (values[0] - values[1]).abs() == 1,
    formula: "a == b + 1 or b == a + 1",
    order: Order::Any,
    meaning: "consecutive-means",
    draw: |cells, drawing| {
        let (from, to) = (centre(cells[0]), centre(cells[1]));
        // It lies under any other clue on its corner, and its ends show.
        let bar = Figure::line([from + (to - from) * 0.24, to + (from - to) * 0.24]);
        drawing.in_use.insert(Shape::Bar);
        drawing.add(Layer::Grid, bar.stroke(INK, 0.09));
        Some(())
    },
    wording: "diagonal-consecutive",
};

const RISING: Pattern = Pattern {
    field: "rising",
    is_in: |values| values[0] < values[1] && values[1] < values[2],
    formula: "a < b and b < c",
    order: Order::Listed,
    meaning: "rising-means",
    draw: |cells, drawing| draw_arrow(cells, 1.0, drawing),
    wording: "rossini",
};

const FALLING: Pattern = Pattern {
    field: "falling",
    is_in: |values| values[0] > values[1] && values[1] > values[2],
    formula: "a > b and b > c",
    meaning: "falling-means",
    draw: |cells, drawing| draw_arrow(cells, -1.0, drawing),
    ..RISING
};

fn draw_arrow(cells: &[Cell], inwards: f64, drawing: &mut Drawing) -> Option<()> {
    let step @ (down, right) = heading(cells)?;
    let (at, way) = (drawing.clue_before(cells[0], step)?, point(right as f64, down as f64));
    let ends = [-0.28, 0.28].map(|end| at + way * (end * inwards));
    drawing.in_use.insert(Shape::Outside);
    drawing.add(Layer::Clues, Figure::arrow(ends.into(), 0.17).stroke(INK, 0.04));
    Some(())
}

#[derive(Debug)]
struct Patterns {
    /// Each kind of sign, with its places.
    signs: Vec<(&'static Pattern, Vec<Vec<Cell>>)>,
    /// The places at which none of the patterns is.
    others: Vec<Vec<Cell>>,
    /// The id of what is said of them.
    all_marked: Option<&'static str>,
}

fn quadro(spec: &Spec) -> Read {
    spec.does_arithmetic();
    spec.finds_neighbours("type")?;
    let (signs, others) = (vec![(&ONE_PARITY, Vec::new())], Each::Square.places(spec.board));
    spec.needs_places(&others, Each::Square.wording())?;
    Some(Box::new(Patterns { signs, others, all_marked: None }))
}

fn battenburg(spec: &Spec) -> Read {
    let all = "battenburg-all-marked";
    of_each(spec, &BATTENBURG, Each::Square, "r1c1:r2c2", all)
}

fn average(spec: &Spec) -> Read {
    let all = "average-all-marked";
    of_each(spec, &AVERAGE, Each::Triple, "r1c1-r1c3", all)
}

fn diagonal_consecutive(spec: &Spec) -> Read {
    let all = "diagonal-consecutive-all-marked";
    of_each(spec, &CONSECUTIVE, Each::Diagonal, "r1c1 r2c2", all)
}

fn rossini(spec: &Spec) -> Read {
    let all = "rossini-all-marked";
    let what = "the first three cells of a row or column, from the edge inwards";
    let rule = read(spec, &[&RISING, &FALLING], (first_threes(spec.board), what), "r1c1-r1c3", all);
    if spec.all_marked()? && !spec.board.is_one_grid() {
        let cause = "on a board with `grids` or `houses`, it is not clear which edges count";
        return spec.error("all_marked", cause, "take it out, and state the rest with `formula`");
    }
    rule
}

fn first_threes(board: &Board) -> Vec<Vec<Cell>> {
    let steps = SIDES.iter().flat_map(|&(down, right)| [(down, right), (-down, -right)]);
    let starts = board.cells().filter(|cell| !cell.is_larger_half()).cartesian_product(steps);
    let threes = starts.filter_map(|(cell, step)| Some(board.ray(cell, step).get(..3)?.to_vec()));
    threes.filter(|cells| board.way_in(cells).is_some()).collect()
}

fn of_each(
    spec: &Spec,
    pattern: &'static Pattern,
    each: Each,
    example: &str,
    all_marked: &'static str,
) -> Read {
    spec.does_arithmetic();
    read(spec, &[pattern], (each.places(spec.board), each.wording()), example, all_marked)
}

/// `places` are all that there are, and `what` describes them.
fn read(
    spec: &Spec,
    patterns: &[&'static Pattern],
    (places, what): (Vec<Vec<Cell>>, &str),
    example: &str,
    all_marked: &'static str,
) -> Read {
    spec.needs_places(&places, what)?;
    let (is_all_marked, mut others) = (spec.all_marked(), BTreeSet::from_iter(places.clone()));
    let signs = all(patterns.iter().map(|&pattern| {
        let entries = spec.get(pattern.field).map_or(Vec::new(), |field| field.one_or_more());
        let marked = all(entries.into_iter().map(|entry| {
            let mut cells = spec.list(entry)?;
            if pattern.order != Order::Listed {
                cells.sort();
            }
            if !others.remove(&cells) && !places.contains(&cells) {
                let hint = format!("give each place its own quotes, as in [\"{example}\"]");
                return entry.error(format!("these are not {what}"), hint);
            }
            Some(cells)
        }));
        Some((pattern, marked?.into_iter().unique().collect()))
    }))?;
    let names = patterns.iter().map(|pattern| pattern.field).collect_vec();
    if !is_all_marked? && names.iter().all(|name| spec.get(name).is_none()) {
        return spec.lacks(&names, &format!("[\"{example}\"]"));
    }
    let all_marked = is_all_marked?.then_some(all_marked);
    let others = others.into_iter().filter(|_| all_marked.is_some()).collect();
    Some(Box::new(Patterns { signs, others, all_marked }))
}

impl Rule for Patterns {
    fn holds(&self, grid: &Solution) -> bool {
        self.signs.iter().all(|(pattern, marked)| {
            let is_in = |cells: &Vec<Cell>| (pattern.is_in)(&grid.along(cells));
            marked.iter().all(is_in) && !self.others.iter().any(is_in)
        })
    }

    fn constrain(&self, solver: &mut Constraints) {
        for (pattern, marked) in &self.signs {
            let formula =
                Arc::new(Expr::parse(pattern.formula, 4).expect("tested for each pattern"));
            marked.iter().for_each(|cells| solver.formula(cells, &formula, true));
            self.others.iter().for_each(|cells| solver.formula(cells, &formula, false));
        }
    }

    fn meanings(&self, _: &Symbols) -> Vec<Meaning> {
        let signs = self.signs.iter().filter(|(pattern, _)| !pattern.field.is_empty());
        let meaning = |(pattern, places): &(&Pattern, Vec<_>)| Meaning {
            places: places.clone(),
            order: pattern.order,
            text: phrase!(pattern.meaning),
        };
        signs.map(meaning).collect()
    }

    fn draw(&self, drawing: &mut Drawing) {
        for (pattern, marked) in &self.signs {
            drawing.say(phrase!(pattern.wording));
            for cells in marked {
                if (pattern.draw)(cells, drawing).is_none() {
                    drawing.note(cells, phrase!(pattern.meaning));
                }
            }
        }
        if self.all_marked.is_none() && self.others.is_empty() {
            drawing.say(phrase!("signs-some-marked"));
        }
    }

    fn unmarked(&self) -> Option<Phrase> {
        self.all_marked.map(|id| phrase!(id))
    }
}
