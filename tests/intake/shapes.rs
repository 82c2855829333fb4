//! Long and wide files of the same answers agree.

use crate::{grade_text, totals};

/// Each column's label, its key and a wrong answer. Puzzle 12 is sent part by part.
const COLUMNS: [[&str; 3]; 4] = [
    ["1", "418 257", "481 257"],
    ["2", "936142", "555000"],
    ["12A", "367594218", "637594218"],
    ["12B", "283749165", "823749165"],
];
const SETTINGS: [&str; 3] = [
    "[timing]\nminutes = 40\n[bonus]\nper_minute = 1\none_wrong_per_minute = 0.5",
    "[scoring]\nattempt = \"first\"\nwrong = 3\ntie_break = [\"last-correct\"]",
    "[scoring]\nattempt = \"best\"\nretry_percent = [100, 70, 40]",
];

#[test]
fn long_and_wide_forms_of_the_same_answers_give_the_same_table() {
    for seed in 0..24 {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut wide = "elapsed,contestant,1,2,12A,12B\n".to_owned();
        let mut long = "elapsed,contestant,puzzle,answer\n".to_owned();
        let mut minutes: Vec<_> = (1..50).collect();
        random.shuffle(&mut minutes);
        for minute in &minutes[..random.usize(5..49)] {
            let sender = format!(
                "{minute}:00,{}",
                random.choice(["ana", "ANA", "ben", "cy", "dee"]).unwrap()
            );
            let cells =
                COLUMNS.map(|[_, key, wrong]| random.choice(["", "", key, key, wrong]).unwrap());
            wide += &format!("{sender},{}\n", cells.join(","));
            for ([label, ..], cell) in COLUMNS.iter().zip(cells) {
                long += &format!("{sender},{label},{cell}\n");
            }
        }
        let [wide, long] =
            [wide, long].map(|text| grade_text(SETTINGS[seed as usize % 3], text, &[]));
        assert!(!totals(&wide).is_empty());
        assert_eq!(wide.json()["standings"], long.json()["standings"], "seed {seed}");
    }
}
