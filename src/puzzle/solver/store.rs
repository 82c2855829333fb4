//! The candidates of every variable at one point of the search.

use super::values::Values;

/// A cell, or a helper such as where a figure lies.
pub(super) type Var = u16;

/// Variables in one vector.
pub(super) const LANES: usize = 16;
/// Room for thirty linked 16×16 grids. A power of two, so that indexing needs no bounds check.
pub(super) const MOST_VARS: usize = 8192;

pub(super) struct Store {
    candidates: Box<[Values; MOST_VARS]>,
    len: usize,
}

impl Store {
    /// `len` is a multiple of [`LANES`].
    pub fn new(len: usize) -> Store {
        Store { candidates: Box::new([0; MOST_VARS]), len }
    }

    #[inline(always)]
    pub fn get(&self, var: Var) -> Values {
        self.candidates[usize::from(var) % MOST_VARS]
    }

    /// Removes all other candidates. The engine finds out later what has changed.
    #[inline(always)]
    pub fn keep(&mut self, var: Var, values: Values) {
        self.candidates[usize::from(var) % MOST_VARS] &= values;
    }

    #[inline(always)]
    pub fn keep_all(&mut self, vars: &[Var], values: Values) {
        for &var in vars {
            self.keep(var, values);
        }
    }

    #[inline(always)]
    pub fn all(&self) -> &[Values] {
        &self.candidates[..self.len]
    }

    #[inline(always)]
    pub fn all_mut(&mut self) -> &mut [Values] {
        &mut self.candidates[..self.len]
    }
}
