//! Reads all of a round's files in one call.

use std::path::{Path, PathBuf};

use super::columns::{Names, Vocabulary};
use super::rulings::{RowRulings, RulingsTable};
use super::sheets::split_sheet_name;
use super::table::Table;
use super::{Arrivals, Inspection, ages, answers, arrivals, roster, starts};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::encoding::StatedEncoding;
use crate::base::path::Shown;
use crate::contest::{Builder, Contest};
use crate::keys::Keys;
use crate::round::Round;

/// The files that hold a round's submissions and, optionally, its roster, rulings and starts.
///
/// Each may be CSV, TSV, XLSX or ODS. `book.xlsx#Sheet` names one sheet of a workbook.
#[derive(Clone, Debug, Default)]
pub struct Files {
    pub(crate) submissions: Vec<PathBuf>,
    pub(crate) roster: Option<PathBuf>,
    /// In a team round, the roster's column whose teams are the entrants.
    pub(crate) teams_by: Option<String>,
    pub(crate) rulings: Option<PathBuf>,
    pub(crate) starts: Option<PathBuf>,
    /// Roles and their headers, which come before the manifest's `[columns]`.
    pub(crate) columns: Vec<(String, String)>,
    pub(crate) encoding: StatedEncoding,
}

impl Files {
    /// Submissions files, to be read in this order.
    pub fn new(submissions: impl IntoIterator<Item = impl Into<PathBuf>>) -> Files {
        Files { submissions: submissions.into_iter().map(Into::into).collect(), ..Files::default() }
    }

    /// Adds the roster.
    #[must_use]
    pub fn roster(self, path: impl Into<PathBuf>) -> Files {
        Files { roster: Some(path.into()), ..self }
    }

    /// Adds the judges' rulings.
    #[must_use]
    pub fn rulings(self, path: impl Into<PathBuf>) -> Files {
        Files { rulings: Some(path.into()), ..self }
    }

    /// Adds a table of when each contestant started.
    #[must_use]
    pub fn starts(self, path: impl Into<PathBuf>) -> Files {
        Files { starts: Some(path.into()), ..self }
    }

    /// Says what the column with this header holds, as `--column ROLE=HEADER` does.
    #[must_use]
    pub fn column(mut self, role: impl Into<String>, header: impl Into<String>) -> Files {
        self.columns.push((role.into(), header.into()));
        self
    }

    /// Every file that is read.
    pub(crate) fn paths(&self) -> impl Iterator<Item = PathBuf> {
        let named =
            self.submissions.iter().chain(&self.roster).chain(&self.rulings).chain(&self.starts);
        named.map(|path| split_sheet_name(path).0)
    }

    /// The starts file, if it is a submissions file too.
    pub(super) fn starts_among_submissions(&self) -> Option<&Path> {
        self.starts
            .as_deref()
            .filter(|starts| self.submissions.iter().any(|path| identity(path) == identity(starts)))
    }

    /// The same answers twice would be counted as second tries.
    fn refuse_repeats(&self) -> Result<()> {
        let mut seen = std::collections::HashSet::new();
        for path in &self.submissions {
            if !seen.insert(identity(path)) {
                return Err(named_twice(path).into());
            }
        }
        Ok(())
    }
}

pub(super) fn named_twice(path: &Path) -> Diagnostic {
    Diagnostic::error("this submissions file is named twice", "name it once").in_file(path.shown())
}

/// The same for every name of one table.
pub(super) fn identity(path: &Path) -> (PathBuf, Option<String>) {
    let (file, sheet) = split_sheet_name(path);
    (file.canonicalize().unwrap_or(file), sheet)
}

/// A round's files, of which only the rulings have been read, since a void puzzle needs no key.
pub(crate) struct Intake<'a> {
    round: &'a Round,
    files: &'a Files,
    rulings: RulingsTable<'a>,
    arrivals: Option<Arrivals<'a>>,
}

impl<'a> Intake<'a> {
    pub fn begin(round: &'a Round, files: &'a Files) -> Result<Self> {
        let rulings = files.rulings.as_deref().map(|path| RulingsTable::read(path, files.encoding));
        Ok(Intake {
            round,
            files,
            rulings: rulings.transpose()?.unwrap_or_default(),
            arrivals: None,
        })
    }

    /// Adds what came through the server.
    pub fn with(mut self, arrivals: Arrivals<'a>) -> Self {
        self.rulings.arrived.clone_from(&arrivals.rulings);
        Intake { arrivals: Some(arrivals), ..self }
    }

    pub fn void_puzzles(&self) -> Result<Vec<usize>> {
        self.rulings.void_puzzles(self.round)
    }

    /// A file whose meaning is in doubt is refused. A row that cannot be placed gets a notice.
    pub fn read(self, keys: &Keys) -> Result<Contest> {
        self.inspect(keys).1
    }

    /// The same, with how each file was read, as far as reading got.
    pub fn inspect(mut self, keys: &Keys) -> (Vec<Inspection>, Result<Contest>) {
        let mut log = Vec::new();
        let contest = self.read_all(keys, &mut log);
        log.extend(self.rulings.table.map(|table| Inspection::of_table("rulings", &table)));
        (log, contest)
    }

    fn read_all(&mut self, keys: &Keys, log: &mut Vec<Inspection>) -> Result<Contest> {
        let Intake { round, files, .. } = *self;
        files.refuse_repeats()?;
        let vocabulary = &Vocabulary::new(round, keys, &files.columns)?;
        let row_rulings = |people: Option<&Builder>| self.rulings.row_rulings(round, files, people);
        let mut rows = row_rulings(None)?;
        let mut contest = self.read_rows(vocabulary, &rows, log)?;
        // A ruling may give a row to someone by a name that only a later row has.
        if rows.needs_people {
            rows.own_ids().for_each(|id| _ = contest.contestant(id));
            rows = row_rulings(Some(&contest))?;
            log.clear();
            contest = self.read_rows(vocabulary, &rows, log)?;
        }
        self.rulings.add_to(&mut contest, (round, keys), files, &rows)?;
        let mut notices = Vec::from_iter(starts::undated(&contest, &round.settings.timing));
        notices.extend_from_slice(&contest.roster.notices);
        notices.extend(starts::among_answers(&contest, files));
        contest.notices(notices);
        Ok(contest.build())
    }

    /// Reads all but the rulings.
    fn read_rows(
        &self,
        vocabulary: &Vocabulary,
        rulings: &RowRulings,
        log: &mut Vec<Inspection>,
    ) -> Result<Builder> {
        let (files, settings) = (self.files, &self.round.settings);
        let (timing, names) = (&settings.timing, Names::shared(&vocabulary.choices));
        let roster =
            files.roster.as_deref().map(|path| roster::read(path, files.encoding, names.clone()));
        let (roster, mut table) = roster.transpose()?.unzip();
        let entries = self.arrivals.as_ref().map_or(&[][..], |it| &it.entries);
        let mut roster = roster::join(roster.unwrap_or_default(), entries)?;
        if let Some(column) = &files.teams_by {
            (roster, table) = (roster.of_teams(column), None);
        }
        ages::add_categories(&mut roster, &settings.categories, timing.date_order)?;
        let mut contest = Builder::new(roster);
        answers::read(&mut contest, files, vocabulary, rulings, log)?;
        self.arrivals.as_ref().inspect(|it| arrivals::read(&mut contest, vocabulary, it));
        if let Some(path) = &files.starts {
            let (mut table, columns) =
                Table::read(path, files.encoding, ["contestant", "time"], names)?;
            let read = starts::from_table(&mut contest, (&mut table, columns), rulings, timing);
            log.push(Inspection::of_table("starts", &table));
            read?;
        }
        if let Some(mut table) = table {
            let read = starts::from_roster(&mut contest, &mut table, settings);
            log.push(Inspection::of_table("roster", &table));
            read?;
        }
        Ok(contest)
    }
}
