//! Search and propagation. It knows constraints, and no rule by name.

mod branching;
mod classic;
mod engine;
mod formula;
mod implied;
mod lanes;
mod layout;
mod model;
mod pairs;
mod peers;
mod problem;
mod propagators;
mod search;
mod store;
mod sweep;
mod values;

pub(crate) use classic::Classics;
pub(crate) use problem::{Board, GridId, Outcome, Piece, Placing, Problem};

pub fn runs() -> u64 {
    search::RUNS.load(std::sync::atomic::Ordering::Relaxed)
}
pub fn nodes() -> u64 {
    search::NODES.load(std::sync::atomic::Ordering::Relaxed)
}
fn knob(name: &str, default: f64) -> f64 {
    static KNOBS: std::sync::LazyLock<Vec<(String, f64)>> = std::sync::LazyLock::new(|| {
        std::env::vars()
            .filter_map(|(k, v)| Some((k.strip_prefix("K_")?.to_owned(), v.parse().ok()?)))
            .collect()
    });
    KNOBS.iter().find(|k| k.0 == name).map_or(default, |k| k.1)
}
