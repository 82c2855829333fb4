//! Weighted sums, using what is known about which cells differ.

use std::ops::Range;

use crate::puzzle::solver::peers::Peers;
use crate::puzzle::solver::store::{Store, Var};
use crate::puzzle::solver::values::{
    Values, each, facts, is_single, lowest_only, only, up_to, when,
};

/// The values, each times its factor, add up to `total`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(in crate::puzzle::solver) struct Equation {
    pub terms: Vec<(Var, i64)>,
    pub total: i64,
}

impl Equation {
    /// Whether every factor is 1, as in a cage.
    pub fn is_plain(&self) -> bool {
        self.terms.iter().all(|term| term.1 == 1)
    }

    pub fn is_out_of_reach(&self) -> bool {
        self.total.unsigned_abs() > self.terms.iter().map(|term| 16 * term.1.unsigned_abs()).sum()
    }

    /// Lists each variable once, in order, with the first factor positive.
    pub fn tidy(&mut self) {
        self.terms.sort_unstable();
        self.terms.dedup_by(|next, kept| {
            let same = next.0 == kept.0;
            kept.1 += if same { next.1 } else { 0 };
            same
        });
        self.terms.retain(|&(_, factor)| factor != 0);
        if self.terms.first().is_some_and(|&(_, factor)| factor < 0) {
            self.terms.iter_mut().for_each(|(_, factor)| *factor = -*factor);
            self.total = self.total.saturating_neg();
        }
    }
}

pub(in crate::puzzle::solver) struct Sum {
    pub vars: Vec<Var>,
    factors: Vec<i64>,
    /// For each variable, which of the first 64 it differs from.
    differs: Vec<u64>,
    groups: Vec<Group>,
    total: i64,
}

/// Cells with one factor that all differ.
#[derive(Default)]
struct Group {
    cells: Range<usize>,
    factor: i64,
    /// Worked out on each run: the open cells' candidates, and the least and most that they can hold.
    open: Values,
    least: Values,
    most: Values,
}

impl Sum {
    /// `equation` is tidy.
    pub fn new(equation: &Equation, peers: &Peers) -> Sum {
        let mut terms = equation.terms.clone();
        terms.sort_by_key(|&(_, factor)| factor);
        let (mut vars, mut factors, mut groups) = (Vec::new(), Vec::new(), Vec::new());
        for alike in terms.chunk_by(|a, b| a.1 == b.1) {
            let factor = alike[0].1;
            for group in peers.groups(&alike.iter().map(|&(var, _)| var).collect::<Vec<_>>()) {
                let cells = vars.len()..vars.len() + group.len();
                groups.push(Group { cells, factor, ..Group::default() });
                vars.extend(group);
                factors.resize(vars.len(), factor);
            }
        }
        let differs = vars.iter().map(|&var| peers.among(var, &vars)).collect();
        Sum { vars, factors, differs, groups, total: equation.total }
    }

    /// Exact for up to three open cells, and by bounds for more.
    #[inline(always)]
    pub fn run(&mut self, store: &mut Store) -> bool {
        let (mut rest, mut open, mut count) = (self.total, [0; 4], 0);
        for group in &mut self.groups {
            let (mut fixed, mut any) = (0, 0);
            for (cell, &var) in group.cells.clone().zip(&self.vars[group.cells.clone()]) {
                let values = store.get(var);
                fixed |= when(is_single(values), values);
                any |= values;
                open[count % 4] = cell;
                count += usize::from(!is_single(values));
            }
            group.open = any & !fixed;
            rest -= group.factor * i64::from(facts(fixed).total);
        }
        let [a, b, c, _] = open;
        match count {
            0 => return rest == 0,
            1 => store.keep(self.vars[a], solving(self.factors[a], rest)),
            2 => {
                let (for_a, for_b) =
                    self.pair((a, store.get(self.vars[a])), (b, store.get(self.vars[b])), rest);
                store.keep(self.vars[a], for_a);
                store.keep(self.vars[b], for_b);
            }
            3 => self.triple([a, b, c], rest, store),
            _ => return self.bound(rest, store),
        }
        true
    }

    #[inline(always)]
    fn differ(&self, a: usize, b: usize) -> bool {
        b < 64 && self.differs[a] >> b & 1 == 1
    }

    /// Keeps the values of the last two open cells that make up `rest`.
    #[inline(always)]
    fn pair(
        &self,
        (a, of_a): (usize, Values),
        (b, of_b): (usize, Values),
        rest: i64,
    ) -> (Values, Values) {
        let (first, second, differ) = (self.factors[a], self.factors[b], self.differ(a, b));
        let shift = |values: Values, by: i64| {
            (u64::from(values) << 16 >> (16 - by.clamp(-16, 16))) as Values
        };
        if first.abs() == 1 && first == second {
            let total = rest * first;
            let half = when(differ && total % 2 == 0, shift(1, total / 2 - 1));
            let partners = |values: Values| shift(facts(values).mirrored, total - 17) & !half;
            return (of_a & partners(of_b), of_b & partners(of_a));
        }
        if first.abs() == 1 && first == -second {
            let gap = rest * first;
            let possible = when(gap != 0 || !differ, Values::MAX);
            return (of_a & shift(of_b, gap) & possible, of_b & shift(of_a, -gap) & possible);
        }
        each(of_a).fold((0, 0), |(kept_a, kept_b), value| {
            let partner = of_b
                & solving(second, rest - first * i64::from(value))
                & !when(differ, only(value));
            (kept_a | when(partner != 0, only(value)), kept_b | partner)
        })
    }

    #[inline(always)]
    fn triple(&self, cells: [usize; 3], rest: i64, store: &mut Store) {
        let [a, b, c] = cells;
        let [of_a, of_b, of_c] = cells.map(|cell| store.get(self.vars[cell]));
        let (differs_b, differs_c) = (self.differ(a, b), self.differ(a, c));
        let mut kept = [0; 3];
        for value in each(of_a) {
            let (left_b, left_c) =
                (of_b & !when(differs_b, only(value)), of_c & !when(differs_c, only(value)));
            let (for_b, for_c) =
                self.pair((b, left_b), (c, left_c), rest - self.factors[a] * i64::from(value));
            kept = [kept[0] | when(for_b != 0, only(value)), kept[1] | for_b, kept[2] | for_c];
        }
        for (cell, values) in cells.into_iter().zip(kept) {
            store.keep(self.vars[cell], values);
        }
    }

    /// Narrows each open cell by how far the others can stretch.
    #[inline(always)]
    fn bound(&mut self, rest: i64, store: &mut Store) -> bool {
        let (mut low, mut high) = (0, 0);
        for group in &mut self.groups {
            let (mut least, mut most, mut crowded) = (0, 0, false);
            // Each cell takes the first free value from its own end. The order does not matter.
            for &var in &self.vars[group.cells.clone()] {
                let values = store.get(var);
                let open = when(!is_single(values), group.open);
                let above = open & !least & lowest_only(values).wrapping_neg();
                let below = open & !most & (values | facts(values).highest_only.wrapping_sub(1));
                crowded |= (open != 0) & ((above == 0) | (below == 0));
                least |= lowest_only(above);
                most |= facts(below).highest_only;
            }
            if crowded {
                return false;
            }
            (group.least, group.most) = (least, most);
            let ends = [least, most].map(|values| group.factor * i64::from(facts(values).total));
            low += ends[0].min(ends[1]);
            high += ends[0].max(ends[1]);
        }
        if rest < low || rest > high {
            return false;
        }
        for group in &self.groups {
            let (rise, fall) = if group.factor > 0 {
                (rest - low, high - rest)
            } else {
                (high - rest, rest - low)
            };
            let span = i64::from(facts(group.open).highest) - i64::from(facts(group.open).lowest);
            let step = group.factor.abs();
            if rise.min(fall) < span * step {
                let (rise, fall) =
                    if step == 1 { (rise, fall) } else { (rise / step, fall / step) };
                group.stretch(&self.vars[group.cells.clone()], rise, fall, store);
            }
        }
        true
    }
}

impl Group {
    /// Without one cell, the least that the others hold falls by at most the top of the unbroken
    /// run of taken values that starts at that cell's lowest. The same goes for the most.
    #[inline(always)]
    fn stretch(&self, vars: &[Var], rise: i64, fall: i64, store: &mut Store) {
        let (free_low, free_high) = (self.open & !self.least, self.open & !self.most);
        for &var in vars {
            let values = store.get(var);
            let gap_above = lowest_only(free_low & lowest_only(values).wrapping_neg());
            let top = facts(self.least & gap_above.wrapping_sub(1)).highest;
            let gap_below = facts(free_high & facts(values).highest_only.wrapping_sub(1)).highest;
            let bottom = facts(self.most & !up_to(gap_below.into())).lowest;
            let allowed = up_to(i64::from(top) + rise) & !up_to(i64::from(bottom) - fall - 1);
            store.keep(var, allowed | when(is_single(values), values));
        }
    }
}

/// The value that gives `rest` when multiplied by `factor`, if there is one.
fn solving(factor: i64, rest: i64) -> Values {
    let value = if factor.abs() == 1 { rest * factor } else { rest / factor };
    if (1..=16).contains(&value) && value * factor == rest { only(value as u8) } else { 0 }
}
