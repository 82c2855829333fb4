//! Reading submissions, rosters, starts and rulings.

#[path = "../common/mod.rs"]
mod common;

mod columns;
mod encodings;
#[cfg(unix)]
mod limits;
mod resaved;
mod rows;
mod samples;
mod shapes;
mod tables;
mod times;
mod workbooks;

use common::{Folder, Run};
use serde_json::Value;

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

fn is_provisional(run: &Run) -> bool {
    run.json()["provisional"] == true
}
