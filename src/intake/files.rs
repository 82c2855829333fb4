//! Reads all of a round's files in one call.

use std::path::PathBuf;

use super::columns::Vocabulary;
use super::rulings::RulingsTable;
use super::sheets::split_sheet_name;
use super::table::Table;
use super::{answers, roster, starts};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::encoding::StatedEncoding;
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

    /// The same answers twice would be counted as second tries.
    fn refuse_repeats(&self) -> Result<()> {
        let mut seen = std::collections::HashSet::new();
        for path in &self.submissions {
            let (file, sheet) = split_sheet_name(path);
            if !seen.insert((file.canonicalize().unwrap_or(file), sheet)) {
                let fault =
                    Diagnostic::error("this submissions file is named twice", "name it once");
                return Err(fault.in_file(path.display()).into());
            }
        }
        Ok(())
    }
}

/// A round's files, of which only the rulings have been read, since a void puzzle needs no key.
pub(crate) struct Intake<'a> {
    round: &'a Round,
    files: &'a Files,
    rulings: Option<RulingsTable>,
}

impl<'a> Intake<'a> {
    pub fn begin(round: &'a Round, files: &'a Files) -> Result<Self> {
        let rulings = files.rulings.as_deref().map(|path| RulingsTable::read(path, files.encoding));
        Ok(Intake { round, files, rulings: rulings.transpose()? })
    }

    pub fn void_puzzles(&self) -> Result<Vec<usize>> {
        self.rulings.as_ref().map_or(Ok(Vec::new()), |rulings| rulings.void_puzzles(self.round))
    }

    /// A file whose meaning is in doubt is refused. A row that cannot be placed gets a notice.
    pub fn read(self, keys: &Keys) -> Result<Contest> {
        let Intake { round, files, rulings } = self;
        files.refuse_repeats()?;
        let vocabulary = Vocabulary::new(round, &files.columns)?;
        let (choices, timing) = (&vocabulary.choices, &round.settings.timing);
        let roster =
            files.roster.as_deref().map(|path| roster::read(path, files.encoding, choices));
        let mut contest = Builder::new(roster.transpose()?.unwrap_or_default());
        answers::read(&mut contest, files, &vocabulary, keys)?;
        if let Some(path) = &files.starts {
            let table = Table::read(path, files.encoding, ["contestant", "time"], choices)?;
            starts::from_table(&mut contest, table, timing)?;
        }
        starts::from_roster(&mut contest, timing)?;
        if let Some(rulings) = rulings {
            rulings.add_to(&mut contest, round)?;
        }
        let notices = [starts::undated(&contest, timing), contest.roster.notice.clone()];
        contest.notices(notices.into_iter().flatten());
        Ok(contest.build())
    }
}
