//! A manifest's `[timing]`, `[scoring]`, `[bonus]`, `[live]` and `[columns]`.

mod columns;
mod live;
mod scoring;
mod timing;
mod zone;

pub(super) use columns::read_columns;
pub(crate) use columns::{NamedColumn, Role};
pub(crate) use live::{Live, ResultsOut};
pub(crate) use scoring::{Bonus, Counted, Scoring, TieBreak};
pub(crate) use timing::{DateOrder, Timing};
pub(crate) use zone::{Zone, zone_rules};

use crate::base::fields::{Field, Fields};
use crate::base::points::Points;

/// How a round is timed, scored and read.
#[derive(Debug, Default)]
pub(crate) struct Settings {
    pub timing: Timing,
    pub scoring: Scoring,
    pub bonus: Option<Bonus>,
    pub live: Live,
    /// In manifest order.
    pub columns: Vec<NamedColumn>,
}

impl Settings {
    /// Reads all but `[columns]`, which names puzzles and so is read after them.
    pub fn read(root: &Fields) -> Settings {
        let table = |name| root.get(name).and_then(|field| field.table());
        let (timing, bonus) = (table("timing"), table("bonus"));
        if let Some(bonus) = &bonus
            && timing.as_ref().and_then(|timing| timing.get("minutes")).is_none()
        {
            bonus.error(
                "a bonus for time left needs `minutes` under [timing]",
                "say how long the round lasts, as in `minutes = 90`",
            );
        }
        Settings {
            timing: timing.map(|table| Timing::read(&table)).unwrap_or_default(),
            scoring: table("scoring").map(|table| Scoring::read(&table)).unwrap_or_default(),
            bonus: bonus.and_then(|table| Bonus::read(&table)),
            live: Live::read(root),
            columns: Vec::new(),
        }
    }
}

/// A number of minutes, perhaps with a fraction, as whole seconds.
fn minutes_in_seconds(field: Field) -> Option<i64> {
    const UNIT: i64 = Points::ONE.millionths();
    let millionths = field.not_negative("write a number of minutes, such as 90")?.millionths() * 60;
    if millionths % UNIT != 0 {
        let cause = format!("`{}` must come to whole seconds", field.name);
        return field.error(cause, "write a number of minutes, such as 90 or 7.5");
    }
    Some(millionths / UNIT)
}
