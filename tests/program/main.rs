//! The program as a whole: help, `solve`, repeatable output and the formats that stay readable.

#[path = "../common/mod.rs"]
mod common;
mod format_1;
mod help;
mod repeatable;
mod solve;
