use serde_json::json;

use super::*;

/// The second grid's first row is the first grid's, which settles it.
const RELAY: &str = r#"[[group]]
name = "Relay"
puzzles = ["1", "2"]
link = "shared-cells"
same = [["1: row 1", "2: row 1"]]
"#;

/// Puzzles 1 to `count`, and an entry that puts each of `firsts` in r1c1.
fn pool(count: usize, firsts: &[u8]) -> String {
    let ids: Vec<_> = (1..=count).collect();
    let entry = |(first, at)| {
        format!(
            "{{ name = \"E{at}\", rules = [{{ type = \"candidates\", cells = \"r1c1\", values = [{first}] }}] }}"
        )
    };
    let entries: Vec<_> = firsts.iter().zip(1..).map(entry).collect();
    format!(
        "[[group]]\nname = \"Pool\"\npuzzles = {ids:?}\nlink = \"rule-pool\"\npool = [{}]\n",
        entries.join(", ")
    )
}

/// Grades one right answer to puzzle 2, with puzzle 1 void.
fn grade_without_1(folder: &Folder) -> Run {
    folder.write("answers.csv", "contestant,puzzle,answer\nana,2,3412\n");
    folder.write("rulings.csv", "contestant,puzzle,action,value,reason\n,1,void,,misprint\n");
    folder.run(&[
        "grade",
        "round.toml",
        "answers.csv",
        "--rulings",
        "rulings.csv",
        "--format",
        "json",
    ])
}

#[test]
fn linked_grids_settle_each_other_even_when_one_is_asked_about() {
    let folder = round(&[RELAY, &puzzle("1", UNIQUE, ""), &puzzle("2", TWO_WAYS, "")]);
    let whole = check(&folder).succeeds().json();
    assert_eq!(whole["puzzles"][0]["solve_ms"], whole["puzzles"][1]["solve_ms"]);
    let narrowed = folder.json(&["keys", "round.toml", "--puzzle", "2"]);
    assert_eq!(each(&narrowed, "solution"), json!([SOLUTION]));
}

#[test]
fn an_ambiguous_group_fails_and_names_the_grids_in_doubt() {
    let group = RELAY.replace("row 1", "row 2");
    let folder = round(&[&group, &puzzle("1", UNIQUE, ""), &puzzle("2", TWO_WAYS, "")]);
    let run = check(&folder).refuses(&["puzzle 2: more than one", "Relay"]);
    assert_eq!(each(&run.json(), "status"), json!(["unique", "multiple"]));
    folder.run(&["keys", "round.toml", "--puzzle", "1"]).refuses(&["puzzle 2"]);
}

#[test]
fn a_group_with_no_solution_says_which_grid_or_link_is_at_fault() {
    let alone = round(&[RELAY, &puzzle("1", UNIQUE, ""), &puzzle("2", IMPOSSIBLE, "")]);
    let run = check(&alone).refuses(&["Puzzle 2 has none even on its own"]);
    assert_eq!(each(&run.json(), "status"), json!(["none", "none"]));
    let stack = "[[group]]\npuzzles = [1, 2]\nlink = \"distinct-cells\"\n";
    let stated = format!("solution = \"{SOLUTION}\"");
    let linked = round(&[stack, &puzzle("1", UNIQUE, &stated), &puzzle("2", UNIQUE, &stated)]);
    check(&linked).refuses(&["has 1 in r1c1, and puzzle 2 has 1 in r1c1"]);
}

#[test]
fn a_void_puzzle_still_lends_its_clues_to_its_group() {
    for group in [RELAY.to_owned(), pool(2, &[1, 2]).replace("[1] }", "[1, 3] }")] {
        let first = if group == RELAY { "12.. .... .... ...." } else { "2... .... .... ...." };
        let folder = round(&[&group, &puzzle("1", first, ""), &puzzle("2", TWO_WAYS, "")]);
        check(&folder).refuses(&["puzzle 1: more than one"]);
        assert_eq!(grade_without_1(&folder).succeeds().json()["standings"][0]["total"], 10);
    }
}

#[test]
fn a_void_puzzle_with_no_solution_does_not_sink_its_group() {
    for group in [RELAY.to_owned(), pool(2, &[1, 2])] {
        let sound = round(&[&group, &puzzle("1", IMPOSSIBLE, ""), &puzzle("2", UNIQUE, "")]);
        assert_eq!(grade_without_1(&sound).succeeds().json()["standings"][0]["total"], 10);
        let needy = round(&[&group, &puzzle("1", IMPOSSIBLE, ""), &puzzle("2", TWO_WAYS, "")]);
        grade_without_1(&needy)
            .refuses(&["puzzle 2: more than one", "void or unproven puzzles: 1"]);
    }
}

#[test]
fn an_unproven_puzzle_lends_its_stated_solution_to_its_group() {
    let stated = format!("unproven = true\nsolution = \"{SOLUTION}\"");
    let folder = round(&[RELAY, &puzzle("1", IMPOSSIBLE, &stated), &puzzle("2", TWO_WAYS, "")]);
    assert_eq!(each(&keys(&folder), "status"), json!(["unproven", "unique"]));
}

#[test]
fn a_puzzle_that_fits_two_entries_takes_the_one_that_is_left() {
    let folder =
        round(&[&pool(2, &[2, 1, 3]), &puzzle("1", TWO_WAYS, ""), &puzzle("2", UNIQUE, "")]);
    assert_eq!(each(&keys(&folder), "assigned"), json!(["E1", "E2"]));
}

#[test]
fn entries_that_can_be_exchanged_leave_the_grids_unique_however_many_there_are() {
    let puzzles: String = (1..=20).map(|id| puzzle(&id.to_string(), UNIQUE, "")).collect();
    let document = keys(&round(&[&pool(20, &[1; 20]), &puzzles]));
    assert_eq!(each(&document, "status"), json!(vec!["unique"; 20]));
    assert_eq!(each(&document, "assigned"), json!(vec![(); 20]));
}

#[test]
fn entries_that_lead_to_different_grids_are_ambiguous() {
    let folder =
        round(&[&pool(2, &[1, 2]), &puzzle("1", TWO_WAYS, ""), &puzzle("2", TWO_WAYS, "")]);
    let run = check(&folder).refuses(&["any of these from the pool: E1, E2"]);
    assert_eq!(each(&run.json(), "status"), json!(["multiple", "multiple"]));
}

#[test]
fn a_pool_that_cannot_be_shared_out_names_who_is_short() {
    let both = round(&[&pool(2, &[1, 2]), &puzzle("1", UNIQUE, ""), &puzzle("2", UNIQUE, "")]);
    check(&both).refuses(&["Puzzles 1, 2 need an entry each, and between them fit only: E1"]);
    let stated = puzzle("2", UNIQUE, &format!("solution = \"{SOLUTION}\""));
    let neither = round(&[&pool(2, &[2, 3]), &puzzle("1", TWO_WAYS, ""), &stated]);
    check(&neither).refuses(&["Puzzle 2 fits no entry", "It nearly fits \"E1\": look at r1c1."]);
}

#[test]
fn the_total_counts_a_ladder_once_and_void_puzzles_too() {
    let ladder = "[[group]]\npuzzles = [3, 1, 2]\npoints = [40, 10]\n";
    let puzzles = ["1", "2", "3"].map(|id| puzzle(id, UNIQUE, "")).concat();
    let folder = round(&[ladder, &puzzles]);
    assert_eq!(each(&keys(&folder), "points"), json!([40, 10, 10]));
    let text = folder.read("round.toml");
    grade_without_1(folder.write("round.toml", format!("total = 60\n{text}"))).succeeds();
    check(folder.write("round.toml", format!("total = 120\n{text}")))
        .refuses(&["`total` is 120", "60"]);
}

#[test]
fn a_group_may_share_cells_among_thirty_grids_at_most() {
    let ids: Vec<_> = (1..=31).collect();
    let puzzles = ids.iter().map(|id| format!("[[puzzle]]\nid = {id}\n")).collect::<String>();
    let manifest = format!(
        "format = 1\ntitle = 't'\ndefaults = {{ size = 16, points = 1, key = ['row 1'] }}\n[[group]]\n\
         puzzles = {ids:?}\nlink = 'shared-cells'\nsame = [['1: r1c1', '2: r1c1']]\n{puzzles}"
    );
    Folder::new()
        .write("r.toml", manifest)
        .run(&["check", "r.toml"])
        .refuses(&["limit of 30 grids"]);
}
