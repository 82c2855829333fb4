//! What the fields of a sound manifest mean.

use serde_json::{Value, json};

use crate::round;

fn key(fields: &str) -> Value {
    round(&format!("[[puzzle]]\nid = 1\npoints = 1\n{fields}")).json(&["keys", "round.toml"])["puzzles"][0]["key"].take()
}

#[test]
fn cell_lists_keep_their_order() {
    let lists = r#"["R1C2,r4c1", "r1c4-r1c1", "r4c1 – r2c3", "r2c3:r1c2", "Row 2", "column3", "box 2", "diagonal down", "diagonal up", "row 1 r2c1"]"#;
    assert_eq!(
        key(&format!("grid = '1234 3412 2143 432.'\nkey = {lists}")),
        json!(["24", "4321", "411", "2341", "3412", "3142", "3412", "1441", "4114", "12343"])
    );
}

#[test]
fn a_grid_may_be_typed_in_any_usual_way() {
    for grid in [
        "1.....2..3.....4",
        "1000/0020/0300/0004",
        "\n1 _ | _ _\n_ _ | 2 _\n----+----\n_ 3 | _ _\n_ _ | _ 4\n",
        "1....\n.2..3\n.....\n4",
        "１…\n..２.\n.３..\n…４",
    ] {
        assert_eq!(key(&format!("grid = '''{grid}'''\nkey = 'row 2'")), json!(["3421"]), "{grid}");
    }
}

#[test]
fn symbols_are_stated_or_follow_from_the_letters() {
    for (fields, row) in [
        ("grid = 'D... ..O. .R.. ...W'", "RWOD"),
        (
            "grid = 'D... ..O. .R.. ...W'\nrules = [{ type = 'sum', cells = 'r1c1 r2c3', sum = 3 }]",
            "RWOD",
        ),
        ("grid = 'w... ..o. .r.. ...d'\nsymbols = 'WORD'", "RDOW"),
        (
            "grid = '0... ..1. .2.. ...3'\nsymbols = '0123'\nrules = [{ type = 'thermo', cells = 'r1c1 r1c2' }]",
            "2310",
        ),
    ] {
        assert_eq!(key(&format!("{fields}\nkey = 'row 2'")), json!([row]), "{fields}");
    }
}

#[test]
fn every_size_has_its_default_boxes() {
    for (size, height) in [
        (4, 2),
        (5, 1),
        (6, 2),
        (7, 1),
        (8, 2),
        (9, 3),
        (10, 2),
        (11, 1),
        (12, 3),
        (13, 1),
        (14, 2),
        (15, 3),
        (16, 4),
    ] {
        let symbol = |row: usize, column| {
            char::from(
                b"123456789ABCDEFG"
                    [(row % height * (size / height) + row / height + column) % size],
            )
        };
        let grid: String = (0..size * size).map(|i| symbol(i / size, i % size)).collect();
        let (part, expected): (_, String) = match height {
            1 => ("row 1", grid[..size].into()),
            _ => (
                "box 1",
                (0..size).map(|i| symbol(i / (size / height), i % (size / height))).collect(),
            ),
        };
        assert_eq!(
            key(&format!("grid = '.{}'\nkey = '{part}'", &grid[1..])),
            json!([expected]),
            "{size}"
        );
    }
}

#[test]
fn defaults_yield_to_a_puzzle_and_leave_a_literal_answer_alone() {
    let keys = round(
        "[defaults]\npoints = 0.1\nsize = 9\nkey = ['row 2']\n\
         [[puzzle]]\nid = 1\ngrid = '1... ..2. .3.. ...4'\n\
         [[puzzle]]\nid = 2\npoints = 7\nanswer = ['x', 'y']",
    )
    .json(&["keys", "round.toml"]);
    let facts = |n: usize| ["points", "status", "key"].map(|name| keys["puzzles"][n][name].clone());
    assert_eq!(facts(0), [json!(0.1), json!("unique"), json!(["3421"])]);
    assert_eq!(facts(1), [json!(7), json!("unproven"), json!(["x", "y"])]);
}

#[test]
fn a_puzzle_marked_on_paper_needs_only_an_id_and_points() {
    round("[scoring]\ninput = 'marks'\n[[puzzle]]\nid = 1\npoints = 5")
        .run(&["check", "round.toml"])
        .succeeds();
}

#[test]
fn a_puzzle_printed_with_a_repeated_given_can_be_left_unproven() {
    assert_eq!(
        key("grid = '11.. .... .... ....'\nunproven = true\nanswer = '1234'"),
        json!(["1234"])
    );
}
