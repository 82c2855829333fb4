//! Takes a formula apart into the cheapest constraints that say the same.

mod condition;
mod evaluate;
mod tally;

use std::rc::Rc;

pub(super) use condition::{Applied, Condition};
use evaluate::{Ranges, agrees, cells_of, compare, opposite};
use tally::{Tally, Terms};

use super::pairs::{Relation, Support};
use super::propagators::Automaton;
use super::values::{Values, bits, matching, up_to};
use crate::formula::{Comparison, Expr};

/// A formula is tabulated only up to this many combinations of values that it can tell apart.
const LARGEST_TABLE: usize = 1000;

/// One constraint of a formula. Its cells are positions in the formula's cell list.
pub(super) enum Part {
    Only(usize, Values),
    Pair(usize, usize, Relation),
    Linear(Vec<(usize, i64)>, i64),
    Table(Vec<usize>, Rc<Automaton>),
    Condition(Rc<Condition>),
}

/// The constraints that make `expr` true, or with `wanted` false, not true.
pub(super) fn plan(expr: &Expr, wanted: bool, size: usize) -> Vec<Part> {
    let mut planner = Planner { size, parts: Vec::new() };
    let mut ranges = Ranges::new(&const { [Values::MAX; 32] });
    ranges.of(expr);
    if ranges.may_fail {
        // A failure anywhere decides the whole formula, so it cannot be taken apart.
        planner.add(planner.whole(expr, wanted), expr, wanted);
    } else {
        planner.split(expr, wanted);
    }
    planner.parts
}

struct Planner {
    size: usize,
    parts: Vec<Part>,
}

impl Planner {
    fn split(&mut self, expr: &Expr, wanted: bool) {
        let several = cells_of(expr).count_ones() > 2;
        match (expr, wanted) {
            _ if !several => self.add(self.whole(expr, wanted), expr, wanted),
            (Expr::Not(inner), _) => self.split(inner, !wanted),
            (Expr::And(all), true) | (Expr::Or(all), false) => {
                // Alternatives over the same few cells prune more together than one by one.
                let is_choice = |operand: &Expr| matches!(operand, Expr::And(_) | Expr::Or(_));
                let together = all
                    .iter()
                    .all(is_choice)
                    .then(|| self.table(&self.condition(expr, wanted), expr, wanted));
                match together.flatten() {
                    Some(table) => self.parts.push(table),
                    None => all.iter().for_each(|operand| self.split(operand, wanted)),
                }
            }
            (Expr::Compare(left, Comparison::Equal, right), true)
            | (Expr::Compare(left, Comparison::NotEqual, right), false)
                if let Some((factors, total)) = Terms::of_difference(left, right, self.size)
                    .and_then(|terms| terms.linear()) =>
            {
                self.parts.push(Part::Linear(factors, total));
            }
            _ => self.add(self.condition(expr, wanted), expr, wanted),
        }
    }

    fn add(&mut self, condition: Condition, expr: &Expr, wanted: bool) {
        let part = match condition {
            Condition::Only(cell, values) => Part::Only(cell, values),
            Condition::Pair(a, b, tables) => Part::Pair(a, b, tables.0),
            Condition::Tally(_) => Part::Condition(condition.into()),
            _ => self
                .table(&condition, expr, wanted)
                .unwrap_or_else(|| Part::Condition(condition.into())),
        };
        self.parts.push(part);
    }

    /// The condition for a formula that cannot fail.
    fn condition(&self, expr: &Expr, wanted: bool) -> Condition {
        match expr {
            Expr::Not(inner) => self.condition(inner, !wanted),
            Expr::Compare(left, how, right) => self
                .comparison(left, if wanted { *how } else { opposite(*how) }, right)
                .unwrap_or_else(|| self.whole(expr, wanted)),
            Expr::And(all) | Expr::Or(all) => {
                let mut parts: Vec<_> =
                    all.iter().map(|operand| self.condition(operand, wanted)).collect();
                // The cheapest first: they often settle it.
                parts.sort_by_key(|part| !matches!(part, Condition::Only(..)));
                if matches!(expr, Expr::And(_)) == wanted {
                    Condition::All(parts)
                } else {
                    Condition::Any(parts)
                }
            }
            _ => self.whole(expr, wanted),
        }
    }

    fn comparison(&self, left: &Expr, how: Comparison, right: &Expr) -> Option<Condition> {
        Some(match (left, how, right) {
            (&Expr::Cell(cell), _, &Expr::Number(number)) => Condition::Only(
                cell,
                matching(self.size, |value| compare(value.into(), how, number)),
            ),
            (Expr::Cell(a), _, Expr::Cell(b)) if a == b => return None,
            (&Expr::Cell(a), Comparison::Less, &Expr::Cell(b)) => Condition::Less(a, b),
            (&Expr::Cell(a), Comparison::Greater, &Expr::Cell(b)) => Condition::Less(b, a),
            (&Expr::Cell(a), Comparison::Equal, &Expr::Cell(b)) => Condition::Equal(a, b),
            (&Expr::Cell(a), Comparison::NotEqual, &Expr::Cell(b)) => Condition::Differ(a, b),
            _ if (cells_of(left) | cells_of(right)).count_ones() <= 2 => return None,
            _ => Condition::Tally(Tally::of(left, how, right, self.size)?.into()),
        })
    }

    /// The condition for any formula, without looking inside it.
    fn whole(&self, expr: &Expr, wanted: bool) -> Condition {
        let cells = cells_of(expr);
        let (first, last) = (cells.trailing_zeros() as usize, cells.max(1).ilog2() as usize);
        match cells.count_ones() {
            0 | 1 => Condition::Only(
                last,
                matching(self.size, |value| agrees(expr, wanted, &[value; 32])),
            ),
            2 => {
                let relation = Relation::new(self.size, |a, b| {
                    let mut values = [a; 32];
                    values[last] = b;
                    agrees(expr, wanted, &values)
                });
                Condition::Pair(
                    first,
                    last,
                    Box::new((
                        relation,
                        Support::new(&relation),
                        Support::new(&relation.reversed()),
                    )),
                )
            }
            _ => Condition::Ranged(Box::new(expr.clone()), cells, wanted),
        }
    }

    fn table(&self, condition: &Condition, expr: &Expr, wanted: bool) -> Option<Part> {
        let cells: Vec<_> = bits(condition.cells().into()).collect();
        // Each cell has two kinds of value or more, as a rule.
        if cells.len() > LARGEST_TABLE.ilog2() as usize {
            return None;
        }
        let mut combinations = 1;
        let kinds = cells.iter().map(|&cell| {
            let mut kinds = vec![up_to(self.size as i64)];
            self.tell_apart(condition, cell, &mut kinds);
            combinations *= kinds.len();
            (combinations <= LARGEST_TABLE).then_some(kinds)
        });
        let kinds: Vec<_> = kinds.collect::<Option<_>>()?;
        let accepts = |state: u64| {
            let mut values = [1; 32];
            (0..).zip(&cells).for_each(|(i, &cell)| values[cell] = (state >> (5 * i) & 31) as u8);
            agrees(expr, wanted, &values)
        };
        let automaton = Automaton::unroll(
            &kinds,
            0,
            |state, i, value| Some(state | u64::from(value) << (5 * i)),
            accepts,
        );
        Some(Part::Table(cells, automaton.into()))
    }

    /// Splits the `kinds` of one cell's values until `condition` treats each kind's values alike.
    fn tell_apart(&self, condition: &Condition, cell: usize, kinds: &mut Vec<Values>) {
        match condition {
            _ if kinds.len() == self.size => {}
            Condition::All(parts) | Condition::Any(parts) => {
                parts.iter().for_each(|part| self.tell_apart(part, cell, kinds))
            }
            _ if condition.cells() >> cell & 1 == 0 => {}
            Condition::Only(_, values) => {
                for i in 0..kinds.len() {
                    if kinds[i] & values != 0 && kinds[i] & !values != 0 {
                        kinds.push(kinds[i] & !values);
                        kinds[i] &= values;
                    }
                }
            }
            _ => *kinds = (0..self.size).map(|bit| 1 << bit).collect(),
        }
    }
}
