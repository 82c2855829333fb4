//! A formula's range in many trials at once. The compiler makes vector code of these loops.
//!
//! It is only for a formula that cannot fail, and whose every step fits in 16 bits.

use super::condition::Candidates;
use super::evaluate::range_after;
use crate::puzzle::formula::{Comparison, Expr, Operator};
use crate::puzzle::solver::values::{Values, facts, only};

pub(super) const TRIALS: usize = 32;

/// The least and the most, in each trial.
#[derive(Clone, Copy)]
pub(super) struct Spans {
    low: [i16; TRIALS],
    high: [i16; TRIALS],
}

type Span = (i16, i16);

/// What the cells `a`, `b` and so on may hold in each trial.
pub(super) struct Trials<'a> {
    pub sets: Vec<[Values; TRIALS]>,
    spans: Vec<Spans>,
    /// For each cell, all bits set in the places of those that differ from it.
    peers: &'a [Candidates],
}

impl<'a> Trials<'a> {
    /// Each starts with all the candidates.
    pub fn new(cells: &[Values], peers: &'a [Candidates]) -> Self {
        let whole = |&set: &Values| Spans::all(facts(set).lowest.into(), facts(set).highest.into());
        let sets = cells.iter().map(|&set| [set; TRIALS]).collect();
        Trials { sets, spans: cells.iter().map(whole).collect(), peers }
    }

    pub fn fix(&mut self, trial: usize, cell: usize, value: u8) {
        let Spans { low, high } = &mut self.spans[cell];
        (low[trial], high[trial]) = (value.into(), value.into());
        self.sets[cell][trial] = only(value);
    }

    /// How far apart two cells are. Their ranges may overlap although they cannot be equal.
    #[inline(always)]
    fn distance(&self, a: usize, b: usize) -> Spans {
        let mut spans = self.spans[a]
            .with(&self.spans[b], |a, b| ((a.0 - b.1).max(b.0 - a.1), (a.1 - b.0).max(b.1 - a.0)));
        let (of_a, of_b, may_match) = (&self.sets[a], &self.sets[b], !self.peers[a][b % 32]);
        for at in 0..TRIALS {
            let least = i16::from(of_a[at] & of_b[at] & may_match == 0);
            (spans.low[at], spans.high[at]) = (spans.low[at].max(least), spans.high[at].max(least));
        }
        spans
    }
}

impl Spans {
    fn all(low: i16, high: i16) -> Spans {
        Spans { low: [low; TRIALS], high: [high; TRIALS] }
    }

    /// A bit for each trial in which it may have this truth.
    pub fn may_be(&self, truth: bool) -> u32 {
        let Spans { low, high } = self.each(as_truth);
        let may = |trial: usize| if truth { high[trial] == 1 } else { low[trial] == 0 };
        (0..TRIALS).fold(0, |trials, trial| trials | u32::from(may(trial)) << trial)
    }

    /// Arithmetic wraps, since an operand that `and` or `or` never reaches may be of any size.
    #[inline(always)]
    pub fn of(expr: &Expr, cells: &Trials) -> Spans {
        match *expr {
            Expr::Number(number) => Spans::all(number as i16, number as i16),
            Expr::Cell(cell) => cells.spans[cell],
            _ => Spans::of_compound(expr, cells),
        }
    }

    fn of_compound(expr: &Expr, cells: &Trials) -> Spans {
        let negated = |(low, high): Span| (high.wrapping_neg(), low.wrapping_neg());
        let least = |a: Span, b: Span| (a.0.min(b.0), a.1.min(b.1));
        let most = |a: Span, b: Span| (a.0.max(b.0), a.1.max(b.1));
        match expr {
            Expr::Number(_) | Expr::Cell(_) => Spans::of(expr, cells),
            Expr::Negate(inner) => Spans::of(inner, cells).each(negated),
            Expr::Abs(inner)
                if let Some([&Expr::Cell(a), &Expr::Cell(b)]) = inner.as_difference() =>
            {
                cells.distance(a, b)
            }
            Expr::Compare(left, how @ (Comparison::Equal | Comparison::NotEqual), right)
                if let (&Expr::Cell(a), &Expr::Cell(b)) = (&**left, &**right) =>
            {
                cells.distance(a, b).compare(*how, &Spans::all(0, 0))
            }
            Expr::Abs(inner) => {
                Spans::of(inner, cells).each(|it| most(most(it, negated(it)), (0, 0)))
            }
            Expr::Not(inner) => Spans::of(inner, cells).each(|it| not(as_truth(it))),
            Expr::Arithmetic(first, steps) => {
                let mut left = Spans::of(first, cells);
                for (operator, right) in steps {
                    left = left.apply(*operator, &Spans::of(right, cells));
                }
                left
            }
            Expr::Compare(left, how, right) => {
                Spans::of(left, cells).compare(*how, &Spans::of(right, cells))
            }
            Expr::Min(all) => Spans::fold(all, cells, i16::MAX, least),
            Expr::Max(all) => Spans::fold(all, cells, i16::MIN, most),
            Expr::And(all) => Spans::fold(all, cells, 1, |a, b| least(a, as_truth(b))),
            Expr::Or(all) => Spans::fold(all, cells, 0, |a, b| most(a, as_truth(b))),
        }
    }

    #[inline(always)]
    fn fold(all: &[Expr], cells: &Trials, start: i16, step: impl Fn(Span, Span) -> Span) -> Spans {
        let mut spans = Spans::all(start, start);
        for expr in all {
            spans = spans.with(&Spans::of(expr, cells), &step);
        }
        spans
    }

    #[inline(always)]
    fn apply(&self, operator: Operator, right: &Spans) -> Spans {
        match operator {
            Operator::Add => {
                self.with(right, |a, b| (a.0.wrapping_add(b.0), a.1.wrapping_add(b.1)))
            }
            Operator::Subtract => {
                self.with(right, |a, b| (a.0.wrapping_sub(b.1), a.1.wrapping_sub(b.0)))
            }
            Operator::Multiply => self.with(right, |a, b| {
                let (p, q) = (a.0.wrapping_mul(b.0), a.0.wrapping_mul(b.1));
                let (r, s) = (a.1.wrapping_mul(b.0), a.1.wrapping_mul(b.1));
                (p.min(q).min(r.min(s)), p.max(q).max(r.max(s)))
            }),
            Operator::Divide | Operator::Remainder => self.with(right, |a, b| {
                let range =
                    range_after((a.0.into(), a.1.into()), operator, (b.0.into(), b.1.into()));
                range.map_or((0, 0), |(low, high)| (low as i16, high as i16))
            }),
        }
    }

    #[inline(always)]
    fn compare(&self, how: Comparison, right: &Spans) -> Spans {
        let less = |a: Span, b: Span| (i16::from(a.1 < b.0), i16::from(a.0 < b.1));
        let equal = |a: Span, b: Span| {
            (i16::from((a.0 == b.1) & (a.1 == b.0)), i16::from((a.0 <= b.1) & (b.0 <= a.1)))
        };
        match how {
            Comparison::Equal => self.with(right, equal),
            Comparison::NotEqual => self.with(right, equal).each(not),
            Comparison::Less => self.with(right, less),
            Comparison::GreaterOrEqual => self.with(right, less).each(not),
            Comparison::Greater => right.with(self, less),
            Comparison::LessOrEqual => right.with(self, less).each(not),
        }
    }

    #[inline(always)]
    fn with(&self, other: &Spans, step: impl Fn(Span, Span) -> Span) -> Spans {
        let mut spans = *self;
        for at in 0..TRIALS {
            (spans.low[at], spans.high[at]) =
                step((self.low[at], self.high[at]), (other.low[at], other.high[at]));
        }
        spans
    }

    #[inline(always)]
    fn each(&self, step: impl Fn(Span) -> Span) -> Spans {
        self.with(self, |span, _| step(span))
    }
}

/// The range of 1 for true and 0 for false.
#[inline(always)]
fn as_truth((low, high): Span) -> Span {
    (i16::from((low > 0) | (high < 0)), i16::from((low != 0) | (high != 0)))
}

#[inline(always)]
fn not((low, high): Span) -> Span {
    (1 - high, 1 - low)
}
