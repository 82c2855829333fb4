//! Cell lists, as a key and as the cells of a rule.
#![no_main]

use gridmark_fuzz::{prove, quoted};
use libfuzzer_sys::fuzz_target;

fuzz_target!(|text: &str| {
    let cells = quoted(text);
    prove(&format!(
        "size = 4\nkey = [{cells}]\nrules = [{{ type = 'sum', sum = 9, cells = {cells} }}]"
    ));
});
