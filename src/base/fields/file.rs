//! A manifest or series file, read as people save it.

use std::path::Path;
use std::sync::Arc;

use crate::base::diagnostic::{Diagnostic, Result, Source};
use crate::base::encoding::{StatedEncoding, decode, read_file};
use crate::base::path::Shown;

const MOST_BYTES: usize = 8 << 20;

/// Reads the file at `path`, in any usual encoding.
pub(crate) fn load(path: &Path, encoding: StatedEncoding) -> Result<Arc<Source>> {
    let name = path.shown();
    let bytes =
        read_file(path, MOST_BYTES as u64).map_err(|error| Diagnostic::unreadable(path, &error))?;
    let bytes = bytes.ok_or_else(|| too_large(&name))?;
    if let Some(kind) = other_kind(&bytes) {
        let cause = format!("this is {kind}, not a TOML text file");
        let hint = "name the .toml file here; if this is it, save it again as plain text";
        return Err(Diagnostic::error(cause, hint).in_file(name).into());
    }
    let (text, doubt, _) = decode(bytes, encoding);
    Ok(Source::new(&name, tidy(&text), doubt.map(|doubt| doubt.warning(&name))))
}

/// Text that came from no file, under the same limit.
pub(crate) fn source(name: &str, text: &str) -> Result<Arc<Source>> {
    if text.len() > MOST_BYTES {
        return Err(too_large(name).into());
    }
    Ok(Source::new(name, tidy(text), None))
}

fn too_large(name: &str) -> Diagnostic {
    let hint = "check that it is the .toml file, or split it into several";
    Diagnostic::error("this file is over the limit of 8 MiB", hint).in_file(name)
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

fn tidy(text: &str) -> String {
    // Files that were joined end to end have a byte order mark on a later line too.
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    text.replace("\n\u{feff}", "\n").trim_end_matches('\u{1a}').to_owned()
}
