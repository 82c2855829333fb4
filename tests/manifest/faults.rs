//! A faulty manifest is refused with each fault's line and a hint.

use gridmark::Round;
use snapbox::Data;

use crate::HEAD;
use crate::common::shipped;

/// The line of each error, after checking that it has a hint and quotes that very line.
#[track_caller]
fn faulty_lines(text: &str, shown: &str) -> Vec<usize> {
    let errors = format!("\n\n{shown}");
    let errors = errors.split("\n\nerror: ").skip(1);
    let line_of = |error: &str| {
        let place = error.split_once("--> round.toml:").unwrap_or_else(|| panic!("{error}")).1;
        let line: usize = place.split(':').next().unwrap().parse().unwrap();
        assert!(error.contains("= hint: "), "{error}");
        let written = text.lines().nth(line - 1).unwrap_or_default().trim();
        // The renderer shortens a long line, and shows hidden characters in its own way.
        assert!(written.len() > 100 || !written.is_ascii() || error.contains(written), "{error}");
        line
    };
    errors.map(line_of).collect()
}

/// Each file in `faults/` has several faults, and the text that they get is beside it.
#[test]
fn every_fault_is_shown_once_with_its_line_and_a_hint() {
    let files = std::fs::read_dir(shipped("tests/manifest/faults")).unwrap();
    let mut manifests: Vec<_> = files.map(|file| file.unwrap().path()).collect();
    manifests.retain(|path| path.extension().is_some_and(|end| end == "toml"));
    assert!(!manifests.is_empty());
    for path in manifests {
        let text = std::fs::read_to_string(&path).unwrap();
        let shown = Round::parse("round.toml", &text).unwrap_err().to_string();
        assert!(faulty_lines(&text, &shown).is_sorted(), "{shown}");
        let expected = Data::read_from(&path.with_extension("txt"), None).raw();
        snapbox::assert_data_eq!(shown + "\n", expected);
    }
}

#[test]
fn a_syntax_error_has_its_line_and_the_hint_that_fits() {
    for (line, hint) in [
        ("name = Club round", "in quotes"),
        ("points = 7,5", "7.5"),
        ("unproven = False", "lower case"),
        ("name: Colon", "`name = value`"),
        ("This is a remark", "start a remark with #"),
        ("my name = \"Two words\"", "check the quotes"),
        ("name = “Curly”", "curly quotes"),
        ("name = ‘Curly’", "curly quotes"),
        ("points\u{a0}= 5", "no-break space"),
        (r#"picture = "art\one.png""#, "two backslashes"),
        ("opens = 16.01.2026 12:00", "2026-01-16T12:00:00+01:00"),
        ("id = 2", "each field once"),
        ("source = \"Never closed", "check the quotes"),
        (r#"source = ["one" "two"]"#, "commas"),
    ] {
        let points = if line.starts_with("points") { "" } else { "points = 1" };
        let text = format!("{HEAD}[[puzzle]]\nid = 1\n{line}\nanswer = \"x\"\n{points}\n");
        let shown = Round::parse("round.toml", &text).unwrap_err().to_string();
        assert_eq!(faulty_lines(&text, &shown), [5], "{shown}");
        assert!(shown.split_once("= hint: ").unwrap().1.contains(hint), "{shown}");
    }
}

#[test]
fn what_an_open_long_text_swallows_is_not_called_missing() {
    let text = format!("{HEAD}[[puzzle]]\nid = 1\nname = \"\"\"Open\nanswer = \"x\"\npoints = 1");
    let shown = Round::parse("round.toml", &text).unwrap_err().to_string();
    assert_eq!(faulty_lines(&text, &shown), [7], "{shown}");
}

#[test]
fn damage_to_one_line_of_a_sound_manifest_is_blamed_on_that_line() {
    let sound = std::fs::read_to_string(shipped("src/cli/init/round.toml")).unwrap();
    let signs: Vec<_> = "\"'“”[]{}=,:\\\u{a0}é0x-/.".chars().collect();
    let (mut random, mut refused, mut blamed) = (fastrand::Rng::with_seed(1), 0, 0);
    for _ in 0..600 {
        let mut lines: Vec<Vec<char>> = sound.lines().map(|line| line.chars().collect()).collect();
        let at = random.usize(..lines.len());
        let place = random.usize(..=lines[at].len());
        lines[at].insert(place, *random.choice(&signs).unwrap());
        let text: String = lines.iter().map(|line| String::from_iter(line) + "\n").collect();
        if let Err(error) = Round::parse("round.toml", &text) {
            let lines = faulty_lines(&text, &error.to_string());
            assert!(!lines.is_empty(), "{text}");
            refused += 1;
            blamed += usize::from(lines.contains(&(at + 1)));
        }
    }
    // A bracket or a long text that is left open shows only where the parser gives up.
    assert!(refused > 300 && blamed * 100 >= refused * 95, "{blamed} of {refused}");
}

#[test]
fn a_quoted_line_cannot_steer_a_terminal() {
    let error =
        gridmark::Round::parse("round.toml", "format = 1\ntitel = \"\u{9b}31m\"").unwrap_err();
    assert!(error.to_string().contains("titel = \"\u{fffd}31m\""), "{error}");
}
