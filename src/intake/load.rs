//! Reads all of a round's files in one call.

use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::diagnostic::{Diagnostic, Result};
use crate::intake::Submissions;
use crate::keys::Keys;
use crate::round::Round;

/// The files that hold a round's submissions and, optionally, its roster, rulings and starts.
#[derive(Clone, Debug, Default)]
pub struct Files {
    pub(crate) submissions: Vec<PathBuf>,
    pub(crate) roster: Option<PathBuf>,
    pub(crate) rulings: Option<PathBuf>,
    pub(crate) starts: Option<PathBuf>,
    /// Roles and their headers, which come before the manifest's `[columns]`.
    pub(crate) columns: Vec<(String, String)>,
}

impl Files {
    /// Every file named.
    pub(crate) fn paths(&self) -> impl Iterator<Item = &PathBuf> {
        self.submissions.iter().chain(&self.roster).chain(&self.rulings).chain(&self.starts)
    }
}

/// All that grading needs.
#[derive(Debug)]
pub(crate) struct Contest {
    pub round: Round,
    pub keys: Keys,
    pub submissions: Submissions,
}

impl Contest {
    /// Reads the manifest, proves each puzzle that no ruling voids, and reads the files.
    pub fn load(_manifest: &Path, _files: &Files, _timeout: Duration) -> Result<Contest> {
        Err(Diagnostic::error("not built yet").into())
    }
}
