//! The organiser's pages for setting a contest up, and for getting things out of it.

pub(crate) mod answers;
pub(crate) mod computer;
pub(crate) mod downloads;
mod draft;
pub(crate) mod next;
pub(crate) mod puzzles;
pub(crate) mod roster;
pub(crate) mod rounds;
pub(crate) mod settings;
pub(crate) mod standings;
