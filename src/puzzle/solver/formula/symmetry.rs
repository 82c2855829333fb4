//! Recognises a formula that does not care about the order of its cells.

use foldhash::HashMap;
use smallvec::{SmallVec, smallvec};

use super::evaluate::cells_of;
use crate::puzzle::formula::{Comparison, Expr, Operator};
use crate::puzzle::solver::values::bits;

/// Whether a formula that cannot fail reads the same however its cells are renamed, up to the
/// order of sums, products and the like. It may miss a symmetry, but never invents one.
pub(super) fn is_symmetric(expr: &Expr) -> bool {
    let cells: Vec<_> = bits(cells_of(expr).into()).collect();
    let mut forms =
        Forms { names: std::array::from_fn(|cell| cell as i64), numbers: HashMap::default() };
    let own = forms.number(expr);
    // One exchange and one rotation generate every order.
    let exchanged = [&[cells[1], cells[0]], &cells[2..]].concat();
    let rotated = [&cells[1..], &cells[..1]].concat();
    [rotated, exchanged].iter().all(|names| {
        cells.iter().zip(names).for_each(|(&cell, &name)| forms.names[cell] = name as i64);
        forms.number(expr) == own
    })
}

#[derive(PartialEq, Eq, Hash)]
enum Head {
    Same(std::mem::Discriminant<Expr>),
    Distance,
    Arithmetic(SmallVec<[Operator; 8]>),
    Compare(Comparison),
}

/// Gives expressions of the same form the same number.
struct Forms {
    names: [i64; 32],
    numbers: HashMap<(Head, SmallVec<[i64; 4]>), i64>,
}

impl Forms {
    fn number(&mut self, expr: &Expr) -> i64 {
        let same = Head::Same(std::mem::discriminant(expr));
        let form = match expr {
            Expr::Number(number) => (same, smallvec![*number]),
            Expr::Cell(cell) => (same, smallvec![self.names[*cell]]),
            Expr::Abs(inner) if let Some(ends) = inner.as_difference() => {
                (Head::Distance, self.operands(ends, true))
            }
            Expr::Negate(inner) | Expr::Abs(inner) | Expr::Not(inner) => {
                (same, self.operands([&**inner], false))
            }
            Expr::Arithmetic(first, steps) => {
                let commutes = [Operator::Add, Operator::Multiply]
                    .iter()
                    .any(|&all| steps.iter().all(|step| step.0 == all));
                let operands = std::iter::once(&**first).chain(steps.iter().map(|step| &step.1));
                (
                    Head::Arithmetic(steps.iter().map(|step| step.0).collect()),
                    self.operands(operands, commutes),
                )
            }
            Expr::Compare(left, how, right) => {
                let commutes = matches!(how, Comparison::Equal | Comparison::NotEqual);
                (Head::Compare(*how), self.operands([&**left, right], commutes))
            }
            Expr::Min(all) | Expr::Max(all) | Expr::And(all) | Expr::Or(all) => {
                (same, self.operands(all, true))
            }
        };
        let next = self.numbers.len() as i64;
        *self.numbers.entry(form).or_insert(next)
    }

    fn operands<'a>(
        &mut self,
        operands: impl IntoIterator<Item = &'a Expr>,
        any_order: bool,
    ) -> SmallVec<[i64; 4]> {
        let mut numbers: SmallVec<_> =
            operands.into_iter().map(|operand| self.number(operand)).collect();
        if any_order {
            numbers.sort_unstable();
        }
        numbers
    }
}
