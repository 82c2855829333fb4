//! Chooses what to guess: the cell with the most recent conflicts for its number of choices.

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, f32x8, u32x8};
use smallvec::SmallVec;

use super::engine::{Engine, Halt};
use super::lanes::Lanes;
use super::model::Model;
use super::propagators::Propagator;
use super::store::{LANES, MOST_VARS, Var};
use super::values::{Values, facts, lowest_only};

/// What the last guess gets of a conflict, beside the 1 that the broken constraint's cells share.
const GUESS_BLAME: f32 = 0.2;
/// With this, a conflict counts half after about 1,400 more.
const BUMP_GROWTH: f32 = 1.0005;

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
    /// The highest value in any grid.
    size: u8,
}

impl Branching {
    /// Before any conflict, cells in many small constraints come first.
    pub fn new(engine: &Engine, model: &Model) -> Branching {
        let vars = 0..engine.store.all().len() as Var;
        let mut weights: Vec<_> =
            vars.map(|var| 1.0 + 2.0 * engine.related.of(var).len() as f32).collect();
        for vars in engine.propagators.iter().map(Propagator::vars) {
            vars.iter().for_each(|&var| weights[usize::from(var)] += 4.0 / vars.len() as f32);
        }
        let size = model.grids.iter().map(|grid| grid.board.values as u8).max().unwrap_or(0);
        Branching { paired: vec![0; weights.len()], weights, bump: 1.0, from_houses: 0.5, size }
    }

    /// Learns from a conflict that followed a guess about `guessed`.
    pub fn blame(&mut self, guessed: Var, halt: Halt, engine: &Engine) {
        let (culprits, is_house) = match halt {
            Halt::Emptied(var) => (SmallVec::from_slice(&[var]), true),
            Halt::Sweep(index) => (engine.sweeps[index].culprits(&engine.store), true),
            Halt::Propagator(number) => (
                SmallVec::from_slice(engine.propagators[number].vars()),
                engine.propagators[number].as_house().is_some(),
            ),
            Halt::OutOfTime => return,
        };
        self.from_houses += (f32::from(u8::from(is_house)) - self.from_houses) / 64.0;
        self.weights[usize::from(guessed)] += self.bump * GUESS_BLAME;
        let share = self.bump / culprits.len() as f32;
        culprits.iter().for_each(|&var| self.weights[usize::from(var)] += share);
        self.bump *= BUMP_GROWTH;
        if self.bump > 1e12 {
            self.weights.iter_mut().for_each(|weight| *weight = (*weight / self.bump).max(1e-12));
            self.bump = 1.0;
        }
    }

    /// `None` when every variable is fixed.
    pub fn choose(&mut self, engine: &Engine) -> Option<Guess> {
        // A value with two places is a choice of two, but it helps a sum far less than a house.
        let pair_worth = 6.0 - 4.0 * self.from_houses;
        let var = dispatch!(engine.level, simd => self.best(simd, engine, pair_worth))?;
        let (mut values, paired) = (engine.store.get(var), self.paired[usize::from(var)]);
        if paired != 0 && f32::from(facts(values).count) > pair_worth {
            values = paired;
        }
        // Sums and orders bite hardest on the value furthest from the middle.
        let facts = facts(values);
        let value = if facts.lowest + facts.highest > self.size + 1 {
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
        for house in engine.propagators.iter().map_while(Propagator::as_house) {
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
                // One choice is no guess, so only the others count.
                let scores = (f32x8::from_slice(simd, weights) / (choices - 1.0)).to_bits();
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
