//! Files as format 1 had them, and what scripts could read from their output.
//!
//! Nothing under `format-1/` is ever edited: a later release may add JSON fields, and reword
//! sentences meant for people, but every value there must still come out.

use serde_json::Value;

use crate::common::{Folder, Run, shipped};

fn assert_keeps(now: &Value, then: &Value, path: &str) {
    match (now, then) {
        (Value::Object(now), Value::Object(then)) => {
            for (name, then) in then {
                let now = now.get(name).unwrap_or_else(|| panic!("{path}.{name} is gone"));
                assert_keeps(now, then, &format!("{path}.{name}"));
            }
        }
        (Value::Array(now), Value::Array(then)) => {
            assert_eq!(now.len(), then.len(), "length of {path}");
            for (i, (now, then)) in now.iter().zip(then).enumerate() {
                assert_keeps(now, then, &format!("{path}[{i}]"));
            }
        }
        (Value::String(_), Value::String(then)) if then == "<any text>" => {}
        (Value::Number(_), Value::String(then)) if then == "<any number>" => {}
        _ => assert_eq!(now, then, "{path}"),
    }
}

#[test]
fn format_1_files_and_commands_give_what_they_always_gave() {
    let frozen = shipped("tests/program/format-1");
    let read = |name: &str| std::fs::read_to_string(format!("{frozen}/{name}")).unwrap();
    for line in read("commands.txt").lines() {
        let (args, name) = line.split_once(" > ").unwrap();
        let args: Vec<_> = args.split(' ').collect();
        let run = Run::of(Folder::new().command(&args).current_dir(&frozen)).succeeds();
        if name.ends_with(".json") {
            assert_keeps(&run.json(), &serde_json::from_str(&read(name)).unwrap(), name);
        } else {
            assert_eq!(run.stdout, read(name), "{name}");
        }
    }
}
