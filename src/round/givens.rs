//! The values that a `grid` or a `solution` writes in a board's cells.

use super::grid::GridField;
use crate::base::fields::TextFault;
use crate::puzzle::grid::{Board, Cell, Entry, Symbols, is_blank, plain};

/// For each cell in reading order.
pub(super) fn read(
    (field, text): &GridField,
    symbols: &Symbols,
    board: &Board,
    is_full: bool,
) -> Option<Vec<Option<u8>>> {
    let mut faults = text.misfits(board.height, board.width);
    let reader = Reader { name: field.name, symbols, is_full };
    let (mut values, mut strays) = (Vec::new(), Vec::new());
    for (entry, square) in text.entries().zip(board.squares().cycle()) {
        // Where the rows do not fit, an entry's square is not known.
        let read = match (faults.is_empty(), board.at(square)) {
            (false, _) if plain(entry.character) == '#' || entry.inside.is_some() => continue,
            (false, _) | (_, [_]) => reader.whole(entry),
            (_, []) => reader.hole(entry),
            _ => reader.split(entry),
        };
        match read {
            Ok(read) => values.extend(read),
            Err((cause, hint)) => strays.push(TextFault::new(entry.bytes.clone(), cause, hint)),
        }
    }
    // Several strays have one cause: other symbols, or another sign for an empty cell.
    strays.truncate(if strays.len() > 3 { 1 } else { 3 });
    faults.extend(strays);
    if faults.is_empty() { Some(values) } else { field.text_faults(faults) }
}

/// The values of one square, or a cause and a hint.
type Read = Result<Vec<Option<u8>>, (String, String)>;

struct Reader<'a> {
    name: &'a str,
    symbols: &'a Symbols,
    is_full: bool,
}

impl Reader<'_> {
    fn hole(&self, entry: &Entry) -> Read {
        if plain(entry.character) == '#' {
            return Ok(Vec::new());
        }
        let cause =
            format!("this `{}` has `{}` where there is no cell", self.name, entry.character);
        Err((cause, "write `#` for each hole, and everywhere outside the `grids`".into()))
    }

    fn whole(&self, entry: &Entry) -> Read {
        if entry.inside.is_some() {
            let hint = "list it in `split`, or write one symbol or `.` for it";
            return Err(("this cell is not split".into(), hint.into()));
        }
        Ok(vec![self.value(entry.character)?])
    }

    fn split(&self, entry: &Entry) -> Read {
        let hint = "write it as [25], with the smaller first, or as [2.], [.5] or `.`";
        let fault = |cause: &str| Err((cause.into(), hint.into()));
        let halves = match entry.inside.as_deref() {
            Some(&[smaller, larger]) => [self.value(smaller)?, self.value(larger)?],
            None if self.value(entry.character)?.is_none() => [None; 2],
            _ => return fault("a split cell holds two values"),
        };
        match halves {
            [Some(smaller), Some(larger)] if smaller >= larger => {
                fault("a split cell's first value must be the smaller")
            }
            _ => Ok(halves.into()),
        }
    }

    fn value(&self, c: char) -> Result<Option<u8>, (String, String)> {
        let (value, known) = (self.symbols.value_of(c), self.symbols.chars());
        if value.is_some() || is_blank(c) && !self.is_full {
            return Ok(value);
        }
        if is_blank(c) {
            return Err((
                format!("this `{}` must be full", self.name),
                "fill in every cell".into(),
            ));
        }
        let hint = match plain(c) {
            '[' | ']' => "write a split cell as [25], and list it in the puzzle's `split`".into(),
            '#' if self.name == "solution" => "write `#` only where `grid` has it".into(),
            _ => format!(
                "use one of {}, or `.` for an empty cell; for other characters, \
                 list them all in `symbols`",
                String::from_iter(known)
            ),
        };
        Err((format!("`{c}` is not one of this puzzle's symbols"), hint))
    }
}

/// Reports each given that repeats an earlier one in a house.
pub(super) fn check(
    (field, text): &GridField,
    givens: &[Option<u8>],
    symbols: &Symbols,
    board: &Board,
) {
    if !board.holes.is_empty() && !givens.contains(&None) {
        let hint = "`#` is a hole, which is no cell; write `.` for an empty cell";
        field.warn("this grid has holes, and no cell to fill in", hint);
    }
    let entries: Vec<_> = text.entries().collect();
    let mut clashes = Vec::new();
    for (number, house) in board.houses().iter().enumerate() {
        let mut first = [None; 17];
        for &cell in house {
            let Some(value) = givens[board.index(cell)] else { continue };
            let earlier = *first[usize::from(value)].get_or_insert(cell);
            // One mistyped given can clash in its row, its column and its box.
            let is_told =
                |&(_, a, b): &(_, _, _)| [a, b].iter().any(|&told| told == cell || told == earlier);
            if earlier != cell && !clashes.iter().any(is_told) {
                clashes.push((number, earlier, cell));
            }
        }
    }
    let fault = |(number, earlier, cell): (usize, Cell, Cell)| {
        let (house, given) = (board.house_name(number), symbols.spell(givens[board.index(cell)]));
        let jigsaw =
            if house.starts_with("box") { "; a jigsaw needs `boxes = \"none\"`" } else { "" };
        TextFault::new(
            entries[cell.row() * board.width + cell.column()].bytes.clone(),
            format!("{given} is given twice in {house}, at {earlier} and {cell}"),
            format!("compare both with the puzzle as it was set{jigsaw}"),
        )
    };
    field.text_faults::<()>(clashes.into_iter().map(fault));
}
