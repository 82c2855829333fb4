//! The format of Interactive Sudoku Solver: constraints such as `.Cage~10~R1C1~R1C2`.

mod constraints;
mod counting;
mod layout;
mod machine;
mod outside;
mod plain;
mod regex;
mod tabled;

use itertools::Itertools;

use super::clue::{Clue, Clues};
use super::condition::{all, any};
use super::draft::{Draft, LONGEST_CLUE, weight};
use super::{MOST_BYTES, Refusal, damaged, refusal};
use crate::puzzle::grid::Cell;

/// How deep `Or`, `And` and `Replicate` may nest.
const DEEPEST: usize = 16;
const MOST_ARGUMENTS: usize = 250_000;

/// One constraint, with those inside it.
struct Item<'a> {
    name: &'a str,
    arguments: Vec<&'a str>,
    inner: Vec<Item<'a>>,
}

/// Reads constraints for a draft.
#[derive(Clone, Copy)]
struct Reader<'a> {
    draft: &'a Draft,
    /// The rows and columns by which a `Replicate` moves each cell.
    shift: (isize, isize),
    /// How many more constraints may be read, as nested copies multiply.
    budget: &'a std::cell::Cell<usize>,
}

pub(super) fn read(text: &str) -> Result<Draft, Refusal> {
    let constraints = as_constraints(text)?;
    if constraints.matches(['.', '~']).count() > MOST_ARGUMENTS {
        let cause = "the puzzle's data is over the limit of 250,000 values";
        return Err(refusal(cause, "check that this is the right file"));
    }
    let items = parse(&mut constraints.split('.').skip(1), 0)?;
    let mut draft = layout::blank_draft(&items)?;
    let budget = std::cell::Cell::new(MOST_BYTES);
    for item in &items {
        if !layout::read_setting(&mut draft, item) {
            let clues = Reader { draft: &draft, shift: (0, 0), budget: &budget }.clues(item);
            draft.add(item.name, &item.arguments.join(" "), clues);
            draft.check_size()?;
        }
    }
    Ok(draft)
}

/// A text has sections between blank lines, each of constraints or in one of the plain forms.
fn as_constraints(text: &str) -> Result<String, Refusal> {
    let lines: Vec<_> = text.lines().map(str::trim).filter(|line| !line.starts_with('#')).collect();
    let mut constraints = String::new();
    for section in lines.split(|line| line.is_empty()).filter(|lines| !lines.is_empty()) {
        let section = section.join("\n");
        let squeezed: String = section.split_whitespace().collect();
        let is_constraints = squeezed.starts_with('.') && squeezed.contains(char::is_alphabetic);
        let read =
            plain::as_constraints(&section, &squeezed).or(is_constraints.then_some(squeezed));
        constraints += &read.ok_or_else(unknown_format)?;
        if constraints.len() > MOST_BYTES {
            return Err(super::too_large());
        }
    }
    Some(constraints).filter(|text| !text.is_empty()).ok_or_else(unknown_format)
}

fn unknown_format() -> Refusal {
    refusal(
        "this is not a puzzle from f-puzzles, Penpa+, SudokuPad or Interactive Sudoku Solver",
        "give the puzzle's long link, or a file that holds links, JSON or a constraint text",
    )
}

/// The items up to the `End` of the one that holds them.
fn parse<'a>(
    texts: &mut dyn Iterator<Item = &'a str>,
    depth: usize,
) -> Result<Vec<Item<'a>>, Refusal> {
    let mut items = Vec::new();
    while let Some(text) = texts.next() {
        let mut words = text.split('~');
        let name = words.next().filter(|name| !name.is_empty()).unwrap_or("Given");
        let inner = match name {
            "End" if depth > 0 => return Ok(items),
            "End" => return Err(damaged("an `End` closes nothing")),
            "Or" | "And" | "Replicate" | "Container" if depth < DEEPEST => parse(texts, depth + 1)?,
            "Or" | "And" | "Replicate" | "Container" => {
                return Err(damaged("its constraints are nested over the limit of 16 deep"));
            }
            _ => Vec::new(),
        };
        items.push(Item { name, arguments: words.collect(), inner });
    }
    if depth == 0 { Ok(items) } else { Err(damaged("it is cut short")) }
}

impl Reader<'_> {
    fn clues(self, item: &Item) -> Clues {
        self.spend(20)?;
        match item.name {
            "And" | "Container" => self.all_of(&item.inner),
            "Or" => self.one_of(&item.inner),
            "Replicate" => self.copies(item),
            name if self.draft.from_zero && !layout::needs_only_order(name) => {
                Err("gridmark does no arithmetic on digits that start at 0".into())
            }
            name => {
                let clues = constraints::read(self, name, &item.arguments)?;
                self.spend(clues.iter().map(weight).sum())?;
                Ok(clues)
            }
        }
    }

    fn spend(self, bytes: usize) -> Result<(), String> {
        let left = self.budget.get().checked_sub(bytes);
        self.budget.set(left.unwrap_or(0));
        left.map(drop).ok_or_else(|| "the puzzle's rules are over the limit of 8 MiB".into())
    }

    fn all_of(self, items: &[Item]) -> Clues {
        items.iter().map(|item| self.clues(item)).flatten_ok().collect()
    }

    fn one_of(self, items: &[Item]) -> Clues {
        let branches = items.iter().map(|item| self.clues(item)).collect::<Result<Vec<_>, _>>()?;
        let cells: Vec<_> = branches.iter().flatten().flat_map(Clue::cells).collect();
        let condition = |clue: &Clue| {
            let condition =
                clue.condition(&self.draft.board).ok_or("a part of it has no formula")?;
            self.spend(condition.len()).map(|()| condition)
        };
        let branch =
            |clues: &Vec<Clue>| clues.iter().map(condition).collect::<Result<Vec<_>, _>>().map(all);
        let branches = branches.iter().map(branch).collect::<Result<Vec<_>, _>>()?;
        Ok(vec![Clue::formula("At least one of several clues is true", &cells, || any(branches))?])
    }

    /// The inner constraints, moved from an origin to each cell of a set.
    fn copies(self, item: &Item) -> Clues {
        let board = &self.draft.board;
        let origin = item.arguments.get(1).filter(|name| !name.is_empty()).unwrap_or(&"R1C1");
        let origin = Reader { shift: (0, 0), ..self }.cell(origin)?;
        let targets = tabled::bits(item.arguments.first().unwrap_or(&""))?;
        let targets =
            board.cells().skip(board.index(origin)).zip(targets).filter(|&(_, is_set)| is_set);
        let copies = targets.map(|(target, _)| {
            self.spend(20)?;
            let (down, right) = origin.offset_to(target);
            let shift = (self.shift.0 + down, self.shift.1 + right);
            Reader { shift, ..self }.all_of(&item.inner)
        });
        copies.flatten_ok().collect()
    }

    /// A cell such as `R2Cb`, whose row and column are digits in base 17.
    fn cell(self, name: &str) -> Result<Cell, String> {
        let line = |digit: u8| char::from(digit).to_digit(17)?.checked_sub(1).map(|at| at as usize);
        let named = || match name.as_bytes() {
            &[b'R' | b'r', row, b'C' | b'c', column] => {
                self.draft.board.cell(line(row)?, line(column)?)
            }
            _ => None,
        };
        let cell = named().and_then(|cell| self.draft.board.step(cell, self.shift.0, self.shift.1));
        cell.ok_or_else(|| "it uses a cell outside the grid".into())
    }

    /// One or more cells.
    fn cells(self, names: &[&str]) -> Result<Vec<Cell>, String> {
        match names.len() {
            1..=LONGEST_CLUE => names.iter().map(|name| self.cell(name)).collect(),
            length => Err(format!("it has {length} cells")),
        }
    }

    /// Every value of the grid.
    fn values(self) -> std::ops::RangeInclusive<u8> {
        1..=self.draft.board.size as u8
    }
}
