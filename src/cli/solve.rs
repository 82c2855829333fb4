//! `gridmark solve`.

use std::fs::File;
use std::io::{self, BufRead, BufReader, IsTerminal, Read};
use std::path::{Path, PathBuf};
use std::time::Duration;

use indicatif::ProgressBar;
use rayon::prelude::*;

use super::{Exit, Stop, console};
use crate::base::diagnostic::Diagnostic;
use crate::base::encoding::decode_stream;
use crate::base::path::Shown;
use crate::base::text::counted;
use crate::puzzle::grid::Symbols;
use crate::puzzle::solver::Classics;
use crate::puzzle::solver::Deadline;

/// Far more than a 16×16 grid and a comment need.
const LONGEST_LINE: u64 = 64 * 1024;
/// Enough lines at a time to keep every core busy.
const BATCH_BYTES: usize = 256 * 1024;

/// Solve classic puzzles, one a line
///
/// Prints a line for each puzzle, in order: its solution, `none` or `multiple`. A puzzle is its
/// cells in reading order, with `.` or `0` for an empty one, in any size from 4×4 to 16×16.
/// Blank lines, lines that start with `#` and any words after a puzzle are skipped.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridmark solve classics.txt
  gridmark solve - --threads 1 < classics.txt")]
pub(super) struct Args {
    /// The file of puzzles, or `-` for standard input
    file: PathBuf,

    /// How many puzzles to solve at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    pub threads: Option<u16>,

    /// The longest search for each puzzle; one that runs out prints `undecided`
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = super::options::seconds)]
    timeout: Duration,
}

pub(super) fn run(args: Args) -> Exit {
    let mut lines = Lines::open(&args.file)?;
    let mut solve_all = |bar: &ProgressBar| {
        let mut undecided = false;
        loop {
            let mut puzzles = Vec::new();
            let more = lines.read_batch(&mut puzzles);
            let solve =
                |classics: &mut Classics, givens: &Vec<u8>| solve(classics, givens, args.timeout);
            let answers: Vec<_> = puzzles.par_iter().map_init(Classics::default, solve).collect();
            undecided |= answers.contains(&None);
            console::print(|out| {
                answers.iter().try_for_each(|answer| {
                    writeln!(out, "{}", answer.as_deref().unwrap_or("undecided"))
                })
            })?;
            bar.set_message(format!("Solved to line {}", lines.number));
            if !more? {
                return Ok::<_, Stop>(undecided);
            }
        }
    };
    // Answers on a terminal are their own progress.
    let undecided = match io::stdout().is_terminal() {
        true => solve_all(&ProgressBar::hidden()),
        false => console::with_progress("Solving", None, solve_all),
    };
    if undecided? {
        let cause = "time ran out on the puzzles marked `undecided`";
        return Err(Diagnostic::error(cause, "allow more with `--timeout`")
            .in_file(lines.name)
            .into());
    }
    Ok(())
}

/// `None` if time ran out.
fn solve(classics: &mut Classics, givens: &[u8], timeout: Duration) -> Option<String> {
    let size = givens.len().isqrt();
    let outcome = classics.solve(size, givens, Deadline::default().within(timeout));
    (!outcome.timed_out).then(|| match &outcome.solutions[..] {
        [] => "none".to_owned(),
        [grids] => Symbols::standard(size).spell(grids[0].values().iter().copied()),
        _ => "multiple".to_owned(),
    })
}

/// A file of puzzles, read as it arrives.
struct Lines {
    path: PathBuf,
    name: String,
    reader: BufReader<Box<dyn Read>>,
    number: u64,
}

impl Lines {
    fn open(path: &Path) -> Result<Lines, Diagnostic> {
        let (name, bytes): (_, Box<dyn Read>) = match path.to_str() {
            Some("-") => ("standard input".to_owned(), Box::new(io::stdin())),
            _ => (
                path.shown(),
                Box::new(File::open(path).map_err(|error| Diagnostic::unreadable(path, &error))?),
            ),
        };
        // Windows PowerShell redirects to UTF-16, with a byte-order mark.
        let text = decode_stream(bytes);
        Ok(Lines {
            path: path.to_owned(),
            name,
            reader: BufReader::with_capacity(BATCH_BYTES, Box::new(text)),
            number: 0,
        })
    }

    /// Adds the puzzles that have arrived, up to the first faulty line. False at the end.
    fn read_batch(&mut self, puzzles: &mut Vec<Vec<u8>>) -> Result<bool, Diagnostic> {
        let mut bytes = Vec::new();
        loop {
            bytes.clear();
            let read = self.reader.by_ref().take(LONGEST_LINE + 1).read_until(b'\n', &mut bytes);
            if read.map_err(|error| Diagnostic::unreadable(&self.path, &error))? == 0 {
                return Ok(false);
            }
            if bytes.len() as u64 > LONGEST_LINE {
                let fault = Diagnostic::error(
                    "this line is over the limit of 64 KiB",
                    "put each puzzle on a line of its own",
                );
                return Err(fault.at_line(&self.name, self.number + 1));
            }
            // A carriage return alone ends a line too.
            for line in String::from_utf8_lossy(&bytes).trim_end().split('\r').map(str::trim) {
                self.number += 1;
                if !line.is_empty() && !line.starts_with('#') {
                    puzzles.push(
                        givens(line).map_err(|fault| fault.at_line(&self.name, self.number))?,
                    );
                }
            }
            if !self.reader.buffer().contains(&b'\n')
                && (!puzzles.is_empty() || self.reader.buffer().is_empty())
            {
                return Ok(true);
            }
        }
    }
}

/// The line's cells in reading order, 0 for an empty one.
fn givens(line: &str) -> Result<Vec<u8>, Diagnostic> {
    let is_grid = |cells: usize| (4..=16).any(|size| size * size == cells);
    let first_word =
        line.split([' ', '\t', ',', ';', '#']).next().unwrap_or_default().trim_matches('"');
    let mut cells: Vec<_> = line
        .chars()
        .take_while(|&c| c != '#')
        .filter(|&c| !c.is_whitespace() && !"|+-/,;\"".contains(c))
        .collect();
    // Sixteen cells may be one row of a larger grid.
    if is_grid(first_word.len()) && !(first_word.len() == 16 && cells.len() == 256) {
        cells = first_word.chars().collect();
    }
    if line.starts_with('[')
        || line.split('#').next().is_some_and(|text| text.contains('=')) && !is_grid(cells.len())
    {
        let cause = "this looks like a round manifest, and `solve` reads one classic puzzle a line";
        return Err(Diagnostic::error(cause, "use `gridmark keys` to solve a round"));
    }
    if !is_grid(cells.len()) {
        let cause = format!("this line has {}, which is no grid", counted(cells.len(), "cell"));
        let hint = "put each puzzle on one line: 81 cells for 9×9, with `.` for an empty one";
        return Err(Diagnostic::error(cause, hint));
    }
    let size = cells.len().isqrt();
    let value = |&cell: &char| match cell {
        '.' | '_' | '-' => Ok(0),
        _ => cell.to_digit(size as u32 + 1).map(|value| value as u8).ok_or_else(|| {
            let symbols = Symbols::standard(size).spell(1..=size as u8);
            Diagnostic::error(
                format!("`{cell}` is no symbol of a {size}×{size} grid"),
                format!("use {symbols}, and `.` for an empty cell"),
            )
        }),
    };
    cells.iter().map(value).collect()
}
