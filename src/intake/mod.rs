//! From files as people save them to attempts, rosters and rulings.

mod answers;

mod columns;

mod load;
mod notice;
mod people;
mod roster;
mod rulings;
mod sheets;
mod starts;
mod submissions;
mod table;
mod texts;
mod times;
mod values;

pub(crate) use columns::Choices;
pub use load::Files;
pub(crate) use load::{Contest, Proven};
pub(crate) use notice::Notice;
pub(crate) use roster::{Entrant, Roster};
pub(crate) use rulings::{Action, Ruling};
pub use submissions::Submissions;
pub(crate) use submissions::{Contestant, IgnoredColumn, Mark, Row, Sent, Time, Unplaced};
pub(crate) use table::Table;
pub(crate) use values::read_yes_no;
