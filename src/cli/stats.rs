//! `gridmark stats`.

use super::Exit;
use super::inputs::Inputs;
use super::notices::{print_notices, sum_up};
use super::output::OutputArgs;
use crate::output::reports::stats;

/// Shows how the field did on each puzzle, and the commonest wrong answers
#[derive(clap::Args)]
#[command(after_help = "Example:\n  gridmark stats round.toml responses.csv --rulings rulings.csv")]
pub(super) struct Args {
    #[command(flatten)]
    inputs: Inputs,
    #[command(flatten)]
    output: OutputArgs,
}

pub(super) fn run(args: Args) -> Exit {
    let output = args.output.open(args.inputs.paths())?;
    let board = args.inputs.grade()?;
    print_notices(board.notices());
    let all = crate::review::stats::stats(&board);
    output.write_main(&stats::tables(&board, &all), &stats::json(&board, &all))?;
    sum_up(&board, output.format);
    Ok(())
}
