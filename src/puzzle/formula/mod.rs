//! The integer expressions of the `formula` rule: their syntax and their plain meaning.

mod meaning;
mod parse;

/// One for each of `a` to `z`. The solver relies on it.
pub(crate) const MOST_CELLS: usize = 26;

/// An expression over the cells `a` to `z`. A comparison or a logical result is 1 or 0, and any
/// value but 0 is true.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Expr {
    Number(i64),
    /// The value of the cell at this position in the list: `a` is 0.
    Cell(usize),
    Negate(Box<Expr>),
    Abs(Box<Expr>),
    Not(Box<Expr>),
    /// The first operand, then each step applied from left to right. A list and not a tree, so
    /// that a long sum is not deep.
    Arithmetic(Box<Expr>, Vec<(Operator, Expr)>),
    Compare(Box<Expr>, Comparison, Box<Expr>),
    Min(Vec<Expr>),
    Max(Vec<Expr>),
    And(Vec<Expr>),
    Or(Vec<Expr>),
}

impl Expr {
    /// Its two sides, if it is `x - y`.
    pub fn as_difference(&self) -> Option<[&Expr; 2]> {
        let Expr::Arithmetic(first, steps) = self else { return None };
        let [(Operator::Subtract, second)] = &steps[..] else { return None };
        Some([first, second])
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Operator {
    Add,
    Subtract,
    Multiply,
    /// Rounds down.
    Divide,
    /// Takes the sign of the divisor.
    Remainder,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Comparison {
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
}
