//! Errors and warnings as data: a place, a cause and a hint.

use std::fmt;
use std::ops::Range;
use std::path::Path;
use std::sync::{Arc, OnceLock};

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use itertools::Itertools;

use crate::base::path::Shown;
use crate::base::text::printable;

/// The result of anything that reads an organiser's files.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// A text file, kept so that an error can quote it.
#[derive(Debug)]
pub(crate) struct Source {
    pub name: String,
    pub text: String,
    /// Says that its encoding was guessed.
    pub warning: Option<Box<Diagnostic>>,
    line_starts: OnceLock<Vec<usize>>,
}

impl Source {
    pub fn new(name: &str, text: String, warning: Option<Diagnostic>) -> Arc<Source> {
        let (name, warning) = (name.to_owned(), warning.map(Box::new));
        Arc::new(Source { name, text, warning, line_starts: OnceLock::new() })
    }
}

/// Some bytes of a [`Source`].
#[derive(Clone, derive_more::Debug)]
#[debug("{}@{bytes:?}", source.name)]
pub(crate) struct Span {
    pub source: Arc<Source>,
    pub bytes: Range<usize>,
}

impl Span {
    /// The line where the span starts, counted from 1.
    pub fn line(&self) -> usize {
        let (text, start) = (&self.source.text, self.safe_bytes().start);
        let starts =
            || std::iter::once(0).chain(text.match_indices('\n').map(|(at, _)| at + 1)).collect();
        let starts = self.source.line_starts.get_or_init(starts);
        starts.partition_point(|&line_start| line_start <= start)
    }

    pub fn text(&self) -> &str {
        &self.source.text[self.safe_bytes()]
    }

    // The snippet renderer panics on a range that is out of bounds or splits a character.
    fn safe_bytes(&self) -> Range<usize> {
        let text = &self.source.text;
        let start = text.floor_char_boundary(self.bytes.start);
        start..text.ceil_char_boundary(self.bytes.end).max(start)
    }
}

/// Where a diagnostic points.
#[derive(Clone, Debug)]
pub(crate) enum Location {
    Nowhere,
    /// A file, and perhaps the line (or sheet row) that an editor would show.
    File(String, Option<u64>),
    Span(Span),
}

/// One thing that is wrong, and what to do about it.
#[derive(Clone, Debug)]
pub(crate) struct Diagnostic {
    pub is_error: bool,
    pub place: Location,
    pub cause: String,
    pub hint: Option<String>,
}

impl Diagnostic {
    pub fn error(cause: impl Into<String>, hint: impl Into<String>) -> Self {
        Diagnostic {
            is_error: true,
            place: Location::Nowhere,
            cause: cause.into(),
            hint: Some(hint.into()),
        }
    }

    pub fn warning(cause: impl Into<String>, hint: impl Into<String>) -> Self {
        Diagnostic { is_error: false, ..Self::error(cause, hint) }
    }

    /// A file that could not be opened or read.
    pub fn unreadable(path: &Path, error: &std::io::Error) -> Self {
        let (cause, hint) = match error.kind() {
            std::io::ErrorKind::NotFound => {
                ("there is no such file".into(), "check the name and the folder")
            }
            _ if path.is_dir() => ("this is a folder".into(), "name a file inside it"),
            _ => (
                format!("cannot read this file: {error}"),
                "close it in other programs, and check that you may read it",
            ),
        };
        Self::error(cause, hint).in_file(path.shown())
    }

    pub fn at(self, span: &Span) -> Self {
        Diagnostic { place: Location::Span(span.clone()), ..self }
    }

    pub fn in_file(self, file: impl ToString) -> Self {
        Diagnostic { place: Location::File(file.to_string(), None), ..self }
    }

    pub fn at_line(self, file: impl Into<String>, line: u64) -> Self {
        Diagnostic { place: Location::File(file.into(), Some(line)), ..self }
    }

    pub fn file(&self) -> Option<&str> {
        match &self.place {
            Location::Nowhere => None,
            Location::File(file, _) => Some(file),
            Location::Span(span) => Some(&span.source.name),
        }
    }

    pub fn line(&self) -> Option<u64> {
        match &self.place {
            Location::Nowhere => None,
            Location::File(_, line) => *line,
            Location::Span(span) => Some(span.line() as u64),
        }
    }

    /// The text for a terminal. Users' control characters are made visible, never passed on.
    pub fn render(&self, colour: bool) -> String {
        let lines = |text: &str| text.split('\n').map(printable).join("\n");
        let level = if self.is_error { Level::ERROR } else { Level::WARNING };
        let mut group = Group::with_title(level.secondary_title(lines(&self.cause)));
        match &self.place {
            Location::Nowhere => {}
            Location::File(file, line) => {
                let origin = Origin::path(printable(file));
                group = group.element(match line {
                    Some(line) => origin.line(*line as usize),
                    None => origin,
                });
            }
            Location::Span(span) => {
                let mark = AnnotationKind::Primary.span(span.safe_bytes());
                let snippet = Snippet::source(&span.source.text).path(printable(&span.source.name));
                group = group.element(snippet.annotation(mark));
            }
        }
        if let Some(hint) = &self.hint {
            group = group.element(Level::HELP.with_name("hint").message(lines(hint)));
        }
        let renderer = if colour { Renderer::styled() } else { Renderer::plain() };
        // The renderer passes on the control characters above ASCII in a quoted line.
        renderer.render(&[group]).replace(|c| matches!(c, '\u{80}'..='\u{9f}'), "\u{fffd}")
    }
}

/// Why an input was refused. It displays every fault found, each with its file, line and a hint.
#[derive(Clone, Debug, derive_more::From)]
pub struct Error {
    pub(crate) diagnostics: Vec<Diagnostic>,
}

impl From<Diagnostic> for Error {
    fn from(diagnostic: Diagnostic) -> Self {
        Error { diagnostics: vec![diagnostic] }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.diagnostics.iter().map(|fault| fault.render(false)).format("\n\n"))
    }
}

impl std::error::Error for Error {}

/// Every value, or else every fault, so that one run shows them all.
pub(crate) fn every<T>(results: impl IntoIterator<Item = Result<T>>) -> Result<Vec<T>> {
    let (values, errors): (Vec<_>, Vec<Error>) = results.into_iter().partition_result();
    let faults: Vec<_> = errors.into_iter().flat_map(|error| error.diagnostics).collect();
    if faults.is_empty() { Ok(values) } else { Err(faults.into()) }
}
