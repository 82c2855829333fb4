//! The program as a whole: help, `solve`, its layers, repeatable output and the released formats.

#[path = "../common/mod.rs"]
mod common;
mod format_1;
mod help;
mod layers;
mod repeatable;
mod solve;
