//! Comparisons of a sum in which each term reads one cell, such as `a % 2 + b % 2 == 1`.

use smallvec::SmallVec;

use super::Part;
use super::condition::Candidates;
use super::evaluate::{agrees, cells_of, compare, value};
use crate::puzzle::formula::{Comparison, Expr, Operator};
use crate::puzzle::solver::propagators::Times;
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

/// Such a sum with few possible totals, so that sets of totals fit in one number.
pub(in crate::puzzle::solver) struct SmallSum {
    terms: Vec<Term>,
    /// A cell outside the sum that the comparison also reads.
    other: Option<usize>,
    /// For values of that cell, a bit for each total that passes, counted from the least possible.
    passing: SmallVec<[(Values, u128); 1]>,
}

#[derive(PartialEq)]
struct Term {
    cell: usize,
    /// Each amount over the least that the cell can add, with the values that add it.
    amounts: SmallVec<[(u8, Values); 9]>,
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
            let mut amounts = SmallVec::<[(u8, Values); 9]>::new();
            for (value, amount) in (1..).zip(adds.iter().map(|adds| (adds - low) as u8)) {
                match amounts.iter_mut().find(|entry| entry.0 == amount) {
                    Some(entry) => entry.1 |= only(value),
                    None => amounts.push((amount, only(value))),
                }
            }
            listed.push(Term { cell: *cell, amounts });
        }
        let totals = |value| {
            (0..=span).fold(0, |passing, total| {
                passing | u128::from(passes(least + total, value)) << total
            })
        };
        let passing = match other {
            Some(_) => (1..=terms.size as u8).map(|value| (only(value), totals(value))).collect(),
            None => smallvec::smallvec![(Values::MAX, totals(1))],
        };
        Some(SmallSum { terms: listed, other, passing })
    }

    /// The same constraint as a limit on how often one value occurs, if that is what it says.
    pub(super) fn as_count(&self) -> Option<Part> {
        let ([(_, passing)], [_, _]) = (&self.passing[..], &self.terms.first()?.amounts[..]) else {
            return None;
        };
        let (amounts, cells) = (&self.terms[0].amounts, self.terms.len() as u32);
        let (adds, counted) = *amounts.iter().find(|(_, values)| is_single(*values))?;
        if self.terms.iter().any(|term| term.amounts != *amounts)
            || amounts[0].0 + amounts[1].0 != 1
        {
            return None;
        }
        let counts =
            if adds == 1 { *passing } else { passing.reverse_bits() >> (127 - cells) } as u64;
        let (least, most) = (counts.trailing_zeros(), counts.checked_ilog2()?);
        let times = Times {
            least: least as u16,
            most: most as u16,
            gaps: !counts & ((1 << most) - (1 << least)),
        };
        Some(Part::Occurs(
            self.terms.iter().map(|term| term.cell).collect(),
            facts(counted).lowest,
            times,
        ))
    }

    /// Takes in another comparison of the same sum, so that both must pass, or else either.
    pub(super) fn absorb(&mut self, other: &SmallSum, both: bool) -> bool {
        let is_same_sum = self.terms == other.terms && self.other == other.other;
        for (own, other) in self.passing.iter_mut().zip(&other.passing).filter(|_| is_same_sum) {
            own.1 = if both { own.1 & other.1 } else { own.1 | other.1 };
        }
        is_same_sum
    }

    pub(super) fn cells(&self) -> u32 {
        self.terms
            .iter()
            .map(|term| term.cell)
            .chain(self.other)
            .fold(0, |cells, cell| cells | 1 << cell)
    }

    pub(super) fn narrow(&self, cells: &mut Candidates) -> bool {
        let if_left = |values: Values, totals: u128| if values != 0 { totals } else { 0 };
        let (mut before, mut reached) = ([0; 32], 1_u128);
        for (term, before) in self.terms.iter().zip(&mut before) {
            *before = reached;
            reached = term.amounts.iter().fold(0, |next, &(amount, values)| {
                next | if_left(cells[term.cell] & values, reached << amount)
            });
        }
        let (mut needed, mut kept) = (0, 0);
        for &(values, passing) in &self.passing {
            let totals = if_left(
                self.other.map_or(values, |other| cells[other] & values),
                passing & reached,
            );
            needed |= totals;
            kept |= when(totals != 0, values);
        }
        if needed == 0 {
            return false;
        }
        for (term, before) in self.terms.iter().zip(before).rev() {
            let (mut earlier, mut kept) = (0, 0);
            for &(amount, values) in &term.amounts {
                let from = if_left(cells[term.cell] & values, needed >> amount & before);
                earlier |= from;
                kept |= when(from != 0, values);
            }
            cells[term.cell] &= kept;
            needed = earlier;
        }
        self.other.is_none_or(|other| {
            cells[other] &= kept;
            cells[other] != 0
        })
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
