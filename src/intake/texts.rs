//! Keeps each distinct text once, and knows it by a number.

use std::hash::BuildHasher;

use foldhash::fast::RandomState;
use hashbrown::HashTable;

/// Distinct texts, numbered from 0 in the order first seen.
#[derive(Clone, Debug, Default)]
pub(crate) struct Texts {
    joined: String,
    ends: Vec<usize>,
    table: HashTable<u32>,
    hasher: RandomState,
}

impl Texts {
    pub fn len(&self) -> usize {
        self.ends.len()
    }

    pub fn get(&self, index: u32) -> &str {
        text_at(&self.joined, &self.ends, index)
    }

    pub fn find(&self, text: &str) -> Option<u32> {
        self.table.find(self.hasher.hash_one(text), |&index| self.get(index) == text).copied()
    }

    /// The number of `text`, which is added if it is new.
    pub fn add(&mut self, text: &str) -> u32 {
        if let Some(index) = self.find(text) {
            return index;
        }
        let index = self.ends.len() as u32;
        self.joined.push_str(text);
        self.ends.push(self.joined.len());
        let hash = |&index: &u32| self.hasher.hash_one(text_at(&self.joined, &self.ends, index));
        self.table.insert_unique(hash(&index), index, hash);
        index
    }
}

fn text_at<'a>(joined: &'a str, ends: &[usize], index: u32) -> &'a str {
    let index = index as usize;
    &joined[index.checked_sub(1).map_or(0, |before| ends[before])..ends[index]]
}
