//! `[total]` and `[teams]`: how a series' rounds add up.

use foldhash::HashMap;

use super::{Named, SeriesRound};
use crate::base::diagnostic::Span;
use crate::base::fields::{self, Field, Fields};
use crate::base::points::Points;
use crate::base::text::{fold, suggest};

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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SeriesTieBreak {
    FewerRounds,
    BestRounds,
    WithoutBonus,
    /// The better rank in the round at this position.
    Round(usize),
}

/// `[teams]`.
#[derive(Clone, Debug)]
pub(crate) struct TeamRule {
    /// A roster column.
    pub by: String,
    pub span: Span,
    pub best: Option<usize>,
    /// How many official members an official team has at least.
    pub size: Option<usize>,
    pub unofficial: Vec<Named>,
}

impl Total {
    /// `ids` has those of faulty rounds too.
    pub(super) fn read(
        field: Field,
        ids: &HashMap<String, Span>,
        rounds: &[SeriesRound],
    ) -> Option<Total> {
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

        let scaled_by = table.get("normalise").or(table.get("rank_points"));
        let read = |field: &Field| match (read_tie_break(field, ids, rounds)?, scaled_by) {
            (SeriesTieBreak::WithoutBonus, Some(Field { name, .. })) => field.error(
                format!("the tie-break \"without-bonus\" cannot be used with `{name}`"),
                format!(
                    "after `{name}`, a score has no bonus to take off: choose another tie-break"
                ),
            ),
            (rule, _) => Some(rule),
        };
        let tie_break = table
            .get("tie_break")
            .and_then(|field| fields::all(field.one_or_more().iter().map(read)));
        let total = Total {
            best: read_count(&table, "best"),
            scale: scale.unwrap_or_default(),
            official_only: table.is_on("official_only"),
            tie_break: tie_break.unwrap_or_default(),
        };
        table.finish();
        Some(total)
    }

    pub fn needs_bonuses(&self) -> bool {
        self.tie_break.contains(&SeriesTieBreak::WithoutBonus)
    }
}

fn read_tie_break(
    field: &Field,
    ids: &HashMap<String, Span>,
    rounds: &[SeriesRound],
) -> Option<SeriesTieBreak> {
    let text = field.text()?.trim();
    match (&*fold(text), text.split_once(' ').filter(|(word, _)| fold(word) == "round")) {
        ("fewer-rounds", _) => Some(SeriesTieBreak::FewerRounds),
        ("best-rounds", _) => Some(SeriesTieBreak::BestRounds),
        ("without-bonus", _) => Some(SeriesTieBreak::WithoutBonus),
        (_, Some((_, id))) if ids.contains_key(&fold(id)) => {
            let at = rounds.iter().position(|round| fold(&round.id) == fold(id))?;
            if rounds[at].is_of_teams {
                let cause =
                    format!("round `{id}` is a team round, and cannot part two contestants");
                return field.error(cause, "name a round that they play alone");
            }
            Some(SeriesTieBreak::Round(at))
        }
        (_, Some((_, id))) => {
            field.error(format!("this series has no round `{id}`"), "name one by its `id`")
        }
        _ => field.error(
            format!("`tie_break` cannot be \"{text}\""),
            suggest(text, &["fewer-rounds", "best-rounds", "without-bonus", "round ID"]),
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

impl TeamRule {
    pub(super) fn read(field: Field, root: &Fields) -> Option<TeamRule> {
        let table = field.table()?;
        let by = table.need("by", "\"country\"");
        let (best, size) = (read_count(&table, "best"), read_count(&table, "size"));
        let unofficial = Named::read_list(table.get("unofficial"));
        table.finish();
        if root.get("roster").is_none() {
            table.error("teams need a roster", "add `roster = \"roster.csv\"` below the title");
        }
        Some(TeamRule {
            by: by?.text()?.trim().to_owned(),
            span: by?.span(),
            best,
            size,
            unofficial,
        })
    }

    /// Whether it says which teams are official. Otherwise all are.
    pub fn has_conditions(&self) -> bool {
        self.size.is_some() || !self.unofficial.is_empty()
    }
}

fn read_count(table: &Fields, name: &'static str) -> Option<usize> {
    Some(table.get(name)?.integer(1..=1_000_000)? as usize)
}
