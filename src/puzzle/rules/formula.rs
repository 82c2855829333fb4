//! `formula`: any rule that an expression over a few cells can state.

use std::collections::BTreeSet;
use std::sync::Arc;

use strum::{EnumIter, IntoStaticStr};

use super::{Read, Rule, Spec};
use crate::base::fields::{Field, all};
use crate::puzzle::drawing::{Drawing, meet_at_one_place};
use crate::puzzle::formula::{Expr, MOST_CELLS};
use crate::puzzle::grid::{Cell, KING, KNIGHT, SIDES, Shape, Solution};
use crate::puzzle::solver::Board;

#[derive(Debug)]
struct Formula {
    expression: Arc<Expr>,
    /// The setter's `text`, or else a sentence round the expression as written.
    wording: String,
    is_own_text: bool,
    shape: Shape,
    places: Places,
}

/// Where a formula applies.
#[derive(Debug)]
enum Places {
    Listed(Vec<Vec<Cell>>),
    Every(Each),
    /// It is true at these places of the shape, and false at the others.
    Only(Each, BTreeSet<Vec<Cell>>),
}

impl Places {
    /// Each place, and whether the formula must be true there.
    fn demands(&self, shape: Shape) -> Vec<(Vec<Cell>, bool)> {
        let places = match self {
            Places::Listed(lists) => lists.clone(),
            Places::Every(each) | Places::Only(each, _) => each.places(shape),
        };
        let demand = |cells: Vec<Cell>| {
            let is_unmarked = matches!(self, Places::Only(_, marked) if !marked.contains(&cells));
            (cells, !is_unmarked)
        };
        places.into_iter().map(demand).collect()
    }

    fn in_words(&self, holds: &str) -> String {
        match self {
            Places::Listed(_) => format!(
                "{holds}, where a, b, c… are the digits of these cells in the order listed."
            ),
            Places::Every(each) => {
                format!("For any {}, called a, b… in reading order: {holds}.", each.wording())
            }
            Places::Only(each, _) => format!(
                "For {}, called a, b… in reading order, this is true where marked and \
                 false everywhere else: {holds}.",
                each.wording()
            ),
        }
    }
}

#[derive(Clone, Copy, Debug, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
enum Each {
    Adjacent,
    Touching,
    Knight,
    Triple,
    #[strum(serialize = "2x2")]
    Square,
}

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
    let places = read_places(spec);
    let demands = places.iter().flat_map(|places| places.demands(spec.shape));
    let cells = demands.map(|(cells, _)| cells.len()).min();
    let written = holds?.text()?;
    let parsed = Expr::parse(written, cells.unwrap_or(MOST_CELLS));
    let expression = Arc::new(parsed.map_or_else(|fault| holds?.text_faults([fault]), Some)?);
    let (places, is_own_text) = (places?, text.is_some());
    let wording = text.map_or_else(|| places.in_words(written.trim()), |text| text.trim().into());
    Some(Box::new(Formula { expression, wording, is_own_text, shape: spec.shape, places }))
}

fn read_places(spec: &Spec) -> Option<Places> {
    let each = spec.get("each").map(|field| field.variant());
    let listed = |fields: Vec<Field>| all(fields.into_iter().map(|field| read_place(spec, field)));
    match (spec.get("cells"), each, spec.get("marked")) {
        (None, None, None) => spec.lacks(&["cells", "each", "marked"], "\"r1c1 r1c2\""),
        (Some(cells), None, None) => listed(vec![cells]).map(Places::Listed),
        (Some(cells), ..) => cells.error(
            "a formula with `each` or `marked` has no `cells`",
            "list its places in `marked`",
        ),
        (None, None, Some(marked)) => listed(marked.one_or_more()).map(Places::Listed),
        (None, Some(each), None) => each.map(Places::Every),
        (None, Some(each), Some(marked)) => {
            Some(Places::Only(each?, read_marked(spec, each?, marked)?))
        }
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

fn read_marked(spec: &Spec, each: Each, marked: Field) -> Option<BTreeSet<Vec<Cell>>> {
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
    Some(marked.into_iter().collect())
}

impl Rule for Formula {
    fn holds(&self, grid: &Solution) -> bool {
        let demands = self.places.demands(self.shape);
        demands
            .iter()
            .all(|(cells, truth)| self.expression.is_true_of(&grid.along(cells)) == *truth)
    }

    fn constrain(&self, board: &mut Board) {
        for (cells, truth) in self.places.demands(self.shape) {
            board.formula(&cells, &self.expression, truth);
        }
    }

    fn draw(&self, drawing: &mut Drawing) {
        let (text, is_own_text) = (self.wording.clone(), self.is_own_text);
        let (marked, needs_order): (Vec<_>, _) = match &self.places {
            Places::Listed(lists) => (lists.iter().collect(), !is_own_text),
            Places::Only(_, marked) if !marked.is_empty() => (marked.iter().collect(), false),
            _ if is_own_text => return drawing.quote(text),
            _ => return drawing.say(text),
        };
        for cells in marked {
            // A mark on a side or a corner shows its cells, and reading order needs no list.
            if !needs_order && cells.is_sorted() && meet_at_one_place(cells) {
                drawing.mark(cells, &text);
            } else {
                drawing.note(cells, &text);
            }
        }
    }
}
