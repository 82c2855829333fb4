//! The direction of imports, as `docs/architecture.md` gives it.

use std::path::Path;

use crate::common::{files_under, shipped};

/// Each imports only from those before it.
const LAYERS: [&str; 14] = [
    "base", "puzzle", "round", "keys", "contest", "grade", "series", "review", "intake", "import",
    "output", "server", "cli", "library",
];

/// The Rust files of a folder or module in `src/`, each with its code and without its comments.
fn code(module: &str) -> Vec<(String, String)> {
    let files = files_under(Path::new(&shipped("src"))).into_iter();
    let is_wanted = |path: &Path| {
        path.extension().is_some_and(|it| it == "rs") && path.with_extension("").starts_with(module)
    };
    let found: Vec<_> = (files.filter(|(path, _)| is_wanted(path)))
        .map(|(path, bytes)| {
            let text = String::from_utf8(bytes).unwrap();
            let lines = text.lines().filter(|line| !line.trim_start().starts_with("//"));
            (path.to_string_lossy().into_owned(), lines.collect::<Vec<_>>().join("\n"))
        })
        .collect();
    assert!(!found.is_empty(), "src/{module} has no code");
    found
}

/// What follows each `crate::`. A grouped import gives an empty name, which no layer has.
fn imports(code: &str) -> impl Iterator<Item = &str> {
    code.split("crate::").skip(1).filter_map(|rest| rest.split(|c: char| !c.is_alphabetic()).next())
}

#[track_caller]
fn assert_imports_only(module: &str, allowed: &[&str]) {
    for (file, code) in code(module) {
        for name in imports(&code) {
            assert!(allowed.contains(&name), "src/{file} imports `crate::{name}`");
        }
        // `super` must not lead out of a layer and round this check.
        let is_top = Path::new(&file).with_extension("") == Path::new(module).join("mod");
        let (code, _tests) = code.split_once("mod tests {").unwrap_or((&code, ""));
        let way_out = if is_top { "super::" } else { "super::super" };
        assert!(!code.contains(way_out), "src/{file} has `{way_out}`: use `crate::`");
    }
}

#[test]
fn every_module_is_a_layer() {
    let root = std::fs::read_to_string(shipped("src/lib.rs")).unwrap();
    let modules = root.lines().filter_map(|line| line.split_once("mod ")?.1.strip_suffix(';'));
    let (mut modules, mut layers) = (Vec::from_iter(modules), LAYERS);
    modules.sort_unstable();
    layers.sort_unstable();
    assert_eq!(modules, layers);
}

#[test]
fn a_layer_imports_only_from_those_before_it() {
    for (position, layer) in LAYERS.iter().enumerate() {
        assert_imports_only(layer, &LAYERS[..=position]);
    }
}

#[test]
fn the_site_sees_results_only_through_the_public_view() {
    assert_imports_only("output/site", &["base", "output"]);
}

#[test]
fn grading_has_no_files_clock_threads_colours_or_options() {
    let files = ["contest", "grade", "review"].into_iter().flat_map(code);
    for (file, code) in files.filter(|(file, _)| !file.ends_with("tests.rs")) {
        for word in ["std::fs", "std::path", "std::env", "::now(", "thread::", "anstyle", " --"] {
            assert!(!code.contains(word), "src/{file} has `{word}`");
        }
    }
}
