use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::time::Duration;

use super::best::best_chains;
use super::find::{BUDGET, find_chains};
use super::*;
use crate::puzzle::solver::Deadline;

const BOOKLET: &str =
    "481763925572489361936512487815976234793248516624351798358694172149827653267135849";

fn grid(size: usize, digits: &str) -> (Board, Solution) {
    let board = Board::standard(size);
    (board.clone(), Solution::new(&board, digits.bytes().map(|digit| digit - b'0').collect()))
}

/// A cyclic Latin square with its rows, columns and values shuffled.
fn shuffled_square(size: usize, seed: u64) -> (Board, Solution) {
    let mut random = fastrand::Rng::with_seed(seed);
    let [rows, columns, values] = [(); 3].map(|()| {
        let mut order: Vec<_> = (0..size).collect();
        random.shuffle(&mut order);
        order
    });
    let board = Board::square(size, None);
    let value = |cell: Cell| values[(rows[cell.row()] + columns[cell.column()]) % size] as u8 + 1;
    (board.clone(), Solution::new(&board, board.cells().map(value).collect()))
}

/// Every text that a path of up to half the grid reads, with the most such paths that share no cell.
fn every_claim(map: &Map) -> BTreeMap<Vec<u8>, usize> {
    fn most_apart(paths: &[u64], used: u64) -> usize {
        let free = paths.iter().enumerate().filter(|&(_, path)| path & used == 0);
        free.map(|(at, path)| 1 + most_apart(&paths[at + 1..], used | path)).max().unwrap_or(0)
    }
    let mut paths: BTreeMap<Vec<u8>, Vec<u64>> = BTreeMap::new();
    let mut open: Vec<Vec<usize>> = (0..map.values.len()).map(|cell| vec![cell]).collect();
    while let Some(path) = open.pop() {
        let text = path.iter().map(|&cell| map.values[cell]).collect();
        paths.entry(text).or_default().push(path.iter().map(|cell| 1 << cell).sum());
        if path.len() < map.values.len() / 2 {
            let onward = map.sides[path[path.len() - 1]].iter().filter(|side| !path.contains(side));
            open.extend(onward.map(|&side| [&path[..], &[side]].concat()));
        }
    }
    paths.into_iter().map(|(text, paths)| (text, most_apart(&paths, 0))).collect()
}

#[test]
fn the_booklets_best_claim_is_found() {
    let (board, full) = grid(9, BOOKLET);
    let chains = best_chains(&board, &full, Deadline::default()).unwrap();
    assert_eq!(spell_claim(&chains, &full, &Symbols::standard(9)), "2x53295486712");
}

#[test]
fn both_searches_agree_with_listing_every_path() {
    let squares = (0..16).map(|seed| shuffled_square(4, seed));
    let others =
        ["1234341221434321", "1213442131224313", "1122334412341234"].map(|text| grid(4, text));
    for (board, full) in squares.chain(others).chain([shuffled_square(5, 1)]) {
        let map = Map::new(&board, &full);
        let claims = every_claim(&map);
        for (text, &most) in claims.iter().step_by(claims.len() / 300 + 1) {
            let is_true = |count| find_chains(&map, count, text, BUDGET).unwrap().is_some();
            assert_eq!((is_true(most), is_true(most + 1)), (most > 1, false), "{text:?} {full:?}");
        }
        let allowed = claims.iter().filter(|&(_, &most)| most > 1);
        let (_, Reverse(count), text) =
            allowed.map(|(text, &most)| (most * text.len(), Reverse(most), text)).max().unwrap();
        let best = best_chains(&board, &full, Deadline::default()).unwrap();
        let read: Vec<_> = best[0].iter().map(|&cell| full[cell]).collect();
        assert_eq!((best.len(), &read), (count, text), "{full:?}");
    }
}

#[test]
fn a_search_that_runs_out_gives_no_verdict() {
    let (board, full) = grid(9, BOOKLET);
    assert_eq!(find_chains(&Map::new(&board, &full), 3, &[3, 6, 8, 4, 2, 6], 10), Err(GaveUp));
    assert_eq!(best_chains(&board, &full, Deadline::default().within(Duration::ZERO)), Err(GaveUp));
}

#[test]
fn a_claim_is_a_count_a_sign_and_symbols() {
    let read = |text| read_claim(text, &Symbols::standard(9));
    for text in ["3x368", "3X368", "3×368", "3*368", "3 х 3-6-8"] {
        assert_eq!(read(text), [(3, vec![3, 6, 8])], "{text}");
    }
    for text in ["368", "x368", "+3x368", "3x360", "3x3x68", "99999999999999999999999x1"] {
        assert_eq!(read(text), [], "{text}");
    }
}
