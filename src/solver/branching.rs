//! Chooses what to guess: the cell with the most recent conflicts for its number of choices.

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, f32x8, u32x8};
use smallvec::SmallVec;

use super::engine::{Engine, Halt};
use super::knob;
use super::lanes::Lanes;
use super::store::{LANES, MOST_VARS, Var};
use super::values::{Values, facts, lowest_only};

/// Either the variable holds this value, or it does not.
#[derive(Clone, Copy)]
pub(super) struct Guess {
    pub var: Var,
    pub value: Values,
}

pub(super) struct Branching {
    weights: Vec<f32>,
    /// What a conflict adds. It grows, so that old conflicts fade.
    bump: f32,
    /// For each cell, its candidates that have just one other place in some house.
    paired: Vec<Values>,
    /// The share of recent conflicts that came from houses.
    from_houses: f32,
    growth: f32,
    own: f32,
    two: f32,
    two1: f32,
    open_only: bool,
    sweep: f32,
    flat: f32,
}

impl Branching {
    pub fn new(engine: &Engine) -> Branching {
        let (rel, init) = (knob("REL", 0.5) as f32, knob("INIT", 4.0) as f32);
        let vars = 0..engine.store.all().len() as Var;
        let mut weights: Vec<_> =
            vars.map(|var| 1.0 + engine.related.of(var).len() as f32 * rel).collect();
        for vars in (0..engine.propagators.len()).map(|index| engine.propagators.vars(index)) {
            vars.iter().for_each(|&var| weights[usize::from(var)] += init / vars.len() as f32);
        }
        Branching {
            paired: vec![0; weights.len()],
            weights,
            from_houses: 0.5,
            bump: knob("BUMP", 1.0) as f32,
            growth: knob("GROW", 1.001) as f32,
            own: knob("OWN", 0.2) as f32,
            two: knob("TWO", 4.0) as f32,
            two1: knob("TWO1", 2.0) as f32,
            open_only: knob("OPEN", 0.0) > 0.0,
            sweep: knob("SWEEP", 1.0) as f32,
            flat: knob("FLAT", 0.0) as f32,
        }
    }

    /// Learns from a conflict that followed a guess about `guessed`.
    pub fn blame(&mut self, guessed: Var, halt: Halt, engine: &Engine, before: &[Values]) {
        self.weights[usize::from(guessed)] += self.bump * self.own;
        let mut culprits: SmallVec<[Var; 16]> = match halt {
            Halt::Emptied(var) => SmallVec::from_slice(&[var]),
            Halt::Sweep(index) => engine.sweeps[index].culprits(&engine.store),
            Halt::Propagator(index) => SmallVec::from_slice(engine.propagators.vars(index)),
            Halt::OutOfTime => return,
        };
        if self.open_only && !before.is_empty() {
            culprits.retain(|v| !super::values::is_single(before[usize::from(*v)]));
        }
        let from_house =
            !matches!(halt, Halt::Propagator(index) if index >= engine.propagators.houses.len());
        self.from_houses += (f32::from(u8::from(from_house)) - self.from_houses) / 64.0;
        let share = self.bump * if from_house { self.sweep } else { 1.0 }
            / (culprits.len() as f32 * (1.0 - self.flat) + self.flat);
        culprits.iter().for_each(|&var| self.weights[usize::from(var)] += share);
        self.bump *= self.growth;
        if self.bump > 1e12 {
            self.weights.iter_mut().for_each(|weight| *weight = (*weight / self.bump).max(1e-12));
            self.bump = 1.0;
        }
    }

    /// `None` when every variable is fixed.
    pub fn choose(&mut self, engine: &Engine) -> Option<Guess> {
        let pair_worth = self.two + (self.two1 - self.two) * self.from_houses;
        let var = dispatch!(engine.level, simd => self.best(simd, engine, pair_worth))?;
        let (mut values, paired) = (engine.store.get(var), self.paired[usize::from(var)]);
        if paired != 0 && f32::from(facts(values).count) > pair_worth {
            values = paired;
        }
        // Sums and orders bite hardest on the value furthest from the middle.
        let facts = facts(values);
        let value = if facts.lowest + facts.highest > engine.size + 1 {
            facts.highest_only
        } else {
            lowest_only(values)
        };
        Some(Guess { var, value })
    }

    /// A cell with a paired value counts as having no more than `pair_worth` choices.
    #[inline(always)]
    fn best<S: Simd>(&mut self, simd: S, engine: &Engine, pair_worth: f32) -> Option<Var> {
        // A positive score orders as its bits do, so the variable's number can ride in the low ones.
        const NUMBER: u32 = MOST_VARS as u32 - 1;
        self.paired.fill(0);
        for sweep in &engine.sweeps {
            sweep.find_pairs(simd, &engine.store, &mut self.paired);
        }
        for house in &engine.propagators.houses {
            house.find_pairs(&engine.store, &mut self.paired);
        }
        let (mut best, mut numbers) =
            (u32x8::splat(simd, 0), u32x8::load_array(simd, [0, 1, 2, 3, 4, 5, 6, 7]));
        let candidates =
            engine.store.all().as_chunks::<LANES>().0.iter().zip(self.paired.as_chunks().0);
        for ((values, paired), weights) in candidates.zip(self.weights.as_chunks::<LANES>().0) {
            let counts = simd.widen_u16x16(Lanes::load_array_ref(simd, values).count_ones());
            let paired = simd.widen_u16x16(Lanes::load_array_ref(simd, paired));
            for (counts, paired, weights) in
                [(counts.0, paired.0, &weights[..8]), (counts.1, paired.1, &weights[8..])]
            {
                let choices = counts.cast_signed().to_float::<f32x8<S>>();
                let choices = paired.simd_eq(0).select(choices, choices.min(pair_worth));
                let scores = (f32x8::from_slice(simd, weights) / choices).to_bits();
                best = best.max(
                    counts.simd_gt(1).select(scores & !NUMBER | numbers, u32x8::splat(simd, 0)),
                );
                numbers += 8;
            }
        }
        let best = best.reduce_max();
        (best != 0).then_some((best & NUMBER) as Var)
    }
}
