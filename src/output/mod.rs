//! All that is written: tables in every format, the booklet and the results site.

pub(crate) mod booklet;
pub(crate) mod file;
mod formats;
pub(crate) mod site;
mod table;

pub use formats::Format;
pub(crate) use formats::{Screen, html, json, write};
pub(crate) use table::{Cell, Column, Table, Tone, Value};
