//! Puzzles that nobody can score, because no file has a column for them.

use std::collections::HashSet;

use crate::base::notice::{Facts, Notice};
use crate::base::origin::Origin;
use crate::contest::Contest;
use crate::intake::columns::{ColumnMap, FileShape, Vocabulary};
use crate::round::Target;

/// What the files read so far have columns for.
#[derive(Default)]
pub(super) struct Coverage {
    columns: HashSet<Target>,
    /// A long file can hold any puzzle.
    has_long_file: bool,
    has_marks: bool,
    /// The first file's header.
    origin: Option<Origin>,
}

impl Coverage {
    pub fn add(&mut self, layout: &ColumnMap, header: Origin) {
        self.origin.get_or_insert(header);
        self.has_marks |= layout.holds_marks;
        match &layout.shape {
            FileShape::Long { .. } => self.has_long_file = true,
            FileShape::Wide(columns) => self.columns.extend(columns.iter().map(|column| column.1)),
        }
    }

    /// Names each part that lacks a column beside its fellows, and each puzzle with no marks.
    pub fn notice(self, vocabulary: &Vocabulary, contest: &Contest) -> Option<Notice> {
        let mut lacking = Vec::new();
        for puzzle in (0..vocabulary.round.puzzles.len() as u16).filter(|_| !self.has_long_file) {
            let whole = Target { puzzle, part: None };
            let parts = (0..vocabulary.labels.part_count(puzzle) as u8)
                .map(|part| Target { puzzle, part: Some(part) });
            let (present, absent): (Vec<_>, Vec<_>) =
                parts.partition(|part| self.columns.contains(part));
            match (self.columns.contains(&whole), present.is_empty()) {
                (true, _) => {}
                (false, true) => lacking.extend(self.has_marks.then_some(whole)),
                (false, false) => lacking.extend(absent),
            }
        }
        let labels = lacking.iter().map(|&target| vocabulary.labels.label(target)).collect();
        // A column of marks has no key to be known by, so any unread one may be the mistyped one.
        let may_be_unread = self.has_marks && !contest.ignored.is_empty();
        (!lacking.is_empty()).then(|| Facts::NoColumn { labels, may_be_unread }.at(self.origin))
    }
}
