//! A formula as a tree of conditions, each of which can narrow candidates.

use std::rc::Rc;

use super::evaluate::{Ranges, agrees};
use super::small_sum::SmallSum;
use crate::puzzle::formula::Expr;
use crate::puzzle::solver::pairs::{Relation, Support};
use crate::puzzle::solver::peers::Peers;
use crate::puzzle::solver::propagators::Propagator;
use crate::puzzle::solver::store::{Store, Var};
use crate::puzzle::solver::values::{
    Values, bits, each, facts, is_single, lowest_only, only, when,
};

/// The candidates of the cells `a` to `z`.
pub(super) type Candidates = [Values; 32];

/// Up to this many combinations of candidates are tried one by one.
const FEW_COMBINATIONS: u32 = 100;

pub(in crate::puzzle::solver) enum Condition {
    Only(usize, Values),
    Less(usize, usize),
    Equal(usize, usize),
    Differ(usize, usize),
    Pair(usize, usize, Box<(Relation, Support, Support)>),
    SmallSum(Box<SmallSum>),
    All(Vec<Condition>),
    Any(Vec<Condition>),
    /// Any other formula, with the cells that it reads and whether it is to be true.
    Ranged(Box<Expr>, u32, bool),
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
            Condition::Ranged(_, cells, _) => *cells,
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
            Condition::Ranged(expr, read, wanted) => narrow_by_range(expr, *read, *wanted, cells),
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

fn narrow_by_range(expr: &Expr, read: u32, wanted: bool, cells: &mut Candidates) -> bool {
    let outcomes = |cells: &Candidates| {
        let (may_hold, may_not) = Ranges::new(cells).outcomes(expr);
        if wanted { (may_hold, may_not) } else { (may_not, may_hold) }
    };
    let (may_agree, may_disagree) = outcomes(cells);
    if !may_agree || !may_disagree {
        return may_agree;
    }
    let read = || bits(read.into());
    if read().fold(1_u32, |product, cell| product.saturating_mul(facts(cells[cell]).count.into()))
        <= FEW_COMBINATIONS
    {
        let mut kept = *cells;
        read().for_each(|cell| kept[cell] = 0);
        let read: smallvec::SmallVec<[usize; 32]> = read().collect();
        let found = each_combination(&read, cells, &mut [1; 32], &mut |values| {
            let fits = agrees(expr, wanted, values);
            read.iter().for_each(|&cell| kept[cell] |= when(fits, only(values[cell] as u8)));
            fits
        });
        *cells = kept;
        return found;
    }
    // Ranges say little about a value between two that are possible, so only the ends are tried.
    for cell in read() {
        for end in [lowest_only, |values| facts(values).highest_only] {
            let mut values = cells[cell];
            while !is_single(values) {
                cells[cell] = end(values);
                if outcomes(cells).0 {
                    break;
                }
                values &= !end(values);
            }
            cells[cell] = values;
        }
    }
    true
}

/// Visits every combination, and says whether any fitted.
fn each_combination(
    read: &[usize],
    cells: &Candidates,
    values: &mut [i16; 32],
    fits: &mut impl FnMut(&[i16; 32]) -> bool,
) -> bool {
    let Some((&cell, rest)) = read.split_first() else { return fits(values) };
    each(cells[cell]).fold(false, |found, value| {
        values[cell] = value.into();
        found | each_combination(rest, cells, values, fits)
    })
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

impl Propagator for Applied {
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
