//! Headers, above rows that stay the same.
#![no_main]

use gridmark_fuzz::grade;
use libfuzzer_sys::fuzz_target;

const ROWS: &[u8] = b"\n2026-03-29 01:10,ana@example.org,Ana,3,3412 4321,0:20:00\n\
                      2026-03-29 01:20,bo@example.org,Bo,12,2x12,\n";

fuzz_target!(|header: &[u8]| grade(&[header, ROWS].concat()));
