//! Times and elapsed times, one a line.
#![no_main]

use gridmark_fuzz::grade;
use libfuzzer_sys::fuzz_target;

fuzz_target!(|text: &str| {
    let row = |time: &str| format!("ana,12,\"{}\"\n", time.replace('"', ""));
    let rows: String = text.lines().map(row).collect();
    grade(format!("name,2,time\n{rows}").as_bytes());
    grade(format!("name,2,elapsed\n{rows}").as_bytes());
});
