//! Whose each spelling of an id is.

use std::hash::BuildHasher;

use compact_str::CompactString;
use foldhash::fast::RandomState;
use hashbrown::HashTable;
use itertools::Itertools;

use super::ContestantId;

/// Every spelling that was met, and every folded one.
#[derive(Default)]
pub(super) struct Spellings {
    /// A short spelling is kept in the table itself, which saves each look-up a cache miss.
    table: HashTable<(CompactString, ContestantId)>,
    hasher: RandomState,
}

impl Spellings {
    pub fn get(&self, id: &str) -> Option<ContestantId> {
        self.table.find(self.hasher.hash_one(id), |entry| entry.0 == id).map(|entry| entry.1)
    }

    /// The same for many ids. All their likely entries are fetched before any is compared, so that
    /// the processor waits for them together.
    pub fn get_all(&self, ids: &[impl AsRef<str>]) -> Vec<Option<ContestantId>> {
        let hashes = ids.iter().map(|id| self.hasher.hash_one(id.as_ref())).collect_vec();
        let fetch = |hash| self.table.find(hash, |_| true).map(|(text, who)| (text, *who));
        let likely = hashes.into_iter().map(fetch).collect_vec();
        let confirm = |(id, likely): (&str, Option<(&CompactString, ContestantId)>)| {
            let (text, who) = likely?;
            if text == id { Some(who) } else { self.get(id) }
        };
        ids.iter().map(AsRef::as_ref).zip(likely).map(confirm).collect()
    }

    /// Whose a spelling is. A new one is given to `owner()`.
    pub fn get_or_add(&mut self, id: &str, owner: impl FnOnce() -> ContestantId) -> ContestantId {
        let hash = |id: &str| self.hasher.hash_one(id);
        let entry = self.table.entry(hash(id), |entry| entry.0 == id, |entry| hash(&entry.0));
        entry.or_insert_with(|| (id.into(), owner())).get().1
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn many_ids_are_found_as_each_is_alone() {
        let (mut spellings, ids) = (Spellings::default(), (0..9000).map(|n| format!("p{n}")));
        let ids = ids.collect_vec();
        (0..7000).for_each(|who| _ = spellings.get_or_add(&ids[who as usize], || who));
        let expected = (0..9000).map(|who| (who < 7000).then_some(who)).collect_vec();
        assert_eq!(spellings.get_all(&ids), expected);
    }
}
