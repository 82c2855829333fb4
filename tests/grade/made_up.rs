//! The Grand Prix booklet with a made-up field that slips as real solvers do.

use fastrand::Rng;

use crate::common::{Folder, shipped};
use crate::contest::{Contest, list, text};

pub const SLIPS: [&str; 6] =
    ["other-line", "reversed", "parts-swapped", "other-puzzle", "typo", "incomplete"];
pub const HEADER: &str = "contestant,puzzle,answer,elapsed";

pub struct Puzzle {
    pub id: String,
    pub key: Vec<String>,
    rows: Vec<String>,
}

pub fn puzzles() -> Vec<Puzzle> {
    let keys = Folder::new().json(&["keys", &shipped("rounds/gp-2017-r7.toml")]);
    let puzzle = |it: &serde_json::Value| {
        let solution: Vec<char> = text(&it["solution"]).chars().collect();
        let rows = solution.chunks(solution.len().isqrt()).map(String::from_iter).collect();
        Puzzle { id: text(&it["id"]), key: list(&it["key"]).map(text).collect(), rows }
    };
    list(&keys["puzzles"]).map(puzzle).collect()
}

/// The booklet under the Grand Prix's clock and bonus, and any more of `[scoring]`.
pub fn contest(scoring: &str, rows: &[String]) -> Contest {
    let contest = Contest::of("", &format!("{HEADER}\n{}", rows.join("\n")));
    let booklet = std::fs::read_to_string(shipped("rounds/gp-2017-r7.toml")).unwrap();
    let clock = "[timing]\nminutes = 90\n[bonus]\nper_minute = 10\none_wrong_per_minute = 8";
    let settings = format!("{clock}\n[scoring]\ntie_break = [\"last-correct\"]\n{scoring}");
    contest.folder.write("round.toml", format!("{booklet}\n{settings}"));
    contest
}

/// An answer to `puzzles[index]` with one of [`SLIPS`], or with none that has a name.
pub fn slip(kind: &str, puzzles: &[Puzzle], index: usize, rng: &mut Rng) -> String {
    let (puzzle, part) = (&puzzles[index], rng.usize(..2));
    let mut parts = puzzle.key.clone();
    let mut symbols: Vec<char> = parts[part].chars().collect();
    let at = rng.usize(..symbols.len() - 1);
    match kind {
        "other-line" => {
            let others: Vec<_> = puzzle.rows.iter().filter(|row| !parts.contains(row)).collect();
            symbols = others[rng.usize(..others.len())].chars().collect();
        }
        "reversed" => symbols.reverse(),
        "parts-swapped" => return format!("{} {}", parts[1], parts[0]),
        "other-puzzle" => return puzzles[(index + 1) % puzzles.len()].key.join(" "),
        "incomplete" => return parts.swap_remove(0),
        "typo" => match rng.u8(..4) {
            0 => symbols[at] = symbols[at + 1],
            1 => _ = symbols.remove(at),
            2 => symbols.insert(at, symbols[at + 1]),
            _ => symbols.swap(at, at + 1),
        },
        _ => rng.shuffle(&mut symbols),
    }
    parts[part] = symbols.into_iter().collect();
    parts.join(" ")
}

/// Rows in which about one answer in twenty is wrong, each contestant's at distinct times.
pub fn rows(puzzles: &[Puzzle], contestants: usize, rng: &mut Rng) -> Vec<String> {
    let mut rows = Vec::new();
    for number in 0..contestants {
        let (skill, mut second) = (rng.f64() * 1.1, rng.u32(..900));
        let mut send = |puzzle: &str, answer: &str, rng: &mut Rng| {
            second += rng.u32(1..520);
            // A few mistype their address on one form.
            let name = if rng.u16(..2000) == 0 { "solevr" } else { "solver" };
            rows.push(format!(
                "{name}{number:03}@example.org,{puzzle},{answer},{}:{:02}",
                second / 60,
                second % 60
            ));
        };
        for (index, Puzzle { id, key, rows }) in puzzles.iter().enumerate() {
            match rng.u16(..1000) {
                _ if rng.f64() > skill => {}
                0..20 => send(id, &slip("", puzzles, index, rng), rng),
                20..32 => send(id, &slip("typo", puzzles, index, rng), rng),
                32..42 => {
                    send(id, &slip(SLIPS[rng.usize(..SLIPS.len())], puzzles, index, rng), rng)
                }
                42..100 if index == 3 => send(id, &format!("{} {}", rows[4], key[1]), rng),
                100..110 if index == 0 => {
                    send(id, &format!("{}.{}E+17", &key[0][..1], &key[0][1..6]), rng)
                }
                110 => send("99", &key.concat(), rng),
                111..150 => {
                    send(id, &slip("typo", puzzles, index, rng), rng);
                    send(id, &key.concat(), rng);
                }
                150..200 => {
                    send(&format!("{id}B"), &key[1], rng);
                    send(&format!("{id}A"), &key[0], rng);
                }
                _ => send(id, &key.join(" "), rng),
            }
        }
    }
    rows
}
