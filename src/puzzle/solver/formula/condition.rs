//! A formula as a tree of conditions, each of which can narrow candidates.

use std::rc::Rc;

use super::ranged::Ranged;
use super::small_sum::SmallSum;
use crate::puzzle::solver::pairs::{Relation, Support};
use crate::puzzle::solver::peers::Peers;
use crate::puzzle::solver::propagators::Slow;
use crate::puzzle::solver::store::{Store, Var};
use crate::puzzle::solver::values::{Values, bits, facts, is_single, lowest_only, when};

/// The candidates of the cells `a` to `z`.
pub(super) type Candidates = [Values; 32];

pub(in crate::puzzle::solver) enum Condition {
    Only(usize, Values),
    Less(usize, usize),
    Equal(usize, usize),
    Differ(usize, usize),
    Pair(usize, usize, Box<(Relation, Support, Support)>),
    SmallSum(Box<SmallSum>),
    All(Vec<Condition>),
    Any(Vec<Condition>),
    Ranged(Box<Ranged>),
}

impl Condition {
    /// A bit for each cell that it reads.
    pub(super) fn cells(&self) -> u32 {
        match self {
            Condition::Only(cell, _) => 1 << cell,
            Condition::Less(a, b)
            | Condition::Equal(a, b)
            | Condition::Differ(a, b)
            | Condition::Pair(a, b, _) => 1 << a | 1 << b,
            Condition::SmallSum(small_sum) => small_sum.cells(),
            Condition::All(parts) | Condition::Any(parts) => {
                parts.iter().fold(0, |cells, part| cells | part.cells())
            }
            Condition::Ranged(ranged) => ranged.cells,
        }
    }

    /// False when it cannot hold; otherwise every cell keeps a candidate. `peers` has, for each
    /// cell, all bits set in the places of the cells that differ from it.
    #[inline(always)]
    pub(super) fn narrow(&self, cells: &mut Candidates, peers: &[Candidates]) -> bool {
        let mut both = |a: usize, b: usize, left: &dyn Fn(Values, Values) -> (Values, Values)| {
            let (for_a, for_b) = left(cells[a % 32], cells[b % 32]);
            cells[a % 32] &= for_a;
            cells[b % 32] &= for_b;
            cells[a % 32] != 0 && cells[b % 32] != 0
        };
        match self {
            Condition::Only(cell, values) => both(*cell, *cell, &|_, _| (*values, *values)),
            Condition::Less(a, b) => both(*a, *b, &|a, b| {
                (facts(b).highest_only - 1, !(lowest_only(a) | (lowest_only(a) - 1)))
            }),
            Condition::Equal(a, b) => both(*a, *b, &|a, b| (b, a)),
            Condition::Differ(a, b) => {
                both(*a, *b, &|a, b| (!when(is_single(b), b), !when(is_single(a), a)))
            }
            Condition::Pair(a, b, tables) => both(*a, *b, &|a, b| (tables.2.of(b), tables.1.of(a))),
            Condition::SmallSum(small_sum) => small_sum.narrow(cells),
            Condition::All(parts) => parts.iter().all(|part| part.narrow(cells, peers)),
            Condition::Any(parts) => narrow_any(parts, cells, peers),
            Condition::Ranged(ranged) => ranged.narrow(cells, peers),
        }
    }
}

/// A candidate stays if it survives one of the alternatives.
fn narrow_any(parts: &[Condition], cells: &mut Candidates, peers: &[Candidates]) -> bool {
    let (mut kept, mut possible) = ([0; 32], false);
    for part in parts {
        let mut tried = *cells;
        if part.narrow(&mut tried, peers) && keep_peers_apart(cells, &mut tried, peers) {
            kept = std::array::from_fn(|cell| kept[cell] | tried[cell]);
            possible = true;
            if kept == *cells {
                break;
            }
        }
    }
    *cells = kept;
    possible
}

/// Takes each value that an alternative has fixed away from that cell's peers.
fn keep_peers_apart(before: &Candidates, after: &mut Candidates, peers: &[Candidates]) -> bool {
    let narrowed = *after;
    for ((&old, new), peers) in before.iter().zip(narrowed).zip(peers) {
        if (old != new) & is_single(new) {
            *after = std::array::from_fn(|cell| after[cell] & !(new & peers[cell]));
        }
    }
    after.iter().fold(true, |alive, &values| alive & (values != 0))
}

/// A condition applied to some cells.
pub(in crate::puzzle::solver) struct Applied {
    condition: Rc<Condition>,
    /// The cells that it reads, and the letter of each.
    vars: Vec<Var>,
    letters: Vec<usize>,
    peers: Vec<Candidates>,
}

impl Applied {
    /// `cells` are `a`, `b` and so on.
    pub fn new(condition: Rc<Condition>, cells: &[Var], peers: &Peers) -> Applied {
        let letters: Vec<_> = bits(condition.cells().into()).collect();
        let mut rows = vec![[0; 32]; cells.len().min(32)];
        for &a in &letters {
            letters
                .iter()
                .for_each(|&b| rows[a][b] = when(peers.differ(cells[a], cells[b]), Values::MAX));
        }
        Applied {
            condition,
            vars: letters.iter().map(|&letter| cells[letter]).collect(),
            letters,
            peers: rows,
        }
    }
}

impl Slow for Applied {
    fn vars(&self) -> &[Var] {
        &self.vars
    }

    fn run(&mut self, store: &mut Store) -> bool {
        let mut cells = [1; 32];
        for (&letter, &var) in self.letters.iter().zip(&self.vars) {
            cells[letter % 32] = store.get(var);
        }
        if cells.contains(&0) || !self.condition.narrow(&mut cells, &self.peers) {
            return false;
        }
        for (&letter, &var) in self.letters.iter().zip(&self.vars) {
            store.keep(var, cells[letter % 32]);
        }
        true
    }
}
