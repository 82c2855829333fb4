//! From files as people save them to a contest.

mod answers;
mod cells;
mod columns;
mod earlier;
mod files;
mod inspection;
mod roster;
mod rulings;
mod scores;
mod series;
mod sheets;
mod starts;
mod table;
mod times;
mod word_list;

pub(crate) use earlier::read_earlier;
pub use files::Files;
pub(crate) use files::Intake;
pub(crate) use inspection::{InspectedRow, Inspection};
pub(crate) use series::{read_series, series_paths};
