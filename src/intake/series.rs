//! Reads every file that a series names.

use std::path::{Path, PathBuf};

use super::columns::Names;
use super::sheets::split_sheet_name;
use super::{Files, roster, scores};
use crate::base::diagnostic::{Result, every};
use crate::base::encoding::StatedEncoding;
use crate::grade::Leaderboard;
use crate::series::{Played, RoundFiles, Season, Series};

/// `grade` is given each manifest and its files. All the rounds' faults come in one error.
pub(crate) fn read_series(
    series: Series,
    encoding: StatedEncoding,
    grade: impl Fn(&Path, &Files) -> Result<Leaderboard>,
) -> Result<Season> {
    let read_roster = |path: Option<&Path>| {
        path.map(|path| roster::read(path, encoding, Names::default()).map(|(roster, _)| roster))
            .transpose()
    };
    let roster = read_roster(series.roster.as_deref())?.unwrap_or_default();
    series.teams.as_ref().map(|rule| rule.column(&roster)).transpose()?;
    let rounds = every(series.rounds.iter().map(|round| {
        Ok(match round.files.clone() {
            RoundFiles::Graded { manifest, submissions, rulings, starts } => {
                let roster = round.roster.clone().or(series.roster.clone());
                let files =
                    Files { submissions, roster, rulings, starts, encoding, columns: Vec::new() };
                Played::Here(Box::new(grade(&manifest, &files)?))
            }
            RoundFiles::Scores(path, columns) => {
                let own = read_roster(round.roster.as_deref())?.map(Box::new);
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
