//! Cells that differ and together hold one of a list of sets: killer cages and renban lines.

use fearless_simd::prelude::*;

use crate::puzzle::solver::lanes::{Lanes, if_empty, singles, union};
use crate::puzzle::solver::peers::{Onlookers, Peers};
use crate::puzzle::solver::store::{LANES, Store, Var};
use crate::puzzle::solver::values::{Values, is_single, when};

/// It tries sixteen sets at a time, one in each lane.
pub(in crate::puzzle::solver) struct Cage {
    pub vars: Vec<Var>,
    sets: Vec<[Values; LANES]>,
    /// For each sixteen sets and each cell, the values of the set that the cell may take. Empty
    /// when any cell may take any.
    shares: Vec<[Values; LANES]>,
    onlookers: Onlookers,
    /// What its last run left in each cell.
    left: [Values; LANES],
}

impl Cage {
    /// There are 1 to 16 `vars`, all peers, and each set has as many values.
    pub fn new(vars: &[Var], sets: &[Values], peers: &Peers) -> Cage {
        let lanes = |sets: &[Values]| std::array::from_fn(|i| sets.get(i).copied().unwrap_or(0));
        Cage {
            onlookers: Onlookers::new(vars, peers),
            sets: sets.chunks(LANES).map(lanes).collect(),
            vars: vars.into(),
            shares: Vec::new(),
            left: [0; LANES],
        }
    }

    /// A cage in which each way says which of its set's values each cell may take.
    pub fn shared_out(vars: &[Var], ways: &[[Values; 16]], peers: &Peers) -> Cage {
        let sets: Vec<_> =
            ways.iter().map(|way| way.iter().fold(0, |set, share| set | share)).collect();
        let mut cage = Cage::new(vars, &sets, peers);
        for ways in ways.chunks(LANES) {
            let lanes = |cell| {
                std::array::from_fn(|lane| ways.get(lane).map_or(0, |way: &[Values; 16]| way[cell]))
            };
            cage.shares.extend((0..vars.len()).map(lanes));
        }
        cage
    }

    #[inline(always)]
    pub fn run<S: Simd>(&mut self, simd: S, store: &mut Store) -> bool {
        // With the length known, the loops unroll and the lanes stay in registers.
        match self.vars.len() {
            2 => self.narrow::<S, 2>(simd, 2, store),
            3 => self.narrow::<S, 3>(simd, 3, store),
            4 => self.narrow::<S, 4>(simd, 4, store),
            5 => self.narrow::<S, 5>(simd, 5, store),
            6 => self.narrow::<S, 6>(simd, 6, store),
            7 => self.narrow::<S, 7>(simd, 7, store),
            length => self.narrow::<S, 16>(simd, length.min(16), store),
        }
    }

    #[inline(always)]
    fn narrow<S: Simd, const ROOM: usize>(
        &mut self,
        simd: S,
        length: usize,
        store: &mut Store,
    ) -> bool {
        let (vars, none) = (&self.vars[..length], Lanes::splat(simd, 0));
        // It is often woken by its own changes, and would find nothing new.
        if (0..length).fold(0, |new, i| new | store.get(vars[i]) ^ self.left[i]) == 0 {
            return self.left[0] != 0;
        }
        let (mut support, mut optional) = ([none; ROOM], none);
        for (batch, sets) in self.sets.iter().enumerate() {
            let (sets, mut cells) = (Lanes::load_array_ref(simd, sets), [none; ROOM]);
            for i in 0..length {
                cells[i] = sets & store.get(vars[i]);
            }
            if let Some(shares) = self.shares.get(batch * length..(batch + 1) * length) {
                for i in 0..length {
                    cells[i] &= Lanes::load_array_ref(simd, &shares[i]);
                }
            }
            let dead = fit(&mut cells[..length], sets);
            for i in 0..length {
                support[i] |= if_empty(dead, cells[i]);
            }
            optional |= if_empty(dead, !sets);
        }
        let (left, mut fixed) = (&mut self.left, 0);
        for i in 0..length {
            left[i] = union(support[i]);
            store.keep(vars[i], left[i]);
            fixed |= when(is_single(left[i]), left[i]);
        }
        if left[0] == 0 {
            return false;
        }
        let needed = !union(optional) & !fixed;
        if needed != 0 {
            self.onlookers.rule_out(simd, needed, &left[..length], store);
        }
        true
    }
}

/// Narrows `cells` by the singles within each set. Lanes come back empty where the set may fit.
#[inline(always)]
fn fit<S: Simd>(cells: &mut [Lanes<S>], sets: Lanes<S>) -> Lanes<S> {
    let none = Lanes::splat(sets.simd, 0);
    let mut dead = none;
    for _ in 0..if cells.len() > 2 { 2 } else { 1 } {
        let (mut once, mut twice, mut fixed) = (none, none, none);
        for &cell in &*cells {
            dead |= fixed & singles(cell);
            fixed |= singles(cell);
            twice |= once & cell;
            once |= cell;
        }
        dead |= once ^ sets;
        for cell in &mut *cells {
            let lone = *cell & !twice;
            *cell = singles(lone) | if_empty(lone, singles(*cell) | (*cell & !fixed));
        }
    }
    for &cell in &*cells {
        dead |= if_empty(cell, !none);
    }
    dead
}
