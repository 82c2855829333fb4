//! Text as it stands in a spreadsheet's cell.

use std::borrow::Cow;

use super::points::{Points, PointsFault};
use super::text::{fold, is_invisible, printable};

/// A number's text with Western digits and signs.
pub(crate) fn plain_number(text: &str) -> String {
    fold(text)
        .replace(['\u{2212}', '\u{2013}'], "-")
        .replace('\u{66b}', ".")
        .replace('\u{66c}', "'")
}

/// Reads points with a decimal point or a decimal comma, and perhaps a mark between thousands. The
/// mark in `1,250` is taken for a decimal one.
pub(crate) fn read_points(text: &str) -> Result<Points, PointsFault> {
    let text = &*plain_number(text);
    let last_mark = text.rfind(['.', ',']).filter(|&at| !text[..at].contains(&text[at..=at]));
    let (whole, fraction) = last_mark.map_or((text, ""), |at| (&text[..at], &text[at + 1..]));
    let decimal_mark = text[whole.len()..].chars().next();
    let groups: Vec<_> = whole.split(|c| " '’.,".contains(c) && Some(c) != decimal_mark).collect();
    if groups[1..].iter().any(|group| group.len() != 3) {
        return Err(PointsFault::NotANumber);
    }
    let point = if decimal_mark.is_some() { "." } else { "" };
    Points::parse(&format!("{}{point}{fraction}", groups.concat()))
}

/// `text` with an apostrophe before it, if a spreadsheet would run it as a formula.
pub(crate) fn guarded(text: &str) -> Cow<'_, str> {
    let text = printable(text);
    if needs_guard(&text) { format!("'{text}").into() } else { text }
}

fn needs_guard(text: &str) -> bool {
    let start = text.trim_start_matches(|c: char| c.is_whitespace() || is_invisible(c));
    let is_negative_number = || start.starts_with('-') && Points::parse(start).is_ok();
    start.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']) && !is_negative_number()
}

/// A field of a CSV file that we wrote, without the apostrophe that kept it from being a formula.
pub(crate) fn unguarded(field: &str) -> &str {
    field.strip_prefix('\'').filter(|text| needs_guard(text)).unwrap_or(field)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn points_are_read_as_any_locale_writes_them() {
        for text in [
            "-1234.5",
            "-1234,50",
            "'-1234.5",
            "−1 234,5",
            "-1,234.5",
            "-1.234,5",
            "-1'234.5",
            "-١٬٢٣٤٫٥",
        ] {
            assert_eq!(read_points(text), Points::parse("-1234.5"), "{text}");
        }
        for text in ["", "1 2", "1,2,3", "1.2.3", "12 points", "5/10"] {
            assert_eq!(read_points(text), Err(PointsFault::NotANumber), "{text}");
        }
    }
}
