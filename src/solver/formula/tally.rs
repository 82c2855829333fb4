//! Comparisons of a sum in which each term reads one cell, such as `a % 2 + b % 2 == 1`.

use smallvec::SmallVec;

use super::condition::Candidates;
use super::evaluate::{apply, cells_of, compare, value};
use crate::formula::{Comparison, Expr, Operator};
use crate::solver::values::{Values, only, when};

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
        let term = |expr, cell: u8| small(value(expr, &[cell; 32])?.checked_mul(factor)?);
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
pub(in crate::solver) struct Tally {
    terms: Vec<Term>,
    /// A bit for each total that passes, counted from the least possible.
    passing: u128,
}

struct Term {
    cell: usize,
    /// Each amount over the least that the cell can add, with the values that add it.
    amounts: SmallVec<[(u8, Values); 9]>,
}

impl Tally {
    pub(super) fn of(left: &Expr, how: Comparison, right: &Expr, size: usize) -> Option<Tally> {
        if let Some(terms) = Terms::of_difference(left, right, size) {
            return Tally::new(&terms, |total| compare(total, how, 0));
        }
        // As in `(a + b + c) % 10 == 0`.
        let (Expr::Arithmetic(sum, steps), &Expr::Number(target)) = (left, right) else {
            return None;
        };
        let [(operator, Expr::Number(operand))] = steps[..] else { return None };
        let terms = Terms::of_difference(sum, &Expr::Number(0), size)?;
        Tally::new(&terms, |total| {
            apply(total, operator, operand).is_some_and(|result| compare(result, how, target))
        })
    }

    fn new(terms: &Terms, passes: impl Fn(i64) -> bool) -> Option<Tally> {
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
        let passing = (0..=span)
            .fold(0, |passing, total| passing | u128::from(passes(least + total)) << total);
        Some(Tally { terms: listed, passing })
    }

    pub(super) fn cells(&self) -> u32 {
        self.terms.iter().fold(0, |cells, term| cells | 1 << term.cell)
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
        let mut needed = reached & self.passing;
        if needed == reached || needed == 0 {
            return needed != 0;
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
        true
    }
}
