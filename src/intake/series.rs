//! Reads every file that a series names.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::columns::Names;
use super::sheets::split_sheet_name;
use super::{Entry, Files, roster, scores};
use crate::base::diagnostic::{Result, every};
use crate::base::encoding::StatedEncoding;
use crate::contest::Roster;
use crate::grade::Leaderboard;
use crate::series::{Played, RoundFiles, Season, Series, SeriesRound};

/// `grade` is given each round that has a manifest, with its files. `entries` join each roster.
/// All the rounds' faults come in one error.
pub(crate) fn read_series(
    series: Series,
    encoding: StatedEncoding,
    entries: &[&Entry],
    grade: impl Fn(&SeriesRound, &Path, &Files) -> Result<Arc<Leaderboard>>,
) -> Result<Season> {
    let roster = read_roster(series.roster.as_deref(), encoding, entries)?;
    series.teams.as_ref().map(|rule| rule.column(&roster)).transpose()?;
    let rounds = every(series.rounds.iter().map(|round| {
        Ok(match round.files.clone() {
            RoundFiles::Graded { manifest, .. } => {
                let files = Files { encoding, ..round_files(&series, round) };
                Played::Here(grade(round, &manifest, &files)?)
            }
            RoundFiles::Scores(path, columns) => {
                let own =
                    round.roster.as_deref().map(|it| read_roster(Some(it), encoding, entries));
                let own = own.transpose()?.map(Box::new);
                Played::Elsewhere(
                    scores::read(
                        &path,
                        encoding,
                        [&columns, &series.columns],
                        own.as_deref().unwrap_or(&roster),
                    )?,
                    own,
                )
            }
        })
    }))?;
    Ok(Season { series, roster, rounds })
}

/// The files of a round that is graded here.
pub(crate) fn round_files(series: &Series, round: &SeriesRound) -> Files {
    let RoundFiles::Graded { submissions, rulings, starts, .. } = round.files.clone() else {
        return Files::default();
    };
    let roster = round.roster.clone().or(series.roster.clone());
    Files { submissions, roster, rulings, starts, ..Files::default() }
}

/// The roster in a file, if there is one, joined by `entries`.
pub(crate) fn read_roster(
    path: Option<&Path>,
    encoding: StatedEncoding,
    entries: &[&Entry],
) -> Result<Roster> {
    let read = path.map(|path| roster::read(path, encoding, Names::default())).transpose()?;
    roster::join(read.map(|(roster, _)| roster).unwrap_or_default(), entries)
}

/// Every file that a series names.
pub(crate) fn series_paths(series: &Series) -> Vec<PathBuf> {
    let mut named = Vec::from_iter(&series.roster);
    for round in &series.rounds {
        named.extend(&round.roster);
        match &round.files {
            RoundFiles::Graded { manifest, submissions, rulings, starts } => {
                named.extend(submissions.iter().chain(rulings).chain(starts).chain([manifest]));
            }
            RoundFiles::Scores(scores, _) => named.push(scores),
        }
    }
    named.into_iter().map(|path| split_sheet_name(path).0).collect()
}
