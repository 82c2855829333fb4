//! Boards that are not one square grid: their pictures, keys and doubts.

use serde_json::json;

use crate::{assert_drawn_as, draw, examples_in, places, round, words};

const KINDS: [&str; 5] = ["holes", "grids", "values", "split", "houses"];

fn example(kind: &str) -> String {
    examples_in("docs/boards.md").swap_remove(KINDS.iter().position(|it| *it == kind).unwrap())
}

#[test]
fn each_board_is_proven_and_drawn_as_the_manual_shows() {
    assert_eq!(examples_in("docs/boards.md").len(), KINDS.len());
    KINDS.iter().for_each(|kind| assert_drawn_as(&example(kind), &format!("boards/{kind}")));
}

#[test]
fn a_key_skips_holes_and_reads_a_split_cell_smaller_first_either_way() {
    for (fields, key) in [
        (
            "grid = '12.# 4#.2 #.3. 24#.'\nkey = ['row 2', 'r4c1-r1c1', 'r3c1:r4c2']",
            ["412", "241", "124"],
        ),
        (
            "size = 4\nsymbols = '12345'\nsplit = 'r1c1 r2c3 r3c2 r4c4'\nunproven = true\n\
             solution = '[15]423 32[14]5 4[25]31 235[14]'\nkey = ['r2c4-r2c1', 'r1c1b', 'column 2']",
            ["51423", "5", "42253"],
        ),
    ] {
        let folder = round(&format!("[[puzzle]]\nid = 1\npoints = 1\n{fields}"));
        assert_eq!(folder.json(&["keys", "round.toml"])["puzzles"][0]["key"], json!(key));
    }
}

#[test]
fn a_short_house_is_not_taken_to_hold_every_value() {
    // With four values, the last cell would be a hidden single.
    let fields = "size = 4\nsymbols = '12345'\ngrid = '1234 3412 2143 432.'";
    let folder = round(&format!("[[puzzle]]\nid = 1\npoints = 1\nkey = ['row 4']\n{fields}"));
    folder.run(&["check", "round.toml"]).says(&["more than one solution", "r4c4"]);
}

#[test]
fn two_solutions_are_shown_in_the_boards_own_shape() {
    let folder = round(&example("split").replace("[1.]", " .  ").replace("[2.]", " .  "));
    let shown = folder.run(&["check", "round.toml"]).stderr;
    let rows: Vec<_> =
        shown.lines().filter(|line| line.matches('|').count() == 2 && line.len() > 30).collect();
    assert!(
        rows.len() == 4 && rows.iter().all(|row| row.rfind('|') == rows[0].rfind('|')),
        "{shown}"
    );
}

#[test]
fn a_clue_stands_outside_its_own_grid_or_becomes_a_note() {
    let with = |cells: &str| {
        let puzzle = format!(
            "{}rules = [{{ type = 'sandwich', cells = '{cells}', sum = 0 }}]",
            example("grids")
        );
        draw(&round(&puzzle), "1.svg", &["--puzzle", "1"])
    };
    assert_eq!(places(&with("r1c4-r1c1"), "0")[0].0, 450.0);
    assert_eq!(places(&with("r3c1-r3c4"), "0")[0].0, -50.0);
    assert!(words(&with("row 3")).iter().any(|text| text.starts_with("N1 (r3c1")));
}

#[test]
fn listed_houses_are_printed_whatever_the_text_says() {
    let svg = draw(
        &round(&format!("{}text = 'A cube.'", example("houses"))),
        "1.svg",
        &["--puzzle", "1"],
    );
    assert!(words(&svg).iter().any(|text| text.starts_with("a: r1c3 r2c3 r3c2 r3c1; b:")), "{svg}");
}

#[test]
fn a_cage_can_take_half_of_a_split_cell() {
    for (cells, is_in_pieces) in [("r1c1b r1c2", false), ("r1c1a r1c2", true)] {
        let puzzle =
            format!("{}rules = [{{ type = 'killer', cells = '{cells}' }}]", example("split"));
        let svg = draw(&round(&puzzle), "1.svg", &["--puzzle", "1"]);
        assert_eq!((svg.contains("N1"), svg.contains("a stroke joins")), (false, is_in_pieces));
    }
}

#[test]
fn a_clue_in_a_notch_shows_which_line_it_is_about() {
    let with = |lines: &[&str]| {
        let rules =
            lines.iter().map(|it| format!("{{ type = 'skyscraper', cells = '{it}', count = 2 }},"));
        let puzzle = format!("{}rules = [{}]", example("grids"), rules.collect::<String>());
        let svg = draw(&round(&puzzle), "1.svg", &["--puzzle", "1"]);
        svg.lines()
            .filter(|line| line.starts_with("<path") || line.contains("N1 ("))
            .collect::<String>()
    };
    assert_ne!(with(&["row 5"]), with(&["r4c2-r1c2"]));
    assert!(with(&["row 5", "r4c2-r1c2"]).contains("N1 (r4c2 r3c2 r2c2 r1c2)"));
}

#[test]
fn the_words_say_what_the_lines_cannot() {
    for (fields, said) in [
        (
            "size = 6\ngrids = ['r1c1', 'r2c3']",
            "top left cells are in row 1, column 1; row 2, column 3.",
        ),
        (
            "size = 4\nsymbols = '12345'\nsplit = 'r3c2'\nrules = [{ type = 'outside', cells = 'r3c1-r3c2', values = [1] }]",
            "in the first 3 digits",
        ),
        (
            "size = 4\nsymbols = '12345'\nsplit = 'r3c2'\nrules = [{ type = 'odd', cells = 'r3c2b', mark = 'none' }]",
            "r2c5b the larger",
        ),
    ] {
        let puzzle =
            format!("[[puzzle]]\nid = 1\npoints = 1\nunproven = true\nanswer = '1'\n{fields}");
        let svg = draw(&round(&puzzle), "1.svg", &["--puzzle", "1"]);
        assert!(words(&svg).concat().contains(said), "{svg}");
    }
}
