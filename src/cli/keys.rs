//! `gridmark keys`, and the options of every command that proves a round.

use std::path::PathBuf;
use std::time::Duration;

use super::output::OutputArgs;
use super::{Outcome, console};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::text::{fold, list, nearest};
use crate::keys::{DEFAULT_TIMEOUT, Keys, Plan, Proofs, sheet};
use crate::round::Round;

/// Print the official keys, found by solving each puzzle
///
/// A round that fails `gridmark check` is refused, and none of its keys is printed.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridmark keys round.toml
  gridmark keys round.toml --puzzle 7
  gridmark keys round.toml --output keys.xlsx")]
pub(super) struct Args {
    /// The round's manifest
    round: PathBuf,

    #[command(flatten)]
    proving: ProofArgs,

    #[command(flatten)]
    output: OutputArgs,
}

pub(super) fn run(args: Args) -> Outcome {
    let output = args.output.open([&args.round])?;
    let round = Round::load(&args.round)?;
    console::report(&round.warnings);
    let proofs = args.proving.search(&round)?;
    proofs.require_sound()?;
    console::report(&proofs.faults);
    output.write(&[sheet::table(&round, &proofs)], &sheet::document(&round, &proofs))
}

/// `--puzzle` and `--timeout`.
#[derive(clap::Args)]
pub(super) struct ProofArgs {
    /// Only this puzzle, which is still solved with its linked group. Repeat it for several
    #[arg(long = "puzzle", value_name = "ID")]
    puzzles: Vec<String>,

    #[command(flatten)]
    timeout: TimeoutArg,
}

impl ProofArgs {
    pub fn search(&self, round: &Round) -> Result<Proofs> {
        let only = self.puzzles.iter().map(|id| find_puzzle(round, id));
        Ok(self.timeout.search(round, &only.collect::<Result<Vec<_>>>()?, &[]))
    }
}

/// The index of the puzzle that `--puzzle` names.
pub(super) fn find_puzzle(round: &Round, id: &str) -> Result<usize> {
    let ids = || round.puzzles.iter().map(|puzzle| puzzle.id.as_str());
    ids().position(|known| fold(known) == fold(id)).ok_or_else(|| {
        let hint = match nearest(id, ids()).filter(|_| id.chars().count() > 2) {
            Some(near) => format!("did you mean `{near}`?"),
            None => format!("its puzzles are {}", list(ids())),
        };
        let fault = Diagnostic::error(format!("this round has no puzzle `{id}`"));
        fault.in_file(&round.source.name).hint(hint).into()
    })
}

/// `--timeout`.
#[derive(clap::Args)]
pub(super) struct TimeoutArg {
    /// Stop searching a puzzle or a linked group after this long, and call it undecided
    /// [default: 60]
    #[arg(long, value_name = "SECONDS", value_parser = super::seconds)]
    timeout: Option<Duration>,
}

impl TimeoutArg {
    /// The keys of all but the `void` puzzles, or the refusal of an unsound round.
    pub fn prove(&self, round: &Round, void: &[usize]) -> Result<Keys> {
        Keys::from_proofs(round, &self.search(round, &[], void))
    }

    /// Proves the puzzles in `only`, or all if it is empty, with a progress bar.
    pub fn search(&self, round: &Round, only: &[usize], skip: &[usize]) -> Proofs {
        let steps = if only.is_empty() { round.puzzles.len() } else { only.len() };
        let timeout = self.timeout.unwrap_or(DEFAULT_TIMEOUT);
        console::with_progress("Solving", Some(steps.saturating_sub(skip.len()) as u64), |bar| {
            let progress = &|finished| bar.inc(finished as u64);
            Proofs::search(round, &Plan { only, skip, timeout, progress })
        })
    }
}
