//! An answer above its key, with the differences marked.

use itertools::Itertools;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::base::language::{Language, say};
use crate::base::text::{clipped, printable};
use crate::grade::Parts;

/// Stands where one of the two has no symbol.
const GAP: char = '_';

/// A symbol of the answer, above one of the key.
type Pair = (Option<char>, Option<char>);

/// Three lines of equal width in a fixed-width face.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize)]
pub(crate) struct AnswerAndKey {
    pub sent: String,
    pub key: String,
    /// A `^` under each difference.
    pub marks: String,
    /// The positions in the key, over all its parts, of the symbols that were not sent.
    #[serde(skip)]
    pub missed: Vec<usize>,
}

impl AnswerAndKey {
    pub fn new(sent: &Parts, key: &Parts) -> AnswerAndKey {
        if sent.has_damage() {
            let sent = clipped(sent.text().trim_end());
            return AnswerAndKey { sent, key: key.text().to_owned(), ..AnswerAndKey::default() };
        }
        let symbols = |text: &str| printable(&clipped(text)).chars().collect::<Vec<_>>();
        let parts: Vec<_> = key.pieces().map(symbols).collect();
        let by_part =
            sent.pieces().zip(&parts).flat_map(|(sent, key)| line_up(&symbols(sent), key));
        // Parts that were run together are all shifted by one lost symbol.
        let whole = line_up(&sent.pieces().flat_map(symbols).collect::<Vec<_>>(), &parts.concat());
        let differences = |pairs: &[Pair]| pairs.iter().filter(|(sent, key)| sent != key).count();
        let lengths = sent.pieces().map(|it| symbols(it).len()).zip(parts.iter().map(Vec::len));
        let is_cut_from_one =
            sent.is_complete() && lengths.take(parts.len().saturating_sub(1)).all(|(a, b)| a == b);
        let candidates = [by_part.collect()].into_iter().chain(is_cut_from_one.then_some(whole));
        let pairs: Vec<_> = candidates.min_by_key(|it| differences(it)).unwrap_or_default();
        let missed = pairs.iter().filter(|it| it.1.is_some()).positions(|it| it.0 != it.1);
        let mut lines = AnswerAndKey { missed: missed.collect(), ..AnswerAndKey::default() };
        let mut lengths = parts.iter().map(Vec::len);
        let mut left = lengths.next().unwrap_or(0);
        for (sent, key) in pairs {
            if key.is_some() && left == 0 {
                lines.push(Some(' '), Some(' '));
                left = lengths.next().unwrap_or(usize::MAX);
            }
            left = left.saturating_sub(key.is_some().into());
            lines.push(sent, key);
        }
        lines.marks.truncate(lines.marks.trim_end().len());
        lines
    }

    pub fn lines(&self) -> Vec<String> {
        let rows = self.rows(Language::english());
        let width = rows.iter().map(|it| it.0.width()).max().unwrap_or(0);
        rows.into_iter().map(|(label, text)| format!("{label:width$} {text}")).collect()
    }

    /// Each line after its label.
    pub fn rows(&self, language: &Language) -> Vec<(String, String)> {
        let mut rows = vec![
            (say!(language, "compare-sent"), self.sent.clone()),
            (say!(language, "compare-key"), self.key.clone()),
        ];
        rows.extend((!self.marks.is_empty()).then(|| (String::new(), self.marks.clone())));
        rows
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

/// Lines up what both start with and what both end with, so that one lost symbol is one mark.
fn line_up(sent: &[char], key: &[char]) -> Vec<Pair> {
    let start = sent.iter().zip(key).take_while(|(a, b)| a == b).count();
    let ends = sent[start..].iter().rev().zip(key[start..].iter().rev());
    let end = ends.take_while(|(a, b)| a == b).count();
    let ((sent, shared), key) = (sent.split_at(sent.len() - end), &key[..key.len() - end]);
    let before =
        (0..sent.len().max(key.len())).map(|at| (sent.get(at).copied(), key.get(at).copied()));
    before.chain(shared.iter().map(|&symbol| (Some(symbol), Some(symbol)))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_symbol_stays_in_the_part_in_which_it_was_sent() {
        let shown = |sent| AnswerAndKey::new(&Parts::of(sent), &Parts::of(&["1243", "3124"])).sent;
        assert_eq!(shown(&["1234", ""]), "1234 ____");
        assert_eq!(shown(&["12", "3124"]), "12__ 3124");
        // These were run together, and lack one symbol.
        assert_eq!(shown(&["2433", "124"]), "_243 3124");
    }
}
