//! `gridmark grade`.

use std::path::{Path, PathBuf};

use super::inputs::Inputs;
use super::output::{Output, OutputArgs};
use super::{Outcome, console};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::encoding::{StatedEncoding, decode};
use crate::grade::Leaderboard;
use crate::intake::{Contest, Notice};
use crate::output::{Format, Table};
use crate::review::{Earlier, Regrade};

/// How many notices of one kind are printed. `review` and JSON have them all.
const MOST_OF_A_KIND: usize = 20;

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

pub(super) fn run(args: Args) -> Outcome {
    let output = args.output.open(args.inputs.paths().iter().chain(&args.against))?;
    let contest = args.inputs.load()?;
    let board = grade(&contest, &args.inputs)?;
    print_notices(&board.notices);
    match &args.against {
        Some(path) => compare(&board, path, args.inputs.options.encoding.stated, &output)?,
        None => output.write(&[board.table()], &board.json())?,
    }
    sum_up(&board, output.format);
    if args.strict && board.is_provisional() {
        let hint = "`gridmark review` with the same files lists what is still to settle";
        return Err(Diagnostic::error("the table is provisional").hint(hint).into());
    }
    // The program is about to end, and freeing a large table piece by piece takes a while.
    std::mem::forget(board);
    std::mem::forget(contest);
    Ok(())
}

fn compare(board: &Leaderboard, path: &Path, encoding: StatedEncoding, output: &Output) -> Outcome {
    let bytes = std::fs::read(path).map_err(|error| Diagnostic::unreadable(path, &error))?;
    let (text, doubt) = decode(bytes, encoding);
    console::report(doubt.map(|doubt| doubt.warning(&path.display().to_string())).as_slice());
    let earlier = Earlier::read(&path.display().to_string(), &text)?;
    if let Some(title) = earlier.title.as_ref().filter(|&title| *title != board.grader.round.title)
    {
        console::note(&format!(
            "{}: this table is of a round with another title, \"{title}\"",
            path.display()
        ));
    }
    let regrade = Regrade::new(board, &earlier)?;
    output.write(main_for_csv(&regrade.tables(), output.format), &regrade.json())
}

/// A CSV file holds one table, and the first has all the data.
pub(super) fn main_for_csv<'t, 'a>(tables: &'t [Table<'a>], format: Format) -> &'t [Table<'a>] {
    if format == Format::Csv { &tables[..1] } else { tables }
}

/// Grades what `inputs` loaded, showing progress.
pub(super) fn grade<'a>(contest: &'a Contest, inputs: &Inputs) -> Result<Leaderboard<'a>> {
    console::with_progress("Grading", None, |_| {
        Leaderboard::of(contest, inputs.category.as_deref())
    })
}

/// Writes notices to standard error, with only the first few of each kind.
pub(super) fn print_notices<'a>(notices: impl IntoIterator<Item = &'a Notice>) {
    let mut kinds: Vec<(&str, usize)> = Vec::new();
    for notice in notices {
        let index = kinds.iter().position(|kind| kind.0 == notice.code).unwrap_or_else(|| {
            kinds.push((notice.code, 0));
            kinds.len() - 1
        });
        kinds[index].1 += 1;
        if kinds[index].1 <= MOST_OF_A_KIND {
            console::note(&notice.to_string());
        }
    }
    for (code, count) in kinds.into_iter().filter(|kind| kind.1 > MOST_OF_A_KIND) {
        let more = count - MOST_OF_A_KIND;
        console::note(&format!(
            "and {more} more of the kind `{code}`: --format json lists them all"
        ));
    }
}

/// Accounts for every row on standard error, and says there too if the table is provisional.
pub(super) fn sum_up(board: &Leaderboard, format: Format) {
    console::note(&board.tally.to_string());
    if format != Format::Table {
        board.banners().iter().for_each(|banner| console::note(banner));
    } else if board.is_provisional() {
        console::note("The results are provisional: the reasons stand above the table.");
    }
}
