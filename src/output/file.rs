//! Files that appear whole or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::Path;

use tempfile::NamedTempFile;

use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::path::Shown;

const DRAFT_PREFIX: &str = ".gridmark-";
const DRAFT_SUFFIX: &str = ".tmp";

/// Replaces the file at `path`, or makes it. If anything fails, what was there stays as it was.
pub(crate) fn replace(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<()> {
    // Through a link, the file that it leads to is the one to replace.
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let replaced = match fs::metadata(&target) {
        // A device or a named pipe holds no earlier output, and must not become a file.
        Ok(earlier) if !earlier.is_file() => File::create(path).and_then(|file| fill(&file, write)),
        Ok(earlier) if earlier.permissions().readonly() => Err(ErrorKind::PermissionDenied.into()),
        earlier => draft(&target, write).and_then(|draft| {
            if let Ok(earlier) = earlier {
                // Some drives keep no permissions, and that is no reason to fail.
                _ = draft.as_file().set_permissions(earlier.permissions());
            }
            draft.persist(&target).map(drop).map_err(|failure| failure.error)
        }),
    };
    replaced.map_err(|error| unwritable(path, &error).into())
}

/// Makes a new file at `path`, and refuses if anything is there.
pub(crate) fn create(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<()> {
    let created = match fs::symlink_metadata(path) {
        Ok(_) => Err(ErrorKind::AlreadyExists.into()),
        Err(_) => draft(path, write)
            .and_then(|draft| draft.persist_noclobber(path).map_err(|failure| failure.error)),
    };
    created.map(drop).map_err(|error| unwritable(path, &error).into())
}

/// Refuses an `output` that is one of `inputs`, by whatever name or link.
pub(crate) fn refuse_input(
    output: &Path,
    inputs: impl IntoIterator<Item: AsRef<Path>>,
) -> Result<()> {
    // Comparing opens both, and opening a named pipe would wait.
    let is_same =
        |input: &Path| input.is_file() && same_file::is_same_file(input, output).unwrap_or(false);
    if output.is_file() && inputs.into_iter().any(|input| is_same(input.as_ref())) {
        let cause = "this output file is also an input, and would be overwritten";
        let hint = "write the result to a file with another name";
        return Err(Diagnostic::error(cause, hint).in_file(output.shown()).into());
    }
    Ok(())
}

/// The whole content, safely on disk in a file beside `path` that goes away unless it is kept.
fn draft(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<NamedTempFile> {
    let folder =
        path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    remove_stale_drafts(folder);
    // tempfile's own files are private to their owner; these get ordinary permissions.
    let create = |path: &Path| {
        let file = File::create_new(path)?;
        // Some drives have no locks, and must still work.
        _ = file.lock();
        // Another run may have removed it before it was locked. This error asks for a new name.
        if path.exists() { Ok(file) } else { Err(ErrorKind::AlreadyExists.into()) }
    };
    let draft = tempfile::Builder::new()
        .prefix(DRAFT_PREFIX)
        .suffix(DRAFT_SUFFIX)
        .make_in(folder, create)?;
    fill(draft.as_file(), write)?;
    draft.as_file().sync_all()?;
    Ok(draft)
}

/// A run that was killed leaves its draft. One that is still writing holds a lock on it.
fn remove_stale_drafts(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        if name.starts_with(DRAFT_PREFIX)
            && name.ends_with(DRAFT_SUFFIX)
            && entry.file_type().is_ok_and(|kind| kind.is_file())
            && let Ok(draft) = File::open(entry.path())
            && draft.try_lock().is_ok()
        {
            _ = fs::remove_file(entry.path());
        }
    }
}

fn fill(file: &File, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let mut out = BufWriter::with_capacity(1 << 16, file);
    write(&mut out)?;
    out.flush()
}

/// A file that could not be written.
pub(crate) fn unwritable(path: &Path, error: &io::Error) -> Diagnostic {
    let (cause, hint) = match error.kind() {
        ErrorKind::AlreadyExists => (
            "it already exists, and is never overwritten".into(),
            "choose another name, or move it away",
        ),
        ErrorKind::NotFound => ("its folder does not exist".into(), "make the folder first"),
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => {
            (error.to_string(), "make room on the disk; any earlier file is unchanged")
        }
        _ if path.is_dir() => ("it is a folder".into(), "name a file inside it"),
        _ => (
            error.to_string(),
            "close it in other programs, and check that you may write to it and to its folder",
        ),
    };
    Diagnostic::error(format!("cannot write this file: {cause}"), hint).in_file(path.shown())
}
