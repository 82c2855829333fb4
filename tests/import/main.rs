//! `import`. Every link here is made from a puzzle of our own.

#[path = "../common/mod.rs"]
mod common;

mod inputs;
mod losses;
mod meaning;
mod penpa;

use common::{Folder, Run};
use serde_json::{Value, json};

const HEAD: &str = "format = 1\ntitle = \"Imported\"\n[defaults]\npoints = 1\nkey = [\"row 1\"]\n";
const GIVENS: &str = "1.3..4..2..3..2.";
const SOLUTION: &str = "1234341221434321";

/// An f-puzzles puzzle with these givens and further fields.
fn fpuzzle(givens: &str, mut fields: Value) -> Value {
    let size = givens.len().isqrt();
    let cell = |sign: &u8| match char::from(*sign).to_digit(17) {
        Some(value) => json!({"value": value, "given": true}),
        None => json!({}),
    };
    fields["size"] = json!(size);
    fields["grid"] =
        givens.as_bytes().chunks(size).map(|row| row.iter().map(cell).collect::<Value>()).collect();
    fields
}

fn packed(data: impl ToString) -> String {
    lz_str::compress_to_base64(&data.to_string())
}

fn fpuzzles_link(puzzle: &Value) -> String {
    format!("https://www.f-puzzles.com/?load={}", packed(puzzle))
}

fn import(link: &str) -> Run {
    Folder::new().run(&["import", link])
}

/// What `check` says of each of the imported `tables`.
fn checked(tables: &str) -> Vec<Value> {
    let folder = Folder::new();
    folder.write("round.toml", format!("{HEAD}{tables}"));
    let run = folder.run(&["check", "round.toml", "--format", "json"]);
    let puzzles = run.json()["puzzles"].as_array().unwrap().clone();
    assert!(!puzzles.is_empty(), "{}", run.stderr);
    puzzles
}

fn fields(tables: &str) -> toml::Value {
    tables.parse::<toml::Table>().unwrap()["puzzle"][0].clone()
}

/// The entries of `rules` or `marks`, as they are printed.
fn listed<'a>(table: &'a str, field: &str) -> Vec<&'a str> {
    let lines = table.lines().skip_while(|line| *line != format!("{field} = [")).skip(1);
    lines.take_while(|line| *line != "]").map(|line| line.trim().trim_end_matches(',')).collect()
}
