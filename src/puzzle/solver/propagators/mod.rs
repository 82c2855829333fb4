//! The constraints that need more than a table of pairs.

mod automaton;
mod cage;
mod house;
mod occurs;
mod pieces;
mod sum;

pub(super) use automaton::{Automaton, Walk};
pub(super) use cage::Cage;
pub(super) use house::House;
pub(super) use occurs::{Counts, Occurs, Times};
pub(super) use pieces::Pieces;
pub(super) use sum::{Equation, Sum};

use super::store::{Store, Var};

pub(super) trait Propagator {
    /// The variables whose changes it must hear of.
    fn vars(&self) -> &[Var];

    /// Removes candidates that are in no solution, and is false if it finds that there is none.
    ///
    /// It runs again after its own changes, and must be exact once all its variables are fixed.
    /// A variable may have been left with no candidate; then any answer will do.
    fn run(&mut self, store: &mut Store) -> bool;
}

/// All of a problem's propagators, numbered through the kinds in order. The busiest kinds are kept
/// apart so that the engine can inline them with the processor's best vector instructions.
#[derive(Default)]
pub(super) struct Propagators {
    pub houses: Vec<House>,
    pub cages: Vec<Cage>,
    pub sums: Vec<Sum>,
    pub counts: Vec<Occurs>,
    pub others: Vec<Box<dyn Propagator>>,
}

impl Propagators {
    pub fn len(&self) -> usize {
        self.houses.len()
            + self.cages.len()
            + self.sums.len()
            + self.counts.len()
            + self.others.len()
    }

    /// The index in each list of the propagator with this number. Only its own is in range.
    #[inline(always)]
    fn indexes(&self, house: usize) -> [usize; 5] {
        let cage = house.wrapping_sub(self.houses.len());
        let sum = cage.wrapping_sub(self.cages.len());
        let count = sum.wrapping_sub(self.sums.len());
        [house, cage, sum, count, count.wrapping_sub(self.counts.len())]
    }

    pub fn vars(&self, number: usize) -> &[Var] {
        let [house, cage, sum, count, other] = self.indexes(number);
        match (
            self.houses.get(house),
            self.cages.get(cage),
            self.sums.get(sum),
            self.counts.get(count),
        ) {
            (Some(house), ..) => &house.vars,
            (_, Some(cage), ..) => &cage.vars,
            (.., Some(sum), _) => &sum.vars,
            (.., Some(count)) => &count.vars,
            _ => self.others[other].vars(),
        }
    }

    /// A long sum learns little from a gap among a cell's candidates, and is dear to run.
    pub fn reads_only_bounds(&self, number: usize) -> bool {
        let [_, _, sum, ..] = self.indexes(number);
        self.sums.get(sum).is_some_and(|sum| sum.vars.len() > 3)
    }

    /// Each kind keeps to the terms of [`Propagator::run`].
    #[inline(always)]
    pub fn run<S: fearless_simd::Simd>(
        &mut self,
        simd: S,
        number: usize,
        store: &mut Store,
    ) -> bool {
        let [house, cage, sum, count, other] = self.indexes(number);
        if let Some(cage) = self.cages.get(cage) {
            cage.run(simd, store)
        } else if let Some(sum) = self.sums.get_mut(sum) {
            sum.run(store)
        } else if let Some(house) = self.houses.get(house) {
            house.run(simd, store)
        } else if let Some(count) = self.counts.get(count) {
            count.run(simd, store)
        } else {
            self.others[other].run(store)
        }
    }
}
