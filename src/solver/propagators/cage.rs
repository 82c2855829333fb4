//! Cells that differ and together hold one of a list of sets: killer cages and renban lines.

use wide::u16x8;

use super::Propagator;
use crate::solver::peers::{Onlookers, Peers};
use crate::solver::store::{Store, Var};
use crate::solver::values::{Values, is_single, when};

/// It tries eight sets at a time, one in each lane.
pub(in crate::solver) struct Cage {
    vars: Vec<Var>,
    sets: Vec<u16x8>,
    onlookers: Onlookers,
}

impl Cage {
    /// There are at most 16 `vars`, all peers, and each set has as many values.
    pub fn new(vars: Vec<Var>, sets: &[Values], peers: &Peers) -> Cage {
        let lanes = |sets: &[Values]| {
            u16x8::from_array(std::array::from_fn(|i| sets.get(i).copied().unwrap_or(0)))
        };
        Cage {
            onlookers: Onlookers::new(&vars, peers),
            sets: sets.chunks(8).map(lanes).collect(),
            vars,
        }
    }

    /// With the length known, the loops unroll and the lanes stay in registers.
    fn narrow<const CELLS: usize>(&self, store: &mut Store) -> bool {
        let vars = &self.vars[..CELLS];
        let candidates: [Values; CELLS] = std::array::from_fn(|i| store.get(vars[i]));
        let mut support = [u16x8::ZERO; CELLS];
        let mut optional = u16x8::ZERO;
        for &sets in &self.sets {
            let mut cells = candidates.map(|values| u16x8::splat(values) & sets);
            let alive = fit(&mut cells, sets);
            for (support, cell) in support.iter_mut().zip(cells) {
                *support |= cell & alive;
            }
            optional |= !sets & alive;
        }
        let left = support.map(union);
        let mut fixed = 0;
        for (&var, values) in vars.iter().zip(left) {
            store.keep(var, values);
            fixed |= when(is_single(values), values);
        }
        let needed = !union(optional) & !fixed;
        if left[0] != 0 && needed != 0 {
            self.onlookers.rule_out(needed, &left, store);
        }
        left[0] != 0
    }
}

/// Narrows `cells` by the singles within each set, and gives the lanes whose set may still fit.
#[inline(always)]
fn fit<const CELLS: usize>(cells: &mut [u16x8; CELLS], sets: u16x8) -> u16x8 {
    let empty = |lanes: u16x8| lanes.simd_eq(u16x8::ZERO);
    let single = |lanes: u16x8| empty(lanes & (lanes - u16x8::splat(1)));
    let mut dead = u16x8::ZERO;
    for _ in 0..ROUNDS {
        let (mut once, mut twice, mut fixed, mut clash) =
            (u16x8::ZERO, u16x8::ZERO, u16x8::ZERO, u16x8::ZERO);
        for &cell in &*cells {
            let own = cell & single(cell);
            clash |= fixed & own;
            fixed |= own;
            twice |= once & cell;
            once |= cell;
        }
        dead |= clash | (once ^ sets);
        for cell in &mut *cells {
            let lone = *cell & !twice;
            let free = *cell & !(fixed & !single(*cell));
            *cell = lone | (free & empty(lone));
            dead |= empty(*cell) | !single(lone);
        }
    }
    empty(dead)
}

const ROUNDS: usize = 2;

#[inline(always)]
fn union(lanes: u16x8) -> Values {
    lanes.to_array().into_iter().fold(0, |union, lane| union | lane)
}

impl Propagator for Cage {
    fn vars(&self) -> &[Var] {
        &self.vars
    }

    fn run(&mut self, store: &mut Store) -> bool {
        macro_rules! by_length {
            ($($cells:literal)*) => {
                match self.vars.len() {
                    $($cells => self.narrow::<$cells>(store),)*
                    _ => !self.sets.is_empty(),
                }
            };
        }
        by_length!(1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16)
    }
}
