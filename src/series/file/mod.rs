//! A series file, read and validated.

mod playoff;
mod rounds;
mod stages;
mod total;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use foldhash::HashMap;
pub(crate) use playoff::{Competitors, PlayoffRule, Stagger};
pub(crate) use rounds::{RoundFiles, ScoreColumn, SeriesRound};
pub(crate) use stages::StageRule;
pub(crate) use total::{Scale, SeriesTieBreak, TeamRule, Total};

use crate::base::diagnostic::{Diagnostic, Result, Source, Span};
use crate::base::encoding::StatedEncoding;
use crate::base::fields::{self, Document, Field};
use crate::base::language::Chosen;
use crate::round::{AgeCategory, Live};

/// A season or championship: its rounds, and how they add up.
#[derive(Clone, Debug)]
pub(crate) struct Series {
    pub source: Arc<Source>,
    pub title: String,
    pub roster: Option<PathBuf>,
    pub rounds: Vec<SeriesRound>,
    /// Headers for each score table that has them.
    pub columns: Vec<(ScoreColumn, String)>,
    pub total: Total,
    pub teams: Option<TeamRule>,
    pub categories: Vec<AgeCategory>,
    pub playoffs: Vec<PlayoffRule>,
    pub live: Live,
    pub language: Chosen,
    pub warnings: Vec<Diagnostic>,
}

/// A contestant, team or category that the file names, and where.
#[derive(Clone, Debug)]
pub(crate) struct Named {
    pub name: String,
    pub span: Span,
}

impl Named {
    fn read(field: Field) -> Option<Named> {
        Some(Named { name: field.label()?, span: field.span() })
    }

    fn read_list(field: Option<Field>) -> Vec<Named> {
        field.iter().flat_map(Field::one_or_more).filter_map(Named::read).collect()
    }
}

impl Series {
    pub fn load(path: &Path, encoding: StatedEncoding) -> Result<Series> {
        Series::read(path, &fields::load(path, encoding)?)
    }

    /// Whether the round at this position counts, or parts ties.
    pub fn is_decided_by(&self, round: usize) -> bool {
        self.rounds[round].counts || self.total.tie_break.contains(&SeriesTieBreak::Round(round))
    }

    /// Whether a file has rounds, and is no round's manifest.
    pub fn is_one(source: &Arc<Source>) -> bool {
        let document = Document::parse(source);
        let has = |name| document.root().entries().any(|field| field.name == name);
        has("round") && !has("puzzle")
    }

    /// Reads the text of the file at `path`.
    pub fn read(path: &Path, source: &Arc<Source>) -> Result<Series> {
        let document = Document::parse(source);
        let root = document.root();
        if root.entries().any(|field| field.name == "puzzle") {
            let fault = Diagnostic::error(
                "this is a round's manifest, not a series file",
                "a round takes its submissions too: `gridmark grade ROUND SUBMISSIONS` or \
                 `gridmark publish ROUND SUBMISSIONS --to DIR`",
            );
            return Err(fault.in_file(&source.name).into());
        }
        let folder = path.parent().unwrap_or(Path::new(""));
        let mut reader = Reader { folder, ids: HashMap::default(), files: HashMap::default() };
        Document::check_format(&root)?;
        let title = root.need("title", "\"Season 2026\"").and_then(|field| field.text());
        let roster = root.get("roster").and_then(|field| reader.path(field));
        let rounds = reader.rounds(&root);
        let series = Series {
            source: source.clone(),
            title: title.unwrap_or_default().trim().to_owned(),
            roster,
            columns: Vec::new(),
            total: (root.get("total").and_then(|field| Total::read(field, &reader.ids, &rounds)))
                .unwrap_or_default(),
            rounds,
            teams: root.get("teams").and_then(|field| TeamRule::read(field, &root)),
            categories: AgeCategory::read_all(&root),
            playoffs: reader.playoffs(&root),
            live: Live::read(&root),
            language: Chosen::read(&root),
            warnings: Vec::new(),
        };
        root.finish();
        Ok(Series { warnings: document.finish()?, ..series })
    }
}

/// Remembers the rounds' ids and the files met so far.
struct Reader<'p> {
    folder: &'p Path,
    ids: HashMap<String, Span>,
    files: HashMap<PathBuf, Span>,
}

impl Reader<'_> {
    /// A file that belongs to one round or stage.
    fn file(&mut self, field: Field) -> Option<PathBuf> {
        let path = self.path(field)?;
        let file = std::fs::canonicalize(&path).unwrap_or_else(|_| path.clone());
        if let Some(first) = self.files.insert(file, field.span()) {
            let (name, line) = (field.text()?, first.line());
            let twice = format!("the file `{name}` is listed twice, here and on line {line}");
            if field.name != "manifest" {
                return field.error(twice, "each file counts once: name the right one here");
            }
            // Rounds marked on paper may well share a manifest, and nothing is counted twice by it.
            field.warn(twice, "check that both rounds have the same puzzles and keys");
        }
        Some(path)
    }

    fn path(&self, field: Field) -> Option<PathBuf> {
        let name = field.text()?.trim();
        if name.is_empty() || name.contains(char::is_control) {
            let hint = "separate folders with /, as in \"rounds/r1.csv\"";
            return field.error(format!("`{}` is no file name", field.name), hint);
        }
        // A series written on Windows reads the same anywhere.
        Some(self.folder.join(name.replace('\\', "/")))
    }
}
