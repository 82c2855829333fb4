//! `numbered-room`, `hidden-skyscraper` and `next-to-nine`: a clue outside the grid that names
//! values of its row or column.

use itertools::Itertools;

use super::kind::{Kind, Slot, Takes};
use super::{Read, Rule, Spec};
use crate::base::language::phrase;
use crate::puzzle::drawing::{Drawing, Meaning, Order};
use crate::puzzle::grid::{Cell, Solution, Symbols};
use crate::puzzle::solver::Constraints;

pub(super) const KINDS: &[Kind] = &[
    Kind {
        name: "hidden-skyscraper",
        means: "The first value that is lower than one before it is given.",
        fields: &[Slot::FROM_THE_EDGE, Slot::needed("value", Takes::Value, "That value.")],
        example: "cells = 'row 1'\nvalue = 3",
        read: hidden_skyscraper,
    },
    Kind {
        name: "next-to-nine",
        means: "The highest value's neighbours in the list are given.",
        fields: &[
            Slot::FROM_THE_EDGE,
            Slot::needed("values", Takes::Values, "One or two values, in any order."),
        ],
        example: "cells = 'row 1'\nvalues = [2, 5]",
        read: next_to_nine,
    },
    Kind {
        name: "numbered-room",
        means: "The Xth cell holds the value, where X is the first value.",
        fields: &[Slot::FROM_THE_EDGE, Slot::needed("value", Takes::Value, "That value.")],
        example: "cells = 'row 1'\nvalue = 3",
        read: numbered_room,
    },
];

#[derive(Debug)]
struct View {
    cells: Vec<Cell>,
    clue: Clue,
}

#[derive(Debug)]
enum Clue {
    Room(u8),
    Hidden(u8),
    /// The highest value, and its neighbours from the lowest.
    NextTo(u8, Vec<u8>),
}

fn numbered_room(spec: &Spec) -> Read {
    spec.does_arithmetic();
    let (cells, value) = (spec.line(), spec.value());
    Some(Box::new(View { cells: cells?, clue: Clue::Room(value?) }))
}

fn hidden_skyscraper(spec: &Spec) -> Read {
    let (cells, value) = (spec.line(), spec.value());
    if value? == spec.top() as u8 {
        spec.error::<()>("value", "nothing can hide the highest value", "check the value");
    }
    Some(Box::new(View { cells: cells?, clue: Clue::Hidden(value?) }))
}

fn next_to_nine(spec: &Spec) -> Read {
    let (cells, values, top) = (spec.line(), spec.values(), spec.top() as u8);
    let values = values?.into_iter().sorted().collect_vec();
    if values.len() > 2 || values.contains(&top) {
        let cause = "the highest value has one or two neighbours, which are lower than it";
        return spec.error("values", cause, "list them, as in [2, 5], or [2] if it is at an end");
    }
    Some(Box::new(View { cells: cells?, clue: Clue::NextTo(top, values) }))
}

impl Rule for View {
    fn holds(&self, grid: &Solution) -> bool {
        let values = self.cells.iter().map(|&cell| grid[cell]).collect_vec();
        match &self.clue {
            Clue::Room(value) => values.get(usize::from(values[0]) - 1) == Some(value),
            Clue::Hidden(value) => {
                let is_hidden =
                    |&at: &usize| values[..at].iter().any(|&before| before > values[at]);
                (0..values.len()).find(is_hidden).is_some_and(|at| values[at] == *value)
            }
            Clue::NextTo(top, neighbours) => {
                let Ok(at) = values.iter().positions(|it| it == top).exactly_one() else {
                    return false;
                };
                let beside = (0..values.len()).filter(|other| other.abs_diff(at) == 1);
                beside.map(|other| values[other]).sorted().eq(neighbours.iter().copied())
            }
        }
    }

    fn constrain(&self, solver: &mut Constraints) {
        const DONE: u64 = 32;
        match self.clue {
            // The state is the first value, until its cell has been read.
            Clue::Room(wanted) => {
                let step = |state: u64, position: usize, value: u8| {
                    let state = if position == 0 { value.into() } else { state };
                    if state != position as u64 + 1 {
                        return Some(state);
                    }
                    (value == wanted).then_some(DONE)
                };
                let reach = self.cells.len().min(solver.board().values);
                solver.automaton(&self.cells[..reach], 0, step, |state| state == DONE);
            }
            // The state is the highest value so far, until one is hidden.
            Clue::Hidden(wanted) => {
                let step = |state: u64, _, value: u8| match u64::from(value) {
                    _ if state == DONE => Some(DONE),
                    value if value >= state => Some(value),
                    _ => (value == wanted).then_some(DONE),
                };
                solver.automaton(&self.cells, 0, step, |state| state == DONE);
            }
            // The state is the last value, or 0 at the start. Just after the highest, it is 64 more
            // than the value that must follow, or than 0 if none may.
            Clue::NextTo(top, ref neighbours) => {
                let [low, high] =
                    [neighbours.first().filter(|_| neighbours.len() > 1), neighbours.last()]
                        .map(|value| value.map_or(0, |&value| u64::from(value)));
                let step = |state: u64, _, value: u8| match (state, u64::from(value)) {
                    (DONE, _) => (value != top).then_some(DONE),
                    (64.., value) => (value == state - 64).then_some(DONE),
                    (_, other) if value != top => Some(other),
                    _ => [low, high].contains(&state).then(|| 64 + low + high - state),
                };
                solver.automaton(&self.cells, 0, step, |state| state == DONE || state == 64);
            }
        }
    }

    fn meanings(&self, symbols: &Symbols) -> Vec<Meaning> {
        let digits = self.spelt(symbols);
        let text = match self.clue {
            Clue::Room(_) => phrase!("numbered-room-means", digits),
            Clue::Hidden(_) => {
                phrase!("hidden-skyscraper-means", digits)
            }
            Clue::NextTo(top, _) => {
                phrase!("next-to-nine-means", top = symbols.spell([top]), digits)
            }
        };
        Meaning::of(&self.cells, Order::Listed, text)
    }

    fn draw(&self, drawing: &mut Drawing) {
        let (letter, wording) = match self.clue {
            Clue::Room(_) => ('R', phrase!("numbered-room")),
            Clue::Hidden(_) => ('H', phrase!("hidden-skyscraper")),
            Clue::NextTo(top, _) => ('B', phrase!("next-to-nine", top = drawing.spell(&[top]))),
        };
        match drawing.write_beside(&self.cells, letter, &self.spelt(&drawing.symbols)) {
            Some(clue) => drawing.say(wording.with("clue", clue)),
            None => self.note(drawing),
        }
    }
}

impl View {
    fn spelt(&self, symbols: &Symbols) -> String {
        match &self.clue {
            Clue::Room(value) | Clue::Hidden(value) => symbols.spell([*value]),
            Clue::NextTo(_, values) => values.iter().map(|&value| symbols.spell([value])).join(" "),
        }
    }
}
