//! The command line: one file a command, which reads arguments and files, calls the library and prints.

mod booklet;
mod catalogue;
mod check;
mod completions;
mod console;
#[cfg(feature = "server")]
mod double_click;
#[cfg(feature = "server")]
mod export;
mod find;
mod grade;
mod import;
mod init;
mod inputs;
mod inspect;
mod keys;
mod manual;
mod notices;
mod options;
mod output;
mod print;
mod publish;
mod review;
mod schema;
#[cfg(feature = "server")]
mod serve;
mod solve;
mod standings;
mod stats;

use std::process::ExitCode;
use std::sync::LazyLock;

use clap::Parser;

use crate::base::diagnostic::{Diagnostic, Error};

static VERSION: LazyLock<String> = LazyLock::new(|| {
    format!("{}\ntime zone rules: tzdata {}", env!("CARGO_PKG_VERSION"), crate::round::zone_rules())
});

/// Grades sudoku competitions: proves each puzzle, derives the keys and ranks the contestants.
#[derive(Parser)]
#[command(name = "gridmark", bin_name = "gridmark", version, long_version = VERSION.as_str(), max_term_width = 100)]
#[command(after_help = "To try it:
  gridmark init demo
  gridmark grade demo/round.toml demo/submissions.csv

Exit status: 0 done; 1 the round is unsound or an input was refused; 2 wrong usage.")]
enum Command {
    Init(init::Args),
    Check(check::Args),
    Keys(keys::Args),
    Booklet(booklet::Args),
    #[cfg(feature = "server")]
    Serve(serve::Args),
    #[cfg(feature = "server")]
    Export(export::Args),
    Inspect(inspect::Args),
    Grade(grade::Args),
    Review(review::Args),
    Stats(stats::Args),
    Standings(standings::Args),
    Publish(publish::Args),
    Print(print::Args),
    Import(import::Args),
    Solve(solve::Args),
    Schema(schema::Args),
    Catalogue(catalogue::Args),
    Completions(completions::Args),
    Manual(manual::Args),
}

impl Command {
    /// How many threads share its work, with 0 for one on each core.
    fn threads(&self) -> Option<usize> {
        match self {
            // Its first thread waits for requests, and can take no share.
            #[cfg(feature = "server")]
            Command::Serve(_) => None,
            Command::Solve(args) => Some(args.threads.map_or(0, usize::from)),
            _ => Some(0),
        }
    }
}

/// How a command ends.
type Exit = Result<(), Stop>;

/// Why a command ends early.
enum Stop {
    /// Exit 1, after printing the error.
    Refused(Error),
    /// Exit 1: the command has said why.
    Failed,
    /// Exit 2, after printing the error.
    Usage(Diagnostic),
    /// Exit 0: whoever read standard output has seen enough.
    ClosedPipe,
}

impl<E: Into<Error>> From<E> for Stop {
    fn from(error: E) -> Stop {
        Stop::Refused(error.into())
    }
}

/// The program's entry point. It is not part of the supported library.
pub fn run_program() -> ExitCode {
    // A Windows shell leaves wildcards to the program.
    let args = Vec::from_iter(wild::args_os());
    #[cfg(feature = "server")]
    if let Some(code) = double_click::run(&args) {
        return code;
    }
    let command = Command::parse_from(args);
    finish(command.threads().map_or(Ok(()), start_threads).and_then(|()| run(command)))
}

/// This thread is one of them, which spares a small job the wait for another.
fn start_threads(count: usize) -> Exit {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(count).use_current_thread();
    pool.build_global().map_err(|error| {
        let hint =
            "close other programs, or ask for fewer with RAYON_NUM_THREADS or `solve --threads`";
        Diagnostic::error(format!("cannot start threads: {error}"), hint).into()
    })
}

fn run(command: Command) -> Exit {
    match command {
        Command::Init(args) => init::run(args),
        Command::Check(args) => check::run(args),
        Command::Keys(args) => keys::run(args),
        Command::Booklet(args) => booklet::run(args),
        #[cfg(feature = "server")]
        Command::Serve(args) => serve::run(args),
        #[cfg(feature = "server")]
        Command::Export(args) => export::run(args),
        Command::Inspect(args) => inspect::run(args),
        Command::Grade(args) => grade::run(args),
        Command::Review(args) => review::run(args),
        Command::Stats(args) => stats::run(args),
        Command::Standings(args) => standings::run(args),
        Command::Publish(args) => publish::run(args),
        Command::Print(args) => print::run(args),
        Command::Import(args) => import::run(args),
        Command::Solve(args) => solve::run(args),
        Command::Schema(args) => schema::run(args),
        Command::Catalogue(args) => catalogue::run(args),
        Command::Completions(args) => completions::run(args),
        Command::Manual(args) => manual::run(args),
    }
}

fn finish(outcome: Exit) -> ExitCode {
    match outcome {
        Ok(()) | Err(Stop::ClosedPipe) => ExitCode::SUCCESS,
        Err(Stop::Failed) => ExitCode::FAILURE,
        Err(Stop::Refused(error)) => {
            console::report(&error.diagnostics);
            ExitCode::FAILURE
        }
        Err(Stop::Usage(fault)) => {
            console::report(&[fault]);
            ExitCode::from(2)
        }
    }
}
