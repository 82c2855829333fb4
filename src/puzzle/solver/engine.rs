//! Runs the constraints until none removes another candidate.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};

use super::lanes::Lanes;
use super::model::Model;
use super::pairs::Support;
use super::propagators::Propagator;
use super::store::{LANES, Store, Var};
use super::sweep::Sweep;
use super::values::{Values, bits, is_single};
use crate::puzzle::solver::Deadline;

/// Steps of propagation between looks at the clock.
const STEPS_PER_LOOK: u32 = 1024;
/// What a slow propagator counts for.
const STEPS_OF_A_SLOW_RUN: u32 = 32;

/// A list for each variable, all in one block.
pub(super) struct Lists<T> {
    starts: Vec<u32>,
    items: Vec<T>,
}

impl<T> Lists<T> {
    fn new(vars: usize, mut fill: impl FnMut(Var, &mut Vec<T>)) -> Lists<T> {
        let (mut starts, mut items) = (Vec::with_capacity(vars + 1), Vec::new());
        starts.push(0);
        for var in 0..vars {
            fill(var as Var, &mut items);
            starts.push(items.len() as u32);
        }
        Lists { starts, items }
    }

    #[inline(always)]
    pub fn of(&self, var: Var) -> &[T] {
        &self.items
            [self.starts[usize::from(var)] as usize..self.starts[usize::from(var) + 1] as usize]
    }
}

/// Why propagation stopped short.
#[derive(Clone, Copy)]
pub(super) enum Halt {
    /// This variable has no candidate left.
    Emptied(Var),
    Sweep(usize),
    Propagator(usize),
    OutOfTime,
}

/// The propagators that any change wakes, then those that a change of lowest or highest value does.
type Readers = [u64; 2];

pub(super) struct Engine {
    pub store: Store,
    /// The candidates as they were when last passed on.
    seen: Vec<Values>,
    pub sweeps: Vec<Sweep>,
    pub propagators: Vec<Propagator>,
    pub deadline: Deadline,
    /// The peers that no sweep looks after.
    peers: Lists<Var>,
    /// The cells that a variable is related to, each with the index of its table in `supports`.
    pub related: Lists<(Var, u32)>,
    supports: Vec<Support>,
    /// For each 64 propagators, and each variable, a bit for those that read it.
    readers: Vec<Readers>,
    due: Vec<u64>,
    /// Room to list the variables that have changed, and whether they lost their lowest or highest value.
    changed: Vec<(Var, bool)>,
    /// The vector instructions that this processor has. Results do not depend on them.
    pub level: Level,
    steps: u32,
    /// Whether the sweeps are all that there is, as in a classic.
    is_plain: bool,
}

impl Engine {
    pub fn new(model: &mut Model) -> Engine {
        let (vars, propagators) = (model.candidates.len(), std::mem::take(&mut model.propagators));
        let words = propagators.len().div_ceil(64);
        let mut readers = vec![[0; 2]; vars * words];
        for (number, propagator) in propagators.iter().enumerate() {
            let first = usize::from(propagator.reads_only_bounds());
            for &var in propagator.vars() {
                let readers = &mut readers[number / 64 * vars + usize::from(var)];
                readers[first..].iter_mut().for_each(|word| *word |= 1 << (number % 64));
            }
        }

        let (mut supports, mut links) = (Vec::new(), Vec::new());
        for (relation, pairs) in &model.related {
            let table = supports.len() as u32;
            supports.extend([Support::new(relation), Support::new(&relation.reversed())]);
            links.extend(pairs.iter().flat_map(|&(a, b)| [(a, (b, table)), (b, (a, table + 1))]));
        }
        links.sort_unstable_by_key(|link| link.0);
        let mut links = links.into_iter().peekable();
        Engine {
            is_plain: propagators.is_empty()
                && supports.is_empty()
                && model.peers == model.swept_peers
                && model.grids.iter().all(|it| it.vector_boxes.is_some()),
            store: Store::new(vars),
            seen: vec![0; vars],
            sweeps: model.grids.iter().filter_map(Sweep::new).collect(),
            peers: Lists::new(vars, |var, list| {
                if usize::from(var) < model.cells {
                    model.peers.list_since(&model.swept_peers, var, list)
                }
            }),
            related: Lists::new(vars, |var, list| {
                list.extend(std::iter::from_fn(|| Some(links.next_if(|link| link.0 == var)?.1)))
            }),
            due: vec![0; words],
            changed: vec![(0, false); vars],
            propagators,
            deadline: Deadline::default(),
            supports,
            readers,
            level: Level::new(),
            steps: 0,
        }
    }

    /// Makes everything due, as it is before the first propagation.
    pub fn wake_all(&mut self) {
        self.seen.fill(0);
        self.due.fill(0);
        (0..self.propagators.len()).for_each(|index| self.due[index / 64] |= 1 << (index % 64));
    }

    /// Goes back to candidates that had been propagated.
    pub fn restore(&mut self, saved: &[Values]) {
        self.store.all_mut().copy_from_slice(saved);
        self.seen.copy_from_slice(saved);
        self.due.fill(0);
    }

    #[inline(always)]
    fn count_steps(&mut self, steps: u32) -> Result<(), Halt> {
        self.steps += steps;
        if self.steps < STEPS_PER_LOOK {
            return Ok(());
        }
        self.steps = 0;
        if self.deadline.is_past() { Err(Halt::OutOfTime) } else { Ok(()) }
    }

    pub fn propagate(&mut self) -> Result<(), Halt> {
        dispatch!(self.level, simd => self.run_rounds(simd))
    }

    #[inline(always)]
    fn run_rounds<S: Simd>(&mut self, simd: S) -> Result<(), Halt> {
        loop {
            self.count_steps(4)?;
            for (index, sweep) in self.sweeps.iter().enumerate() {
                if !sweep.run(simd, &mut self.store) {
                    return Err(Halt::Sweep(index));
                }
            }
            if self.is_plain {
                return Ok(());
            }
            self.follow_changes(simd)?;
            for word in 0..self.due.len() {
                for number in bits(std::mem::take(&mut self.due[word])).map(|bit| word * 64 + bit) {
                    let is_slow = matches!(self.propagators[number], Propagator::Slow(_));
                    self.count_steps(if is_slow { STEPS_OF_A_SLOW_RUN } else { 1 })?;
                    if !self.propagators[number].run(simd, &mut self.store) {
                        return Err(Halt::Propagator(number));
                    }
                }
            }
            if self.store.all() == self.seen {
                return Ok(());
            }
        }
    }

    /// Passes each change on to peers and related cells, and makes its readers due.
    #[inline(always)]
    fn follow_changes<S: Simd>(&mut self, simd: S) -> Result<(), Halt> {
        let mut count = 0;
        for (block, (now, seen)) in
            self.store.all().chunks(64).zip(self.seen.chunks_mut(64)).enumerate()
        {
            let (mut differ, mut bounds_moved) = (0, 0);
            for (i, (now, seen)) in
                now.as_chunks::<LANES>().0.iter().zip(seen.as_chunks_mut::<LANES>().0).enumerate()
            {
                let left = Lanes::load_array_ref(simd, now);
                let gone = left ^ Lanes::load_array_ref(simd, seen);
                let at_an_end = gone.simd_gt(left) | (gone & (left - 1) & !left).simd_ne(0);
                differ |= gone.simd_ne(0).to_bitmask() << (i * LANES);
                bounds_moved |= at_an_end.to_bitmask() << (i * LANES);
                *seen = *now;
            }
            for bit in bits(differ) {
                self.changed[count] = ((block * 64 + bit) as Var, bounds_moved >> bit & 1 == 1);
                count += 1;
            }
        }
        let changed = &self.changed[..count];
        for (due, readers) in self.due.iter_mut().zip(self.readers.chunks(self.seen.len())) {
            for &(var, bounds_moved) in changed {
                *due |= readers[usize::from(var)][usize::from(bounds_moved)];
            }
        }
        for &(var, _) in changed {
            let values = self.store.get(var);
            if is_single(values) {
                if values == 0 {
                    return Err(Halt::Emptied(var));
                }
                self.store.keep_all(self.peers.of(var), !values);
            }
            if !self.supports.is_empty() {
                for &(other, table) in self.related.of(var) {
                    self.store.keep(other, self.supports[table as usize].of(values));
                }
            }
        }
        Ok(())
    }
}
