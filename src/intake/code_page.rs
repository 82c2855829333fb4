//! Tells which code page a text that is not Unicode was saved in.
//!
//! The detector is made for pages of prose, and a table may hold just a name or two.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{
    BIG5, EUC_KR, Encoding, GBK, SHIFT_JIS, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252, WINDOWS_1253,
};

use super::columns::Heading;

/// With more letters outside ASCII than this, the detector needs no second opinion.
const THIN: usize = 24;
const WESTERN_LETTERS: &str = "àáâäçèéêëíîïóôöùúûüß’";

/// `sample` is the text's lines that are not plain ASCII.
pub(super) fn code_page(sample: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, false);
    let mut likely = detector.guess(None, Utf8Detection::Deny);
    let high: Vec<u8> = sample.iter().copied().filter(|byte| !byte.is_ascii()).collect();
    if high.len() <= THIN && is_latin(likely) {
        likely = second_opinion(sample, &high).unwrap_or(likely);
    }
    // A header that reads as a word that we know is proof.
    let spells_a_header = |encoding: &&'static Encoding| {
        let text = encoding.decode_without_bom_handling(&sample[..sample.len().min(2048)]).0;
        let mut cells = text.split([',', ';', '\t', '|', '\n']);
        cells.any(|cell| !cell.is_ascii() && Heading::of(cell).is_some())
    };
    [likely, WINDOWS_1252, WINDOWS_1250, WINDOWS_1251, WINDOWS_1253, SHIFT_JIS, GBK, BIG5, EUC_KR]
        .into_iter()
        .find(spells_a_header)
        .unwrap_or(likely)
}

fn is_latin(encoding: &'static Encoding) -> bool {
    let letter = encoding.decode_without_bom_handling(b"\xe4").0;
    letter == "ä"
}

fn second_opinion(sample: &[u8], high: &[u8]) -> Option<&'static Encoding> {
    let words = sample.split(|byte| byte.is_ascii() && !byte.is_ascii_alphabetic());
    let letters: usize = words.filter(|word| !word.is_ascii()).map(<[u8]>::len).sum();
    // No Latin word is nearly all accents.
    if high.len() >= 2 && high.len() * 3 > letters * 2 {
        let is_japanese =
            SHIFT_JIS.decode_without_bom_handling_and_without_replacement(sample).is_some();
        return match high.iter().all(|&byte| byte >= 0xc0 || matches!(byte, 0xa8 | 0xb8)) {
            true => Some(WINDOWS_1251),
            false => is_japanese.then_some(SHIFT_JIS),
        };
    }
    let western = WINDOWS_1252.decode_without_bom_handling(high).0.to_lowercase();
    western.chars().all(|letter| WESTERN_LETTERS.contains(letter)).then_some(WINDOWS_1252)
}
