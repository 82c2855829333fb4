//! Runs the constraints until none removes another candidate.

use std::time::Instant;

use super::model::{House, Model};
use super::pairs::Support;
use super::propagators::{Propagator, place_needed};
use super::store::{Store, Var};
use super::values::{bits, is_single};

/// Propagator runs between looks at the clock.
const RUNS_PER_LOOK: u64 = 256;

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
    House(usize),
    Propagator(usize),
    OutOfTime,
}

pub(super) struct Engine {
    pub store: Store,
    pub houses: Vec<House>,
    pub propagators: Vec<Box<dyn Propagator>>,
    pub deadline: Option<Instant>,
    pub peers: Lists<Var>,
    /// The cells that a variable is related to, each with the index of its table in `supports`.
    pub related: Lists<(Var, u32)>,
    supports: Vec<Support>,
    /// A row of bits for each variable: the houses, then the propagators, that read it.
    readers: Vec<u64>,
    /// One such row: those that are due to run.
    due: Vec<u64>,
    house_words: usize,
    next: usize,
    pub runs: u64,
}

impl Engine {
    pub fn new(model: &mut Model) -> Engine {
        let (vars, cells) = (model.candidates.len(), model.var_of.len());
        let (houses, propagators) =
            (std::mem::take(&mut model.houses), std::mem::take(&mut model.propagators));
        let house_words = houses.len().div_ceil(64);
        let words = house_words + propagators.len().div_ceil(64);
        let mut readers = vec![0; vars * words];
        let read_by_houses = houses.iter().map(|house| &house.vars[..]).enumerate();
        for (bit, read) in read_by_houses
            .chain((house_words * 64..).zip(propagators.iter().map(|each| each.vars())))
        {
            read.iter()
                .for_each(|&var| readers[usize::from(var) * words + bit / 64] |= 1 << (bit % 64));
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
            store: Store::new(vars),
            peers: Lists::new(vars, |var, list| {
                if usize::from(var) < cells {
                    model.peers.list_into(var, list)
                }
            }),
            related: Lists::new(vars, |var, list| {
                list.extend(std::iter::from_fn(|| Some(links.next_if(|link| link.0 == var)?.1)))
            }),
            due: vec![0; words],
            houses,
            propagators,
            deadline: None,
            supports,
            readers,
            house_words,
            next: 0,
            runs: 0,
        }
    }

    /// Makes everything due, as it is before the first propagation.
    pub fn wake_all(&mut self) {
        (0..self.store.all().len()).for_each(|var| self.store.mark_changed(var as Var));
        for bit in (self.house_words * 64..).take(self.propagators.len()) {
            self.due[bit / 64] |= 1 << (bit % 64);
        }
    }

    pub fn propagate(&mut self) -> Result<(), Halt> {
        let result = self.run_due();
        if result.is_err() {
            self.due.fill(0);
            self.store.forget_changes();
        }
        result
    }

    fn run_due(&mut self) -> Result<(), Halt> {
        self.next = 0;
        loop {
            self.follow_changes()?;
            if self.run_houses()? {
                continue;
            }
            let Some(index) = self.take_next() else { return Ok(()) };
            self.runs += 1;
            if !self.propagators[index].run(&mut self.store) {
                return Err(Halt::Propagator(index));
            }
            if self.runs.is_multiple_of(RUNS_PER_LOOK) && self.is_out_of_time() {
                return Err(Halt::OutOfTime);
            }
        }
    }

    pub fn is_out_of_time(&self) -> bool {
        self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }

    /// Passes each change on to peers and related cells, and makes its readers due.
    #[inline(always)]
    fn follow_changes(&mut self) -> Result<(), Halt> {
        let words = self.due.len();
        let mut nth = 0;
        while let Some(var) = self.store.change(nth) {
            nth += 1;
            let values = self.store.get(var);
            for (due, readers) in
                self.due.iter_mut().zip(&self.readers[usize::from(var) * words..][..words])
            {
                *due |= readers;
            }
            if is_single(values) {
                if values == 0 {
                    return Err(Halt::Emptied(var));
                }
                self.store.keep_all(self.peers.of(var), !values);
            }
            for &(other, table) in self.related.of(var) {
                self.store.keep(other, self.supports[table as usize].of(values));
            }
        }
        self.store.forget_changes();
        Ok(())
    }

    /// True if it changed anything.
    #[inline(always)]
    fn run_houses(&mut self) -> Result<bool, Halt> {
        for word in 0..self.house_words {
            for index in bits(std::mem::take(&mut self.due[word])).map(|bit| word * 64 + bit) {
                let house = &self.houses[index];
                if !place_needed(&house.vars, house.values, &mut self.store) {
                    return Err(Halt::House(index));
                }
            }
        }
        Ok(self.store.change(0).is_some())
    }

    #[inline(always)]
    fn take_next(&mut self) -> Option<usize> {
        let due = &mut self.due[self.house_words..];
        let start = self.next / 64;
        let first = due.get(start).map_or(0, |word| word >> (self.next % 64) << (self.next % 64));
        let (word, members) = if first != 0 {
            (start, first)
        } else {
            let word = (start + 1..due.len()).chain(0..due.len()).find(|&word| due[word] != 0)?;
            (word, due[word])
        };
        let bit = members.trailing_zeros() as usize;
        due[word] &= !(1 << bit);
        self.next = word * 64 + bit + 1;
        Some(word * 64 + bit)
    }
}
