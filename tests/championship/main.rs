//! Play-offs, team rounds and the hall's papers, through the real program.

#[path = "../common/mod.rs"]
mod common;

mod faults;
mod guide;
mod papers;
mod playoffs;
mod properties;
mod series;
mod site;

use common::{Folder, Run};
use serde_json::Value;

const TOTALS: &str = "contestant,total\nana,100\nben,90\ncal,80\ndee,70\neli,60\n";
const ROSTER: &str = "contestant,name,country,team,official,born,aliases
ana,Ana Example,CZE,Owls,,1990-05-17,901;kestrel
ben,Ben Example,CZE,Owls,,2009-02-11,902
cal,Cal Example,POL,Foxes,,2010-10-23,903
dee,Dee Example,POL,Foxes,no,,904
eli,Eli Example,SVK,Moles,,1984-06-29,905
";
const PAPER_ROUND: &str = "format = 1\ntitle = \"Paper\"\n[scoring]\ninput = \"marks\"\n\
                           [[puzzle]]\nid = 1\npoints = 10\n[[puzzle]]\nid = 2\npoints = 20\n";

/// A series of one round with [`TOTALS`] and [`ROSTER`]. `rest` starts on its line 7.
fn series(rest: &str) -> Folder {
    let folder = Folder::new();
    let start = "format = 1\ntitle = \"Cup\"\nroster = \"roster.csv\"\n[[round]]\nid = 1\nscores = \"r1.csv\"";
    folder.write("series.toml", format!("{start}\n{rest}\n"));
    folder.write("roster.csv", ROSTER).write("r1.csv", TOTALS).write("paper.toml", PAPER_ROUND);
    folder
}

/// A play-off of three with more `settings`, from line 10 on.
fn playoff(settings: &str) -> Folder {
    series(&format!("[[playoff]]\nid = \"final\"\nqualify = 3\n{settings}"))
}

/// The same, played, with these results.
fn played(results: &str) -> Folder {
    let folder = playoff("results = \"final.csv\"");
    folder.write("final.csv", results);
    folder
}

fn run(folder: &Folder, line: &str) -> Run {
    folder.run(&Vec::from_iter(line.split(' ')))
}

#[track_caller]
fn standings(folder: &Folder, options: &[&str]) -> Value {
    folder.json(&[&["standings", "series.toml"], options].concat())
}

/// Some fields of each entry of a list, as in `ana 1, ben 2`.
#[track_caller]
fn listed(entries: &Value, fields: &[&str]) -> String {
    let text = |value: &Value| value.as_str().map_or(value.to_string(), str::to_owned);
    let line = |entry: &Value| Vec::from_iter(fields.iter().map(|&it| text(&entry[it]))).join(" ");
    Vec::from_iter(entries.as_array().unwrap().iter().map(line)).join(", ")
}

#[track_caller]
fn assert_holds(text: &str, wanted: &[&str], unwanted: &[&str]) {
    wanted.iter().for_each(|it| assert!(text.contains(it), "no {it:?} in:\n{text}"));
    unwanted.iter().for_each(|it| assert!(!text.contains(it), "{it:?} in:\n{text}"));
}
