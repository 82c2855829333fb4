//! Cells, boxes, symbols and cell lists.

mod layout;
mod list;
mod shape;
mod symbols;

pub(crate) use layout::{Character, GridText};
pub(crate) use list::{CellList, names_of};
pub(crate) use shape::{Cell, KING, KNIGHT, SIDES, SIZES, Shape, Solution, all_in_line};
pub(crate) use symbols::{Symbols, is_blank, plain};
