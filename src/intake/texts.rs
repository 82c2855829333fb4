//! Keeps each distinct text once, and knows it by a number.

use indexmap::IndexSet;

/// Distinct texts, numbered from 0 in the order first seen.
#[derive(Clone, Debug, Default)]
pub(crate) struct Texts(IndexSet<Box<str>, foldhash::fast::RandomState>);

impl Texts {
    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn get(&self, index: u32) -> &str {
        &self.0[index as usize]
    }

    pub fn find(&self, text: &str) -> Option<u32> {
        Some(self.0.get_index_of(text)? as u32)
    }

    /// The number of `text`, which is added if it is new.
    pub fn add(&mut self, text: &str) -> u32 {
        self.find(text).unwrap_or_else(|| self.0.insert_full(text.into()).0 as u32)
    }
}
