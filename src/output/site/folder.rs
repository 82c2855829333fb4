//! The folder that a site lives in, among files that may be somebody else's.
//!
//! A record holds the digest of each file written, so that a file counts as ours only while it is
//! exactly as we left it. New files wait as drafts until the whole site has been built.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use sha2::{Digest, Sha256};

use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::path::Shown;
use crate::output::file::{self, unwritable};

const OWN: &str = ".gridmark";
const RECORD: &str = ".gridmark/files";
const LOCK: &str = ".gridmark/lock";
const DRAFTS: &str = ".gridmark/drafts";
const RECORD_HEADING: &str = "gridmark site 1: the files that it wrote, and may replace or remove";

type FileList = BTreeSet<(String, String)>;

/// A site being written. The folder does not change until [`Folder::commit`].
pub(super) struct Folder {
    root: PathBuf,
    /// Names with their digests. After a run that was cut short, a name may have two.
    record: FileList,
    /// The run's inputs that lie inside the folder.
    inputs: BTreeSet<PathBuf>,
    added: Mutex<BTreeMap<String, Added>>,
    lock: Option<File>,
}

struct Added {
    digest: String,
    is_draft: bool,
    /// Why the file that it would replace cannot be looked at.
    held: Option<io::Error>,
}

/// Whose file stands under a name.
enum Found {
    Nothing,
    Ours,
    Edited,
    Foreign,
    /// We wrote a file of this name, and another program keeps it from being read.
    Held(io::Error),
}

/// What a commit did.
#[derive(Default)]
pub(crate) struct Published {
    pub files: usize,
    pub written: usize,
    pub removed: usize,
    pub warnings: Vec<Diagnostic>,
    /// An error for each old file that could not be replaced or removed. All the others were.
    pub stuck: Vec<Diagnostic>,
}

impl Folder {
    pub fn open(root: &Path, inputs: &[PathBuf]) -> Result<Folder> {
        let failed = |error: io::Error| unusable(root, &error);
        fs::create_dir_all(root.join(OWN)).map_err(failed)?;
        let lock = File::options().create(true).append(true).read(true).open(root.join(LOCK));
        let lock = lock.map_err(failed)?;
        // A second run waits its turn. Some network drives have no locks, and must still work.
        _ = lock.lock();
        let whole = fs::canonicalize(root).map_err(failed)?;
        let inside = |input| Some(fs::canonicalize(input).ok()?.strip_prefix(&whole).ok()?.into());
        let folder = Folder {
            root: root.to_owned(),
            record: read_record(&root.join(RECORD))?,
            inputs: inputs.iter().filter_map(inside).collect(),
            added: Mutex::default(),
            lock: Some(lock),
        };
        // A run that was killed leaves its drafts.
        _ = fs::remove_dir_all(root.join(DRAFTS));
        fs::create_dir(root.join(DRAFTS)).map_err(failed)?;
        Ok(folder)
    }

    /// Adds a file to the new site. `name` is relative, with `/` after its folder if it has one.
    pub fn add(&self, name: &str, bytes: &[u8]) -> Result<()> {
        let path = self.root.join(name);
        if self.inputs.contains(Path::new(name)) {
            file::refuse_input(&path, [&path])?;
        }
        let (found, present) = self.find(name);
        let is_draft = present.as_deref() != Some(bytes);
        if is_draft {
            if matches!(found, Found::Edited | Found::Foreign) {
                return Err(in_the_way(&path, &found).into());
            }
            fs::write(self.draft(name), bytes).map_err(|error| unwritable(&path, &error))?;
        }
        let held = if let Found::Held(error) = found { Some(error) } else { None };
        let added = Added { digest: digest(bytes), is_draft, held };
        self.added.lock().unwrap_or_else(PoisonError::into_inner).insert(name.to_owned(), added);
        Ok(())
    }

    /// Puts the new files in place, and removes those of ours that the site no longer has.
    pub fn commit(mut self) -> Result<Published> {
        let added = std::mem::take(self.added.get_mut().unwrap_or_else(PoisonError::into_inner));
        for folder in folders(added.keys()) {
            self.make_folder(folder)?;
        }
        let mut record: FileList =
            added.iter().map(|(name, file)| (name.clone(), file.digest.clone())).collect();
        let mut published = Published { files: added.len(), ..Published::default() };
        if record != self.record {
            // Both versions are ours until the last file is in place.
            self.write_record(record.union(&self.record))?;
        }
        // Removal comes first, so that what was revealed is the first thing to go.
        let stale = || self.record.iter().filter(|(name, _)| !added.contains_key(name));
        for entry in stale() {
            if !self.remove(&entry.0, &mut published) {
                record.insert(entry.clone());
            }
        }
        for folder in folders(stale().map(|(name, _)| name)) {
            // This fails, as it should, unless the folder is empty.
            _ = fs::remove_dir(self.root.join(folder));
        }
        for (name, file) in added.into_iter().filter(|(_, file)| file.is_draft) {
            let path = self.root.join(&name);
            match file.held.map_or_else(|| fs::rename(self.draft(&name), &path), Err) {
                Ok(()) => published.written += 1,
                Err(error) => published.stuck.push(unwritable(&path, &error)),
            }
        }
        // While a file is stuck, both versions stay ours. A list that is too long does no harm.
        if published.stuck.is_empty() && !record.is_superset(&self.record) {
            _ = self.write_record(record.iter());
        }
        Ok(published)
    }

    /// Removes a file that the site no longer has, if it may. Returns false if it must stay.
    fn remove(&self, name: &str, published: &mut Published) -> bool {
        let path = self.root.join(name);
        match self.find(name).0 {
            Found::Nothing => {}
            Found::Ours if !self.inputs.contains(Path::new(name)) => match fs::remove_file(&path) {
                Ok(()) => published.removed += 1,
                Err(error) => published.stuck.push(not_removed(&path, &error)),
            },
            Found::Held(error) => published.stuck.push(not_removed(&path, &error)),
            _ => {
                let cause = "this file is no longer part of the site, but was kept because it \
                             has been edited or is an input";
                let hint = "delete it before you post the folder: it may show old results or keys";
                published.warnings.push(Diagnostic::warning(cause, hint).in_file(path.shown()));
                return false;
            }
        }
        true
    }

    fn find(&self, name: &str) -> (Found, Option<Vec<u8>>) {
        let path = self.root.join(name);
        let bytes = match fs::symlink_metadata(&path) {
            Err(_) => return (Found::Nothing, None),
            Ok(entry) if entry.is_file() => Some(fs::read(&path)),
            Ok(_) => None,
        };
        let entries = self.record.range((name.to_owned(), String::new())..);
        let mut digests = entries.take_while(|entry| entry.0 == name).peekable();
        match (bytes, digests.peek().is_some()) {
            (Some(Ok(bytes)), true) => {
                let present = digest(&bytes);
                let is_ours = digests.any(|entry| entry.1 == present);
                (if is_ours { Found::Ours } else { Found::Edited }, Some(bytes))
            }
            (Some(Err(error)), true) => (Found::Held(error), None),
            (bytes, _) => (Found::Foreign, bytes.and_then(Result::ok)),
        }
    }

    fn draft(&self, name: &str) -> PathBuf {
        self.root.join(DRAFTS).join(name.replace('/', "+"))
    }

    fn make_folder(&self, name: &str) -> Result<()> {
        let path = self.root.join(name);
        match fs::symlink_metadata(&path) {
            Ok(entry) if entry.is_dir() => Ok(()),
            Ok(_) => Err(in_the_way(&path, &Found::Foreign).into()),
            Err(_) => Ok(fs::create_dir(&path).map_err(|error| unusable(&path, &error))?),
        }
    }

    fn write_record<'r>(
        &self,
        mut entries: impl Iterator<Item = &'r (String, String)>,
    ) -> Result<()> {
        file::replace(&self.root.join(RECORD), |out| {
            writeln!(out, "{RECORD_HEADING}")?;
            entries.try_for_each(|(name, digest)| writeln!(out, "{digest} {name}"))
        })
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        _ = fs::remove_dir_all(self.root.join(DRAFTS));
        // A first run that failed leaves nothing behind.
        if !self.root.join(RECORD).exists() {
            self.lock = None;
            _ = fs::remove_file(self.root.join(LOCK));
            _ = fs::remove_dir(self.root.join(OWN));
        }
    }
}

fn read_record(path: &Path) -> Result<FileList> {
    let text = match fs::read_to_string(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(FileList::new()),
        text => text.map_err(|error| Diagnostic::unreadable(path, &error))?,
    };
    let entry = |line: &str| {
        let (digest, name) = line.split_once(' ').filter(|(_, name)| is_site_name(name))?;
        Some((name.to_owned(), digest.to_owned()))
    };
    let mut lines = text.lines();
    let record = (lines.next() == Some(RECORD_HEADING)).then(|| lines.map(entry).collect());
    record.flatten().ok_or_else(|| {
        let fault = Diagnostic::error(
            "the list of this site's files is damaged",
            "publish to a new folder",
        );
        fault.in_file(path.shown()).into()
    })
}

/// Whether `name` could be one of ours, and so cannot lead out of the folder.
fn is_site_name(name: &str) -> bool {
    let is_plain = |c: char| c.is_ascii_alphanumeric() || matches!(c, '-' | '.');
    name.split('/')
        .all(|part| !part.is_empty() && !part.starts_with('.') && part.chars().all(is_plain))
}

fn folders<'n>(names: impl Iterator<Item = &'n String>) -> BTreeSet<&'n str> {
    names.filter_map(|name| Some(name.rsplit_once('/')?.0)).collect()
}

/// Carriage returns are left out: git adds them on Windows, and that is no edit.
fn digest(bytes: &[u8]) -> String {
    let mut hasher = Sha256::new();
    bytes.split(|&byte| byte == b'\r').for_each(|piece| hasher.update(piece));
    let start = hasher.finalize().iter().take(16).fold(0, |all, &byte| all << 8 | u128::from(byte));
    format!("{start:032x}")
}

fn in_the_way(path: &Path, found: &Found) -> Diagnostic {
    let cause = match found {
        Found::Edited => {
            "this file has been edited since gridmark wrote it, and is not overwritten"
        }
        _ => "gridmark did not write this file, and does not overwrite it",
    };
    let hint = "move it away, or publish to another folder; nothing has been changed";
    Diagnostic::error(cause, hint).in_file(path.shown())
}

fn not_removed(path: &Path, error: &io::Error) -> Diagnostic {
    let cause = format!("cannot remove this file, which is no longer part of the site: {error}");
    let hint = "close it in other programs; it may show old results or keys";
    Diagnostic::error(cause, hint).in_file(path.shown())
}

fn unusable(folder: &Path, error: &io::Error) -> Diagnostic {
    let (cause, hint) = match folder.is_file() {
        true => ("this is a file, not a folder".to_owned(), "give `--to` the name of a folder"),
        false => (
            format!("cannot write to this folder: {error}"),
            "check that you may write there, and that the disk has room",
        ),
    };
    Diagnostic::error(cause, hint).in_file(folder.shown())
}
