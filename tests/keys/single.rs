use serde_json::json;

use super::*;

#[test]
fn a_key_is_read_from_the_one_solution() {
    let folder = round(&[&puzzle("1", UNIQUE, "key = [\"row 2\", \"column 4\"]")]);
    let entry = &keys(&folder)["puzzles"][0];
    assert_eq!((&entry["key"], &entry["solution"]), (&json!(["3412", "4231"]), &json!(SOLUTION)));
    assert_eq!(each(&check(&folder).succeeds().json(), "solutions"), json!([[SOLUTION]]));
}

#[test]
fn an_ambiguous_puzzle_shows_two_solutions_and_gets_no_key() {
    let folder = round(&[&puzzle("1", TWO_WAYS, "")]);
    let said = ["more than one solution", "not affected", "r1c1, r1c2, r3c1, r3c2", "[1][2]| 3  4"];
    let entry = &check(&folder).refuses(&said).json()["puzzles"][0];
    assert_eq!(entry["status"], "multiple");
    assert_ne!(entry["solutions"][0], entry["solutions"][1]);
    assert_eq!(entry["key_affected"], false);
    let refusal = folder.run(&["keys", "round.toml"]).refuses(&["void", "unproven"]);
    assert!(refusal.stdout.is_empty() && !refusal.stderr.contains("3412"));
}

#[test]
fn whether_the_key_is_affected_does_not_depend_on_which_two_solutions_come_first() {
    // Rows 1 and 3 have two independent pairs of swaps, and any two solutions may share either.
    for cell in ["r1c1", "r1c3", "r3c2", "r3c4"] {
        let folder = round(&[&puzzle("1", ".... 3412 .... 4321", &format!("key = [\"{cell}\"]"))]);
        let entry = &check(&folder).refuses(&["the key is affected"]).json()["puzzles"][0];
        assert!(entry["differences"].as_array().unwrap().contains(&json!(cell)));
    }
}

#[test]
fn a_puzzle_with_no_solution_says_what_its_stated_solution_breaks() {
    let stated = format!("solution = \"{SOLUTION}\"\n");
    let given = round(&[&puzzle("1", "1.3. .4.. 2..3 ..4.", &stated)]);
    let run = check(&given).refuses(&["has 2 in r4c3, where the given is 4"]);
    assert_eq!(each(&run.json(), "status"), json!(["none"]));
    let dots = "rules = [{ type = \"kropki\", white = [\"r1c1 r1c2\", \"r2c2 r2c3\"] }]";
    let rule = round(&[&puzzle("1", UNIQUE, &(stated + dots))]);
    check(&rule).refuses(&["breaks the rule on line 10", "Look at r2c2, r2c3."]);
}

#[test]
fn without_a_stated_solution_the_likely_typo_is_found_by_search() {
    let folder = round(&[&puzzle("1", "1.3. .4.. 2..3 ..4.", "")]);
    check(&folder).refuses(&["no solution", "the given 4 in r4c3 (exactly one if it is 1 or 2)"]);
}

#[test]
fn a_stated_solution_or_answer_must_be_the_proven_one() {
    for (stated, said) in [
        ("solution = \"2134 3412 1243 4321\"", "differs from the only one in 4 cells"),
        ("answer = \"2143\"", "has 2143 (which is row 3), but row 2 reads 3412"),
        ("answer = [\"3412\", \"1\"]", "but the key is 3412"),
    ] {
        let run = check(&round(&[&puzzle("1", UNIQUE, stated)])).refuses(&[said]);
        assert_eq!(each(&run.json(), "status"), json!(["mismatch"]));
    }
}

#[test]
fn a_stated_answer_may_be_typed_as_a_contestant_would() {
    for answer in ["\"34124231\"", "\"3412, 4231\"", "[\"3-4-1-2\", \"４２３１\"]"] {
        let more = format!("key = [\"row 2\", \"column 4\"]\nanswer = {answer}");
        check(&round(&[&puzzle("1", UNIQUE, &more)])).succeeds();
    }
}

#[test]
fn an_unproven_puzzle_takes_its_answer_before_its_solution_and_always_passes() {
    let stated = format!("unproven = true\nsolution = \"{SOLUTION}\"\n");
    let folder = round(&[
        &puzzle("1", TWO_WAYS, &stated),
        &puzzle("2", IMPOSSIBLE, &(stated + "answer = \"4444\"")),
        "[[puzzle]]\nid = \"3\"\nanswer = [\"a b\", \"7\"]\n",
    ]);
    assert_eq!(each(&keys(&folder), "key"), json!([["3412"], ["4444"], ["a b", "7"]]));
    let run = check(&folder).succeeds().says(&["where the given is 4", "which is used"]);
    assert_eq!(each(&run.json(), "status"), json!(["unproven", "unproven", "unproven"]));
}

#[test]
fn running_out_of_time_is_undecided() {
    let folder = round(&[&puzzle("1", UNIQUE, "")]);
    let run = folder.run(&["check", "round.toml", "--timeout", "0", "--format", "json"]);
    assert_eq!(each(&run.refuses(&["--timeout"]).json(), "status"), json!(["undecided"]));
}

#[test]
fn a_key_that_can_be_guessed_gets_a_warning_and_still_passes() {
    let folder = round(&[
        &puzzle("1", UNIQUE, "key = [\"row 1\"]"),
        &puzzle("2", "1.3. 34.2 2..3 ..2.", ""),
        &puzzle("3", UNIQUE, "key = [\"row 1\"]"),
    ]);
    let said = [
        "puzzle 2 has a weak key: 3 of its 4",
        "puzzle 3 has a weak key: it is the same as the key of puzzle 1",
    ];
    let document = check(&folder).succeeds().says(&said).json();
    assert_eq!(document["warnings"].as_array().unwrap().len(), 2);
}
