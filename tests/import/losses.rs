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
            "line": [{"lines": [["R1C1", "R1C2"]]}],
            "text": [{"cells": ["R0C1"], "value": "7\n[[puzzle]]"}],
            "cage": [{"cells": ["R1C1", "R1C2"], "value": "3"}],
            "sparkle": [{"cells": ["R1C1"]}],
            "negative": ["quadruple"],
            "killercage": [{"cells": ["R1C1", "R1C2"], "value": "<9"}],
            "thermometer": [{"lines": [["R1C1", "R0C1"]]}],
            "sandwichsum": [{"cell": "R0C1"}],
        }),
    );
    puzzle["grid"][0][1] = json!({"c": "#FF0000", "value": 2});
    let names = "line,text,cage,sparkle,negative quadruple,killercage label,thermometer,sandwichsum,cell colour,entered digit";
    assert_lost(&fpuzzles_link(&puzzle), &names.split(',').collect::<Vec<_>>());
    let drawn = "{ce:[[,,,],[,,,],[,,,],[,,,]],l:[{wp:[[0.5,0.5]]}],o:[{ct:[-0.5,1.5],te:20}],global:['antiratio']}";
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
    assert_lost(&fpuzzles_link(&fpuzzle(GIVENS, json!({"line": drawing}))), &["line"]);
}

#[test]
fn the_setters_solution_comes_along_so_that_check_compares_it() {
    let other: Vec<_> = "2134341212434321".chars().map(|digit| digit.to_digit(10)).collect();
    let run = import(&fpuzzles_link(&fpuzzle(GIVENS, json!({"solution": other})))).succeeds();
    assert_eq!(checked(&run.stdout)[0]["status"], "mismatch");
}
