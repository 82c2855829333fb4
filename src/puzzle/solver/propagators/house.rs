//! Houses that no sweep covers: diagonals, regions, odd boxes, and all those of any other board.

use fearless_simd::Simd;

use crate::puzzle::solver::peers::{Onlookers, Peers};
use crate::puzzle::solver::store::{Store, Var};
use crate::puzzle::solver::values::{Values, is_single, when};

pub(in crate::puzzle::solver) struct House {
    pub vars: Vec<Var>,
    /// The values that it must hold: none, if it has fewer cells than there are values.
    values: Values,
    onlookers: Onlookers,
}

impl House {
    /// There are no more `vars` than `values`.
    pub fn new(vars: &[Var], values: Values, peers: &Peers) -> House {
        let values = when(values.count_ones() as usize == vars.len(), values);
        House { vars: vars.to_vec(), values, onlookers: Onlookers::new(vars, peers) }
    }

    /// Adds to each cell's `paired` the values that have it and one other cell as their places.
    #[inline(always)]
    pub fn find_pairs(&self, store: &Store, paired: &mut [Values]) {
        let (mut once, mut twice, mut more) = (0, 0, 0);
        for &var in &self.vars {
            more |= twice & store.get(var);
            twice |= once & store.get(var);
            once |= store.get(var);
        }
        for &var in &self.vars {
            paired[usize::from(var)] |= store.get(var) & twice & !more & self.values;
        }
    }

    #[inline(always)]
    pub fn run<S: Simd>(&self, simd: S, store: &mut Store) -> bool {
        let mut needed = self.values;
        if needed == 0 {
            // A short house needs no value, until it has only as many left as it has cells.
            needed = self.vars.iter().fold(0, |left, &var| left | store.get(var));
            if needed.count_ones() as usize != self.vars.len() {
                return needed.count_ones() as usize > self.vars.len();
            }
        }
        place(simd, &self.vars, needed, &self.onlookers, store) == needed
    }
}

/// Fixes each `needed` value that has one place in `group`, and takes it from the onlookers that
/// see all of its places. It gives the values that have a place at all, and skips the others.
#[inline(always)]
pub(super) fn place<S: Simd>(
    simd: S,
    group: &[Var],
    needed: Values,
    onlookers: &Onlookers,
    store: &mut Store,
) -> Values {
    let (mut once, mut twice, mut fixed, mut candidates) = (0, 0, 0, [0; 16]);
    for (values, &var) in candidates.iter_mut().zip(group) {
        *values = store.get(var);
        twice |= once & *values;
        once |= *values;
        fixed |= when(is_single(*values), *values);
    }
    let lone = needed & once & !twice & !fixed;
    if lone != 0 {
        for (&var, values) in group.iter().zip(candidates) {
            let own = values & lone;
            store.keep(var, when(is_single(own), own) | when(own == 0, values));
        }
    }
    onlookers.rule_out(simd, needed & twice & !fixed, &candidates[..group.len()], store);
    once
}
