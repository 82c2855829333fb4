//! `gridmark check`.

use std::io::{self, Write};
use std::path::PathBuf;

use super::options::ProofArgs;
use super::output::OutputArgs;
use super::{Exit, Stop, console};
use crate::base::path::Shown;
use crate::output::reports::check::Checked;
use crate::output::{Format, json};

/// Prove that every puzzle has exactly one solution
///
/// It also proves each example, compares each stated `solution`, `answer` and `total` with what it finds, and warns
/// about keys that can be guessed. Exit code 1 means that a round is not ready to be played.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridmark check round.toml
  gridmark check round.toml --puzzle 7 --timeout 300
  gridmark check round1.toml round2.toml --format json")]
pub(super) struct Args {
    /// The manifests to check
    #[arg(required = true, value_name = "ROUND")]
    rounds: Vec<PathBuf>,

    #[command(flatten)]
    proving: ProofArgs,

    #[command(flatten)]
    output: OutputArgs,
}

pub(super) fn run(args: Args) -> Exit {
    let output = args.output.open(&args.rounds)?;
    let check = |path: &PathBuf| {
        let proven = args
            .proving
            .options
            .load(path)
            .and_then(|round| Ok((args.proving.search_with_examples(&round)?, round)));
        Checked::new(path.shown(), proven)
    };
    let rounds: Vec<_> = args.rounds.iter().map(check).collect();
    let tables = Checked::tables(&rounds, output.format == Format::Csv);
    let written = match output.format {
        Format::Json => output.write_with(|out, _| write_documents(out, &rounds)),
        _ if tables.is_empty() => Ok(()),
        _ => output.write(&tables, &()),
    };
    // After the tables, so that what needs mending is the last thing on the screen.
    rounds.iter().for_each(|round| console::report(&round.faults));
    match written {
        Ok(()) | Err(Stop::ClosedPipe) if !rounds.iter().all(Checked::passes) => Err(Stop::Failed),
        written => written,
    }
}

/// Several documents take a line each, so that a script can read them one by one.
fn write_documents(out: &mut dyn Write, rounds: &[Checked]) -> io::Result<()> {
    if let [round] = rounds {
        return json::write(out, &round.json());
    }
    rounds.iter().try_for_each(|round| {
        let mut text = Vec::new();
        json::write(&mut text, &round.json())?;
        let mut lines = text.split(|&byte| byte == b'\n');
        lines.try_for_each(|line| out.write_all(line.trim_ascii_start()))?;
        writeln!(out)
    })
}
