//! What a formula means, worked out the plain way. The solver has its own.

use super::{Comparison, Expr, Operator};

impl Expr {
    /// Whether the formula is true when `a`, `b`… have these values.
    pub fn is_true_of(&self, values: &[i64]) -> bool {
        self.value(values).is_some_and(|value| value != 0)
    }

    /// `None` after a zero divisor or an overflow.
    fn value(&self, values: &[i64]) -> Option<i64> {
        let of = |operand: &Expr| operand.value(values);
        // Whether some operand has the truth `wanted`. Those after it are not worked out.
        let any_is = |operands: &[Expr], wanted: bool| {
            let mut truths = operands.iter().map(|operand| Some((of(operand)? != 0) == wanted));
            truths.find(|&truth| truth != Some(false)).unwrap_or(Some(false))
        };
        match self {
            Expr::Number(number) => Some(*number),
            Expr::Cell(index) => Some(values[*index]),
            Expr::Negate(operand) => of(operand)?.checked_neg(),
            Expr::Abs(operand) => of(operand)?.checked_abs(),
            Expr::Not(operand) => Some((of(operand)? == 0).into()),
            Expr::Arithmetic(first, steps) => steps
                .iter()
                .try_fold(of(first)?, |left, (operator, right)| apply(*operator, left, of(right)?)),
            Expr::Compare(left, comparison, right) => {
                Some(compare(*comparison, of(left)?, of(right)?).into())
            }
            Expr::Min(operands) => {
                operands.iter().try_fold(i64::MAX, |least, next| Some(least.min(of(next)?)))
            }
            Expr::Max(operands) => {
                operands.iter().try_fold(i64::MIN, |most, next| Some(most.max(of(next)?)))
            }
            Expr::And(operands) => Some((!any_is(operands, false)?).into()),
            Expr::Or(operands) => Some(any_is(operands, true)?.into()),
        }
    }
}

fn apply(operator: Operator, left: i64, right: i64) -> Option<i64> {
    let (left, right) = (i128::from(left), i128::from(right));
    let rounded_down = || (left * right.signum()).checked_div_euclid(right.abs());
    let exact = match operator {
        Operator::Add => left + right,
        Operator::Subtract => left - right,
        Operator::Multiply => left * right,
        Operator::Divide => rounded_down()?,
        Operator::Remainder => left - right * rounded_down()?,
    };
    exact.try_into().ok()
}

fn compare(comparison: Comparison, left: i64, right: i64) -> bool {
    match comparison {
        Comparison::Equal => left == right,
        Comparison::NotEqual => left != right,
        Comparison::Less => left < right,
        Comparison::LessOrEqual => left <= right,
        Comparison::Greater => left > right,
        Comparison::GreaterOrEqual => left >= right,
    }
}
