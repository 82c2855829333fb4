//! Cell lists: `r2c5`, `r3c9-r3c1`, `r1c1:r2c3`, `row 2`, `diagonal down`.

use itertools::Itertools;

use super::{Cell, Shape, plain};
use crate::base::fields::{MOST_TEXT_FAULTS, TextFault};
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
    /// Four times round the largest grid.
    pub const MOST_CELLS: usize = 1024;

    pub fn too_long(bytes: std::ops::Range<usize>) -> TextFault {
        let cause = format!("this list is over the limit of {} cells", Self::MOST_CELLS);
        TextFault::new(bytes, cause, "name each cell only as often as it counts")
    }

    pub fn parse(text: &str, shape: Shape) -> Result<CellList, Vec<TextFault>> {
        let mut reader =
            Reader { text, at: 0, shape, list: CellList::default(), faults: Vec::new() };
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

fn is_separator(c: char) -> bool {
    c == ',' || is_space(c)
}

fn is_space(c: char) -> bool {
    c.is_whitespace() || is_invisible(c)
}

struct Reader<'a> {
    text: &'a str,
    at: usize,
    shape: Shape,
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
            None if !written.is_ascii() => format!("use Latin letters: {FORMS}"),
            None => FORMS.to_owned(),
        };
        TextFault::new(start..self.at, format!("cannot read `{written}` as cells"), hint)
    }

    /// `None` if it cannot be read, and no cells if it was read and reported.
    fn house(&mut self, word: &str, start: usize) -> Option<Vec<Cell>> {
        let mut houses: Vec<_> = match word {
            "row" => self.shape.rows().collect(),
            "column" => self.shape.columns().collect(),
            "box" => self.shape.box_cells().collect(),
            "diagonal" => self.shape.diagonals().into(),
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
        if (1..=houses.len()).contains(&number) {
            return Some(houses.swap_remove(number - 1));
        }
        if houses.is_empty() {
            let hint = "name the cells, as in r1c1:r3c3";
            self.faults.push(TextFault::new(start..self.at, "this grid has no boxes", hint));
        } else {
            self.outside(start);
        }
        Some(Vec::new())
    }

    fn cell_or_stretch(&mut self) -> Option<Vec<Cell>> {
        let start = self.at;
        let first = self.cell()?;
        let end = self.at;
        self.take(is_space);
        let joint = self.take(|c| c == '-' || c == ':');
        if joint.is_empty() {
            self.at = end;
            return Some(first.into_iter().collect());
        }
        self.take(is_space);
        let (Some(first), Some(last)) = (first, self.cell()?) else { return Some(Vec::new()) };
        let (down, right) = first.offset_to(last);
        match joint.as_str() {
            ":" => {
                let within = |i: usize, a: usize, b: usize| (a.min(b)..=a.max(b)).contains(&i);
                let inside = |cell: &Cell| {
                    within(cell.row(), first.row(), last.row())
                        && within(cell.column(), first.column(), last.column())
                };
                Some(self.shape.cells().filter(inside).collect())
            }
            "-" if down == 0 || right == 0 || down.abs() == right.abs() => {
                (0..=down.abs().max(right.abs()))
                    .map(|i| self.shape.step(first, i * down.signum(), i * right.signum()))
                    .collect()
            }
            "-" => {
                let cause = format!("{first} and {last} are not on one straight or diagonal line");
                let hint =
                    format!("list the cells one by one, or write {first}:{last} for a rectangle");
                self.faults.push(TextFault::new(start..self.at, cause, hint));
                Some(Vec::new())
            }
            _ => None,
        }
    }

    /// `None` if it cannot be read, and `Some(None)` if it is outside the grid.
    fn cell(&mut self) -> Option<Option<Cell>> {
        let start = self.at;
        let mut after =
            |letter| (self.take(char::is_alphabetic) == letter).then(|| self.number())?;
        let (row, column) = (after("r")?, after("c")?);
        let cell = self.shape.cell(row.wrapping_sub(1), column.wrapping_sub(1));
        if cell.is_none() {
            self.outside(start);
        }
        Some(cell)
    }

    fn outside(&mut self, start: usize) {
        let cause = format!("{} is outside the {} grid", &self.text[start..self.at], self.shape);
        let hint = format!("count from 1 at the top left, up to {}", self.shape.size);
        self.faults.push(TextFault::new(start..self.at, cause, hint));
    }
}
