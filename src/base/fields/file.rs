//! A manifest or series file, read as people save it.

use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::sync::Arc;

use crate::base::diagnostic::{Diagnostic, Result, Source};

const MOST_BYTES: usize = 8 << 20;

/// Reads the file at `path`, in any usual encoding.
pub(crate) fn load(path: &Path) -> Result<Arc<Source>> {
    let name = path.display().to_string();
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| Diagnostic::unreadable(path, &error))?;
    check_size(&name, bytes.len())?;
    if let Some(kind) = other_kind(&bytes) {
        let fault = Diagnostic::error(format!("this is {kind}, not a TOML text file"));
        let hint = "name the .toml file here; if this is it, save it again as plain text";
        return Err(fault.in_file(name).hint(hint).into());
    }
    Ok(tidy(&name, &crate::intake::decode(&bytes)))
}

/// Text that came from no file, under the same limit.
pub(crate) fn source(name: &str, text: &str) -> Result<Arc<Source>> {
    check_size(name, text.len())?;
    Ok(tidy(name, text))
}

fn check_size(name: &str, bytes: usize) -> Result<()> {
    if bytes <= MOST_BYTES {
        return Ok(());
    }
    let fault = Diagnostic::error("this file is over the limit of 8 MiB").in_file(name);
    Err(fault.hint("check that it is the .toml file, or split it into several").into())
}

fn other_kind(bytes: &[u8]) -> Option<&'static str> {
    let kinds: [(&[u8], _); 4] = [
        (b"PK\x03\x04", "a workbook or a word processor's document"),
        (b"\xd0\xcf\x11\xe0", "a workbook or a word processor's document"),
        (b"{\\rtf", "rich text"),
        (b"%PDF", "a PDF"),
    ];
    kinds.iter().find(|(start, _)| bytes.starts_with(start)).map(|&(_, kind)| kind)
}

fn tidy(name: &str, text: &str) -> Arc<Source> {
    // Files that were joined end to end have a byte order mark on a later line too.
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    Source::new(name, text.replace("\n\u{feff}", "\n").trim_end_matches('\u{1a}'))
}
