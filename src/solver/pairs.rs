//! Relations between two cells, as tables.

use super::values::{Values, each, matching, only};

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

    pub fn is_equality(&self, size: usize) -> bool {
        (0..size).all(|a| self.0[a] == only(a as u8 + 1))
    }

    pub fn is_inequality(&self, size: usize) -> bool {
        (0..size).all(|a| self.0[a] == super::values::up_to(size as i64) & !only(a as u8 + 1))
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
