//! What the fuzz targets share: they put their input where an organiser's text would stand.

use std::path::PathBuf;
use std::sync::LazyLock;

use gridmark::{Files, Format, Keys, Leaderboard, Round, Submissions};

const ROUND: &str = r#"
format = 1
title = "Fuzzing"
puzzle = [
  { id = 1, kind = "chains", grid = "1234 3412 2143 4321", points = { per_cell = 3, over = 2 } },
  { id = 2, points = 10, answer = ["1", "2"] },
  { id = 3, points = 20, key = ["row 2", "row 4"], grid = "1.3. .4.2 2..3 .32." },
]
"#;

/// A timed round, one with no clock, and one that is marked on paper.
const SETTINGS: [&str; 3] = [
    "timing = { opens = 2026-03-29T01:00:00+01:00, minutes = 90, zone = 'Europe/Berlin' }
     bonus = { per_minute = 10, one_wrong_per_minute = 8 }
     scoring = { tie_break = ['last-correct'] }",
    "scoring = { attempt = 'best', retry_percent = [100, 50], wrong = 1 }",
    "timing = { minutes = 45 }
     bonus = { per_minute = 2 }
     scoring = { input = 'marks' }",
];

/// `text` as a TOML string.
pub fn quoted(text: &str) -> String {
    let escaped: String = text.chars().map(|c| format!("\\U{:08X}", u32::from(c))).collect();
    format!("\"{escaped}\"")
}

/// Reads and proves a round of one puzzle with these fields.
pub fn prove(fields: &str) {
    let text = format!("format = 1\ntitle = 't'\n[[puzzle]]\nid = 1\npoints = 1\n{fields}");
    if let Err(error) = Round::parse("round.toml", &text).and_then(|round| Keys::derive(&round)) {
        assert!(!error.to_string().contains("fault in gridmark"), "{error}");
    }
}

/// Reads, grades and renders a submissions file.
pub fn grade(bytes: &[u8]) {
    grade_files(0, &[bytes]);
}

/// The same under one of the [`SETTINGS`], with rulings, a roster and starts where they are not empty.
pub fn grade_files(settings: usize, contents: &[&[u8]]) {
    static PROVEN: LazyLock<[(Keys, Round); 3]> = LazyLock::new(|| {
        SETTINGS.map(|settings| {
            let round = Round::parse("round.toml", &format!("{ROUND}{settings}")).unwrap();
            (Keys::derive(&round).unwrap(), round)
        })
    });
    let (keys, round) = &PROVEN[settings % SETTINGS.len()];
    let folder = std::env::temp_dir().join(format!("gridmark-fuzz-{}", std::process::id()));
    std::fs::create_dir_all(&folder).unwrap();
    let write = |name: &str, content: &[u8]| {
        std::fs::write(folder.join(name), content).unwrap();
        folder.join(name)
    };
    let mut files = Files::new([write("s", contents[0])]);
    let others: [(_, fn(Files, PathBuf) -> Files); 3] =
        [("rulings", Files::rulings), ("roster", Files::roster), ("t", Files::starts)];
    for ((name, add), content) in
        others.into_iter().zip(&contents[1..]).filter(|it| !it.1.is_empty())
    {
        files = add(files, write(name, content));
    }
    let submissions = Submissions::read(round, keys, &files);
    std::fs::remove_dir_all(&folder).unwrap();
    match submissions
        .as_ref()
        .map_err(Clone::clone)
        .and_then(|sent| gridmark::grade(round, keys, sent))
    {
        Ok(leaderboard) => check(&leaderboard),
        Err(error) => assert!(error.to_string().contains("hint"), "{error}"),
    }
}

/// Every row is accounted for, and no format lets users' text steer a terminal.
fn check(leaderboard: &Leaderboard) {
    let render = |format| {
        let mut text = Vec::new();
        leaderboard.render(format, &mut text).unwrap();
        String::from_utf8(text).unwrap()
    };
    let table: serde_json::Value = serde_json::from_str(&render(Format::Json)).unwrap();
    let count = |name: &str| table["rows"][name].as_u64().unwrap();
    let fates = ["counted", "replaced", "late", "not_placed", "empty", "ignored"];
    assert!(fates.map(count).iter().sum::<u64>() >= count("read"), "{table}");
    assert!(count("not_placed") == 0 || leaderboard.is_provisional(), "{table}");
    for format in [Format::Table, Format::Csv] {
        assert!(!render(format).contains(|c: char| c.is_control() && c != '\n'));
    }
}
