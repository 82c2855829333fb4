//! `gridmark grade`.

use std::path::{Path, PathBuf};

use super::inputs::Inputs;
use super::notices::{print_notices, refuse_provisional, sum_up};
use super::output::{Output, OutputArgs};
use super::{Exit, console};
use crate::base::diagnostic::Diagnostic;
use crate::base::encoding::{StatedEncoding, decode};
use crate::base::path::Shown;
use crate::base::text::fold;
use crate::grade::Leaderboard;
use crate::intake::read_earlier;
use crate::output::reports::{changes, leaderboard};
use crate::review::changes::Changes;

/// Grades a round and prints its leaderboard
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridmark grade round.toml responses.csv
  gridmark grade round.toml responses.csv --roster roster.csv -o results.xlsx
  gridmark grade round.toml responses.csv --rulings rulings.csv --against old.json")]
pub(super) struct Args {
    #[command(flatten)]
    inputs: Inputs,
    /// Exit with 1 if the table is provisional
    #[arg(long)]
    strict: bool,
    /// Show who moved since an earlier run, and why. OLD is that run's JSON
    #[arg(long, value_name = "OLD.json")]
    against: Option<PathBuf>,
    #[command(flatten)]
    output: OutputArgs,
}

pub(super) fn run(args: Args) -> Exit {
    let output = args.output.open(args.inputs.paths().iter().chain(&args.against))?;
    let board = args.inputs.grade()?;
    print_notices(board.notices());
    match &args.against {
        Some(path) => compare(&board, path, args.inputs.options.encoding.stated, &output)?,
        None => output.write(&[leaderboard::table(&board)], &leaderboard::json(&board))?,
    }
    sum_up(&board, output.format);
    let is_refused = args.strict && board.is_provisional();
    // The program is about to end, so there is no need to wait while a large round is freed.
    std::mem::forget(board);
    Ok(refuse_provisional(is_refused, "the same")?)
}

fn compare(board: &Leaderboard, path: &Path, encoding: StatedEncoding, output: &Output) -> Exit {
    let bytes = std::fs::read(path).map_err(|error| Diagnostic::unreadable(path, &error))?;
    let (text, doubt, _) = decode(bytes, encoding);
    console::report(doubt.map(|doubt| doubt.warning(&path.shown())).as_slice());
    let earlier = read_earlier(&path.shown(), &text)?;
    if let Some(title) = earlier.title.as_ref().filter(|&title| *title != board.round().title) {
        console::note(&format!(
            "{}: this table is of a round with another title, \"{title}\"",
            path.shown()
        ));
    }
    if earlier.category.as_deref().map(fold) != board.category().map(fold) {
        let hint = match &earlier.category {
            Some(category) => format!("use --category \"{category}\", as that run did"),
            None => "leave out --category, as that run did".into(),
        };
        return Err(Diagnostic::error("the earlier table lists another category", hint).into());
    }
    let found = Changes::new(board, &earlier);
    output.write_main(&changes::tables(board, &found), &changes::json(board, &found))
}
