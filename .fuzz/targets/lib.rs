//! What the fuzz targets share: they put their input where an organiser's text would stand.

use std::sync::LazyLock;

use gridmark::{Files, Format, Keys, Round, Submissions};

const ROUND: &str = r#"
format = 1
title = "Fuzzing"
timing = { opens = 2026-03-29T01:00:00+01:00, minutes = 90, zone = "Europe/Berlin" }
bonus = { per_minute = 10, one_wrong_per_minute = 8 }
scoring = { tie_break = ["last-correct"] }
puzzle = [
  { id = 1, kind = "chains", grid = "1234 3412 2143 4321", points = { per_cell = 3, over = 2 } },
  { id = 2, points = 10, answer = ["1", "2"] },
  { id = 3, points = 20, key = ["row 2", "row 4"], grid = "1.3. .4.2 2..3 .32." },
]
"#;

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
    static PROVEN: LazyLock<(Keys, Round)> = LazyLock::new(|| {
        let round = Round::parse("round.toml", ROUND).unwrap();
        (Keys::derive(&round).unwrap(), round)
    });
    let (keys, round) = &*PROVEN;
    let path = std::env::temp_dir().join(format!("gridmark-fuzz-{}.csv", std::process::id()));
    std::fs::write(&path, bytes).unwrap();
    let submissions = Submissions::read(round, keys, &Files::new([&path]));
    std::fs::remove_file(path).unwrap();
    if let Ok(Ok(leaderboard)) = submissions.as_ref().map(|sent| gridmark::grade(round, keys, sent))
    {
        leaderboard.render(Format::Json, std::io::sink()).unwrap();
        leaderboard.render(Format::Table, std::io::sink()).unwrap();
    }
}
