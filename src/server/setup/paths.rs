//! Where a contest is kept.

use std::path::{Path, PathBuf};

use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::fields;
use crate::base::path::Shown;

#[derive(Clone)]
pub(crate) struct Paths {
    /// A manifest or a series file.
    pub contest: PathBuf,
    pub data: PathBuf,
}

impl Paths {
    /// `path` may also be a folder with `series.toml` or `round.toml`, or with no manifest yet.
    pub fn find(path: &Path, data: Option<PathBuf>) -> Result<Paths> {
        if !path.is_dir() {
            fields::load(path, None)?;
            return Ok(Paths {
                contest: path.into(),
                data: data.unwrap_or(path.with_extension("sqlite")),
            });
        }
        let mut names = ["series.toml", "round.toml"].into_iter().map(|name| path.join(name));
        let mut files = path.read_dir().into_iter().flatten().flatten().map(|it| it.path());
        let is_new = !files.any(|file| file.extension().is_some_and(|end| end == "toml"));
        let new = is_new.then(|| path.join("series.toml"));
        let contest = names.find(|file| file.is_file()).or(new).ok_or_else(|| {
            let hint = "name a manifest or a series file, or start in an empty folder";
            Diagnostic::error("this folder has no series.toml or round.toml", hint)
                .in_file(path.shown())
        })?;
        Ok(Paths { contest, data: data.unwrap_or(path.join("gridmark.sqlite")) })
    }

    /// The folder within which the desk may write.
    pub fn folder(&self) -> &Path {
        self.contest.parent().filter(|it| *it != Path::new("")).unwrap_or(Path::new("."))
    }

    /// The database that the contest would have if it were named the other way, if only that is there.
    pub fn other_data(&self) -> Option<PathBuf> {
        let names =
            [self.contest.with_extension("sqlite"), self.contest.with_file_name("gridmark.sqlite")];
        names.into_iter().find(|other| !self.data.exists() && other.exists())
    }
}
