//! Rows, columns and boxes of a whole grid at once.
//!
//! A strip is the cells that a box shares with a row or a column. Everything here follows from
//! the values that each strip must hold: those are in no other strip of its line or its box, and
//! in the one cell of the strip that can take them. That covers naked and hidden singles, locked
//! candidates, and triples that fill a strip.

use fearless_simd::prelude::*;

use super::lanes::{Lanes, any, beyond, if_empty, others, singles, swap};
use super::layout::CellOrder;
use super::store::{LANES, Store, Var};
use super::values::{Values, bits, up_to, when};

/// A grid that is stored by boxes.
pub(super) struct Sweep {
    layout: CellOrder,
    house_vars: Vec<Var>,
    height: usize,
    width: usize,
    /// Every value, in the lanes that stand for a box.
    full: [Values; LANES],
}

impl Sweep {
    pub fn new(layout: &CellOrder) -> Option<Sweep> {
        let (height, width) = layout.vector_boxes?;
        let full = std::array::from_fn(|lane| {
            when(lane / 4 < width && lane % 4 < height, up_to(layout.board.values as i64))
        });
        let house_vars = layout.house_vars(layout.board.houses());
        Some(Sweep { layout: layout.clone(), house_vars, height, width, full })
    }

    fn houses(&self) -> impl Iterator<Item = &[Var]> {
        self.house_vars.chunks(self.layout.board.values)
    }

    /// After a contradiction: the cells with no candidate, or else a house that lacks a value.
    pub fn culprits(&self, store: &Store) -> smallvec::SmallVec<[Var; 16]> {
        let size = self.layout.board.values;
        let mut emptied = smallvec::SmallVec::new();
        for vector in self.layout.vectors() {
            let values = &store.all().as_chunks::<LANES>().0[vector];
            let is_empty = |lane: usize| (values[lane] == 0) & (self.full[lane] != 0);
            let lanes =
                (0..LANES).fold(0_u16, |lanes, lane| lanes | u16::from(is_empty(lane)) << lane);
            bits(lanes.into()).for_each(|lane| emptied.push((vector * LANES + lane) as Var));
        }
        let lacks = |house: &&[Var]| {
            house.iter().fold(0, |all, &var| all | store.get(var)) != up_to(size as i64)
        };
        if emptied.is_empty() {
            self.houses().find(lacks).unwrap_or_default().into()
        } else {
            emptied
        }
    }

    /// Narrows until nothing more follows. On a contradiction it is false, and leaves the grid as
    /// it was when that first showed.
    #[inline(always)]
    pub fn run<S: Simd>(&self, simd: S, store: &mut Store) -> bool {
        let (vectors, _) = store.all_mut().as_chunks_mut::<LANES>();
        let (vectors, full) =
            (&mut vectors[self.layout.vectors()], Lanes::load_array(simd, self.full));
        // Spelt out so that the loops unroll for the usual grid.
        match (self.height, self.width) {
            (3, 3) => settle(vectors, full, 3, 3),
            (height, width) => settle(vectors, full, height.min(4), width.min(4)),
        }
    }

    /// Sets each cell's `paired` to the values that have it and one other cell as their places in
    /// its row, column or box.
    #[inline(always)]
    pub fn find_pairs<S: Simd>(&self, simd: S, store: &Store, paired: &mut [Values]) {
        let vectors = &store.all().as_chunks().0[self.layout.vectors()];
        let paired = &mut paired.as_chunks_mut().0[self.layout.vectors()];
        match (self.height, self.width) {
            (3, 3) => find_pairs(simd, vectors, paired, 3, 3),
            (height, width) => find_pairs(simd, vectors, paired, height.min(4), width.min(4)),
        }
    }
}

/// The values with at least one, two and three places.
#[derive(Clone, Copy)]
struct Places<S: Simd>([Lanes<S>; 3]);

impl<S: Simd> Places<S> {
    #[inline(always)]
    fn and(self, Places([a, b, c]): Self) -> Self {
        let [once, twice, more] = self.0;
        Places([once | a, twice | b | (once & a), more | c | (twice & a) | (once & b)])
    }

    #[inline(always)]
    fn and_across<const BIT: u8>(self) -> Self {
        let [once, twice, more] = self.0;
        self.and(Places([swap::<S, BIT>(once), swap::<S, BIT>(twice), swap::<S, BIT>(more)]))
    }

    #[inline(always)]
    fn exactly_two(self) -> Lanes<S> {
        self.0[1] & !self.0[2]
    }
}

#[inline(always)]
fn find_pairs<S: Simd>(
    simd: S,
    vectors: &[[Values; LANES]],
    paired: &mut [[Values; LANES]],
    height: usize,
    width: usize,
) {
    let none = Lanes::splat(simd, 0);
    let (mut rows, mut columns, mut in_box) =
        ([Places([none; 3]); 4], [Places([none; 3]); 4], Places([none; 3]));
    for (i, values) in vectors[..height * width].iter().enumerate() {
        let cell = Places([Lanes::load_array_ref(simd, values), none, none]);
        rows[i / width] = rows[i / width].and(cell);
        columns[i % width] = columns[i % width].and(cell);
    }
    for row in &mut rows[..height] {
        in_box = in_box.and(*row);
        *row = row.and_across::<1>().and_across::<2>();
    }
    for column in &mut columns[..width] {
        *column = column.and_across::<4>().and_across::<8>();
    }
    for (i, paired) in paired[..height * width].iter_mut().enumerate() {
        let pairs =
            rows[i / width].exactly_two() | columns[i % width].exactly_two() | in_box.exactly_two();
        (Lanes::load_array_ref(simd, &vectors[i]) & pairs).store_array(paired);
    }
}

#[inline(always)]
fn settle<S: Simd>(
    vectors: &mut [[Values; LANES]],
    full: Lanes<S>,
    height: usize,
    width: usize,
) -> bool {
    let (vectors, none) = (&mut vectors[..height * width], Lanes::splat(full.simd, 0));
    loop {
        let (rows, broken_row) = strips(vectors, full, (height, width), (width, 1), true);
        let (columns, broken_column) = strips(vectors, full, (width, height), (1, width), false);
        if any(broken_row | broken_column) {
            return false;
        }
        let (mut changed, mut broken) = (none, none);
        for row in 0..height {
            for column in 0..width {
                let before = Lanes::load_array_ref(full.simd, &vectors[row * width + column]);
                let lone = before & (rows[row].lone | columns[column].lone);
                let after = (singles(lone) | if_empty(lone, before))
                    & rows[row].allowed
                    & columns[column].allowed;
                changed |= before ^ after;
                broken |= if_empty(after, full);
                after.store_array(&mut vectors[row * width + column]);
            }
        }
        if any(broken) || !any(changed) {
            return !any(broken);
        }
    }
}

#[derive(Clone, Copy)]
struct Strip<S: Simd> {
    allowed: Lanes<S>,
    /// Values that it must hold and that have one place in it.
    lone: Lanes<S>,
}

/// What follows for each of `count` strips of `length` cells, and the values that have no place.
#[inline(always)]
fn strips<S: Simd>(
    vectors: &[[Values; LANES]],
    full: Lanes<S>,
    (count, length): (usize, usize),
    (strip_step, cell_step): (usize, usize),
    in_row: bool,
) -> ([Strip<S>; 4], Lanes<S>) {
    let none = Lanes::splat(full.simd, 0);
    let (mut once, mut twice, mut needed) = ([none; 4], [none; 4], [none; 4]);
    for strip in 0..count {
        for cell in 0..length {
            let values =
                Lanes::load_array_ref(full.simd, &vectors[strip * strip_step + cell * cell_step]);
            twice[strip] |= once[strip] & values;
            once[strip] |= values;
            needed[strip] |= singles(values);
        }
    }
    let mut missing = none;
    for strip in 0..count {
        let elsewhere = others(once[strip], in_row) & rest_of_box(&once, strip, count);
        needed[strip] |= (full & !elsewhere) | if_empty(beyond(once[strip], length), once[strip]);
        missing |= needed[strip] & !once[strip];
    }
    let mut strips = [Strip { allowed: none, lone: none }; 4];
    for strip in 0..count {
        let taken = others(needed[strip], in_row) | rest_of_box(&needed, strip, count);
        let room = if_empty(beyond(needed[strip], length - 1), full);
        strips[strip] =
            Strip { allowed: (needed[strip] | room) & !taken, lone: needed[strip] & !twice[strip] };
    }
    (strips, missing)
}

#[inline(always)]
fn rest_of_box<S: Simd>(strips: &[Lanes<S>; 4], strip: usize, count: usize) -> Lanes<S> {
    let mut rest = strips[(strip + 1) % count];
    for step in 2..count {
        rest |= strips[(strip + step) % count];
    }
    rest
}
