//! `[bonus]`: points for time left, and for being among the first to finish.

use super::minutes_in_seconds;
use crate::base::fields::{Field, Fields};
use crate::base::points::Points;

/// It has `per_minute`, `by_place` or both.
#[derive(Clone, Debug)]
pub(crate) struct Bonus {
    pub per_minute: Option<Points>,
    pub one_wrong_per_minute: Option<Points>,
    /// The share of `per_minute` that one minor slip leaves.
    pub minor_percent: Option<Points>,
    /// For the first to finish, the second, and so on.
    pub by_place: Vec<Points>,
    pub full_minutes: bool,
    pub round_to: Points,
    /// `claim_wait_minutes`, in seconds.
    pub claim_wait: Option<i64>,
}

impl Bonus {
    pub(super) fn read(table: &Fields, has_minutes: bool) -> Option<Bonus> {
        let rate =
            |field: Field| field.not_negative("write the points for each minute left, such as 10");
        let (per_minute, one_wrong) = (table.get("per_minute"), table.get("one_wrong_per_minute"));
        let (by_place, minor) = (table.get("by_place"), table.get("minor_percent"));
        let pays_for_time = by_place.is_none() || per_minute.or(one_wrong).or(minor).is_some();
        if pays_for_time {
            table.need("per_minute", "10");
        }
        if pays_for_time && !has_minutes {
            table.error(
                "a bonus for time left needs `minutes` under [timing]",
                "say how long the round lasts, as in `minutes = 90`",
            );
        }
        let counts = [("seconds", false), ("full-minutes", true)];
        let full_minutes = table.get("count").and_then(|field| field.choice(&counts));
        let round_to =
            table.get("round_to").and_then(|field| field.positive("write a step such as 0.1 or 1"));
        let claim_wait = table.get("claim_wait_minutes").and_then(minutes_in_seconds);
        table.finish();
        Some(Bonus {
            per_minute: per_minute.and_then(rate),
            one_wrong_per_minute: one_wrong.and_then(rate),
            minor_percent: minor.and_then(|field| field.percent("write a share such as 75")),
            by_place: by_place.and_then(read_figures).unwrap_or_default(),
            full_minutes: full_minutes.unwrap_or(false),
            round_to: round_to.or(Points::ONE.scaled(1, 10).ok())?,
            claim_wait,
        })
    }
}

fn read_figures(field: Field) -> Option<Vec<Points>> {
    const HINT: &str = "list the points from the first to finish on, as in [10, 8, 6]";
    let figures = field.filled(HINT)?.each(|entry| entry.not_negative(HINT))?;
    if !figures.is_sorted_by(|first, next| first >= next) {
        field.warn("`by_place` pays a later place more than an earlier one", HINT);
    }
    Some(figures)
}
