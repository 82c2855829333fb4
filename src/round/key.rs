//! A puzzle's `key`: the cells that each part of the answer reads.

use itertools::Itertools;

use super::KeyPart;
use crate::base::fields::{Field, all};
use crate::puzzle::grid::{Board, CellList};

/// The parts are lettered A to Z.
const MOST_PARTS: usize = 26;

/// The parts of a `key` or an `answer`: a list, or a single text.
pub(super) fn parts<'a>(field: Field<'a>, example: &str) -> Option<Vec<Field<'a>>> {
    let parts = field.filled(format!("write a part, as in [{example}]"))?.one_or_more();
    if let Some(first_over) = parts.get(MOST_PARTS) {
        let cause = format!("`{}` is over the limit of {MOST_PARTS} parts", field.name);
        return first_over.error(cause, "join some of them: parts are lettered A to Z");
    }
    Some(parts)
}

pub(super) fn read(field: Field, board: &Board, is_default: bool) -> Option<Vec<KeyPart>> {
    all(parts(field, "\"row 2\"")?.into_iter().map(|part| read_part(part, board, is_default)))
}

fn read_part(part: Field, board: &Board, is_default: bool) -> Option<KeyPart> {
    let text = part.text()?;
    let list = match CellList::parse(text, board) {
        Ok(list) => list,
        Err(mut faults) => {
            if is_default && CellList::parse(text, &Board::standard(16)).is_ok() {
                for fault in &mut faults {
                    fault.hint = format!("give each {board} puzzle a `key` of its own");
                }
            }
            return part.text_faults(faults);
        }
    };
    if list.houses.len() > 1 {
        return part.error(
            format!("this one part of the key names {}", list.houses.join(" and ")),
            format!(
                "give each part its own quotes: key = [{}]",
                list.houses.iter().map(|house| format!("\"{house}\"")).join(", ")
            ),
        );
    }
    Some(KeyPart { text: text.trim().to_owned(), cells: list.cells })
}
