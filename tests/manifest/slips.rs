//! Each file in `slips/` has several faults, and the text that they get is beside it.

use std::path::Path;

use gridmark::Round;
use snapbox::Data;

use crate::common::shipped;

#[test]
fn every_fault_is_shown_once_with_its_line_and_a_hint() {
    let files = std::fs::read_dir(shipped("tests/manifest/slips"))
        .unwrap()
        .map(|file| file.unwrap().path());
    let manifests: Vec<_> =
        files.filter(|path| path.extension().is_some_and(|end| end == "toml")).collect();
    assert!(!manifests.is_empty());
    for path in manifests {
        let shown = Round::parse("round.toml", &std::fs::read_to_string(&path).unwrap())
            .unwrap_err()
            .to_string();
        let errors = shown.lines().filter(|line| line.starts_with("error")).count();
        assert_eq!(shown.matches("--> round.toml:").count(), errors, "{shown}");
        assert_eq!(shown.matches("= hint:").count(), errors, "{shown}");
        snapbox::assert_data_eq!(
            shown + "\n",
            Data::read_from(&path.with_extension("txt"), None).raw()
        );
    }
}

#[test]
fn no_damage_to_a_manifest_causes_a_panic_or_a_silent_refusal() {
    let mut rng = fastrand::Rng::with_seed(1);
    let signs: Vec<_> = "\"'“”’[]{}=,:#\\\n\u{a0}é0x-/.".chars().collect();
    for name in ["rules", "formulas", "groups", "syntax-with-a-remedy", "grids"] {
        let text = std::fs::read_to_string(
            Path::new(&shipped("tests/manifest/slips")).join(format!("{name}.toml")),
        );
        let original: Vec<_> = text.unwrap().chars().collect();
        for _ in 0..60 {
            let mut damaged = original.clone();
            for _ in 0..rng.usize(1..4) {
                let at = rng.usize(..damaged.len());
                let end = damaged.len().min(at + rng.usize(..3));
                damaged.splice(at..end, rng.choice(&signs).copied());
            }
            let text = String::from_iter(damaged);
            assert!(
                Round::parse("round.toml", &text).unwrap_err().to_string().contains("error"),
                "{text}"
            );
        }
    }
}
