//! Sixteen sets of candidates at once.

use fearless_simd::prelude::*;
use fearless_simd::{u8x32, u16x16, u64x4};

use super::values::Values;

pub(super) type Lanes<S> = u16x16<S>;

/// `values` in the lanes where `test` is empty, and nothing in the others.
#[inline(always)]
pub(super) fn if_empty<S: Simd>(test: Lanes<S>, values: Lanes<S>) -> Lanes<S> {
    test.simd_eq(0).to_vector().bitcast::<Lanes<S>>() & values
}

/// Each lane without its lowest `count` values.
#[inline(always)]
pub(super) fn beyond<S: Simd>(mut lanes: Lanes<S>, count: usize) -> Lanes<S> {
    for _ in 0..count {
        lanes &= lanes - 1;
    }
    lanes
}

/// The lanes that hold one value.
#[inline(always)]
pub(super) fn singles<S: Simd>(lanes: Lanes<S>) -> Lanes<S> {
    if_empty(beyond(lanes, 1), lanes)
}

#[inline(always)]
pub(super) fn any<S: Simd>(lanes: Lanes<S>) -> bool {
    lanes.simd_eq(0).any_false()
}

#[inline(always)]
pub(super) fn union<S: Simd>(lanes: Lanes<S>) -> Values {
    let halves = lanes | swap::<S, 8>(lanes);
    let word = (halves | swap::<S, 4>(halves)).bitcast::<u64x4<S>>()[0];
    let word = word | word >> 32;
    (word | word >> 16) as Values
}

/// For each lane of a 4×4 square, the union of the other three in its row, or in its column.
#[inline(always)]
pub(super) fn others<S: Simd>(lanes: Lanes<S>, in_row: bool) -> Lanes<S> {
    if in_row {
        let partner = swap::<S, 1>(lanes);
        partner | swap::<S, 2>(lanes | partner)
    } else {
        let partner = swap::<S, 4>(lanes);
        partner | swap::<S, 8>(lanes | partner)
    }
}

/// Exchanges each lane with the one whose number differs in the bit `BIT`.
#[inline(always)]
pub(super) fn swap<S: Simd, const BIT: u8>(lanes: Lanes<S>) -> Lanes<S> {
    if BIT == 8 {
        return lanes.slide::<8>(lanes);
    }
    let bytes = const {
        let (mut bytes, mut i) = ([0; 32], 0);
        while i < 32 {
            bytes[i] = (i as u8 ^ (2 * BIT)) % 16;
            i += 1;
        }
        bytes
    };
    lanes.swizzle_dyn_within_blocks(u8x32::load_array(lanes.simd, bytes))
}
