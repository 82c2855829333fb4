//! Turns a problem into variables, peers, houses and propagators.

use super::formula::Applied;
use super::implied;
use super::knob;
use super::pairs::Relation;
use super::peers::Peers;
use super::problem::{Constraint, Problem};
use super::propagators::{Cage, Crossings, Equation, Pieces, Propagator, Sum, Walk};
use super::store::Var;
use super::values::{Values, facts, lowest_only, sets_adding_to};
use crate::grid::Shape;

/// Cells that differ and are as many as their values, so that each value has a place.
pub(super) struct House {
    pub vars: Vec<Var>,
    pub values: Values,
}

/// A problem ready for search.
pub(super) struct Model {
    pub grids: Vec<(Shape, Var)>,
    /// The variable of each cell. Cells that must be equal share one.
    pub var_of: Vec<Var>,
    pub candidates: Vec<Values>,
    pub peers: Peers,
    pub houses: Vec<House>,
    pub related: Vec<(Relation, Vec<(Var, Var)>)>,
    /// The cheapest first, since the engine runs them in this order.
    pub propagators: Vec<Box<dyn Propagator>>,
}

impl Model {
    pub fn new(problem: Problem) -> Model {
        let Problem {
            grids, candidates, distinct, equal, related, mut equations, constraints, ..
        } = problem;
        let mut model = Model {
            grids,
            var_of: share_variables(candidates.len(), &equal),
            peers: Peers::new(candidates.len()),
            candidates,
            houses: Vec::new(),
            related,
            propagators: Vec::new(),
        };
        model.add_distinct(distinct);
        model.add_relations();
        for equation in &mut equations {
            equation.terms.iter_mut().for_each(|(var, _)| *var = model.var_of[usize::from(*var)]);
            equation.tidy();
        }
        let implied = implied::sums(&equations, &model.houses, &model.grids, &model.peers);
        let mut others = Vec::new();
        for equation in equations.iter().chain(&implied) {
            match model.cage(equation) {
                Some(cage) => model.propagators.push(Box::new(cage)),
                None => {
                    others.push(Box::new(Sum::new(equation, &model.peers)) as Box<dyn Propagator>)
                }
            }
        }
        model.propagators.append(&mut others);
        constraints.into_iter().for_each(|constraint| model.add(constraint));
        if knob("CROSS", 1.0) > 0.0 {
            for house in &model.houses {
                model.propagators.push(Box::new(Crossings::new(&house.vars, &model.peers)));
            }
        }
        model.settle_shared_cells();
        model
    }

    fn share(&self, vars: &mut [Var]) {
        vars.iter_mut().for_each(|var| *var = self.var_of[usize::from(*var)]);
    }

    fn add_distinct(&mut self, distinct: Vec<Vec<Var>>) {
        for mut vars in distinct {
            let values =
                vars.iter().fold(0, |values, &var| values | self.candidates[usize::from(var)]);
            self.share(&mut vars);
            let room = usize::from(facts(values).count);
            if !self.peers.add(&vars) || vars.len() > room {
                self.candidates[0] = 0;
            } else if vars.len() == room && room > 2 {
                self.houses.push(House { vars, values });
            }
        }
    }

    fn add_relations(&mut self) {
        for (relation, pairs) in &mut self.related {
            let twins = relation.twins();
            pairs.retain_mut(|(a, b)| {
                (*a, *b) = (self.var_of[usize::from(*a)], self.var_of[usize::from(*b)]);
                if a == b {
                    self.candidates[usize::from(*a)] &= twins;
                } else if twins == 0 {
                    self.peers.add(&[*a, *b]);
                }
                a != b
            });
        }
    }

    /// A plain sum of cells that all differ is best known by its sets of values.
    fn cage(&self, equation: &Equation) -> Option<Cage> {
        let vars: Vec<_> = equation
            .terms
            .iter()
            .map(|&(var, factor)| (factor == 1).then_some(var))
            .collect::<Option<_>>()?;
        let values = vars.iter().fold(0, |values, &var| values | self.candidates[usize::from(var)]);
        if !(1..=16).contains(&vars.len()) || !self.peers.all_differ(&vars) {
            return None;
        }
        let sets = sets_adding_to(equation.total, vars.len(), facts(values).highest.into());
        Some(Cage::new(vars, &sets, &self.peers))
    }

    fn add(&mut self, constraint: Constraint) {
        let shared = |mut vars: Vec<Var>| {
            self.share(&mut vars);
            vars
        };
        let propagator: Box<dyn Propagator> = match constraint {
            // More cells than values cannot differ, which `add_distinct` has seen.
            Constraint::Sets(vars, _) if vars.len() > 16 => return,
            Constraint::Sets(vars, sets) => Box::new(Cage::new(shared(vars), &sets, &self.peers)),
            Constraint::Occurs(mut occurs) => {
                self.share(&mut occurs.vars);
                Box::new(occurs)
            }
            Constraint::Automaton(vars, automaton) => Box::new(Walk::new(shared(vars), automaton)),
            Constraint::Condition(vars, condition) => {
                Box::new(Applied::new(condition, &shared(vars), &self.peers))
            }
            Constraint::Pieces(grid, pieces, sums) => {
                let (shape, first) = self.grids[grid.0];
                let cells = self.var_of[usize::from(first)..][..shape.size * shape.size].to_vec();
                Box::new(Pieces::new(shape, cells, &pieces, &sums, |values| {
                    self.candidates.push(values);
                    (self.candidates.len() - 1) as Var
                }))
            }
        };
        self.propagators.push(propagator);
    }

    /// Hands each cell's candidates to the variable that stands for it, and fixes the spare one.
    fn settle_shared_cells(&mut self) {
        for (cell, &var) in
            self.var_of.iter().enumerate().filter(|&(cell, &var)| cell != usize::from(var))
        {
            self.candidates[usize::from(var)] &= self.candidates[cell];
            self.candidates[cell] = lowest_only(self.candidates[cell]);
        }
    }
}

/// For each cell, the first cell that it must equal.
fn share_variables(cells: usize, equal: &[(Var, Var)]) -> Vec<Var> {
    let mut var_of: Vec<_> = (0..cells as Var).collect();
    let first = |var_of: &[Var], mut var: Var| {
        while var_of[usize::from(var)] != var {
            var = var_of[usize::from(var)];
        }
        var
    };
    for &(a, b) in equal {
        let (a, b) = (first(&var_of, a), first(&var_of, b));
        var_of[usize::from(a.max(b))] = a.min(b);
    }
    for cell in 0..cells {
        var_of[cell] = var_of[usize::from(var_of[cell])];
    }
    var_of
}
