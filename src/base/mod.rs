//! What every layer needs: exact points, users' text, languages, diagnostics, notices and TOML fields.

pub(crate) mod diagnostic;
pub(crate) mod encoding;
pub(crate) mod fields;
pub(crate) mod language;
pub(crate) mod notice;
pub(crate) mod origin;
pub(crate) mod path;
pub(crate) mod points;
pub(crate) mod spreadsheet;
pub(crate) mod text;
pub(crate) mod watch;
