//! A few cells that fit one of a list of rows: any small formula.

use std::rc::Rc;

use fearless_simd::prelude::*;

use crate::puzzle::solver::lanes::{Lanes, if_empty, union};
use crate::puzzle::solver::peers::Peers;
use crate::puzzle::solver::store::{LANES, Store, Var};
use crate::puzzle::solver::values::{Values, bits, is_single, when};

/// The ways to fill up to 16 cells. In a row, each cell may hold any value of its own set.
#[derive(Default)]
pub(in crate::puzzle::solver) struct Rows {
    /// For each sixteen rows and each cell, that cell's sets.
    sets: Vec<[Values; LANES]>,
    count: usize,
}

impl Rows {
    /// `kinds` has, for each cell, sets of values that `accepts` cannot tell apart.
    pub fn new(kinds: &[Vec<Values>], mut accepts: impl FnMut(&[Values]) -> bool) -> Rows {
        let (mut rows, mut row) = (Rows::default(), vec![0; kinds.len()]);
        let Some((last, others)) = kinds.split_last() else { return rows };
        for mut number in 0..others.iter().map(Vec::len).product() {
            for (set, kinds) in row.iter_mut().zip(others) {
                (*set, number) = (kinds[number % kinds.len()], number / kinds.len());
            }
            // All that the last cell may then hold makes one row.
            row[others.len()] = last.iter().fold(0, |fitting, &kind| {
                row[others.len()] = kind;
                fitting | when(accepts(&row), kind)
            });
            rows.add(&row);
        }
        rows
    }

    fn add(&mut self, row: &[Values]) {
        if !row.contains(&0) {
            let first = self.count / LANES * row.len();
            self.sets.resize(first + row.len(), [0; LANES]);
            for (lanes, &set) in self.sets[first..].iter_mut().zip(row) {
                lanes[self.count % LANES] = set;
            }
            self.count += 1;
        }
    }
}

/// It tries sixteen rows at a time, one in each lane.
pub(in crate::puzzle::solver) struct Table {
    pub vars: Vec<Var>,
    pub rows: Rc<Rows>,
}

impl Table {
    /// Each way is a row, in which a value that it fixes is taken from that cell's peers.
    pub fn of_ways(vars: Vec<Var>, ways: &[[Values; 16]], peers: &Peers) -> Table {
        let (mut rows, sees) =
            (Rows::default(), Vec::from_iter(vars.iter().map(|&var| peers.among(var, &vars))));
        for way in ways {
            let mut row = *way;
            for (&set, &sees) in way.iter().zip(&sees).filter(|it| is_single(*it.0)) {
                bits(sees).for_each(|peer| row[peer] &= !set);
            }
            rows.add(&row[..vars.len()]);
        }
        Table { vars, rows: rows.into() }
    }

    #[inline(always)]
    pub fn run<S: Simd>(&self, simd: S, store: &mut Store) -> bool {
        // With the length known, the loops unroll and the lanes stay in registers.
        match self.vars.len() {
            3 => self.narrow::<S, 3>(simd, 3, store),
            4 => self.narrow::<S, 4>(simd, 4, store),
            length => self.narrow::<S, 16>(simd, length.min(16), store),
        }
    }

    #[inline(always)]
    fn narrow<S: Simd, const ROOM: usize>(
        &self,
        simd: S,
        length: usize,
        store: &mut Store,
    ) -> bool {
        let (vars, none) = (&self.vars[..length], Lanes::splat(simd, 0));
        let mut support = [none; ROOM];
        for batch in self.rows.sets.chunks_exact(length) {
            let mut dead = none;
            for i in 0..length {
                dead |=
                    if_empty(Lanes::load_array_ref(simd, &batch[i]) & store.get(vars[i]), !none);
            }
            for i in 0..length {
                support[i] |= Lanes::load_array_ref(simd, &batch[i]) & !dead;
            }
        }
        for i in 0..length {
            store.keep(vars[i], union(support[i]));
        }
        store.get(vars[0]) != 0
    }
}
