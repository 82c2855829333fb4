//! An answer, set against its key.

use std::hash::{Hash, Hasher};

use crate::grade::Verdict;

/// An answer before any ruling. Two answers are equal when they match each other.
#[derive(Clone, Debug)]
pub(crate) struct Answer {
    pub puzzle: usize,
    pub parts: Parts,
    /// The same symbols cut at the key's lengths, where separators never matter and cut them otherwise.
    pub(super) realigned: Option<Parts>,
    /// `Missing` when nothing is left of the text.
    pub verdict: Verdict,
    pub is_complete: bool,
    pub has_key_length: bool,
    /// Whether the text had nothing between its parts.
    pub is_run_together: bool,
}

impl Answer {
    /// Its parts with a space between them.
    pub fn text(&self) -> &str {
        self.parts.text().trim_end()
    }

    fn compared(&self) -> (usize, &Parts) {
        (self.puzzle, self.realigned.as_ref().unwrap_or(&self.parts))
    }
}

impl PartialEq for Answer {
    fn eq(&self, other: &Answer) -> bool {
        self.compared() == other.compared()
    }
}

impl Eq for Answer {}

impl Hash for Answer {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.compared().hash(state);
    }
}

/// An answer, part by part, with all that never matters taken out.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Parts {
    /// The parts, none of which holds a space, with one between them.
    pub(super) text: Box<str>,
    /// A bit for each part that a spreadsheet damaged.
    pub(super) damaged: u64,
}

impl Parts {
    pub fn of(pieces: &[impl std::borrow::Borrow<str>]) -> Parts {
        Parts { text: pieces.join(" ").into(), damaged: 0 }
    }

    pub fn pieces(&self) -> impl Iterator<Item = &str> + Clone {
        self.text.split(' ')
    }

    /// The parts with a space between them. A missing part is empty.
    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn joined(&self) -> String {
        self.text.replace(' ', "")
    }

    pub fn is_empty(&self) -> bool {
        self.damaged == 0 && self.pieces().all(str::is_empty)
    }

    pub fn is_damaged(&self, part: usize) -> bool {
        self.damaged & bit(part) != 0
    }

    pub fn has_damage(&self) -> bool {
        self.damaged != 0
    }

    pub fn is_complete(&self) -> bool {
        self.pieces().enumerate().all(|(part, piece)| !piece.is_empty() || self.is_damaged(part))
    }

    /// This answer with one part taken from `newer`.
    pub(super) fn with_part(&self, part: usize, newer: &Parts) -> Parts {
        let pairs = self.pieces().zip(newer.pieces()).enumerate();
        let pieces: Vec<_> =
            pairs.map(|(at, (old, new))| if at == part { new } else { old }).collect();
        let damaged = self.damaged & !bit(part) | newer.damaged & bit(part);
        Parts { damaged, ..Parts::of(&pieces) }
    }
}

pub(super) fn bit(part: usize) -> u64 {
    1 << part.min(63)
}
