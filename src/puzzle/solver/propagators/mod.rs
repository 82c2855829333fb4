//! The constraints that need more than a table of pairs.

mod automaton;
mod cage;
mod house;
mod occurs;
mod pieces;
mod sum;
mod table;

pub(super) use automaton::{Automaton, Walk};
pub(super) use cage::Cage;
use fearless_simd::Simd;
pub(super) use house::House;
pub(super) use occurs::{Counts, Occurs, Times};
pub(super) use pieces::Pieces;
pub(super) use sum::{Equation, Sum};
pub(super) use table::{Rows, Table};

use super::store::{Store, Var};

/// A propagator whose work has no small bound, as with a long formula.
pub(super) trait Slow {
    fn vars(&self) -> &[Var];

    /// See [`Propagator::run`].
    fn run(&mut self, store: &mut Store) -> bool;
}

/// The busiest kinds are named, so that the engine can inline them with the processor's best
/// vector instructions.
pub(super) enum Propagator {
    House(House),
    Cage(Cage),
    Table(Table),
    Sum(Sum),
    Occurs(Occurs),
    Slow(Box<dyn Slow>),
}

impl Propagator {
    /// The variables whose changes it must hear of.
    pub fn vars(&self) -> &[Var] {
        match self {
            Propagator::House(house) => &house.vars,
            Propagator::Cage(cage) => &cage.vars,
            Propagator::Table(table) => &table.vars,
            Propagator::Sum(sum) => &sum.vars,
            Propagator::Occurs(occurs) => &occurs.vars,
            Propagator::Slow(slow) => slow.vars(),
        }
    }

    /// Those that are due run in this order, the cheapest kind first.
    pub fn turn(&self) -> u8 {
        match self {
            Propagator::House(_) => 0,
            Propagator::Cage(_) => 1,
            Propagator::Table(_) => 2,
            Propagator::Sum(_) => 3,
            Propagator::Occurs(_) => 4,
            Propagator::Slow(_) => 5,
        }
    }

    pub fn as_house(&self) -> Option<&House> {
        if let Propagator::House(house) = self { Some(house) } else { None }
    }

    /// A long sum learns little from a gap among a cell's candidates, and is dear to run.
    pub fn reads_only_bounds(&self) -> bool {
        matches!(self, Propagator::Sum(sum) if sum.vars.len() > 3)
    }

    /// Removes candidates that are in no solution, and is false if it finds that there is none.
    ///
    /// It runs again after its own changes, and must be exact once all its variables are fixed.
    /// A variable may have been left with no candidate; then any answer will do.
    #[inline(always)]
    pub fn run<S: Simd>(&mut self, simd: S, store: &mut Store) -> bool {
        match self {
            Propagator::House(house) => house.run(simd, store),
            Propagator::Cage(cage) => cage.run(simd, store),
            Propagator::Table(table) => table.run(simd, store),
            Propagator::Sum(sum) => sum.run(store),
            Propagator::Occurs(occurs) => occurs.run(simd, store),
            Propagator::Slow(slow) => slow.run(store),
        }
    }
}
