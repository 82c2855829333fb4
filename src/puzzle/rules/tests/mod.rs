//! Every rule's constraints against its plain meaning, on random instances.

mod instances;
mod maker;
mod meanings;
mod mixtures;

use std::collections::BTreeSet;
use std::time::{Duration, Instant};

use fastrand::Rng;
use instances::INSTANCES;
use maker::Maker;

use super::{Rule, names};
use crate::base::diagnostic::Source;
use crate::base::fields::Document;
use crate::puzzle::grid::{Cell, Shape, Solution, Symbols};
use crate::puzzle::solver::Problem;

/// As many as there are 4×4 sudokus.
const MOST_GRIDS: usize = 288;

/// A rule as a manifest would write it, or `None` if it is refused for this grid.
fn parse(text: &str, shape: Shape) -> Option<Box<dyn Rule>> {
    let source = Source::new("t", format!("rule = {text}"), None);
    let document = Document::parse(&source);
    let (symbols, givens) = (&Symbols::standard(shape.size), &vec![None; shape.size.pow(2)]);
    let setting = super::Setting { shape, symbols, givens, pooled_value: None, puzzle_fields: &[] };
    let rule = super::read(document.root().get("rule")?, &setting);
    document.finish().ok().and(rule)
}

/// Up to `limit` solutions that agree with `grid` outside the `open` cells.
fn solve(
    rules: &[&dyn Rule],
    shape: Shape,
    grid: &Solution,
    open: &BTreeSet<Cell>,
    limit: usize,
) -> Vec<Solution> {
    let mut problem = Problem::until(Some(Instant::now() + Duration::from_secs(300)));
    let id = problem.add_grid(shape);
    let mut board = problem.board(id);
    for cell in shape.cells().filter(|cell| !open.contains(cell)) {
        board.restrict(cell, |value| value == grid[cell]);
    }
    rules.iter().for_each(|rule| rule.constrain(&mut board));
    let outcome = problem.solve(limit);
    assert!(!outcome.timed_out, "{rules:?}");
    outcome.solutions.into_iter().flatten().collect()
}

/// Every way to fill the `open` cells by rows, columns and boxes alone.
fn fillings(shape: Shape, values: &mut [u8], open: &[Cell], found: &mut Vec<Solution>) {
    let Some((&cell, rest)) = open.split_first() else {
        return found.push(Solution::new(shape, values.to_vec()));
    };
    let sees = |other: &Cell| {
        let shares_box = shape.boxes.is_some() && shape.box_of(*other) == shape.box_of(cell);
        other.row() == cell.row() || other.column() == cell.column() || shares_box
    };
    let taken = shape
        .cells()
        .filter(sees)
        .fold(0_u32, |taken, other| taken | 1 << values[shape.index(other)]);
    for value in (1..=shape.size as u8).filter(|value| taken & 1 << value == 0) {
        if found.len() > MOST_GRIDS {
            break;
        }
        values[shape.index(cell)] = value;
        fillings(shape, values, rest, found);
    }
    values[shape.index(cell)] = 0;
}

fn brute_force(shape: Shape, grid: &Solution, open: &BTreeSet<Cell>) -> Vec<Solution> {
    let mut values: Vec<_> =
        shape.cells().map(|cell| if open.contains(&cell) { 0 } else { grid[cell] }).collect();
    let mut found = Vec::new();
    fillings(shape, &mut values, &open.iter().copied().collect::<Vec<_>>(), &mut found);
    found
}

/// A grid, and a random instance of the rule that holds in it.
struct Planted {
    maker: Maker,
    text: String,
    rule: Box<dyn Rule>,
}

fn plant(name: &str, shape: Shape, seed: u64) -> Option<Planted> {
    let (_, instance) = INSTANCES.iter().find(|(known, _)| *known == name)?;
    let mut rng = Rng::with_seed(seed);
    for _ in 0..20 {
        let mut maker = Maker::new(shape, rng.fork());
        let Some(fields) = instance(&mut maker) else { continue };
        let text = format!("{{ type = '{name}', {fields} }}");
        let Some(rule) = parse(&text, shape) else { continue };
        if fields.is_empty() {
            // A rule over the whole grid is seldom met by chance.
            let found = || solve(&[&*rule], shape, &maker.grid, &shape.cells().collect(), 1).pop();
            maker.grid = maker::patterns(shape).find(|grid| rule.holds(grid)).or_else(found)?;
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
    let latin = |size| Shape { size, boxes: None };
    // Each shape, and how many of its values are taken out: for 4×4, all.
    let shapes = [
        (Shape::standard(4), 4),
        (latin(4), 3),
        (latin(5), 3),
        (Shape::standard(6), 3),
        (Shape::standard(9), 3),
    ];
    for name in names() {
        let mut has_told_apart = false;
        for (seed, (shape, values)) in
            (0..trials()).flat_map(|seed| shapes.map(|shape| (seed, shape)))
        {
            let Some(Planted { mut maker, text, rule }) = plant(name, shape, seed) else {
                continue;
            };
            let mut open = maker.cells_of_some_values(values);
            let mut accepted = brute_force(shape, &maker.grid, &open);
            while accepted.len() > MOST_GRIDS {
                open.retain(|_| maker.rng.u8(..10) > 0);
                accepted = brute_force(shape, &maker.grid, &open);
            }
            let all = accepted.len();
            accepted.retain(|grid| rule.holds(grid));
            let mut solved = solve(&[&*rule], shape, &maker.grid, &open, all + 1);
            solved.sort();
            assert_eq!(solved.len(), accepted.len(), "{text} in {shape:?}, seed {seed}");
            assert!(solved == accepted, "{text} in {shape:?}, seed {seed}");
            has_told_apart |= accepted.len() < all;
        }
        assert!(has_told_apart, "no instance of {name} ruled any grid out");
    }
}

#[test]
fn a_planted_solution_survives_in_large_grids() {
    const LIMIT: usize = 50;
    for (name, size) in names().into_iter().flat_map(|name| [(name, 9), (name, 16)]) {
        let shape = Shape::standard(size);
        for seed in 0..trials() {
            let Some(Planted { mut maker, text, rule }) = plant(name, shape, seed) else {
                assert!(
                    size == 16 && matches!(name, "windoku" | "entropic"),
                    "no {name} in {shape}"
                );
                continue;
            };
            let mut open = maker.used_cells_and_others(size * size / 3);
            let solutions = loop {
                let solutions =
                    solve(&[&*rule], shape, &maker.grid, &open.iter().copied().collect(), LIMIT);
                if solutions.len() < LIMIT {
                    break solutions;
                }
                open.truncate(open.len() * 3 / 4);
            };
            assert!(solutions.contains(&maker.grid), "{text} in {shape}, seed {seed}");
            assert!(
                solutions.iter().all(|grid| rule.holds(grid)),
                "{text} in {shape}, seed {seed}"
            );
        }
    }
}
