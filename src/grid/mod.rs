//! Cells, boxes, symbols and cell lists.

mod shape;
mod symbols;

pub(crate) use shape::{Cell, Shape, Solution};
pub(crate) use symbols::Symbols;
