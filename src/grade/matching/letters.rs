//! The differences between two texts that never matter.

use unicode_normalization::UnicodeNormalization;

use crate::base::text::{is_invisible, western_digit};

/// Capitals that look the same in Cyrillic or Greek and in Latin, each before its Latin twin.
const LOOK_ALIKES: &str = "АA ВB СC ԀD ЕE НH ҺH ІI ӀI ЈJ КK МM ОO РP ԚQ ЅS ТT ԜW ХX УY ҮY \
                           ΑA ΒB ΕE ΖZ ΗH ΙI ͿJ ΚK ΜM ΝN ΟO ΡP ΤT ΥY ΧX";

/// `text` in capitals, with plain spaces and punctuation, and without a leading apostrophe.
/// Look-alikes become Latin, except those among the puzzle's own `symbols`.
pub(super) fn tidy(text: &str, symbols: &[char]) -> String {
    let mut tidied = if text.is_ascii() {
        text.to_ascii_uppercase()
    } else {
        let plain = |c| if symbols.contains(&c) { c } else { plain_twin(c) };
        capitals(text).map(plain).collect()
    };
    let start = tidied.trim_start();
    let start = start.strip_prefix('\'').unwrap_or(start).trim_start();
    tidied.drain(..tidied.len() - start.len());
    tidied.truncate(tidied.trim_end().len());
    tidied
}

pub(super) fn capitals(text: &str) -> impl Iterator<Item = char> {
    text.nfkc().filter(|&c| !is_invisible(c)).flat_map(char::to_uppercase)
}

fn plain_twin(c: char) -> char {
    match c {
        '‘' | '’' | 'ʼ' => '\'',
        '、' | '،' => ',',
        '。' => '.',
        '‐' | '–' | '—' | '−' => '-',
        '\u{370}'..='\u{52f}' => {
            LOOK_ALIKES.chars().skip_while(|&own| own != c).nth(1).unwrap_or(c)
        }
        _ => western_digit(c),
    }
}

/// Only the letters and digits of `text`: the form in which it is looked up among all the keys.
pub(crate) fn bare(text: &str) -> String {
    let mut text = tidy(text, &[]);
    text.retain(char::is_alphanumeric);
    text
}
