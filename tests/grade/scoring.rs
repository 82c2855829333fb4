use crate::common::shipped;
use crate::contest::Contest;

const HOUR: &str = "[timing]\nminutes = 60\n";

#[test]
fn the_best_attempt_is_the_earliest_right_then_damaged_then_wrong_one() {
    let rows = "contestant,puzzle,answer,elapsed
        ana,1,418257,5:00\nana,1,555000,6:00\nana,1,418257,9:00
        ben,1,555000,1:00\nben,1,418257,7:00
        cal,1,555000,1:00\ncal,1,4.18E+05,2:00\ncal,1,777000,3:00";
    let contest = Contest::new(
        "[scoring]\nattempt = \"best\"\nwrong = 1\ntie_break = [\"last-correct\"]",
        rows,
    );
    assert_eq!(contest.table(), "1 ana 10, 2 ben 10, 3 cal 0");
    assert_eq!(contest.results("1", "verdict"), "right right damaged");
}

#[test]
fn an_attempt_with_an_empty_part_is_dropped_once_a_later_one_is_complete() {
    let rows = "contestant,puzzle,answer
        ana,2A,555\nana,2A,936\nana,2B,142
        ben,2,55\nben,2,936 142
        cal,2,936\ncal,2,936 142";
    assert_eq!(
        Contest::new("[scoring]\nattempt = \"first\"", rows).results("2", "verdict"),
        "right wrong right"
    );
}

#[test]
fn a_damaged_answer_replaces_a_wrong_one_but_not_a_right_one() {
    let rows = "contestant,1\nana,418257\nana,4.18E+05\nben,418257\nben,555000\nben,4.18E+05";
    assert_eq!(Contest::new("", rows).results("1", "verdict"), "right damaged");
}

#[test]
fn tie_breaks_apply_in_order() {
    let manifest = |rules| {
        format!("[scoring]\ntie_break = {rules}\n[[puzzle]]\nid = 3\npoints = 10\nanswer = \"7\"")
    };
    let rows = "contestant,1,2,3\nana,418257,,7\nben,555,936142,\ncal,,936142,";
    let table = |rules| Contest::new(&manifest(rules), rows).table();
    assert_eq!(table(r#"["fewer-wrong"]"#), "1 ana 20, 1 cal 20, 3 ben 20");
    assert_eq!(table(r#"["fewer-wrong", "harder-puzzles"]"#), "1 cal 20, 2 ana 20, 3 ben 20");
    assert_eq!(table(r#"["harder-puzzles", "fewer-wrong"]"#), "1 cal 20, 2 ben 20, 3 ana 20");
}

#[test]
fn last_correct_parts_nobody_without_times_and_needs_no_start_with_them() {
    let settings = "[scoring]\ntie_break = [\"last-correct\"]";
    let untimed =
        Contest::new(settings, "contestant,1\nben,418257\nAna,").rulings("ana,,adjust,10,Gift");
    assert_eq!(untimed.table(), "1 Ana 10, 1 ben 10");
    let rows =
        "contestant,time,1\nana,2026-01-17T12:31:00Z,418257\nben,2026-01-17T12:30:00Z,418257";
    assert_eq!(Contest::new(settings, rows).table(), "1 ben 10, 2 ana 10");
}

#[test]
fn the_bonus_counts_full_minutes_if_asked_and_rounds_half_up() {
    let table = |bonus: &str| {
        let rows = "contestant,elapsed,1,2\nana,58:15,418257,936142\nana,59:00,418257,936 142";
        Contest::new(&format!("{HOUR}[bonus]\nper_minute = 1\n{bonus}"), rows).table()
    };
    assert_eq!(table(""), "1 ana 31.8");
    assert_eq!(table("round_to = 0.5"), "1 ana 32");
    assert_eq!(table("count = \"full-minutes\""), "1 ana 31");
}

#[test]
fn a_paper_round_takes_its_bonus_from_the_finish() {
    let settings = format!(
        "{HOUR}[scoring]\ninput = \"marks\"\n[bonus]\nper_minute = 2\none_wrong_per_minute = 1"
    );
    let rows = "contestant,finish,1,2\nana,50:00,right,right\nben,50:00,right,wrong\ncal,50:00,right,5\ndee,,10,20";
    assert_eq!(Contest::new(&settings, rows).table(), "1 ana 50, 2 dee 30, 3 ben 20, 4 cal 15");
}

#[test]
fn official_ranks_skip_guests_and_the_disqualified() {
    let rows = "contestant,1,2\nana,418257,936142\nben,,936142\ncal,,936142\ndee,418257,\neli,418257,936142";
    let contest =
        Contest::new("", rows).roster("contestant,official\nana,no\nben,no\ncal,\ndee,yes\neli,");
    let board = contest.rulings("eli,,disqualify,,Copied").json("grade", &[]);
    let column = |field| crate::contest::fields(&board["standings"], field).join(" ");
    assert_eq!(column("rank"), "1 2 2 4 null");
    assert_eq!(column("official_rank"), "null null 1 2 null");
    assert_eq!(column("total"), "30 20 20 10 0");
}

/// The championship's chain puzzle, as the only one of a round.
fn chain_round(settings: &str, rows: &str) -> Contest {
    let round = std::fs::read_to_string(shipped("rounds/russia-2010.toml")).unwrap();
    let puzzle = round.split("\n[[").find(|table| table.contains("\"chains\"")).unwrap();
    Contest::of(&format!("{settings}\n[[{puzzle}"), rows)
}

#[test]
fn a_claim_that_earns_nothing_is_not_solved() {
    let settings = format!("{HOUR}[scoring]\nattempt = \"best\"\n[bonus]\nper_minute = 1");
    let rows = "contestant,elapsed,13\nana,50:00,2x3684\nben,40:00,3x368426\nben,50:00,2x368426";
    assert_eq!(chain_round(&settings, rows).table(), "1 ben 44, 2 ana 0");
}

#[test]
fn an_accepted_claim_earns_what_it_claims() {
    let contest =
        chain_round("", "contestant,13\nana,4 × 368426").rulings(",13,accept,4x368426,Misprint");
    assert_eq!(contest.table(), "1 ana 42");
    contest
        .rulings(",13,accept,368426,Misprint")
        .run("grade", &[])
        .refuses(&["rulings.csv:2", "no chain claim"]);
}

#[test]
fn a_claim_too_costly_to_search_waits_for_a_ruling() {
    let grid: String =
        (0..256).map(|at| b"123456789ABCDEFG"[(at / 16 + at % 16) % 16] as char).collect();
    let manifest = format!(
        "[[puzzle]]\nid = 1\nkind = \"chains\"\nboxes = \"none\"\ngrid = \"{grid}\"\n\
         points = {{ per_cell = 1, over = 0 }}\nunproven = true\nanswer = \"2x12\""
    );
    let contest = Contest::of(&manifest, "contestant,1\nana,12x12345678");
    assert_eq!(contest.notices(), "undecided!");
    assert_eq!(contest.json("review", &[])["items"][0]["at_stake"]["points"], 96);
    let contest = contest.rulings("ana,1,points,96,Found by hand");
    assert_eq!((&*contest.table(), &*contest.notices()), ("1 ana 96", ""));
}
