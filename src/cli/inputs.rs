//! The options that name a round's inputs, shared by every command that reads submissions.

use std::path::{Path, PathBuf};

use super::console;
use super::options::RoundArgs;
use crate::base::diagnostic::Result;
use crate::grade::Leaderboard;
use crate::intake::{Files, Intake};
use crate::keys::Keys;
use crate::round::Round;

/// A round and its files.
#[derive(clap::Args)]
pub(super) struct Inputs {
    /// The round's manifest
    #[arg(value_name = "ROUND")]
    pub round: PathBuf,
    /// Answers or marks: CSV, TSV, XLSX or ODS files, read in this order
    #[arg(value_name = "SUBMISSIONS", required = true)]
    pub submissions: Vec<PathBuf>,
    /// Who has entered: names, countries, teams, categories, starts and finishes
    #[arg(long, value_name = "FILE")]
    pub roster: Option<PathBuf>,
    /// The judges' decisions: contestant, puzzle, action, value, reason
    #[arg(long, value_name = "FILE")]
    pub rulings: Option<PathBuf>,
    /// When each contestant started: contestant, time
    #[arg(long, value_name = "FILE")]
    pub starts: Option<PathBuf>,
    /// Says what a column holds, as in contestant="E-mail" or 1A="First key"; may be repeated
    ///
    /// ROLE is contestant, name, puzzle, answer, mark, time, elapsed, start, finish, receipt,
    /// marker, ignore, or a puzzle or part. HEADER is the column's header, or its position, as in "#4".
    #[arg(long = "column", value_name = "ROLE=HEADER", value_parser = role_and_header)]
    pub columns: Vec<(String, String)>,
    /// Lists only this category of the roster, ranked afresh
    #[arg(long, value_name = "NAME")]
    pub category: Option<String>,
    #[command(flatten)]
    pub options: RoundArgs,
}

impl Inputs {
    pub fn files(&self) -> Files {
        Files {
            submissions: self.submissions.clone(),
            roster: self.roster.clone(),
            teams_by: None,
            rulings: self.rulings.clone(),
            starts: self.starts.clone(),
            columns: self.columns.clone(),
            encoding: self.options.encoding.stated,
        }
    }

    /// Every file that is read, none of which may be written to.
    pub fn paths(&self) -> Vec<PathBuf> {
        std::iter::once(self.round.clone()).chain(self.files().paths()).collect()
    }

    /// The leaderboard, of one category if that was asked for.
    pub fn grade(&self) -> Result<Leaderboard> {
        let board = grade_round(&self.round, &self.files(), &self.options)?;
        match &self.category {
            Some(category) => board.of_category(category),
            None => Ok(board),
        }
    }
}

/// Reads a round, proves its keys, reads its files and grades them, showing warnings and progress.
pub(super) fn grade_round(
    manifest: &Path,
    files: &Files,
    options: &RoundArgs,
) -> Result<Leaderboard> {
    let round = options.load(manifest)?;
    let (intake, keys) = begin(&round, files, options)?;
    let contest = console::with_progress("Reading the answers", None, |_| intake.read(&keys))?;
    console::with_progress("Grading", None, |_| {
        crate::grade::grade(round.into(), keys.into(), contest.into())
    })
}

/// Reads the rulings, and proves the keys of the puzzles that they do not void.
pub(super) fn begin<'a>(
    round: &'a Round,
    files: &'a Files,
    options: &RoundArgs,
) -> Result<(Intake<'a>, Keys)> {
    console::report(&round.warnings);
    let intake = Intake::begin(round, files)?;
    let keys = Keys::from_proofs(&options.search(round, &[], &intake.void_puzzles()?))?;
    Ok((intake, keys))
}

pub(super) fn role_and_header(text: &str) -> Result<(String, String), &'static str> {
    let (role, header) = text.split_once('=').unwrap_or((text, ""));
    if role.trim().is_empty() || header.trim().is_empty() {
        return Err("give a role and a header, as in --column contestant=\"E-mail\"");
    }
    Ok((role.trim().to_owned(), header.trim().to_owned()))
}
