//! A manifest's `[timing]`, `[scoring]`, `[bonus]`, `[[category]]`, `[live]` and `[columns]`.

mod bonus;
mod categories;
mod columns;
mod live;
mod scoring;
mod timing;
mod zone;

pub(crate) use bonus::Bonus;
pub(crate) use categories::AgeCategory;
pub(super) use columns::read_columns;
pub(crate) use columns::{NamedColumn, Role};
pub(crate) use live::{Live, ResultsOut};
pub(crate) use scoring::{Counted, Scoring, TieBreak};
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
    pub categories: Vec<AgeCategory>,
    pub live: Live,
    /// In manifest order.
    pub columns: Vec<NamedColumn>,
}

impl Settings {
    /// Reads all but `[columns]`, which names puzzles and so is read after them.
    pub fn read(root: &Fields) -> Settings {
        let table = |name| root.get(name).and_then(|field| field.table());
        let (timing, bonus) = (table("timing"), table("bonus"));
        let has_minutes = timing.as_ref().is_some_and(|timing| timing.get("minutes").is_some());
        Settings {
            timing: timing.map(|table| Timing::read(&table)).unwrap_or_default(),
            scoring: table("scoring").map(|table| Scoring::read(&table)).unwrap_or_default(),
            bonus: bonus.and_then(|table| Bonus::read(&table, has_minutes)),
            categories: AgeCategory::read_all(root),
            live: Live::read(root),
            columns: Vec::new(),
        }
    }

    /// The bonus for the first to finish, the second, and so on.
    pub fn by_place(&self) -> &[Points] {
        self.bonus.as_ref().map_or(&[], |bonus| &bonus.by_place)
    }

    /// Whether `minor` is a mark and a ruling in this round.
    pub fn has_minor_slips(&self) -> bool {
        self.bonus.as_ref().is_some_and(|bonus| bonus.minor_percent.is_some())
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
