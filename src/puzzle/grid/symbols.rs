//! The characters that stand for a puzzle's values.

use unicode_normalization::UnicodeNormalization;

use crate::base::fields::TextFault;
use crate::base::text::is_invisible;

/// One character per value, lowest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Symbols(Vec<char>);

impl Symbols {
    /// The start of `123456789ABCDEFG`.
    pub fn standard(size: usize) -> Symbols {
        Symbols("123456789ABCDEFG".chars().take(size).collect())
    }

    /// Reads a manifest's `symbols`. White space between them is ignored.
    pub fn parse(text: &str) -> Result<Symbols, TextFault> {
        let mut symbols: Vec<char> = Vec::new();
        for (at, c) in text.char_indices().filter(|&(_, c)| !c.is_whitespace() && !is_invisible(c))
        {
            let fault = |cause, hint| Err(TextFault::new(at..at + c.len_utf8(), cause, hint));
            if "._|-+/,;'".contains(plain(c)) || c.is_control() {
                let hint = "write letters or digits with nothing between them, as in \"ABCDEF\"";
                return fault(format!("`{c}` cannot be a symbol"), hint);
            }
            if symbols.iter().any(|&earlier| plain(earlier) == plain(c)) {
                let hint = "give each value its own character; letter case does not count";
                return fault(format!("`{c}` is in `symbols` twice"), hint);
            }
            if symbols.len() == *super::SIZES.end() {
                return fault("there are more than 16 symbols".into(), "give one for each value");
            }
            symbols.push(c);
        }
        Ok(Symbols(symbols))
    }

    /// The letters of a grid in order, if it holds `size` different ones and no digit.
    pub fn of_letters(grid: impl Iterator<Item = char>, size: usize) -> Option<Symbols> {
        let mut letters: Vec<_> = grid.filter(|&c| !is_blank(c)).collect();
        if letters.iter().any(|c| c.is_numeric()) {
            return None;
        }
        letters.retain(|c| c.is_alphabetic());
        letters.sort_by_key(|&c| plain(c));
        letters.dedup_by_key(|c| plain(*c));
        (letters.len() == size).then_some(Symbols(letters))
    }

    /// The value that `c` stands for, in either letter case.
    pub fn value_of(&self, c: char) -> Option<u8> {
        let c = plain(c);
        self.0.iter().position(|&symbol| plain(symbol) == c).map(|index| index as u8 + 1)
    }

    /// The first digit that stands for a value other than its own, with that value.
    pub fn misleading_digit(&self) -> Option<(char, u32)> {
        let mut values = self.0.iter().copied().zip(1..);
        values.find(|&(symbol, value)| plain(symbol).to_digit(10).is_some_and(|own| own != value))
    }

    pub fn chars(&self) -> &[char] {
        &self.0
    }

    /// The text for values counted from 1.
    pub fn spell(&self, values: impl IntoIterator<Item = u8>) -> String {
        values.into_iter().map(|value| self.0[usize::from(value) - 1]).collect()
    }
}

/// Whether `c` stands for an empty cell, where it is not a symbol.
pub(crate) fn is_blank(c: char) -> bool {
    matches!(plain(c), '.' | '_' | '0')
}

/// `c` in lower case and at its usual width, with a word processor's dashes as hyphens.
pub(crate) fn plain(c: char) -> char {
    if c.is_ascii() {
        return c.to_ascii_lowercase();
    }
    if matches!(c, '\u{2010}'..='\u{2015}' | '\u{2212}') {
        return '-';
    }
    let mut forms = c.nfkc().flat_map(char::to_lowercase);
    forms.next().filter(|_| forms.next().is_none()).unwrap_or(c)
}
