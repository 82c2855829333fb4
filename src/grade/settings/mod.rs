//! A manifest's `[timing]`, `[scoring]`, `[bonus]` and `[columns]`.

mod scoring;
mod timing;

pub(crate) use scoring::{Bonus, Counted, Scoring, TieBreak};
pub(crate) use timing::{DateOrder, Timing, Zone};

use crate::diagnostic::Span;
use crate::fields::{Field, Fields};
use crate::points::Points;
use crate::round::Puzzle;

/// How a round is timed, scored and read.
#[derive(Debug, Default)]
pub(crate) struct Settings {
    pub timing: Timing,
    pub scoring: Scoring,
    pub bonus: Option<Bonus>,
    /// In manifest order.
    pub columns: Vec<Column>,
}

/// One line of `[columns]`.
#[derive(Clone, Debug)]
pub(crate) struct Column {
    /// `contestant`, `time` and so on, or a puzzle or part, as the manifest writes it.
    pub role: String,
    pub header: String,
    pub span: Span,
}

impl Settings {
    /// Reads its tables from the top of a manifest, reporting faults to the document.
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
            columns: table("columns").map(|table| read_columns(&table)).unwrap_or_default(),
        }
    }

    /// Whether `[scoring] input = "marks"`, so that a puzzle needs only an id and points.
    pub fn takes_marks(&self) -> bool {
        self.scoring.marks
    }

    /// Reports settings that name no puzzle of the round.
    pub fn check_against(&self, puzzles: &[Puzzle], root: &Fields) {
        let Some(columns) = root.get("columns") else { return };
        for fault in crate::intake::check_columns(&self.columns, puzzles) {
            columns.report(fault);
        }
    }
}

fn read_columns(table: &Fields) -> Vec<Column> {
    let read = |field: Field| {
        let header = field.label()?;
        if header.is_empty() {
            let cause = format!("the header for `{}` is empty", field.name);
            return field.error(cause, "copy the column's header from the submissions file");
        }
        Some(Column { role: field.name.trim().to_owned(), header, span: field.span() })
    };
    let headers = table.entries().flat_map(|field| match field.raw().as_array() {
        Some(_) if field.name.eq_ignore_ascii_case("ignore") => field.list().unwrap_or_default(),
        _ => vec![field],
    });
    headers.filter_map(read).collect()
}

/// A number that is 0 or more.
fn not_negative(field: Field, hint: &str) -> Option<Points> {
    let number = field.points()?;
    if number < Points::ZERO {
        return field.error(format!("`{}` cannot be negative", field.name), hint);
    }
    Some(number)
}

/// A number of minutes, perhaps with a fraction, as whole seconds.
fn minutes_in_seconds(field: Field) -> Option<i64> {
    const UNIT: i64 = Points::ONE.millionths();
    let millionths =
        not_negative(field, "write a number of minutes, such as 90")?.millionths() * 60;
    if millionths % UNIT != 0 {
        let cause = format!("`{}` must come to whole seconds", field.name);
        return field.error(cause, "write a number of minutes, such as 90 or 7.5");
    }
    Some(millionths / UNIT)
}
