//! Comparisons of a sum in which each term reads one cell, such as `a % 2 + b % 2 == 1`.

use std::cmp::Reverse;

use itertools::Itertools;

use super::Part;
use super::condition::Candidates;
use super::evaluate::{agrees, cells_of, compare, value};
use crate::puzzle::formula::{Comparison, Expr, Operator};
use crate::puzzle::solver::propagators::Times;
use crate::puzzle::solver::store::Var;
use crate::puzzle::solver::values::{Values, bits, facts, is_single, only, when};

/// A cell beyond `z`, which stands for the total of a sum.
const TOTAL: usize = 31;

/// Keeps every sum of terms far from overflow.
const LARGEST_TERM: i64 = 1 << 40;

/// What each value of each cell adds.
pub(super) struct Terms {
    size: usize,
    cells: Vec<(usize, [i64; 16])>,
    constant: i64,
}

impl Terms {
    /// The terms of `left - right`, if it is such a sum.
    pub fn of_difference(left: &Expr, right: &Expr, size: usize) -> Option<Terms> {
        let mut terms = Terms { size, cells: Vec::new(), constant: 0 };
        terms.add(left, 1)?;
        terms.add(right, -1)?;
        Some(terms)
    }

    fn add(&mut self, expr: &Expr, factor: i64) -> Option<()> {
        let small = |number: i64| (number.unsigned_abs() < LARGEST_TERM as u64).then_some(number);
        let term = |expr, cell: i16| small(value(expr, &[cell; 32])?.checked_mul(factor)?);
        let read = cells_of(expr);
        match expr {
            _ if read == 0 => self.constant = small(self.constant + term(expr, 1)?)?,
            _ if read.is_power_of_two() => {
                let cell = read.trailing_zeros() as usize;
                let at = self.cells.iter().position(|entry| entry.0 == cell).unwrap_or_else(|| {
                    self.cells.push((cell, [0; 16]));
                    self.cells.len() - 1
                });
                for (value, adds) in (1..).zip(&mut self.cells[at].1[..self.size]) {
                    *adds = small(*adds + term(expr, value)?)?;
                }
            }
            Expr::Negate(inner) => self.add(inner, -factor)?,
            Expr::Arithmetic(first, steps)
                if steps
                    .iter()
                    .all(|step| matches!(step.0, Operator::Add | Operator::Subtract)) =>
            {
                self.add(first, factor)?;
                for (operator, operand) in steps {
                    self.add(operand, if *operator == Operator::Add { factor } else { -factor })?;
                }
            }
            Expr::Arithmetic(first, steps) => match (&**first, &steps[..]) {
                (Expr::Number(_), [(Operator::Multiply, inner)]) => {
                    self.add(inner, term(first, 1)?)?
                }
                (inner, [(Operator::Multiply, number @ Expr::Number(_))]) => {
                    self.add(inner, term(number, 1)?)?
                }
                _ => return None,
            },
            _ => return None,
        }
        Some(())
    }

    /// Each cell's factor and the total that makes the sum 0, if every term is a plain multiple.
    pub fn linear(&self) -> Option<(Vec<(usize, i64)>, i64)> {
        let (mut factors, mut total) = (Vec::new(), -self.constant);
        for (cell, adds) in &self.cells {
            let factor = adds[1] - adds[0];
            if adds[..self.size].windows(2).any(|pair| pair[1] - pair[0] != factor) {
                return None;
            }
            factors.push((*cell, factor));
            total -= adds[0] - factor;
        }
        Some((factors, total))
    }
}

/// Such a sum with few possible totals, so that sets of totals fit in one number. A cell outside
/// the sum that the comparison also reads is a last term, which adds nothing.
#[derive(Clone)]
pub(in crate::puzzle::solver) struct SmallSum {
    terms: Vec<Term>,
}

#[derive(Clone)]
struct Term {
    cell: usize,
    moves: Vec<Move>,
}

/// What some values of a cell do.
#[derive(Clone, Copy)]
struct Move {
    values: Values,
    /// What they add, over the least that the cell can.
    amount: u8,
    /// A bit for each total of the earlier terms that they may follow.
    after: u128,
}

impl Term {
    fn new(cell: usize, moves: impl Iterator<Item = Move>) -> Term {
        let mut merged = Vec::<Move>::with_capacity(9);
        for new in moves.filter(|it| it.values != 0) {
            match merged.iter_mut().find(|it| (it.amount, it.after) == (new.amount, new.after)) {
                Some(known) => known.values |= new.values,
                None => merged.push(new),
            }
        }
        Term { cell, moves: merged }
    }

    fn adds_as(&self, other: &Term) -> bool {
        let agree = |a: &Move, b: &Move| a.values & b.values == 0 || a.amount == b.amount;
        self.moves.iter().all(|a| other.moves.iter().all(|b| agree(a, b)))
    }

    /// Lets each value follow the totals that `join` makes of its own and those in `other`.
    fn join(&mut self, other: &Term, join: fn(u128, u128) -> u128) {
        let moves = self.moves.iter().cartesian_product(&other.moves).map(|(a, b)| Move {
            values: a.values & b.values,
            amount: a.amount,
            after: join(a.after, b.after),
        });
        *self = Term::new(self.cell, moves);
    }
}

impl SmallSum {
    pub(super) fn of(left: &Expr, how: Comparison, right: &Expr, size: usize) -> Option<SmallSum> {
        if let Some(terms) = Terms::of_difference(left, right, size) {
            return SmallSum::new(&terms, None, |total, _| compare(total, how, 0));
        }
        // A sum within something else, as in `(a + b + c) % 10 == d`.
        let mut outer = Expr::Compare(left.clone().into(), how, right.clone().into());
        let terms = take_sum(&mut outer, size)?;
        let others = cells_of(&outer) & !(1 << TOTAL);
        let small = |(_, adds): &(usize, [i64; 16])| adds.iter().all(|adds| adds.abs() < 1000);
        if others.count_ones() > 1 || terms.constant.abs() >= 1000 || !terms.cells.iter().all(small)
        {
            return None;
        }
        SmallSum::new(&terms, bits(others.into()).next(), |total, other| {
            let mut values = [other.into(); 32];
            values[TOTAL] = total as i16;
            agrees(&outer, true, &values)
        })
    }

    fn new(
        terms: &Terms,
        other: Option<usize>,
        passes: impl Fn(i64, u8) -> bool,
    ) -> Option<SmallSum> {
        let (mut least, mut span, mut listed) = (terms.constant, 0, Vec::new());
        for (cell, adds) in &terms.cells {
            let adds = &adds[..terms.size];
            let (low, high) = (*adds.iter().min()?, *adds.iter().max()?);
            (least, span) = (least + low, span + high - low);
            if span >= 128 {
                return None;
            }
            let moves = (1..).zip(adds).map(|(value, adds)| Move {
                values: only(value),
                amount: (adds - low) as u8,
                after: u128::MAX,
            });
            listed.push(Term::new(*cell, moves));
        }
        let totals = |value| {
            (0..=span).fold(0, |passing, total| {
                passing | u128::from(passes(least + total, value)) << total
            })
        };
        if let Some(cell) = other {
            let moves = (1..=terms.size as u8).map(|value| Move {
                values: only(value),
                amount: 0,
                after: totals(value),
            });
            listed.push(Term::new(cell, moves));
        } else {
            let passing = totals(1);
            listed.last_mut()?.moves.iter_mut().for_each(|it| it.after = passing >> it.amount);
        }
        Some(SmallSum { terms: listed })
    }

    /// The same constraint as a limit on how often one value occurs, if that is what it says.
    pub(super) fn as_count(&self) -> Option<Part> {
        let (last, cells) = (self.terms.last()?, self.terms.len() as u32);
        let [a, b] = last.moves[..] else { return None };
        let (none, one) = if a.amount == 0 { (a, b) } else { (b, a) };
        let counted = [a, b].into_iter().find(|it| is_single(it.values))?;
        // Whether a total passes must not depend on how the last cell came to it.
        let earlier = (1 << cells) - 1;
        if (none.amount, one.amount) != (0, 1)
            || (none.after >> 1 ^ one.after) & earlier >> 1 != 0
            || !self.terms.iter().all(|term| term.adds_as(last))
        {
            return None;
        }
        let passing = none.after & earlier | (one.after & earlier) << 1;
        let counts =
            if counted.amount == 1 { passing } else { passing.reverse_bits() >> (127 - cells) }
                as u64;
        let (least, most) = (counts.trailing_zeros(), counts.checked_ilog2()?);
        let times = Times {
            least: least as u16,
            most: most as u16,
            gaps: !counts & ((1 << most) - (1 << least)),
        };
        Some(Part::Occurs(
            self.terms.iter().map(|term| term.cell).collect(),
            facts(counted.values).lowest,
            times,
        ))
    }

    /// Takes in another comparison of the same sum, so that both must pass, or else either.
    pub(super) fn absorb(&mut self, other: &SmallSum, both: bool) -> bool {
        let is_same_sum = self.len() == other.len() && self.starts_with(other, |a, b| a == b);
        if let (true, Some(own), Some(other)) =
            (is_same_sum, self.terms.last_mut(), other.terms.last())
        {
            own.join(other, if both { |a, b| a & b } else { |a, b| a | b });
        }
        is_same_sum
    }

    /// Comparisons of one running total at several points, as on a line that is cut into sums, prune
    /// far more as one. Each sum comes with the variables that its letters stand for.
    pub fn chained<'v>(mut sums: Vec<(&SmallSum, &'v [Var])>) -> Vec<(SmallSum, &'v [Var])> {
        sums.sort_by_key(|(sum, vars)| (vars[sum.terms[0].cell], Reverse(sum.len())));
        let mut chains = Vec::<(SmallSum, &[Var])>::new();
        for (sum, vars) in sums {
            let first = vars[sum.terms[0].cell];
            let mut near =
                chains.iter_mut().rev().take_while(|it| it.1[it.0.terms[0].cell] == first);
            match near.find(|(chain, own)| chain.starts_with(sum, |a, b| own[a] == vars[b])) {
                Some((chain, _)) => {
                    let last = sum.len() - 1;
                    chain.terms[last].join(&sum.terms[last], |a, b| a & b);
                }
                None => chains.push((sum.clone(), vars)),
            }
        }
        chains
    }

    fn len(&self) -> usize {
        self.terms.len()
    }

    /// Whether it reads the cells of `other` first, and has the same total before the last of them.
    fn starts_with(&self, other: &SmallSum, is_same: impl Fn(usize, usize) -> bool) -> bool {
        let pairs = || self.terms.iter().zip(&other.terms);
        other.len() <= self.len()
            && pairs().all(|(a, b)| is_same(a.cell, b.cell))
            && pairs().take(other.len() - 1).all(|(a, b)| a.adds_as(b))
    }

    pub(super) fn cells(&self) -> u32 {
        self.terms.iter().fold(0, |cells, term| cells | 1 << term.cell)
    }

    pub(super) fn narrow(&self, cells: &mut Candidates) -> bool {
        let if_left = |values: Values, totals: u128| if values != 0 { totals } else { 0 };
        let (mut before, mut reached) = ([0; 32], 1_u128);
        for (term, before) in self.terms.iter().zip(&mut before) {
            let (candidates, totals) = (cells[term.cell], reached);
            *before = totals;
            reached = term.moves.iter().fold(0, |next, it| {
                next | if_left(candidates & it.values, (totals & it.after) << it.amount)
            });
        }
        let mut needed = reached;
        for (term, before) in self.terms.iter().zip(before).rev() {
            let (mut earlier, mut kept) = (0, 0);
            for it in &term.moves {
                let from = needed >> it.amount & before & it.after;
                let from = if_left(cells[term.cell] & it.values, from);
                earlier |= from;
                kept |= when(from != 0, it.values);
            }
            if earlier == 0 {
                return false;
            }
            cells[term.cell] &= kept;
            needed = earlier;
        }
        true
    }
}

/// Takes the first sum of several cells out of `expr`, leaving the cell [`TOTAL`] in its place.
fn take_sum(expr: &mut Expr, size: usize) -> Option<Terms> {
    if cells_of(expr).count_ones() < 2 {
        return None;
    }
    if let Some(terms) = Terms::of_difference(expr, &Expr::Number(0), size) {
        *expr = Expr::Cell(TOTAL);
        return Some(terms);
    }
    let take = |inner: &mut Expr| take_sum(inner, size);
    match expr {
        Expr::Number(_) | Expr::Cell(_) => None,
        Expr::Negate(inner) | Expr::Abs(inner) | Expr::Not(inner) => take(inner),
        Expr::Arithmetic(first, steps) => {
            take(first).or_else(|| steps.iter_mut().find_map(|step| take(&mut step.1)))
        }
        Expr::Compare(left, _, right) => take(left).or_else(|| take(right)),
        Expr::Min(all) | Expr::Max(all) | Expr::And(all) | Expr::Or(all) => {
            all.iter_mut().find_map(take)
        }
    }
}
