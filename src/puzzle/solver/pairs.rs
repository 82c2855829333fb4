//! Relations between two cells, as tables.

use super::peers::Peers;
use super::store::Var;
use super::values::{Values, each, matching, only, up_to};

/// A clique with more sets than this costs more than it prunes.
const MOST_SETS: usize = 128;

/// For each value of one cell, the values that the other may hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Relation([Values; 16]);

impl Relation {
    pub fn new(size: usize, allows: impl Fn(u8, u8) -> bool) -> Relation {
        Relation(std::array::from_fn(|a| {
            if a < size { matching(size, |b| allows(a as u8 + 1, b)) } else { 0 }
        }))
    }

    /// The same relation, seen from the other cell.
    pub fn reversed(&self) -> Relation {
        let mut rows = [0; 16];
        for (a, &row) in self.0.iter().enumerate() {
            each(row).for_each(|b| rows[usize::from(b) - 1] |= 1 << a);
        }
        Relation(rows)
    }

    /// The values that both cells may hold at once.
    pub fn twins(&self) -> Values {
        (0..16).fold(0, |twins, a| twins | self.0[a] & 1 << a)
    }

    /// Groups of three or more cells that are all related to each other, as on a line where no
    /// two values are consecutive, each with the sets of values that it can hold.
    pub fn cliques(&self, pairs: &[(Var, Var)], vars: usize) -> Vec<(Vec<Var>, Vec<Values>)> {
        if pairs.len() < 3 || self.twins() != 0 || *self != self.reversed() {
            return Vec::new();
        }
        let (mut related, mut covered, mut cliques) =
            (Peers::new(vars), Peers::new(vars), Vec::new());
        for &(a, b) in pairs {
            related.add(&[a, b]);
        }
        for &(a, b) in pairs {
            let mut clique = vec![a, b];
            while !covered.differ(a, b)
                && clique.len() < 16
                && let Some(next) = related.peer_of_all(&clique)
            {
                clique.push(next);
            }
            if clique.len() > 2 {
                covered.add(&clique);
                let mut sets = Vec::new();
                self.sets(clique.len(), 0, Values::MAX, &mut sets);
                cliques.extend((sets.len() <= MOST_SETS).then_some((clique, sets)));
            }
        }
        cliques
    }

    /// Lists the ways to add `count` values from `allowed`, all related, to `chosen`.
    fn sets(&self, count: usize, chosen: Values, allowed: Values, sets: &mut Vec<Values>) {
        if count == 0 {
            return sets.push(chosen);
        }
        for value in each(allowed) {
            let higher = allowed & self.0[usize::from(value) - 1] & !up_to(value.into());
            self.sets(count - 1, chosen | only(value), higher, sets);
        }
    }

    pub fn is_equality(&self, size: usize) -> bool {
        (0..size).all(|a| self.0[a] == only(a as u8 + 1))
    }

    pub fn is_inequality(&self, size: usize) -> bool {
        (0..size).all(|a| self.0[a] == up_to(size as i64) & !only(a as u8 + 1))
    }
}

/// A relation laid out for quick look-up of a whole set, four values at a time.
#[derive(Clone, Debug)]
pub(super) struct Support([[Values; 16]; 4]);

impl Support {
    pub fn new(relation: &Relation) -> Support {
        let mut tables = [[0; 16]; 4];
        for (table, rows) in tables.iter_mut().zip(relation.0.chunks(4)) {
            for set in 1..16_usize {
                table[set] = table[set & (set - 1)] | rows[set.trailing_zeros() as usize];
            }
        }
        Support(tables)
    }

    /// What the other cell may hold when this one has `values`.
    #[inline(always)]
    pub fn of(&self, values: Values) -> Values {
        (0..4).fold(0, |support, i| support | self.0[i][usize::from(values >> (4 * i)) & 15])
    }
}
