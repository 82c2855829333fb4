//! What the search proves about each puzzle of a round.

use std::time::Duration;

use rayon::prelude::*;

use super::task::Task;
use super::{DEFAULT_TIMEOUT, Key, explain};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::points::Points;
use crate::puzzle::grid::{Board, Cell, Solution};
use crate::puzzle::solver::Deadline;
use crate::round::{Puzzle, Round, Worth};

/// Which puzzles to prove, and how long to try.
pub(crate) struct Plan<'a> {
    /// Indexes of the puzzles to prove. Empty for the whole round and its `total`.
    pub only: &'a [usize],
    /// Indexes of void puzzles.
    pub skip: &'a [usize],
    /// For each puzzle or linked group.
    pub timeout: Duration,
    /// For the whole search.
    pub deadline: Deadline,
    /// Told how many puzzles have just been finished.
    pub progress: &'a (dyn Fn(usize) + Sync),
}

impl Default for Plan<'_> {
    fn default() -> Self {
        Plan {
            only: &[],
            skip: &[],
            timeout: DEFAULT_TIMEOUT,
            deadline: Deadline::default(),
            progress: &|_| {},
        }
    }
}

/// How a puzzle stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Status {
    Unique,
    /// A chain puzzle whose best claim is proven.
    Optimal,
    Unproven,
    Multiple,
    None,
    /// Sound, but its stated `solution` or `answer` disagrees.
    Mismatch,
    #[default]
    Undecided,
}

impl Status {
    pub fn passes(self) -> bool {
        matches!(self, Status::Unique | Status::Optimal | Status::Unproven)
    }

    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// What is known about one puzzle.
#[derive(Clone, Debug, Default)]
pub(crate) struct Proof {
    pub status: Status,
    /// Its one solution, or two of an ambiguous puzzle's. An unproven puzzle has its author's.
    pub solutions: Vec<Solution>,
    /// Whether any two solutions of an ambiguous puzzle give different keys, if that is known.
    pub key_affected: Option<bool>,
    /// It has no parts unless the status passes.
    pub key: Key,
    /// Set-up and search on one thread, for the whole of a linked group.
    pub time: Duration,
}

impl Proof {
    pub(super) fn bare(status: Status) -> Proof {
        Proof { status, ..Proof::default() }
    }

    /// Each solution as one line of symbols.
    pub fn spelt_solutions(&self, puzzle: &Puzzle) -> Vec<String> {
        let Some(grid) = &puzzle.grid else { return Vec::new() };
        self.solutions.iter().map(|it| grid.symbols.spell(it.values().iter().copied())).collect()
    }

    /// The cells in which the two solutions of an ambiguous puzzle differ.
    pub fn cells_in_doubt(&self, board: &Board) -> Vec<Cell> {
        match &self.solutions[..] {
            [first, second] => explain::differences(board, first, second),
            _ => Vec::new(),
        }
    }
}

/// The proofs of a round's puzzles, sound or not.
#[derive(Clone, Debug, Default)]
pub(crate) struct Proofs {
    /// In manifest order. `None` for a puzzle that the plan leaves out.
    pub puzzles: Vec<Option<Proof>>,
    /// Errors and warnings, in manifest order.
    pub faults: Vec<Diagnostic>,
}

impl Proofs {
    /// Works on several puzzles at once.
    pub fn search(round: &Round, plan: &Plan) -> Proofs {
        let run = |task: &Task| {
            let report = task.run(plan);
            (plan.progress)(report.proofs.len());
            report
        };
        let reports: Vec<_> = Task::all(round, plan).par_iter().with_max_len(1).map(run).collect();
        let mut proofs = Proofs { puzzles: vec![None; round.puzzles.len()], faults: Vec::new() };
        for report in reports {
            for (index, proof) in report.proofs {
                proofs.puzzles[index] = Some(proof);
            }
            proofs.faults.extend(report.faults);
        }
        for (proof, points) in proofs.puzzles.iter_mut().zip(figures(round, plan.skip)) {
            if let (Some(proof), Some(points)) = (proof, points) {
                proof.key.points = points;
            }
        }
        if plan.only.is_empty() {
            proofs.faults.extend(proofs.wrong_total(round));
        }
        proofs
    }

    /// The puzzles that were asked about, each with its proof.
    pub fn of<'a>(&'a self, round: &'a Round) -> impl Iterator<Item = (&'a Puzzle, &'a Proof)> {
        let pairs = round.puzzles.iter().zip(&self.puzzles);
        pairs.filter_map(|(puzzle, proof)| Some((puzzle, proof.as_ref()?)))
    }

    pub fn is_sound(&self) -> bool {
        !self.faults.iter().any(|fault| fault.is_error)
    }

    pub fn require_sound(&self) -> Result<()> {
        if self.is_sound() { Ok(()) } else { Err(self.faults.clone().into()) }
    }

    /// A stated total counts void puzzles too. Without a chain puzzle's best claim it cannot be checked.
    fn wrong_total(&self, round: &Round) -> Option<Diagnostic> {
        let (stated, span) = round.total.as_ref()?;
        let claimed = |proof: &Option<Proof>| {
            proof
                .as_ref()
                .filter(|proof| !proof.key.chains.is_empty())
                .map(|proof| proof.key.points)
        };
        let each = figures(round, &[]).into_iter().zip(&self.puzzles);
        let each: Vec<_> =
            each.map(|(points, proof)| points.or(claimed(proof))).collect::<Option<_>>()?;
        let is_right = each.iter().copied().sum::<Points>() == *stated;
        (!is_right).then(|| explain::wrong_total(round, *stated, &each).at(span))
    }
}

/// Each puzzle's points when all but the skipped are solved. A chain puzzle's depend on its grid.
fn figures(round: &Round, skip: &[usize]) -> Vec<Option<Points>> {
    let is_skipped = marked(round, skip);
    let mut solved = vec![0; round.groups.len()];
    let figures =
        round.puzzles.iter().zip(is_skipped).map(|(puzzle, is_skipped)| match puzzle.worth {
            _ if is_skipped => None,
            Worth::Fixed(points) => Some(points),
            Worth::Ladder(group) => {
                solved[group] += 1;
                Some(round.groups[group].figure(solved[group] - 1))
            }
            Worth::Chains { .. } => None,
        });
    figures.collect()
}

/// For each puzzle, whether its index is one of `indexes`.
pub(super) fn marked(round: &Round, indexes: &[usize]) -> Vec<bool> {
    let mut marked = vec![false; round.puzzles.len()];
    indexes.iter().for_each(|&index| marked[index] = true);
    marked
}
