//! Several rules at once, and the shapes of formula that the solver takes apart, against brute
//! force. The solver derives more from a mixture than from any rule alone.

use std::collections::BTreeSet;

use fastrand::Rng;
use itertools::Itertools;

use super::instances::INSTANCES;
use super::maker::Maker;
use super::{assert_as_brute_force, parse, trials};
use crate::puzzle::grid::{Board, Cell};

/// Every way that the solver stores a grid: by boxes of each shape, and in reading order.
fn boards() -> Vec<Board> {
    let boxed = [(2, 2), (2, 3), (3, 2), (2, 4), (4, 2), (3, 3), (3, 3), (2, 5), (3, 4), (4, 4)];
    let boxed = boxed.map(|(rows, columns)| Board::square(rows * columns, Some((rows, columns))));
    boxed.into_iter().chain([Board::square(5, None)]).collect()
}

/// Of the rules that `write` gives, keeps those that hold in the maker's grid, and compares.
fn compare(rounds: u64, write: impl Fn(&mut Maker) -> Vec<String>) {
    let mut has_told_apart = false;
    for (seed, board) in (0..rounds * trials()).cartesian_product(boards()) {
        let mut maker = Maker::new(board.clone(), Rng::with_seed(seed));
        let texts = write(&mut maker);
        let mut rules: Vec<_> = texts.iter().filter_map(|text| parse(text, &board)).collect();
        rules.retain(|rule| rule.holds(&maker.grid));
        let values = if board.size > 9 { 2 } else { 4 };
        has_told_apart |= assert_as_brute_force(&mut maker, &rules, values, &texts.join(", "));
    }
    assert!(has_told_apart);
}

#[test]
fn mixed_rules_leave_exactly_the_grids_that_brute_force_accepts() {
    compare(5, |maker| {
        let mut rule = |_| {
            let (name, instance) = INSTANCES[maker.rng.usize(..INSTANCES.len())];
            Some(format!("{{ type = '{name}', {} }}", instance(maker)?))
        };
        (0..4).filter_map(&mut rule).collect()
    });
}

#[test]
fn sums_implied_by_many_cages_lose_no_grid() {
    compare(5, |maker| {
        let (mut taken, mut cages) = (BTreeSet::new(), Vec::new());
        for _ in 0..maker.board.size * maker.rng.usize(1..12) {
            let (mut cells, may_overlap) = (maker.cage(2..=6), maker.rng.u8(..12) == 0);
            cells.retain(|&cell| taken.insert(cell) || may_overlap);
            let sum: u32 = cells.iter().map(|&cell| u32::from(maker.grid[cell])).sum();
            let name = if maker.rng.bool() { "killer" } else { "sum" };
            cages.push(format!("{{ type = '{name}', sum = {sum}, cells = '{}' }}", spelt(&cells)));
        }
        cages
    });
}

#[test]
fn formulas_that_are_taken_apart_keep_their_meaning() {
    compare(8, |maker| {
        let line = if maker.rng.bool() { maker.view() } else { maker.line(3..=12) };
        let cells = &line[..maker.rng.usize(..=line.len()).max(3).min(line.len())];
        let mut texts = Vec::new();
        for _ in 0..3 {
            let holds = formula(&mut maker.rng, cells.len(), maker.board.size);
            texts.extend(either_way(cells, holds));
        }
        texts
    });
}

#[test]
fn comparisons_of_one_running_total_are_joined_without_loss() {
    compare(5, |maker| {
        let (line, mut texts) = (maker.line(3..=8), Vec::new());
        let term = ["#", "#", "# % 3"][maker.rng.usize(..3)];
        for length in (2..line.len()).flat_map(|length| [length; 2]) {
            let letters = ('a'..='z').take(length + 1).map(String::from).collect_vec();
            let sum = letters[..length].iter().map(|letter| term.replace('#', letter)).join(" + ");
            let (next, by) = (&letters[length], maker.rng.usize(2..9));
            let holds = match maker.rng.usize(..4) {
                0 => format!("({sum}) % {by} + {next} <= {by}"),
                1 => format!("({sum} + {next}) % {by} == 0"),
                2 => format!("({sum} + 2 * {next}) % {by} < a"),
                _ => format!("{sum} + {next} > {by} * {length}"),
            };
            texts.extend(either_way(&line[..=length], holds));
        }
        texts
    });
}

#[test]
fn sums_that_run_side_by_side_lose_no_grid() {
    compare(3, |maker| {
        let slope = if maker.rng.bool() { 1 } else { -1 };
        let diagonal = |cell: &Cell| cell.row() as i64 + slope * cell.column() as i64;
        let lines = maker.board.cells().sorted_by_key(diagonal).collect_vec();
        let sum = |cells: &[Cell]| {
            format!(
                "{{ type = 'sum', sum = {}, cells = '{}' }}",
                maker.grid.sum(cells),
                spelt(cells)
            )
        };
        let sums = lines.chunk_by(|a, b| diagonal(a) == diagonal(b)).map(sum).collect_vec();
        sums.into_iter().filter(|_| maker.rng.u8(..4) > 0).collect()
    });
}

/// A formula and its opposite, of which one holds in any grid.
fn either_way(cells: &[Cell], holds: String) -> [String; 2] {
    [format!("not ({holds})"), holds].map(|holds| {
        format!("{{ type = 'formula', cells = '{}', holds = '{holds}' }}", spelt(cells))
    })
}

fn spelt(cells: &[Cell]) -> String {
    cells.iter().map(|cell| format!("{cell} ")).collect()
}

fn formula(rng: &mut Rng, cells: usize, size: usize) -> String {
    let letters: Vec<_> = ('a'..='z').take(cells).collect();
    let each = |term: &str, join: &str| {
        letters.iter().map(|letter| term.replace('#', &letter.to_string())).join(join)
    };
    let pairs = |term: &str, join: &str| {
        let pairs =
            letters.iter().enumerate().flat_map(|(i, b)| letters[..i].iter().map(move |a| (a, b)));
        pairs
            .map(|(a, b)| term.replace('#', &a.to_string()).replace('@', &b.to_string()))
            .join(join)
    };
    let (value, count, total) = (rng.usize(1..=size), rng.usize(..=3), rng.usize(..=cells * size));
    let how = ["==", "!=", "<", "<=", ">", ">="][rng.usize(..6)];
    let (sum, found) = (each("#", " + "), each(&format!("(1 - min(abs(# - {value}), 1))"), " + "));
    match rng.usize(..17) {
        0 => format!("{found} {how} {count}"),
        1 => format!("{found} == 0 or {found} == {count}"),
        2 => format!("{} {how} {count}", each("# % 2", " + ")),
        3 => format!("({sum}) % {value} {how} a"),
        4 => format!("{sum} {how} {total} and 2 * a - b {how} c + {count}"),
        5 => pairs(&format!("# + @ != {value} + {count}"), " and "),
        6 => pairs(&format!("abs(# - @) > {}", count % 2), " and "),
        7 => pairs(&format!("# - @ == {count}"), " or "),
        8 => format!(
            "({}) and ({})",
            each(&format!("# <= {value}"), " or "),
            each(&format!("# % 3 == {count}"), " or ")
        ),
        9 => format!("max({}) - min({}) {how} {value}", each("#", ", "), each("#", ", ")),
        10 => format!(
            "(a {how} {value} and b == c) or (a < b and b < c) or (a != c and b == {value})"
        ),
        11 => format!("({sum}) / (a - b + {count}) {how} c or b > c"),
        12 => (1..)
            .zip(&letters)
            .map(|(at, it)| format!("a == {at} and {it} == {value}"))
            .join(" or "),
        13 => format!("a {how} {}", pairs("min(1, abs(# - @))", " + ")),
        14 => format!("{} {how} {count}", pairs("(# < @ and not # - @ == -1)", " + ")),
        15 => format!(
            "({}) / (c + {count}) % {value} {how} -b * (a - c)",
            pairs("# * (@ - 3)", " - ")
        ),
        _ => format!("{} {how} {total} * a", each("#", " * ")),
    }
}
