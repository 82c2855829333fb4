//! Reading a round's manifest.

#[path = "../common/mod.rs"]
mod common;

mod faults;
mod fields;
mod files;
mod manual;

/// The lines that every manifest starts with.
const HEAD: &str = "format = 1\ntitle = \"Club round\"\n";

/// A folder whose `round.toml` has `rest` after its head.
fn round(rest: &str) -> common::Folder {
    let folder = common::Folder::new();
    folder.write("round.toml", format!("{HEAD}{rest}"));
    folder
}
