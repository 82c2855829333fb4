//! Examples, and the instruction booklet.

use crate::common::{Folder, shipped};
use crate::{CLASSIC, draw, round};

/// Its second row is 4312, and so it is not the classic's solution.
const EXAMPLE: &str = "[puzzle.example]\ngrid = '2.34 431. .4.. 1..3'\n";

fn instructions(puzzles: &str) -> String {
    draw(&round(puzzles), "i.html", &["--instructions"])
}

/// Each puzzle's id and status.
fn checked(folder: &Folder, options: &[&str]) -> String {
    let run = folder.run(&[&["check", "round.toml", "--format", "json"], options].concat());
    let line = |it: &serde_json::Value| format!("{} {}", it["id"], it["status"]).replace('"', "");
    run.json()["puzzles"].as_array().unwrap().iter().map(line).collect::<Vec<_>>().join(", ")
}

#[test]
fn an_example_is_proven_under_its_own_id_and_is_no_puzzle_of_the_round() {
    let folder = round(&format!("{CLASSIC}{EXAMPLE}"));
    assert_eq!(checked(&folder, &[]), "1 unique, 1-example unique");
    assert_eq!(checked(&folder, &["--puzzle", "1-Example"]), "1-example unique");
    assert_eq!(checked(&folder, &["--puzzle", "1"]), "1 unique");
    assert_eq!(folder.json(&["keys", "round.toml"])["puzzles"].as_array().unwrap().len(), 1);
    assert_eq!(draw(&folder, "b.html", &[]), draw(&round(CLASSIC), "b.html", &[]));
    let page = draw(&folder, "i.html", &["--instructions"]);
    assert!(page.contains("1A: 4312") && page.contains("1A: row 2, left to right"));
    assert_eq!(page.matches("<svg").count(), 2);
}

#[test]
fn a_faulty_example_fails_the_check_and_the_instructions_but_stops_no_grading() {
    let folder = round(&format!("{CLASSIC}[puzzle.example]\ngrid = '2... .... .... ....'"));
    folder.run(&["check", "round.toml"]).refuses(&["1-example"]);
    folder
        .run(&["booklet", "round.toml", "-o", "i.html", "--instructions"])
        .refuses(&["1-example"]);
    assert!(!folder.path("i.html").exists());
    assert!(draw(&folder, "e.svg", &["--puzzle", "1-example"]).contains(">?</text>"));
    folder
        .write("a.csv", "contestant,1\nana,3421\n")
        .run(&["grade", "round.toml", "a.csv"])
        .succeeds();
}

#[test]
fn an_example_inherits_the_board_the_key_and_the_rules_with_no_cells() {
    let puzzle = "[[puzzle]]\nid = 1\npoints = 1\nsize = 4\nboxes = 'none'\nsymbols = 'WXYZ'\nkey = ['column 1']\n\
        rules = ['diagonals', { type = 'thermo', cells = 'r4c1-r4c4' }, { type = 'placement', fragments = ['WX'] }]\n";
    let folder = round(&format!("{puzzle}[puzzle.example]\ngrid = 'WXYZ Y... .... ....'"));
    assert_eq!(checked(&folder, &["--puzzle", "1-example"]), "1-example unique");
    let picture = draw(&folder, "e.svg", &["--puzzle", "1-example", "--solutions"]);
    assert!(picture.contains("dashed diagonal") && picture.contains("1A: WYZX"));
    assert!(!picture.contains("thermometer") && !picture.contains("fragment"));

    // Its own rule of a type replaces the puzzle's, and with no givens it has the puzzle's size.
    let dots = "rules = [{ type = 'xv', all_marked = true }]\n[puzzle.example]\nrules = [{ type = 'xv', v = ['r1c1 r1c2'] }]";
    assert_eq!(
        checked(&round(&format!("{CLASSIC}{dots}")), &["--puzzle", "1-example"]),
        "1-example multiple"
    );
}

#[test]
fn nothing_of_a_real_grid_changes_the_instructions() {
    let puzzle = |(grid, key, cells, sum): (&str, u8, &str, u8)| {
        format!(
            "[[puzzle]]\nid = 1\npoints = 5\nkey = ['row {key}']\ngrid = '{grid}'\nsource = 'Row {key}'\n\
             link = 'https://example.org/{sum}'\nmarks = [{{ shape = 'cage', cells = '{cells}' }}]\nrules = [\n\
             {{ type = 'killer', cells = '{cells}', sum = {sum} }},\n\
             {{ type = 'sum', cells = '{cells}', sum = {sum}, mark = {{ shape = 'dot', label = '{sum}', colour = 'red' }} }},\n\
             {{ type = 'sum', cells = '{cells}', sum = {sum}, mark = {{ shape = 'bar', label = '{sum}+' }} }},\n\
             {{ type = 'sum', cells = '{cells}', sum = {sum}, mark = 'none' }},\n\
             {{ type = 'formula', cells = '{cells}', holds = 'a + b == {sum}', text = 'They make {sum}.' }},\n\
             {{ type = 'placement', fragments = ['{key}'] }}]\n{EXAMPLE}key = ['row 2']\n\
             [[puzzle]]\nid = 2\npoints = 1\ntext = 'What is {sum} + {key}?'\nanswer = '{sum}'\n"
        )
    };
    let [one, other] =
        [("1... .... .... ....", 1, "r1c1 r1c2", 3), (".... .... .... ...4", 3, "r4c3 r4c4", 7)];
    let page = instructions(&puzzle(one));
    assert_eq!(page, instructions(&puzzle(other)));
    for words in [
        "dashed cage",
        "a number n: these digits add up to n",
        "Each fragment",
        "More is explained",
    ] {
        assert!(page.contains(words), "{words}");
    }
    let run = round(&puzzle(one)).run(&["booklet", "round.toml", "-o", "i.html", "--instructions"]);
    run.says(&["puzzle 1: the instructions leave out words", "give it a `text`"]);
}

#[test]
fn an_example_that_solves_a_real_puzzle_is_refused() {
    let folder = round(&format!("{CLASSIC}[puzzle.example]\ngrid = '1243 3421 .3.. ...4'"));
    let words = ["the solution of 1-example is also a solution of puzzle 1"];
    folder.run(&["check", "round.toml"]).refuses(&words);
    folder.run(&["booklet", "round.toml", "-o", "i.html", "--instructions"]).refuses(&words);
}

#[test]
fn a_fault_in_an_example_says_whose_it_is() {
    for (fields, words) in [
        ("[puzzle.example]\nkey = ['row 1']", "in the example of puzzle 1: there are no clues"),
        ("[puzzle.example]\ngrid = '11.. .... .... ....'", "in the example of puzzle 1: "),
        (&format!("{EXAMPLE}name = 'Classic'"), "move it above `[puzzle.example]`"),
        (
            &format!("{EXAMPLE}{}", CLASSIC.replace("id = 1", "id = '1-example'")),
            "also the name of the example",
        ),
    ] {
        round(&format!("{CLASSIC}{fields}")).run(&["check", "round.toml"]).refuses(&[words]);
    }
}

#[test]
fn the_instructions_of_the_shipped_rounds_have_the_real_points_and_no_real_grid() {
    let write = |name: &str| {
        let (folder, round) = (Folder::new(), shipped(&format!("rounds/{name}.toml")));
        folder.run(&["booklet", &round, "-o", "i.html", "--instructions"]).succeeds();
        folder.read("i.html")
    };
    let club = write("club");
    assert!(
        club.contains("<td>Total</td><td></td><td>100</td>") && club.matches("<svg").count() == 12
    );
    let russia = write("russia-2010");
    assert!(russia.contains("40 for the first, 10 for each further") && !russia.contains("<svg"));
    assert!(
        russia.contains("Knight. Cells a chess knight") && russia.contains("For example, 2x413")
    );
}

#[test]
fn a_number_that_no_mark_shows_is_always_in_the_booklet_and_for_one_clue_not_in_the_instructions() {
    let rule = "rules = [{ type = 'sum', cells = 'r1c1 r1c2', sum = 3, mark = 'shade' }]\n";
    let folder = round(&format!("{CLASSIC}text = 'Sums.'\n{rule}"));
    assert!(draw(&folder, "b.html", &[]).contains("add up to 3"));
    assert!(!instructions(&format!("{CLASSIC}{rule}")).contains("add up to 3"));
}

#[test]
fn a_question_in_words_stays_out_and_its_example_has_its_own() {
    let page = instructions(
        "[[puzzle]]\nid = 1\npoints = 1\ntext = 'Six sevens?'\nanswer = '42'\n\
         [puzzle.example]\ntext = 'Two twos?'\nanswer = '4'\n",
    );
    assert!(page.contains("Two twos?") && !page.contains("sevens"));
}

#[test]
fn an_example_with_a_real_picture_is_refused_and_one_without_its_rule_is_pointed_out() {
    let folder = round(&format!("{CLASSIC}picture = 'p.svg'\n{EXAMPLE}picture = 'copy.svg'"));
    for name in ["p.svg", "copy.svg"] {
        folder.write(name, "<svg xmlns='http://www.w3.org/2000/svg'/>");
    }
    folder.run(&["check", "round.toml"]).refuses(&["the same `picture` as puzzle 1"]);
    let rule = "rules = [{ type = 'thermo', cells = 'r1c1 r1c2' }]\n";
    let run = round(&format!("{CLASSIC}{rule}{EXAMPLE}")).run(&["check", "round.toml"]);
    run.says(&["has a `thermo` rule, and its example has none"]);
}
