//! Small random boards of every kind, with rules on them, against brute force.

use std::collections::{BTreeMap, BTreeSet};

use fastrand::Rng;
use itertools::Itertools;

use super::instances::INSTANCES;
use super::maker::Maker;
use super::{assert_as_brute_force, fillings, parse, trials};
use crate::puzzle::grid::{Board, Form, Frame, usual_boxes};

const KINDS: [&str; 7] =
    ["holes", "values", "split", "grids", "side by side", "houses", "all at once"];

fn form(kind: &str, rng: &mut Rng) -> Form {
    let size = rng.choice([4, 4, 5, 6]).unwrap();
    let mut form = Form::square(size, usual_boxes(size).filter(|_| rng.u8(..5) > 0));
    if matches!(kind, "grids" | "side by side" | "all at once") {
        let corner = match kind {
            "side by side" => (rng.usize(..2), size),
            _ => (rng.usize(1..size), rng.usize(size / 2..size)),
        };
        (form.height, form.width) = (size + corner.0, size + corner.1);
        form.frame = Frame::Grids(vec![(0, 0), corner]);
        form.holes = form.squares().filter(|&square| !form.is_in_a_grid(square)).collect();
    }
    let mut squares = form.squares().filter(|square| !form.holes.contains(square)).collect_vec();
    rng.shuffle(&mut squares);
    if matches!(kind, "holes" | "houses" | "all at once") {
        form.holes.extend(squares.drain(..rng.usize(1..=size)));
    }
    if matches!(kind, "values" | "split" | "all at once") {
        form.values += rng.usize(1..=2);
    }
    if kind == "split" || kind == "all at once" && rng.bool() {
        for square in squares {
            form.splits.insert(square);
            if Board::new(form.clone()).houses().iter().any(|house| house.len() > form.values) {
                form.splits.remove(&square);
            }
        }
    }
    if kind == "houses" {
        // Most rows, and as many houses of any cells, full or short.
        let board = Board::new(form.clone());
        let mut houses = board.rows().filter(|_| rng.u8(..4) > 0).collect_vec();
        for _ in 0..size {
            let mut cells = board.cells().collect_vec();
            rng.shuffle(&mut cells);
            houses.push(cells[..rng.usize(size - 2..=size)].to_vec());
        }
        (form.frame, form.boxes) = (Frame::Houses(houses), None);
    }
    form
}

/// A board of this kind, filled in without the solver.
fn filled(kind: &str, rng: &mut Rng) -> Maker {
    loop {
        let board = Board::new(form(kind, rng));
        let mut values = (1..=board.values as u8).collect_vec();
        rng.shuffle(&mut values);
        let empty = vec![0; board.cells().len()];
        let found = fillings(&board, empty, &board.cells().collect_vec(), &values, 1);
        if let Some(grid) = found.into_iter().next() {
            return Maker::of(board, grid, rng.fork());
        }
    }
}

#[test]
fn on_every_kind_of_board_the_solver_finds_exactly_the_grids_that_brute_force_accepts() {
    let mut telling = BTreeMap::<&str, BTreeSet<&str>>::new();
    for (kind, seed) in KINDS.into_iter().cartesian_product(0..trials()) {
        let mut rng = Rng::with_seed(seed);
        for (name, instance) in INSTANCES {
            let mut maker = filled(kind, &mut rng);
            let Some(fields) = instance(&mut maker) else { continue };
            let text = format!("{{ type = '{name}', {fields} }}");
            let rules = Vec::from_iter(parse(&text, &maker.board));
            if assert_as_brute_force(&mut maker, &rules, 3, &text) {
                telling.entry(kind).or_default().insert(name);
            }
        }
    }
    assert!(KINDS.iter().all(|kind| telling[kind].len() >= 25), "{telling:#?}");
}

/// A cage says nothing of the rest of a house that need not hold every value.
#[test]
fn sums_implied_on_any_board_lose_no_grid() {
    let mut has_told_apart = false;
    for (kind, seed) in KINDS.into_iter().cartesian_product(0..6 * trials()) {
        let mut maker = filled(kind, &mut Rng::with_seed(seed));
        let mut texts = Vec::new();
        for house in maker.board.houses().to_vec().iter().filter(|house| house.len() > 2) {
            let cage = &house[maker.rng.usize(1..=2)..];
            if maker.rng.u8(..3) == 0 {
                let (sum, cells) = (maker.grid.sum(cage), maker.list(cage));
                texts.push(format!("{{ type = 'sum', sum = {sum}, cells = {cells} }}"));
            }
        }
        let rules = texts.iter().map(|text| parse(text, &maker.board).unwrap()).collect_vec();
        has_told_apart |= assert_as_brute_force(&mut maker, &rules, 3, &texts.join(", "));
    }
    assert!(has_told_apart);
}
