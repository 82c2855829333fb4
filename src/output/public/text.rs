//! Text with no e-mail address in it.

use std::borrow::Cow;
use std::ops::Range;

use itertools::Itertools;
use sha2::{Digest, Sha256};

use crate::base::text::{fold, is_invisible};

/// It needs no translation.
const HIDDEN: &str = "(e-mail…)";
/// What an address ends in even when its at-sign is lost.
const DOMAIN_ENDS: [&str; 9] = [".com", ".org", ".net", ".edu", ".ru", ".de", ".cz", ".jp", ".uk"];
/// What people write between the two halves of an address.
const AT_SIGNS: [&str; 8] = ["@", "＠", "﹫", "%40", "(at)", "[at]", "(AT)", "[AT]"];

/// How much like an address something must look.
#[derive(Clone, Copy, PartialEq)]
enum Likeness {
    /// Its domain has a dot, so that a contest may be called `Sudoku@Home`.
    Whole,
    /// Even `ana@example`, since contestants mistype theirs.
    Mistyped,
}

/// Text that can be made only by hiding its addresses.
#[derive(Clone, Debug, Default, derive_more::Deref)]
#[deref(forward)]
pub(crate) struct PublicText(String);

impl PublicText {
    /// An organiser's text, such as a title.
    pub fn new(text: &str) -> PublicText {
        PublicText(replaced(text, Likeness::Whole, HIDDEN).into())
    }

    /// A contestant's roster cell, or words about them.
    pub fn personal(text: &str) -> PublicText {
        PublicText(personal(text).into())
    }
}

pub(super) fn personal(text: &str) -> Cow<'_, str> {
    replaced(text, Likeness::Mistyped, HIDDEN)
}

/// An answer, unless it has an at-sign: matching has taken its dots and moved its spaces.
pub(super) fn public_answer(answer: &str) -> &str {
    if AT_SIGNS.iter().any(|sign| answer.contains(sign)) { HIDDEN } else { answer }
}

/// What is left of a name without its addresses, if anything: `Bo <bo@example.org>` is `Bo`.
pub(super) fn public_name(name: &str) -> Option<Cow<'_, str>> {
    let rest = replaced(name, Likeness::Mistyped, "");
    if rest.split_whitespace().any(|word| DOMAIN_ENDS.iter().any(|end| word.ends_with(end))) {
        return None;
    }
    let Cow::Owned(rest) = rest else {
        return Some(Cow::Borrowed(name)).filter(|name| !name.trim().is_empty());
    };
    let rest = ["mailto:", "<>", "()", "[]"].iter().fold(rest, |rest, husk| rest.replace(husk, ""));
    let rest = rest.split_whitespace().join(" ");
    let rest = rest.trim_matches([' ', ',', ';', ':', '-', '/', '|', '"']);
    rest.contains(char::is_alphanumeric).then(|| rest.to_owned().into())
}

/// `length` letters and digits, at most 25, that depend on the contestant's id and nothing else.
pub(super) fn code(id: &str, length: usize) -> String {
    const SIGNS: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
    let digest = Sha256::digest(fold(id));
    digest.iter().take(length).map(|byte| char::from(SIGNS[usize::from(byte % 32)])).collect()
}

fn replaced<'t>(text: &'t str, likeness: Likeness, with: &str) -> Cow<'t, str> {
    let (mut kept, mut done, mut passed) = (String::new(), 0, 0);
    for (at, _) in text.match_indices(['@', '＠', '﹫', '%', '(', '[']) {
        let Some(sign) = AT_SIGNS.iter().find(|sign| text[at..].starts_with(**sign)) else {
            continue;
        };
        // A slip may double the sign, with or without a space.
        let mut end = at + sign.len();
        while let Some(rest) = text[end..].trim_start().strip_prefix(sign).filter(|_| at >= passed)
        {
            end = text.len() - rest.len();
        }
        passed = passed.max(end);
        match address_around(text, at..end, likeness) {
            // It runs on from the one before, as in `a@b@example.org`.
            Some(address) if address.start < done => done = done.max(address.end),
            Some(address) => {
                kept.extend([&text[done..address.start], with]);
                done = address.end;
            }
            None => {}
        }
    }
    if done == 0 { text.into() } else { (kept + &text[done..]).into() }
}

/// The address whose at-sign is at `sign`, if there is one.
fn address_around(text: &str, sign: Range<usize>, likeness: Likeness) -> Option<Range<usize>> {
    let is_dot = |c: char| matches!(c, '.' | '．' | '。');
    let in_domain = |c: char| {
        c.is_alphanumeric()
            || is_dot(c)
            || is_invisible(c)
            || c.is_control() && !c.is_whitespace()
            || unicode_normalization::char::is_combining_mark(c)
            || matches!(c, '-' | '_')
    };
    let in_mailbox = |c: char| in_domain(c) || "+'=!#$&*/?^~{}".contains(c);
    let (before, after) = (text[..sign.start].trim_end(), text[sign.end..].trim_start());
    let start = match before.strip_suffix('"').and_then(|quoted| quoted.rfind('"')) {
        Some(quote) if before.len() == sign.start => quote,
        _ => before.trim_end_matches(in_mailbox).len(),
    };
    // A comma is a common typo for the dot.
    let length = after.find(|c| !in_domain(c) && c != ',').unwrap_or(after.len());
    let domain = after[..length].trim_end_matches(|c| is_dot(c) || c == ',');
    // "Bo @ home" and "Bo @bo" are names, but a mailbox touches its sign or has a dot.
    let is_tight =
        before.len() == sign.start || before[start..].trim_end_matches(is_dot).contains(is_dot);
    let is_dotted =
        domain.rsplit_once(is_dot).is_some_and(|(_, end)| end.contains(char::is_alphabetic));
    let is_address = is_dotted || likeness == Likeness::Mistyped && is_tight;
    (is_address && start < before.len()).then(|| start..text.len() - after.len() + domain.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_keeps_all_but_its_addresses() {
        for (name, public) in [
            ("ana@example.org", None),
            ("Ana.O'Neil+gp@mail.example.org.", None),
            ("ana ＠ example.org", None),
            ("ana(at)example.org", None),
            ("ana@example", None),
            ("ana&bo\u{1}@example,org", None),
            ("ана@пример.example", None),
            ("\"ana b\"@example.org", None),
            ("a@b@example.org", None),
            ("ada.wren@@example.org", None),
            ("lea.swift@ @example.org", None),
            ("lea @@ example.org", None),
            ("fay.pipit@", None),
            ("fay@ example", None),
            ("fay.pipit @ example", None),
            ("fay.pipit.example.org", None),
            ("fay at example.org", None),
            ("Bo @bo", Some("Bo @bo")),
            ("mailto:ana%40example.org", None),
            ("Bo <bo@example.org>", Some("Bo")),
            ("Bo (bo@example.org), bo2@example.org", Some("Bo")),
            ("@bo", Some("@bo")),
            ("Bo @ home", Some("Bo @ home")),
            ("<b>Bo</b>", Some("<b>Bo</b>")),
        ] {
            assert_eq!(public_name(name).as_deref(), public, "{name}");
        }
    }

    #[test]
    fn a_title_loses_only_whole_addresses() {
        assert_eq!(&*PublicText::new("Sudoku@Home 2.0"), "Sudoku@Home 2.0");
        assert_eq!(&*PublicText::new("Claims: jury@example.org."), "Claims: (e-mail…).");
    }

    #[test]
    fn a_code_ignores_how_the_id_is_spelt() {
        assert_eq!(code(" Ana@Example.org", 8), code("ana@example.org", 8));
        assert_ne!(code("ana@example.org", 8), code("ann@example.org", 8));
    }
}
