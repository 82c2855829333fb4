//! Which cells must differ from which.

use fearless_simd::prelude::*;
use smallvec::SmallVec;

use super::lanes::{Lanes, if_empty};
use super::layout::CellOrder;
use super::store::{LANES, Store, Var};
use super::values::{Values, bits};

/// A row of bits for each cell.
#[derive(Clone, Default, PartialEq)]
pub(super) struct Peers {
    words: usize,
    rows: Vec<u64>,
}

impl Peers {
    pub fn new(vars: usize) -> Peers {
        let words = vars.div_ceil(64);
        Peers { words, rows: vec![0; words * vars] }
    }

    /// Records that all of `vars` differ. False if one is listed twice, so that they cannot.
    pub fn add(&mut self, vars: &[Var]) -> bool {
        let (mut members, mut repeats) = (SmallVec::<[u64; 4]>::from_elem(0, self.words), 0);
        for &var in vars {
            let word = &mut members[usize::from(var) / 64];
            repeats |= *word >> (var % 64) & 1;
            *word |= 1 << (var % 64);
        }
        for &var in vars {
            let row = &mut self.rows[usize::from(var) * self.words..][..self.words];
            row.iter_mut().zip(&members).for_each(|(row, members)| *row |= members);
            row[usize::from(var) / 64] &= !(1 << (var % 64));
        }
        repeats == 0
    }

    pub fn add_houses(&mut self, grid: &CellOrder) {
        for house in grid.board.houses() {
            self.add(&house.iter().map(|&cell| grid.var(cell)).collect::<SmallVec<[_; 16]>>());
        }
    }

    pub fn differ(&self, a: Var, b: Var) -> bool {
        self.row(a)[usize::from(b) / 64] >> (b % 64) & 1 == 1
    }

    /// A bit for each of the first 64 `others` that differs from `var`.
    pub fn among(&self, var: Var, others: &[Var]) -> u64 {
        others.iter().take(64).rfold(0, |seen, &b| seen << 1 | u64::from(self.differ(var, b)))
    }

    /// The first variable that differs from all of `vars`.
    pub fn peer_of_all(&self, vars: &[Var]) -> Option<Var> {
        (0..self.words).find_map(|word| {
            let shared = vars.iter().fold(u64::MAX, |shared, &var| shared & self.row(var)[word]);
            bits(shared).next().map(|bit| (word * 64 + bit) as Var)
        })
    }

    pub fn all_differ(&self, vars: &[Var]) -> bool {
        vars.iter().enumerate().all(|(i, &a)| vars[..i].iter().all(|&b| self.differ(a, b)))
    }

    /// Lists the peers that `var` has here and not in `earlier`.
    pub fn list_since(&self, earlier: &Peers, var: Var, list: &mut Vec<Var>) {
        for (word, (now, then)) in self.row(var).iter().zip(earlier.row(var)).enumerate() {
            list.extend(bits(now & !then).map(|bit| (word * 64 + bit) as Var));
        }
    }

    /// Makes the peers of `from`, which equals `to`, peers of `to` as well.
    pub fn inherit(&mut self, from: Var, to: Var) {
        for word in 0..self.words {
            for bit in bits(self.row(from)[word] & !self.row(to)[word]) {
                self.add(&[to, (word * 64 + bit) as Var]);
            }
        }
    }

    fn row(&self, var: Var) -> &[u64] {
        &self.rows[usize::from(var) * self.words..][..self.words]
    }

    /// Splits `vars` into few groups whose members all differ, the largest first.
    pub fn groups(&self, vars: &[Var]) -> Vec<Vec<Var>> {
        let (mut left, mut groups) = (vars.to_vec(), Vec::new());
        while !left.is_empty() {
            let group = self.large_group(&left[..left.len().min(64)]);
            for var in &group {
                // One at a time: a variable that is listed twice belongs in two groups.
                left.iter().position(|other| other == var).map(|at| left.remove(at));
            }
            groups.push(group);
        }
        groups
    }

    /// Grows a group from each pair of peers, which finds any row, column or box, and keeps the best.
    fn large_group(&self, vars: &[Var]) -> Vec<Var> {
        let mut sees = [0_u64; 64];
        for (i, &a) in vars.iter().enumerate() {
            sees[i] = self.among(a, vars);
        }
        let (mut best, mut best_size) = (1_u64, 1);
        for first in 0..vars.len() {
            let mut untried = sees[first] >> first << first;
            while untried != 0 {
                let (mut group, mut size, mut open, mut next) =
                    (1 << first, 1, sees[first], untried);
                while next != 0 && size < 16 {
                    let member = next.trailing_zeros() as usize;
                    (group, size) = (group | 1 << member, size + 1);
                    open &= sees[member];
                    next = open;
                }
                untried &= !group;
                if size > best_size {
                    (best, best_size) = (group, size);
                }
            }
        }
        bits(best).map(|i| vars[i]).collect()
    }
}

/// The cells outside a group that see two or more of its members. A value that the group must
/// hold is ruled out for any of them that sees all of its places.
pub(super) struct Onlookers {
    /// Sixteen cells at a time, and for each, a bit for every member that it sees.
    batches: Vec<([Var; LANES], [u16; LANES])>,
}

impl Onlookers {
    /// `group` has at most 16 members.
    pub fn new(group: &[Var], peers: &Peers) -> Onlookers {
        let (mut batches, mut count) = (Vec::new(), 0);
        for word in 0..peers.words {
            let (mut once, mut twice, mut members, mut rows) = (0, 0, 0, [0; 16]);
            for (&var, row) in group.iter().zip(&mut rows) {
                *row = peers.row(var)[word];
                twice |= once & *row;
                once |= *row;
                members |= u64::from(usize::from(var) / 64 == word) << (var % 64);
            }
            for bit in bits(twice & !members) {
                if count % LANES == 0 {
                    batches.push(([0; LANES], [0; LANES]));
                }
                let (cells, seen) = &mut batches[count / LANES];
                cells[count % LANES] = (word * 64 + bit) as Var;
                seen[count % LANES] = rows[..group.len()]
                    .iter()
                    .rfold(0, |seen, row| seen << 1 | (row >> bit & 1) as u16);
                count += 1;
            }
        }
        Onlookers { batches }
    }

    /// `candidates` are the members', in order, and have a place for each `needed` value.
    #[inline(always)]
    pub fn rule_out<S: Simd>(
        &self,
        simd: S,
        needed: Values,
        candidates: &[Values],
        store: &mut Store,
    ) {
        for (cells, seen) in &self.batches {
            let (seen, mut trapped) =
                (Lanes::load_array_ref(simd, seen), Lanes::splat(simd, needed));
            for (member, &values) in candidates.iter().enumerate() {
                trapped &= !if_empty(seen & (1 << member), Lanes::splat(simd, values));
            }
            let values = trapped.to_array();
            for lane in bits(trapped.simd_ne(0).to_bitmask()) {
                store.keep(cells[lane % LANES], !values[lane % LANES]);
            }
        }
    }
}
