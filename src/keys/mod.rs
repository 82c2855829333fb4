//! From a round to its proven keys: single puzzles, groups and chains.
//!
//! `proof` gathers the findings of each `task`. `model` states puzzles to the solver and
//! `audit` checks what comes back. `finding`, `pool` and `chains` search; `stated` compares the
//! result with what the author wrote; `explain` and `typos` put a failure into words.

mod audit;
mod chains;
mod examples;
mod explain;
mod finding;
mod matching;
mod model;
mod pool;
mod proof;
mod stated;
mod task;
mod typos;
mod weak;

use std::time::Duration;

pub(crate) use chains::{claim_points, is_true_claim};
pub(crate) use proof::{Plan, Proof, Proofs, Status};
pub(crate) use weak::weak_keys;

use crate::base::diagnostic::Result;
use crate::base::points::Points;
use crate::puzzle::grid::{Cell, Solution};
use crate::puzzle::solver::Deadline;
use crate::round::Round;

/// How long the search for one puzzle or group may take, unless the organiser says otherwise.
pub(crate) const DEFAULT_TIMEOUT: Duration = Duration::from_secs(60);

/// The official keys of a sound round.
#[derive(Debug)]
pub(crate) struct Keys {
    /// One for each puzzle, in manifest order.
    pub puzzles: Vec<Key>,
}

/// One puzzle's key.
#[derive(Clone, Debug, Default)]
pub(crate) struct Key {
    /// Empty for a skipped puzzle and for one that is only marked on paper.
    pub parts: Vec<String>,
    /// Whether the parts were read from a grid, and not taken from a literal `answer`.
    pub from_grid: bool,
    pub solution: Option<Solution>,
    /// Where the chains of a chain puzzle's key lie.
    pub chains: Vec<Vec<Cell>>,
    /// The pool entry's name, or the value, that a group gave the puzzle.
    pub assigned: Option<String>,
    /// The most that it earns; in a ladder, its figure when all are solved.
    pub points: Points,
}

impl Keys {
    /// Solves every puzzle of `round` and reads its key from the solution.
    pub fn derive(round: &Round) -> Result<Keys> {
        Keys::from_proofs(&Proofs::search(round, &Plan::default()))
    }

    /// Refuses an unsound round.
    pub fn from_proofs(proofs: &Proofs) -> Result<Keys> {
        proofs.require_sound()?;
        let key = |proof: &Option<Proof>| proof.as_ref().map(|proof| proof.key.clone());
        let puzzles = proofs.puzzles.iter().map(|proof| key(proof).unwrap_or_default());
        Ok(Keys { puzzles: puzzles.collect() })
    }
}

/// A search ran out of steps or of time.
#[derive(Debug, PartialEq, Eq)]
struct GaveUp;

fn check_clock(deadline: Deadline) -> Result<(), GaveUp> {
    if deadline.is_past() { Err(GaveUp) } else { Ok(()) }
}
