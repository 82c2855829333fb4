//! Reads every file that a series names.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::columns::Names;
use super::sheets::split_sheet_name;
use super::{Entry, Files, ages, roster, scores, stage_results};
use crate::base::diagnostic::{Diagnostic, Result, every};
use crate::base::encoding::StatedEncoding;
use crate::base::origin::Origin;
use crate::base::path::Shown;
use crate::base::points::Points;
use crate::contest::Roster;
use crate::grade::{Leaderboard, Place};
use crate::round::{AgeCategory, Round};
use crate::series::{
    Played, PlayoffRule, RoundFiles, ScoreRow, ScoreTable, Season, Series, SeriesRound, Standings,
};

/// Each level may multiply the work, and no contest has more than two or three.
const MOST_LEVELS: usize = 8;

/// Gives the table of a round that is served, if it is out.
type Served<'a> = &'a dyn Fn(&SeriesRound) -> Option<Arc<Leaderboard>>;

/// How to read a series.
#[derive(Clone, Copy)]
pub(crate) struct SeriesReader<'a> {
    pub encoding: StatedEncoding,
    /// Grades a round from its manifest and its files.
    pub grade: &'a dyn Fn(&Path, &Files) -> Result<Arc<Leaderboard>>,
    /// For the server: who joins each roster, and the tables of the series' own rounds.
    pub live: Option<(&'a [&'a Entry], Served<'a>)>,
}

impl SeriesReader<'_> {
    /// All the rounds' faults come in one error.
    pub fn read(self, series: Series) -> Result<Season> {
        let own = identity(Path::new(&series.source.name));
        self.read_within(series, &[own])
    }

    /// `open` are the series files that are being read, the outermost first.
    fn read_within(self, series: Series, open: &[PathBuf]) -> Result<Season> {
        let roster = self.roster(&series, series.roster.as_deref())?;
        series.teams.as_ref().map(|rule| rule.column(&roster)).transpose()?;
        let rounds =
            every(series.rounds.iter().map(|round| self.round(&series, round, &roster, open)))?;
        let stages = |rule: &PlayoffRule| {
            let read = |path| stage_results::read(path, self.encoding, rule.of);
            every(rule.stages.iter().map(|stage| stage.results.clone().map(read).transpose()))
        };
        let stages = every(series.playoffs.iter().map(stages))?;
        Ok(Season { series, roster, rounds, stages })
    }

    fn roster(self, series: &Series, path: Option<&Path>) -> Result<Roster> {
        let mut roster = read_roster(path, self.encoding, self.live.map_or(&[], |live| live.0))?;
        ages::add_categories(&mut roster, &series.categories, None)?;
        Ok(roster)
    }

    fn round(
        self,
        series: &Series,
        round: &SeriesRound,
        roster: &Roster,
        open: &[PathBuf],
    ) -> Result<Played> {
        let own_roster = || {
            round
                .roster
                .as_deref()
                .map(|path| self.roster(series, Some(path)).map(Box::new))
                .transpose()
        };
        Ok(match (&round.files, self.live) {
            (RoundFiles::Graded { .. }, Some((_, served))) => {
                served(round).map_or(Played::NotYet, Played::Here)
            }
            (RoundFiles::Graded { submissions, .. }, _) if submissions.is_empty() => Played::NotYet,
            (RoundFiles::Graded { manifest, .. }, _) => {
                let files = Files { encoding: self.encoding, ..round_files(series, round) };
                Played::Here((self.grade)(manifest, &files)?)
            }
            (RoundFiles::Scores(path, _), _) => {
                let own = own_roster()?;
                let scores = scores::read(
                    path,
                    self.encoding,
                    (series, round),
                    own.as_deref().unwrap_or(roster),
                )?;
                Played::Elsewhere(scores, own)
            }
            (RoundFiles::Series(path), _) => {
                Played::Elsewhere(self.inner(path, round, open)?, own_roster()?)
            }
        })
    }

    /// A series within a series, as a table of scores.
    fn inner(self, path: &Path, round: &SeriesRound, open: &[PathBuf]) -> Result<ScoreTable> {
        let refuse = |cause, hint| Err(Diagnostic::error(cause, hint).at(&round.span).into());
        let own = identity(path);
        if open.contains(&own) {
            let cause =
                format!("the series {} leads back to itself through this round", path.shown());
            return refuse(
                cause,
                "series cannot include each other: take out this round, or name another file",
            );
        } else if open.len() == MOST_LEVELS {
            let cause = format!(
                "the series {} is within {MOST_LEVELS} others, which is over the limit",
                path.shown()
            );
            return refuse(
                cause,
                "write its table with `gridmark standings`, and name that as `scores`",
            );
        }
        let inner = SeriesReader { live: None, ..self };
        let season =
            inner.read_within(Series::load(path, self.encoding)?, &[open, &[own]].concat())?;
        let standings = Standings::of(&season, None)?;
        let origin = Origin::Line(round.span.source.name.as_str().into(), round.span.line() as u64);
        let row = |&(member, place): &(usize, Place)| {
            let member = &standings.members[member];
            ScoreRow {
                origin: origin.clone(),
                id: member.id.into(),
                name: member.name.map(Into::into),
                total: member.total,
                bonus: Points::ZERO,
                rank: place.rank,
                official: member.entrant.map(|entrant| entrant.official),
            }
        };
        // Its team rounds and play-offs change neither these totals nor these ranks.
        let outlook = standings.outlook();
        let unsettled =
            outlook.unsettled.iter().flat_map(|it| it.1).filter(|it| it.is_provisional());
        let others = standings.notices.iter().filter(|it| !it.is_provisional());
        let notices = unsettled.chain(others).cloned().chain(outlook.not_played()).collect();
        Ok(ScoreTable { rows: standings.listed.iter().map(row).collect(), notices })
    }
}

/// The same for every name of one file.
fn identity(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| path.to_owned())
}

/// The files of a round that is graded here.
pub(crate) fn round_files(series: &Series, round: &SeriesRound) -> Files {
    let RoundFiles::Graded { submissions, rulings, starts, .. } = round.files.clone() else {
        return Files::default();
    };
    let teams = series.teams.as_ref().filter(|_| round.is_of_teams && round.roster.is_none());
    let (roster, teams_by) =
        (round.roster.clone().or(series.roster.clone()), teams.map(|it| it.by.clone()));
    Files { submissions, roster, teams_by, rulings, starts, ..Files::default() }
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

/// Refuses `entries` that could not join the roster, or be put in `categories`.
pub(crate) fn check_entries(
    roster: Option<&Path>,
    entries: &[&Entry],
    categories: &[AgeCategory],
) -> Result<()> {
    ages::add_categories(&mut read_roster(roster, None, entries)?, categories, None)
}

/// Who has entered a round, before any of its answers are read. `more` are its series' categories.
pub(crate) fn read_entrants(round: &Round, files: &Files, more: &[AgeCategory]) -> Result<Roster> {
    let mut roster = read_roster(files.roster.as_deref(), files.encoding, &[])?;
    let categories = [&round.settings.categories, more].concat();
    ages::add_categories(&mut roster, &categories, round.settings.timing.date_order)?;
    Ok(files.teams_by.as_ref().map(|column| roster.of_teams(column)).unwrap_or(roster))
}

/// Every file that a series names, and that any series within it does.
pub(crate) fn series_paths(series: &Series) -> Vec<PathBuf> {
    let (mut named, mut waiting, mut seen) = (Vec::new(), vec![series.clone()], Vec::new());
    while let Some(series) = waiting.pop() {
        let stages = series.playoffs.into_iter().flat_map(|playoff| playoff.stages);
        named.extend(series.roster.into_iter().chain(stages.filter_map(|stage| stage.results)));
        named.extend(series.language.file);
        for round in series.rounds {
            named.extend(round.roster);
            match round.files {
                RoundFiles::Graded { manifest, submissions, rulings, starts } => {
                    named.extend(
                        submissions.into_iter().chain(rulings).chain(starts).chain([manifest]),
                    );
                }
                RoundFiles::Scores(scores, _) => named.push(scores),
                RoundFiles::Series(path) if seen.contains(&identity(&path)) => {}
                RoundFiles::Series(path) => {
                    seen.push(identity(&path));
                    waiting.extend(Series::load(&path, None));
                    named.push(path);
                }
            }
        }
    }
    named.iter().map(|path| split_sheet_name(path).0).collect()
}
