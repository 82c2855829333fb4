//! `gridmark stats`.

use super::Outcome;
use super::grade::{grade, main_for_csv, print_notices, sum_up};
use super::inputs::Inputs;
use super::output::OutputArgs;
use crate::review::{stats, stats_json, stats_tables};

/// Shows how the field did on each puzzle, and the commonest wrong answers
#[derive(clap::Args)]
#[command(after_help = "Example:\n  gridmark stats round.toml responses.csv --rulings rulings.csv")]
pub(super) struct Args {
    #[command(flatten)]
    inputs: Inputs,
    #[command(flatten)]
    output: OutputArgs,
}

pub(super) fn run(args: Args) -> Outcome {
    let output = args.output.open(args.inputs.paths())?;
    let contest = args.inputs.load()?;
    let board = grade(&contest, &args.inputs)?;
    print_notices(&board.notices);
    let stats = stats(&board);
    let tables = stats_tables(&board, &stats);
    output.write(main_for_csv(&tables, output.format), &stats_json(&board, &stats))?;
    sum_up(&board, output.format);
    Ok(())
}
