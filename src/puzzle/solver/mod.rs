//! Search and propagation. It knows constraints, and no rule by name.

mod branching;
mod bundles;
mod classic;
mod deadline;
mod engine;
mod formula;
mod implied;
mod lanes;
mod layout;
mod model;
mod pairs;
mod peers;
mod problem;
mod propagators;
mod search;
mod store;
mod sweep;
mod values;

pub(crate) use classic::Classics;
#[cfg(feature = "server")]
pub(crate) use deadline::Brake;
pub(crate) use deadline::Deadline;
pub(crate) use problem::{Constraints, GridId, Piece, Placing, Problem};
pub(crate) use values::sets_adding_to;
