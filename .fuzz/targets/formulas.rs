//! Formulas. Each is solved too, so the solver is audited by the plain check.
#![no_main]

use gridmark_fuzz::{prove, quoted};
use libfuzzer_sys::fuzz_target;

fuzz_target!(|text: &str| {
    let rule = format!("{{ type = 'formula', cells = 'r1c1:r2c3', holds = {} }}", quoted(text));
    prove(&format!("size = 4\nkey = ['row 1']\nrules = [{rule}]"));
});
