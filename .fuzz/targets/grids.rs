//! Grids, symbols and boxes, split at `;`.
#![no_main]

use gridmark_fuzz::{prove, quoted};
use libfuzzer_sys::fuzz_target;

fuzz_target!(|text: &str| {
    let fields = ["grid", "symbols", "boxes", "solution"].iter().zip(text.split(';'));
    let lines: String = fields.map(|(name, text)| format!("{name} = {}\n", quoted(text))).collect();
    prove(&format!("key = ['row 1']\n{lines}"));
});
