//! The schemas stay in step with the readers. A reader lists the names that it knows when it meets
//! one that is like none of them, so these tests give it such a name.

use std::collections::BTreeSet;
use std::fs;

use serde_json::json;

use super::common::shipped;
use super::*;

const STRANGER: &str = "qqqqqqqqqqqq";

fn schema(kind: &str) -> Value {
    Folder::new().run(&["schema", kind]).json()
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// Whether `value` fits `schema`, which is a part of `root` and may refer to its definitions.
fn fits(root: &Value, schema: &Value, value: &Value) -> bool {
    let part =
        json!({"allOf": [schema], "definitions": root.get("definitions").unwrap_or(&json!({}))});
    jsonschema::draft7::is_valid(&part, value)
}

fn as_json(toml: &str) -> Value {
    serde_json::to_value(toml.parse::<toml::Table>().unwrap()).unwrap()
}

fn kind_of(file: &Value) -> &'static str {
    if file["total"].is_object()
        || ["round", "teams", "playoff"].iter().any(|it| file.get(it).is_some())
    {
        "series"
    } else {
        "round"
    }
}

/// What the reader says of `file`.
fn complaints(file: &Value) -> String {
    let text = toml::to_string(file).unwrap();
    match kind_of(file) {
        "round" => gridmark::Round::parse("round.toml", &text)
            .err()
            .map(|it| it.to_string())
            .unwrap_or_default(),
        _ => Folder::new().write("series.toml", text).run(&["standings", "series.toml"]).stderr,
    }
}

/// The names that the reader offers in place of `STRANGER`.
fn offered(file: &Value) -> BTreeSet<String> {
    let said = complaints(file);
    let (_, names) = said.split_once("use one of: ").unwrap_or_else(|| panic!("{said}"));
    names.lines().next().unwrap().split(", ").map(str::to_owned).collect()
}

/// Each table and each choice of words in `file`, from `pointer` down, is as `schema` has it.
fn assert_in_step(root: &Value, schema: &Value, file: &Value, pointer: &str) {
    let value = file.pointer(pointer).unwrap();
    let with = |change: &dyn Fn(&mut Value)| {
        let mut file = file.clone();
        change(file.pointer_mut(pointer).unwrap());
        offered(&file)
    };
    let parts = list(&schema["allOf"]).iter().chain(list(&schema["anyOf"]));
    let linked = schema["$ref"].as_str().and_then(|link| root.pointer(&link[1..]));
    for part in parts.chain(linked).filter(|part| fits(root, part, value)) {
        assert_in_step(root, part, file, pointer);
    }
    if let Some(fields) = schema["properties"].as_object() {
        assert_eq!(
            with(&|table| table[STRANGER] = json!(1)),
            fields.keys().cloned().collect(),
            "{pointer}"
        );
        for (name, field) in fields {
            assert!(field["description"].is_string(), "{pointer}/{name}");
            if value.get(name).is_some() {
                assert_in_step(root, field, file, &format!("{pointer}/{name}"));
            }
        }
    } else if schema["enum"].is_array() {
        let choices = list(&schema["enum"]).iter().map(|word| word.as_str().unwrap().to_owned());
        assert_eq!(with(&|word| *word = json!(STRANGER)), choices.collect(), "{pointer}");
    } else if schema["items"].is_object() {
        (0..list(value).len()).for_each(|at| {
            assert_in_step(root, &schema["items"], file, &format!("{pointer}/{at}"))
        });
    }
}

#[test]
fn every_rule_is_in_the_schema_with_all_its_fields() {
    let schema = schema("round");
    let with = |rule: &Value| {
        let puzzle = json!({"id": "1", "points": 1, "size": 9, "key": ["row 1"], "rules": [rule]});
        json!({"format": 1, "title": "Rules", "puzzle": [puzzle]})
    };
    let (bare, tables) = list(&schema["definitions"]["rule"]["anyOf"]).split_first().unwrap();
    let name = |table: &Value| table["properties"]["type"]["const"].clone();
    let names = tables.iter().map(|table| name(table).as_str().unwrap().to_owned());
    assert_eq!(offered(&with(&json!(STRANGER))), names.collect());
    for table in tables {
        let file = with(&table["examples"][0]);
        assert_eq!(complaints(&file), "");
        assert_in_step(&schema, table, &file, "/puzzle/0/rules/0");
        assert_eq!(
            complaints(&with(&name(table))).is_empty(),
            list(&bare["enum"]).contains(&name(table))
        );
    }
}

#[test]
fn every_table_and_choice_is_in_the_schemas() {
    for text in [include_str!("every-table.toml"), include_str!("every-series-table.toml")] {
        let file = as_json(text);
        let schema = schema(kind_of(&file));
        assert!(fits(&schema, &schema, &file));
        assert_in_step(&schema, &schema, &file, "");
    }
}

#[test]
fn the_shipped_files_and_the_examples_in_the_docs_fit_the_schemas() {
    let folders = ["rounds", "docs", "src/cli/init"].into_iter();
    let paths = folders.flat_map(|folder| fs::read_dir(shipped(folder)).into_iter().flatten());
    let mut checked = 0;
    for path in paths.map(|entry| entry.unwrap().path()) {
        let text = fs::read_to_string(&path).unwrap_or_default();
        let examples = match path.extension().and_then(|it| it.to_str()) {
            Some("toml") => vec![text.as_str()],
            Some("md") => {
                text.split("```toml").skip(1).filter_map(|it| it.split("```").next()).collect()
            }
            _ => continue,
        };
        // An example may be a few tables of a file, or the inside of a puzzle.
        for example in examples.into_iter().filter_map(|text| text.parse::<toml::Table>().ok()) {
            let file = serde_json::to_value(example).unwrap();
            let root = schema(kind_of(&file));
            for (name, value) in file.as_object().unwrap() {
                let places =
                    [&root, &root["definitions"]["puzzle"]].map(|it| it["properties"].get(name));
                let is_known = places.into_iter().flatten().any(|place| fits(&root, place, value));
                assert!(is_known, "{name} = {value} in {}", path.to_string_lossy());
            }
            checked += 1;
        }
    }
    assert!(checked >= 4);
}

#[test]
fn the_schemas_are_well_formed_and_hold_their_bounds() {
    assert!(
        ["round", "series"].iter().all(|kind| jsonschema::draft7::meta::is_valid(&schema(kind)))
    );
    let root = schema("round");
    let size = &root["definitions"]["puzzle"]["properties"]["size"];
    assert!(fits(&root, size, &json!(9)) && !fits(&root, size, &json!(17)));
}
