//! Turns a problem into peers, pair tables and propagators.

use std::collections::BTreeMap;
use std::rc::Rc;

use itertools::{Itertools, chain};
use smallvec::SmallVec;

use super::formula::{Applied, Condition, Part, Plan, SmallSum};
use super::layout::CellOrder;
use super::pairs::Relation;
use super::peers::Peers;
use super::problem::{Constraint, Problem};
use super::propagators::{
    Cage, Counts, Equation, House, Occurs, Pieces, Propagator, Slow, Sum, Table, Times, Walk,
};
use super::store::{LANES, Var};
use super::values::{Values, facts, sets_adding_to, up_to};
use super::{bundles, implied};

/// A problem ready for search.
#[derive(Default)]
pub(super) struct Model {
    pub grids: Vec<CellOrder>,
    /// Variables from here on are helpers, not cells.
    pub cells: usize,
    pub candidates: Vec<Values>,
    pub is_impossible: bool,
    pub peers: Peers,
    /// The peers that sweeps look after.
    pub swept_peers: Peers,
    pub related: Vec<(Relation, Vec<(Var, Var)>)>,
    pub propagators: Vec<Propagator>,
}

/// Constraints on the same cells prune more together, so they are gathered by their sorted cells.
#[derive(Default)]
struct Gathered {
    sets: BTreeMap<SmallVec<[Var; 16]>, Vec<Values>>,
    counts: BTreeMap<Vec<Var>, Counts>,
    equations: Vec<Equation>,
    /// Those that may have small sums.
    formulas: Vec<(Vec<Var>, Rc<Plan>)>,
}

impl Gathered {
    fn one_of_sets(&mut self, vars: &[Var], sets: Vec<Values>) {
        let mut vars = SmallVec::from_slice(vars);
        vars.sort_unstable();
        self.sets
            .entry(vars)
            .and_modify(|known| known.retain(|set| sets.contains(set)))
            .or_insert(sets);
    }

    fn occurs(&mut self, mut vars: Vec<Var>, value: u8, times: Times) {
        vars.sort_unstable();
        self.counts.entry(vars).or_insert(Counts::ANY).limit(value, times);
    }
}

impl Model {
    pub fn new(problem: Problem) -> Model {
        let Problem { grids, candidates, distinct, equal, related, equations, constraints, .. } =
            problem;
        let (swept, unswept): (Vec<&CellOrder>, Vec<_>) =
            grids.iter().partition(|grid| grid.vector_boxes.is_some());
        let mut peers = Peers::new(candidates.len());
        swept.iter().for_each(|grid| peers.add_houses(grid));
        let swept_peers = peers.clone();
        let mut houses = Vec::new();
        for grid in unswept {
            peers.add_houses(grid);
            // Overlapping grids share boxes.
            let own = grid.board.houses().iter().filter(|cells| cells.len() > 1).unique();
            houses.extend(own.map(|cells| (grid.vars_of(cells), up_to(grid.board.values as i64))));
        }
        let (cells, standard_houses) = (candidates.len(), houses.len());
        let mut model =
            Model { grids, cells, candidates, peers, swept_peers, related, ..Model::default() };

        // Everything that makes cells differ comes first: the propagators build on it.
        for vars in distinct {
            let values = model.union(&vars);
            let room = usize::from(facts(values).count);
            model.is_impossible |= !model.peers.add(&vars) || vars.len() > room;
            if vars.len() == room && room > 2 {
                houses.push((vars.to_vec(), values));
            }
        }
        model.add_relations(equal);
        if model.is_impossible {
            return model;
        }

        let mut gathered = Gathered { equations, ..Gathered::default() };
        constraints.into_iter().for_each(|constraint| model.add(constraint, &mut gathered));
        for (relation, pairs) in &model.related {
            relation
                .cliques(pairs, cells)
                .into_iter()
                .for_each(|(vars, sets)| gathered.one_of_sets(&vars, sets));
        }
        let mut equations = std::mem::take(&mut gathered.equations);
        equations.iter_mut().for_each(Equation::tidy);
        // This also keeps every later total far from overflow.
        model.is_impossible |= equations.iter().any(Equation::is_out_of_reach);
        equations.retain(|equation| !equation.is_out_of_reach());
        let extra_houses = &houses[standard_houses..];
        let implied = implied::sums(&equations, &model.grids, extra_houses);
        let bundles = bundles::sums(&equations, &model.grids, extra_houses, &model.peers);
        chain!(&equations, &implied, &bundles)
            .for_each(|equation| model.add_equation(equation, &mut gathered));

        model.add_small_sums(&gathered.formulas);
        let Model { propagators, peers, grids, .. } = &mut model;
        for (vars, values) in &houses {
            propagators.push(Propagator::House(House::new(vars, *values, peers)));
        }
        for (vars, sets) in &gathered.sets {
            propagators.push(Propagator::Cage(Cage::new(vars, sets, peers)));
        }
        for (vars, counts) in gathered.counts {
            propagators.push(Propagator::Occurs(Occurs::new(vars, counts, grids, peers)));
        }
        // Alike ones together, so that the processor can foresee which code comes next.
        propagators.sort_by_cached_key(|it| (it.turn(), it.vars().len()));
        model.candidates.resize(model.candidates.len().next_multiple_of(LANES), 0);
        model
    }

    fn union(&self, vars: &[Var]) -> Values {
        vars.iter().fold(0, |values, &var| values | self.candidates[usize::from(var)])
    }

    fn add_relations(&mut self, equal: Vec<(Var, Var)>) {
        for (relation, pairs) in &mut self.related {
            let twins = relation.twins();
            pairs.retain(|&(a, b)| {
                if a == b {
                    self.candidates[usize::from(a)] &= twins;
                } else if twins == 0 {
                    self.peers.add(&[a, b]);
                }
                a != b
            });
        }
        for &(a, b) in &equal {
            self.is_impossible |= self.peers.differ(a, b);
            self.peers.inherit(a, b);
            self.peers.inherit(b, a);
        }
        if !equal.is_empty() {
            self.related.push((Relation::new(16, |a, b| a == b), equal));
        }
    }

    fn add(&mut self, constraint: Constraint, gathered: &mut Gathered) {
        match constraint {
            Constraint::Sets(vars, sets) if vars.is_empty() => {
                self.is_impossible |= sets.is_empty()
            }
            Constraint::Sets(vars, sets) => gathered.one_of_sets(&vars, sets),
            Constraint::Ways(vars, ways) => {
                self.propagators.push(Propagator::Cage(Cage::shared_out(&vars, &ways, &self.peers)))
            }
            Constraint::Occurs(vars, value, times) => gathered.occurs(vars, value, times),
            Constraint::Automaton(vars, automaton) => self.add_slow(Walk::new(vars, automaton)),
            Constraint::Formula(vars, plan) => self.add_formula(vars, plan, gathered),
            Constraint::Pieces(grid, pieces, sums) => {
                let pieces = Pieces::new(&self.grids[grid.0], &pieces, &sums, |values| {
                    self.candidates.push(values);
                    (self.candidates.len() - 1) as Var
                });
                self.add_slow(pieces);
            }
        }
    }

    fn add_slow(&mut self, slow: impl Slow + 'static) {
        self.propagators.push(Propagator::Slow(Box::new(slow)));
    }

    /// The problem has already taken in the parts that read one or two cells.
    fn add_formula(&mut self, vars: Vec<Var>, plan: Rc<Plan>, gathered: &mut Gathered) {
        let pick = |cells: &[usize]| cells.iter().map(|&cell| vars[cell]).collect::<Vec<_>>();
        if self.peers.all_differ(&pick(&plan.cells))
            && let Some(sets) = plan.sets()
        {
            return gathered.one_of_sets(&pick(&plan.cells), sets.to_vec());
        }
        for part in &plan.parts {
            match part {
                Part::Only(..) | Part::Pair(..) | Part::SmallSum(_) => {}
                Part::Linear(factors, total) => {
                    let terms =
                        factors.iter().map(|&(cell, factor)| (vars[cell], factor)).collect();
                    gathered.equations.push(Equation { terms, total: *total });
                }
                Part::Occurs(cells, value, times) => gathered.occurs(pick(cells), *value, *times),
                Part::Table(cells, rows) => {
                    let table = Table { vars: pick(cells), rows: rows.clone() };
                    self.propagators.push(Propagator::Table(table));
                }
                Part::Ways(cells, ways) => {
                    let table = Table::of_ways(pick(cells), ways, &self.peers);
                    self.propagators.push(Propagator::Table(table));
                }
                Part::Condition(condition) => {
                    self.add_slow(Applied::new(condition.clone(), &vars, &self.peers))
                }
            }
        }
        gathered.formulas.push((vars, plan));
    }

    fn add_small_sums(&mut self, formulas: &[(Vec<Var>, Rc<Plan>)]) {
        let mut sums = Vec::new();
        for (vars, plan) in formulas {
            for part in &plan.parts {
                if let Part::SmallSum(sum) = part {
                    sums.push((&**sum, &vars[..]));
                }
            }
        }
        for (sum, vars) in SmallSum::chained(sums) {
            self.add_slow(Applied::new(Condition::SmallSum(sum.into()).into(), vars, &self.peers));
        }
    }

    fn add_equation(&mut self, equation: &Equation, gathered: &mut Gathered) {
        let vars: SmallVec<[_; 16]> = equation.terms.iter().map(|&(var, _)| var).collect();
        // A plain sum of cells that all differ is best known by its sets of values.
        if (2..=16).contains(&vars.len()) && equation.is_plain() && self.peers.all_differ(&vars) {
            let highest = facts(self.union(&vars)).highest;
            gathered.one_of_sets(&vars, sets_adding_to(equation.total, vars.len(), highest.into()));
        } else {
            self.propagators.push(Propagator::Sum(Sum::new(equation, &self.peers)));
        }
    }
}
