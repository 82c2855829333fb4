//! One reader for each kind of value, whatever file its cell is in. Times have a module of their own.

mod numbers;
mod words;

use std::sync::LazyLock;

use foldhash::HashMap;
pub(super) use numbers::{Numbers, as_thousands};
pub(super) use words::{is_cross, read_mark, read_yes_no};

use super::word_list;
use crate::base::diagnostic::Diagnostic;
use crate::base::origin::Origin;
use crate::base::spreadsheet::unguarded;
use crate::base::text::{fold, is_invisible, quoted};
use crate::grade::is_scientific;

/// A cell, before its column's role says how to read it.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Cell<'a> {
    /// What a CSV file would have for it, [`cleaned`].
    pub text: &'a str,
    pub kind: Kind,
}

/// A workbook's type for a cell. In a text file every cell is text.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Kind {
    #[default]
    Text,
    Number,
    /// This number, shown as a date, a time or a percentage.
    Formatted(f64),
    /// An error, or a formula with no result.
    Error,
}

/// What a text stands for, when it is no value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub(super) enum Stock {
    /// A form's sign for a question left empty. It has brackets, which nobody types.
    Placeholder,
    Error,
    /// What an open form writes in place of an address.
    Anonymous,
    /// The label of a row of sums or averages.
    Totals,
    /// The same in one language, and somebody's name in another.
    TotalsOrName,
    /// `Max` or `Min`.
    ExtremeOrName,
    /// The label of a row of keys, or of the puzzles' points.
    Keys,
    /// It stands in a header's second row.
    Subheading,
}

impl Stock {
    pub fn of(text: &str) -> Option<Stock> {
        static BY_TEXT: LazyLock<HashMap<String, Stock>> =
            LazyLock::new(|| word_list::read(include_str!("stock.txt"), fold));
        // `Average (12 sheets):`
        let label =
            text.split_once(" (").map_or(text, |(label, _)| label).trim_end_matches([':', '：']);
        let stock = *BY_TEXT.get(&fold(Some(label).filter(|label| label.len() < 50)?))?;
        match stock {
            _ if label == text => Some(stock),
            Stock::Totals | Stock::Keys => Some(stock),
            // A name has no colon after it.
            Stock::TotalsOrName | Stock::ExtremeOrName if text.ends_with([':', '：']) => {
                Some(Stock::Totals)
            }
            _ => None,
        }
    }
}

impl Cell<'_> {
    /// Whether it is a spreadsheet's error, which a CSV file has as text.
    #[inline]
    pub fn is_error(self) -> bool {
        self.kind == Kind::Error
            || match self.text.as_bytes() {
                [b'#', b'#', b'#', rest @ ..] => rest.iter().all(|&byte| byte == b'#'),
                [b'#', ..] => Stock::of(self.text) == Some(Stock::Error),
                [b'E', b'r', b'r', b':', b'5', _, _] => true,
                _ => false,
            }
    }
}

/// `text` without space, marks of no width and control characters at its ends.
#[inline]
pub(super) fn trimmed(text: &str) -> &str {
    if let [b'!'..=b'~', .., b'!'..=b'~'] | [b'!'..=b'~'] = text.as_bytes() {
        return text;
    }
    text.trim_matches(|c: char| c.is_whitespace() || is_invisible(c) || matches!(c, '\0' | '\x1a'))
}

/// The part of `text` that someone wrote: trimmed, without what keeps a spreadsheet from changing
/// it, and empty for a placeholder.
#[inline(always)]
pub(super) fn cleaned(text: &str) -> &str {
    match text.as_bytes() {
        [b'0'..=b'9' | b'@'..=b'Z' | b'a'..=b'z', .., b'!'..=b'~'] | [b'0'..=b'9'] | [] => text,
        _ => unwrapped(trimmed(text)),
    }
}

#[inline(never)]
fn unwrapped(text: &str) -> &str {
    match text.as_bytes() {
        [b'=', b'"', .., b'"'] => trimmed(&text[2..text.len() - 1]),
        [b'\'', rest @ ..] if rest.iter().all(u8::is_ascii_digit) => &text[1..],
        [b'\'', ..] => unguarded(text),
        _ if text.starts_with(['(', '[', '<', '（'])
            && Stock::of(text) == Some(Stock::Placeholder) =>
        {
            &text[..0]
        }
        _ => text,
    }
}

/// Refuses an id such as `2.02601E+11`, which may be what is left of several.
pub(super) fn check_id(id: &str, origin: &Origin) -> Result<(), Diagnostic> {
    if !is_scientific(id) {
        return Ok(());
    }
    let cause = format!(
        "a spreadsheet shortened the contestant {} to a number, which may stand for several people",
        quoted(id)
    );
    Err(origin.error(
        cause,
        "use the original download, or format the column as text and enter the ids again",
    ))
}
