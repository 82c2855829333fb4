//! From files as people save them to attempts, rosters and rulings.

mod decode;
mod load;
mod notice;
mod roster;
mod rulings;
mod submissions;
mod table;
mod texts;
mod values;

pub(crate) use decode::decode;
pub(crate) use load::Contest;
pub use load::Files;
pub(crate) use notice::Notice;
pub(crate) use roster::{Entrant, Roster};
pub(crate) use rulings::{Action, Ruling};
pub use submissions::Submissions;
pub(crate) use submissions::{Contestant, IgnoredColumn, Mark, Row, Sent, Time, Unplaced};
pub(crate) use table::Table;
pub(crate) use values::{read_points, read_yes_no};
