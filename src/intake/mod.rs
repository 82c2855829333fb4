//! From files as people save them to a contest.

mod answers;
mod columns;
mod earlier;
mod files;
mod roster;
mod rulings;
mod scores;
mod series;
mod sheets;
mod starts;
mod table;
mod times;
mod values;

pub(crate) use earlier::read_earlier;
pub use files::Files;
pub(crate) use files::Intake;
pub(crate) use series::{read_series, series_paths};
