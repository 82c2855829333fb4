//! Sums that a puzzle implies: what is left of some rows, columns or boxes when the cages that
//! lie mostly inside them are taken away. Solvers know these as innies and outies.

use super::knob;
use super::layout::Layout;
use super::peers::Peers;
use super::propagators::Equation;
use super::store::Var;
use super::values::{Values, facts, up_to};

/// The equations are tidy, and so are those that come back.
pub(super) fn sums(
    equations: &[Equation],
    grids: &[Layout],
    extra_houses: &[(Vec<Var>, Values)],
    peers: &Peers,
) -> Vec<Equation> {
    let cages: Vec<_> =
        equations.iter().filter(|equation| equation.terms.iter().all(|term| term.1 == 1)).collect();
    if cages.is_empty() {
        return Vec::new();
    }
    let vars = grids.last().map_or(0, |grid| grid.vectors().end * 16);
    let mut finder = Finder {
        cages,
        peers,
        left: vec![0; vars],
        inside: Vec::new(),
        found: Vec::new(),
        size: 0,
        len: knob("LEN", 5.0),
        skew: knob("SKEW", 0.3),
        one: knob("ONE", 8.0),
    };
    for (vars, values) in extra_houses {
        finder.size = vars.len();
        let house = finder.house(vars, *values);
        finder.try_region(&[&house]);
    }
    for grid in grids {
        let (size, vars) = (grid.shape.size, grid.house_vars());
        finder.size = size;
        let houses: Vec<_> =
            vars.chunks(size).map(|vars| finder.house(vars, up_to(size as i64))).collect();
        let houses: Vec<_> = houses.iter().collect();
        for lines in houses[..2 * size].chunks(size) {
            for count in 1..=size {
                lines.windows(count).for_each(|run| finder.try_region(run));
            }
        }
        let Some((across, _)) = grid.shape.boxes else { continue };
        let boxes = &houses[2 * size..];
        for i in 0..size {
            finder.try_region(&boxes[i..=i]);
            let right = boxes.get(i + 1).filter(|_| i % across + 1 < across);
            for neighbour in right.into_iter().chain(boxes.get(i + across)) {
                finder.try_region(&[boxes[i], neighbour]);
            }
            if right.is_some() && i + across < size {
                let square = [i, i + 1, i + across + 1, i + across, i, i + 1].map(|i| boxes[i]);
                square.windows(3).for_each(|corner| finder.try_region(corner));
                finder.try_region(&square[..4]);
            }
        }
    }
    finder.found.retain(|equation| !equations.contains(equation));
    finder.found
}

struct House<'a> {
    vars: &'a [Var],
    total: i64,
    /// How many cells of each cage lie in it.
    inside: Vec<u16>,
}

struct Finder<'a> {
    cages: Vec<&'a Equation>,
    peers: &'a Peers,
    left: Vec<i8>,
    inside: Vec<u16>,
    found: Vec<Equation>,
    size: usize,
    len: f64,
    skew: f64,
    one: f64,
}

impl Finder<'_> {
    fn house<'a>(&mut self, vars: &'a [Var], values: Values) -> House<'a> {
        self.left.fill(0);
        vars.iter().for_each(|&var| self.left[usize::from(var)] = 1);
        let inside = |cage: &&Equation| {
            cage.terms.iter().map(|term| self.left[usize::from(term.0)] as u16).sum()
        };
        House {
            vars,
            total: facts(values).total.into(),
            inside: self.cages.iter().map(inside).collect(),
        }
    }

    fn try_region(&mut self, houses: &[&House]) {
        self.inside.clone_from(&houses[0].inside);
        for house in &houses[1..] {
            self.inside.iter_mut().zip(&house.inside).for_each(|(sum, inside)| *sum += inside);
        }
        let cells = houses.len() * self.size;
        let mut last = cells as i64;
        for outies in [false, true] {
            let fits = |inside: usize, length: usize| {
                if outies { 2 * inside > length } else { inside == length }
            };
            // What would be left if no cages overlapped.
            let (mut count, mut signed, mut total) =
                (cells as i64, cells as i64, houses.iter().map(|house| house.total).sum::<i64>());
            for (cage, &inside) in self.cages.iter().zip(&self.inside) {
                let taken = i64::from(fits(inside.into(), cage.terms.len()));
                count -= taken * (2 * i64::from(inside) - cage.terms.len() as i64);
                signed -= taken * cage.terms.len() as i64;
                total -= taken * cage.total;
            }
            if count == std::mem::replace(&mut last, count)
                || !(self.is_telling(count, signed, total)
                    || (count as f64) <= self.one && !outies && houses.len() == 1)
            {
                continue;
            }
            self.left.fill(0);
            houses
                .iter()
                .flat_map(|house| house.vars)
                .for_each(|&var| self.left[usize::from(var)] = 1);
            let mut total: i64 = houses.iter().map(|house| house.total).sum();
            for (cage, _) in self
                .cages
                .iter()
                .zip(&self.inside)
                .filter(|&(cage, &inside)| fits(inside.into(), cage.terms.len()))
            {
                if fits(
                    cage.terms.iter().filter(|term| self.left[usize::from(term.0)] > 0).count(),
                    cage.terms.len(),
                ) {
                    cage.terms.iter().for_each(|term| self.left[usize::from(term.0)] -= 1);
                    total -= cage.total;
                }
            }
            let mut terms = Vec::with_capacity(16);
            terms.extend(
                (0..)
                    .zip(&self.left)
                    .filter(|term| *term.1 != 0)
                    .map(|(var, &factor)| (var, i64::from(factor))),
            );
            let mut equation = Equation { terms, total };
            equation.tidy();
            let (count, signed) =
                (equation.terms.len(), equation.terms.iter().map(|term| term.1).sum());
            if count > 0
                && (self.is_telling(count as i64, signed, equation.total)
                    || !outies && houses.len() == 1)
                && !self.found.contains(&equation)
            {
                self.found.push(equation);
            }
        }
    }

    /// A sum says much if it has few cells, or lies far from what they would add up to by chance.
    fn is_telling(&self, count: i64, signed: i64, total: i64) -> bool {
        let skew = (total as f64 - signed as f64 * (self.size as f64 + 1.0) / 2.0).abs();
        count as f64 - skew * self.skew <= self.len
    }
}
