//! Cell lists: `r2c5`, `r3c9-r3c1`, `r1c1:r2c3`, `row 2`, `diagonal down`.

use itertools::Itertools;

use super::{Board, Cell, Square, plain};
use crate::base::fields::{Field, MOST_TEXT_FAULTS, TextFault, all};
use crate::base::text::{is_invisible, nearest};

const FORMS: &str = "write cells as r2c5 (row 2, column 5), r2c1-r2c9, r1c1:r3c3, row 2, \
                     column 8, box 5, diagonal down or diagonal up";

/// The cells that a text names, in its order.
#[derive(Debug, Default)]
pub(crate) struct CellList {
    pub cells: Vec<Cell>,
    /// Each whole row, column, box or diagonal among them, as written.
    pub houses: Vec<String>,
}

impl CellList {
    /// Four times round the largest square grid.
    pub const MOST_CELLS: usize = 1024;

    fn too_long(bytes: std::ops::Range<usize>) -> TextFault {
        let cause = format!("this list is over the limit of {} cells", Self::MOST_CELLS);
        TextFault::new(bytes, cause, "name each cell only as often as it counts")
    }

    /// A field that holds one text, or a list of them.
    pub fn read(field: Field, board: &Board) -> Option<Vec<Cell>> {
        let texts = field.one_or_more();
        if texts.is_empty() {
            return field.error("this names no cells", "list them, as in \"r1c1 r1c2\"");
        }
        let read = |text: Field| match CellList::parse(text.text()?, board) {
            Ok(list) => Some(list.cells),
            Err(faults) => text.text_faults(faults),
        };
        let cells = all(texts.into_iter().map(read))?.concat();
        if cells.len() > CellList::MOST_CELLS {
            return field.text_faults([CellList::too_long(0..0)]);
        }
        Some(cells)
    }

    /// The same where a cell named twice can only be a fault.
    pub fn read_without_repeats(field: Field, board: &Board) -> Option<Vec<Cell>> {
        let cells = CellList::read(field, board)?;
        match cells.iter().duplicates().next() {
            Some(cell) => field.error(
                format!("{cell} is in this list twice"),
                "name it once, or mend the one that is mistyped",
            ),
            None => Some(cells),
        }
    }

    pub fn parse(text: &str, board: &Board) -> Result<CellList, Vec<TextFault>> {
        let mut reader =
            Reader { text, at: 0, board, list: CellList::default(), faults: Vec::new() };
        while reader.faults.len() < MOST_TEXT_FAULTS {
            reader.take(is_separator);
            if reader.at == text.len() {
                break;
            }
            // What follows a word that cannot be read would only be misread.
            if let Err(fault) = reader.item() {
                reader.faults.push(fault);
                break;
            }
        }
        if reader.list.cells.is_empty() && reader.faults.is_empty() {
            reader.faults.push(TextFault::new(0..text.len(), "this names no cells", FORMS));
        }
        if reader.faults.is_empty() { Ok(reader.list) } else { Err(reader.faults) }
    }
}

/// The cells as a manifest would list them one by one.
pub(crate) fn names_of(cells: &[Cell]) -> String {
    cells.iter().join(" ")
}

/// The same with a dash for each straight run of four or more.
pub(crate) fn short_names_of(mut cells: &[Cell]) -> String {
    let mut words = Vec::new();
    while let [first, rest @ ..] = cells {
        let step =
            rest.first().filter(|next| first.touches(**next)).map(|next| first.offset_to(*next));
        let goes_on = |pair: &&[Cell]| {
            Some(pair[0].offset_to(pair[1])) == step && !pair.iter().any(|cell| cell.is_half())
        };
        let (word, used) = match cells.windows(2).take_while(goes_on).count() {
            steps @ 3.. => (format!("{first}-{}", cells[steps]), steps + 1),
            _ => (first.to_string(), 1),
        };
        words.push(word);
        cells = &cells[used..];
    }
    words.join(" ")
}

fn is_separator(c: char) -> bool {
    c == ',' || is_space(c)
}

fn is_space(c: char) -> bool {
    c.is_whitespace() || is_invisible(c)
}

struct Reader<'a> {
    text: &'a str,
    at: usize,
    board: &'a Board,
    list: CellList,
    faults: Vec<TextFault>,
}

impl Reader<'_> {
    fn take(&mut self, wanted: impl Fn(char) -> bool) -> String {
        let rest = &self.text[self.at..];
        let length = rest.find(|c| !wanted(plain(c))).unwrap_or(rest.len());
        self.at += length;
        rest[..length].chars().map(plain).collect()
    }

    fn number(&mut self) -> Option<usize> {
        let digits = self.take(|c| c.is_ascii_digit());
        (!digits.is_empty()).then(|| digits.parse().unwrap_or(usize::MAX))
    }

    fn item(&mut self) -> Result<(), TextFault> {
        let start = self.at;
        let word = self.take(char::is_alphabetic);
        let cells = if word == "r" {
            self.at = start;
            self.cell_or_stretch()
        } else {
            self.house(&word, start)
        };
        let is_whole = self.text[self.at..].chars().next().is_none_or(|c| is_separator(plain(c)));
        let cells = cells.filter(|_| is_whole).ok_or_else(|| self.unreadable(&word, start))?;
        self.list.cells.extend(cells);
        if self.list.cells.len() > CellList::MOST_CELLS {
            return Err(CellList::too_long(start..self.at));
        }
        Ok(())
    }

    fn unreadable(&mut self, word: &str, start: usize) -> TextFault {
        self.take(|c| !is_separator(c));
        let written: String = self.text[start..self.at].trim_end().chars().take(40).collect();
        let hint = match nearest(word, ["row", "column", "box", "diagonal"]) {
            Some("diagonal") => "write `diagonal down` or `diagonal up`".to_owned(),
            Some(near) => format!("write `{near}` and one number, as in `{near} 2`"),
            None if word == "col" => "write `column` in full, as in `column 2`".to_owned(),
            None if word == "r" && !self.board.splits.is_empty() => {
                format!("name half of a split cell on its own, as in r2c5a; {FORMS}")
            }
            None if !written.is_ascii() => format!("use Latin letters: {FORMS}"),
            None => FORMS.to_owned(),
        };
        TextFault::new(start..self.at, format!("cannot read `{written}` as cells"), hint)
    }

    /// `None` if it cannot be read, and no cells if it was read and reported.
    fn house(&mut self, word: &str, start: usize) -> Option<Vec<Cell>> {
        let mut houses: Vec<_> = match word {
            "row" => self.board.rows().collect(),
            "column" => self.board.columns().collect(),
            "box" => self.board.box_cells().collect(),
            "diagonal" => self.board.diagonals().into(),
            _ => return None,
        };
        self.take(is_space);
        let number = if word == "diagonal" {
            let direction = self.take(char::is_alphabetic);
            1 + ["down", "up"].iter().position(|&known| known == direction)?
        } else {
            self.number()?
        };
        self.list.houses.push(self.text[start..self.at].to_owned());
        let hint = "name the cells, as in r1c1:r3c3 or r1c1-r9c9";
        if matches!(word, "box" | "diagonal") && !self.board.is_one_grid() {
            self.refuse(start, "{} is not clear on a board with `grids` or `houses`", hint)
        } else if houses.is_empty() {
            self.refuse(start, "this grid has no boxes", "name the cells, as in r1c1:r3c3")
        } else if (1..=houses.len()).contains(&number) {
            self.filled(start, houses.swap_remove(number - 1))
        } else {
            self.outside(start)
        }
    }

    fn cell_or_stretch(&mut self) -> Option<Vec<Cell>> {
        let start = self.at;
        let first = self.square()?;
        let end = self.at;
        self.take(is_space);
        let joint = self.take(|c| c == '-' || c == ':');
        if joint.is_empty() {
            self.at = end;
            let half = self.take(char::is_alphabetic);
            return first.map_or(Some(Vec::new()), |square| self.alone(start, square, &half));
        }
        self.take(is_space);
        let (Some(first), Some(last)) = (first, self.square()?) else { return Some(Vec::new()) };
        let way = |from: usize, to: usize| (to as isize - from as isize).signum();
        let (down, right) = (first.0.abs_diff(last.0), first.1.abs_diff(last.1));
        let cells = match joint.as_str() {
            ":" => {
                let (top, left) = (first.0.min(last.0), first.1.min(last.1));
                self.board.rectangle(top..top + down + 1, left..left + right + 1)
            }
            "-" if down == 0 || right == 0 || down == right => {
                let squares = self.board.walk(first, (way(first.0, last.0), way(first.1, last.1)));
                self.board.cells_at(squares.take(down.max(right) + 1))
            }
            "-" => {
                let [first, last] = [first, last].map(|square| Cell::new(square, 0));
                let cause = format!("{first} and {last} are not on one straight or diagonal line");
                let hint =
                    format!("list the cells one by one, or write {first}:{last} for a rectangle");
                return self.refuse(start, &cause, &hint);
            }
            _ => return None,
        };
        self.filled(start, cells)
    }

    /// `r2c5`, or with a `half` such as `r2c5a`.
    fn alone(&mut self, start: usize, square: Square, half: &str) -> Option<Vec<Cell>> {
        match (self.board.at(square), half) {
            (_, other) if !["", "a", "b"].contains(&other) => None,
            ([], _) => self.refuse(start, "{} is a hole, not a cell", "check its row and column"),
            (cells, "") => Some(cells.to_vec()),
            ([cell, _], "a") | ([_, cell], "b") => Some(vec![*cell]),
            _ => {
                let hint = "take the letter out, or list the cell in the puzzle's `split`";
                self.refuse(start, "{} is half of a cell that is not split", hint)
            }
        }
    }

    /// `None` if it cannot be read, and `Some(None)` if it is off the paper.
    fn square(&mut self) -> Option<Option<Square>> {
        let start = self.at;
        let mut after =
            |letter| (self.take(char::is_alphabetic) == letter).then(|| self.number())?;
        let (row, column) = (after("r")?.wrapping_sub(1), after("c")?.wrapping_sub(1));
        let is_inside = row < self.board.height && column < self.board.width;
        if !is_inside {
            self.outside(start);
        }
        Some(is_inside.then_some((row, column)))
    }

    fn filled(&mut self, start: usize, cells: Vec<Cell>) -> Option<Vec<Cell>> {
        if cells.is_empty() {
            return self.refuse(start, "{} has only holes", "check its rows and columns");
        }
        Some(cells)
    }

    fn outside(&mut self, start: usize) -> Option<Vec<Cell>> {
        let last = match (self.board.height, self.board.width) {
            (height, width) if height == width => height.to_string(),
            (height, width) => format!("row {height} and column {width}"),
        };
        let hint = format!("count from 1 at the top left, up to {last}");
        self.refuse(start, &format!("{{}} is outside the {} grid", self.board), &hint)
    }

    /// Reports what was read from `start`, which stands in the `cause` as `{}`. It gives no cells.
    fn refuse(&mut self, start: usize, cause: &str, hint: &str) -> Option<Vec<Cell>> {
        let cause = cause.replace("{}", &self.text[start..self.at]);
        self.faults.push(TextFault::new(start..self.at, cause, hint));
        Some(Vec::new())
    }
}
