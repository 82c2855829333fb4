//! `gridmark keys`.

use std::path::PathBuf;

use super::options::ProofArgs;
use super::output::OutputArgs;
use super::{Exit, console};
use crate::output::reports::keys;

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

pub(super) fn run(args: Args) -> Exit {
    let output = args.output.open([&args.round])?;
    let round = args.proving.options.load(&args.round)?;
    console::report(&round.warnings);
    let proofs = args.proving.search(&round)?;
    proofs.require_sound()?;
    console::report(&proofs.faults);
    output.write(&[keys::table(&round, &proofs)], &keys::json(&round, &proofs))
}
