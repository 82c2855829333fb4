//! The headers that need no explaining, in the languages that form services export.

use std::sync::LazyLock;

use foldhash::HashMap;

use crate::base::text::fold;
use crate::intake::times::split_zone;
use crate::intake::word_list;

/// What a usual header says that its column holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub(in crate::intake) enum Heading {
    Contestant,
    Address,
    Name,
    /// A given name or a family name.
    HalfName,
    Puzzle,
    Answer,
    Mark,
    Time,
    /// When a Microsoft form was sent. It comes before any other time.
    Completion,
    /// When it was sent, if the column holds times and there is no better one.
    Sent,
    /// When the form was opened.
    Opened,
    Date,
    Elapsed,
    Start,
    Finish,
    Receipt,
    /// A form service's own column, which never holds an answer.
    Service,
    /// A quiz's own marking.
    Score,
}

static BY_TEXT: LazyLock<HashMap<String, Heading>> =
    LazyLock::new(|| word_list::read(include_str!("headings.txt"), squeeze));

impl Heading {
    pub fn of(header: &str) -> Option<Heading> {
        use Heading::*;
        if header.len() > 200 {
            return None;
        }
        let known = |text: &str| BY_TEXT.get(&squeeze(text)).copied();
        // `Name (as on the roster)`. A remark on a time must be a zone, since it might be meant as one.
        let with_remark = || {
            let heading = known(header.split_once(['(', '（', '\n'])?.0)?;
            matches!(heading, Address | Name | HalfName | Answer | Elapsed).then_some(heading)
        };
        let with_zone = || {
            known(split_zone(header)?.0).filter(|heading| {
                matches!(heading, Time | Completion | Sent | Opened | Date | Start | Finish)
            })
        };
        known(header).or_else(with_remark).or_else(with_zone)
    }
}

/// A header without case, space or punctuation.
pub(in crate::intake) fn squeeze(header: &str) -> String {
    let mut text = fold(header);
    text.retain(|c| !(c.is_whitespace() || c.is_ascii_punctuation() || "’‐–—".contains(c)));
    text
}

/// Whether a column is the score or feedback that a quiz adds after a question.
pub(super) fn is_quiz_column(headers: &[String], column: usize) -> bool {
    let added = |column: usize| {
        let header = headers.get(column)?;
        let google = || header.strip_suffix(']')?.rsplit_once('[');
        let microsoft = || {
            let (word, question) = header.split_once(" - ").or_else(|| header.split_once(" – "))?;
            Some((question, word))
        };
        google().or_else(microsoft).map(|(question, word)| (question.trim(), word))
    };
    let Some((_, word)) = added(column) else { return false };
    // In any language, the two stand right after their question.
    let pair_after = |question: usize| {
        let follows = |column| {
            added(column).is_some_and(|(own, word)| {
                own == headers[question] && !word.contains(|c: char| c.is_ascii_digit())
            })
        };
        follows(question + 1) && follows(question + 2)
    };
    Heading::of(word) == Some(Heading::Score) || (column.saturating_sub(2)..column).any(pair_after)
}
