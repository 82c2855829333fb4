//! `gridmark inspect`.

use serde_json::json;

use crate::round;

#[test]
fn it_shows_the_form_the_roles_and_the_rows_as_understood() {
    let folder = round("[timing]\nzone = \"Europe/Berlin\"");
    let text =
        "Round 1\nTime (UTC);Name;Puzzle 2;Note\n14.03.2026 09:20;'@ana;936142;\u{1b}[31m\n;;5;\n";
    folder.write(
        "s.csv",
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>(),
    );
    folder.write("r.csv", "contestant,start\n@ana,2026-03-14T09:00:00Z\n");
    let args = ["inspect", "round.toml", "s.csv", "--roster", "r.csv"];
    let shown = folder.json(&args);
    let file = &shown["files"][0];
    assert_eq!(
        [&file["encoding"], &file["separator"], &file["header_line"]],
        [&json!("UTF-16LE"), &json!(";"), &json!(2)]
    );
    assert_eq!(
        [0, 1, 2, 3].map(|at| file["columns"][at]["role"].as_str()),
        [Some("time"), Some("contestant"), Some("2"), None]
    );
    assert_eq!(
        file["rows"][0],
        json!({ "line": 3, "values": { "contestant": "@ana", "time": "2026-03-14 10:20:00 +01:00", "2": "936142" } })
    );
    assert_eq!(shown["files"][1]["rows"][0]["values"]["start"], "2026-03-14 10:00:00 +01:00");
    let table = folder.run(&args).succeeds().stdout;
    assert!(table.contains("puzzle 2: 936142") && table.contains("names no contestant"), "{table}");
}

#[test]
fn it_shows_the_columns_of_a_file_that_is_refused() {
    let run = round("").write("s.csv", "Pupil,Puzzle 2\nana,5\n").run(&[
        "inspect",
        "round.toml",
        "s.csv",
    ]);
    let table = run.refuses(&["--column contestant=\"Pupil\""]).stdout;
    assert!(
        table.contains("Pupil     not read") && table.contains("Puzzle 2  puzzle 2"),
        "{table}"
    );
}
