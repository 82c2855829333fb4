//! Grades sudoku competitions.

mod booklet;
mod cli;
mod desk;
mod diagnostic;
mod drawing;
mod fields;
mod formula;
mod grade;
mod grid;
mod import;
mod intake;
mod keys;
mod points;
mod report;
mod round;
mod rules;
mod series;
mod site;
mod solver;
mod text;

#[doc(hidden)]
pub use cli::run_program;
pub use diagnostic::{Error, Result};
pub use grade::{Leaderboard, Standing, grade};
pub use intake::{Files, Submissions};
pub use keys::Keys;
pub use points::Points;
pub use report::Format;
pub use round::Round;
