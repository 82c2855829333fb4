//! Reading submissions, rosters, starts and rulings.

#[path = "../common/mod.rs"]
mod common;

mod cell_types;
mod columns;
mod encodings;
mod fitting;
mod inspect;
#[cfg(unix)]
mod limits;
mod plausible;
mod resaved;
mod row_rulings;
mod rows;
mod samples;
mod shapes;
mod tables;
mod times;
mod unread;
mod values;
mod workbooks;

use common::{Folder, Run};
use serde_json::Value;

const RULINGS: &str = "contestant,puzzle,action,value,reason\n";
const MARKS: &str = "[scoring]\ninput = \"marks\"";
const TIMED: &str = "[timing]\nopens = 2026-03-14T10:00:00Z\nminutes = 60";

const PUZZLES: &str = r#"
[[puzzle]]
id = 1
points = 10
answer = ["418", "257"]
[[puzzle]]
id = 2
points = 20
answer = "936142"
[[puzzle]]
id = 12
points = 40
answer = ["367594218", "283749165"]
"#;

/// A folder whose `round.toml` has three puzzles and these settings.
fn round(settings: &str) -> Folder {
    let folder = Folder::new();
    folder.write("round.toml", format!("format = 1\ntitle = \"Test\"\n{settings}\n{PUZZLES}"));
    folder
}

fn grade(folder: &Folder, args: &[&str]) -> Run {
    folder.run(&[&["grade", "round.toml", "--format", "json"], args].concat())
}

/// Grades one file, `s.csv`.
fn grade_text(settings: &str, content: impl AsRef<[u8]>, options: &[&str]) -> Run {
    grade(round(settings).write("s.csv", content), &[&["s.csv"], options].concat())
}

/// `ana 30, ben 10`, in table order.
#[track_caller]
fn totals(run: &Run) -> String {
    assert_eq!(run.code, Some(0), "{}", run.stderr);
    let total = |row: &Value| format!("{} {}", row["contestant"].as_str().unwrap(), row["total"]);
    run.json()["standings"].as_array().unwrap().iter().map(total).collect::<Vec<_>>().join(", ")
}

/// The lines of the notices with this code.
fn lines_of(run: &Run, code: &str) -> Vec<u64> {
    let table = run.json();
    let notices = table["notices"].as_array().unwrap().iter();
    notices
        .filter(|notice| notice["code"] == code)
        .filter_map(|notice| notice["line"].as_u64())
        .collect()
}

/// The notices' codes, with `!` after those that make the table provisional.
#[track_caller]
fn notices(run: &Run) -> String {
    assert_eq!(run.code, Some(0), "{}", run.stderr);
    let code = |it: &Value| {
        format!(
            "{}{}",
            it["code"].as_str().unwrap(),
            if it["provisional"] == true { "!" } else { "" }
        )
    };
    run.json()["notices"].as_array().unwrap().iter().map(code).collect::<Vec<_>>().join(" ")
}

/// Grades `s.csv` with more files, each named after its option. A rulings file gets its header.
fn grade_with(settings: &str, content: impl AsRef<[u8]>, files: &[(&str, &str)]) -> Run {
    let (folder, mut args) = (round(settings), vec!["s.csv".to_owned()]);
    for (name, text) in files {
        let header = if *name == "rulings" { RULINGS } else { "" };
        folder.write(&format!("{name}.csv"), format!("{header}{text}"));
        args.push(format!("--{name}={name}.csv"));
    }
    grade(folder.write("s.csv", content), &args.iter().map(String::as_str).collect::<Vec<_>>())
}

fn is_provisional(run: &Run) -> bool {
    run.json()["provisional"] == true
}
