use serde_json::json;

use super::common::shipped;
use super::*;

#[test]
fn the_shipped_rounds_have_the_same_keys_without_their_stated_solutions() {
    for name in ["rounds/gp-2017-r7.toml", "rounds/russia-2010.toml"] {
        let mut manifest: toml::Table =
            std::fs::read_to_string(shipped(name)).unwrap().parse().unwrap();
        let puzzles = manifest["puzzle"].as_array_mut().unwrap().iter_mut();
        let stated: Vec<_> = puzzles
            .map(|puzzle| {
                let puzzle = puzzle.as_table_mut().unwrap();
                puzzle.remove("answer");
                let solution = puzzle
                    .remove("solution")
                    .unwrap_or(puzzle.get("grid").cloned().unwrap_or("".into()));
                solution.as_str().unwrap().split_whitespace().collect::<String>()
            })
            .collect();
        let folder = Folder::new();
        let blind = keys(folder.write("round.toml", manifest.to_string()));
        assert_eq!(each(&blind, "solution"), json!(stated));
        assert_eq!(blind, folder.json(&["keys", &shipped(name)]));
    }
}

#[test]
fn the_library_gives_each_key_by_its_id() {
    let round = gridmark::Round::load(shipped("rounds/russia-2010.toml")).unwrap();
    let keys = gridmark::Keys::derive(&round).unwrap();
    assert_eq!(keys.parts("13").unwrap(), ["2x53295486712"]);
    assert_eq!(keys.parts("1").unwrap(), ["233142", "322453"]);
    assert_eq!(keys.parts("20"), None);
}

#[test]
fn a_manifest_that_cannot_be_read_still_gets_a_document() {
    let folder = round(&[&puzzle("1", UNIQUE, "rules = [\"antinight\"]")]);
    let document = check(&folder).refuses(&["antiknight"]).json();
    assert_eq!((&document["kind"], &document["ok"]), (&json!("check"), &json!(false)));
    assert_eq!(document["errors"][0]["line"], 9);
    assert_eq!(document["puzzles"], json!([]));
}

#[test]
fn every_round_is_checked_and_has_a_line_of_json() {
    let folder = round(&[&puzzle("1", UNIQUE, "")]);
    let run = folder
        .run(&["check", "missing.toml", "round.toml", "--format", "json"])
        .refuses(&["missing.toml"]);
    let oks =
        run.stdout.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()["ok"].clone());
    assert_eq!(oks.collect::<Value>(), json!([false, true]));
    let csv = folder.run(&["check", "round.toml", "round.toml", "--format", "csv"]).succeeds();
    let rows: Vec<_> = csv.stdout.lines().collect();
    assert_eq!(
        rows,
        ["round,puzzle,name,status,detail", "round.toml,1,,unique,", "round.toml,1,,unique,"]
    );
}

#[test]
fn puzzle_narrows_to_the_ids_named_in_any_case() {
    let folder = round(&[&puzzle("Final", UNIQUE, ""), &puzzle("2", TWO_WAYS, "")]);
    assert_eq!(
        each(&folder.json(&["keys", "round.toml", "--puzzle", "FINAL"]), "id"),
        json!(["Final"])
    );
    folder.run(&["check", "round.toml", "--puzzle", "finale"]).refuses(&["did you mean `Final`?"]);
}

#[test]
fn a_refused_round_leaves_an_earlier_key_file_alone() {
    let folder = round(&[&puzzle("1", TWO_WAYS, "")]);
    folder
        .write("keys.csv", "earlier")
        .run(&["keys", "round.toml", "--output", "keys.csv"])
        .refuses(&[]);
    assert_eq!(folder.read("keys.csv"), "earlier");
}

#[test]
fn what_check_prints_does_not_depend_on_the_number_of_threads() {
    let grids = [UNIQUE, TWO_WAYS, IMPOSSIBLE].into_iter().cycle().zip(1..=12);
    let folder =
        round(&[&grids.map(|(grid, id)| puzzle(&id.to_string(), grid, "")).collect::<String>()]);
    let [one, four] = ["1", "4"].map(|threads| {
        Run::of(folder.command(&["check", "round.toml"]).env("RAYON_NUM_THREADS", threads))
    });
    assert!(one.stdout.contains("Failed: 4 puzzles proven, 8 failed"));
    assert_eq!((one.stdout, one.stderr), (four.stdout, four.stderr));
}
