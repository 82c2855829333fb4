use serde_json::json;

use super::*;

#[test]
fn the_sample_round_is_sound_and_grades() {
    let folder = Folder::new();
    folder.run(&["init", "new/demo"]).succeeds();
    assert_eq!(folder.run(&["check", "new/demo/round.toml"]).succeeds().stderr, "");
    let table = folder.json(&["grade", "new/demo/round.toml", "new/demo/submissions.csv"]);
    let totals = table["standings"].as_array().unwrap().iter().map(|row| row["total"].clone());
    assert_eq!((totals.collect(), &table["provisional"]), (json!([60, 35, 35, 35]), &json!(false)));
}

#[test]
fn nothing_is_written_if_either_file_is_there() {
    for (there, other) in [("round.toml", "submissions.csv"), ("submissions.csv", "round.toml")] {
        let folder = Folder::new();
        folder.write(there, "mine").run(&["init", "."]).refuses(&[there, "already exists"]);
        assert_eq!(folder.read(there), "mine");
        assert!(!folder.path(other).exists());
    }
}
