//! `gridmark booklet`.

use std::path::PathBuf;

use super::options::{RoundArgs, find_example, find_puzzle};
use super::{Exit, Stop, console};
use crate::base::diagnostic::{Diagnostic, Error};
use crate::base::path::Shown;
use crate::output::booklet::{Booklet, Extras};
use crate::output::{booklet, file};
use crate::round::{Round, read_draft};

/// Draw the puzzles, as a booklet to print or as one picture
///
/// The booklet is one HTML file: open it in a browser and print it on A4 or Letter. A round that
/// fails `gridmark check` is refused, but any one of its puzzles can be drawn with --puzzle.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridmark booklet round.toml --output booklet.html
  gridmark booklet round.toml --output solutions.html --solutions
  gridmark booklet round.toml --output instructions.html --instructions
  gridmark booklet round.toml --output 7.svg --puzzle 7")]
pub(super) struct Args {
    /// The round's manifest
    round: PathBuf,

    /// The file to write: .html, or .svg for one puzzle
    #[arg(long, short, value_name = "FILE")]
    output: PathBuf,

    /// Show the solutions and keys, and add a key sheet for markers
    #[arg(long)]
    solutions: bool,

    /// Give the rules, points and examples, and nothing of the puzzles themselves
    #[arg(long, conflicts_with_all = ["solutions", "puzzle"])]
    instructions: bool,

    /// Draw only this puzzle or example, even if it fails `gridmark check`
    #[arg(long, value_name = "ID")]
    puzzle: Option<String>,

    #[command(flatten)]
    options: RoundArgs,
}

pub(super) fn run(args: Args) -> Exit {
    file::refuse_input(&args.output, [&args.round])?;
    let is_svg = args.wants_svg()?;
    let (round, faults) =
        read_draft(&crate::base::fields::load(&args.round, args.options.encoding.stated)?)?;
    file::refuse_input(&args.output, round.files())?;
    if faults.is_empty() {
        console::report(&round.warnings);
    }
    if args.instructions {
        return if faults.is_empty() { instructions(&args, &round) } else { Err(faults.into()) };
    }
    let is_example = args.puzzle.as_ref().is_some_and(|id| find_example(&round, id).is_some());
    let round = round.examples.as_deref().filter(|_| is_example).unwrap_or(&round);
    let only = args.puzzle.as_ref().map(|id| find_puzzle(round, id)).transpose();
    let write = |shown: &[(usize, Extras)]| {
        let (book, (index, extras)) = (Booklet::new(round, round.language.language()?), &shown[0]);
        let text = if is_svg {
            book.svg(*index, extras)?
        } else {
            booklet::html(&book, shown, args.puzzle.is_none())?
        };
        args.write(&text, shown.iter().filter_map(|it| book.reminder(it.0)).collect())
    };
    if !faults.is_empty() {
        let drawable = only.ok().flatten().filter(|&index| round.puzzles[index].grid.is_some());
        let index = drawable.ok_or_else(|| Error::from(faults.clone()))?;
        console::report(&as_warnings(&faults));
        return write(&[(index, Extras::draft())]);
    }
    let only = only?;
    let proofs = args.options.search(round, only.as_slice(), &[]);
    if only.is_none() {
        proofs.require_sound().map_err(suggest_one)?;
    }
    console::report(&as_warnings(&proofs.faults));
    let wanted = |&(index, _): &(usize, _)| only.is_none_or(|only| only == index);
    let proven = proofs.puzzles.iter().enumerate().filter(wanted);
    let shown = proven.filter_map(|(index, proof)| {
        Some((index, Extras::proven(round, index, proof.as_ref()?, args.solutions)))
    });
    write(&shown.collect::<Vec<_>>())
}

/// Only the examples are proven, since the instructions go out before the puzzles are final.
fn instructions(args: &Args, round: &Round) -> Exit {
    let proofs = args.options.search_examples(round, &[]);
    proofs.require_sound().map_err(suggest_one)?;
    let book = Booklet::new(round, round.language.language()?);
    let (text, warnings) = booklet::instructions(&book, &proofs)?;
    args.write(&text, [proofs.faults, warnings].concat())
}

impl Args {
    fn write(&self, text: &str, warnings: Vec<Diagnostic>) -> Exit {
        file::replace(&self.output, |out| out.write_all(text.as_bytes()))?;
        console::report(&warnings);
        console::note(&format!("Wrote {}.", self.output.shown()));
        Ok(())
    }

    fn wants_svg(&self) -> Result<bool, Stop> {
        let extension = self.output.extension().map(|end| end.to_string_lossy().to_lowercase());
        let (cause, hint) = match extension.as_deref() {
            Some("html" | "htm") | None => return Ok(false),
            Some("svg") if self.puzzle.is_some() => return Ok(true),
            Some("svg") => {
                ("an .svg file holds one puzzle", "choose it with --puzzle, or name an .html file")
            }
            Some(_) => (
                "a booklet is an .html file, and one puzzle may be an .svg",
                "for a PDF, print the .html file from a browser",
            ),
        };
        Err(Stop::Usage(Diagnostic::error(cause, hint).in_file(self.output.shown())))
    }
}

/// A puzzle is drawn alone to find its fault, so the fault does not stop it.
fn as_warnings(faults: &[Diagnostic]) -> Vec<Diagnostic> {
    faults.iter().map(|fault| Diagnostic { is_error: false, ..fault.clone() }).collect()
}

fn suggest_one(mut error: Error) -> Error {
    let hint = "to look for a typo, draw one puzzle with `--puzzle ID --output puzzle.svg`";
    error.diagnostics.push(Diagnostic::error("no booklet was written", hint));
    error
}
