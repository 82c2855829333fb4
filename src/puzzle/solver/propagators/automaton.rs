//! A state machine that reads some cells in order, unrolled into layers.

use foldhash::HashMap;
use foldhash::fast::RandomState;
use indexmap::IndexSet;
use std::rc::Rc;

use super::Slow;
use crate::puzzle::solver::Deadline;
use crate::puzzle::solver::store::{Store, Var};
use crate::puzzle::solver::values::{Values, when};

#[derive(Clone, Copy, Default)]
struct Edge {
    from: u32,
    to: u32,
    values: Values,
}

/// State 0 accepts. No two states have the same future, and every state has one.
pub(in crate::puzzle::solver) struct Automaton {
    /// In the order of the states that they leave.
    edges: Vec<Edge>,
    /// Where each state's edges start, and where the last one's end.
    starts: Vec<u32>,
    /// `None` when nothing is accepted.
    start: Option<u32>,
}

impl Automaton {
    /// `choices` has, for each position, sets of values that the machine cannot tell apart.
    /// `None` if the deadline comes first.
    pub fn unroll(
        choices: &[Vec<Values>],
        start: u64,
        step: impl Fn(u64, usize, u8) -> Option<u64>,
        accepts: impl Fn(u64) -> bool,
        deadline: Deadline,
    ) -> Option<Automaton> {
        const REJECT: u32 = u32::MAX;
        let in_time = || (!deadline.is_past()).then_some(());
        let (mut states, mut moves) = (vec![start], Vec::new());
        let mut next = IndexSet::<u64, RandomState>::default();
        for (position, choices) in choices.iter().enumerate() {
            let mut targets = Vec::with_capacity(states.len() * choices.len());
            in_time()?;
            for &state in &states {
                targets.extend(choices.iter().map(|values| {
                    step(state, position, values.trailing_zeros() as u8 + 1)
                        .map_or(REJECT, |target| next.insert_full(target).0 as u32)
                }));
            }
            moves.push((states.len(), targets));
            states = next.drain(..).collect();
        }

        // From the end back, states that lead to the same places become one.
        let mut merged: Vec<u32> =
            states.iter().map(|&state| if accepts(state) { 0 } else { REJECT }).collect();
        let (mut edges, mut starts) = (Vec::<Edge>::new(), vec![0, 0]);
        for (choices, (states, mut targets)) in choices.iter().zip(moves).rev() {
            targets.iter_mut().for_each(|target| {
                *target = merged.get(*target as usize).copied().unwrap_or(REJECT)
            });
            let mut known = HashMap::with_capacity_and_hasher(states, Default::default());
            let rows = (0..states).map(|state| &targets[state * choices.len()..][..choices.len()]);
            let merge = |row| {
                if <[u32]>::iter(row).all(|&to| to == REJECT) {
                    return REJECT;
                }
                *known.entry(row).or_insert_with(|| {
                    let (first, from) = (edges.len(), starts.len() as u32 - 1);
                    for (&to, &values) in row.iter().zip(choices).filter(|&(&to, _)| to != REJECT) {
                        match edges[first..].iter_mut().find(|edge| edge.to == to) {
                            Some(edge) => edge.values |= values,
                            None => edges.push(Edge { from, to, values }),
                        }
                    }
                    starts.push(edges.len() as u32);
                    from
                })
            };
            merged = rows.map(merge).collect();
            in_time()?;
        }
        Some(Automaton { edges, starts, start: Some(merged[0]).filter(|&start| start != REJECT) })
    }
}

/// An automaton applied to some cells.
pub(in crate::puzzle::solver) struct Walk {
    vars: Vec<Var>,
    automaton: Rc<Automaton>,
    /// Worked out on each run: the states and edges that the start leads to, where each cell's
    /// edges start among them, and for each state whether it is reached or leads to the end.
    states: Vec<u32>,
    edges: Vec<Edge>,
    layers: Vec<usize>,
    marks: Vec<bool>,
}

impl Walk {
    pub fn new(vars: Vec<Var>, automaton: Rc<Automaton>) -> Walk {
        let (states, edges) = (automaton.starts.len(), automaton.edges.len() + 1);
        let layers = vec![0; vars.len()];
        Walk {
            vars,
            automaton,
            states: vec![0; states],
            edges: vec![Edge::default(); edges],
            layers,
            marks: vec![false; states],
        }
    }
}

impl Slow for Walk {
    fn vars(&self) -> &[Var] {
        &self.vars
    }

    fn run(&mut self, store: &mut Store) -> bool {
        let Automaton { edges: all, starts, start: Some(start) } = &*self.automaton else {
            return false;
        };
        let (states, edges, marks) =
            (&mut self.states[..], &mut self.edges[..], &mut self.marks[..]);
        marks.fill(false);
        states[0] = *start;
        let (mut visited, mut reached, mut taken) = (0, 1, 0);
        for (layer, &var) in self.layers.iter_mut().zip(&self.vars) {
            let candidates = store.get(var);
            *layer = taken;
            for &state in &states[std::mem::replace(&mut visited, reached)..reached] {
                for edge in
                    &all[starts[state as usize] as usize..starts[state as usize + 1] as usize]
                {
                    edges[taken] = *edge;
                    taken += usize::from(edge.values & candidates != 0);
                }
            }
            for edge in &edges[*layer..taken] {
                states[reached] = edge.to;
                reached += usize::from(!std::mem::replace(&mut marks[edge.to as usize], true));
            }
        }
        if visited == reached {
            return false;
        }
        marks[1..].fill(false);
        for (&layer, &var) in self.layers.iter().zip(&self.vars).rev() {
            let mut support = 0;
            for edge in &edges[layer..std::mem::replace(&mut taken, layer)] {
                let finishes = marks[edge.to as usize];
                marks[edge.from as usize] |= finishes;
                support |= when(finishes, edge.values);
            }
            store.keep(var, support);
        }
        true
    }
}
