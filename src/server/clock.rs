//! The only clock that counts.

use std::sync::Arc;
use std::time::{SystemTime, UNIX_EPOCH};

use chrono::{DateTime, SecondsFormat};

/// Gives the milliseconds since 1970.
#[derive(Clone)]
pub(crate) struct Clock(pub(super) Arc<dyn Fn() -> i64 + Send + Sync>);

impl Clock {
    pub fn system() -> Clock {
        let since_1970 = || SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
        Clock(Arc::new(move || since_1970().as_millis() as i64))
    }

    pub fn now(&self) -> i64 {
        self.0()
    }
}

/// The second in which a millisecond lies. Grading goes by these.
pub(super) fn second(millis: i64) -> i64 {
    millis.div_euclid(1000)
}

pub(super) fn rfc3339(millis: i64) -> String {
    let instant = DateTime::from_timestamp_millis(millis).unwrap_or_default();
    instant.to_rfc3339_opts(SecondsFormat::AutoSi, true)
}
