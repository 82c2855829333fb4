//! Each command's result, as tables and as a JSON document.

pub(crate) mod changes;
pub(crate) mod check;
mod columns;
pub(crate) mod comparison;
pub(crate) mod draft;
pub(crate) mod explanation;
pub(crate) mod inspection;
pub(crate) mod keys;
pub(crate) mod leaderboard;
pub(crate) mod outlook;
pub(crate) mod playoff;
pub(crate) mod standings;
pub(crate) mod stats;
pub(crate) mod teams;
pub(crate) mod worklist;
mod worklist_hints;
pub(crate) mod worklist_text;

pub(super) use columns::{rank_cells, rank_columns, roster_column, roster_label, verdict_cell};
