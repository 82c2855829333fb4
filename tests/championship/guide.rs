//! The guide's commands work, and print what it shows.

use std::path::Path;

use crate::common::{Folder, files_under, shipped};
use crate::run;

#[test]
fn the_guide_can_be_followed_as_it_is_written() {
    let folder = Folder::new();
    for top in ["rounds", "submissions"] {
        for (path, bytes) in files_under(Path::new(&shipped(top))) {
            folder.write(&format!("{top}/{}", path.to_string_lossy()), bytes);
        }
    }
    let guide = std::fs::read_to_string(shipped("docs/championship.md")).unwrap();
    let blocks = guide.split("```").filter(|it| it.starts_with("sh") || it.starts_with("console"));
    let (mut printed, mut commands) = (String::new(), 0);
    for line in blocks.flat_map(|block| block.lines().skip(1)) {
        match line.trim_start_matches("$ ").strip_prefix("gridmark ") {
            Some(command) => {
                (printed, commands) = (run(&folder, command).succeeds().stdout, commands + 1)
            }
            None => assert!(printed.lines().any(|own| own == line), "no {line:?} in:\n{printed}"),
        }
    }
    assert!(commands >= 10);
}
