//! Grading and the judge's desk, through the real program.

#[path = "../common/mod.rs"]
mod common;

mod against;
mod cases;
mod contest;
mod explain;
mod hall;
mod hints;
mod made_up;
mod matching;
mod places;
mod properties;
mod review;
mod rulings;
mod scoring;
mod settings;
mod tables;
mod timing;
