//! Keeps each distinct text once, and knows it by a number.

use std::hash::BuildHasher;
use std::ops::Range;

use foldhash::fast::RandomState;
use hashbrown::HashTable;

/// Distinct texts, numbered from 0 in the order first seen.
#[derive(Clone, Debug, Default)]
pub(crate) struct Texts {
    joined: String,
    ends: Vec<usize>,
    table: HashTable<Slot>,
    hasher: RandomState,
}

/// With its hash at hand, a slot can be moved or passed over without fetching its text.
#[derive(Clone, Copy, Debug)]
struct Slot {
    hash: u32,
    index: u32,
}

impl Texts {
    pub fn len(&self) -> usize {
        self.ends.len()
    }

    pub fn get(&self, index: u32) -> &str {
        &self.joined[self.range(index)]
    }

    #[inline]
    pub fn find(&self, text: &str) -> Option<u32> {
        self.find_hashed(text, self.hash(text))
    }

    /// The number of `text`, which is added if it is new.
    #[inline]
    pub fn add(&mut self, text: &str) -> u32 {
        let hash = self.hash(text);
        self.find_hashed(text, hash).unwrap_or_else(|| {
            let index = self.ends.len() as u32;
            self.joined.push_str(text);
            self.ends.push(self.joined.len());
            self.table.insert_unique(spread(hash), Slot { hash, index }, |slot| spread(slot.hash));
            index
        })
    }

    #[inline]
    fn find_hashed(&self, text: &str, hash: u32) -> Option<u32> {
        let is_it = |slot: &Slot| {
            slot.hash == hash && self.joined.as_bytes()[self.range(slot.index)] == *text.as_bytes()
        };
        Some(self.table.find(spread(hash), is_it)?.index)
    }

    #[inline]
    fn hash(&self, text: &str) -> u32 {
        self.hasher.hash_one(text) as u32
    }

    #[inline]
    fn range(&self, index: u32) -> Range<usize> {
        let index = index as usize;
        index.checked_sub(1).map_or(0, |before| self.ends[before])..self.ends[index]
    }
}

/// The table reads both ends of a 64-bit hash.
fn spread(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn texts_whose_hashes_collide_stay_apart() {
        // Among this many, about ten pairs share a 32-bit hash.
        let all: Vec<_> = (0..300_000).map(|number| number.to_string()).collect();
        let (all, mut texts) = (Vec::from_iter(all.iter().map(String::as_str)), Texts::default());
        assert!((0..).zip(&all).all(|(index, text)| texts.add(text) == index));
    }
}
