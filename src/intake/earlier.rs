//! Reads back the JSON of `gridmark grade`.

use serde::Deserialize;

use crate::base::diagnostic::{Diagnostic, Result};
use crate::review::changes::Earlier;

const HINT: &str = "keep one with `gridmark grade … --output old.json` before you change anything";

/// Reads `text`, which is the content of `file`.
pub(crate) fn read_earlier<'a>(file: &str, text: &'a str) -> Result<Earlier<'a>> {
    #[derive(Deserialize)]
    struct Head {
        format: u64,
        kind: String,
    }
    let malformed = |error: serde_json::Error| {
        let cause = format!("this is not the JSON of `gridmark grade`: {error}");
        Diagnostic::error(cause, HINT).at_line(file, error.line() as u64)
    };
    let cause = match serde_json::from_str(text).map_err(malformed)? {
        Head { kind, .. } if kind != "grade" => {
            format!("this is the JSON of `{kind}`, and not of `grade`")
        }
        Head { format: 1, .. } => return Ok(serde_json::from_str(text).map_err(malformed)?),
        Head { format, .. } => {
            format!("this JSON has format {format}, and only format 1 is known")
        }
    };
    Err(Diagnostic::error(cause, HINT).in_file(file).into())
}
