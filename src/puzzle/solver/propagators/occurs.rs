//! How often each value occurs among some cells.

use fearless_simd::prelude::*;

use crate::puzzle::solver::lanes::{Lanes, if_empty};
use crate::puzzle::solver::layout::CellOrder;
use crate::puzzle::solver::peers::{Onlookers, Peers};
use crate::puzzle::solver::store::{LANES, Store, Var};
use crate::puzzle::solver::values::{Values, bits, is_single, when};

/// How often one value may occur.
#[derive(Clone, Copy)]
pub(in crate::puzzle::solver) struct Times {
    pub least: u16,
    pub most: u16,
    /// A bit for each count that is ruled out although it lies between them.
    pub gaps: u64,
}

/// How often each value may occur.
#[derive(Clone, Copy)]
pub(in crate::puzzle::solver) struct Counts {
    least: [u16; LANES],
    most: [u16; LANES],
    gaps: Option<[u64; LANES]>,
}

impl Counts {
    pub const ANY: Counts = Counts { least: [0; LANES], most: [u16::MAX; LANES], gaps: None };

    /// Only fewer than 64 cells can have `gaps`.
    pub fn limit(&mut self, value: u8, times: Times) {
        let lane = usize::from(value) - 1;
        self.least[lane] = self.least[lane].max(times.least);
        self.most[lane] = self.most[lane].min(times.most);
        if times.gaps != 0 {
            self.gaps.get_or_insert_default()[lane] |= times.gaps;
        }
    }

    /// Narrows each value's range to counts that avoid the gaps and can add up to `cells`.
    fn skip_gaps(&mut self, gaps: &[u64; LANES], cells: usize) -> bool {
        let (mut before, mut totals) = ([0; LANES], 1_u64);
        let counts = |counts: &Counts, lane: usize| {
            let below = |count: u16| (1_u64 << count.min(63)) - 1;
            bits(
                below(counts.most[lane].saturating_add(1))
                    & !below(counts.least[lane])
                    & !gaps[lane],
            )
        };
        for (lane, before) in before.iter_mut().enumerate() {
            *before = totals;
            totals = counts(self, lane).fold(0, |next, count| next | totals << count);
        }
        let mut needed = totals & 1 << cells;
        for lane in (0..LANES).rev() {
            let fitting = counts(self, lane).filter(|count| needed >> count & before[lane] != 0);
            let (fits, earlier) = fitting.fold((0_u64, 0), |(fits, earlier), count| {
                (fits | 1 << count, earlier | needed >> count)
            });
            let Some(most) = fits.checked_ilog2() else { return false };
            (self.least[lane], self.most[lane], needed) =
                (fits.trailing_zeros() as u16, most as u16, earlier & before[lane]);
        }
        true
    }
}

/// It counts all values at once, one in each lane.
pub(in crate::puzzle::solver) struct Occurs {
    pub vars: Vec<Var>,
    counts: Box<Counts>,
    /// Ways to split the cells into groups that all differ, and so hold each value once at most.
    splits: Vec<Vec<(Vec<Var>, Onlookers)>>,
}

impl Occurs {
    /// `vars` are sorted. One that is listed twice counts twice.
    pub fn new(vars: Vec<Var>, counts: Counts, grids: &[CellOrder], peers: &Peers) -> Occurs {
        let mut splits = vec![peers.groups(&vars)];
        // Cells spread over the grid are limited by rows, by columns and by boxes, each in its own way.
        if vars.len() > 8 && vars.windows(2).all(|pair| pair[0] != pair[1]) {
            let holds_all = |grid: &&CellOrder| {
                vars.iter().all(|&var| grid.vectors().contains(&(usize::from(var) / LANES)))
            };
            // Only in one grid does each kind of house take every cell once.
            for grid in grids.iter().filter(|grid| grid.board.is_one_grid()).filter(holds_all) {
                let inside = |house: &Vec<_>| {
                    let mut group = grid.vars_of(house);
                    group.retain(|var| vars.binary_search(var).is_ok());
                    Some(group).filter(|group| !group.is_empty())
                };
                let kinds = grid.board.houses().chunks(grid.board.size);
                splits.extend(kinds.map(|houses| houses.iter().filter_map(inside).collect()));
            }
        }
        let watched = |group: Vec<Var>| {
            let onlookers = Onlookers::new(&group, peers);
            (group, onlookers)
        };
        let splits =
            splits.into_iter().map(|groups| groups.into_iter().map(watched).collect()).collect();
        Occurs { vars, counts: counts.into(), splits }
    }

    #[inline(always)]
    pub fn run<S: Simd>(&self, simd: S, store: &mut Store) -> bool {
        let (mut fixed, mut counts) = (Lanes::splat(simd, 0), *self.counts);
        for &var in &self.vars {
            fixed += spread(simd, when(is_single(store.get(var)), store.get(var)));
        }
        if let Some(gaps) = &self.counts.gaps {
            let mut most = Lanes::load_array(simd, counts.most);
            for groups in &self.splits {
                most = most.min(possible(simd, groups, store));
            }
            (counts.least, counts.most) =
                (fixed.max(Lanes::load_array(simd, counts.least)).to_array(), most.to_array());
            if !counts.skip_gaps(gaps, self.vars.len()) {
                return false;
            }
        }
        let (least, most) =
            (Lanes::load_array(simd, counts.least), Lanes::load_array(simd, counts.most));
        let wanted = least.simd_gt(fixed).to_bitmask() as Values;
        let used_up = fixed.simd_eq(most).to_bitmask() as Values;
        let short: usize =
            least.saturating_sub(fixed).to_array().into_iter().map(usize::from).sum();
        let is_place = |values: Values| !is_single(values) && values & wanted != 0;
        let places = self.vars.iter().filter(|&&var| is_place(store.get(var))).count();
        if fixed.simd_gt(most).any_true() || places < short {
            return false;
        }
        for &var in &self.vars {
            let values = store.get(var);
            let allowed = if is_place(values) && places == short { wanted } else { !used_up };
            store.keep(var, allowed | when(is_single(values), values));
        }

        for groups in self.splits.iter().filter(|_| wanted != 0) {
            let possible = possible(simd, groups, store);
            if possible.simd_lt(least).any_true() {
                return false;
            }
            // These values need every group that can take them.
            let tight = possible.simd_eq(least).to_bitmask() as Values & wanted;
            for (group, onlookers) in groups.iter().filter(|_| tight != 0) {
                super::house::place(simd, group, tight, onlookers, store);
            }
        }
        true
    }
}

/// For each value, how many of the groups can take it.
#[inline(always)]
fn possible<S: Simd>(simd: S, groups: &[(Vec<Var>, Onlookers)], store: &Store) -> Lanes<S> {
    let mut possible = Lanes::splat(simd, 0);
    for (group, _) in groups {
        possible += spread(simd, group.iter().fold(0, |all, &var| all | store.get(var)));
    }
    possible
}

/// A 1 in the lane of each of `values`.
#[inline(always)]
fn spread<S: Simd>(simd: S, values: Values) -> Lanes<S> {
    let own = Lanes::load_array(
        simd,
        [1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096, 8192, 16384, 32768],
    );
    if_empty(own & !values, Lanes::splat(simd, 1))
}
