//! A series' `[[playoff]]` tables.

use super::{Named, Reader, StageRule};
use crate::base::diagnostic::Span;
use crate::base::fields::{Field, Fields};
use crate::base::text::fold;

const MOST_SEEDS: i64 = 10_000;
const LONGEST_STAGGER: i64 = 86_400;

/// One `[[playoff]]`.
#[derive(Clone, Debug)]
pub(crate) struct PlayoffRule {
    pub id: String,
    pub span: Span,
    pub qualify: usize,
    pub of: Competitors,
    /// The one whose table it decides, in place of the main table.
    pub category: Option<Named>,
    /// `eligible = "everyone"`.
    pub takes_unofficial: bool,
    pub per_country: Option<(usize, Span)>,
    pub absent: Vec<Named>,
    /// Best first.
    pub ahead: Vec<Named>,
    pub stagger: Option<Stagger>,
    /// At least one, in the order of the file.
    pub stages: Vec<StageRule>,
}

/// Whom a table lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Competitors {
    Contestants,
    Teams,
}

/// How the seeds' starts are spread, in seconds.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Stagger {
    /// From the first seed to the last, in proportion to their totals.
    Seconds(i64),
    PerPlace(i64),
}

impl PlayoffRule {
    pub fn decides(&self, of: Competitors, category: Option<&str>) -> bool {
        self.of == of && self.category().map(fold) == category.map(fold)
    }

    pub fn category(&self) -> Option<&str> {
        self.category.as_ref().map(|it| &*it.name)
    }
}

impl Reader<'_> {
    pub(super) fn playoffs(&mut self, root: &Fields) -> Vec<PlayoffRule> {
        let mut all: Vec<PlayoffRule> = Vec::new();
        for table in root.get("playoff").map_or(Vec::new(), |field| field.tables()) {
            let Some(rule) = self.playoff(&table, root) else { continue };
            let id = &rule.id;
            if let Some(first) = all.iter().find(|it| fold(&it.id) == fold(id)) {
                let line = first.span.line();
                let cause = format!("play-off `{id}` is listed twice, here and on line {line}");
                table.error(cause, "give each play-off an id of its own");
            } else if let Some(first) = all.iter().find(|it| it.decides(rule.of, rule.category())) {
                let cause =
                    format!("the play-offs `{}` and `{id}` decide the same table", first.id);
                let hint = "give one a `category` or `of = \"teams\"`, or make them stages of one";
                table.error(cause, hint);
            }
            all.push(rule);
        }
        all
    }

    fn playoff(&mut self, table: &Fields, root: &Fields) -> Option<PlayoffRule> {
        let id = table.need("id", "\"final\"").and_then(read_id);
        let count = |field: Field| Some(field.integer(1..=MOST_SEEDS)? as usize);
        let qualify = table.need("qualify", "10").and_then(count);
        let of = table.get("of").and_then(|field| {
            match field.choice(&[("contestants", false), ("teams", true)])? {
                false => None,
                true if root.get("teams").is_some() => Some(Competitors::Teams),
                true => field.error(
                    "a play-off of teams needs `[teams]`, to say who the teams are",
                    "add `[teams]` with `by = \"team\"`, or another column of the roster",
                ),
            }
        });
        let category = table.get("category").and_then(Named::read);
        let eligible = [("official", false), ("everyone", true)];
        let takes_unofficial = table.get("eligible").and_then(|field| field.choice(&eligible));
        let per_country = table.get("per_country").and_then(|it| Some((count(it)?, it.span())));
        let [absent, ahead] = ["absent", "ahead"].map(|name| Named::read_list(table.get(name)));
        let stagger = table.get("stagger").and_then(read_stagger);
        let stages = self.stages(table, id.as_ref(), qualify);
        table.finish();
        let Named { name: id, span } = id?;
        Some(PlayoffRule {
            id,
            span,
            qualify: qualify?,
            of: of.unwrap_or(Competitors::Contestants),
            category,
            takes_unofficial: takes_unofficial == Some(true),
            per_country,
            absent,
            ahead,
            stagger,
            stages: stages?,
        })
    }
}

pub(super) fn read_id(field: Field) -> Option<Named> {
    let id = Some(Named::read(field)?).filter(|id| !fold(&id.name).is_empty());
    id.or_else(|| field.error("an `id` cannot be empty", "write one such as \"final\""))
}

fn read_stagger(field: Field) -> Option<Stagger> {
    const HINT: &str = "write `stagger = { seconds = 120 }`, or `stagger = { per_place = 10 }`";
    if !field.raw().is_table() {
        return field.error("`stagger` must be a table", HINT);
    }
    let table = field.table()?;
    let stagger = match (table.get("seconds"), table.get("per_place")) {
        (Some(_), Some(second)) => {
            second.error("`seconds` and `per_place` cannot both be used", HINT)
        }
        (Some(seconds), None) => seconds.integer(0..=LONGEST_STAGGER).map(Stagger::Seconds),
        (None, Some(seconds)) => seconds.integer(0..=LONGEST_STAGGER).map(Stagger::PerPlace),
        (None, None) => {
            table.lacks(&["seconds", "per_place"], "`stagger` says nothing of the starts", HINT);
            None
        }
    };
    table.finish();
    stagger
}
