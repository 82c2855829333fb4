//! Sums that a puzzle implies: what is left of some rows, columns or boxes when the cages that
//! lie mostly inside them are taken away. Solvers know these as innies and outies.

use super::knob;
use super::model::House;
use super::peers::Peers;
use super::propagators::Equation;
use super::store::Var;
use super::values::facts;
use crate::grid::Shape;

/// The equations are tidy, and so are those that come back.
pub(super) fn sums(
    equations: &[Equation],
    houses: &[House],
    grids: &[(Shape, Var)],
    peers: &Peers,
) -> Vec<Equation> {
    let plain: Vec<_> = equations
        .iter()
        .filter(|equation| equation.terms.iter().all(|term| term.1.abs() <= 2))
        .collect();
    if plain.is_empty() {
        return Vec::new();
    }
    let cells = grids.iter().map(|(shape, _)| shape.size * shape.size).sum();
    let mut finder = Finder {
        equations,
        plain,
        peers,
        region: vec![0; cells],
        total: 0,
        left: vec![0; cells],
        found: Vec::new(),
    };
    for house in houses {
        finder.start();
        finder.add(house);
        finder.take_away_cages(house.vars.len());
    }
    // Runs of rows or columns, which lie next to each other in the list.
    let mut at = 0;
    for (shape, _) in grids {
        let size = shape.size;
        if houses.len() < at + 2 * size {
            break;
        }
        for lines in houses[at..at + 2 * size].chunks(size) {
            for first in 0..size {
                finder.start();
                finder.add(&lines[first]);
                for line in &lines[first + 1..] {
                    finder.add(line);
                    finder.take_away_cages(size);
                }
            }
        }
        at += 2 * size;
        if let Some((height, _)) = shape.boxes
            && houses.len() >= at + size
        {
            let boxes = &houses[at..at + size];
            at += size;
            if knob("BOXES", 1.0) > 0.0 {
                for i in 0..size {
                    let right = (i % height + 1 < height).then_some(i + 1);
                    let down = (i + height < size).then_some(i + height);
                    let mut sets = Vec::new();
                    if let Some(r) = right {
                        sets.push(vec![i, r]);
                    }
                    if let Some(d) = down {
                        sets.push(vec![i, d]);
                    }
                    if let (Some(r), Some(d)) = (right, down) {
                        sets.extend([
                            vec![i, r, d],
                            vec![i, r, d + 1],
                            vec![i, d, d + 1],
                            vec![r, d, d + 1],
                            vec![i, r, d, d + 1],
                        ]);
                    }
                    for set in sets {
                        finder.start();
                        set.iter().for_each(|&b| finder.add(&boxes[b]));
                        finder.take_away_cages(size);
                    }
                }
            }
        }
    }
    finder.found
}

struct Finder<'a> {
    equations: &'a [Equation],
    plain: Vec<&'a Equation>,
    peers: &'a Peers,
    /// How often each cell counts in the houses at hand, and what they add up to.
    region: Vec<i8>,
    total: i64,
    left: Vec<i8>,
    found: Vec<Equation>,
}

impl Finder<'_> {
    fn start(&mut self) {
        self.region.fill(0);
        self.total = 0;
    }

    fn add(&mut self, house: &House) {
        house.vars.iter().for_each(|&var| self.region[usize::from(var)] += 1);
        self.total += i64::from(facts(house.values).total);
    }

    fn take_away_cages(&mut self, size: usize) {
        for outies in [false, true] {
            self.left.copy_from_slice(&self.region);
            let (mut total, mut used) = (self.total, 0);
            for equation in &self.plain {
                let left = |var: Var| i64::from(self.left[usize::from(var)]);
                let growth = |sign: i64| {
                    equation
                        .terms
                        .iter()
                        .map(|&(var, factor)| (left(var) - sign * factor).abs() - left(var).abs())
                        .sum::<i64>()
                };
                let sign = if growth(-1) < 0 { -1 } else { 1 };
                let weight: i64 = equation.terms.iter().map(|term| term.1.abs()).sum();
                if growth(sign) < 0 && (outies || growth(sign) == -weight) {
                    equation.terms.iter().for_each(|&(var, factor)| {
                        self.left[usize::from(var)] -= (sign * factor) as i8
                    });
                    total -= sign * equation.total;
                    used += 1;
                }
            }
            let count = self.left.iter().filter(|&&factor| factor != 0).count();
            if used == 0 || count == 0 || count > 3 * size {
                continue;
            }
            let terms = (0..)
                .zip(&self.left)
                .filter(|term| *term.1 != 0)
                .map(|(var, &factor)| (var, factor.into()));
            let mut equation = Equation { terms: terms.collect(), total };
            equation.tidy();
            let middle = equation.terms.iter().map(|term| term.1).sum::<i64>() as f64
                * (size as f64 + 1.0)
                / 2.0;
            let skew = (equation.total as f64 - middle).abs();
            let one = count < size
                && equation.terms.iter().all(|t| t.1 == 1)
                && self.peers.all_differ(&equation.terms.iter().map(|t| t.0).collect::<Vec<_>>());
            let worth = count as f64 - skew * knob("SKEW", 0.3) <= knob("LEN", 6.0) || one;
            if worth && !self.found.contains(&equation) && !self.equations.contains(&equation) {
                self.found.push(equation);
            }
        }
    }
}
