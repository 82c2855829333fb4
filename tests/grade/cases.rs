//! Each folder of `cases/` holds input files, and a `case.json` with a command and its result.

use std::collections::BTreeMap;
use std::path::Path;
use std::process::Command;

use serde_json::Value;

use crate::common::{Run, shipped};

fn check(folder: &Path) {
    let case: Value =
        serde_json::from_slice(&std::fs::read(folder.join("case.json")).unwrap()).unwrap();
    let about = format!("{}: {}", folder.to_string_lossy(), case["about"]);
    let texts =
        |field: &str| case[field].as_array().into_iter().flatten().map(|it| it.as_str().unwrap());
    let args = texts("args").map(|arg| arg.strip_prefix("../../").map_or(arg.to_owned(), shipped));
    let mut command = Command::new(env!("CARGO_BIN_EXE_gridmark"));
    let run = Run::of(command.args(args).args(["--format", "json"]).current_dir(folder));
    assert_eq!(run.code.map(i64::from), case["exit"].as_i64(), "{about}\n{}", run.stderr);
    for word in texts("stderr") {
        assert!(
            run.stderr.to_lowercase().contains(&word.to_lowercase()),
            "{about}\n{}",
            run.stderr
        );
    }
    if run.code != Some(0) {
        return;
    }
    let result = run.json();
    let standings = result["standings"].as_array().unwrap().iter();
    let table: BTreeMap<_, _> =
        standings.map(|row| (row["contestant"].as_str().unwrap(), row)).collect();
    let entries = |value: &Value| value.as_object().cloned().unwrap_or_default();
    assert!(case["totals"].as_object().is_none_or(|totals| totals.len() == table.len()), "{about}");
    for (plural, field) in [("totals", "total"), ("ranks", "rank")] {
        for (who, wanted) in entries(&case[plural]) {
            assert_eq!(table[&*who][field], wanted, "{about}: {who}");
        }
    }
    for (plural, field) in [("verdicts", "verdict"), ("diagnoses", "diagnosis")] {
        for (who, puzzles) in entries(&case[plural]) {
            for (id, wanted) in entries(&puzzles) {
                assert_eq!(table[&*who]["puzzles"][&id][field], wanted, "{about}: {who} {id}");
            }
        }
    }
    if let Some(wanted) = case.get("provisional") {
        assert_eq!(result["provisional"], *wanted, "{about}");
    }
    case.get("fields").inspect(|wanted| assert_holds(&result, wanted, &about));
}

/// Compares the fields that `wanted` names. In it, a list's rows go by their contestant, team or id.
fn assert_holds(found: &Value, wanted: &Value, path: &str) {
    let Some(fields) = wanted.as_object() else { return assert_eq!(found, wanted, "{path}") };
    for (name, wanted) in fields {
        let is_it =
            |row: &&Value| ["contestant", "team", "id"].iter().any(|key| row[key] == **name);
        let field = found.as_array().map_or(found.get(name), |rows| rows.iter().find(is_it));
        assert_holds(
            field.unwrap_or_else(|| panic!("{path} lacks {name}")),
            wanted,
            &format!("{path} {name}"),
        );
    }
}

#[test]
fn every_case_gives_its_recorded_result() {
    let folders: Vec<_> = std::fs::read_dir(shipped("tests/grade/cases")).unwrap().collect();
    assert!(!folders.is_empty());
    folders.into_iter().for_each(|folder| check(&folder.unwrap().path()));
}
