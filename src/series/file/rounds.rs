//! A series' `[[round]]` tables.

use std::path::PathBuf;

use strum::{EnumIter, IntoEnumIterator, IntoStaticStr};

use super::Reader;
use crate::base::diagnostic::Span;
use crate::base::fields::{self, Field, Fields};
use crate::base::points::Points;
use crate::base::text::fold;

const MOST_ROUNDS: usize = 10_000;

/// One `[[round]]`.
#[derive(Clone, Debug)]
pub(crate) struct SeriesRound {
    pub id: String,
    pub span: Span,
    pub weight: Points,
    /// Whether its contestants are teams.
    pub is_of_teams: bool,
    /// Otherwise it is only shown.
    pub counts: bool,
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
        /// Empty for a round that is not played yet, or is played through the server.
        submissions: Vec<PathBuf>,
        rulings: Option<PathBuf>,
        starts: Option<PathBuf>,
    },
    /// With the headers that its `columns` name.
    Scores(PathBuf, Vec<(ScoreColumn, String)>),
    /// Another series file.
    Series(PathBuf),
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
    Bonus,
}

impl Reader<'_> {
    pub(super) fn rounds(&mut self, root: &Fields) -> Vec<SeriesRound> {
        let hint = "start each round with a line `[[round]]`, in double brackets";
        let rounds = match root.get("round").map(|field| (field, field.raw().as_array())) {
            Some((field, Some(list))) if list.len() > MOST_ROUNDS => {
                field.error("a series is over the limit of 10,000 rounds", "split it")
            }
            Some((field, Some(list))) if !list.is_empty() => {
                field.each(|entry| self.round(&entry.table()?, root))
            }
            Some((field, _)) => field.error("`round` must be a list of rounds", hint),
            None => {
                root.error("this series has no rounds", hint);
                None
            }
        };
        rounds.unwrap_or_default()
    }

    fn round(&mut self, table: &Fields, root: &Fields) -> Option<SeriesRound> {
        let id = table.need("id", "\"1\"").and_then(|field| Some((self.id(field)?, field.span())));
        let weight = table
            .get("weight")
            .map_or(Some(Points::ONE), |field| field.not_negative("use 0 or more"));
        let roster = table.get("roster").and_then(|field| self.path(field));
        let counts = table.get("counts").and_then(|field| field.boolean()) != Some(false);
        let is_of_teams = table.is_on("teams");
        if let Some(field) =
            table.get("teams").filter(|_| is_of_teams && root.get("teams").is_none())
        {
            let hint = "add `[teams]` with `by = \"team\"`, or another column of the roster";
            field.error::<()>("a team round needs `[teams]`, to say who the teams are", hint);
        }
        let files = match (table.get("scores"), table.get("series")) {
            (Some(scores), _) => self.scores(table, scores),
            (None, Some(series)) => {
                refuse_beside(table, series, "columns");
                self.file(series).map(RoundFiles::Series)
            }
            (None, None) => self.graded(table),
        };
        table.finish();
        let (id, span) = id?;
        Some(SeriesRound { id, span, weight: weight?, is_of_teams, counts, roster, files: files? })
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
        refuse_beside(table, scores, "series");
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
        let Some(field) = table.get("submissions") else {
            let submissions = Vec::new();
            return Some(RoundFiles::Graded { manifest: manifest?, submissions, rulings, starts });
        };
        let entries = field.one_or_more();
        if entries.is_empty() {
            return field.error(
                "`submissions` names no file",
                "add one, as in [\"r1.csv\"], or leave it out until the round is played",
            );
        }
        let submissions = fields::all(entries.into_iter().map(|entry| self.file(entry)))?;
        Some(RoundFiles::Graded { manifest: manifest?, submissions, rulings, starts })
    }
}

/// Refuses a graded round's fields, and one `more`, in a round whose totals come from `source`.
fn refuse_beside(table: &Fields, source: Field, more: &'static str) {
    let own = source.name;
    for name in ["manifest", "submissions", "rulings", "starts", more] {
        if let Some(field) = table.get(name) {
            field.error::<()>(
                format!("a round with `{own}` was graded elsewhere, and takes no `{name}`"),
                format!("remove either `{own}` or `{name}`"),
            );
        }
    }
}
