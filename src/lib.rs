//! Grades sudoku competitions: proves that each puzzle has one solution, derives the keys, and
//! ranks the contestants' submissions against them.
//!
//! The library has five steps, and everything in it keeps working in later releases. The
//! `gridmark` program does the rest, and gives its results as JSON.
//!
//! ```
//! use gridmark::{Files, Format, Keys, Round, Submissions};
//!
//! let round = Round::load("rounds/gp-2017-r7.toml")?;
//! let keys = Keys::derive(&round)?;
//! assert_eq!(keys.parts("1").unwrap(), ["367594218", "283749165"]);
//!
//! let files = Files::new(["submissions/gp-2017-r7.csv"]).roster("submissions/roster.csv");
//! let submissions = Submissions::read(&round, &keys, &files)?;
//! let leaderboard = gridmark::grade(&round, &keys, &submissions)?;
//!
//! let winner = leaderboard.standings().next().unwrap();
//! assert_eq!((winner.rank(), winner.total().to_string()), (Some(1), "600".to_owned()));
//! leaderboard.render(Format::Markdown, std::io::stdout())?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// Parts of the other layers are there for the server alone.
#![cfg_attr(not(feature = "server"), allow(dead_code, unused_imports))]

mod base;
mod cli;
mod contest;
mod grade;
mod import;
mod intake;
mod keys;
mod library;
mod output;
mod puzzle;
mod review;
mod round;
mod series;
#[cfg(feature = "server")]
mod server;

pub use base::diagnostic::{Error, Result};
pub use base::points::Points;
#[doc(hidden)]
pub use cli::run_program;
pub use intake::Files;
pub use library::{Keys, Leaderboard, Round, Standing, Submissions, grade};
pub use output::Format;

/// Lets `cargo fuzz` reach the importer, which is not public.
#[cfg(fuzzing)]
#[doc(hidden)]
pub fn import_table(text: &str) -> Option<String> {
    import::import(text, 1).ok().map(|imported| imported.table)
}
