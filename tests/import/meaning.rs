//! Each constraint is imported onto one full grid twice: where it is true, and where it is false.

use super::*;

const FULL: &str =
    "379264518865791342241358976618947235592136487734582169156479823483625791927813654";

/// A line of `cases` is `true` or `false`, then what `as_input` makes a puzzle of.
fn assert_cases(cases: &str, as_input: impl Fn(&str) -> String) {
    let cases = cases.lines().filter(|line| !line.starts_with('#'));
    let cases: Vec<_> = cases.filter_map(|line| line.split_once(' ')).collect();
    let folder = Folder::new();
    folder.write(
        "links.txt",
        cases.iter().map(|(_, case)| as_input(case.trim()) + "\n").collect::<String>(),
    );
    let run = folder.run(&["import", "links.txt"]).succeeds();
    let mut warnings = run.stderr.lines().filter(|line| line.starts_with("warning"));
    assert!(warnings.all(|line| line.contains("closed loop")), "{}", run.stderr);
    let wrong = cases.iter().zip(checked(&run.stdout)).filter(|((is_true, _), puzzle)| {
        puzzle["status"] != if *is_true == "true" { "unique" } else { "none" }
    });
    assert_eq!(wrong.map(|(case, _)| case).collect::<Vec<_>>(), [&("", ""); 0]);
}

#[test]
fn each_constraint_of_f_puzzles_keeps_its_meaning() {
    assert_cases(include_str!("f-puzzles.txt"), |case| {
        fpuzzles_link(&fpuzzle(FULL, serde_json::from_str(&format!("{{{case}}}")).unwrap()))
    });
}

#[test]
fn each_constraint_of_interactive_sudoku_solver_keeps_its_meaning_alone_and_inside_a_choice() {
    let givens: String = FULL
        .chars()
        .zip(0..)
        .map(|(digit, at)| format!("~R{}C{}_{digit}", at / 9 + 1, at % 9 + 1))
        .collect();
    let link = |case: &str| {
        format!("https://sigh.github.io/Interactive-Sudoku-Solver/?q=.{givens}{case}%0A%0A={FULL}")
    };
    let (clues, whole_grid) = include_str!("iss.txt").split_once("# Not inside a choice").unwrap();
    assert_cases(&[clues, whole_grid].concat(), link);
    assert_cases(clues, |case| link(&format!(".Or.~R1C1_9.And{case}.End.End")));
}

/// The dots of `SOLUTION` for each two neighbours that `have` the relation.
fn dots(have: impl Fn(u8, u8) -> bool) -> Vec<Value> {
    let value = |at: usize| SOLUTION.as_bytes()[at] - b'0';
    let name = |at: usize| format!("R{}C{}", at / 4 + 1, at % 4 + 1);
    let pairs = (0..16)
        .filter(|at| at % 4 < 3)
        .map(|at| (at, at + 1))
        .chain((0..12).map(|at| (at, at + 4)));
    pairs
        .filter(|&(a, b)| have(value(a), value(b)))
        .map(|(a, b)| json!({"cells": [name(a), name(b)]}))
        .collect()
}

#[test]
fn a_dot_of_either_colour_is_an_exception_to_the_negative_constraint_of_both() {
    let is_double = |a: u8, b: u8| a == 2 * b || b == 2 * a;
    let white = || dots(|a, b| a.abs_diff(b) == 1);
    let black = || dots(is_double);
    let bans = [json!({"nonconsecutive": true}), json!({"negative": ["ratio"]})];
    for (bans, white, black) in [
        (&bans[..], white(), dots(|a, b| is_double(a, b) && a + b > 3)),
        (&bans[..1], white(), Vec::new()),
        (&bans[..1], dots(|a, b| a.abs_diff(b) == 1 && a + b > 3), dots(|a, b| a + b == 3)),
        (&bans[1..], Vec::new(), black()),
        (&bans[1..], dots(|a, b| a + b == 3), dots(|a, b| is_double(a, b) && a + b > 3)),
    ] {
        let status = |dropped: usize| {
            let (white, black) = (white.iter().skip(dropped), black.iter().skip(dropped));
            let mut fields = json!({"difference": Value::from_iter(white.cloned()), "ratio": Value::from_iter(black.cloned())});
            bans.iter().for_each(|ban| {
                fields.as_object_mut().unwrap().extend(ban.as_object().unwrap().clone())
            });
            checked(&import(&fpuzzles_link(&fpuzzle(SOLUTION, fields))).succeeds().stdout)[0]["status"].clone()
        };
        assert_eq!([status(0), status(1)], ["unique", "none"], "{bans:?}");
    }
}

#[test]
fn irregular_regions_replace_the_boxes_and_shape_the_rules_that_use_them() {
    // The regions are AAAB CABB CCDB CDDD.
    let regions = [0, 0, 0, 1, 2, 0, 1, 1, 2, 2, 3, 1, 2, 3, 3, 3];
    for (line, status) in [
        (json!(["R1C1", "R1C3", "R1C4"]), "unique"),
        (json!(["R1C1", "R1C2", "R1C3", "R1C4"]), "none"),
    ] {
        let mut puzzle = fpuzzle("1234341221434321", json!({"regionsumline": [{"lines": [line]}]}));
        regions
            .iter()
            .enumerate()
            .for_each(|(at, region)| puzzle["grid"][at / 4][at % 4]["region"] = json!(region));
        let tables = import(&fpuzzles_link(&puzzle)).succeeds().stdout;
        assert!(tables.contains("boxes = \"none\"") && tables.contains("AAAB\nCABB\nCCDB\nCDDD"));
        assert_eq!(checked(&tables)[0]["status"], status);
    }
}
