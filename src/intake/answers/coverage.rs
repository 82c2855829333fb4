//! Puzzles that nobody can score, because no file has a column for them.

use std::collections::HashSet;
use std::sync::Arc;

use super::File;
use crate::base::text::long_list;
use crate::intake::columns::{Shape, Vocabulary};
use crate::intake::{Notice, Submissions};
use crate::round::Target;

/// What the files read so far have columns for.
#[derive(Default)]
pub(in crate::intake) struct Coverage {
    columns: HashSet<Target>,
    /// A long file can hold any puzzle.
    has_long_file: bool,
    has_marks: bool,
    /// The first file, and the line of its header.
    place: Option<(Arc<str>, u64)>,
}

impl Coverage {
    pub(super) fn add(&mut self, file: &File) {
        let layout = &file.layout;
        self.place.get_or_insert_with(|| (file.name.clone(), file.header.line));
        self.has_marks |= layout.holds_marks;
        match &layout.shape {
            Shape::Long { .. } => self.has_long_file = true,
            Shape::Wide(columns) => self.columns.extend(columns.iter().map(|column| column.1)),
        }
    }

    /// Names each part that lacks a column beside its fellows, and each puzzle with no marks.
    pub fn notice(&self, vocabulary: &Vocabulary, read: &Submissions) -> Option<Notice> {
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
        let labels = lacking.iter().map(|&target| vocabulary.labels.label(target));
        let (file, line) = self.place.as_ref().filter(|_| !lacking.is_empty())?;
        let message = format!(
            "no column holds puzzle {}: check the headers, or name one with --column",
            long_list(labels)
        );
        let notice = Notice::new("no-column", message).at(file, *line);
        // A column of marks has no key to be known by, so any unread one may be the mistyped one.
        Some(if self.has_marks && !read.ignored.is_empty() { notice.provisional() } else { notice })
    }
}
