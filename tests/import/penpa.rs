//! Penpa+ links: a 4×4 sudoku on a picture with a margin all round.

use std::io::Write;

use base64::Engine;

use super::*;

/// The lattice's side, with the margin and two cells of padding each way, and its area.
const SIDE: usize = 10;
const AREA: usize = SIDE * SIDE;
const HEADER: &str = "sudoku,6,6,38,0,1,1,266,266,0,0,0,1,0,0,Title: Maze%2C small,Author: A. Setter,\
    https://example.org/a,b,Normal rules.<br>Here a < b %2Eamp; <b>c</b> %2F 1.%2DDone.,OFF,false";

/// Rows and columns count from 1, so 0 is the margin.
fn centre(row: usize, column: usize) -> usize {
    (row + 2) * SIDE + column + 2
}

fn corner(row: usize, column: usize) -> usize {
    AREA + centre(row, column)
}

fn right_side(row: usize, column: usize) -> String {
    (3 * AREA + centre(row, column)).to_string()
}

fn inner(row: usize, column: usize, corner: usize) -> usize {
    4 * (AREA + centre(row, column)) + corner
}

fn deflated(text: &str) -> String {
    let mut packer = flate2::write::DeflateEncoder::new(Vec::new(), flate2::Compression::fast());
    packer.write_all(text.as_bytes()).unwrap();
    base64::engine::general_purpose::STANDARD.encode(packer.finish().unwrap())
}

/// `drawing` with the givens and the boxes added.
fn text_of(header: &str, mut drawing: Value, entered: &Value) -> String {
    for (at, digit) in GIVENS.chars().enumerate().filter(|it| it.1 != '.') {
        drawing["number"][centre(at / 4 + 1, at % 4 + 1).to_string()] = json!([digit, 1, "1"]);
    }
    for at in 0..4 {
        drawing["lineE"][format!("{},{}", corner(2, at), corner(2, at + 1))] = json!(2);
        drawing["lineE"][format!("{},{}", corner(at, 2), corner(at + 1, 2))] = json!(2);
    }
    let steps = (0..16).map(|at| {
        if at == 0 {
            centre(1, 1)
        } else if at % 4 == 0 {
            SIDE - 3
        } else {
            1
        }
    });
    let text =
        format!("{header}\n[1,1,1,1]\n{{}}\n{drawing}\n{entered}\n{}", Value::from_iter(steps));
    text.replace('z', "zZ")
        .replace("\"number\"", "zN")
        .replace("\"lineE\"", "zE")
        .replace("null", "zO")
}

fn link(drawing: Value) -> String {
    format!(
        "https://example.org/penpa-edit/#m=solve&p={}",
        deflated(&text_of(HEADER, drawing, &json!(null)))
    )
}

#[test]
fn the_grid_the_words_and_the_key_come_over() {
    let (row, column) = (centre(2, 0).to_string(), centre(5, 3).to_string());
    let arrows = json!({
        "symbol": {&row: [5, "arrow_Short", 1], &column: [3, "arrow_Short", 1]},
        "number": {&row: ["B", 4, "6"], &column: ["A", 4, "6"]},
    });
    let run = import(&link(arrows)).succeeds().says(&["states no rules", "taken for the `key`"]);
    let puzzle = fields(&run.stdout);
    assert_eq!(puzzle["name"].as_str(), Some("Maze, small"));
    assert_eq!(puzzle["source"].as_str(), Some("By A. Setter. Imported from Penpa+."));
    assert_eq!(puzzle["text"].as_str(), Some("Normal rules.\nHere a < b & c = 1.\nDone.\n"));
    assert_eq!(puzzle["key"].to_string(), r#"["r4c3-r1c3", "row 2"]"#);
    assert!(["rules", "marks", "boxes"].iter().all(|field| puzzle.get(field).is_none()));
    assert_eq!(checked(&run.stdout)[0]["solutions"], json!([SOLUTION]));
}

#[test]
fn a_link_reads_the_same_however_it_was_passed_on() {
    let clean = link(json!({}));
    let (start, data) = clean.split_once("p=").unwrap();
    let encoded = data.replace('+', "%2B").replace('/', "%2F").replace('=', "%3D");
    for other in [
        clean.replace('#', "?"),
        clean.trim_end_matches('=').to_owned(),
        clean.replace("https://", ""),
        clean.replace('&', "&amp;"),
        format!("{start}p={encoded}"),
        format!("<{clean}>"),
    ] {
        assert_eq!(import(&other).succeeds().stdout, import(&clean).stdout, "{other}");
    }
}

#[test]
fn each_usual_drawing_becomes_its_rule_with_a_remark() {
    let dash = |from: usize, to: usize| (format!("{from},{to}"), json!(10));
    let sides = [(3, 0, 1), (3, 0, 2), (3, 2, 3), (4, 0, 1), (4, 1, 3), (4, 2, 3)];
    let dashes = sides.map(|(column, a, b)| dash(inner(4, column, a), inner(4, column, b)));
    let run = import(&link(json!({
        "killercages": [[], [centre(1, 1), centre(1, 2)]],
        "cage": serde_json::Map::from_iter(dashes),
        "numberS": {inner(1, 1, 0).to_string(): [" 3", 1], inner(4, 3, 0).to_string(): ["3", 1]},
        "thermo": [[centre(1, 2), centre(1, 3)]],
        "arrows": [[centre(2, 2), centre(2, 3), centre(3, 4)]],
        "symbol": {
            right_side(3, 1): [8, "circle_SS", 1],
            right_side(2, 3): [2, "circle_SS", 1],
            right_side(4, 1): [3, "inequality", 1],
            centre(2, 1).to_string(): [3, "circle_L", 1],
            centre(4, 1).to_string(): [3, "square_L", 1],
        },
        "number": {right_side(3, 2): ["V", 1, "5"]},
    })));
    let run = run.succeeds().says(&[
        "killer cage",
        "Thermometers",
        "Arrows",
        "White dots",
        "X and V",
        "Inequality",
        "Grey circles",
    ]);
    assert_eq!(
        listed(&run.stdout, "rules"),
        [
            r#"{ type = "killer", sum = 3, cells = "r1c1 r1c2" }"#,
            r#"{ type = "killer", sum = 3, cells = "r4c3 r4c4" }"#,
            r#"{ type = "thermo", cells = "r1c2 r1c3" }"#,
            r#"{ type = "arrow", circle = "r2c2", cells = "r2c3 r3c4" }"#,
            r#"{ type = "kropki", white = ["r3c1 r3c2"], black = ["r2c3 r2c4"] }"#,
            r#"{ type = "greater", cells = "r4c1 r4c2" }"#,
            r#"{ type = "odd", cells = "r2c1" }"#,
            r#"{ type = "even", cells = "r4c1" }"#,
            r#"{ type = "xv", v = ["r3c2 r3c3"] }"#,
        ]
    );
    assert_eq!(checked(&run.stdout)[0]["solutions"], json!([SOLUTION]));
    let diagonal = json!({"freelineE": {format!("{},{}", corner(0, 4), corner(4, 0)): 12}});
    let run = import(&link(diagonal)).succeeds().says(&["main diagonal"]);
    assert_eq!(listed(&run.stdout, "rules"), [r#"{ type = "distinct", cells = "diagonal up" }"#]);
}

#[test]
fn any_other_drawing_is_a_mark_or_is_named() {
    let step = |from, to| format!("{from},{to}");
    let run = import(&link(json!({
        "killercages": [[centre(1, 1), centre(1, 2)]],
        "numberS": {inner(1, 1, 0).to_string(): ["2×", 1]},
        "line": {step(centre(3, 1), centre(3, 2)): 8, step(centre(3, 2), centre(4, 2)): 8},
        "symbol": {right_side(2, 1): [1, "circle_SS", 1], centre(4, 4).to_string(): [1, "star", 1]},
        "number": {right_side(2, 1): ["3", 1, "6"], centre(0, 2).to_string(): ["10", 1, "1"]},
        "surface": {centre(2, 2).to_string(): 8},
        "polygon": [[corner(1, 1), corner(1, 2), corner(2, 2)]],
    })));
    let run = run.succeeds().says(&["mean nothing to the solver", "shape star", "polygon"]);
    assert!(listed(&run.stdout, "rules").is_empty());
    assert_eq!(
        listed(&run.stdout, "marks"),
        [
            r#"{ shape = "cage", label = "2×", cells = "r1c1 r1c2" }"#,
            r##"{ shape = "line", colour = "#f00", cells = "r3c1 r3c2 r4c2" }"##,
            r#"{ shape = "dot", label = "3", cells = "r2c1 r2c2" }"#,
            r##"{ shape = "shade", colour = "#999", cells = "r2c2" }"##,
            r#"{ shape = "outside", label = "10", cells = "r1c2-r4c2" }"#,
        ]
    );
    assert_eq!(checked(&run.stdout)[0]["status"], "unique");
}

#[test]
fn a_line_through_a_point_of_no_known_kind_is_named() {
    let step = format!("{},{}", centre(3, 1), 20 * AREA);
    import(&link(json!({ "freeline": {step: 8} }))).succeeds().says(&["line", "not of the grid"]);
}

#[test]
fn the_answer_is_the_setters_and_never_a_solvers() {
    let open = || SOLUTION.chars().zip(GIVENS.chars()).enumerate().filter(|it| it.1.1 == '.');
    let point = |at: usize| centre(at / 4 + 1, at % 4 + 1);
    let numbers = Value::from_iter(open().map(|(at, (digit, _))| format!("{},{digit}", point(at))));
    let entered = json!({"number": serde_json::Map::from_iter(
        open().map(|(at, (digit, _))| (point(at).to_string(), json!([digit, 2, "1"])))
    )});
    let edit = format!(
        "https://example.org/#m=edit&p={}",
        deflated(&text_of(HEADER, json!({}), &entered))
    );
    let with = |answer: Value| format!("{}&a={}", link(json!({})), deflated(&answer.to_string()));
    let solution = |link: &str| {
        let puzzle = fields(&import(link).succeeds().stdout);
        puzzle.get("solution").map(|rows| rows.as_str().unwrap().replace('\n', ""))
    };
    for link in
        [with(json!([[], [], [], [], &numbers, []])), with(json!([["33"], &numbers])), edit.clone()]
    {
        assert_eq!(solution(&link).as_deref(), Some(SOLUTION));
    }
    assert_eq!(solution(&format!("{edit}&l=solvedup")), None);
    import(&with(json!([[], [], [], [], [&numbers[0]], []])))
        .succeeds()
        .says(&["not a whole grid"]);
}

#[test]
fn what_cannot_be_read_is_refused_with_the_reason() {
    let of = |text: &str| format!("https://example.org/#m=solve&p={}", deflated(text));
    let headed = |from, to| of(&text_of(&HEADER.replace(from, to), json!({}), &json!(null)));
    let whole = link(json!({}));
    for (link, reason) in [
        (headed("38,0,1,1", "38,90,1,1"), "turned or mirrored"),
        (headed("sudoku,", "hex,"), "a `hex` grid"),
        (headed("sudoku,6,6", "sudoku,7,6"), "not one square grid"),
        (of("9,9,38"), "first version"),
        (of(HEADER), "damaged"),
        (whole[..whole.len() - 40].to_owned(), "cut short"),
    ] {
        import(&link).refuses(&[reason]);
    }
    let folder = Folder::new();
    folder
        .write("link.txt", of(&" ".repeat(9 << 20)))
        .run(&["import", "link.txt"])
        .refuses(&["limit of 8 MiB"]);
}

#[test]
fn a_drawing_in_doubt_is_never_a_rule() {
    let drawing = json!({
        "killercages": [[centre(1, 1), centre(1, 2)], [centre(1, 2), centre(1, 3)]],
        "numberS": {inner(1, 1, 0).to_string(): ["3", 1], inner(1, 2, 0).to_string(): ["5", 1]},
        "symbol": {right_side(3, 1): [1, "circle_SS", 1]},
        "lineE": {right_side(4, 1): 98},
    });
    let colours = json!({"symbol": {right_side(3, 1): "rgb(0, 0, 0)"}});
    let text = format!("{}{}1\n{colours}", text_of(HEADER, drawing, &json!(null)), "\n".repeat(8));
    let run = import(&format!("https://example.org/#m=solve&p={}", deflated(&text)))
        .says(&["cross on a line"]);
    assert!(listed(&run.stdout, "rules").is_empty());
    assert_eq!(
        listed(&run.stdout, "marks"),
        [
            r#"{ shape = "cage", label = "3", cells = "r1c1 r1c2" }"#,
            r#"{ shape = "cage", label = "5", cells = "r1c2 r1c3" }"#,
            r#"{ shape = "dot", filled = true, cells = "r3c1 r3c2" }"#,
        ]
    );
}
