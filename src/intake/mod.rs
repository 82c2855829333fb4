//! From files as people save them to a contest.

mod ages;
mod answers;
mod arrivals;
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
mod stage_results;
mod starts;
mod table;
mod times;
mod word_list;

pub(crate) use arrivals::{
    Arrival, Arrivals, Arrived, Entry, MarkedPaper, Rows, as_cell, id_fault, typed_mark,
};
pub(crate) use columns::EXPORT_HEADER;
pub(crate) use earlier::read_earlier;
pub use files::Files;
pub(crate) use files::Intake;
pub(crate) use inspection::{InspectedRow, Inspection};
pub(crate) use series::{
    SeriesReader, check_entries, read_entrants, read_roster, round_files, series_paths,
};
pub(crate) use sheets::{sheet_names, split_sheet_name};
pub(crate) use table::raw_rows;
