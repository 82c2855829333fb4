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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn formulas_follow_the_manual() {
        for (text, is_true) in [
            ("a + b * c == 23 and (a + b) * c == 35", true),
            ("c - a - b == -2 and 60 / a / b == 5", true),
            ("-c / a == -2 and -c % a == 1 and c % -a == -1 and c / -a == -2", true),
            ("a < b < c and not a < c < b", true),
            ("a == 3 or b == 0 and c == 0", true),
            ("min(c, a, b) + MAX(a, b) + abs(A - c) == 9", true),
            ("(a > 1) + (b > 1) + (c > 9) == 2", true),
            ("c / (a - 3) == 0", false),
            ("not c % (a - 3) == 0", false),
            ("a == 3 or c / (a - 3) == 0", true),
            ("c / (a - 3) == 0 or a == 3", false),
            ("9223372036854775807 + a != 0", false),
            ("(-9223372036854775807 - 1) / -1 != 0", false),
        ] {
            assert_eq!(Expr::parse(text, 3).unwrap().is_true_of(&[3, 4, 5]), is_true, "{text}");
        }
    }
}
