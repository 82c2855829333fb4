//! `check`, `keys` and `init`, and the schemas.

#[path = "../common/mod.rs"]
mod common;

mod chains;
mod commands;
mod groups;
mod init;
mod schema;
mod single;

use common::{Folder, Run};
use serde_json::Value;

/// A 4×4 puzzle whose one solution is `SOLUTION`.
const UNIQUE: &str = "1.3. .4.. 2..3 ..2.";
const SOLUTION: &str = "1234341221434321";
/// It has two solutions, which differ in r1c1, r1c2, r3c1 and r3c2.
const TWO_WAYS: &str = "..34 3412 ..43 4321";
/// Its givens repeat nothing, yet r1c4 has no value left.
const IMPOSSIBLE: &str = "123. ...4 .... ....";

fn puzzle(id: &str, grid: &str, more: &str) -> String {
    format!("[[puzzle]]\nid = \"{id}\"\ngrid = \"{grid}\"\n{more}\n")
}

/// A folder with a round.toml in which a puzzle earns 10 and its key is row 2.
fn round(tables: &[&str]) -> Folder {
    let folder = Folder::new();
    let head = "format = 1\ntitle = \"Test\"\n[defaults]\npoints = 10\nkey = [\"row 2\"]\n";
    folder.write("round.toml", head.to_owned() + &tables.concat());
    folder
}

fn check(folder: &Folder) -> Run {
    folder.run(&["check", "round.toml", "--format", "json"])
}

fn keys(folder: &Folder) -> Value {
    folder.json(&["keys", "round.toml"])
}

/// One field of each puzzle in a document.
fn each(document: &Value, field: &str) -> Value {
    document["puzzles"].as_array().unwrap().iter().map(|puzzle| puzzle[field].clone()).collect()
}
