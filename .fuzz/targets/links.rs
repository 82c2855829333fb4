//! Links and files for `import`. What comes out is read as a manifest.
#![no_main]

use libfuzzer_sys::fuzz_target;

fuzz_target!(|text: &str| {
    if let Some(table) = gridmark::import_table(text) {
        let head = "format = 1\ntitle = 't'\n[defaults]\npoints = 1\nkey = ['row 1']\n";
        let _ = gridmark::Round::parse("round.toml", &format!("{head}{table}"));
    }
});
