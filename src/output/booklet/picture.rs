//! A puzzle's own `picture`, carried inside the booklet.

use std::path::Path;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use crate::base::diagnostic::{Diagnostic, Result, Span};
use crate::base::encoding::{decode, read_file};

const MOST_BYTES: u64 = 8 << 20;

/// The file as a `data:` address. Shown as an image, an SVG file can run and fetch nothing.
pub(super) fn embed(path: &Path, span: &Span) -> Result<String> {
    let refuse = |cause: &str, hint: &str| {
        Err(Diagnostic::error(format!("the picture {} {cause}", path.display()), hint)
            .at(span)
            .into())
    };
    if !path.is_file() {
        return refuse("does not exist", "give its path from the manifest's own folder");
    }
    let bytes = read_file(path, MOST_BYTES)
        .map_err(|error| Diagnostic::unreadable(path, &error).at(span))?;
    let Some(bytes) = bytes else {
        return refuse("is over the limit of 8 MiB", "save it at a lower resolution");
    };
    let kind = if bytes.starts_with(b"\x89PNG\r\n\x1a\n") {
        "png"
    } else if decode(bytes.clone(), None).0.contains("<svg") {
        "svg+xml"
    } else {
        return refuse("is neither SVG nor PNG", "open it and export it again as one of those");
    };
    Ok(format!("data:image/{kind};base64,{}", STANDARD.encode(bytes)))
}
