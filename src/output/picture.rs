//! A picture that is carried inside a page: a puzzle's own, or a logo.

use std::path::Path;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use crate::base::diagnostic::{Diagnostic, Result, Span};
use crate::base::encoding::{decode, read_file};
use crate::base::path::Shown;

const MOST_BYTES: u64 = 8 << 20;

/// The file as a `data:` address. Shown as an image, an SVG file can run and fetch nothing.
/// `span` is where a manifest names it.
pub(crate) fn embed(path: &Path, span: Option<&Span>) -> Result<String> {
    let placed = |fault: Diagnostic| if let Some(span) = span { fault.at(span) } else { fault };
    let refuse = |cause: &str, hint: &str| {
        Err(placed(Diagnostic::error(format!("the picture {} {cause}", path.shown()), hint)).into())
    };
    if !path.is_file() {
        let hint =
            span.map_or("check its name", |_| "give its path from the manifest's own folder");
        return refuse("does not exist", hint);
    }
    let bytes = read_file(path, MOST_BYTES)
        .map_err(|error| placed(Diagnostic::unreadable(path, &error)))?;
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
    Ok(address(kind, &bytes))
}

pub(crate) fn address(kind: &str, bytes: &[u8]) -> String {
    format!("data:image/{kind};base64,{}", STANDARD.encode(bytes))
}
