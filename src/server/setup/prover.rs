//! Proofs for the server: remembered, on threads of their own, and with a way to stop them.

use std::collections::VecDeque;

use parking_lot::Mutex;

use crate::keys::{Plan, Proofs};
use crate::puzzle::solver::Brake;
use crate::round::Round;

const MOST_REMEMBERED: usize = 64;

/// A manifest's text, whether the proofs are of its examples, and the puzzles that were left out.
type Asked = (String, bool, Vec<usize>);

pub(crate) struct Prover {
    brake: Brake,
    /// The manifest that is being proven.
    current: Mutex<Option<String>>,
    /// Failures too, so that a slow one is waited for once.
    remembered: Mutex<VecDeque<(Asked, Proofs)>>,
}

impl Prover {
    pub fn new() -> Prover {
        Prover { brake: Brake::new(), current: Mutex::default(), remembered: Mutex::default() }
    }

    pub fn prove(&self, round: &Round, skip: &[usize]) -> Proofs {
        let are_examples = round.puzzles.iter().any(|it| it.example_of.is_some());
        let asked = (round.source.text.clone(), are_examples, skip.to_vec());
        if let Some((_, proofs)) = self.remembered.lock().iter().find(|it| it.0 == asked) {
            return proofs.clone();
        }
        let deadline = self.brake.deadline();
        *self.current.lock() = Some(round.source.name.clone());
        let proofs = search(round, &Plan { skip, deadline, ..Plan::default() });
        *self.current.lock() = None;
        let mut remembered = self.remembered.lock();
        remembered.push_front((asked, proofs.clone()));
        remembered.truncate(MOST_REMEMBERED);
        proofs
    }

    /// What is known already of the puzzles in a manifest's text.
    pub fn known(&self, text: &str) -> Option<Proofs> {
        let remembered = self.remembered.lock();
        remembered
            .iter()
            .find(|((own, are_examples, _), _)| own == text && !are_examples)
            .map(|it| it.1.clone())
    }

    /// The name of the manifest that is being proven.
    pub fn current(&self) -> Option<String> {
        self.current.lock().clone()
    }

    pub fn stop(&self) {
        self.brake.pull();
    }

    pub fn forget_failures(&self) {
        self.remembered.lock().retain(|(_, proofs)| proofs.is_sound());
    }
}

/// On threads of its own, so that a slow proof holds up no grading.
pub(crate) fn search(round: &Round, plan: &Plan) -> Proofs {
    let search = || Proofs::search(round, plan);
    rayon::ThreadPoolBuilder::new().build().map_or_else(|_| search(), |pool| pool.install(search))
}
