//! Fragments and figures, each of which lies somewhere in one grid.

use super::Slow;
use crate::puzzle::grid::Cell;
use crate::puzzle::solver::Piece;
use crate::puzzle::solver::layout::CellOrder;
use crate::puzzle::solver::store::{Store, Var};
use crate::puzzle::solver::values::{Values, bits, each, only, up_to, when};

const BARE: Values = 1;
const COVERED: Values = 2;

/// A set of cells by their position in reading order. The rules refuse a board of over 256.
#[derive(Clone, Copy, Default)]
struct Area([u64; 4]);

impl Area {
    const ALL: Area = Area([u64::MAX; 4]);

    fn of(cells: impl IntoIterator<Item = usize>) -> Area {
        let mut area = Area::default();
        cells.into_iter().for_each(|cell| area.0[cell / 64] |= 1 << (cell % 64));
        area
    }

    fn with(self, other: Area, combine: impl Fn(u64, u64) -> u64) -> Area {
        Area(std::array::from_fn(|i| combine(self.0[i], other.0[i])))
    }

    fn meets(self, other: Area) -> bool {
        self.with(other, |a, b| a & b).0 != [0; 4]
    }

    fn has(self, cell: usize) -> bool {
        self.0[cell / 64] >> (cell % 64) & 1 == 1
    }

    fn cells(self) -> impl Iterator<Item = usize> {
        (0..4).flat_map(move |word| bits(self.0[word]).map(move |bit| word * 64 + bit))
    }
}

struct Way {
    covers: Area,
    /// What it covers or keeps clear.
    claims: Area,
    shows: Area,
    values: Vec<(usize, Values)>,
}

/// A piece has more ways to lie than a variable has candidates, so the number of its way is
/// spelt in base 16, a variable for each digit.
#[derive(Default)]
struct Placed {
    digits: Vec<Var>,
    ways: Vec<Way>,
    /// Worked out on each run: the ways left, what all of them claim, and what any covers.
    left: Vec<usize>,
    surely_claims: Area,
    may_cover: Area,
}

pub(in crate::puzzle::solver) struct Pieces {
    /// The grid's cells in reading order, then the helpers.
    vars: Vec<Var>,
    pieces: Vec<Placed>,
    /// Each cell of a sum, with the variable that says whether it is covered.
    flags: Vec<(usize, Var)>,
    sums: Vec<(Vec<(usize, Var)>, i64)>,
}

impl Pieces {
    /// `helper` makes a new variable with the given candidates.
    pub fn new(
        grid: &CellOrder,
        pieces: &[Piece],
        sums: &[(Vec<Cell>, i64)],
        mut helper: impl FnMut(Values) -> Var,
    ) -> Pieces {
        let board = &grid.board;
        let area = |cells: &[Cell]| Area::of(cells.iter().map(|&cell| board.index(cell)));
        let place = |piece: &Piece| {
            let ways = piece.iter().map(|placing| {
                let values: Vec<_> =
                    placing.values.iter().map(|&(cell, v)| (board.index(cell), only(v))).collect();
                let covers = area(&placing.covers);
                let claims = covers.with(area(&placing.keeps_clear), |a, b| a | b);
                Way {
                    covers,
                    claims,
                    shows: Area::of(values.iter().map(|&(cell, _)| cell)),
                    values,
                }
            });
            let digits = (0..=piece.len().max(1).ilog(16)).map(|_| helper(Values::MAX)).collect();
            Placed { digits, ways: ways.collect(), ..Placed::default() }
        };
        let pieces: Vec<_> = pieces.iter().map(place).collect();
        let summed =
            Area::of(sums.iter().flat_map(|(cells, _)| cells).map(|&cell| board.index(cell)));
        let flags: Vec<_> = summed.cells().map(|cell| (cell, helper(BARE | COVERED))).collect();
        let flagged =
            |&cell: &Cell| flags[flags.partition_point(|&(other, _)| other < board.index(cell))];
        let sums = sums
            .iter()
            .map(|(cells, total)| (cells.iter().map(flagged).collect(), *total))
            .collect();
        let digits = pieces.iter().flat_map(|piece| piece.digits.iter().copied());
        let vars = grid.vars().chain(digits).chain(flags.iter().map(|&(_, flag)| flag)).collect();
        Pieces { vars, pieces, flags, sums }
    }

    /// Drops the ways that clash with the other pieces, until none does.
    fn keep_apart(&mut self, covered: Area) -> bool {
        loop {
            let mut settled = true;
            for i in 0..self.pieces.len() {
                let (mut taken, mut own) = (Area::default(), covered);
                for (_, other) in self.pieces.iter().enumerate().filter(|&(j, _)| j != i) {
                    taken = taken.with(other.surely_claims, |a, b| a | b);
                    own = own.with(other.may_cover, |a, b| a & !b);
                }
                let Placed { ways, left, surely_claims, may_cover, .. } = &mut self.pieces[i];
                let before = left.len();
                left.retain(|&way| {
                    // A covered cell beside this way would have to be another piece's.
                    let needed =
                        ways[way].claims.with(covered, |a, b| a & b).with(own, |a, b| a | b);
                    !ways[way].covers.meets(taken)
                        && !needed.meets(Area::ALL.with(ways[way].covers, |a, b| a ^ b))
                });
                if left.is_empty() {
                    return false;
                }
                let claims = left
                    .iter()
                    .fold(Area::ALL, |all, &way| all.with(ways[way].claims, |a, b| a & b));
                let covers = left
                    .iter()
                    .fold(Area::default(), |any, &way| any.with(ways[way].covers, |a, b| a | b));
                settled &=
                    left.len() == before && claims.0 == surely_claims.0 && covers.0 == may_cover.0;
                (*surely_claims, *may_cover) = (claims, covers);
            }
            if settled {
                return true;
            }
        }
    }

    /// Narrows the digits, cells and flags to what the ways left allow.
    fn narrow(&self, store: &mut Store) {
        let (mut surely, mut maybe) = (Area::default(), Area::default());
        for piece in &self.pieces {
            for (place, &digit) in piece.digits.iter().enumerate() {
                store.keep(
                    digit,
                    piece.left.iter().fold(0, |all, way| all | 1 << (way >> (4 * place) & 15)),
                );
            }
            let ways = || piece.left.iter().map(|&way| &piece.ways[way]);
            for cell in ways().fold(Area::ALL, |all, way| all.with(way.shows, |a, b| a & b)).cells()
            {
                let shown = ways().flat_map(|way| &way.values).filter(|&&(other, _)| other == cell);
                store.keep(self.vars[cell], shown.fold(0, |all, &(_, value)| all | value));
            }
            let covers = ways().fold(Area::ALL, |all, way| all.with(way.covers, |a, b| a & b));
            surely = surely.with(covers, |a, b| a | b);
            maybe = maybe.with(piece.may_cover, |a, b| a | b);
        }
        for &(cell, flag) in &self.flags {
            store.keep(flag, when(!surely.has(cell), BARE) | when(maybe.has(cell), COVERED));
        }
    }

    /// Narrows the cells of one sum by the least and most that the others add.
    fn add_up(&self, cells: &[(usize, Var)], total: i64, store: &mut Store) -> bool {
        let range = |&(cell, flag): &(usize, Var), store: &Store| {
            let values = store.get(self.vars[cell]);
            let least = if store.get(flag) & BARE == 0 { each(values).next() } else { None };
            let most = if store.get(flag) & COVERED == 0 { None } else { each(values).last() };
            (i64::from(least.unwrap_or(0)), i64::from(most.unwrap_or(0)))
        };
        let (low, high) =
            cells.iter().map(|cell| range(cell, store)).fold((0, 0), |a, b| (a.0 + b.0, a.1 + b.1));
        if total < low || total > high {
            return false;
        }
        for entry @ &(cell, flag) in cells {
            let (least, most) = range(entry, store);
            let (from, to) = (total - high + most, total - low + least);
            let fitting = store.get(self.vars[cell]) & up_to(to) & !up_to(from - 1);
            store.keep(flag, when(from <= 0, BARE) | when(fitting != 0, COVERED));
            if store.get(flag) == COVERED {
                store.keep(self.vars[cell], fitting);
            }
        }
        true
    }
}

impl Slow for Pieces {
    fn vars(&self) -> &[Var] {
        &self.vars
    }

    fn run(&mut self, store: &mut Store) -> bool {
        if !self.sums.iter().all(|(cells, total)| self.add_up(cells, *total, store)) {
            return false;
        }
        let flagged = |state| {
            Area::of(self.flags.iter().filter(|flag| store.get(flag.1) == state).map(|flag| flag.0))
        };
        let (bare, covered) = (flagged(BARE), flagged(COVERED));
        for Placed { digits, ways, left, surely_claims, may_cover } in &mut self.pieces {
            let spelt = |way: usize| {
                (0..)
                    .zip(&*digits)
                    .all(|(i, &var)| store.get(var) >> (way >> (4 * i) & 15) & 1 == 1)
            };
            let shown = |way: &Way| {
                way.values.iter().all(|&(cell, value)| store.get(self.vars[cell]) & value != 0)
            };
            left.clear();
            left.extend(
                (0..ways.len()).filter(|&way| {
                    spelt(way) && !ways[way].covers.meets(bare) && shown(&ways[way])
                }),
            );
            (*surely_claims, *may_cover) = (Area::default(), Area::ALL);
        }
        if !self.keep_apart(covered) {
            return false;
        }
        self.narrow(store);
        true
    }
}
