//! Rounds that fail `check`, and wrong usage.

use crate::{CLASSIC, draw, places, round};

#[test]
fn a_faulty_puzzle_is_drawn_alone_but_never_in_a_booklet() {
    for fault in [
        "grid = '1... ..2. .3.. ....'",
        "grid = '1..1 ..2. .3.. ...4'",
        "grid = '1... ..2. .3.. ...4'\nrules = [{ type = 'odd', cells = 'r4c4' }]",
        "grid = '1... ..2. .3.. ...4'\nrules = [{ type = 'killer', cells = 'r1c1 r1c2', sum = 30 }]",
        "grid = '1... ..2. .3.. ...4'\nrules = ['antinight']",
        "grid = '1... ..2. .3.. ...4'\nname = “Curly”",
    ] {
        let folder =
            round(&format!("{CLASSIC}[[puzzle]]\nid = 2\npoints = 1\nkey = 'row 1'\n{fault}"));
        folder.run(&["booklet", "round.toml", "-o", "a.html"]).refuses(&["round.toml:"]);
        assert!(!folder.path("a.html").exists());
        for output in ["2.svg", "2.html"] {
            let picture = draw(&folder, output, &["--puzzle", "2"]);
            assert!(picture.contains("Draft") && places(&picture, "3").len() == 1, "{fault}");
            assert_eq!(places(&picture, "30").len(), usize::from(fault.contains("30")));
        }
    }
}

#[test]
fn an_ambiguous_puzzle_shows_the_cells_in_doubt() {
    let folder = round(&CLASSIC.replace("1... ..2. .3.. ...4", ".2.4 .4.2 2143 4321"));
    let doubts = places(&draw(&folder, "1.svg", &["--puzzle", "1"]), "?");
    let cells: Vec<_> =
        doubts.iter().map(|(x, y)| [y, x].map(|at| (at / 100.0) as u8 + 1)).collect();
    assert_eq!(cells, [[1, 1], [1, 3], [2, 1], [2, 3]]);
}

#[test]
fn a_grid_that_cannot_be_read_is_not_drawn() {
    let folder = round(&CLASSIC.replace("..2.", "..2"));
    folder
        .run(&["booklet", "round.toml", "--puzzle", "1", "-o", "1.svg"])
        .refuses(&["row 2 has 3 cells"]);
}

#[test]
fn the_output_must_suit_what_is_drawn() {
    let folder = round(CLASSIC);
    for (output, words) in [("a.svg", "--puzzle"), ("a.pdf", "print the .html")] {
        assert_eq!(
            folder.run(&["booklet", "round.toml", "-o", output]).says(&[words]).code,
            Some(2)
        );
    }
    folder
        .run(&["booklet", "round.toml", "--puzzle", "7", "-o", "a.svg"])
        .refuses(&["no puzzle `7`"]);
    folder.run(&["booklet", "round.toml", "-o", "round.toml"]).refuses(&["also an input"]);
}
