//! `gridmark review`.

use std::path::{Path, PathBuf};

use super::grade::{grade, print_notices, sum_up};
use super::inputs::Inputs;
use super::output::OutputArgs;
use super::{Outcome, console};
use crate::base::text::counted;
use crate::output::json::Document;
use crate::output::{self, Format, Screen, file};
use crate::review::{Explanation, Review};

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

pub(super) fn run(args: Args) -> Outcome {
    let output = args.output.open(args.inputs.paths())?;
    let contest = args.inputs.load()?;
    let board = grade(&contest, &args.inputs)?;
    if let Some(id) = &args.contestant {
        let explanation = Explanation::of(&board, id)?;
        return output.write(&explanation.tables(), &Document::new("review", &explanation));
    }
    print_notices(board.notices.iter().filter(|notice| notice.code == "ignored-columns"));
    let review = console::with_progress("Weighing what is at stake", None, |_| Review::of(&board));
    if let Some(path) = &args.draft {
        write_draft(&review, path)?;
        output.refuse_inputs([path])?;
    }
    match output.format {
        Format::Table => {
            output.write_with(|out, screen| review.write_text(out, screen, args.all))?
        }
        _ => output.write(&[review.table()], &review.json())?,
    }
    sum_up(&board, output.format);
    if let Some(path) = &args.draft {
        let kept = match contest.submissions.rulings.len() {
            0 => String::new(),
            count => format!(", after the {count} that you had"),
        };
        let (path, proposed) =
            (path.display(), counted(review.proposals().count(), "proposed ruling"));
        console::note(&format!("Wrote {proposed} to {path}{kept}. None is applied yet."));
        console::note(&format!(
            "Delete the lines that you reject, then grade with --rulings {path}"
        ));
    }
    Ok(())
}

fn write_draft(review: &Review, path: &Path) -> Outcome {
    let is_workbook =
        path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("xlsx"));
    let format = if is_workbook { Format::Xlsx } else { Format::Csv };
    let table = review.draft(!is_workbook);
    Ok(file::create(path, |out| output::write(out, format, Screen::PLAIN, &[table], &()))?)
}
