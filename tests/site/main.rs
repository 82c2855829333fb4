//! Series, output files and the results site, through the real program.

#[path = "../common/mod.rs"]
mod common;

mod cards;
mod folder;
mod languages;
mod output;
mod pages;
mod privacy;
mod series_faults;
mod standings;

use std::collections::BTreeMap;
use std::io::{Cursor, Read};
use std::path::Path;

use common::Folder;

const ROUND: &str = r#"format = 1
title = "Club round"

[[puzzle]]
id = "1"
points = 10
answer = "418257369"

[[puzzle]]
id = "2"
points = 20
answer = "936142758"
"#;

/// Ana has 30, and Ben 10 with one wrong answer.
const ANSWERS: &str = "contestant,1,2\nana,418257369,936142758\nben,418257369,857241639\n";

/// A folder with `round.toml` and `answers.csv`.
fn round() -> Folder {
    let folder = Folder::new();
    folder.write("round.toml", ROUND).write("answers.csv", ANSWERS);
    folder
}

/// A folder with `series.toml`: a round for each score table, and then `rest`. A table with no
/// header gets `contestant,total`, and spaces part its rows.
fn series(tables: &[&str], rest: &str) -> Folder {
    let (folder, mut text) = (Folder::new(), "format = 1\ntitle = \"Season\"\n".to_owned());
    for (id, table) in (1..).zip(tables) {
        let header = if table.starts_with("contestant") { "" } else { "contestant,total\n" };
        folder.write(&format!("r{id}.csv"), format!("{header}{}\n", table.replace(' ', "\n")));
        text += &format!("[[round]]\nid = \"{id}\"\nscores = \"r{id}.csv\"\n");
    }
    folder.write("series.toml", text + rest);
    folder
}

fn with_roster(folder: Folder, roster: &str) -> Folder {
    let text = format!("roster = \"roster.csv\"\n{}", folder.read("series.toml"));
    folder.write("roster.csv", roster).write("series.toml", text);
    folder
}

/// Runs a command line whose arguments have no spaces.
fn run(folder: &Folder, line: &str) -> common::Run {
    folder.run(&line.split(' ').collect::<Vec<_>>())
}

/// Every file below `root`, by its name from there.
fn files(root: &Path) -> BTreeMap<String, Vec<u8>> {
    let mut found = BTreeMap::new();
    for entry in std::fs::read_dir(root).unwrap().map(Result::unwrap) {
        let name = entry.file_name().into_string().unwrap();
        if entry.path().is_dir() {
            let inside = files(&entry.path()).into_iter();
            found.extend(inside.map(|(inner, bytes)| (format!("{name}/{inner}"), bytes)));
        } else {
            found.insert(name, std::fs::read(entry.path()).unwrap());
        }
    }
    found
}

/// The names and contents of all files in `site`, with workbooks unpacked, in lower case.
fn everything(folder: &Folder) -> String {
    let mut text = String::new();
    for (name, bytes) in files(&folder.path("site")) {
        text += &name;
        if name.ends_with(".xlsx") {
            let mut book = zip::ZipArchive::new(Cursor::new(bytes)).unwrap();
            for index in 0..book.len() {
                book.by_index(index).unwrap().read_to_string(&mut text).unwrap();
            }
        } else {
            text += std::str::from_utf8(&bytes).unwrap();
        }
    }
    text.to_lowercase()
}

/// Runs a command line after the shell has set `limits`.
#[cfg(unix)]
fn limited(folder: &Folder, limits: &str, line: &str) -> common::Run {
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", &format!("{limits}; exec \"$0\" {line}"), env!("CARGO_BIN_EXE_gridmark")]);
    common::Run::of(shell.current_dir(folder.path("")))
}
