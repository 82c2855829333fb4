//! Every rule's constraints against its plain meaning, on random instances.

mod boards;
mod instances;
mod maker;
mod meanings;
mod mixtures;

use std::collections::BTreeSet;
use std::time::Duration;

use fastrand::Rng;
use instances::INSTANCES;
use itertools::Itertools;
use maker::Maker;

use super::{Rule, names};
use crate::base::diagnostic::Source;
use crate::base::fields::Document;
use crate::puzzle::grid::{Board, Cell, Solution, Symbols};
use crate::puzzle::solver::Deadline;
use crate::puzzle::solver::Problem;

/// As many as there are 4×4 sudokus.
const MOST_GRIDS: usize = 288;

/// A rule as a manifest would write it, or `None` if it is refused for this grid.
fn parse(text: &str, board: &Board) -> Option<Box<dyn Rule>> {
    let source = Source::new("t", format!("rule = {text}"), None);
    let document = Document::parse(&source);
    let (symbols, givens) = (&Symbols::standard(board.values), &vec![None; board.cells().len()]);
    let setting = super::Setting { board, symbols, givens, pooled_value: None, puzzle_fields: &[] };
    let rule = super::read(document.root().get("rule")?, &setting);
    document.finish().ok().and(rule)
}

/// Up to `limit` solutions that agree with `grid` outside the `open` cells.
fn solve(
    rules: &[&dyn Rule],
    board: &Board,
    grid: &Solution,
    open: &BTreeSet<Cell>,
    limit: usize,
) -> Vec<Solution> {
    let mut problem = Problem::until(Deadline::default().within(Duration::from_secs(300)));
    let id = problem.add_grid(board);
    let mut solver = problem.on(id);
    for cell in board.cells().filter(|cell| !open.contains(cell)) {
        solver.restrict(cell, |value| value == grid[cell]);
    }
    rules.iter().for_each(|rule| rule.constrain(&mut solver));
    let outcome = problem.solve(limit);
    assert!(!outcome.timed_out, "{rules:?}");
    outcome.solutions.into_iter().flatten().collect()
}

/// Up to `limit` ways to fill the `open` cells by houses and split cells alone. `grid` has 0 in them.
fn fillings(
    board: &Board,
    mut grid: Vec<u8>,
    open: &[Cell],
    values: &[u8],
    limit: usize,
) -> Vec<Solution> {
    let peers = |cell: &Cell| {
        let houses = board.houses().iter().filter(|house| house.contains(cell));
        houses.flatten().map(|&peer| board.index(peer)).collect_vec()
    };
    let peers = open.iter().map(peers).collect_vec();
    let (mut found, mut tried) = (Vec::new(), vec![0]);
    // A random board may have no filling at all, which could take long to show.
    for _ in 0..if limit == 1 { 20_000 } else { usize::MAX } {
        let Some(next) = tried.pop().filter(|_| found.len() < limit) else { break };
        let Some(&cell) = open.get(tried.len()) else {
            found.push(Solution::new(board, grid.clone()));
            continue;
        };
        let at = board.index(cell);
        grid[at] = 0;
        let is_in_order = |value| match (cell.is_half(), cell.is_larger_half()) {
            (false, _) => true,
            (true, false) => grid[at + 1] == 0 || value < grid[at + 1],
            (true, true) => grid[at - 1] < value,
        };
        let fits = |value| {
            is_in_order(value) && peers[tried.len()].iter().all(|&peer| grid[peer] != value)
        };
        if let Some(choice) = (next..values.len()).find(|&choice| fits(values[choice])) {
            grid[at] = values[choice];
            tried.extend([choice + 1, 0]);
        }
    }
    found
}

/// Takes up to `count` of the values out of the maker's grid, and compares the ways to put them
/// back. It is true if the rules allow fewer than the board alone does.
#[track_caller]
fn assert_as_brute_force(
    maker: &mut Maker,
    rules: &[Box<dyn Rule>],
    count: usize,
    text: &str,
) -> bool {
    let (mut open, board) = (maker.cells_of_some_values(count), &maker.board);
    let mut accepted = loop {
        let grid =
            board.cells().map(|cell| if open.contains(&cell) { 0 } else { maker.grid[cell] });
        let (cells, values) =
            (open.iter().copied().collect_vec(), (1..=board.values as u8).collect_vec());
        let found = fillings(board, grid.collect(), &cells, &values, MOST_GRIDS + 1);
        if found.len() <= MOST_GRIDS {
            break found;
        }
        open.retain(|_| maker.rng.u8(..10) > 0);
    };
    let all = accepted.len();
    accepted.retain(|grid| rules.iter().all(|rule| rule.holds(grid)));
    let rules = rules.iter().map(|rule| &**rule).collect_vec();
    let mut solved = solve(&rules, board, &maker.grid, &open, all + 1);
    solved.sort();
    assert_eq!(solved.len(), accepted.len(), "{text} on {board:?}");
    assert!(solved == accepted, "{text} on {board:?}");
    accepted.len() < all
}

/// A grid, and a random instance of the rule that holds in it.
struct Planted {
    maker: Maker,
    text: String,
    rule: Box<dyn Rule>,
}

fn plant(name: &str, board: &Board, seed: u64) -> Option<Planted> {
    let (_, instance) = INSTANCES.iter().find(|(known, _)| *known == name)?;
    let mut rng = Rng::with_seed(seed);
    for _ in 0..20 {
        let mut maker = Maker::new(board.clone(), rng.fork());
        let Some(fields) = instance(&mut maker) else { continue };
        let text = format!("{{ type = '{name}', {fields} }}");
        let Some(rule) = parse(&text, board) else { continue };
        if fields.is_empty() || name == "queens" {
            // A rule over the whole grid is seldom met by chance.
            let found = || solve(&[&*rule], board, &maker.grid, &board.cells().collect(), 1).pop();
            maker.grid = maker::patterns(board).find(|grid| rule.holds(grid)).or_else(found)?;
        }
        assert!(rule.holds(&maker.grid), "{text} should hold in {:?}", maker.grid);
        return Some(Planted { maker, text, rule });
    }
    None
}

/// How many instances to try. `RULE_TRIALS=20 cargo test` looks harder.
fn trials() -> u64 {
    std::env::var("RULE_TRIALS").ok().and_then(|number| number.parse().ok()).unwrap_or(2)
}

#[test]
fn every_registered_rule_has_random_instances() {
    assert_eq!(names(), INSTANCES.iter().map(|&(name, _)| name).collect::<Vec<_>>());
}

#[test]
fn the_solver_finds_exactly_the_grids_that_brute_force_accepts() {
    let latin = |size| Board::square(size, None);
    // Each board, and how many of its values are taken out: for 4×4, all.
    let boards = [
        (Board::standard(4), 4),
        (latin(4), 3),
        (latin(5), 3),
        (Board::standard(6), 3),
        (Board::standard(9), 3),
    ];
    for name in names() {
        let mut has_told_apart = false;
        for (seed, (board, values)) in (0..trials()).cartesian_product(&boards) {
            let Some(Planted { mut maker, text, rule }) = plant(name, board, seed) else {
                continue;
            };
            has_told_apart |= assert_as_brute_force(&mut maker, &[rule], *values, &text);
        }
        assert!(has_told_apart, "no instance of {name} ruled any grid out");
    }
}

#[test]
fn a_planted_solution_survives_in_large_grids() {
    const LIMIT: usize = 50;
    // A 16×16 grid for these takes too long to find, or does not exist.
    let is_rare = |name| matches!(name, "antidiagonal" | "entropic" | "touchy" | "windoku");
    let cases = names().into_iter().cartesian_product([9, 16]);
    for (name, size) in cases.filter(|&(name, size)| size == 9 || !is_rare(name)) {
        let board = &Board::standard(size);
        for seed in 0..trials() {
            let Planted { mut maker, text, rule } = plant(name, board, seed).expect(name);
            let mut open = maker.used_cells_and_others(size * size / 3);
            let solutions = loop {
                let solutions =
                    solve(&[&*rule], board, &maker.grid, &open.iter().copied().collect(), LIMIT);
                if solutions.len() < LIMIT {
                    break solutions;
                }
                open.truncate(open.len() * 3 / 4);
            };
            assert!(solutions.contains(&maker.grid), "{text} in {board}, seed {seed}");
            assert!(
                solutions.iter().all(|grid| rule.holds(grid)),
                "{text} in {board}, seed {seed}"
            );
        }
    }
}
