//! Sums that a puzzle implies: what is left of some rows, columns or boxes when the cages that
//! lie mostly inside them are taken away. Solvers know these as innies and outies.

use super::layout::CellOrder;
use super::propagators::Equation;
use super::store::{LANES, Var};
use super::values::{Values, facts, up_to};
use crate::puzzle::grid::{Board, Cell};

/// A sum of more cells than this costs more than it prunes, unless its total is extreme.
const MOST_CELLS: i64 = 2;
/// The same for what is left of one house, which becomes a cage and so prunes more.
const MOST_CELLS_OF_A_HOUSE: i64 = 4;

/// The equations are tidy and within reach, and so are those that come back.
pub(super) fn sums(
    equations: &[Equation],
    grids: &[CellOrder],
    extra_houses: &[(Vec<Var>, Values)],
) -> Vec<Equation> {
    let cages: Vec<_> = equations.iter().filter(|it| it.is_plain()).collect();
    if cages.is_empty() {
        return Vec::new();
    }
    let left = vec![0; grids.last().map_or(0, |grid| grid.vectors().end * LANES)];
    let lengths = cages.iter().map(|cage| cage.terms.len() as i32).collect();
    let totals = cages.iter().map(|cage| cage.total as i32).collect();
    let mut finder = Finder { cages, lengths, totals, left, inside: Vec::new(), found: Vec::new() };
    for (vars, values) in extra_houses {
        let house = finder.house(vars, *values);
        finder.try_region(&[&house]);
    }
    for order in grids {
        // Only a house that holds every value has a known total.
        let board = &order.board;
        let is_full = |cells: &Vec<Cell>| cells.len() == board.values;
        if board.grids().next().is_some() && board.houses().iter().all(is_full) {
            board.grids().for_each(|houses| finder.try_grid(board, &order.house_vars(houses)));
            continue;
        }
        for vars in board.houses().iter().filter(|it| is_full(it)).map(|it| order.vars_of(it)) {
            let house = finder.house(&vars, up_to(board.values as i64));
            finder.try_region(&[&house]);
        }
    }
    finder.found.retain(|equation| !equations.contains(equation));
    finder.found
}

struct House<'a> {
    vars: &'a [Var],
    total: i64,
    /// How many cells of each cage lie in it.
    inside: Vec<i32>,
}

struct Finder<'a> {
    cages: Vec<&'a Equation>,
    /// The cages' lengths and totals again, side by side for a quick estimate.
    lengths: Vec<i32>,
    totals: Vec<i32>,
    /// For the region at hand: each cell's factor, and how many cells of each cage lie in it.
    left: Vec<i16>,
    inside: Vec<i32>,
    found: Vec<Equation>,
}

impl Finder<'_> {
    /// Tries every run of rows or columns, and boxes alone, in pairs, in corners and in squares.
    fn try_grid(&mut self, board: &Board, vars: &[Var]) {
        let (size, all) = (board.size, up_to(board.values as i64));
        let houses: Vec<_> = vars.chunks(board.values).map(|vars| self.house(vars, all)).collect();
        let houses: Vec<_> = houses.iter().collect();
        let (lines, boxes) = houses.split_at(2 * size);
        for lines in lines.chunks(size) {
            (1..=size).flat_map(|count| lines.windows(count)).for_each(|run| self.try_region(run));
        }
        // As many boxes stand side by side as a box has rows.
        let Some((across, _)) = board.boxes else { return };
        for i in 0..size {
            self.try_region(&boxes[i..=i]);
            let right = boxes.get(i + 1).filter(|_| i % across + 1 < across);
            for neighbour in right.into_iter().chain(boxes.get(i + across)) {
                self.try_region(&[boxes[i], neighbour]);
            }
            if right.is_some() && i + across < size {
                let round = [i, i + 1, i + across + 1, i + across, i, i + 1].map(|i| boxes[i]);
                round.windows(3).for_each(|corner| self.try_region(corner));
                self.try_region(&round[..4]);
            }
        }
    }

    fn house<'a>(&mut self, vars: &'a [Var], values: Values) -> House<'a> {
        self.left.fill(0);
        vars.iter().for_each(|&var| self.left[usize::from(var)] = 1);
        let inside = |cage: &&Equation| {
            cage.terms.iter().map(|term| i32::from(self.left[usize::from(term.0)])).sum()
        };
        House {
            vars,
            total: facts(values).total.into(),
            inside: self.cages.iter().map(inside).collect(),
        }
    }

    /// `houses` are of one size and share no cell.
    fn try_region(&mut self, houses: &[&House]) {
        self.inside.clone_from(&houses[0].inside);
        for house in &houses[1..] {
            self.inside.iter_mut().zip(&house.inside).for_each(|(sum, inside)| *sum += inside);
        }
        let size = houses[0].vars.len() as i64;
        let (cells, total) =
            (houses.len() as i64 * size, houses.iter().map(|house| house.total).sum());
        let mut fewest = cells;
        for outies in [false, true] {
            let is_telling = |count: i64, signed_count: i64, total: i64| {
                let off_average = (2 * total - signed_count * (size + 1)).abs() / 2;
                count - off_average / 2 <= MOST_CELLS
                    || houses.len() == 1 && !outies && count <= MOST_CELLS_OF_A_HOUSE
            };
            // What would be left if no cages overlapped, which is quick to work out.
            let (mut saved, mut length_taken, mut total_taken) = (0_i32, 0_i32, 0_i32);
            for ((&inside, &length), &total) in
                self.inside.iter().zip(&self.lengths).zip(&self.totals)
            {
                let taken = -i32::from(is_taken(length, inside, outies));
                saved += taken & (2 * inside - length);
                length_taken += taken & length;
                total_taken += taken & total;
            }
            let (count, signed_count, rest) = (
                cells - i64::from(saved),
                cells - i64::from(length_taken),
                total - i64::from(total_taken),
            );
            if count == std::mem::replace(&mut fewest, count)
                || !is_telling(count, signed_count, rest)
            {
                continue;
            }
            let sum = self.take_away_cages(houses, total, outies);
            let (count, signed_count) =
                (sum.terms.len() as i64, sum.terms.iter().map(|term| term.1).sum());
            // With no cell left, a total other than 0 shows at once that the cages are wrong.
            let says_something = count > 0 || sum.total != 0;
            if says_something
                && is_telling(count, signed_count, sum.total)
                && !self.found.contains(&sum)
            {
                self.found.push(sum);
            }
        }
    }

    fn take_away_cages(&mut self, houses: &[&House], mut total: i64, outies: bool) -> Equation {
        self.left.fill(0);
        houses.iter().flat_map(|house| house.vars).for_each(|&var| self.left[usize::from(var)] = 1);
        for ((cage, &inside), &length) in self.cages.iter().zip(&self.inside).zip(&self.lengths) {
            let still_inside = || {
                cage.terms.iter().map(|term| i32::from(self.left[usize::from(term.0)] > 0)).sum()
            };
            if is_taken(length, inside, outies) && is_taken(length, still_inside(), outies) {
                cage.terms.iter().for_each(|term| self.left[usize::from(term.0)] -= 1);
                total -= cage.total;
            }
        }
        let mut terms = Vec::with_capacity(16);
        terms.extend(
            (0..)
                .zip(&self.left)
                .filter(|term| *term.1 != 0)
                .map(|(var, &factor)| (var, factor.into())),
        );
        let mut sum = Equation { terms, total };
        sum.tidy();
        sum
    }
}

fn is_taken(length: i32, inside: i32, outies: bool) -> bool {
    if outies { 2 * inside > length } else { inside == length }
}
