//! All that is written. `words` puts facts into sentences, `reports` lays out each command's tables
//! and JSON, and `formats` writes those. `public` says what the `site` and the hall's `paper` may
//! show, and `live` has the server's pages.

// `object!` names each field's type after the field.
#![expect(non_camel_case_types)]

pub(crate) mod booklet;
pub(crate) mod file;
mod formats;
#[cfg(feature = "server")]
pub(crate) mod live;
pub(crate) mod paper;
pub(crate) mod picture;
pub(crate) mod public;
pub(crate) mod reports;
pub(crate) mod site;
mod table;
pub(crate) mod words;

pub use formats::Format;
pub(crate) use formats::{BOM, Screen, bytes, html, json, write};
pub(crate) use table::{Cell, Column, Table, Tone, Value};
