//! When a search gives up.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

/// At some instant, or when its brake is pulled, or by default never.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Deadline {
    at: Option<Instant>,
    /// With how often it had been pulled before.
    brake: Option<(Brake, u64)>,
}

/// Stops searches from another thread. It is never freed, so that a deadline is plain to copy.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Brake(&'static AtomicU64);

impl Deadline {
    /// The same, but no later than `time` from now.
    pub fn within(self, time: Duration) -> Deadline {
        Deadline { at: self.at.into_iter().chain(Instant::now().checked_add(time)).min(), ..self }
    }

    pub fn is_past(self) -> bool {
        self.at.is_some_and(|at| Instant::now() >= at) || self.was_stopped()
    }

    pub fn was_stopped(self) -> bool {
        self.brake.is_some_and(|(brake, pulls)| brake.0.load(Ordering::Relaxed) != pulls)
    }
}

#[cfg(feature = "server")]
impl Brake {
    pub fn new() -> Brake {
        Brake(Box::leak(Box::default()))
    }

    /// One that passes at the next pull.
    pub fn deadline(self) -> Deadline {
        Deadline { at: None, brake: Some((self, self.0.load(Ordering::Relaxed))) }
    }

    pub fn pull(self) {
        self.0.fetch_add(1, Ordering::Relaxed);
    }
}
