//! Other programs' puzzle formats to manifest text.
//!
//! `link` finds and unpacks the data. `fpuzzles`, `penpa`, `sudokupad` and `iss` each read it into
//! a `draft` made of `clue`s, which `tables` turns into rules, and of `drawings`, which become
//! marks. `manifest` writes it out.

mod clue;
mod condition;
mod draft;
mod drawings;
mod fpuzzles;
mod iss;
mod json;
mod link;
mod lz;
mod manifest;
mod penpa;
mod sudokupad;
mod tables;
mod variants;

pub(crate) use link::{is_link, links_in};

use crate::base::diagnostic::Diagnostic;

/// The most text that a link may unpack to.
const MOST_BYTES: usize = 8 << 20;

/// Why a whole puzzle cannot be imported.
type Refusal = Box<Diagnostic>;

/// One puzzle as manifest text.
pub(crate) struct Imported {
    /// A `[[puzzle]]` table.
    pub table: String,
    /// What could not be carried over, and what had to be assumed.
    pub warnings: Vec<Diagnostic>,
}

/// Imports the link, or the content of a file, in `text` as the puzzle `id`.
pub(crate) fn import(text: &str, id: u64) -> Result<Imported, Refusal> {
    let draft = match link::unpack(text)? {
        link::Data::Iss(text) => iss::read(&text)?,
        link::Data::Penpa(text, answer, is_copy) => penpa::read(&text, answer.as_deref(), is_copy)?,
        link::Data::Json(text) => match json::parse(&text)? {
            puzzle if puzzle["grid"].is_array() => fpuzzles::read(&puzzle)?,
            puzzle => sudokupad::read(&puzzle)?,
        },
    };
    manifest::write(draft, id)
}

fn refusal(cause: impl Into<String>, hint: &str) -> Refusal {
    Box::new(Diagnostic::error(cause, hint))
}

fn damaged(how: &str) -> Refusal {
    refusal(
        format!("the puzzle's data is damaged: {how}"),
        "copy the whole link again and put it in quotes, or paste it into a text file and import \
         that; mail and chat programs often cut long links",
    )
}

pub(crate) fn too_large() -> Refusal {
    refusal(
        "the puzzle is over the limit of 8 MiB when decoded",
        "a sudoku takes far less: remove any background picture, and make a new link",
    )
}
