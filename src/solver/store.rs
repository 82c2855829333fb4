//! The candidates of every variable at one point of the search.

use super::values::Values;

/// A cell, or a helper such as where a figure lies.
pub(super) type Var = u16;

/// Room for thirty linked 16×16 grids. A power of two, so that indexing needs no bounds check.
pub(super) const MOST_VARS: usize = 8192;

pub(super) struct Store {
    candidates: Box<[Values; MOST_VARS]>,
    len: usize,
    /// Variables narrowed since the engine last looked. Each entry stands for at least one
    /// candidate removed, which bounds their number.
    changed: Box<[Var]>,
    changes: usize,
}

impl Store {
    pub fn new(len: usize) -> Store {
        Store {
            candidates: Box::new([0; MOST_VARS]),
            len,
            changed: vec![0; len * 17 + 1].into(),
            changes: 0,
        }
    }

    #[inline(always)]
    pub fn get(&self, var: Var) -> Values {
        self.candidates[usize::from(var) % MOST_VARS]
    }

    /// Removes all other candidates. The engine notices a variable that is left with none.
    #[inline(always)]
    pub fn keep(&mut self, var: Var, values: Values) {
        self.keep_all(&[var], values);
    }

    #[inline(always)]
    pub fn keep_all(&mut self, vars: &[Var], values: Values) {
        let mut changes = self.changes;
        for &var in vars {
            let slot = &mut self.candidates[usize::from(var) % MOST_VARS];
            // Written whether or not it changed: a branch here is mispredicted half the time.
            self.changed[changes] = var;
            changes += usize::from(*slot & !values != 0);
            *slot &= values;
        }
        self.changes = changes;
    }

    /// The `nth` variable narrowed since [`Store::forget_changes`].
    #[inline(always)]
    pub fn change(&self, nth: usize) -> Option<Var> {
        (nth < self.changes).then(|| self.changed[nth])
    }

    pub fn forget_changes(&mut self) {
        self.changes = 0;
    }

    pub fn mark_changed(&mut self, var: Var) {
        self.changed[self.changes] = var;
        self.changes += 1;
    }

    pub fn all(&self) -> &[Values] {
        &self.candidates[..self.len]
    }

    pub fn restore(&mut self, saved: &[Values]) {
        self.candidates[..self.len].copy_from_slice(saved);
        self.changes = 0;
    }
}
