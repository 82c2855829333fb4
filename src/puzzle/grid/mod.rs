//! Cells, boards, symbols and cell lists.

mod board;
mod cell;
mod lines;
mod list;
mod solution;
mod symbols;
mod text;

pub(crate) use board::{Board, Form, Frame, MOST_CELLS, MOST_ROWS, SIZES, usual_boxes};
pub(crate) use cell::{CORNERS, Cell, KING, KNIGHT, SIDES, Square, Step};
pub(crate) use lines::heading;
pub(crate) use list::{CellList, names_of, short_names_of};
pub(crate) use solution::Solution;
pub(crate) use symbols::{Symbols, is_blank, plain};
pub(crate) use text::{Entry, GridText};
