//! `gridmark inspect`.

use super::Exit;
use super::inputs::{Inputs, begin};
use super::notices::print_notices;
use super::output::OutputArgs;
use crate::output::reports::inspection;
use crate::round::Labels;

/// Shows how each file is read, before anything is graded
///
/// For each file: its encoding or sheet, its header's line, what each column is taken for, and the
/// first rows as they are understood, with times in the round's zone.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridmark inspect round.toml responses.csv
  gridmark inspect round.toml responses.xlsx --roster roster.csv --column time=\"Sent\"")]
pub(super) struct Args {
    #[command(flatten)]
    inputs: Inputs,
    #[command(flatten)]
    output: OutputArgs,
}

pub(super) fn run(Args { inputs, output }: Args) -> Exit {
    let output = output.open(inputs.paths())?;
    let (round, files) = (inputs.options.load(&inputs.round)?, inputs.files());
    let (intake, keys) = begin(&round, &files, &inputs.options)?;
    let (inspections, contest) = intake.inspect(&keys);
    let notices: Vec<_> = contest
        .iter()
        .flat_map(|it| it.notices.iter().chain(it.unplaced.iter().map(|row| &row.notice)))
        .cloned()
        .collect();
    // A file that is refused is the one that most needs a look.
    if !inspections.is_empty() {
        output.write(
            &inspection::tables(&inspections, &notices, &Labels::new(&round.puzzles)),
            &inspection::json(&inspections, &notices),
        )?;
    }
    print_notices(&notices);
    Ok(contest.map(drop)?)
}
