//! A puzzle on its way from another format to a manifest.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::clue::{Clue, Clues, Relation};
use super::drawings::{Drawn, Spot};
use super::{MOST_BYTES, Refusal, refusal, too_large};
use crate::base::text::clipped_at;
use crate::puzzle::grid::{Board, Cell};

/// No real clue is longer, and some take time in the square of their length.
pub(super) const LONGEST_CLUE: usize = 300;

#[derive(Default)]
pub(super) struct Draft {
    /// The program that the puzzle comes from.
    pub origin: &'static str,
    pub board: Board,
    /// Its digits start at 0. The values here count from 1 all the same.
    pub from_zero: bool,
    pub title: String,
    pub author: String,
    /// The rules in the setter's words.
    pub text: String,
    pub solution: Option<Vec<u8>>,
    /// The boxes, or the irregular regions that stand in for them.
    pub regions: Vec<Vec<Cell>>,
    pub clues: Vec<Clue>,
    /// What is only drawn, and how many there are of each kind, by the format's own name.
    pub drawings: Vec<Drawn>,
    pub only_drawn: BTreeMap<String, usize>,
    /// The lines that the setter marked as the key.
    pub key: Vec<Vec<Cell>>,
    /// The grid's first row and column in a picture that has a margin for clues.
    pub corner: (isize, isize),
    /// Relations that hold between no neighbours, except where a dot stands.
    pub only_where_marked: Vec<Relation>,
    /// Where each kind of loss is, or how the format writes it there. A place may be empty.
    pub losses: BTreeMap<Loss, Vec<String>>,
    /// Things that the organiser should know, though no clue is lost.
    pub remarks: Vec<String>,
    /// Roughly how many bytes the clues and losses take to write.
    pub weight: usize,
}

/// Something in the setter's puzzle that is not in the draft.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Loss {
    /// Its kind, by the format's own name.
    pub what: String,
    pub why: String,
}

pub(super) const NO_SUCH_RULE: &str = "gridmark has no such rule";

impl Draft {
    pub fn new(origin: &'static str, rows: usize, columns: usize) -> Result<Draft, Refusal> {
        if rows != columns || !(4..=16).contains(&rows) {
            return Err(unsupported(&format!("a grid of {rows} rows and {columns} columns")));
        }
        let board = Board::standard(rows);
        Ok(Draft { origin, regions: board.box_cells().collect(), board, ..Draft::default() })
    }

    /// Keeps `clues`, or notes that the `what` at `place` is lost.
    pub fn add(&mut self, what: &str, place: &str, clues: Clues) {
        match clues {
            Ok(clues) => {
                self.weight += clues.iter().map(weight).sum::<usize>();
                for clue in clues {
                    match clue {
                        Clue::Remark(remark) => self.remark(remark),
                        clue => self.clues.push(clue),
                    }
                }
            }
            Err(why) => self.lose(what, place, &why),
        }
    }

    /// Says something once, however many clues call for it.
    pub fn remark(&mut self, remark: &str) {
        if !self.remarks.iter().any(|said| said == remark) {
            self.remarks.push(remark.into());
        }
    }

    pub fn lose(&mut self, what: &str, place: &str, why: &str) {
        self.weight += 20;
        let [what, why, place] = [what, why, place].map(|text| clipped_at(90, text));
        self.losses.entry(Loss { what, why }).or_default().push(place);
    }

    /// A few bytes of a link can stand for many rules, so readers ask this as they go.
    pub fn check_size(&self) -> Result<(), Refusal> {
        if self.weight > MOST_BYTES { Err(too_large()) } else { Ok(()) }
    }

    /// The cell at a row and column of the whole picture, counted from 0.
    pub fn cell(&self, (row, column): (isize, isize)) -> Option<Cell> {
        let within = |line: isize, first| usize::try_from(line.checked_sub(first)?).ok();
        self.board.cell(within(row, self.corner.0)?, within(column, self.corner.1)?)
    }

    /// A place in the whole picture, as seen from the grid.
    pub fn spot(&self, (down, right): Spot) -> Spot {
        (down - self.corner.0 as f64, right - self.corner.1 as f64)
    }

    /// The value of a digit as the setter wrote it. Above 9 it is a number or a letter.
    pub fn value(&self, digit: &str) -> Result<u8, String> {
        let letter = || u8::from_str_radix(digit, 17).ok().filter(|_| digit.len() == 1);
        let value = digit.parse().ok().or_else(letter);
        let value = value.and_then(|value| value.checked_add(self.from_zero.into()));
        let value = value.filter(|&value| (1..=self.board.size).contains(&value.into()));
        value.ok_or_else(|| format!("`{digit}` is not a digit of this grid"))
    }

    /// The values of the digits that a cell may hold, in rising order.
    pub fn choices(&self, digits: impl IntoIterator<Item: AsRef<str>>) -> Result<Vec<u8>, String> {
        let values = digits.into_iter().map(|digit| self.value(digit.as_ref()));
        values.process_results(|values| values.sorted().dedup().collect())
    }

    /// Keeps the `what` that says which digits `cell` may hold.
    pub fn restrict(&mut self, what: &str, cell: Cell, digits: impl IntoIterator<Item = String>) {
        let clues = self.choices(digits).map(|values| vec![Clue::Candidates(cell, values)]);
        self.add(what, &cell.to_string(), clues);
    }

    /// Keeps the setter's solution if it is whole. Its digits may be separated by commas.
    pub fn state_solution(&mut self, text: &str) {
        let digits: Vec<String> = match text.contains(',') {
            true => text.split(',').map(|digit| digit.trim().to_owned()).collect(),
            false => {
                text.chars().filter(|c| !c.is_whitespace()).take(300).map(String::from).collect()
            }
        };
        let values: Option<Vec<_>> = digits.iter().map(|digit| self.value(digit).ok()).collect();
        self.solution = values.filter(|values| values.len() == self.board.size.pow(2));
        if self.solution.is_none() && text.contains(|c: char| c.is_alphanumeric() && c != '0') {
            self.remarks.push("The setter's solution is not a whole grid, and is left out.".into());
        }
    }

    /// Takes a note that SudokuPad keeps with a puzzle. False when its name is not known.
    pub fn take_note(&mut self, name: &str, content: &str) -> bool {
        match name {
            "title" => append(&mut self.title, " ", content),
            "author" => append(&mut self.author, ", ", content),
            "rules" | "ruleset" => append(&mut self.text, "\n\n", content),
            "solution" => self.state_solution(content),
            _ => return name.starts_with("msg") || matches!(name, "source" | "customstyle"),
        }
        true
    }

    /// Makes `regions` the grid's boxes if they are laid out as boxes, and else a rule.
    pub fn set_regions(&mut self, mut regions: Vec<Vec<Cell>>) {
        let size = self.board.size;
        for region in &mut regions {
            region.sort_unstable();
            region.dedup();
        }
        regions.sort_unstable();
        for region in regions.extract_if(.., |region| region.len() > size).collect::<Vec<_>>() {
            let place = format!("from {}", region[0]);
            self.lose("region", &place, "it has more cells than there are digits");
        }
        let heights = (2..size).filter(|&height| size.is_multiple_of(height));
        let mut layouts = heights.map(|height| Board::square(size, Some((height, size / height))));
        let boxed = layouts.find(|board| board.box_cells().eq(regions.iter().cloned()));
        let is_boxed = boxed.is_some();
        self.board = boxed.unwrap_or_else(|| Board::square(size, None));
        if let Some(most) = regions.iter().map(Vec::len).max().filter(|&most| most < size) {
            self.remark(&format!(
                "Its regions hold {most} cells at most, but its rows hold {size}: check that the \
                 outer cells are not a margin for clues."
            ));
        }
        let is_a_row = |region: &Vec<Cell>| self.board.rows().any(|row| row == *region);
        if !is_boxed && !regions.iter().all(is_a_row) {
            self.clues.push(Clue::Regions(regions.clone()));
        }
        self.regions = regions;
    }
}

/// A puzzle may have several notes of one name, or the same one in two places.
fn append(notes: &mut String, joint: &str, note: &str) {
    if !notes.starts_with(note) && !notes.ends_with(note) {
        notes.extend([if notes.is_empty() { "" } else { joint }, note]);
    }
}

/// The first row and column of `regions`, and their number, if they fill a square as a sudoku's do.
pub(super) fn inner_grid(regions: &[Vec<(isize, isize)>]) -> Option<((isize, isize), usize)> {
    let size = regions.len();
    let start = |line: fn(&(isize, isize)) -> isize| {
        let (first, last) = regions.iter().flatten().map(line).minmax().into_option()?;
        (last.abs_diff(first) == size - 1).then_some(first)
    };
    let are_full = regions.iter().all(|region| region.len() == size);
    Some(((start(|it| it.0)?, start(|it| it.1)?), size)).filter(|_| are_full)
}

pub(super) fn weight(clue: &Clue) -> usize {
    let condition = if let Clue::Formula(_, _, condition) = clue { condition.len() } else { 0 };
    30 + 5 * clue.cells().len() + condition
}

/// A whole number as a clue gives it.
pub(super) fn number(text: &str) -> Result<i64, String> {
    match text.trim() {
        "" => Err("it has no number".into()),
        text => text
            .parse::<i32>()
            .map(i64::from)
            .map_err(|_| format!("`{text}` is not a whole number")),
    }
}

/// A puzzle that is not one plain square grid.
pub(super) fn unsupported(what: &str) -> Refusal {
    refusal(
        format!("gridmark cannot import a puzzle with {what}"),
        "it imports square grids of size 4 to 16, with each digit once in every row and column; \
         write any other board by hand, with `grids`, `houses` or more `symbols`",
    )
}
