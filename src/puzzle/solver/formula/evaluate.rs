//! A formula's value for given cell values, and its range for given candidates.
//!
//! This is the solver's own reading of a formula: the rule's plain check audits it with another.

use crate::puzzle::formula::{Comparison, Expr, Operator};
use crate::puzzle::solver::values::{Values, facts};

/// A bit for each cell that `expr` reads.
pub(super) fn cells_of(expr: &Expr) -> u32 {
    match expr {
        Expr::Number(_) => 0,
        Expr::Cell(cell) => 1 << cell,
        Expr::Negate(inner) | Expr::Abs(inner) | Expr::Not(inner) => cells_of(inner),
        Expr::Arithmetic(first, steps) => {
            steps.iter().fold(cells_of(first), |cells, step| cells | cells_of(&step.1))
        }
        Expr::Compare(left, _, right) => cells_of(left) | cells_of(right),
        Expr::Min(all) | Expr::Max(all) | Expr::And(all) | Expr::Or(all) => {
            all.iter().fold(0, |cells, expr| cells | cells_of(expr))
        }
    }
}

/// Whether the formula is true, or with `wanted` false, whether it is not.
pub(super) fn agrees(expr: &Expr, wanted: bool, values: &[i16; 32]) -> bool {
    value(expr, values).is_some_and(|value| value != 0) == wanted
}

/// `None` for a zero divisor or an overflow.
#[inline(always)]
pub(super) fn value(expr: &Expr, values: &[i16; 32]) -> Option<i64> {
    match expr {
        Expr::Number(number) => Some(*number),
        Expr::Cell(cell) => Some(values[cell % 32].into()),
        _ => compound_value(expr, values),
    }
}

fn compound_value(expr: &Expr, values: &[i16; 32]) -> Option<i64> {
    match expr {
        Expr::Number(_) | Expr::Cell(_) => value(expr, values),
        Expr::Negate(inner) => value(inner, values)?.checked_neg(),
        Expr::Abs(inner) => value(inner, values)?.checked_abs(),
        Expr::Not(inner) => Some((value(inner, values)? == 0).into()),
        Expr::Arithmetic(first, steps) => {
            steps.iter().try_fold(value(first, values)?, |left, (operator, right)| {
                apply(left, *operator, value(right, values)?)
            })
        }
        Expr::Compare(left, how, right) => {
            Some(compare(value(left, values)?, *how, value(right, values)?).into())
        }
        Expr::Min(all) => {
            all.iter().try_fold(i64::MAX, |least, expr| Some(least.min(value(expr, values)?)))
        }
        Expr::Max(all) => {
            all.iter().try_fold(i64::MIN, |most, expr| Some(most.max(value(expr, values)?)))
        }
        Expr::And(all) | Expr::Or(all) => {
            let settles = matches!(expr, Expr::Or(_));
            for operand in all {
                if (value(operand, values)? != 0) == settles {
                    return Some(settles.into());
                }
            }
            Some((!settles).into())
        }
    }
}

pub(super) fn apply(left: i64, operator: Operator, right: i64) -> Option<i64> {
    let rounded_up = || left.wrapping_rem(right) != 0 && (left < 0) != (right < 0);
    match operator {
        Operator::Add => left.checked_add(right),
        Operator::Subtract => left.checked_sub(right),
        Operator::Multiply => left.checked_mul(right),
        Operator::Divide => Some(left.checked_div(right)? - i64::from(rounded_up())),
        Operator::Remainder => {
            (right != 0).then(|| left.wrapping_rem(right) + if rounded_up() { right } else { 0 })
        }
    }
}

pub(super) fn compare(left: i64, how: Comparison, right: i64) -> bool {
    match how {
        Comparison::Equal => left == right,
        Comparison::NotEqual => left != right,
        Comparison::Less => left < right,
        Comparison::LessOrEqual => left <= right,
        Comparison::Greater => left > right,
        Comparison::GreaterOrEqual => left >= right,
    }
}

pub(super) fn opposite(how: Comparison) -> Comparison {
    match how {
        Comparison::Equal => Comparison::NotEqual,
        Comparison::NotEqual => Comparison::Equal,
        Comparison::Less => Comparison::GreaterOrEqual,
        Comparison::LessOrEqual => Comparison::Greater,
        Comparison::Greater => Comparison::LessOrEqual,
        Comparison::GreaterOrEqual => Comparison::Less,
    }
}

/// The least and the most.
type Range = (i64, i64);

/// Works out ranges that hold every value that a formula can take.
pub(super) struct Ranges<'a> {
    candidates: &'a [Values; 32],
    /// Whether a zero divisor or an overflow could not be ruled out.
    pub may_fail: bool,
    /// The furthest from 0 that a number or a step has been.
    pub largest: u64,
}

impl<'a> Ranges<'a> {
    pub fn new(candidates: &'a [Values; 32]) -> Self {
        Ranges { candidates, may_fail: false, largest: 0 }
    }

    /// Whether the formula may be true, and whether it may be not true.
    pub fn outcomes(mut self, expr: &Expr) -> (bool, bool) {
        let (may_hold, may_not) = truths(self.of(expr));
        (may_hold, may_not || self.may_fail)
    }

    pub fn of(&mut self, expr: &Expr) -> Range {
        match expr {
            Expr::Number(number) => {
                self.largest = self.largest.max(number.unsigned_abs());
                (*number, *number)
            }
            Expr::Cell(cell) => {
                let facts = facts(self.candidates[cell % 32]);
                (facts.lowest.into(), facts.highest.into())
            }
            Expr::Negate(inner) => {
                let inner = self.of(inner);
                self.step((0, 0), Operator::Subtract, inner)
            }
            Expr::Abs(inner) => {
                let (low, high) = self.of(inner);
                let (from, to) = self.step((0, 0), Operator::Subtract, (low, high));
                (low.max(from).max(0), high.max(to))
            }
            Expr::Not(inner) => {
                let (may_hold, may_not) = truths(self.of(inner));
                truth(may_not, may_hold)
            }
            Expr::Arithmetic(first, steps) => {
                steps.iter().fold(self.of(first), |left, (operator, right)| {
                    let right = self.of(right);
                    self.step(left, *operator, right)
                })
            }
            Expr::Compare(left, how, right) => {
                let (left, right) = (self.of(left), self.of(right));
                truth(may_compare(left, *how, right), may_compare(left, opposite(*how), right))
            }
            Expr::Min(all) => all
                .iter()
                .map(|expr| self.of(expr))
                .fold((i64::MAX, i64::MAX), |a, b| (a.0.min(b.0), a.1.min(b.1))),
            Expr::Max(all) => all
                .iter()
                .map(|expr| self.of(expr))
                .fold((i64::MIN, i64::MIN), |a, b| (a.0.max(b.0), a.1.max(b.1))),
            Expr::And(all) => self.until(all, false),
            Expr::Or(all) => self.until(all, true),
        }
    }

    /// The range of operands that are read until one is `settles`.
    fn until(&mut self, all: &[Expr], settles: bool) -> Range {
        let mut may_settle = false;
        let may_pass = all.iter().all(|operand| {
            let (may_hold, may_not) = truths(self.of(operand));
            may_settle |= if settles { may_hold } else { may_not };
            if settles { may_not } else { may_hold }
        });
        if settles { truth(may_settle, may_pass) } else { truth(may_pass, may_settle) }
    }

    fn step(&mut self, left: Range, operator: Operator, right: Range) -> Range {
        let range = range_after(left, operator, right);
        self.may_fail |= range.is_none();
        range.inspect(|it| {
            self.largest = self.largest.max(it.0.unsigned_abs()).max(it.1.unsigned_abs())
        });
        range.unwrap_or(match operator {
            // Keep the bound that did not overflow: a long product is still at least its least.
            Operator::Multiply if left.0 >= 0 && right.0 >= 0 => {
                (left.0.saturating_mul(right.0), i64::MAX)
            }
            _ => (i64::MIN, i64::MAX),
        })
    }
}

/// `None` if the step may fail.
pub(super) fn range_after(left: Range, operator: Operator, right: Range) -> Option<Range> {
    let corners = |pairs: &[(i64, i64)]| {
        pairs.iter().try_fold((i64::MAX, i64::MIN), |(low, high), &(a, b)| {
            apply(a, operator, b).map(|value| (low.min(value), high.max(value)))
        })
    };
    match operator {
        Operator::Add => left.0.checked_add(right.0).zip(left.1.checked_add(right.1)),
        Operator::Subtract => left.0.checked_sub(right.1).zip(left.1.checked_sub(right.0)),
        Operator::Divide | Operator::Remainder if right.0 <= 0 && 0 <= right.1 => None,
        Operator::Multiply | Operator::Divide => {
            corners(&[(left.0, right.0), (left.0, right.1), (left.1, right.0), (left.1, right.1)])
        }
        Operator::Remainder => {
            let quotient = |left| apply(left, Operator::Divide, right.0);
            if right.0 == right.1 && quotient(left.0) == quotient(left.1) {
                corners(&[(left.0, right.0), (left.1, right.0)])
            } else {
                Some((right.0.min(-1) + 1, right.1.max(1) - 1))
            }
        }
    }
}

fn truths((low, high): Range) -> (bool, bool) {
    (low != 0 || high != 0, low <= 0 && 0 <= high)
}

fn truth(may_hold: bool, may_not: bool) -> Range {
    ((!may_not).into(), may_hold.into())
}

fn may_compare(left: Range, how: Comparison, right: Range) -> bool {
    match how {
        Comparison::Equal => left.0 <= right.1 && right.0 <= left.1,
        Comparison::NotEqual => left.0 != right.1 || left.1 != right.0,
        Comparison::Less | Comparison::LessOrEqual => compare(left.0, how, right.1),
        Comparison::Greater | Comparison::GreaterOrEqual => compare(left.1, how, right.0),
    }
}
