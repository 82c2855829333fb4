//! What must hold for any field, tried on seeded made-up ones.

use std::collections::BTreeMap;

use fastrand::Rng;
use serde_json::Value;

use crate::contest::{Contest, fields, list, millionths, text};
use crate::made_up::{self, SLIPS, contest, puzzles, slip};

const SCORINGS: [&str; 3] = [
    "attempt = \"last\"\nretry_percent = [100, 75]",
    "attempt = \"first\"\nwrong = 3",
    "attempt = \"best\"",
];

fn by_contestant(rows: &Value) -> BTreeMap<String, &Value> {
    list(rows).map(|row| (text(&row["contestant"]), row)).collect()
}

#[test]
fn the_row_counts_add_up_and_shuffling_rows_with_distinct_times_changes_nothing() {
    let puzzles = puzzles();
    for (seed, scoring) in (1..).zip(SCORINGS) {
        let mut rng = Rng::with_seed(seed);
        let mut rows = made_up::rows(&puzzles, 300, &mut rng);
        let board = contest(scoring, &rows).json("grade", &[]);
        let fates = ["counted", "replaced", "late", "not_placed"]
            .map(|it| board["rows"][it].as_u64().unwrap());
        assert!(fates.iter().all(|&count| count > 0), "{fates:?}");
        assert_eq!(
            (fates.iter().sum::<u64>(), &board["rows"]["read"]),
            (rows.len() as u64, &rows.len().into())
        );
        rng.shuffle(&mut rows);
        let shuffled = contest(scoring, &rows).json("grade", &[]);
        assert!(
            board["standings"] == shuffled["standings"] && board["rows"] == shuffled["rows"],
            "seed {seed}"
        );
    }
}

#[test]
fn each_planted_slip_is_named_and_scores_as_any_wrong_answer_does() {
    let (puzzles, mut rng) = (puzzles(), Rng::with_seed(4));
    let (mut planted, mut plain, mut kinds) = (Vec::new(), Vec::new(), Vec::new());
    for number in 0..400 {
        let (index, kind) = (rng.usize(..puzzles.len()), SLIPS[rng.usize(..SLIPS.len())]);
        let answer = slip(kind, &puzzles, index, &mut rng);
        // Of the same length, which the one-wrong bonus looks at, and like nobody else's.
        let nonsense = format!("{number:Z>width$}", width = answer.replace(' ', "").len());
        for (other, puzzle) in puzzles.iter().enumerate() {
            let (key, is_slip) = (puzzle.key.concat(), other == index);
            planted.push(format!(
                "p{number},{},{},50:00",
                puzzle.id,
                if is_slip { &answer } else { &key }
            ));
            plain.push(format!(
                "p{number},{},{},50:00",
                puzzle.id,
                if is_slip { &nonsense } else { &key }
            ));
        }
        kinds.push((format!("p{number}"), &puzzles[index].id, kind));
    }
    let [planted, plain] =
        [planted, plain].map(|rows| contest("wrong = 2", &rows).json("grade", &[]));
    let (planted, plain) =
        (by_contestant(&planted["standings"]), by_contestant(&plain["standings"]));
    for (who, puzzle, kind) in kinds {
        let (slipped, wrong) = (planted[&who], plain[&who]);
        assert_eq!(slipped["puzzles"][puzzle]["diagnosis"], kind, "{slipped}");
        assert_eq!(wrong["puzzles"][puzzle]["diagnosis"], Value::Null);
        assert_eq!([&slipped["total"], &slipped["rank"]], [&wrong["total"], &wrong["rank"]]);
    }
}

#[test]
fn an_explanation_has_every_row_and_adds_up_to_the_total() {
    let rows = made_up::rows(&puzzles(), 40, &mut Rng::with_seed(5));
    let contest = contest(SCORINGS[0], &rows);
    for standing in list(&contest.json("grade", &[])["standings"]).step_by(6) {
        let id = text(&standing["contestant"]);
        let explanation = contest.json("review", &["--contestant", &id]);
        let sum: i64 = list(&explanation["score"]).map(|line| millionths(&line["points"])).sum();
        assert_eq!(sum, millionths(&standing["total"]));
        assert_eq!(
            list(&explanation["rows"]).count(),
            rows.iter().filter(|row| row.starts_with(&id)).count()
        );
    }
}

fn large_round() -> Contest {
    contest(SCORINGS[0], &made_up::rows(&puzzles(), 800, &mut Rng::with_seed(6)))
}

#[test]
fn the_worklist_of_eight_hundred_contestants_is_one_that_a_person_can_work_through() {
    let worklist = large_round().run("review", &[]).succeeds().stdout;
    let items =
        worklist.lines().filter(|line| line.starts_with(|c: char| c.is_ascii_digit())).count();
    assert!((5..=30).contains(&items), "{worklist}");
}

#[test]
fn each_item_changes_what_it_says_is_at_stake() {
    let contest = large_round();
    let review = contest.json("review", &[]);
    let mut kinds = BTreeMap::new();
    for item in list(&review["items"]).filter(|item| list(&item["proposed"]).count() > 0) {
        kinds.entry(text(&item["kind"])).or_insert(item);
    }
    assert!(kinds.len() >= 8, "{:?}", kinds.keys());
    for item in kinds.into_values() {
        let cell = |row: &Value, field| row[field].as_str().unwrap_or_default().to_owned();
        let line = |row| {
            ["contestant", "puzzle", "action", "value"].map(|it| cell(row, it)).join(",") + ",Why\n"
        };
        let lines: String = list(&item["proposed"]).map(line).collect();
        contest.write("one.csv", &format!("contestant,puzzle,action,value,reason\n{lines}"));
        let board = contest.json("grade", &["--rulings", "one.csv"]);
        let board = by_contestant(&board["standings"]);
        for (who, promised) in by_contestant(&item["contestants"]) {
            let new =
                board.get(&who).map_or([&Value::Null; 2], |row| [&row["total"], &row["rank"]]);
            assert_eq!(new, [&promised["new_total"], &promised["new_rank"]], "{item}");
        }
    }
}

#[test]
fn draft_grade_and_against_agree() {
    let contest = large_round();
    let old = contest.json("grade", &[]);
    contest.folder.write("old.json", old.to_string());
    let review = contest.json("review", &["--draft", "draft.csv"]);
    let promised: Vec<_> = list(&review["items"])
        .flat_map(|item| fields(&item["contestants"], "contestant"))
        .collect();
    let new = contest.json("grade", &["--rulings", "draft.csv", "--against", "old.json"]);
    let (before, changes) = (by_contestant(&old["standings"]), by_contestant(&new["changes"]));
    let mut gainers = 0;
    for (who, now) in by_contestant(&new["standings"]) {
        let [total, rank] = ["total", "rank"].map(|field| now[field] != before[&who][field]);
        assert_eq!(changes.contains_key(&who), total || rank, "{who}");
        if total {
            let change = changes[&who];
            assert_eq!(
                [&change["old_total"], &change["total"]],
                [&before[&who]["total"], &now["total"]]
            );
            let is_placed = list(&change["causes"]).any(|it| it["ruling"]["action"] == "place");
            assert!(promised.contains(&who) || is_placed, "{change}");
            assert!(
                list(&change["causes"])
                    .all(|it| it["ruling"]["reason"].is_string() || it["kind"] == "bonus"),
                "{change}"
            );
            gainers += 1;
        }
    }
    assert!(gainers > 100, "{gainers}");
    let again = contest.json("review", &["--rulings", "draft.csv"]);
    let is_open =
        |item: &&Value| list(&item["proposed"]).any(|ruling| ruling["action"] == "accept");
    // An extension or a merge may bring a slip to light, but none that was drafted comes back.
    for item in list(&again["items"]).filter(is_open) {
        assert!(
            list(&review["items"]).all(|drafted| drafted["proposed"] != item["proposed"]),
            "{item}"
        );
    }
}
