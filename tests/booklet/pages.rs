//! What a booklet shows, and what it keeps back.

use crate::common::{Folder, shipped};
use crate::{CLASSIC, draw, places, round};

fn shipped_round(name: &str) -> Folder {
    let folder = Folder::new();
    folder.write("round.toml", std::fs::read(shipped(&format!("rounds/{name}.toml"))).unwrap());
    folder
}

#[test]
fn keys_appear_only_with_solutions() {
    for name in ["gp-2017-r7", "russia-2010"] {
        let folder = shipped_round(name);
        let (plain, solved) =
            (draw(&folder, "a.html", &[]), draw(&folder, "b.html", &["--solutions"]));
        let keys = folder.json(&["keys", "round.toml"]);
        let puzzles = keys["puzzles"].as_array().unwrap();
        assert_eq!(plain.matches("<article").count(), puzzles.len());
        for part in puzzles.iter().flat_map(|puzzle| puzzle["key"].as_array().unwrap()) {
            let part = part.as_str().unwrap();
            assert!(
                !plain.contains(part) && solved.contains(&format!("<code>{part}</code>")),
                "{part}"
            );
        }
    }
}

#[test]
fn a_contestants_booklet_is_the_same_whatever_the_order_of_a_pool() {
    let folder = shipped_round("russia-2010");
    let (manifest, before) = (folder.read("round.toml"), draw(&folder, "a.html", &[]));
    let entry = "[[group.pool]]\nname = \"With diagonals\"\nrules = [\"diagonals\"]\n";
    assert!(manifest.contains(entry) && manifest.contains("[3, 4, 5, 6, 7, 8]"));
    let shuffled =
        manifest.replace(entry, "").replace("[3, 4, 5, 6, 7, 8]", "[4, 7, 6, 5, 3, 8]") + entry;
    assert!(draw(folder.write("round.toml", shuffled), "a.html", &[]) == before);
    assert!(before.contains("480 + puzzle 13") && !before.contains("Takes"));
}

#[test]
fn a_contestants_grid_has_the_givens_and_no_other_digit() {
    let count = |svg: &str| ["1", "2", "3", "4"].map(|digit| places(svg, digit).len());
    assert_eq!(count(&draw(&round(CLASSIC), "a.html", &[])), [1; 4]);
    assert_eq!(count(&draw(&round(CLASSIC), "a.html", &["--solutions"])), [4; 4]);
}

#[test]
fn key_arrows_stand_where_each_part_starts() {
    let key = "['row 2', 'r3c4-r3c1', 'column 3', 'diagonal up', 'r2c4', 'r4c1 r1c2']";
    let svg = draw(&round(&CLASSIC.replace("['row 2']", key)), "1.svg", &["--puzzle", "1"]);
    let cell = |label| {
        places(&svg, label)
            .iter()
            .map(|(x, y)| [y, x].map(|at| (at / 100.0).floor().clamp(-1.0, 4.0) as i8 + 1))
            .collect::<Vec<_>>()
    };
    let labels = ["1A", "1B", "1C", "1D", "1E", "1F·1", "1F·2"];
    assert_eq!(
        labels.map(cell),
        [[2, 0], [3, 5], [0, 3], [5, 0], [2, 4], [4, 1], [1, 2]].map(|at| vec![at])
    );
}

#[test]
fn solutions_show_where_fragments_figures_and_chains_lie() {
    let gp = shipped_round("gp-2017-r7");
    for (id, pieces) in [("14", 2), ("15", 5)] {
        let outlines = |options: &[&str]| {
            draw(&gp, "a.svg", &[&["--puzzle", id], options].concat()).matches("#a01818").count()
        };
        assert_eq!((outlines(&[]), outlines(&["--solutions"])), (0, pieces));
    }
    let chains = round(
        "[[puzzle]]\nid = 1\nkind = 'chains'\ngrid = '1234 3412 2143 4321'\npoints = { per_cell = 1 }",
    );
    let starts = |options| draw(&chains, "a.html", options).matches("<circle").count();
    assert_eq!((starts(&[]), starts(&["--solutions"])), (0, 2));
}

#[test]
fn the_cover_has_the_authors_the_time_and_the_points() {
    let html = draw(
        &round(&format!("authors = ['The club']\n[timing]\nminutes = 45\n{CLASSIC}")),
        "a.html",
        &[],
    );
    for words in
        ["Puzzles by The club", "You have 45 minutes.", "<td>Total</td><td></td><td>10</td>"]
    {
        assert!(html.contains(words), "{words}");
    }
}

#[test]
fn a_group_stands_together_where_its_first_puzzle_is() {
    let puzzles: String =
        (1..=3).map(|id| CLASSIC.replace("id = 1", &format!("id = {id}"))).collect();
    let html = draw(
        &round(&format!("[[group]]\nname = 'Twins'\npuzzles = [3, 1]\n{puzzles}")),
        "a.html",
        &[],
    );
    assert!(
        ["<h2>Twins", "<h3>Puzzle 1", "<h3>Puzzle 3", "<h3>Puzzle 2"]
            .map(|text| html.find(text).unwrap())
            .is_sorted()
    );
}

#[test]
fn titles_and_texts_stay_text() {
    let text = r#""<b>A & B</b>\u0001\uFFFF""#;
    let formula = format!(
        "rules = [{{ type = 'formula', cells = 'r1c1 r1c2', holds = 'a < b', text = {text} }}]"
    );
    let folder = round(
        &format!(
            "authors = [{text}]\n{CLASSIC}name = {text}\nsource = {text}\ntext = {text}\n{formula}"
        )
        .replace("id = 1", "id = '<b>'"),
    );
    let svg = draw(&folder, "a.svg", &["--puzzle", "<b>"]);
    assert!(!svg.contains(['\u{1}', '\u{ffff}']) && !svg.contains("Fill the grid"));
    for page in [svg, draw(&folder, "a.html", &["--solutions"])] {
        assert!(page.contains("&lt;b&gt;A &amp; B") && !page.contains("<b>"), "{page}");
    }
}

#[test]
fn a_picture_replaces_the_drawing_and_travels_inside_the_file() {
    let folder = round(&format!("{CLASSIC}picture = 'art\\one.svg'"));
    folder.run(&["booklet", "round.toml", "-o", "a.html"]).refuses(&[
        "one.svg",
        "does not exist",
        "round.toml:8",
    ]);
    folder
        .write("art/one.svg", "a shopping list")
        .run(&["booklet", "round.toml", "-o", "a.html"])
        .refuses(&["neither SVG nor PNG"]);
    let html = draw(folder.write("art/one.svg", "<svg/>"), "a.html", &[]);
    assert!(
        html.contains("href=\"data:image/svg+xml;base64,PHN2Zy8+\"")
            && places(&html, "1").is_empty()
    );
    assert_eq!(places(&draw(&folder, "a.html", &["--solutions"]), "1").len(), 4);
    folder
        .run(&["booklet", "round.toml", "--puzzle", "1", "-o", "art/one.svg"])
        .refuses(&["also an input"]);
}
