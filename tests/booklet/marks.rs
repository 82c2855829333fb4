//! Whatever its marks and its text, the page holds every condition that the proof used.

use crate::{CLASSIC, assert_drawn_as, draw, examples_in, places, round, words};

const SHAPES: &str = "circle square diamond shade line arrow cage dot bar pointer outside none";
const UNPROVEN: &str = "[[puzzle]]\nid = 1\npoints = 1\nsize = 6\nunproven = true\nanswer = '1'\n";

fn drawn(fields: &str) -> String {
    draw(&round(&format!("{UNPROVEN}{fields}")), "1.svg", &["--puzzle", "1"])
}

/// What is said of the rules.
fn said(rules: &str) -> Vec<String> {
    words(&drawn(&format!("rules = [{rules}]"))).into_iter().skip(1).map(str::to_owned).collect()
}

#[test]
fn the_example_is_drawn_as_the_manual_shows() {
    assert_drawn_as(&examples_in("docs/marks.md")[0], "marks");
}

#[test]
fn every_shape_replaces_the_note_and_changes_no_proof() {
    for shape in SHAPES.split(' ') {
        let rule = format!(
            "{{ type = 'formula', cells = 'r1c1 r1c2', holds = 'a < b', mark = '{shape}' }}"
        );
        let folder = round(&format!("{CLASSIC}rules = [{rule}]"));
        let svg = draw(&folder, "1.svg", &["--puzzle", "1"]);
        assert!(!svg.contains("N1") && words(&svg)[1].contains(": a &lt; b, where"), "{svg}");
        let broken = round(&format!("{CLASSIC}rules = [{}]", rule.replace('<', ">")));
        broken.run(&["check", "round.toml"]).says(&["no solution"]);
    }
}

#[test]
fn every_rule_with_cells_can_be_marked_and_still_says_what_it_means() {
    let mut marked = 0;
    for (name, puzzle) in crate::rules::examples() {
        let puzzle = puzzle.replace("{ type =", "{ mark = \"none\", type =");
        let folder = round(&puzzle);
        if ["placement", "figure-sum", "queens"].contains(&&*name) {
            folder.run(&["check", "round.toml"]).refuses(&["no cells of its own"]);
        } else if puzzle.contains("mark =") {
            let svg = draw(&folder, "1.svg", &["--puzzle", "1"]);
            let is_said = words(&svg)
                .iter()
                .any(|text| text.starts_with("In r") || text.starts_with("In each of r"));
            assert!(is_said && !svg.contains("N1"), "{name}: {svg}");
            marked += 1;
        }
    }
    assert!(marked > 40);
}

#[test]
fn one_sentence_explains_marks_that_differ_only_in_their_number() {
    let sum = |cells, sum, label| {
        format!(
            "{{ type = 'sum', cells = '{cells}', sum = {sum}, mark = {{ shape = 'outside', label = {label} }} }},"
        )
    };
    let rules = sum("r1c1-r1c3", 11, 11) + &sum("r6c2-r5c2", 7, 7);
    assert_eq!(
        said(&rules),
        [
            "From a number n outside the grid to the first box border: these digits add up to n, and may repeat."
        ]
    );
    let svg = drawn(&format!("rules = [{rules}]"));
    assert_eq!((places(&svg, "11")[0].0, places(&svg, "7")[0].0), (-50.0, 150.0));
    // A label that is not the sum must not be passed off as it.
    let said = said(&(rules + &sum("r2c1-r2c3", 9, 8)));
    assert!(said[2].contains("“8”") && said[2].contains("add up to 9"), "{said:?}");
}

#[test]
fn the_cells_are_listed_wherever_the_mark_leaves_a_doubt() {
    let rule =
        |name, cells, mark| format!("{{ type = '{name}', cells = '{cells}', mark = {mark} }},");
    for (rules, listed) in [
        (rule("odd", "r1c1", "'circle'") + &rule("even", "r2c2", "'circle'"), "In r2c2 (a ring)"),
        (
            rule("thermo", "r1c1 r1c2", "'line'") + &rule("thermo", "r3c2 r3c1", "'line'"),
            "In each of r1c1 r1c2; r3c2 r3c1",
        ),
        (
            rule("renban", "r1c1 r3c3", "'square'") + &rule("renban", "r5c1 r6c6", "'square'"),
            "In each of r1c1 r3c3; r5c1 r6c6",
        ),
        (
            rule("renban", "r5c1-r5c3", "'line'") + &rule("renban", "r5c3-r5c5", "'line'"),
            "In each of r5c1",
        ),
        (rule("renban", "r1c2 r2c3", "'cage'"), "In r1c2 r2c3"),
        (rule("odd", "r1c1", "{ shape = 'shade', colour = 'white' }"), "In r1c1"),
        (
            rule("odd", "r1c1", "{ shape = 'shade', colour = 'red' }")
                + &rule("renban", "r1c1 r1c2", "'shade'"),
            "In r1c1 (red shading)",
        ),
        (rule("renban", "r1c2 r1c3", "'outside'"), "In r1c2 r1c3"),
        (
            rule("renban", "r3c1 r3c2", "'cage'") + "{ type = 'killer', cells = 'r1c1 r1c2' }",
            "In r3c1 r3c2, a dashed cage means only this",
        ),
        (
            "{ type = 'xv', x = ['r1c1 r1c2'], v = ['r2c1 r2c2'], mark = 'dot' }".into(),
            "In r1c1 r1c2 (a white dot)",
        ),
    ] {
        assert!(said(&rules).iter().any(|text| text.starts_with(listed)), "{:?}", said(&rules));
    }
    let apart = rule("odd", "r1c1", "'circle'")
        + &rule("even", "r2c2", "{ shape = 'circle', colour = 'red' }");
    assert_eq!(said(&apart)[1], "In the cells with a red ring: each digit is even.");
}

#[test]
fn that_all_places_are_marked_is_printed_whatever_the_mark_text_and_picture() {
    for rule in [
        "type = 'kropki', white = ['r1c1 r1c2'], all_marked = true",
        "type = 'xv', all_marked = true",
        "type = 'consecutive', pairs = ['r1c1 r1c2'], all_marked = true",
        "type = 'sum-difference', value = 5, pairs = ['r1c1 r1c2']",
        "type = 'diagonal-consecutive', pairs = ['r1c1 r2c2'], all_marked = true",
        "type = 'average', marked = ['r1c1-r1c3'], all_marked = true",
        "type = 'battenburg', marked = ['r1c1:r2c2'], all_marked = true",
        "type = 'rossini', rising = ['r1c1-r1c3'], all_marked = true",
        "type = 'formula', each = 'adjacent', marked = ['r1c1 r1c2'], holds = 'a < b'",
        "type = 'formula', each = '2x2', marked = ['r1c1:r2c2'], holds = 'a < d', text = 'It rises.'",
        "type = 'formula', each = '2x2', marked = [], holds = 'a < d', text = 'It rises.'",
    ] {
        for mark in ["", ", mark = 'dot'", ", mark = 'none'"] {
            let is_it = |text: &String| {
                text.ends_with("it is marked.") || text.starts_with("All such places")
            };
            let rule = format!("{{ {rule}{mark} }}");
            let sentence = said(&rule).into_iter().find(is_it).expect(&rule);
            let folder =
                round(&format!("{UNPROVEN}text = 'Mine.'\npicture = 'p.svg'\nrules = [{rule}]"));
            folder.write("p.svg", "<svg/>");
            for options in [&[][..], &["--instructions"]] {
                let page = draw(&folder, "b.html", options);
                assert!(page.contains("<p>Mine.</p>") && page.contains(&sentence), "{rule}");
            }
        }
    }
    let plain = round(&format!("{CLASSIC}text = 'Classic rules.'")).run(&[
        "booklet",
        "round.toml",
        "-o",
        "b.html",
    ]);
    assert!(!plain.succeeds().stderr.contains("warning"));
}

#[test]
fn a_drawing_has_no_meaning_and_its_label_stays_text() {
    let svg = drawn(
        "marks = [{ shape = 'text', cells = 'r1c1 r1c2', label = '<a&\"b>', colour = 'navy' }]",
    );
    assert!(svg.contains("fill=\"#000080\">&lt;a&amp;") && !svg.contains("<a&"), "{svg}");
    assert_eq!(words(&svg).len(), 1);
}

#[test]
fn shading_needs_no_list_of_its_cells() {
    let region = |cells| format!("{{ type = 'renban', cells = '{cells}', mark = 'shade' }},");
    let said = said(&(region("r1c1 r1c2") + &region("r2c1:r3c2")));
    assert!(
        matches!(&said[..], [one] if one.starts_with("In each region of grey shading: ")),
        "{said:?}"
    );
}

#[test]
fn a_drawing_that_looks_like_a_clue_is_said_to_be_none() {
    let svg = drawn(
        "rules = [{ type = 'kropki', white = ['r1c1 r1c2'] }]\nmarks = [{ shape = 'dot', cells = 'r2c1 r2c2' }]",
    );
    assert!(words(&svg).contains(&"In r2c1 r2c2, a white dot is only a drawing."), "{svg}");
}

#[test]
fn a_second_sign_on_one_corner_becomes_a_note() {
    let sign =
        |cells| format!("{{ type = 'arithmetic', cells = '{cells}', op = '+', value = 7 }},");
    assert!(
        said(&(sign("r1c1 r2c2") + &sign("r1c2 r2c1")))
            .iter()
            .any(|text| text.starts_with("N1 (r1c2 r2c1)"))
    );
}
