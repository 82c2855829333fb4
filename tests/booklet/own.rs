//! What is still printed beside a setter's own `text` and `picture`.

use crate::{CLASSIC, draw, places, round, words};

const FORMULA: &str = "{ type = 'formula', cells = 'r1c1 r4c4', holds = 'a < b' }";

fn with_picture(rules: &str) -> (String, String) {
    let folder = round(&format!("{CLASSIC}picture = 'p.svg'\nrules = [{rules}]"));
    let run = folder.write("p.svg", "<svg/>").run(&[
        "booklet",
        "round.toml",
        "-o",
        "1.svg",
        "--puzzle",
        "1",
    ]);
    (folder.read("1.svg"), run.succeeds().stderr)
}

#[test]
fn a_text_never_replaces_what_no_picture_shows() {
    let said = |text: &str, rule: &str| {
        let puzzle = format!(
            "[[puzzle]]\nid = 1\npoints = 1\nsize = 6\nunproven = true\nanswer = '1'\n{text}\nrules = [{rule}]"
        );
        let svg = draw(&round(&puzzle), "1.svg", &["--puzzle", "1"]);
        words(&svg).into_iter().skip(1).map(str::to_owned).collect::<Vec<_>>()
    };
    for rule in [
        "'antiknight'",
        "'antiking'",
        "'nonconsecutive'",
        "'symmetric-unequal'",
        "'disjoint-groups'",
        "'touchy'",
        "'quadro'",
        "{ type = 'queens', values = [6] }",
        "{ type = 'formula', each = 'adjacent', holds = 'a + b != 7' }",
        "{ type = 'formula', each = 'adjacent', holds = 'a + b != 7', text = 'No 7s.' }",
        "{ type = 'sum', cells = 'r1c1 r2c2', sum = 5, mark = 'none' }",
        FORMULA,
    ] {
        let own = said("text = 'Mine.'", rule);
        assert!(!own.is_empty() && said("", rule).starts_with(&own[..1]), "{rule}");
    }
    assert_eq!(said("text = 'Mine.'", "{ type = 'thermo', cells = 'r1c1 r1c2' }"), [""; 0]);
}

#[test]
fn a_picture_of_a_square_grid_has_the_key_arrows_and_no_notes() {
    let (svg, warning) = with_picture(FORMULA);
    assert!(svg.contains("<image x=\"0\" y=\"0\" width=\"400\" height=\"400\""));
    assert!(matches!(places(&svg, "1A")[..], [(x, y)] if x < 0.0 && (100.0..200.0).contains(&y)));
    assert!(!svg.contains("N1") && places(&svg, "1").is_empty());
    assert!(warning.contains("its `picture` is printed in place of") && warning.contains("a < b"));
}

#[test]
fn a_picture_with_clues_outside_the_grid_has_its_arrows_on_a_plan_beside_it() {
    let (svg, _) = with_picture("{ type = 'skyscraper', cells = 'row 4', count = 3 }");
    assert!(svg.contains("<image x=\"-1300\" y=\"0\" width=\"1000\""));
    assert_eq!(places(&svg, "1A").len(), 1);
}
