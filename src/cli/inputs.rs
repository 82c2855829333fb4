//! The options that name a round's inputs, shared by `grade`, `review`, `stats` and `publish`.

use std::path::PathBuf;
use std::time::Duration;

use super::console;
use crate::diagnostic::Result;
use crate::intake::{Contest, Files};

/// A round and its files.
#[derive(Clone, clap::Args)]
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
    /// ROLE is contestant, name, puzzle, answer, mark, time, elapsed, start, finish, ignore, or a
    /// puzzle or part. HEADER is the column's header, or its position, as in "#4".
    #[arg(long = "column", value_name = "ROLE=HEADER", value_parser = role_and_header)]
    pub columns: Vec<(String, String)>,
    /// Lists only this category of the roster, ranked afresh
    #[arg(long, value_name = "NAME")]
    pub category: Option<String>,
    /// The longest search for each puzzle or group
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = seconds)]
    pub timeout: Duration,
}

impl Inputs {
    pub fn files(&self) -> Files {
        Files {
            submissions: self.submissions.clone(),
            roster: self.roster.clone(),
            rulings: self.rulings.clone(),
            starts: self.starts.clone(),
            columns: self.columns.clone(),
        }
    }

    /// Every file that is read, none of which may be written to.
    pub fn paths(&self) -> Vec<PathBuf> {
        std::iter::once(&self.round).chain(self.files().paths()).cloned().collect()
    }

    /// Reads the round, proves its keys and reads its files. It prints the manifest's warnings.
    pub fn load(&self) -> Result<Contest> {
        let contest =
            console::with_progress("Proving the keys and reading the answers", None, |_| {
                Contest::load(&self.round, &self.files(), self.timeout)
            })?;
        console::report(&contest.round.warnings);
        Ok(contest)
    }
}

fn role_and_header(text: &str) -> std::result::Result<(String, String), &'static str> {
    let (role, header) = text.split_once('=').unwrap_or((text, ""));
    if role.trim().is_empty() || header.trim().is_empty() {
        return Err("give a role and a header, as in --column contestant=\"E-mail\"");
    }
    Ok((role.trim().to_owned(), header.trim().to_owned()))
}

fn seconds(text: &str) -> std::result::Result<Duration, &'static str> {
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.ok_or("give a number of seconds, such as 60")
}
