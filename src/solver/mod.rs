//! Search and propagation. It knows constraints, and no rule by name.

mod problem;

pub(crate) use problem::{Board, GridId, Outcome, Piece, Placing, Problem};
