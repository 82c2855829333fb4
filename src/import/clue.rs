//! What the importers find in a puzzle, in terms that a manifest has.

use super::condition::{all, any, count, distinct, each_once, extreme, one_of, rising, steps, sum};
use crate::puzzle::grid::{Board, Cell};

/// A formula names its cells `a` to `z`.
const MOST_CELLS: usize = 26;
/// Past this, nobody could proof-read a formula.
pub(super) const LONGEST_FORMULA: usize = 50_000;

/// Some clues, or why they cannot be had.
pub(super) type Clues = Result<Vec<Clue>, String>;

#[derive(Clone, Debug)]
pub(super) enum Clue {
    /// A rule with no fields.
    Global(&'static str),
    /// A rule with only `cells`.
    Cells(&'static str, Vec<Cell>),
    /// A rule with `cells` and one number: its name, the number's field, and the number.
    Numbered(&'static str, &'static str, i64, Vec<Cell>),
    /// The values, in rising order, that a cell may hold. With one value it is a given.
    Candidates(Cell, Vec<u8>),
    Quad(Vec<u8>, Vec<Cell>),
    /// The circle, and the cells that add up to it.
    Arrow(Vec<Cell>, Vec<Cell>),
    Clone(Vec<Cell>, Vec<Cell>),
    Indexer(&'static str, Vec<Cell>),
    Regions(Vec<Vec<Cell>>),
    /// A mark between two cells.
    Dot(Relation, [Cell; 2]),
    /// What it is in a solver's words, its cells, and a condition on them.
    Formula(String, Vec<Cell>, String),
    /// What it is, a shape for `each`, and an expression that is true wherever the shape fits.
    Everywhere(&'static str, &'static str, String),
    /// What had to be assumed of the clues beside it.
    Remark(&'static str),
}

/// What a mark between two cells says of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Relation {
    Difference(i64),
    Ratio(i64),
    Sum(i64),
}

impl Relation {
    pub const WHITE: Relation = Relation::Difference(1);
    pub const BLACK: Relation = Relation::Ratio(2);
    pub const X: Relation = Relation::Sum(10);
    pub const V: Relation = Relation::Sum(5);

    pub fn condition(self, a: impl std::fmt::Display, b: impl std::fmt::Display) -> String {
        match self {
            Relation::Difference(by) => format!("abs({a} - {b}) == {by}"),
            Relation::Ratio(by) => format!("{a} == {by} * {b} or {b} == {by} * {a}"),
            Relation::Sum(total) => format!("{a} + {b} == {total}"),
        }
    }

    pub fn describe(self) -> String {
        match self {
            Relation::Difference(by) => format!("differ by {by}"),
            Relation::Ratio(by) => format!("are in the ratio 1 to {by}"),
            Relation::Sum(total) => format!("add up to {total}"),
        }
    }
}

impl Clue {
    /// A formula over `cells`. The condition is made only if a formula can have that many.
    pub fn formula(
        what: impl Into<String>,
        cells: &[Cell],
        condition: impl FnOnce() -> String,
    ) -> Result<Clue, String> {
        let different = each_once(cells);
        if different.len() > MOST_CELLS {
            return Err(format!("it needs a formula of more than {MOST_CELLS} cells"));
        }
        let condition = Some(condition()).filter(|text| text.len() <= LONGEST_FORMULA);
        Ok(Clue::Formula(what.into(), different, condition.ok_or("its formula would be too long")?))
    }

    /// A formula for each pair.
    pub fn for_pairs(
        what: &str,
        pairs: impl IntoIterator<Item = [Cell; 2]>,
        condition: impl Fn(Cell, Cell) -> String,
    ) -> Vec<Clue> {
        let clue =
            |[a, b]: [Cell; 2]| Clue::Formula(what.into(), each_once(&[a, b]), condition(a, b));
        pairs.into_iter().map(clue).collect()
    }

    /// The cells that it names.
    pub fn cells(&self) -> Vec<Cell> {
        match self {
            Clue::Global(_) | Clue::Everywhere(..) | Clue::Remark(_) => Vec::new(),
            Clue::Cells(_, cells)
            | Clue::Numbered(.., cells)
            | Clue::Quad(_, cells)
            | Clue::Indexer(_, cells)
            | Clue::Formula(_, cells, _) => cells.clone(),
            Clue::Candidates(cell, _) => vec![*cell],
            Clue::Arrow(first, second) | Clue::Clone(first, second) => {
                [&first[..], second].concat()
            }
            Clue::Regions(regions) => regions.concat(),
            Clue::Dot(_, pair) => pair.to_vec(),
        }
    }

    /// The clue as a condition for a formula, if its own cells are all that it depends on.
    pub fn condition(&self, board: &Board) -> Option<String> {
        if each_once(&self.cells()).len() > MOST_CELLS {
            return None;
        }
        Some(match self {
            Clue::Cells(rule, cells) => cells_condition(rule, cells)?,
            Clue::Numbered(rule, _, number, cells) => {
                numbered_condition(rule, *number, cells, board)?
            }
            Clue::Candidates(cell, values) => one_of(*cell, values),
            Clue::Quad(values, cells) => all(values.iter().map(|value| {
                let times = values.iter().filter(|&other| other == value).count();
                format!("{} >= {times}", count(cells, value))
            })),
            Clue::Arrow(circle, cells) => {
                let number = circle
                    .iter()
                    .map(Cell::to_string)
                    .reduce(|high, low| format!("({high}) * 10 + {low}"));
                format!("{} == {}", number?, sum(cells))
            }
            Clue::Clone(first, second) => {
                all(first.iter().zip(second).map(|(a, b)| format!("{a} == {b}")))
            }
            Clue::Dot(relation, [a, b]) => relation.condition(a, b),
            Clue::Formula(_, _, condition) => condition.clone(),
            Clue::Global(_)
            | Clue::Indexer(..)
            | Clue::Regions(_)
            | Clue::Everywhere(..)
            | Clue::Remark(_) => {
                return None;
            }
        })
    }
}

fn cells_condition(rule: &str, cells: &[Cell]) -> Option<String> {
    let (first, last) = (cells.first()?, cells.last()?);
    let mirrored = || cells.iter().zip(cells.iter().rev()).take(cells.len() / 2);
    Some(match rule {
        "distinct" | "killer" => distinct(cells),
        "odd" | "even" => {
            all(cells.iter().map(|cell| format!("{cell} % 2 == {}", u8::from(rule == "odd"))))
        }
        "thermo" => rising(cells),
        "greater" => all(steps(cells).map(|[a, b]| format!("{a} > {b}"))),
        "renban" => {
            let (high, low) = (extreme("max", cells), extreme("min", cells));
            all([distinct(cells), format!("{high} - {low} == {}", cells.len() - 1)])
        }
        "palindrome" => all(mirrored().map(|(a, b)| format!("{a} == {b}"))),
        "between" => all(cells.get(1..cells.len() - 1)?.iter().map(|cell| {
            format!("min({first}, {last}) < {cell} and {cell} < max({first}, {last})")
        })),
        "zipper" => {
            let total = match cells.len() % 2 {
                0 => format!("{first} + {last}"),
                _ => cells[cells.len() / 2].to_string(),
            };
            all(mirrored().map(|(a, b)| format!("{a} + {b} == {total}")))
        }
        "entropic" => super::variants::spread(cells, 3, |cell| format!("({cell} - 1) / 3")),
        _ => return None,
    })
}

fn numbered_condition(rule: &str, number: i64, cells: &[Cell], board: &Board) -> Option<String> {
    let first = cells.first()?;
    Some(match rule {
        "killer" => all([format!("{} == {number}", sum(cells)), distinct(cells)]),
        "sum" | "little-killer" => format!("{} == {number}", sum(cells)),
        "whisper" => all(steps(cells).map(|[a, b]| format!("abs({a} - {b}) >= {number}"))),
        "modular" => super::variants::spread(cells, usize::try_from(number).ok()?, |cell| {
            format!("{cell} % {number}")
        }),
        "sandwich" if cells.len() == board.size => super::variants::sandwiched(cells, number),
        "x-sum" => any((1..=cells.len())
            .map(|x| format!("{first} == {x} and {} == {number}", sum(&cells[..x])))),
        "numbered-room" => super::variants::points_at(*first, cells, number),
        "hidden-skyscraper" => any((1..cells.len()).map(|at| {
            all([
                rising(&cells[..at]),
                format!("{} == {number} and {} > {number}", cells[at], cells[at - 1]),
            ])
        })),
        "skyscraper" => {
            let is_seen = |at: usize| format!("({} > {})", cells[at], extreme("max", &cells[..at]));
            format!("1 + {} == {number}", sum((1..cells.len()).map(is_seen)))
        }
        _ => return None,
    })
}
