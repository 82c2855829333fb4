//! The constraints that need more than a table of pairs.

mod automaton;
mod cage;
mod house;
mod occurs;
mod pieces;
mod sum;

pub(super) use automaton::{Automaton, Walk};
pub(super) use cage::Cage;
pub(super) use house::{Crossings, place_needed};
pub(super) use occurs::Occurs;
pub(super) use pieces::Pieces;
pub(super) use sum::{Equation, Sum};

use super::store::{Store, Var};

pub(super) trait Propagator {
    /// The variables whose changes it must hear of.
    fn vars(&self) -> &[Var];

    /// Removes candidates that are in no solution, and is false if it finds that there is none.
    ///
    /// On entry every variable has a candidate, and none has a value that a peer is fixed to. It
    /// runs again after its own changes, and must be exact once all its variables are fixed.
    fn run(&mut self, store: &mut Store) -> bool;
}
