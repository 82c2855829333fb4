//! A small round, written in a few lines.

use serde_json::Value;

use crate::common::{Folder, Run};

/// Puzzle 1 is worth 10 and puzzle 2, which has two parts, 20.
pub const PUZZLES: &str = r#"
[[puzzle]]
id = 1
points = 10
answer = "418257"
[[puzzle]]
id = 2
points = 20
answer = ["936", "142"]
"#;

/// A 4×4 grid in `symbols` whose key is its first two rows: 1234 and 3412.
pub fn small_grid(symbols: &str) -> String {
    let symbols: Vec<char> = symbols.chars().collect();
    let spell = |c: char| c.to_digit(10).map_or(c, |value| symbols[value as usize - 1]);
    let grid: String = "123.341.214.....".chars().map(spell).collect();
    let symbols = String::from_iter(&symbols);
    format!(
        "[[puzzle]]\nid = 1\npoints = 10\nsymbols = \"{symbols}\"\ngrid = \"{grid}\"\nkey = [\"row 1\", \"row 2\"]\n"
    )
}

pub struct Contest {
    pub folder: Folder,
    options: Vec<&'static str>,
}

impl Contest {
    /// `settings` and the two usual puzzles.
    pub fn new(settings: &str, submissions: &str) -> Contest {
        Contest::of(&format!("{settings}\n{PUZZLES}"), submissions)
    }

    pub fn of(manifest: &str, submissions: &str) -> Contest {
        let folder = Folder::new();
        folder.write("round.toml", format!("format = 1\ntitle = \"Test\"\n{manifest}"));
        let contest = Contest { folder, options: Vec::new() };
        contest.write("s.csv", submissions);
        contest
    }

    /// Writes a file without the indentation that it has in a test.
    pub fn write(&self, name: &str, text: &str) {
        self.folder.write(
            name,
            text.lines().map(|line| format!("{}\n", line.trim_start())).collect::<String>(),
        );
    }

    pub fn rulings(self, rows: &str) -> Contest {
        self.write("rulings.csv", &format!("contestant,puzzle,action,value,reason\n{rows}"));
        self.with(&["--rulings", "rulings.csv"])
    }

    pub fn roster(self, text: &str) -> Contest {
        self.write("roster.csv", text);
        self.with(&["--roster", "roster.csv"])
    }

    pub fn with(mut self, options: &[&'static str]) -> Contest {
        if !self.options.contains(&options[0]) {
            self.options.extend(options);
        }
        self
    }

    pub fn run(&self, command: &str, more: &[&str]) -> Run {
        self.folder.run(&[&[command, "round.toml", "s.csv"], &self.options[..], more].concat())
    }

    #[track_caller]
    pub fn json(&self, command: &str, more: &[&str]) -> Value {
        self.run(command, &[more, &["--format", "json"]].concat()).succeeds().json()
    }

    /// The table as `1 ana 30, 2 ben 10`.
    #[track_caller]
    pub fn table(&self) -> String {
        let line =
            |row: &Value| format!("{} {} {}", row["rank"], text(&row["contestant"]), row["total"]);
        Vec::from_iter(list(&self.json("grade", &[])["standings"]).map(line)).join(", ")
    }

    /// One field of each contestant's result for a puzzle, in order of id: `right wrong`.
    #[track_caller]
    pub fn results(&self, puzzle: &str, field: &str) -> String {
        let board = self.json("grade", &[]);
        let mut rows: Vec<_> = list(&board["standings"]).collect();
        rows.sort_by_key(|row| text(&row["contestant"]));
        Vec::from_iter(rows.iter().map(|row| text(&row["puzzles"][puzzle][field]))).join(" ")
    }

    /// The notices' codes, with `!` after those that make the table provisional.
    #[track_caller]
    pub fn notices(&self) -> String {
        let board = self.json("grade", &[]);
        let code =
            |it: &Value| text(&it["code"]) + if it["provisional"] == true { "!" } else { "" };
        let codes = Vec::from_iter(list(&board["notices"]).map(code)).join(" ");
        assert_eq!(board["provisional"], codes.contains('!'));
        assert_eq!(list(&board["provisional_reasons"]).count() > 0, codes.contains('!'));
        codes
    }
}

#[track_caller]
pub fn list(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().unwrap().iter()
}

pub fn text(value: &Value) -> String {
    value.as_str().map_or(value.to_string(), str::to_owned)
}

/// One field of each entry of a list.
#[track_caller]
pub fn fields(entries: &Value, field: &str) -> Vec<String> {
    list(entries).map(|entry| text(&entry[field])).collect()
}

/// Exact millionths, for adding up.
pub fn millionths(value: &Value) -> i64 {
    (value.as_f64().unwrap() * 1e6).round() as i64
}

/// Fails unless `text` has all of `phrases`, however its lines are broken.
#[track_caller]
pub fn assert_says(text: &str, phrases: &[&str]) {
    let flat = Vec::from_iter(text.split_whitespace()).join(" ");
    for phrase in phrases {
        assert!(flat.contains(phrase), "no {phrase:?} in:\n{text}");
    }
}
