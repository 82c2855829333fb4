//! Small tools for users' text: comparing it, suggesting it and showing it safely.

use std::borrow::Cow;

use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;
use unicode_properties::{GeneralCategory, UnicodeGeneralCategory};

/// The form in which names and ids are compared: no case, surrounding space, Unicode form, script
/// of digits or guarding apostrophe.
pub(crate) fn fold(text: &str) -> String {
    fn trim(text: &str) -> &str {
        text.trim_start_matches(|c: char| c == '\'' || c.is_whitespace()).trim_end()
    }
    if text.is_ascii() {
        return trim(text).to_ascii_lowercase();
    }
    let visible = text.nfkc().filter(|&c| !is_invisible(c)).map(western_digit);
    // Down, up and down again, so that ß meets SS and ς meets σ.
    let cased = visible
        .flat_map(char::to_lowercase)
        .flat_map(char::to_uppercase)
        .flat_map(char::to_lowercase);
    // The Turkish İ comes down as an i with a second dot.
    trim(&cased.nfkc().collect::<String>()).replace("i\u{307}", "i")
}

/// A digit of any script as 0 to 9, and any other character as it is.
pub(crate) fn western_digit(c: char) -> char {
    if c.is_ascii() {
        return c;
    }
    // Unicode keeps each script's digits in a run from 0 to 9.
    let is_digit = |c: &char| c.general_category() == GeneralCategory::DecimalNumber;
    match ('\0'..=c).rev().take_while(is_digit).count() {
        0 => c,
        place => char::from(b'0' + ((place - 1) % 10) as u8),
    }
}

/// Marks with no width that come along when text is pasted.
pub(crate) fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{feff}')
        || is_direction_mark(c)
}

fn is_direction_mark(c: char) -> bool {
    matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// One line that cannot steer a terminal: line breaks become spaces, other controls a visible sign.
pub(crate) fn printable(text: &str) -> Cow<'_, str> {
    let steers =
        |c: char| c.is_control() || is_direction_mark(c) || matches!(c, '\u{2028}' | '\u{2029}');
    if text.bytes().all(|byte| matches!(byte, b' '..=b'~')) || !text.contains(steers) {
        return text.into();
    }
    let shown = |c: char| match c {
        '\n' | '\r' | '\t' | '\u{2028}' | '\u{2029}' => ' ',
        '\0'..='\u{1f}' => char::from_u32(0x2400 + c as u32).unwrap_or('\u{fffd}'),
        c if steers(c) => '\u{fffd}',
        c => c,
    };
    text.chars().map(shown).collect()
}

/// The known name that `name` is most likely a typo for, if any is close.
pub(crate) fn nearest<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let name = fold(name);
    let length = name.chars().count();
    let allowed = (length / 3).clamp(1, 8);
    let scored = known.into_iter().filter_map(|candidate| {
        let folded = fold(candidate);
        if length > 200 || folded.chars().count().abs_diff(length) > allowed {
            return None;
        }
        Some((strsim::osa_distance(&name, &folded), candidate))
    });
    scored
        // A name that has no letter right is no typo.
        .filter(|&(distance, _)| distance <= allowed && distance < length)
        .min_by_key(|&(distance, _)| distance)
        .map(|(_, name)| name)
}

/// A hint for an unknown name: the nearest known one, or else all of them.
pub(crate) fn suggest(name: &str, known: &[&str]) -> String {
    match nearest(name, known.iter().copied()) {
        Some(near) => format!("did you mean `{near}`?"),
        None => format!("use one of: {}", known.join(", ")),
    }
}

/// `1 row`, `2 rows`.
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// The start of a text that may be as long as a whole form.
pub(crate) fn clipped(text: &str) -> String {
    clipped_at(60, text)
}

pub(crate) fn clipped_at(most: usize, text: &str) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// A cell's text in quotes, cut short if it is long.
pub(crate) fn quoted(text: &str) -> String {
    format!("\"{}\"", printable(&clipped(text)))
}

/// `a, b, c`, or the first ten and how many more.
pub(crate) fn list(items: impl IntoIterator<Item: ToString>) -> String {
    list_at_most(10, items)
}

/// The same with room for a wide file's headers.
pub(crate) fn long_list(items: impl IntoIterator<Item: ToString>) -> String {
    list_at_most(40, items)
}

fn list_at_most(most: usize, items: impl IntoIterator<Item: ToString>) -> String {
    let mut items = items.into_iter();
    let shown = items.by_ref().take(most).map(|item| item.to_string()).join(", ");
    match items.count() {
        0 => shown,
        more => format!("{shown} and {more} more"),
    }
}

/// Seconds as `h:mm:ss`.
pub(crate) fn hms(seconds: i64) -> String {
    let (sign, size) = (if seconds < 0 { "-" } else { "" }, seconds.unsigned_abs());
    format!("{sign}{}:{:02}:{:02}", size / 3600, size / 60 % 60, size % 60)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_match_across_case_space_and_unicode_form() {
        for (a, b) in [
            (" Ana ", "ANA"),
            ("Zoe\u{308}", "ZOË"),
            ("Weiß", "WEISS"),
            ("Çiftçi", "ÇİFTÇİ"),
            ("Işık", "IŞIK"),
            ("'@wren", "@wren"),
            ("۴٩०๗", "4907"),
            ("ＡＮＡ\u{a0}", "\u{200b}ana"),
        ] {
            assert_eq!(fold(a), fold(b));
        }
        assert_ne!(fold("Zoe"), fold("Zoë"));
    }

    #[test]
    fn control_characters_become_visible() {
        assert_eq!(printable("a\u{1b}[31m\nb\u{202e}"), "a␛[31m b\u{fffd}");
    }

    #[test]
    fn only_a_close_name_is_suggested() {
        assert_eq!(nearest("antinight", ["antiking", "antiknight"]), Some("antiknight"));
        assert_eq!(nearest("zebra", ["antiking", "antiknight"]), None);
    }
}
