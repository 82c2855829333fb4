//! Which cells must differ from which.

use super::store::{Store, Var};
use super::values::{Values, bits};

/// A row of bits for each cell.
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
        let mut listed = 0;
        for word in 0..self.words {
            let of_word = vars.iter().filter(|&&var| usize::from(var) / 64 == word);
            let members = of_word.fold(0_u64, |members, var| members | 1 << (var % 64));
            listed += members.count_ones() as usize;
            for &var in vars {
                let own = u64::from(usize::from(var) / 64 == word) << (var % 64);
                self.rows[usize::from(var) * self.words + word] |= members & !own;
            }
        }
        listed == vars.len()
    }

    pub fn differ(&self, a: Var, b: Var) -> bool {
        self.row(a)[usize::from(b) / 64] >> (b % 64) & 1 == 1
    }

    pub fn all_differ(&self, vars: &[Var]) -> bool {
        vars.iter().enumerate().all(|(i, &a)| vars[..i].iter().all(|&b| self.differ(a, b)))
    }

    pub fn list_into(&self, var: Var, list: &mut Vec<Var>) {
        for (word, &members) in self.row(var).iter().enumerate() {
            list.extend(bits(members).map(|bit| (word * 64 + bit) as Var));
        }
    }

    fn row(&self, var: Var) -> &[u64] {
        &self.rows[usize::from(var) * self.words..][..self.words]
    }

    /// Splits `vars` into few groups whose members all differ, the largest first.
    pub fn groups(&self, vars: &[Var]) -> Vec<Vec<Var>> {
        let (mut left, mut groups) = (vars.to_vec(), Vec::new());
        while !left.is_empty() {
            let group = left.chunks(64).next().map_or_else(Vec::new, |some| self.large_group(some));
            left.retain(|var| !group.contains(var));
            groups.push(group);
        }
        groups
    }

    /// Grows a group from each pair of peers, which finds any row, column or box, and keeps the best.
    fn large_group(&self, vars: &[Var]) -> Vec<Var> {
        let mut sees = [0_u64; 64];
        for (i, &a) in vars.iter().enumerate() {
            sees[i] = vars
                .iter()
                .enumerate()
                .fold(0, |seen, (j, &b)| seen | u64::from(self.differ(a, b)) << j);
        }
        let (mut best, mut best_size) = (1_u64, 1);
        for first in 0..vars.len() {
            let mut untried = sees[first] >> first << first;
            while untried != 0 {
                let (mut group, mut size, mut open, mut next) =
                    (1 << first, 1, sees[first], untried);
                while next != 0 {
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
    /// The members seen, and where the cells that see just those end in `cells`.
    views: Vec<(u16, u16)>,
    cells: Vec<Var>,
}

impl Onlookers {
    /// `group` has at most 16 members.
    pub fn new(group: &[Var], peers: &Peers) -> Onlookers {
        let mut found: smallvec::SmallVec<[(u16, Var); 64]> = smallvec::SmallVec::new();
        for word in 0..peers.words {
            let (mut once, mut twice, mut members) = (0, 0, 0);
            for &var in group {
                twice |= once & peers.row(var)[word];
                once |= peers.row(var)[word];
                members |= u64::from(usize::from(var) / 64 == word) << (var % 64);
            }
            for bit in bits(twice & !members) {
                let seen = group
                    .iter()
                    .rfold(0, |seen, &var| seen << 1 | (peers.row(var)[word] >> bit & 1) as u16);
                found.push((seen, (word * 64 + bit) as Var));
            }
        }
        found.sort_unstable();
        let mut end = 0;
        let views = found.chunk_by(|a, b| a.0 == b.0).map(|alike| {
            end += alike.len() as u16;
            (alike[0].0, end)
        });
        Onlookers { views: views.collect(), cells: found.iter().map(|&(_, cell)| cell).collect() }
    }

    /// `candidates` are the members', in order.
    #[inline]
    pub fn rule_out(&self, needed: Values, candidates: &[Values], store: &mut Store) {
        let mut start = 0;
        for &(seen, end) in &self.views {
            let unseen = candidates
                .iter()
                .enumerate()
                .map(|(i, &values)| values & ((seen >> i) & 1).wrapping_sub(1));
            let trapped = needed & !unseen.fold(0, |union, values| union | values);
            if trapped != 0 {
                store.keep_all(&self.cells[start..usize::from(end)], !trapped);
            }
            start = usize::from(end);
        }
    }
}
