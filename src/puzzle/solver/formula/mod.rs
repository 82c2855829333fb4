//! Takes a formula apart into the cheapest constraints that say the same.

mod condition;
mod evaluate;
mod ranged;
mod small_sum;
mod spans;
mod symmetry;

use std::cell::OnceCell;
use std::rc::Rc;
use std::slice;
use std::sync::Arc;

pub(super) use condition::{Applied, Condition};
use evaluate::{Ranges, agrees, cells_of, compare, opposite};
use ranged::Ranged;
pub(super) use small_sum::SmallSum;
use small_sum::Terms;

use super::pairs::{Relation, Support};
use super::propagators::{Rows, Times};
use super::values::{Values, bits, each, facts, matching, up_to};
use crate::puzzle::formula::{Comparison, Expr};

/// A formula is tabulated only up to this many combinations of values that it can tell apart.
const LARGEST_TABLE: usize = 1000;

/// One constraint of a formula. Its cells are positions in the formula's cell list.
pub(super) enum Part {
    Only(usize, Values),
    Pair(usize, usize, Relation),
    Linear(Vec<(usize, i64)>, i64),
    Occurs(Vec<usize>, u8, Times),
    Table(Vec<usize>, Rc<Rows>),
    /// In one of the ways, each cell holds a value of the set at its position.
    Ways(Vec<usize>, Vec<[Values; 16]>),
    SmallSum(Box<SmallSum>),
    Condition(Rc<Condition>),
}

/// The constraints that make a formula true, or not true.
pub(super) struct Plan {
    /// The cells that it reads.
    pub cells: Vec<usize>,
    pub parts: Vec<Part>,
    formula: (Arc<Expr>, bool, usize),
    sets: OnceCell<Option<Vec<Values>>>,
}

impl Plan {
    pub fn new(expr: &Arc<Expr>, wanted: bool, size: usize) -> Plan {
        let (mut planner, sets) = (Planner { size, parts: Vec::new() }, OnceCell::new());
        let mut ranges = Ranges::new(&const { [Values::MAX; 32] });
        ranges.of(expr);
        if ranges.may_fail {
            // A failure anywhere decides the whole formula, so it cannot be taken apart or reordered.
            planner.add(planner.whole(expr, wanted), expr, wanted);
            sets.get_or_init(|| None);
        } else {
            planner.split(expr, wanted);
        }
        let cells = bits(cells_of(expr).into()).collect();
        Plan { cells, parts: planner.parts, formula: (expr.clone(), wanted, size), sets }
    }

    /// For cells that all differ: the sets of values that they may hold, if their order does not
    /// matter and the sets are few.
    pub fn sets(&self) -> Option<&[Values]> {
        let (expr, wanted, size) = &self.formula;
        let sets = self.sets.get_or_init(|| {
            let count = self.cells.len();
            let choices =
                (0..count).fold(1, |choices, i| choices * size.saturating_sub(i) / (i + 1));
            let is_loose = |part: &Part| {
                matches!(
                    part,
                    Part::Table(..) | Part::Ways(..) | Part::SmallSum(_) | Part::Condition(_)
                )
            };
            if count < 3
                || choices > LARGEST_TABLE
                || !self.parts.iter().any(is_loose)
                || !symmetry::is_symmetric(expr)
            {
                return None;
            }
            let fits = |&set: &Values| {
                let mut values = [1; 32];
                self.cells
                    .iter()
                    .zip(each(set))
                    .for_each(|(&cell, value)| values[cell] = value.into());
                agrees(expr, *wanted, &values)
            };
            Some(
                (0..=up_to(*size as i64))
                    .filter(|&set| usize::from(facts(set).count) == count)
                    .filter(fits)
                    .collect(),
            )
        });
        sets.as_deref()
    }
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
            Condition::SmallSum(sum) => sum.as_count().unwrap_or(Part::SmallSum(sum)),
            _ => ways(&condition)
                .or_else(|| self.table(&condition, expr, wanted))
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
                let needs_all = matches!(expr, Expr::And(_)) == wanted;
                parts.dedup_by(|next, kept| match (next, kept) {
                    (Condition::SmallSum(next), Condition::SmallSum(kept)) => {
                        kept.absorb(next, needs_all)
                    }
                    _ => false,
                });
                match parts.len() {
                    1 => parts.remove(0),
                    _ if needs_all => Condition::All(parts),
                    _ => Condition::Any(parts),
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
            _ => Condition::SmallSum(SmallSum::of(left, how, right, self.size)?.into()),
        })
    }

    /// The condition for any formula, without looking inside it.
    fn whole(&self, expr: &Expr, wanted: bool) -> Condition {
        let cells = cells_of(expr);
        let (first, last) = (cells.trailing_zeros() as usize, cells.max(1).ilog2() as usize);
        match cells.count_ones() {
            0 | 1 => Condition::Only(
                last,
                matching(self.size, |value| agrees(expr, wanted, &[value.into(); 32])),
            ),
            2 => {
                let relation = Relation::new(self.size, |a, b| {
                    let mut values = [a.into(); 32];
                    values[last] = b.into();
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
            _ => Condition::Ranged(Ranged::new(expr, wanted, self.size).into()),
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
        let mut values = [1; 32];
        let rows = Rows::new(&kinds, |row| {
            cells.iter().zip(row).for_each(|(&cell, &set)| values[cell] = facts(set).lowest.into());
            agrees(expr, wanted, &values)
        });
        Some(Part::Table(cells, rows.into()))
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

/// Alternatives that each only limit single cells, as in `a == 1 and b == 5 or a == 2 and c == 5`.
fn ways(condition: &Condition) -> Option<Part> {
    let Condition::Any(alternatives) = condition else { return None };
    let cells: Vec<_> = bits(condition.cells().into()).collect();
    let way = |alternative: &Condition| {
        let mut way = [Values::MAX; 16];
        let limits =
            if let Condition::All(all) = alternative { all } else { slice::from_ref(alternative) };
        for limit in limits {
            let Condition::Only(cell, values) = limit else { return None };
            *way.get_mut(cells.binary_search(cell).ok()?)? &= values;
        }
        Some(way)
    };
    let ways = alternatives.iter().map(way).collect::<Option<_>>()?;
    Some(Part::Ways(cells, ways))
}
