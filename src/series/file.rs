//! A series file, read and validated.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use foldhash::{HashMap, HashMapExt};
use strum::{EnumIter, IntoEnumIterator, IntoStaticStr};

use crate::base::diagnostic::{Diagnostic, Result, Source, Span};
use crate::base::encoding::StatedEncoding;
use crate::base::fields::{self, Document, Field, Fields};
use crate::base::points::Points;
use crate::base::text::{fold, suggest};
use crate::round::Live;

const MOST_ROUNDS: usize = 10_000;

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
    pub live: Live,
    pub warnings: Vec<Diagnostic>,
}

/// One `[[round]]`.
#[derive(Clone, Debug)]
pub(crate) struct SeriesRound {
    pub id: String,
    pub span: Span,
    pub weight: Points,
    /// A roster for this round alone.
    pub roster: Option<PathBuf>,
    pub files: RoundFiles,
}

impl SeriesRound {
    /// Whether its id needs the word "round" before it, as `3` and `B` do and `Final` does not.
    pub fn is_numbered(&self) -> bool {
        self.id.len() == 1 || self.id.starts_with(|c: char| c.is_ascii_digit())
    }
}

/// Where a round's totals come from.
#[derive(Clone, Debug)]
pub(crate) enum RoundFiles {
    Graded {
        manifest: PathBuf,
        submissions: Vec<PathBuf>,
        rulings: Option<PathBuf>,
        starts: Option<PathBuf>,
    },
    /// With the headers that its `columns` name.
    Scores(PathBuf, Vec<(ScoreColumn, String)>),
}

/// What a column of a score table holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr, strum::EnumString)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub(crate) enum ScoreColumn {
    Contestant,
    Name,
    Total,
    Rank,
    Official,
}

/// `[total]`.
#[derive(Clone, Debug, Default)]
pub(crate) struct Total {
    pub best: Option<usize>,
    pub scale: Scale,
    pub official_only: bool,
    pub tie_break: Vec<SeriesTieBreak>,
}

/// How a round's total becomes its score, before weighting.
#[derive(Clone, Debug, Default)]
pub(crate) enum Scale {
    #[default]
    Unchanged,
    ToWinner {
        winner: Points,
        round_to: Points,
    },
    RankPoints(Vec<Points>),
}

#[derive(Clone, Debug)]
pub(crate) enum SeriesTieBreak {
    FewerRounds,
    BestRounds,
    /// The better rank in the round with this id.
    Round(String),
}

/// `[teams]`.
#[derive(Clone, Debug)]
pub(crate) struct TeamRule {
    /// A roster column.
    pub by: String,
    pub span: Span,
    pub best: Option<usize>,
}

impl Series {
    pub fn load(path: &Path, encoding: StatedEncoding) -> Result<Series> {
        Series::read(path, &fields::load(path, encoding)?, false)
    }

    /// Reads the text of the file at `path`. A round that `is_served` needs no `submissions`.
    pub fn read(path: &Path, source: &Arc<Source>, is_served: bool) -> Result<Series> {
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
        let mut reader = Reader {
            folder: path.parent().unwrap_or(Path::new("")),
            ids: HashMap::new(),
            files: HashMap::new(),
            is_served,
        };
        Document::check_format(&root)?;
        let title = root.need("title", "\"Season 2026\"").and_then(|field| field.text());
        let roster = root.get("roster").and_then(|field| reader.path(field));
        let has_roster = root.get("roster").is_some();
        let rounds = reader.rounds(&root);
        let series = Series {
            source: source.clone(),
            title: title.unwrap_or_default().trim().to_owned(),
            roster,
            columns: Vec::new(),
            total: root
                .get("total")
                .and_then(|field| read_total(field, &reader.ids))
                .unwrap_or_default(),
            rounds,
            teams: root.get("teams").and_then(|field| read_teams(field, has_roster)),
            live: Live::read(&root),
            warnings: Vec::new(),
        };
        root.finish();
        Ok(Series { warnings: document.finish()?, ..series })
    }
}

/// Reads rounds, and remembers the ids and files met so far.
struct Reader<'p> {
    folder: &'p Path,
    ids: HashMap<String, Span>,
    files: HashMap<PathBuf, Span>,
    is_served: bool,
}

impl Reader<'_> {
    fn rounds(&mut self, root: &Fields) -> Vec<SeriesRound> {
        let hint = "start each round with a line `[[round]]`, in double brackets";
        let rounds = match root.get("round").map(|field| (field, field.raw().as_array())) {
            Some((field, Some(list))) if list.len() > MOST_ROUNDS => {
                field.error("a series is over the limit of 10,000 rounds", "split it")
            }
            Some((field, Some(list))) if !list.is_empty() => {
                field.each(|entry| self.round(&entry.table()?))
            }
            Some((field, _)) => field.error("`round` must be a list of rounds", hint),
            None => {
                root.error("this series has no rounds", hint);
                None
            }
        };
        rounds.unwrap_or_default()
    }

    fn round(&mut self, table: &Fields) -> Option<SeriesRound> {
        let id = table.need("id", "\"1\"").and_then(|field| Some((self.id(field)?, field.span())));
        let weight = table
            .get("weight")
            .map_or(Some(Points::ONE), |field| field.not_negative("use 0 or more"));
        let roster = table.get("roster").and_then(|field| self.path(field));
        let files = match table.get("scores") {
            Some(scores) => self.scores(table, scores),
            None => self.graded(table),
        };
        table.finish();
        let (id, span) = id?;
        Some(SeriesRound { id, span, weight: weight?, roster, files: files? })
    }

    fn id(&mut self, field: Field) -> Option<String> {
        let id = field.label()?;
        if id.is_empty() {
            return field.error("a round's `id` cannot be empty", "number it, as in `id = \"1\"`");
        }
        match self.ids.insert(fold(&id), field.span()) {
            None => Some(id),
            Some(first) => field.error(
                format!("round `{id}` is listed twice, here and on line {}", first.line()),
                "give each round an id of its own",
            ),
        }
    }

    fn scores(&mut self, table: &Fields, scores: Field) -> Option<RoundFiles> {
        for name in ["manifest", "submissions", "rulings", "starts"] {
            if let Some(field) = table.get(name) {
                field.error::<()>(
                    format!("a round with `scores` was graded elsewhere, and takes no `{name}`"),
                    format!("remove either `scores` or `{name}`"),
                );
            }
        }
        let columns = table.get("columns").and_then(|field| field.table()).map(|columns| {
            let header = |role: ScoreColumn| Some((role, columns.get(role.into())?.label()?));
            let named = ScoreColumn::iter().filter_map(header).collect();
            columns.finish();
            named
        });
        Some(RoundFiles::Scores(self.file(scores)?, columns.unwrap_or_default()))
    }

    fn graded(&mut self, table: &Fields) -> Option<RoundFiles> {
        let rulings = table.get("rulings").and_then(|field| self.file(field));
        let starts = table.get("starts").and_then(|field| self.file(field));
        if table.get("manifest").or(table.get("submissions")).is_none() {
            table.error(
                "this round has nothing to score",
                "add `manifest = \"r1.toml\"` and `submissions = [\"r1.csv\"]`, or \
                 `scores = \"r1.csv\"` if it was graded elsewhere",
            );
            return None;
        }
        let manifest = table.need("manifest", "\"r1.toml\"").and_then(|field| self.file(field));
        if self.is_served && table.get("submissions").is_none() {
            let submissions = Vec::new();
            return Some(RoundFiles::Graded { manifest: manifest?, submissions, rulings, starts });
        }
        let field = table.need("submissions", "[\"r1.csv\"]")?;
        let entries = field.one_or_more();
        if entries.is_empty() {
            return field.error("`submissions` names no file", "add one, as in [\"r1.csv\"]");
        }
        let submissions = fields::all(entries.into_iter().map(|entry| self.file(entry)))?;
        Some(RoundFiles::Graded { manifest: manifest?, submissions, rulings, starts })
    }

    /// A file that belongs to one round.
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

fn read_total(field: Field, ids: &HashMap<String, Span>) -> Option<Total> {
    let table = field.table()?;
    let scale = match (table.get("normalise"), table.get("rank_points")) {
        (Some(_), Some(second)) => second.error(
            "`normalise` and `rank_points` cannot both be used",
            "keep `normalise` to score by share of the winner's total, or `rank_points` by place",
        ),
        (Some(normalise), None) => read_normalise(normalise),
        (None, Some(points)) => read_rank_points(points),
        (None, None) => None,
    };

    let tie_break = table.get("tie_break").and_then(|field| {
        fields::all(field.one_or_more().iter().map(|it| read_tie_break(it, ids)))
    });
    let total = Total {
        best: read_best(&table),
        scale: scale.unwrap_or_default(),
        official_only: table.get("official_only").and_then(|field| field.boolean()) == Some(true),
        tie_break: tie_break.unwrap_or_default(),
    };
    table.finish();
    Some(total)
}

fn read_tie_break(field: &Field, ids: &HashMap<String, Span>) -> Option<SeriesTieBreak> {
    let text = field.text()?.trim();
    match (&*fold(text), text.split_once(' ').filter(|(word, _)| fold(word) == "round")) {
        ("fewer-rounds", _) => Some(SeriesTieBreak::FewerRounds),
        ("best-rounds", _) => Some(SeriesTieBreak::BestRounds),
        (_, Some((_, id))) if ids.contains_key(&fold(id)) => {
            Some(SeriesTieBreak::Round(id.trim().into()))
        }
        (_, Some((_, id))) => {
            field.error(format!("this series has no round `{id}`"), "name one by its `id`")
        }
        _ => field.error(
            format!("`tie_break` cannot be \"{text}\""),
            suggest(text, &["fewer-rounds", "best-rounds", "round ID"]),
        ),
    }
}

fn read_normalise(field: Field) -> Option<Scale> {
    if field.raw().as_table().is_none() {
        return field.error("`normalise` must be a table", "write `normalise = { winner = 100 }`");
    }
    let table = field.table()?;
    let winner =
        table.need("winner", "100").and_then(|field| field.positive("use a larger number"));
    let round_to = table
        .get("round_to")
        .map_or(Points::ONE.scaled(1, 100).ok(), |field| field.positive("use a larger number"));
    table.finish();
    Some(Scale::ToWinner { winner: winner?, round_to: round_to? })
}

fn read_rank_points(field: Field) -> Option<Scale> {
    let list = field.filled("list them from first place: [25, 18, 15]")?;
    list.each(|entry| entry.points()).map(Scale::RankPoints)
}

fn read_teams(field: Field, has_roster: bool) -> Option<TeamRule> {
    let table = field.table()?;
    let (by, best) = (table.need("by", "\"country\""), read_best(&table));
    table.finish();
    if !has_roster {
        table.error("teams need a roster", "add `roster = \"roster.csv\"` below the title");
    }
    Some(TeamRule { by: by?.text()?.trim().to_owned(), span: by?.span(), best })
}

fn read_best(table: &Fields) -> Option<usize> {
    Some(table.get("best")?.integer(1..=1_000_000)? as usize)
}
