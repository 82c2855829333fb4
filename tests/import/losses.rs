use super::*;

/// Each of `names` is on standard error, in a comment and in the credit, and the rest still works.
#[track_caller]
fn assert_lost(link: &str, names: &[&str]) {
    let run = import(link).succeeds().says(names);
    for name in names {
        assert!(run.stdout.contains(&format!("# - {name}")), "{name} in {}", run.stdout);
        assert!(fields(&run.stdout)["source"].as_str().unwrap().contains(name));
    }
    checked(&run.stdout);
}

#[test]
fn drawings_and_unknown_constraints_are_named() {
    let mut puzzle = fpuzzle(
        GIVENS,
        json!({
            "line": [{"lines": [["R1C1", "R0C2"]]}],
            "text": [{"cells": ["R0C1"], "value": "7\n[[puzzle]] and more"}],
            "cage": [{"cells": ["R0C1", "R1C2"], "value": "3"}],
            "sparkle": [{"cells": ["R1C1"]}],
            "negative": ["quadruple"],
            "killercage": [{"cells": ["R1C1", "R1C2"], "value": "<9"}],
            "thermometer": [{"lines": [["R1C1", "R0C1"]]}],
            "sandwichsum": [{"cell": "R0C1"}],
        }),
    );
    puzzle["grid"][0][1] = json!({"c": "#FF0000", "value": 2});
    let names = "line,text,cage,sparkle,negative quadruple,killercage label,thermometer,sandwichsum,entered digit";
    assert_lost(&fpuzzles_link(&puzzle), &names.split(',').collect::<Vec<_>>());
    let drawn = "{ce:[[,,,],[,,,],[,,,],[,,,]],l:[{wp:[[0.5,0.5]]}],o:[{ct:[-0.5,1.5],w:3,c2:red}],global:['antiratio']}";
    assert_lost(drawn, &["line", "overlay", "antiratio"]);
    assert_lost(
        ".FullRank~R1~3~.Sparkle~1.Var~A.Thermo~R1C1~VA",
        &["FullRank", "Sparkle", "Var", "Thermo"],
    );
}

#[test]
fn a_constraint_too_wide_for_a_formula_is_named() {
    let cells: String = (0..27).map(|at| format!("~R{}C{}", at / 9 + 1, at % 9 + 1)).collect();
    assert_lost(&format!(".CountingCircles{cells}"), &["CountingCircles"]);
}

#[test]
fn a_choice_is_lost_whole_when_one_of_its_parts_is() {
    let run = import(".Shape~4x4.Or.~R1C1_1.FullRank~R1~3~.End").succeeds().says(&["Or"]);
    assert!(
        fields(&run.stdout).get("rules").is_none() && fields(&run.stdout).get("grid").is_none()
    );
}

#[test]
fn digits_from_zero_keep_their_order_but_no_arithmetic() {
    let text = ".Shape~4x4~0-3.~R1C1_0~R2C2_3~R3C1_1~R3C4_2~R4C3_1.Thermo~R1C1~R1C2~R1C3~R1C4.Cage~1~R1C1~R1C2";
    assert_lost(text, &["Cage"]);
    assert_eq!(checked(&import(text).stdout)[0]["solutions"], json!(["0123230110323210"]));
}

#[test]
fn the_drawing_of_an_imported_constraint_is_no_loss() {
    let lines = json!([["R1C1", "R1C2"]]);
    let drawing = json!([{"lines": lines, "fromConstraint": "Renban"}]);
    let both = fpuzzle(GIVENS, json!({"renban": [{"lines": lines}], "line": drawing}));
    assert_eq!(import(&fpuzzles_link(&both)).succeeds().stderr, "");
    import(&fpuzzles_link(&fpuzzle(GIVENS, json!({"line": drawing})))).says(&["`marks`", "line"]);
}

#[test]
fn the_setters_solution_comes_along_so_that_check_compares_it() {
    let other: Vec<_> = "2134341212434321".chars().map(|digit| digit.to_digit(10)).collect();
    let run = import(&fpuzzles_link(&fpuzzle(GIVENS, json!({"solution": other})))).succeeds();
    assert_eq!(checked(&run.stdout)[0]["status"], "mismatch");
}

/// A SudokuPad puzzle with 2×2 boxes, these givens and further fields.
fn sudokupad(givens: &str, mut fields: Value) -> String {
    let cell =
        |sign: &u8| char::from(*sign).to_digit(10).map_or(json!({}), |it| json!({"value": it}));
    fields["cells"] =
        givens.as_bytes().chunks(4).map(|row| row.iter().map(cell).collect::<Value>()).collect();
    let region = |at: usize| {
        (0..4).map(|i| json!([at / 2 * 2 + i / 2, at % 2 * 2 + i % 2])).collect::<Value>()
    };
    fields["regions"] = (0..4).map(region).collect();
    fields.to_string()
}

#[test]
fn a_hidden_cage_proves_nothing() {
    for hiding in
        [json!({"hidden": true}), json!({"style": "hidden"}), json!({"outlineC": "#0000"})]
    {
        let mut cage = json!({"cells": [[2, 0], [2, 1]], "value": "3", "unique": true});
        cage.as_object_mut().unwrap().extend(hiding.as_object().unwrap().clone());
        let link = sudokupad("123434122.4.....", json!({"cages": [cage]}));
        assert_lost(&link, &["hidden cage"]);
        assert_eq!(checked(&import(&link).stdout)[0]["status"], "multiple");
    }
    let row = json!({"cells": [[0, 3], [0, 2], [0, 1], [0, 0]], "unique": true, "hidden": true});
    assert_eq!(import(&sudokupad(GIVENS, json!({"cages": [row]}))).succeeds().stderr, "");
}

#[test]
fn notes_are_read_for_what_they_say() {
    let notes =
        ["antiknight: false", "antiking: True", "norowcol: false", "rules: One.", "rules: Two."];
    let cages: Vec<_> = notes.iter().map(|note| json!({"value": note})).collect();
    let link = sudokupad(GIVENS, json!({"cages": cages, "metadata": {"rules": "Two."}}));
    let puzzle = fields(&import(&link).succeeds().stdout);
    assert_eq!(puzzle["rules"].to_string(), r#"["antiking"]"#);
    assert_eq!(puzzle["text"].as_str(), Some("One.\n\nTwo.\n"));
}

#[test]
fn what_a_clue_was_taken_for_is_said() {
    let mut cage = json!({"cells": [[0, 1], [0, 2]], "value": "5", "unique": true});
    import(&sudokupad(GIVENS, json!({"cages": [&cage]}))).says(&["taken for a killer cage"]);
    cage["sum"] = json!(5);
    assert_eq!(import(&sudokupad(GIVENS, json!({"cages": [cage]}))).succeeds().stderr, "");
    import(".Shape~4x4.RegionSumLine~R4C4~R4C3~R4C2~R4C1~R4C4").succeeds().says(&["closed loop"]);
}

#[test]
fn a_long_link_that_is_not_read_is_not_called_short() {
    let data = "A".repeat(70);
    for (start, kind) in [
        ("https://sudokumaker.app/?puzzle=", "SudokuMaker"),
        ("https://sudokupad.app/scf", "`scf`"),
        ("https://example.org/p?sudoku/9/9/", "of this kind"),
    ] {
        assert!(
            !import(&format!("{start}{data}"))
                .refuses(&["does not read", kind])
                .stderr
                .contains("short")
        );
    }
}

#[test]
fn the_sudoku_inside_a_margin_is_found() {
    let mut puzzle = fpuzzle(
        "..7....1.3....4....2..3....2........",
        json!({"thermometer": [{"lines": [["R2C2", "R2C3"]]}], "text": [{"cells": ["R4C6"], "value": "5"}]}),
    );
    for (row, column) in (0..36).map(|at| (at / 6, at % 6)) {
        let is_inside = (1..5).contains(&row) && (1..5).contains(&column);
        puzzle["grid"][row][column]["region"] =
            json!(is_inside.then(|| (row - 1) / 2 * 2 + (column - 1) / 2));
    }
    let run = import(&fpuzzles_link(&puzzle)).succeeds();
    assert_eq!(checked(&run.stdout)[0]["solutions"], json!([SOLUTION]));
    for line in [
        r#"{ type = "thermo", cells = "r1c1 r1c2" }"#,
        r#"{ shape = "outside", label = "7", cells = "r1c2-r4c2" }"#,
        r#"{ shape = "outside", label = "5", cells = "r3c4-r3c1" }"#,
    ] {
        assert!(run.stdout.contains(line), "{}", run.stdout);
    }
    puzzle["grid"][1][1]["region"] = json!(null);
    puzzle["grid"][0][2] = json!({"region": null});
    import(&fpuzzles_link(&puzzle)).succeeds().says(&["hold 4 cells at most", "margin"]);
}

#[test]
fn what_is_only_drawn_comes_over_as_marks() {
    let mut drawn = fpuzzle(
        GIVENS,
        json!({
            "line": [{"lines": [["R1C1", "R1C2", "R2C3"]], "outlineC": "#00CC00", "width": 0.3}],
            "circle": [{"cells": ["R3C1", "R3C2"], "baseC": "#000000", "value": "2", "width": 0.3}],
            "cage": [{"cells": ["R4C1", "R4C2"], "value": "12×"}],
        }),
    );
    drawn["grid"][0][1]["c"] = json!("#FF0000");
    drawn["grid"][3][3]["c"] = json!("#FF0000");
    let pad = json!({
        "lines": [{"wayPoints": [[0.5, 0.5], [0.5, 3.5], [1.5, 3.5]]}, {"wayPoints": [[3, 0], [3, 1]], "color": "red"}],
        "arrows": [{"wayPoints": [[-0.3, 0.7], [-0.05, 0.95]]}],
        "overlays": [{"center": [-0.5, 0.5], "text": "9"}, {"center": [2, 2], "rounded": true, "borderColor": "#000"}],
        "underlays": [{"center": [2.5, 1.5], "width": 1, "height": 1, "backgroundColor": "#cfcfcf"}],
    });
    for (link, marks) in [
        (
            fpuzzles_link(&drawn),
            &[
                r##"{ shape = "shade", colour = "#f00", cells = "r1c2 r4c4" }"##,
                r##"{ shape = "line", colour = "#0c0", filled = true, cells = "r1c1 r1c2 r2c3" }"##,
                r#"{ shape = "dot", label = "2", filled = true, cells = "r3c1 r3c2" }"#,
                r#"{ shape = "cage", label = "12×", cells = "r4c1 r4c2" }"#,
            ][..],
        ),
        (
            sudokupad(GIVENS, pad),
            &[
                r#"{ shape = "line", cells = "r1c1-r1c4 r2c4" }"#,
                r##"{ shape = "bar", colour = "#f00", cells = "r3c1 r4c1" }"##,
                r#"{ shape = "dot", cells = "r2c2 r2c3 r3c2 r3c3" }"#,
                r##"{ shape = "shade", colour = "#cfcfcf", cells = "r3c2" }"##,
                r#"{ shape = "outside", label = "9", cells = "r1c2 r2c3 r3c4" }"#,
            ],
        ),
    ] {
        let run = import(&link).succeeds().says(&["mean nothing to the solver"]);
        assert_eq!(listed(&run.stdout, "marks"), marks);
        assert!(!run.stdout.contains("without"));
        assert_eq!(checked(&run.stdout)[0]["status"], "unique");
    }
}

#[test]
fn a_drawing_that_a_mark_would_misstate_is_named() {
    for text in [json!({"value": ">", "angle": 180}), json!({"value": "4", "fontC": "#00000000"})] {
        let mut text = text;
        text["cells"] = json!(["R1C1", "R1C2"]);
        assert_lost(&fpuzzles_link(&fpuzzle(GIVENS, json!({"text": [text]}))), &["text"]);
    }
    let chevron = json!({"lines": [{"wayPoints": [[2.4, 0.9], [2.5, 1.1], [2.6, 0.9]]}]});
    assert_lost(&sudokupad(GIVENS, chevron), &["line"]);
}

#[test]
fn no_link_is_lost_whatever_ends_its_line() {
    let link = fpuzzles_link(&fpuzzle(GIVENS, json!({})));
    for end in ["\n", "\r\n", "\r"] {
        let folder = Folder::new();
        let run = folder.write("links.txt", [&*link; 3].join(end)).run(&["import", "links.txt"]);
        assert_eq!(run.stdout.matches("[[puzzle]]").count(), 3);
    }
}
