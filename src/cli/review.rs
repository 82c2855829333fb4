//! `gridmark review`.

use std::path::{Path, PathBuf};

use super::find::find;
use super::inputs::Inputs;
use super::notices::{print_notices, sum_up};
use super::output::OutputArgs;
use super::{Exit, console};
use crate::base::path::Shown;
use crate::base::text::counted;
use crate::grade::Leaderboard;
use crate::output::reports::explanation::Explanation;
use crate::output::reports::{draft, worklist, worklist_text};
use crate::output::{self, Format, Screen, file};

use crate::review::worklist::{Item, is_about_reading};

/// Lists what a judge must look at, or explains one score
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridmark review round.toml responses.csv
  gridmark review round.toml responses.csv --draft rulings.csv
  gridmark review round.toml responses.csv --contestant ana@example.org")]
pub(super) struct Args {
    #[command(flatten)]
    inputs: Inputs,
    /// Explain this contestant's score, line by line
    #[arg(long, value_name = "ID", conflicts_with_all = ["draft", "all"])]
    contestant: Option<String>,
    /// Write proposed rulings to a new CSV or XLSX file, after any that --rulings gives
    #[arg(long, value_name = "FILE")]
    draft: Option<PathBuf>,
    /// Also list the slips that cannot change the top places, and name everyone in each item
    #[arg(long)]
    all: bool,
    #[command(flatten)]
    output: OutputArgs,
}

pub(super) fn run(args: Args) -> Exit {
    let output = args.output.open(args.inputs.paths())?;
    let board = args.inputs.grade()?;
    if let Some(id) = &args.contestant {
        let explanation = Explanation::new(find(&board, id)?);
        return output.write(&explanation.tables(), &explanation.json());
    }
    print_notices(board.notices().iter().filter(|notice| is_about_reading(notice)));
    let items = console::with_progress("Weighing what is at stake", None, |_| {
        crate::review::worklist::worklist(&board)
    });
    if let Some(path) = &args.draft {
        write_draft(&board, &items, path, output.bom)?;
        output.refuse_inputs([path])?;
    }
    match output.format {
        Format::Table => output.write_with(|out, screen| {
            worklist_text::write(out, screen, &board, &items, args.all)
        })?,
        _ => output.write(&[worklist::table(&board, &items)], &worklist::json(&board, &items))?,
    }
    sum_up(&board, output.format);
    if let Some(path) = &args.draft {
        let kept = match board.contest().rulings.len() {
            0 => String::new(),
            count => format!(", after the {count} that you had"),
        };
        let (path, proposed) = (
            path.shown(),
            counted(items.iter().map(|item| item.proposals.len()).sum(), "proposed ruling"),
        );
        console::note(&format!("Wrote {proposed} to {path}{kept}. None is applied yet."));
        console::note(&format!(
            "Delete the lines that you reject, then grade with --rulings {path}"
        ));
    }
    Ok(())
}

fn write_draft(board: &Leaderboard, items: &[Item], path: &Path, bom: bool) -> Exit {
    let is_workbook =
        path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("xlsx"));
    let format = if is_workbook { Format::Xlsx } else { Format::Csv };
    let table = draft::table(board, items, !is_workbook);
    Ok(file::create(path, |out| {
        if bom && !is_workbook {
            out.write_all(output::BOM)?;
        }
        output::write(out, format, Screen::PLAIN, &[table], &())
    })?)
}
