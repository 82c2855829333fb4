use fastrand::Rng;
use serde_json::{Value, json};

use crate::contest::{Contest, assert_says, fields, list, text};
use crate::made_up;

const PUZZLES: &str = r#"
[[puzzle]]
id = 1
points = 10
answer = "418257936"
[[puzzle]]
id = 2
points = 20
answer = ["936142758", "275819463"]
[[puzzle]]
id = 3
points = 30
answer = "592638147"
"#;
const KEYS: &str = "418257936,936142758 275819463,592638147";
const WRONG: &str = "481527396,936142758 725189643,";
const TYPOS: &str = "418257963,,592638174";

/// `rows`, and some others who have every key.
fn field(rows: &str, others: usize) -> Contest {
    let others: String = (0..others).map(|index| format!("\np{index},{KEYS}")).collect();
    Contest::of(PUZZLES, &format!("contestant,1,2,3\n{rows}{others}"))
}

fn all_send(names: &str, answers: &str) -> String {
    Vec::from_iter(names.split(' ').map(|name| format!("{name},{answers}"))).join("\n")
}

/// `rows`, and some others who send every key after an hour.
fn timed(settings: &str, rows: &str, others: usize) -> Contest {
    let others: String = (0..others).map(|index| format!("\np{index},1:00:00,{KEYS}")).collect();
    Contest::of(
        &format!("{settings}\n{PUZZLES}"),
        &format!("contestant,elapsed,1,2,3\n{rows}{others}"),
    )
}

/// Each hint as `too-fast: ana ben`.
fn hints(contest: &Contest) -> Vec<String> {
    let words = |it: &Value| {
        format!("{}: {}", text(&it["kind"]), fields(&it["contestants"], "contestant").join(" "))
    };
    let review = contest.json("review", &[]);
    list(&review["items"]).filter(|it| !it["hint"].is_null()).map(words).collect()
}

#[track_caller]
fn assert_none(contest: &Contest) {
    assert_eq!(hints(contest), [""; 0], "{}", contest.folder.read("s.csv"));
}

#[test]
fn a_pair_is_named_with_its_answers_in_every_format_and_nothing_moves() {
    let contest = field(&all_send("ana ben", WRONG), 8);
    let line = "ana: 481527396 for puzzle 1 (2 sent it), 936142758 725189643 for puzzle 2";
    for format in ["table", "csv", "markdown", "html"] {
        let shown = contest.run("review", &["--format", format]).succeeds().stdout;
        assert_says(&shown, &["2 contestants have rare wrong answers in common", line]);
        assert!(!shown.contains('→') && !shown.contains("merged"), "{shown}");
    }
    contest.run("review", &["--draft", "draft.csv"]).succeeds().says(&["0 proposed rulings"]);
    let item = &contest.json("review", &[])["items"][0];
    let flags = ["provisional", "minor", "at_stake", "proposed"].map(|name| &item[name]);
    assert_eq!(json!(flags), json!([false, false, null, []]));
    assert_eq!(fields(&item["contestants"], "new_rank"), ["9", "9"]);
    assert_eq!(fields(&item["contestants"], "new_total"), ["0", "0"]);
    assert_eq!(
        item["hint"]["answers"][0],
        json!({"puzzle": "1", "answer": "481527396", "contestants": ["ana", "ben"], "senders": 2})
    );
    assert_eq!(contest.notices(), "");
}

#[test]
fn a_ring_is_one_item_even_in_a_small_field() {
    assert_eq!(hints(&field(&all_send("ana ben cal", WRONG), 7)), ["shared-wrong: ana ben cal"]);
    let rows = all_send("ana ben cal dee", WRONG) + "\n" + &all_send("eve fay", TYPOS);
    assert_eq!(
        hints(&field(&rows, 10)),
        ["shared-wrong: ana ben cal dee", "shared-wrong: eve fay"]
    );
}

#[test]
fn earlier_tries_and_unofficial_contestants_count() {
    let rows = format!("{}\nana,{KEYS}", all_send("ana ben", WRONG));
    assert_eq!(hints(&field(&rows, 8)), ["shared-wrong: ana ben"]);
    let contest = field(&rows, 0).roster("contestant,official\nana,yes\nben,no");
    assert_eq!(hints(&contest), ["shared-wrong: ana ben"]);
}

#[test]
fn answers_that_people_reach_alone_are_no_hint() {
    let innocent = [
        "",
        "857241639 364918572",
        "275819463 936142758",
        "592638147",
        "936142758",
        "396412578",
        "936142758 2758",
        "857241639 111111111",
        "9.36143E+17",
        "0",
        "73 91",
        "111111111 111111111",
        "123456789 987654321",
        "936142758 123456789",
        "not solved",
        "481527396",
    ];
    for second in innocent {
        assert_none(&field(&all_send("ana ben", &format!("481527396,{second},")), 8));
    }
}

#[test]
fn the_same_wrong_rows_are_no_hint() {
    let puzzles = made_up::puzzles();
    let (mut rng, mut rows) = (Rng::with_seed(1), Vec::new());
    for (index, puzzle) in puzzles.iter().enumerate().take(4) {
        let answer = made_up::slip("other-line", &puzzles, index, &mut rng);
        rows.extend(["ana", "ben"].map(|who| format!("{who},{},{answer},50:00", puzzle.id)));
    }
    assert_none(&made_up::contest("", &rows));
}

#[test]
fn what_many_sent_or_one_puzzle_alone_is_no_hint() {
    assert_none(&field(&all_send("ana ben cal dee eve", WRONG), 20));
    assert_none(&field(&all_send("ana ben cal dee", WRONG), 1));
    assert_none(&field(
        &["481527396,,", "841527369,,"].map(|it| all_send("ana ben", it)).join("\n"),
        8,
    ));
    let unsolved = all_send("ana ben cal", WRONG) + "\n" + &all_send("dee eve fay", ",,592638147");
    assert_none(&field(&unsolved, 0));
}

#[test]
fn a_guesser_and_common_typos_match_by_chance() {
    let guesses: String = (10..21).map(|at| format!("ana,4815273{at},,\n")).collect();
    assert_none(&field(&(guesses + &all_send("ana ben", WRONG)), 8));
    let typos: String = (10..24)
        .map(|at| {
            let (place, digit) = (at / 10, at % 10);
            let typo = |key: &str| format!("{}{digit}{}", &key[..place], &key[place..]);
            format!("q{at},{},,{}\n", typo("418257936"), typo("592638147"))
        })
        .collect();
    assert_none(&field(&(typos.clone() + &all_send("ana ben", TYPOS)), 8));
    let three = all_send("ana ben", "418257963,936142758 275819436,592638174");
    assert_eq!(hints(&field(&(typos + &three), 8)), ["shared-wrong: ana ben"]);
}

#[test]
fn rulings_take_the_ground_from_a_shared_answer() {
    let rulings = [
        ",1,void,,Misprint",
        ",1,accept,481527396,Second solution",
        "ana,1,right,,Seen on paper",
        "ben,,merge,ana,One person",
        "ben,,disqualify,,Withdrew",
    ];
    for ruling in rulings {
        assert_none(&field(&all_send("ana ben", WRONG), 8).rulings(ruling));
    }
}

#[test]
fn hints_come_after_decisions_and_are_shown_when_slips_are_only_counted() {
    let slips: String = (0..12)
        .map(|at| {
            format!("q{at},{}0{},,\n", &"418257936"[..at % 9], &"418257936"[at % 9 + at / 9..])
        })
        .collect();
    let contest = field(&format!("{slips}cal,4.18E+08,,\n{}", all_send("ana ben", WRONG)), 20);
    assert_eq!(
        fields(&contest.json("review", &[])["items"], "kind")[..2],
        ["damaged", "shared-wrong"]
    );
    assert_says(&contest.run("review", &[]).stdout, &["2. Shared-wrong:", "Not shown:"]);
}

#[test]
fn far_faster_than_the_field_is_a_hint() {
    let contest = timed("", &format!("ana,0:05:00,{KEYS}"), 8);
    let line = "ana: puzzles 1, 2, 3 right after 0:05:00, against 1:00:00 at the field's pace";
    assert_says(&contest.run("review", &[]).stdout, &["Too-fast: 1 contestant", line, "(s.csv:2)"]);
    assert_eq!(
        contest.json("review", &[])["items"][0]["hint"]["times"],
        json!([{"contestant": "ana", "puzzles": ["1", "2", "3"], "seconds": 300, "usual_seconds": 3600}])
    );
    assert_eq!(contest.notices(), "");
}

#[test]
fn a_slow_last_answer_hides_nothing() {
    let rows = "ana,0:02:00,418257936,,592638147\nana,0:59:00,,936142758 275819463,";
    assert_eq!(hints(&timed("", rows, 8)), ["too-fast: ana"]);
}

#[test]
fn champions_and_keys_typed_in_together_are_no_hint() {
    let rows = "ana,0:01:10,418257936,,\nana,0:06:00,,936142758 275819463,\nana,0:11:00,,,592638147
        ben,0:40:00,418257936,,\nben,0:40:05,,936142758 275819463,\nben,0:40:09,,,592638147";
    assert_none(&timed("", rows, 8));
    assert_none(&timed("", &format!("ana,0:00:20,{WRONG}"), 8));
}

#[test]
fn a_puzzle_that_everyone_solves_at_once_is_no_hint() {
    let others: String = (0..8).map(|index| format!("\np{index},0:02:00,,,592638147")).collect();
    assert_none(&timed("", &format!("ana,0:00:25,,,592638147{others}"), 8));
}

#[test]
fn a_small_field_has_only_the_floor() {
    let rows = format!("ana,0:00:40,{KEYS}\nben,0:05:00,{KEYS}");
    assert_eq!(hints(&timed("", &rows, 1)), ["too-fast: ana"]);
    assert_none(&timed("", &all_send("ana ben cal dee eve", &format!("0:00:40,{KEYS}")), 0));
}

#[test]
fn without_a_clock_of_their_own_nobody_is_too_fast() {
    assert_none(&field(&format!("ana,{KEYS}"), 8));
    let others: String = (0..8).map(|at| format!("\np{at},2026-01-16 14:50,{KEYS}")).collect();
    let rows = format!("contestant,time,1,2,3\nana,2026-01-16 12:15,{KEYS}{others}");
    let open_until = |closes: &str| {
        let timing = format!("[timing]\nopens = 2026-01-16T12:00:00Z\ncloses = 2026-01-{closes}Z");
        Contest::of(&format!("{timing}\n{PUZZLES}"), &rows)
    };
    assert_none(&open_until("19T12:00:00"));
    assert_eq!(hints(&open_until("16T15:00:00")), ["too-fast: ana"]);
}

#[test]
fn an_early_finish_is_not_told_twice() {
    let settings = "[timing]\nminutes = 90\n[bonus]\nper_minute = 1";
    let contest = timed(settings, &format!("ana,0:00:30,{KEYS}"), 8);
    assert_says(&contest.notices(), &["early-finish"]);
    assert_none(&contest);
}

#[test]
fn a_large_field_that_slips_alone_shares_nothing() {
    let rows = made_up::rows(&made_up::puzzles(), 800, &mut Rng::with_seed(6));
    let hints = hints(&made_up::contest("", &rows));
    assert!(!hints.iter().any(|it| it.starts_with("shared-wrong")), "{hints:?}");
}
