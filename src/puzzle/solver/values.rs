//! Sets of candidate values as bit masks. Bit 0 is value 1.

pub(super) type Values = u16;

#[inline(always)]
pub(super) fn only(value: u8) -> Values {
    1 << (value - 1)
}

/// The values from 1 to `highest`, which may lie outside 1 to 16.
#[inline(always)]
pub(super) fn up_to(highest: i64) -> Values {
    ((1_u32 << highest.clamp(0, 16)) - 1) as Values
}

pub(super) fn matching(size: usize, allows: impl Fn(u8) -> bool) -> Values {
    (1..=size as u8).fold(0, |values, value| values | Values::from(allows(value)) << (value - 1))
}

/// True of the empty set too.
#[inline(always)]
pub(super) fn is_single(values: Values) -> bool {
    values & values.wrapping_sub(1) == 0
}

/// `values` if `condition` holds, else none, without a branch to mispredict.
#[inline(always)]
pub(super) fn when(condition: bool, values: Values) -> Values {
    values & Values::from(condition).wrapping_neg()
}

#[inline(always)]
pub(super) fn lowest_only(values: Values) -> Values {
    values & values.wrapping_neg()
}

pub(super) fn each(mut values: Values) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let value = (values != 0).then(|| values.trailing_zeros() as u8 + 1);
        values &= values.wrapping_sub(1);
        value
    })
}

/// The positions of the bits that are set.
pub(super) fn bits(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros() as usize);
        word &= word.wrapping_sub(1);
        bit
    })
}

/// What the search keeps asking of a set.
#[derive(Clone, Copy)]
pub(super) struct SetSummary {
    pub count: u8,
    pub total: u8,
    pub lowest: u8,
    pub highest: u8,
    pub highest_only: Values,
    /// Each value `v` as `17 - v`.
    pub mirrored: Values,
}

/// Always inlined, so that only the facts that are used are worked out.
#[inline(always)]
pub(super) fn facts(values: Values) -> SetSummary {
    /// For a byte: its total as the low byte, its total as the high byte, and its mirror image.
    static BYTES: [[u8; 4]; 256] = {
        let (mut table, mut byte) = ([[0; 4]; 256], 1_usize);
        while byte < 256 {
            let (rest, value) = (table[byte & (byte - 1)], byte.trailing_zeros() as u8 + 1);
            table[byte] = [rest[0] + value, rest[1] + value + 8, (byte as u8).reverse_bits(), 0];
            byte += 1;
        }
        table
    };
    let (low, high) = (&BYTES[usize::from(values & 255)], &BYTES[usize::from(values >> 8)]);
    let highest = (u32::from(values) << 1 | 1).ilog2();
    SetSummary {
        count: values.count_ones() as u8,
        total: low[0] + high[1],
        lowest: values.trailing_zeros() as u8 + 1,
        highest: highest as u8,
        highest_only: ((1_u32 << highest) >> 1) as Values,
        mirrored: Values::from_le_bytes([high[2], low[2]]),
    }
}

/// Every set of `count` values up to `size` that adds up to `total`.
pub(crate) fn sets_adding_to(total: i64, count: usize, size: usize) -> Vec<Values> {
    fn extend(total: i64, count: i64, highest: i64, chosen: Values, sets: &mut Vec<Values>) {
        let (least, most) = (count * (count + 1) / 2, count * (2 * highest - count + 1) / 2);
        if count > highest || total < least || total > most {
            return;
        }
        if count == 0 {
            return sets.push(chosen);
        }
        extend(total - highest, count - 1, highest - 1, chosen | only(highest as u8), sets);
        extend(total, count, highest - 1, chosen, sets);
    }
    let mut sets = Vec::with_capacity(16);
    extend(total, count as i64, size as i64, 0, &mut sets);
    sets
}
