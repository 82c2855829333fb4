//! Puzzles that nobody can score, because no file has a column for them.

use std::collections::HashSet;

use crate::base::notice::{Facts, Notice};
use crate::base::origin::Origin;
use crate::contest::Contest;
use crate::intake::columns::{ColumnMap, Vocabulary};
use crate::round::Target;

/// Names each part that lacks a column beside its fellows, and each puzzle with no marks.
/// `files` has the columns of each file, and where its header is.
pub(super) fn notice(
    files: &[(ColumnMap, Origin)],
    vocabulary: &Vocabulary,
    contest: &Contest,
) -> Option<Notice> {
    let mut columns = HashSet::new();
    for (layout, _) in files {
        // A long file can hold any puzzle.
        for &(_, target) in &layout.answers {
            columns.insert(target?);
        }
    }
    let has_marks = files.iter().any(|(layout, _)| layout.holds_marks);
    let mut lacking = Vec::new();
    for puzzle in 0..vocabulary.round.puzzles.len() as u16 {
        let whole = Target { puzzle, part: None };
        let parts = (0..vocabulary.labels.part_count(puzzle) as u8)
            .map(|part| Target { puzzle, part: Some(part) });
        let (present, absent): (Vec<_>, Vec<_>) = parts.partition(|part| columns.contains(part));
        match (columns.contains(&whole), present.is_empty()) {
            (true, _) => {}
            (false, true) => lacking.extend(has_marks.then_some(whole)),
            (false, false) => lacking.extend(absent),
        }
    }
    let labels = lacking.iter().map(|&target| vocabulary.labels.label(target)).collect();
    // A column of marks has no key to be known by, so any unread one may be the mistyped one.
    let may_be_unread = has_marks && !contest.ignored.is_empty();
    (!lacking.is_empty()).then(|| Facts::NoColumn { labels, may_be_unread }.at(files[0].1.clone()))
}
