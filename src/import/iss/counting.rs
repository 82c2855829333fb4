//! The constraints of Interactive Sudoku Solver that count digits in a set of cells.

use super::Reader;
use crate::import::clue::{Clue, Clues};
use crate::import::condition::{all, count, distinct, present, steps, sum};
use crate::import::draft::{LONGEST_CLUE, number};
use crate::import::variants::killer;
use crate::puzzle::grid::Cell;

pub(super) fn read(reader: Reader, name: &str, arguments: &[&str]) -> Clues {
    let (first, rest) = arguments.split_first().ok_or("it has no cells")?;
    let values = |digits: &[&str]| -> Result<Vec<u8>, String> {
        digits.iter().take(LONGEST_CLUE).map(|digit| reader.draft.value(digit)).collect()
    };
    let listed = || values(&first.split('_').collect::<Vec<_>>());
    match name {
        "Quad" => {
            let corner = reader.cell(first)?;
            let square = [(0, 0), (0, 1), (1, 0), (1, 1)]
                .map(|(down, right)| reader.draft.board.step(corner, down, right));
            let square = square
                .into_iter()
                .collect::<Option<_>>()
                .ok_or("it uses a cell outside the grid")?;
            Ok(vec![Clue::Quad(values(rest)?, square)])
        }
        "ContainAtLeast" => Ok(vec![Clue::Quad(listed()?, reader.cells(rest)?)]),
        "ContainExact" => {
            let mut listed = listed()?;
            listed.sort_unstable();
            exactly(&reader.cells(rest)?, listed.chunk_by(u8::eq).map(|run| (run.len(), run[0])))
        }
        "LookAndSay" => {
            let digits: Option<Vec<_>> = first.chars().map(|digit| digit.to_digit(10)).collect();
            let digits = digits.filter(|digits| digits.len() % 2 == 0 && digits.len() <= 20);
            let digits = digits.ok_or("its clue is not pairs of digits")?;
            exactly(
                &reader.cells(rest)?,
                digits.chunks(2).map(|pair| (pair[0] as usize, pair[1] as u8)),
            )
        }
        "SameValues" => same_values(reader, &reader.cells(rest)?, number(first)?),
        "RellikCage" => rellik(reader.cells(rest)?, number(first)?),
        "EqualityCage" => equality(reader, reader.cells(arguments)?),
        "CountingCircles" => {
            let cells = reader.cells(arguments)?;
            let what = "Counting circles: a digit in a circle is in exactly that many circles";
            let counts = |value| format!("{0} == 0 or {0} == {value}", count(&cells, value));
            reader.values().map(|value| Clue::formula(what, &cells, || counts(value))).collect()
        }
        _ => {
            let (counter, counted) = (reader.cell(first)?, reader.cells(rest)?);
            let what = "The first cell is the number of different digits in the others";
            let condition = || {
                format!(
                    "{counter} == {}",
                    sum(reader.values().map(|value| present(&counted, value)))
                )
            };
            Ok(vec![Clue::formula(what, &reader.cells(arguments)?, condition)?])
        }
    }
}

/// For each number of times and value, the cells hold the value that often.
fn exactly(cells: &[Cell], wanted: impl Iterator<Item = (usize, u8)>) -> Clues {
    let clue = |(times, value)| {
        let what = format!("Exactly {times} of these cells hold {value}");
        Clue::formula(what, cells, || format!("{} == {times}", count(cells, value)))
    };
    wanted.map(clue).collect()
}

fn same_values(reader: Reader, cells: &[Cell], sets: i64) -> Clues {
    let sets = usize::try_from(sets).ok().filter(|&sets| cells.len().is_multiple_of(sets));
    let length = cells.len() / sets.ok_or("its sets are not of one size")?;
    if length == 1 {
        return Ok(steps(cells).map(|[a, b]| Clue::Clone(vec![a], vec![b])).collect());
    }
    let (first, others) = cells.split_at(length);
    let same = |other: &[Cell]| {
        let what = "Same values: the first half of the cells holds the same digits as the second";
        let as_often = |value| format!("{} == {}", count(first, value), count(other, value));
        Clue::formula(what, &[first, other].concat(), || all(reader.values().map(as_often)))
    };
    others.chunks(length).map(same).collect()
}

/// No cells of the cage add up to `total`. It is one formula, so that the solver sees the whole cage.
fn rellik(cells: Vec<Cell>, total: i64) -> Clues {
    if cells.len() > 10 {
        return Err("its formula would be too long".into());
    }
    let chosen = |set: u32| (0..cells.len()).filter(move |at| set >> at & 1 == 1);
    let can_reach = |set: &u32| i64::from((1..=set.count_ones()).sum::<u32>()) <= total;
    let misses = |set| format!("{} != {total}", sum(chosen(set).map(|at| cells[at])));
    let sums = (1..1 << cells.len()).filter(can_reach).map(misses);
    let what = format!("Rellik cage: its digits differ, and no choice of them adds up to {total}");
    Ok(vec![
        Clue::formula(what, &cells, || all([distinct(&cells), all(sums)]))?,
        killer(cells, None),
    ])
}

/// As many odd digits as even, as many low as high, and no middle one.
fn equality(reader: Reader, cells: Vec<Cell>) -> Clues {
    let (size, length) = (reader.draft.board.size, cells.len());
    let half = |test: String| {
        format!("2 * ({}) == {length}", sum(cells.iter().map(|cell| format!("({cell} {test})"))))
    };
    let tests = ["% 2".to_owned(), format!("<= {}", size / 2), format!("> {}", size.div_ceil(2))];
    let what = "Equality cage: half of its digits are odd, half are low and half are high";
    let equal = Clue::formula(what, &cells, || all(tests.map(half)))?;
    Ok(vec![killer(cells, None), equal])
}
