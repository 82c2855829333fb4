//! Reads all of a round's files in one call.

use std::path::PathBuf;

use super::answers::Reader;
use super::columns::Vocabulary;
use super::rulings::RulingsTable;
use super::sheets::{Sheet, split_sheet_name};
use super::{Roster, Submissions, starts};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::encoding::StatedEncoding;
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
                let fault = Diagnostic::error("this submissions file is named twice");
                return Err(fault.in_file(path.display().to_string()).hint("name it once").into());
            }
        }
        Ok(())
    }
}

impl Submissions {
    /// Reads a round's files as people save them. A file whose meaning is in doubt is refused;
    /// a single row that cannot be placed is kept as a notice.
    pub fn read(round: &Round, keys: &Keys, files: &Files) -> Result<Submissions> {
        let rulings = files
            .rulings
            .as_deref()
            .map(|path| RulingsTable::read(path, files.encoding))
            .transpose()?;
        Submissions::read_with(round, keys, files, rulings)
    }

    fn read_with(
        round: &Round,
        keys: &Keys,
        files: &Files,
        rulings: Option<RulingsTable>,
    ) -> Result<Submissions> {
        files.refuse_repeats()?;
        let vocabulary = Vocabulary::new(round, &files.columns)?;
        let (choices, timing) = (&vocabulary.choices, &round.settings.timing);
        let roster = files
            .roster
            .as_deref()
            .map(|path| Roster::read(path, files.encoding, choices))
            .transpose()?;
        let read = Submissions { roster: roster.unwrap_or_default(), ..Submissions::default() };
        let Reader { mut read, mut people, .. } = read_answers(read, files, &vocabulary, keys)?;
        if let Some(path) = &files.starts {
            starts::from_file(path, files.encoding, &mut read, &mut people, timing, choices)?;
        }
        starts::from_roster(&mut read, &mut people, timing)?;
        read.notices.extend(read.roster.notice.clone());
        if let Some(rulings) = rulings {
            read.notices.extend(rulings.table.notice.clone());
            read.rulings = rulings.resolve(round, &vocabulary.labels, &people)?;
        }
        read.contestants = people.list;
        starts::note_undated(&mut read, timing);
        Ok(read)
    }
}

fn read_answers<'a>(
    read: Submissions,
    files: &Files,
    vocabulary: &'a Vocabulary,
    keys: &'a Keys,
) -> Result<Reader<'a>> {
    let paths = &files.submissions;
    let open = |path: &PathBuf| Sheet::open(path, files.encoding, &|cells| vocabulary.fit(cells));
    // A fault in a later file is reported when its turn comes.
    let instant_in = |path: &PathBuf| {
        let mut reader = Reader::new(Submissions::default(), vocabulary, keys);
        reader.read_file(open(path).ok()?, &|| None).ok()?;
        reader.read.some_instant()
    };
    let (mut reader, mut headers) = (Reader::new(read, vocabulary, keys), Vec::new());
    for (index, path) in paths.iter().enumerate() {
        let (sheet, later) = (open(path)?, &paths[index + 1..]);
        vocabulary.choices.note_use(&sheet.header.cells);
        headers.extend(sheet.header.cells.iter().filter(|header| !header.is_empty()).cloned());
        if later.is_empty() {
            vocabulary
                .choices
                .check_used(&headers.iter().map(String::as_str).collect::<Vec<_>>())?;
        }
        reader.read_file(sheet, &|| later.iter().find_map(instant_in))?;
    }
    let uncovered = reader.coverage.notice(vocabulary, &reader.read);
    reader.read.notices.extend(uncovered);
    Ok(reader)
}

/// All that grading needs.
#[derive(Debug)]
pub(crate) struct Contest {
    pub round: Round,
    pub keys: Keys,
    pub submissions: Submissions,
}

/// A round with its keys, whose submissions are still to be read.
pub(crate) struct Proven {
    round: Round,
    keys: Keys,
    rulings: Option<RulingsTable>,
}

impl Proven {
    /// Reads the rulings, and has `prove` derive the keys of the puzzles that they do not void.
    pub fn load(
        round: Round,
        files: &Files,
        prove: impl FnOnce(&Round, &[usize]) -> Result<Keys>,
    ) -> Result<Proven> {
        let rulings = files
            .rulings
            .as_deref()
            .map(|path| RulingsTable::read(path, files.encoding))
            .transpose()?;
        let void = rulings.as_ref().map(|rulings| rulings.void_puzzles(&round)).transpose()?;
        Ok(Proven { keys: prove(&round, &void.unwrap_or_default())?, round, rulings })
    }

    pub fn read(self, files: &Files) -> Result<Contest> {
        let Proven { round, keys, rulings } = self;
        Ok(Contest {
            submissions: Submissions::read_with(&round, &keys, files, rulings)?,
            round,
            keys,
        })
    }
}
