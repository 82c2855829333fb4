//! `formula`: any rule that an expression over a few cells can state.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::{Read, Rule, Spec};
use crate::drawing::{Drawing, is_square};
use crate::fields::{Field, all};
use crate::formula::Expr;
use crate::grid::{Cell, KING, KNIGHT, SIDES, Shape, Solution};
use crate::solver::Board;

/// One for each of `a` to `z`.
const MOST_CELLS: usize = 26;

#[derive(Debug)]
struct Formula {
    expression: Arc<Expr>,
    /// The setter's `text`, or else the expression as written.
    wording: Wording,
    true_at: Vec<Vec<Cell>>,
    false_at: Vec<Vec<Cell>>,
    each: Option<Each>,
    has_marks: bool,
}

#[derive(Debug)]
enum Wording {
    Text(String),
    Expression(String),
}

#[derive(Clone, Copy, Debug)]
enum Each {
    Adjacent,
    Touching,
    Knight,
    Triple,
    Square,
}

const SHAPES: [(&str, Each); 5] = [
    ("adjacent", Each::Adjacent),
    ("touching", Each::Touching),
    ("knight", Each::Knight),
    ("triple", Each::Triple),
    ("2x2", Each::Square),
];

impl Each {
    /// Every place of this shape, with its cells in reading order.
    fn places(self, shape: Shape) -> Vec<Vec<Cell>> {
        let pairs = |steps| shape.pairs(steps).map(|(a, b)| vec![a, b]).collect();
        let forms: &[&[(isize, isize)]] = match self {
            Each::Adjacent => return pairs(SIDES),
            Each::Touching => return pairs(KING),
            Each::Knight => return pairs(KNIGHT),
            Each::Triple => &[&[(0, 0), (0, 1), (0, 2)], &[(0, 0), (1, 0), (2, 0)]],
            Each::Square => &[&[(0, 0), (0, 1), (1, 0), (1, 1)]],
        };
        let place = |cell, form: &[(isize, isize)]| {
            form.iter().map(|&(down, right)| shape.step(cell, down, right)).collect()
        };
        shape
            .cells()
            .flat_map(|cell| forms.iter().filter_map(move |form| place(cell, form)))
            .collect()
    }

    fn wording(self) -> &'static str {
        match self {
            Each::Adjacent => "two cells that share a side",
            Each::Touching => "two cells that touch at a side or a corner",
            Each::Knight => "two cells a knight's move apart",
            Each::Triple => "three cells side by side in a row or column",
            Each::Square => "four cells in a 2×2 square",
        }
    }
}

pub(super) fn read(spec: &Spec) -> Read {
    spec.does_arithmetic();
    let holds = spec.need("holds", "\"a + b != 10\"");
    let text = spec.get("text").and_then(|field| field.text());
    let each = spec.get("each").map(|field| field.choice(&SHAPES));
    let places = read_places(spec, each);
    let fewest = places.iter().flat_map(|(yes, no)| yes.iter().chain(no)).map(Vec::len).min();
    let written = holds?.text()?;
    let expression = Expr::parse(written, fewest.unwrap_or(MOST_CELLS))
        .map_or_else(|slip| holds?.slips([slip]), Some);
    let (true_at, false_at) = places?;
    Some(Box::new(Formula {
        expression: Arc::new(expression?),
        wording: text.map_or(Wording::Expression(written.trim().into()), |text| {
            Wording::Text(text.trim().into())
        }),
        true_at,
        false_at,
        each: each.flatten(),
        has_marks: spec.get("marked").is_some(),
    }))
}

type Places = Vec<Vec<Cell>>;

/// Where the formula is true, and where it is false.
fn read_places(spec: &Spec, each: Option<Option<Each>>) -> Option<(Places, Places)> {
    match (spec.get("cells"), each, spec.get("marked")) {
        (None, None, None) => spec.lacks(&["cells", "each", "marked"], "\"r1c1 r1c2\""),
        (Some(cells), None, None) => Some((vec![read_place(spec, cells)?], Vec::new())),
        (Some(cells), ..) => cells.error(
            "a formula with `each` or `marked` has no `cells`",
            "list its places in `marked`",
        ),
        (None, None, Some(marked)) => {
            Some((all(marked.one_or_more().into_iter().map(|f| read_place(spec, f)))?, Vec::new()))
        }
        (None, Some(each), None) => Some((each?.places(spec.shape), Vec::new())),
        (None, Some(each), Some(marked)) => split(spec, each?, marked),
    }
}

fn read_place(spec: &Spec, field: Field) -> Option<Vec<Cell>> {
    let cells = spec.list(field)?;
    if cells.len() > MOST_CELLS {
        let cause = format!(
            "a formula has {MOST_CELLS} cells at most, `a` to `z`, and this has {}",
            cells.len()
        );
        return field.error(cause, "split it into several formulas");
    }
    Some(cells)
}

/// Every place of the shape, as those that are marked and those that are not.
fn split(spec: &Spec, each: Each, marked: Field) -> Option<(Places, Places)> {
    let places: BTreeSet<_> = each.places(spec.shape).into_iter().collect();
    let marked = all(marked.one_or_more().into_iter().map(|field| {
        let mut cells = spec.list(field)?;
        let was_in_order = cells.is_sorted();
        cells.sort();
        if !places.contains(&cells) {
            return field.error(
                format!("these are not {}", each.wording()),
                "check the cells, or change `each`",
            );
        }
        if !was_in_order {
            let cause =
                format!("with `each`, cells are taken in reading order, so `a` is {}", cells[0]);
            field.warn(cause, "list them from the top left");
        }
        Some(cells)
    }))?;
    let marked: BTreeSet<_> = marked.into_iter().collect();
    Some(places.into_iter().partition(|place| marked.contains(place)))
}

impl Rule for Formula {
    fn holds(&self, grid: &Solution) -> bool {
        let is_true = |cells: &Vec<Cell>| self.expression.is_true_of(&grid.along(cells));
        self.true_at.iter().all(is_true) && !self.false_at.iter().any(is_true)
    }

    fn constrain(&self, board: &mut Board) {
        self.true_at.iter().for_each(|cells| board.formula(cells, &self.expression, true));
        self.false_at.iter().for_each(|cells| board.formula(cells, &self.expression, false));
    }

    fn draw(&self, drawing: &mut Drawing) {
        let text = match (&self.wording, self.each) {
            (Wording::Text(text), _) => text.clone(),
            (Wording::Expression(holds), None) => format!(
                "{holds}, where a, b, c… are the digits of these cells in the order listed."
            ),
            (Wording::Expression(holds), Some(each)) => {
                let (which, others) = if self.has_marks {
                    ("marked", " It is false at all other such places.")
                } else {
                    ("any", "")
                };
                format!(
                    "For {which} {}, called a, b… in reading order: {holds}.{others}",
                    each.wording()
                )
            }
        };
        if self.each.is_some() && (!self.has_marks || self.true_at.is_empty()) {
            return match self.wording {
                Wording::Text(_) => drawing.quote(text),
                Wording::Expression(_) => drawing.say(text),
            };
        }
        for cells in &self.true_at {
            // A mark on a side or a corner shows its cells, and reading order needs no list.
            let is_plain = cells.is_sorted()
                && (is_square(cells) || matches!(cells[..], [a, b] if a.shares_side(b)));
            if is_plain && (self.each.is_some() || matches!(self.wording, Wording::Text(_))) {
                drawing.mark(cells, &text);
            } else {
                drawing.note(cells, &text);
            }
        }
    }
}
