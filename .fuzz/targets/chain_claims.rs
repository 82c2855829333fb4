//! Answers, above all claims for a chain puzzle.
#![no_main]

use gridmark_fuzz::grade;
use libfuzzer_sys::fuzz_target;

fuzz_target!(|text: &str| {
    let answer = text.replace('"', "\"\"");
    grade(format!("name,1,2,3\nana,\"{answer}\",\"{answer}\",\"{answer}\"\n").as_bytes());
});
