//! Whole submissions files: encodings, separators, headers and rows.
#![no_main]

use gridmark_fuzz::grade;
use libfuzzer_sys::fuzz_target;

fuzz_target!(|bytes: &[u8]| grade(bytes));
