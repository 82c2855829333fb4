//! How often each value occurs among some cells.

use super::Propagator;
use crate::solver::store::{Store, Var};
use crate::solver::values::{Values, is_single};

pub(in crate::solver) struct Occurs {
    /// A variable that is listed twice counts twice.
    pub vars: Vec<Var>,
    /// A value, each listed once, with the least and the most times that it occurs.
    pub counts: Vec<(Values, usize, usize)>,
}

impl Propagator for Occurs {
    fn vars(&self) -> &[Var] {
        &self.vars
    }

    fn run(&mut self, store: &mut Store) -> bool {
        let (mut wanted, mut places_wanted, mut used_up, mut forced) = (0, 0, 0, 0);
        for &(value, least, most) in &self.counts {
            let (mut fixed, mut possible) = (0, 0);
            for &var in &self.vars {
                fixed += usize::from(store.get(var) == value);
                possible += usize::from(store.get(var) & value != 0);
            }
            if fixed > most || possible < least {
                return false;
            }
            if fixed < least {
                wanted |= value;
                places_wanted += least - fixed;
                forced |= if possible == least { value } else { 0 };
            }
            used_up |= if fixed == most { value } else { 0 };
        }
        let is_place = |values: Values| !is_single(values) && values & wanted != 0;
        let places = self.vars.iter().filter(|&&var| is_place(store.get(var))).count();
        for &var in &self.vars {
            let values = store.get(var);
            if values & forced != 0 && !is_single(values) {
                store.keep(var, forced);
            } else if is_place(values) && places == places_wanted {
                store.keep(var, wanted);
            } else if !is_single(values) {
                store.keep(var, !used_up);
            }
        }
        places >= places_wanted
    }
}
