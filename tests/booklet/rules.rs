//! Each rule's example in the manual is sound, and its picture there is what the program draws.

use crate::common::shipped;
use crate::{draw, round};

/// Each rule's name, and its example as a puzzle.
pub fn examples() -> Vec<(String, String)> {
    let page = std::fs::read_to_string(shipped("docs/rules.md")).unwrap();
    let example = |section: &str| {
        let (name, fields) =
            (section.lines().next().unwrap(), section.split("```").nth(1).unwrap());
        let head = "[[puzzle]]\nid = \"1\"\npoints = 10\nkey = [\"row 1\"]";
        (name.to_owned(), format!("{head}{}", fields.strip_prefix("toml").unwrap()))
    };
    page.split("\n### ").skip(1).map(example).collect()
}

#[test]
fn the_manual_has_an_example_of_every_rule() {
    let refusal =
        round(&format!("{}rules = ['?']", crate::CLASSIC)).run(&["check", "round.toml"]).stderr;
    let listed = refusal.split("use one of: ").nth(1).unwrap().lines().next().unwrap();
    let known: Vec<_> = listed.split(", ").filter(|&name| name != "no-touch").collect();
    let mut documented: Vec<_> = examples().into_iter().map(|(name, _)| name).collect();
    documented.sort();
    assert_eq!(documented, known);
}

#[test]
fn each_example_has_one_solution_and_needs_its_rules() {
    for (name, puzzle) in examples() {
        assert!(puzzle.contains(&format!("\"{name}\"")), "{name}");
        let status = |puzzle| {
            round(puzzle).run(&["check", "round.toml", "--format", "json"]).json()["puzzles"][0]["status"].take()
        };
        assert_eq!(status(&puzzle), "unique", "{name}");
        assert_eq!(status(puzzle.split("rules = ").next().unwrap()), "multiple", "{name}");
    }
}

#[test]
fn each_rule_is_drawn_as_the_manual_shows() {
    for (name, puzzle) in examples() {
        crate::assert_drawn_as(&puzzle, &format!("rules/{name}"));
    }
}

#[test]
fn a_clue_that_a_picture_would_misstate_becomes_a_note() {
    for (rule, note) in [
        (
            "type = 'killer', cells = 'r1c1 r3c2', sum = 4",
            "(r1c1 r3c2): these digits all differ, and add up to 4.",
        ),
        ("type = 'thermo', cells = 'r1c1 r1c3'", "(r1c1 r1c3): these digits rise"),
        (
            "type = 'sum', cells = 'r1c1 r1c1 r1c2', sum = 4",
            "(r1c1 r1c1 r1c2): these digits add up to 4",
        ),
        ("type = 'skyscraper', cells = 'r1c1-r1c3', count = 3", "(r1c1 r1c2 r1c3): exactly 3"),
        (
            "type = 'palindrome', cells = 'r1c1 r1c2 r1c1'",
            "(r1c1 r1c2 r1c1): these digits read the same",
        ),
    ] {
        let svg = draw(
            &round(&format!("{}rules = [{{ {rule} }}]", crate::CLASSIC)),
            "1.svg",
            &["--puzzle", "1"],
        );
        assert!(svg.contains(&format!("N1 {note}")), "{svg}");
    }
}

#[test]
fn a_clue_stands_behind_a_diagonal_one_that_has_its_place() {
    let rules = "rules = [{ type = 'little-killer', cells = 'r1c2-r3c4', sum = 7 }, \
                 { type = 'sandwich', cells = 'column 1', sum = 0 }]";
    let svg = draw(&round(&format!("{}{rules}", crate::CLASSIC)), "1.svg", &["--puzzle", "1"]);
    assert!(matches!(crate::places(&svg, "0")[..], [(50.0, y)] if y < -100.0), "{svg}");
}
