//! The examples in the manual work as they are printed.

use crate::common::shipped;
use crate::{HEAD, round};

#[test]
fn the_manifest_page_has_sound_examples() {
    let page = std::fs::read_to_string(shipped("docs/manifest.md")).unwrap();
    let examples: Vec<_> =
        page.split("```toml\n").skip(1).filter_map(|rest| rest.split("```").next()).collect();
    assert_eq!(examples.len(), 4);
    for example in &examples {
        let whole = if example.starts_with("format") {
            example.to_string()
        } else {
            format!("{HEAD}{example}")
        };
        round("").write("round.toml", whole).run(&["check", "round.toml"]).succeeds();
    }
    let folder = round(examples[3]);
    folder.write("sent.csv", "contestant,puzzle,answer\nana,chains,2x1243\n");
    assert_eq!(folder.json(&["grade", "round.toml", "sent.csv"])["standings"][0]["total"], 12);
}
