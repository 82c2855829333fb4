//! Whole manifests: TOML, fields, rules and groups.
#![no_main]

use libfuzzer_sys::fuzz_target;

fuzz_target!(|text: &str| {
    if let Err(error) = gridmark::Round::parse("round.toml", text) {
        assert!(!error.to_string().is_empty());
    }
});
