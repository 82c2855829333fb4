//! An answer above its key, with the differences marked.

use unicode_width::UnicodeWidthChar;

use super::words::clipped;
use crate::grade::Reading;
use crate::text::printable;

/// Stands where one of the two has no symbol.
const GAP: char = '_';

/// Three lines of equal width in a fixed-width face.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize)]
pub(super) struct Comparison {
    pub sent: String,
    pub key: String,
    /// A `^` under each difference.
    pub marks: String,
}

impl Comparison {
    pub fn new(sent: &Reading, key: &Reading) -> Comparison {
        if sent.has_damage() {
            let sent = clipped(sent.text().trim_end());
            return Comparison { sent, key: key.text().to_owned(), marks: String::new() };
        }
        let mut lines = Comparison::default();
        for (part, (sent, key)) in sent.pieces().zip(key.pieces()).enumerate() {
            if part > 0 {
                lines.push(Some(' '), Some(' '));
            }
            let symbols = |text| printable(&clipped(text)).chars().collect::<Vec<_>>();
            lines.push_part(&symbols(sent), &symbols(key));
        }
        lines.marks.truncate(lines.marks.trim_end().len());
        lines
    }

    pub fn lines(&self) -> Vec<String> {
        let mut lines = vec![format!("sent {}", self.sent), format!("key  {}", self.key)];
        lines.extend((!self.marks.is_empty()).then(|| format!("     {}", self.marks)));
        lines
    }

    /// Lines up what both start with and what both end with, so that one lost symbol is one mark.
    fn push_part(&mut self, sent: &[char], key: &[char]) {
        let start = sent.iter().zip(key).take_while(|(a, b)| a == b).count();
        let ends = sent[start..].iter().rev().zip(key[start..].iter().rev());
        let end = ends.take_while(|(a, b)| a == b).count();
        let ((sent, shared), key) = (sent.split_at(sent.len() - end), &key[..key.len() - end]);
        for at in 0..sent.len().max(key.len()) {
            self.push(sent.get(at).copied(), key.get(at).copied());
        }
        shared.iter().for_each(|&symbol| self.push(Some(symbol), Some(symbol)));
    }

    fn push(&mut self, sent: Option<char>, key: Option<char>) {
        let width_of = |symbol: Option<char>| symbol.unwrap_or(GAP).width().unwrap_or(1);
        let width = width_of(sent).max(width_of(key));
        for (line, symbol) in [(&mut self.sent, sent), (&mut self.key, key)] {
            line.push(symbol.unwrap_or(GAP));
            line.extend(std::iter::repeat_n(' ', width - width_of(symbol)));
        }
        self.marks.extend(std::iter::repeat_n(if sent == key { ' ' } else { '^' }, width));
    }
}
