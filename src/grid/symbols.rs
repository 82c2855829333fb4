//! The characters that stand for a puzzle's values.

/// One character per value, lowest first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Symbols(Vec<char>);

impl Symbols {
    /// The start of `123456789ABCDEFG`.
    pub fn standard(size: usize) -> Symbols {
        Symbols("123456789ABCDEFG".chars().take(size).collect())
    }

    pub fn chars(&self) -> &[char] {
        &self.0
    }

    /// The text for values counted from 1.
    pub fn spell(&self, values: impl IntoIterator<Item = u8>) -> String {
        values.into_iter().map(|value| self.0[usize::from(value) - 1]).collect()
    }
}
