//! Rows, columns, boxes and other sets of cells that hold every value once.

use super::Propagator;
use crate::solver::peers::{Onlookers, Peers};
use crate::solver::store::{Store, Var};
use crate::solver::values::{Values, is_single, when};

/// Fixes each `needed` value that has only one place among `vars`. False if one has none.
#[inline(always)]
pub(in crate::solver) fn place_needed(vars: &[Var], needed: Values, store: &mut Store) -> bool {
    let (mut once, mut twice, mut fixed) = (0, 0, 0);
    for &var in vars {
        let values = store.get(var);
        twice |= once & values;
        once |= values;
        fixed |= when(is_single(values), values);
    }
    let lone = needed & !twice & !fixed;
    if lone == 0 {
        return true;
    }
    for &var in vars {
        let own = store.get(var) & lone;
        if own != 0 {
            store.keep(var, when(is_single(own), own));
        }
    }
    needed & !once == 0
}

/// A value whose places in a house are all seen by an outside cell is not in that cell.
pub(in crate::solver) struct Crossings {
    vars: Vec<Var>,
    onlookers: Onlookers,
}

impl Crossings {
    pub fn new(house: &[Var], peers: &Peers) -> Crossings {
        Crossings { vars: house.to_vec(), onlookers: Onlookers::new(house, peers) }
    }
}

impl Propagator for Crossings {
    fn vars(&self) -> &[Var] {
        &self.vars
    }

    fn run(&mut self, store: &mut Store) -> bool {
        let (mut candidates, mut open) = ([0; 16], 0);
        for (values, &var) in candidates.iter_mut().zip(&self.vars) {
            *values = store.get(var);
            open |= when(!is_single(*values), *values);
        }
        self.onlookers.rule_out(open, &candidates, store);
        true
    }
}
