//! Chooses what to guess: the cell with the most recent conflicts for its number of candidates.

use super::engine::{Engine, Halt};
use super::knob;
use super::store::Var;
use super::values::{Values, facts, is_single, lowest_only};

/// Either the variable holds one of these values, or it does not.
#[derive(Clone, Copy)]
pub(super) struct Guess {
    pub var: Var,
    pub values: Values,
}

pub(super) struct Branching {
    pub weights: Vec<f32>,
    /// What a conflict adds. It grows, so that old conflicts fade.
    bump: f32,
    growth: f32,
    own: f32,
    culprit: f32,
    two: f32,
    per_count: [f32; 32],
}

impl Branching {
    pub fn new(engine: &Engine) -> Branching {
        let mut weights = vec![1.0; engine.store.all().len()];
        for (var, weight) in (0..).zip(&mut weights) {
            *weight += engine.related.of(var).len() as f32 * knob("REL", 0.5) as f32;
        }
        let init = knob("INIT", 4.0) as f32;
        for propagator in &engine.propagators {
            let share = init / propagator.vars().len() as f32;
            propagator.vars().iter().for_each(|&var| weights[usize::from(var)] += share);
        }
        let power = knob("POW", 1.0) as f32;
        let per_count =
            std::array::from_fn(|count| if count < 2 { 0.0 } else { (count as f32).powf(-power) });
        Branching {
            weights,
            bump: 1.0,
            growth: knob("GROW", 1.001) as f32,
            own: knob("OWN", 1.0) as f32,
            culprit: knob("CULPRIT", 1.0) as f32,
            two: knob("TWO", 0.0) as f32,
            per_count,
        }
    }

    pub fn blame(&mut self, guess: Guess, halt: Halt, engine: &Engine) {
        self.weights[usize::from(guess.var)] += self.bump * self.own;
        let vars = match &halt {
            Halt::Emptied(var) => std::slice::from_ref(var),
            Halt::House(house) => &engine.houses[*house].vars,
            Halt::Propagator(index) => engine.propagators[*index].vars(),
            Halt::OutOfTime => &[],
        };
        let share = self.bump * self.culprit / vars.len() as f32;
        vars.iter().for_each(|&var| self.weights[usize::from(var)] += share);
        self.bump *= self.growth;
        if self.bump > 1e12 {
            self.weights.iter_mut().for_each(|weight| *weight = (*weight / self.bump).max(1e-12));
            self.bump = 1.0;
        }
    }

    /// `None` when every variable is fixed.
    pub fn choose(&self, engine: &Engine) -> Option<Guess> {
        let (mut best, mut best_score) = (0, 0.0);
        for (var, (&values, &weight)) in engine.store.all().iter().zip(&self.weights).enumerate() {
            let score = weight * self.per_count[usize::from(facts(values).count) % 32];
            if score > best_score {
                (best, best_score) = (var as Var, score);
            }
        }
        let values = engine.store.get(best);
        if is_single(values) {
            return None;
        }
        let mut guess = Guess { var: best, values: lowest_only(values) };
        if self.two > 0.0 && facts(values).count > 2 {
            for house in &engine.houses {
                let (mut once, mut twice, mut more) = (0, 0, 0);
                for &var in &house.vars {
                    let values = engine.store.get(var);
                    more |= twice & values;
                    twice |= once & values;
                    once |= values;
                }
                let pairs = twice & !more;
                if pairs == 0 {
                    continue;
                }
                for &var in &house.vars {
                    let own = engine.store.get(var) & pairs;
                    let score = self.weights[usize::from(var)] * self.two * self.per_count[2];
                    if own != 0 && score > best_score {
                        (guess, best_score) = (Guess { var, values: lowest_only(own) }, score);
                    }
                }
            }
        }
        Some(guess)
    }
}
