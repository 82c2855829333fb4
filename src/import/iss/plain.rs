//! The plain texts that Interactive Sudoku Solver also reads, rewritten as its constraints.

use itertools::Itertools;

use std::collections::BTreeMap;

/// `squeezed` is `text` without white space.
pub(super) fn as_constraints(text: &str, squeezed: &str) -> Option<String> {
    if !squeezed.is_ascii() || squeezed.len() > 16_usize.pow(3) || squeezed.contains('~') {
        return None;
    }
    if let Some(solution) = squeezed.strip_prefix('=') {
        let digits = digits(solution)?.into_iter().join("~");
        return Some(format!(".Solution~{digits}"));
    }
    let jigsaw = || {
        let (givens_text, map) = squeezed.split_at(squeezed.len() / 2);
        Some(regions(map)? + &givens(&digits(givens_text)?)?)
    };
    // A full grid has each symbol equally often, just as a map of regions has.
    pointing_killer(squeezed)
        .or_else(|| numbered_killer(squeezed))
        .or_else(jigsaw)
        .or_else(|| regions(squeezed).filter(|_| !is_latin(squeezed)))
        .or_else(|| givens(&digits(squeezed)?))
        .or_else(|| drawn_grid(text))
        .or_else(|| pencil_marks(squeezed))
}

/// The size of a grid that takes `count` characters, at its size to the `power`.
fn size_for(count: usize, power: u32) -> Option<usize> {
    (4..=16_usize).find(|size| size.pow(power) == count)
}

fn cell(size: usize, index: usize) -> String {
    let digit = |line: usize| char::from_digit(line as u32 + 1, 17).unwrap_or('?');
    format!("R{}C{}", digit(index / size), digit(index % size))
}

/// A character for each cell: digits, or above size 9 letters from A, and one sign for empty,
/// which becomes 0.
fn digits(text: &str) -> Option<Vec<usize>> {
    let size = size_for(text.len(), 2)?;
    let lowest = if size > 9 { b'A' } else { b'1' };
    let digit =
        |byte: u8| Some(usize::from(byte.checked_sub(lowest)?) + 1).filter(|&it| it <= size);
    let has_one_sign = text.bytes().filter(|&byte| digit(byte).is_none()).all_equal();
    has_one_sign.then(|| text.bytes().map(|byte| digit(byte).unwrap_or(0)).collect())
}

fn givens(digits: &[usize]) -> Option<String> {
    let size = size_for(digits.len(), 2)?;
    let filled = digits.iter().positions(|&digit| digit > 0);
    let givens: String = filled.map(|at| format!(".~{}_{}", cell(size, at), digits[at])).collect();
    Some(format!(".Shape~{size}x{size}{givens}"))
}

/// Digits and dots, laid out with spaces and bars.
fn drawn_grid(text: &str) -> Option<String> {
    let spaced = text.replace('.', " 0 ");
    let words =
        spaced.split(|c: char| c.is_whitespace() || "|_-+".contains(c)).filter(|it| !it.is_empty());
    givens(&words.map(|word| word.parse().ok()).collect::<Option<Vec<_>>>()?)
}

/// For each cell, a character for each digit: the digit if it may stand there, and else a dot.
fn pencil_marks(text: &str) -> Option<String> {
    let size = size_for(text.len(), 3)
        .filter(|_| text.bytes().all(|it| it.is_ascii_digit() || it == b'.'))?;
    let marks = text.as_bytes().chunks(size).enumerate().map(|(index, marks)| {
        let digits = marks
            .iter()
            .filter(|&&mark| mark != b'.')
            .map(|&mark| format!("_{}", char::from(mark)));
        format!(".~{}{}", cell(size, index), digits.collect::<String>())
    });
    Some(format!(".Shape~{size}x{size}") + &marks.collect::<String>())
}

fn regions(map: &str) -> Option<String> {
    let size = size_for(map.len(), 2)?;
    let is_even = map.chars().all(|name| map.matches(name).count() == size);
    is_even.then(|| format!(".Shape~{size}x{size}.NoBoxes.Jigsaw~{}", map.replace('.', "*")))
}

fn is_latin(text: &str) -> bool {
    text.as_bytes().chunks(text.len().isqrt()).all(|row| row.iter().all_unique())
}

/// 81 characters: a cage's sum in one of its cells, and in each other a sign that points towards it.
fn pointing_killer(text: &str) -> Option<String> {
    let signs = text.as_bytes();
    if signs.len() != 81 || !text.contains(['<', '>', '^', 'v']) {
        return None;
    }
    let steps = [
        (b'<', -1),
        (b'>', 1),
        (b'^', -9),
        (b'v', 9),
        (b'`', -10),
        (b'\'', -8),
        (b',', 8),
        (b'.', 10),
    ];
    let onward = |&at: &usize| {
        at.checked_add_signed(steps.iter().find(|it| Some(&it.0) == signs.get(at))?.1)
    };
    let cage = |index: usize| {
        let head = std::iter::successors(Some(index), onward).take(81).last()?;
        let total = match *signs.get(head)? {
            sign @ b'a'..=b'j' => u32::from(sign - b'a') + 36,
            sign @ (b'0'..=b'9' | b'A'..=b'Z') => char::from(sign).to_digit(36)?,
            _ => return None,
        };
        Some((index, (head, total as usize)))
    };
    (0..81).map(cage).collect::<Option<Vec<_>>>().map(cages)
}

/// `3x3::k:` and then, for each cell, its cage's sum times 256 plus the cage's number.
fn numbered_killer(text: &str) -> Option<String> {
    let (kind, codes) = text.strip_prefix("3x3:")?.split_once(":k:")?;
    let codes = codes
        .split_terminator(':')
        .map(|code| code.parse::<usize>().ok().map(|it| (it % 256, it / 256)));
    let codes = codes.collect::<Option<Vec<_>>>().filter(|codes| codes.len() == 81)?;
    let caged = codes.into_iter().enumerate().filter(|&(_, (_, total))| total > 0);
    Some(cages(caged.collect()) + if kind == "d" { ".Diagonal~1.Diagonal~-1" } else { "" })
}

/// From the index of each cell that is in a cage, with that cage and its sum.
fn cages(caged: Vec<(usize, (usize, usize))>) -> String {
    let mut cages = BTreeMap::new();
    for (index, (cage, total)) in caged {
        *cages.entry(cage).or_insert_with(|| format!(".Cage~{total}")) +=
            &format!("~{}", cell(9, index));
    }
    cages.into_values().collect()
}
