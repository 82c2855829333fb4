//! A state machine that reads some cells in order, unrolled into layers.

use std::rc::Rc;

use foldhash::HashMap;

use super::Propagator;
use crate::solver::store::{Store, Var};
use crate::solver::values::{Values, when};

#[derive(Clone, Copy)]
struct Edge {
    from: u32,
    to: u32,
    values: Values,
}

/// State 0 accepts. No two states have the same future, and every state has one.
pub(in crate::solver) struct Automaton {
    layers: Vec<Vec<Edge>>,
    /// `None` when nothing is accepted.
    start: Option<u32>,
    states: usize,
}

impl Automaton {
    /// `choices` has, for each position, sets of values that the machine cannot tell apart.
    pub fn unroll(
        choices: &[Vec<Values>],
        start: u64,
        step: impl Fn(u64, usize, u8) -> Option<u64>,
        accepts: impl Fn(u64) -> bool,
    ) -> Automaton {
        const REJECT: u32 = u32::MAX;
        let (mut states, mut moves) = (vec![start], Vec::new());
        let mut numbers = HashMap::default();
        for (position, choices) in choices.iter().enumerate() {
            let (mut next, mut targets) =
                (Vec::new(), Vec::with_capacity(states.len() * choices.len()));
            numbers.clear();
            for &state in &states {
                targets.extend(choices.iter().map(|values| {
                    step(state, position, values.trailing_zeros() as u8 + 1).map_or(
                        REJECT,
                        |target| {
                            *numbers.entry(target).or_insert_with(|| {
                                next.push(target);
                                next.len() as u32 - 1
                            })
                        },
                    )
                }));
            }
            moves.push((states.len(), targets));
            states = next;
        }

        // From the end back, states that lead to the same places become one.
        let mut merged: Vec<u32> =
            states.iter().map(|&state| if accepts(state) { 0 } else { REJECT }).collect();
        let (mut layers, mut count) = (Vec::new(), 1);
        for (choices, (states, mut targets)) in choices.iter().zip(moves).rev() {
            targets.iter_mut().for_each(|target| {
                *target = merged.get(*target as usize).copied().unwrap_or(REJECT)
            });
            let (mut edges, mut known) = (Vec::<Edge>::new(), HashMap::default());
            let rows = (0..states).map(|state| &targets[state * choices.len()..][..choices.len()]);
            let merge = |row| {
                if <[u32]>::iter(row).all(|&to| to == REJECT) {
                    return REJECT;
                }
                *known.entry(row).or_insert_with(|| {
                    let first = edges.len();
                    for (&to, &values) in row.iter().zip(choices).filter(|&(&to, _)| to != REJECT) {
                        match edges[first..].iter_mut().find(|edge| edge.to == to) {
                            Some(edge) => edge.values |= values,
                            None => edges.push(Edge { from: count, to, values }),
                        }
                    }
                    count += 1;
                    count - 1
                })
            };
            merged = rows.map(merge).collect();
            layers.push(edges);
        }
        layers.reverse();
        Automaton {
            layers,
            start: Some(merged[0]).filter(|&start| start != REJECT),
            states: count as usize,
        }
    }
}

/// An automaton applied to some cells.
pub(in crate::solver) struct Walk {
    vars: Vec<Var>,
    automaton: Rc<Automaton>,
    /// For each state, whether the start leads to it and whether it leads to the end.
    reached: Vec<bool>,
    finishes: Vec<bool>,
}

impl Walk {
    pub fn new(vars: Vec<Var>, automaton: Rc<Automaton>) -> Walk {
        Walk {
            vars,
            reached: vec![false; automaton.states],
            finishes: vec![false; automaton.states],
            automaton,
        }
    }
}

impl Propagator for Walk {
    fn vars(&self) -> &[Var] {
        &self.vars
    }

    fn run(&mut self, store: &mut Store) -> bool {
        let Some(start) = self.automaton.start else { return false };
        let (reached, finishes) = (&mut self.reached[..], &mut self.finishes[..]);
        reached.fill(false);
        finishes.fill(false);
        reached[start as usize] = true;
        for (edges, &var) in self.automaton.layers.iter().zip(&self.vars) {
            let values = store.get(var);
            for edge in edges {
                reached[edge.to as usize] |=
                    reached[edge.from as usize] & (edge.values & values != 0);
            }
        }
        if !reached[0] {
            return false;
        }
        finishes[0] = true;
        for (edges, &var) in self.automaton.layers.iter().zip(&self.vars).rev() {
            let (values, mut support) = (store.get(var), 0);
            for edge in edges {
                let used = when(
                    reached[edge.from as usize] & finishes[edge.to as usize],
                    edge.values & values,
                );
                finishes[edge.from as usize] |= used != 0;
                support |= used;
            }
            store.keep(var, support);
        }
        true
    }
}
