//! `[live]`: how `gridmark serve` runs a round.

use strum::{EnumIter, IntoStaticStr};

use crate::base::fields::Fields;

/// What a manifest or a series file states. The methods give the defaults.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Live {
    is_open_to_all: Option<bool>,
    has_feedback: Option<bool>,
    results: Option<ResultsOut>,
    claims_hours: Option<i64>,
}

/// When everyone may see a round's table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum ResultsOut {
    #[default]
    AfterClose,
    Live,
    Released,
}

impl Live {
    pub fn read(root: &Fields) -> Live {
        let Some(table) = root.get("live").and_then(|field| field.table()) else {
            return Live::default();
        };
        let either = |name, no, yes| table.get(name)?.choice(&[(no, false), (yes, true)]);
        let live = Live {
            is_open_to_all: either("registration", "roster", "open"),
            has_feedback: either("feedback", "none", "instant"),
            results: table.get("results").and_then(|field| field.variant()),
            claims_hours: table.get("claims_hours").and_then(|field| field.integer(0..=10_000)),
        };
        table.finish();
        live
    }

    /// A round's own settings, with its series' where it has none.
    pub fn or(self, series: Live) -> Live {
        Live {
            is_open_to_all: self.is_open_to_all.or(series.is_open_to_all),
            has_feedback: self.has_feedback.or(series.has_feedback),
            results: self.results.or(series.results),
            claims_hours: self.claims_hours.or(series.claims_hours),
        }
    }

    /// `registration = "open"`.
    pub fn is_open_to_all(self) -> bool {
        self.is_open_to_all.unwrap_or(false)
    }

    /// `feedback = "instant"`.
    pub fn has_feedback(self) -> bool {
        self.has_feedback.unwrap_or(false)
    }

    pub fn results(self) -> ResultsOut {
        self.results.unwrap_or_default()
    }

    pub fn claims_hours(self) -> i64 {
        self.claims_hours.unwrap_or(48)
    }
}
