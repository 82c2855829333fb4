//! Narrows a formula that has no special form, by trying out its cells' values.

use smallvec::SmallVec;

use super::condition::Candidates;
use super::evaluate::{Ranges, agrees, cells_of};
use super::spans::{Spans, TRIALS, Trials};
use crate::puzzle::formula::Expr;
use crate::puzzle::solver::values::{bits, each, facts, is_single, only, up_to};

/// Up to this many combinations of candidates are all tried.
const FEW_COMBINATIONS: usize = 3 * TRIALS;

pub(in crate::puzzle::solver) struct Ranged {
    expr: Expr,
    /// Whether it is to be true.
    wanted: bool,
    /// A bit for each cell that it reads.
    pub cells: u32,
    /// Whether [`Spans`] can work it out.
    is_small: bool,
}

impl Ranged {
    pub fn new(expr: &Expr, wanted: bool, size: usize) -> Ranged {
        let all = [up_to(size as i64); 32];
        let mut ranges = Ranges::new(&all);
        ranges.of(expr);
        let is_small = !ranges.may_fail && ranges.largest < i16::MAX as u64;
        Ranged { expr: expr.clone(), wanted, cells: cells_of(expr), is_small }
    }

    pub fn narrow(&self, cells: &mut Candidates, peers: &[Candidates]) -> bool {
        // Trials one by one are dear, and the ranges may settle it.
        if !self.is_small
            && let outcomes @ ((false, _) | (_, false)) = self.outcomes(cells)
        {
            return outcomes.0;
        }
        let open = bits(self.cells.into()).filter(|&cell| !is_single(cells[cell]));
        let open = SmallVec::<[usize; 32]>::from_iter(open);
        let count = |&cell: &usize| usize::from(facts(cells[cell]).count);
        let combinations = open.iter().map(count).fold(1, usize::saturating_mul);
        let kept = if combinations <= FEW_COMBINATIONS {
            self.try_combinations(cells, &open, combinations, peers)
        } else {
            Some(self.try_values(cells, &open, peers))
        };
        let Some(kept) = kept else { return false };
        open.iter().for_each(|&cell| cells[cell] = kept[cell]);
        open.iter().all(|&cell| cells[cell] != 0)
    }

    /// Whether it may come out as wanted, and whether it may not.
    fn outcomes(&self, cells: &Candidates) -> (bool, bool) {
        let (may_hold, may_not) = Ranges::new(cells).outcomes(&self.expr);
        if self.wanted { (may_hold, may_not) } else { (may_not, may_hold) }
    }

    /// The values that the open cells have in the combinations that fit, if any does.
    fn try_combinations(
        &self,
        cells: &Candidates,
        open: &[usize],
        count: usize,
        peers: &[Candidates],
    ) -> Option<Candidates> {
        let (mut trials, mut kept) = (self.trials(cells, peers), None);
        let mut left = *cells;
        for first in (0..count).step_by(TRIALS) {
            let used = TRIALS.min(count - first);
            for trial in 0..used {
                open.iter().for_each(|&cell| trials.fix(trial, cell, facts(left[cell]).lowest));
                // On to the next combination, as an odometer goes.
                for &cell in open {
                    left[cell] &= left[cell] - 1;
                    if left[cell] != 0 {
                        break;
                    }
                    left[cell] = cells[cell];
                }
            }
            for trial in bits(self.passing(&trials, used).into()) {
                let kept = kept.get_or_insert([0; 32]);
                open.iter().for_each(|&cell| kept[cell] |= trials.sets[cell][trial]);
            }
        }
        kept
    }

    /// The values with which the formula may still come out, while the other cells range freely.
    fn try_values(&self, cells: &Candidates, open: &[usize], peers: &[Candidates]) -> Candidates {
        let (mut tried, mut kept) = (SmallVec::<[(u8, u8); 256]>::new(), [0; 32]);
        for &cell in open {
            tried.extend(each(cells[cell]).map(|value| (cell as u8, value)));
        }
        for tried in tried.chunks(TRIALS) {
            let mut trials = self.trials(cells, peers);
            for (trial, &(cell, value)) in tried.iter().enumerate() {
                trials.fix(trial, cell.into(), value);
            }
            for (cell, value) in bits(self.passing(&trials, tried.len()).into()).map(|at| tried[at])
            {
                kept[usize::from(cell)] |= only(value);
            }
        }
        kept
    }

    fn trials<'a>(&self, cells: &Candidates, peers: &'a [Candidates]) -> Trials<'a> {
        Trials::new(&cells[..=self.cells.ilog2() as usize], peers)
    }

    /// A bit for each of the first `used` trials in which the formula may come out as wanted.
    fn passing(&self, trials: &Trials, used: usize) -> u32 {
        if self.is_small {
            return Spans::of(&self.expr, trials).may_be(self.wanted) & u32::MAX >> (TRIALS - used);
        }
        let passes = |&trial: &usize| {
            let cells = std::array::from_fn(|cell| trials.sets.get(cell).map_or(1, |it| it[trial]));
            if bits(self.cells.into()).all(|cell| is_single(cells[cell])) {
                return agrees(&self.expr, self.wanted, &cells.map(|it| facts(it).lowest.into()));
            }
            self.outcomes(&cells).0
        };
        (0..used).filter(passes).fold(0, |passing, trial| passing | 1 << trial)
    }
}
