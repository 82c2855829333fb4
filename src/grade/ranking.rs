//! Ranks for any table. One comparison decides both the order and the ties.

use std::cmp::Ordering;

use rayon::prelude::*;

/// Someone to be ranked.
#[derive(Clone, Copy)]
pub(crate) struct Rival<'a> {
    pub id: &'a str,
    pub is_official: bool,
    /// Listed last, with no rank.
    pub is_disqualified: bool,
}

/// A rank among everyone, and one among official contestants.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Place {
    pub rank: Option<u32>,
    pub official_rank: Option<u32>,
}

/// Puts `entries` in table order and returns their places: 1, 2, 2, 4, with ties in order of id.
/// `compare` gives `Less` when its first entry is ahead.
pub(crate) fn rank<'a, T: Send + Sync>(
    entries: &mut [T],
    rival: impl Fn(&T) -> Rival<'a> + Sync,
    compare: impl Fn(&T, &T) -> Ordering + Sync,
) -> Vec<Place> {
    entries.par_sort_unstable_by(|a, b| {
        let (first, second) = (rival(a), rival(b));
        (first.is_disqualified.cmp(&second.is_disqualified))
            .then_with(|| if first.is_disqualified { Ordering::Equal } else { compare(a, b) })
            .then_with(|| id_order(first.id, second.id))
    });
    places(entries, rival, compare)
}

/// The places of `entries` that are in table order already.
pub(crate) fn places<'a, T>(
    entries: &[T],
    rival: impl Fn(&T) -> Rival<'a>,
    compare: impl Fn(&T, &T) -> Ordering,
) -> Vec<Place> {
    let (mut rank, mut official_rank, mut officials) = (0, 0, 0);
    let place = |(index, entry): (usize, &T)| {
        let rival = rival(entry);
        if rival.is_disqualified {
            return Place::default();
        }
        if index == 0 || compare(&entries[index - 1], entry).is_ne() {
            (rank, official_rank) = (index as u32 + 1, officials + 1);
        }
        officials += u32::from(rival.is_official);
        Place { rank: Some(rank), official_rank: rival.is_official.then_some(official_rank) }
    };
    entries.iter().enumerate().map(place).collect()
}

/// Alphabetical order, whatever the case.
pub(super) fn id_order(a: &str, b: &str) -> Ordering {
    // Ids often share a long start, which needs no folding, and then differ in a plain letter.
    let shared =
        a.floor_char_boundary(a.bytes().zip(b.bytes()).take_while(|(a, b)| a == b).count());
    let (a, b) = (&a[shared..], &b[shared..]);
    if let (Some(a @ ..128), Some(b @ ..128)) = (a.bytes().next(), b.bytes().next())
        && !a.eq_ignore_ascii_case(&b)
    {
        return a.to_ascii_lowercase().cmp(&b.to_ascii_lowercase());
    }
    let folded = a.chars().flat_map(char::to_lowercase).cmp(b.chars().flat_map(char::to_lowercase));
    folded.then_with(|| a.cmp(b))
}
