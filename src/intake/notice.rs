//! What an organiser should know about their files, short of an error.

use std::fmt;
use std::sync::Arc;

/// One thing to look at. It never stops a run.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub(crate) struct Notice {
    /// A fixed name for programs, such as `unknown-puzzle`.
    pub code: &'static str,
    #[serde(serialize_with = "as_text")]
    pub file: Option<Arc<str>>,
    /// The line, or the sheet's row, that an editor shows.
    pub line: Option<u64>,
    pub message: String,
    /// Whether the table is provisional until this is settled.
    pub provisional: bool,
}

impl Notice {
    pub fn new(code: &'static str, message: impl Into<String>) -> Notice {
        Notice { code, file: None, line: None, message: message.into(), provisional: false }
    }

    pub fn at(self, file: &Arc<str>, line: u64) -> Notice {
        Notice { file: Some(file.clone()), line: Some(line), ..self }
    }

    pub fn provisional(self) -> Notice {
        Notice { provisional: true, ..self }
    }
}

/// `file:line: message`.
impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (&self.file, self.line) {
            (Some(file), Some(line)) => write!(f, "{file}:{line}: {}", self.message),
            (Some(file), None) => write!(f, "{file}: {}", self.message),
            (None, _) => f.write_str(&self.message),
        }
    }
}

fn as_text<S: serde::Serializer>(file: &Option<Arc<str>>, to: S) -> Result<S::Ok, S::Error> {
    serde::Serialize::serialize(&file.as_deref(), to)
}
