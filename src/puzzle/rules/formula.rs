//! `formula`: any rule that an expression over a few cells can state.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::kind::{Kind, Slot, Takes};
use super::places::Each;
use super::{Read, Rule, Spec};
use crate::base::fields::{Field, all};
use crate::base::language::{Phrase, phrase};
use crate::puzzle::drawing::{Drawing, Meaning, Order, meet_at_one_place};
use crate::puzzle::formula::{Expr, MOST_CELLS};
use crate::puzzle::grid::{Board, Cell, Solution, Symbols};
use crate::puzzle::solver::Constraints;

pub(super) const KINDS: &[Kind] = &[Kind {
    name: "formula",
    means: "An expression is true of some cells.",
    fields: &[
        Slot::needed(
            "holds",
            Takes::Text,
            "An expression over a to z, the cells in order, with + - * / %, comparisons, and, or, not, abs, min, max and brackets.",
        ),
        Slot::optional("text", Takes::Text, "The rule in words, for the booklet."),
        Slot::optional("cells", Takes::Cells, "The one place where it holds."),
        Slot::optional(
            "each",
            Takes::Choice(&[
                "adjacent", "touching", "diagonal", "knight", "opposite", "triple", "2x2",
            ]),
            "It holds at every place of this shape or, with `marked`, at exactly the marked ones.",
        ),
        Slot::optional("marked", Takes::AnyPlaces, "The places where it holds, each a cell list."),
    ],
    example: "each = 'adjacent'\nholds = 'a + b != 10'",
    read,
}];

#[derive(Debug)]
struct Formula {
    expression: Arc<Expr>,
    /// The expression as written.
    holds: String,
    /// The setter's words for it.
    text: Option<String>,
    board: Board,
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
    fn demands(&self, board: &Board) -> Vec<(Vec<Cell>, bool)> {
        let places = match self {
            Places::Listed(lists) => lists.clone(),
            Places::Every(each) | Places::Only(each, _) => each.places(board),
        };
        let demand = |cells: Vec<Cell>| {
            let is_unmarked = matches!(self, Places::Only(_, marked) if !marked.contains(&cells));
            (cells, !is_unmarked)
        };
        places.into_iter().map(demand).collect()
    }
}

fn read(spec: &Spec) -> Read {
    spec.does_arithmetic();
    let holds = spec.need("holds", "\"a + b != 10\"");
    let text = spec.get("text").and_then(|field| field.text());
    let places = read_places(spec);
    let demands = places.iter().flat_map(|places| places.demands(spec.board));
    let cells = demands.map(|(cells, _)| cells.len()).min();
    let written = holds?.text()?;
    let parsed = Expr::parse(written, cells.unwrap_or(MOST_CELLS));
    let expression = Arc::new(parsed.map_or_else(|fault| holds?.text_faults([fault]), Some)?);
    let (holds, text) = (written.trim().into(), text.map(|text| text.trim().into()));
    Some(Box::new(Formula { expression, holds, text, board: spec.board.clone(), places: places? }))
}

fn read_places(spec: &Spec) -> Option<Places> {
    let each = spec.get("each").map(|field| {
        let each: Each = spec.finds_neighbours("each").and(field.variant())?;
        spec.needs_places(&each.places(spec.board), each.wording()).map(|()| each)
    });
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
    let places: BTreeSet<_> = each.places(spec.board).into_iter().collect();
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
        let demands = self.places.demands(&self.board);
        demands
            .iter()
            .all(|(cells, truth)| self.expression.is_true_of(&grid.along(cells)) == *truth)
    }

    fn constrain(&self, solver: &mut Constraints) {
        for (cells, truth) in self.places.demands(&self.board) {
            solver.formula(&cells, &self.expression, truth);
        }
    }

    fn meanings(&self, _: &Symbols) -> Vec<Meaning> {
        let Formula { holds, text, .. } = self;
        let (places, order, letters) = match &self.places {
            Places::Every(_) => (Vec::new(), Order::Any, "reading"),
            Places::Listed(lists) => (lists.clone(), Order::Listed, "listed"),
            Places::Only(_, marked) => (marked.iter().cloned().collect(), Order::Any, "reading"),
        };
        let spelt_out = || phrase!("formula-means", formula = holds, order = letters);
        // The setter's own words say which cell is which.
        let order = if text.is_some() { Order::Any } else { order };
        vec![Meaning { places, order, text: text.as_ref().map_or_else(spelt_out, Phrase::from) }]
    }

    fn draw(&self, drawing: &mut Drawing) {
        if let Places::Every(each) = self.places {
            return drawing.say(match &self.text {
                Some(text) => text.into(),
                None => phrase!("formula", shape = each.shape(), formula = &self.holds),
            });
        }
        for Meaning { places, text, order } in self.meanings(&drawing.symbols) {
            for cells in places {
                // A mark on a side or a corner shows its cells, and reading order needs no list.
                if order == Order::Any && cells.is_sorted() && meet_at_one_place(&cells) {
                    drawing.number(&cells, text.clone());
                } else {
                    drawing.note(&cells, text.clone());
                }
            }
        }
    }

    fn unmarked(&self) -> Option<Phrase> {
        let Places::Only(each, _) = self.places else { return None };
        let shape = each.shape();
        Some(match &self.text {
            Some(text) => phrase!("formula-text-all-marked", shape, text),
            None => phrase!("formula-all-marked", shape, formula = &self.holds),
        })
    }
}
