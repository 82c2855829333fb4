//! Where a row or a ruling came from.

use std::sync::Arc;

use super::diagnostic::{Diagnostic, Location};

#[derive(Clone, Debug, PartialEq, Eq, Hash, derive_more::Display)]
pub(crate) enum Origin {
    /// A file, and the line or the sheet's row that an editor shows.
    #[display("{_0}:{_1}")]
    Line(Arc<str>, u64),
    /// The number under which something was acknowledged, when it came in no file.
    #[display("receipt {_0}")]
    Receipt(u64),
}

impl Origin {
    pub fn file(&self) -> Option<&str> {
        if let Origin::Line(file, _) = self { Some(file) } else { None }
    }

    pub fn line(&self) -> Option<u64> {
        if let Origin::Line(_, line) = *self { Some(line) } else { None }
    }

    pub fn place(&self) -> Location {
        Location::File(self.file().map_or_else(|| self.to_string(), str::to_owned), self.line())
    }

    pub fn error(&self, cause: impl Into<String>, hint: impl Into<String>) -> Diagnostic {
        Diagnostic { place: self.place(), ..Diagnostic::error(cause, hint) }
    }
}
