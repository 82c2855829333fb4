//! Reads a typed answer as the parts of one puzzle's key.

mod damage;
mod letters;

pub(crate) use damage::is_scientific;
pub(crate) use letters::bare;

use crate::keys::Key;
use crate::round::{Puzzle, Worth};

/// What may stand between the parts of a literal answer.
const JOINERS: [char; 4] = [',', ';', '/', '|'];
const CLAIM_SIGNS: [char; 5] = ['X', '×', '*', 'Х', 'Χ'];

/// An answer, part by part, with all that never matters taken out.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Reading {
    /// The parts, none of which holds a space, with one between them.
    text: Box<str>,
    /// A bit for each part that a spreadsheet damaged.
    damaged: u64,
}

impl Reading {
    fn of(pieces: &[impl std::borrow::Borrow<str>]) -> Reading {
        Reading { text: pieces.join(" ").into(), damaged: 0 }
    }

    pub fn pieces(&self) -> impl Iterator<Item = &str> + Clone {
        self.text.split(' ')
    }

    /// The parts with a space between them. A missing part is empty.
    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn joined(&self) -> String {
        self.text.replace(' ', "")
    }

    pub fn is_empty(&self) -> bool {
        self.damaged == 0 && self.pieces().all(str::is_empty)
    }

    pub fn is_damaged(&self, part: usize) -> bool {
        self.damaged & bit(part) != 0
    }

    pub fn has_damage(&self) -> bool {
        self.damaged != 0
    }

    pub fn is_complete(&self) -> bool {
        self.pieces().enumerate().all(|(part, piece)| !piece.is_empty() || self.is_damaged(part))
    }

    /// This answer with one part taken from `newer`.
    pub fn with_part(&self, part: usize, newer: &Reading) -> Reading {
        let pairs = self.pieces().zip(newer.pieces()).enumerate();
        let pieces: Vec<_> =
            pairs.map(|(at, (old, new))| if at == part { new } else { old }).collect();
        let damaged = self.damaged & !bit(part) | newer.damaged & bit(part);
        Reading { damaged, ..Reading::of(&pieces) }
    }
}

fn bit(part: usize) -> u64 {
    1 << part.min(63)
}

/// A [`Reading`], and how it was typed.
pub(super) struct Typed {
    pub reading: Reading,
    /// Whether the text left it to us to find where its parts end.
    pub is_run_together: bool,
    pub is_complete: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    Grid,
    Literal,
    Chains,
}

/// One puzzle's key, and how answers to it are read.
#[derive(Debug)]
pub(crate) struct Matcher {
    pub key: Reading,
    joined_key: String,
    lengths: Vec<usize>,
    kind: Kind,
    symbols: Vec<char>,
}

impl Matcher {
    pub(super) fn new(puzzle: &Puzzle, key: &Key) -> Matcher {
        let symbols = puzzle.grid.iter().flat_map(|grid| grid.symbols.chars());
        let symbols = symbols.filter_map(|symbol| letters::capitals(&symbol.to_string()).next());
        let mut matcher = Matcher {
            key: Reading::of(&[""]),
            joined_key: String::new(),
            lengths: Vec::new(),
            kind: match puzzle.worth {
                Worth::Chains { .. } => Kind::Chains,
                _ if key.from_grid => Kind::Grid,
                _ => Kind::Literal,
            },
            symbols: symbols.collect(),
        };
        let mut parts: Vec<_> = key.parts.iter().map(|part| matcher.plain(part)).collect();
        if parts.is_empty() {
            parts.resize(puzzle.key.len().max(puzzle.answer.len()).max(1), String::new());
        }
        matcher.lengths = parts.iter().map(|part| part.chars().count()).collect();
        matcher.joined_key = parts.concat();
        matcher.key = Reading::of(&parts);
        if matcher.kind == Kind::Literal && matcher.has_key() && !puzzle.key.is_empty() {
            matcher.fit_to_cells(puzzle);
        }
        matcher
    }

    /// An unproven puzzle's stated answer is read as its grid's key was, if it fills the key's
    /// cells or has fewer parts than contestants are asked for.
    fn fit_to_cells(&mut self, puzzle: &Puzzle) {
        let lengths: Vec<_> = puzzle.key.iter().map(|part| part.cells.len()).collect();
        self.kind = Kind::Grid;
        let symbols = self.squeeze(&self.joined_key);
        if symbols.chars().count() == lengths.iter().sum::<usize>() || self.parts() < lengths.len()
        {
            self.lengths = lengths;
            (self.key, self.joined_key) = (self.slice(&symbols), symbols);
        } else {
            self.kind = Kind::Literal;
        }
    }

    /// False for a puzzle that was skipped, or is only marked on paper.
    pub fn has_key(&self) -> bool {
        !self.joined_key.is_empty()
    }

    pub fn parts(&self) -> usize {
        self.lengths.len()
    }

    /// Symbols that come from the round itself, in the form of a [`Reading`]'s parts.
    pub fn plain(&self, text: &str) -> String {
        let text = letters::tidy(text, &self.symbols);
        if self.kind == Kind::Chains { self.claim(&text) } else { self.squeeze(&text) }
    }

    /// Reads a whole answer, or the text of one part.
    pub(super) fn read(&self, text: &str, part: Option<usize>) -> Typed {
        let text = letters::tidy(text, &self.symbols);
        let (reading, is_run_together) = match part {
            _ if self.kind == Kind::Chains => (Reading::of(&[self.claim(&text)]), false),
            Some(part) if self.parts() > 1 => (self.read_part(&text, part), false),
            _ => self.read_whole(&text),
        };
        // A whole answer that breaks off inside a part is a bad answer, and not the first of two.
        let breaks_off = || {
            let mut pieces = reading.pieces().zip(&self.lengths);
            pieces.any(|(piece, &length)| !piece.is_empty() && piece.chars().count() != length)
        };
        let is_complete = reading.is_complete() || is_run_together && breaks_off();
        Typed { reading, is_run_together, is_complete }
    }

    /// Whether `text` is what a spreadsheet leaves of the whole key.
    pub(super) fn is_damaged_key(&self, text: &str) -> bool {
        damage::is_damaged(&letters::tidy(text, &self.symbols), &self.joined_key)
    }

    /// Whether every part is the key's or damaged.
    pub(super) fn may_be_key(&self, reading: &Reading) -> bool {
        let mut pairs = reading.pieces().zip(self.key.pieces()).enumerate();
        pairs.all(|(part, (piece, key))| piece == key || reading.is_damaged(part))
    }

    /// A damaged part is taken to have had the key's length.
    pub(super) fn has_key_length(&self, reading: &Reading) -> bool {
        let parts = reading.pieces().zip(&self.lengths).enumerate();
        let length = |(part, (piece, &length)): (usize, (&str, &usize))| {
            if reading.is_damaged(part) { length } else { piece.chars().count() }
        };
        parts.map(length).sum::<usize>() == self.joined_key.chars().count()
    }

    /// The reading of the same symbols without separators, where those never matter.
    pub(super) fn realigned(&self, reading: &Reading) -> Option<Reading> {
        let is_free = self.kind == Kind::Grid && reading.damaged == 0 && reading.is_complete();
        let sliced = is_free.then(|| self.slice(&reading.joined()))?;
        (sliced != *reading && sliced != self.key).then_some(sliced)
    }

    fn read_part(&self, text: &str, part: usize) -> Reading {
        let key = self.key.pieces().nth(part).unwrap_or_default();
        let piece = self.spell(text, key);
        let is_damaged = piece != key && damage::is_damaged(text, key);
        let mut pieces = vec![""; self.parts()];
        let squeezed = without_spaces(text);
        pieces[part.min(self.parts() - 1)] = if is_damaged { &squeezed } else { &piece };
        Reading { damaged: if is_damaged { bit(part) } else { 0 }, ..Reading::of(&pieces) }
    }

    fn read_whole(&self, text: &str) -> (Reading, bool) {
        let spelt = self.spell(text, &self.joined_key);
        let split = match self.kind {
            _ if self.parts() == 1 || spelt.len() == text.len() && !text.contains(JOINERS) => None,
            Kind::Grid if spelt.chars().count() == self.joined_key.chars().count() => None,
            _ => self.split(text),
        };
        let is_run_together = split.is_none();
        let reading = split.unwrap_or_else(|| self.slice(&spelt));
        if reading != self.key && damage::is_damaged(text, &self.joined_key) {
            let text = without_spaces(text) + &" ".repeat(self.parts() - 1);
            let damaged = (0..self.parts()).fold(0, |bits, part| bits | bit(part));
            return (Reading { text: text.into(), damaged }, false);
        }
        (reading, is_run_together)
    }

    /// The pieces of `text`, if it has as many as the key has parts. A literal part may itself
    /// hold a separator, so each way to split is tried, and one that gives the key wins.
    fn split(&self, text: &str) -> Option<Reading> {
        let squeezed = without_spaces(text);
        let key: Vec<_> = self.key.pieces().collect();
        if JOINERS.iter().any(|joiner| key.join(joiner.encode_utf8(&mut [0; 4])) == squeezed) {
            return Some(self.key.clone());
        }
        let is_gap = |c: char| c.is_whitespace() || JOINERS.contains(&c) || self.is_separator(c);
        let mut ways: Vec<Vec<&str>> = vec![text.split(JOINERS).collect()];
        ways.extend(JOINERS.map(|joiner| text.split(joiner).collect()));
        ways.push(text.split_whitespace().collect());
        let pieces: Vec<_> = text.split(is_gap).filter(|piece| !piece.is_empty()).collect();
        // In a literal answer a stray separator is a character too many.
        if self.kind == Kind::Grid || squeezed.split(JOINERS).all(|piece| !piece.is_empty()) {
            ways.push(pieces);
        }
        let read = |pieces: &Vec<&str>| {
            let spelt = pieces.iter().zip(&key).map(|(piece, key)| self.spell(piece, key));
            Reading::of(&spelt.collect::<Vec<_>>())
        };
        let readings = ways.iter().filter(|pieces| pieces.len() == key.len()).map(read);
        readings.min_by_key(|reading| *reading != self.key)
    }

    /// Cuts `symbols` at the lengths of the key's parts. The last part takes what is left.
    fn slice(&self, mut symbols: &str) -> Reading {
        let mut text = String::with_capacity(symbols.len() + self.parts() - 1);
        for &length in &self.lengths[..self.parts() - 1] {
            let end = symbols.char_indices().nth(length).map_or(symbols.len(), |(at, _)| at);
            text.extend([&symbols[..end], " "]);
            symbols = &symbols[end..];
        }
        Reading { text: (text + symbols).into(), damaged: 0 }
    }

    /// The symbols of `text`. In a large grid `11` is two symbols or one, whichever fits `key`.
    fn spell(&self, text: &str, key: &str) -> String {
        let plain = self.squeeze(text);
        if self.kind != Kind::Grid || self.symbols.len() <= 9 || plain == key {
            return plain;
        }
        let distance = |symbols: &String| {
            (symbols != key, symbols.chars().count().abs_diff(key.chars().count()))
        };
        // Numbers are values, counted from 1; where the symbols start at 0, people count from 0.
        let from_zero = (self.symbols[0] == '0').then(|| self.numbers(text, 0));
        let ways = [Some(plain), Some(self.numbers(text, 1)), from_zero];
        ways.into_iter().flatten().min_by_key(distance).unwrap_or_default()
    }

    /// `text` with each separated number as its symbol.
    fn numbers(&self, text: &str, first: usize) -> String {
        let symbol = |word: &str| self.symbols.get(word.parse::<usize>().ok()?.checked_sub(first)?);
        let words = text.split(|c: char| c.is_whitespace() || self.is_separator(c));
        words.map(|word| symbol(word).map_or(word.to_owned(), char::to_string)).collect()
    }

    /// A chain claim in one spelling, such as `3x368426`.
    fn claim(&self, text: &str) -> String {
        let Some((count, chain)) = text.split_once(CLAIM_SIGNS) else { return self.squeeze(text) };
        let words = chain.split(|c: char| c.is_whitespace() || self.is_separator(c));
        let is_numbers =
            self.symbols.len() > 9 && words.filter(|word| !word.is_empty()).count() > 1;
        let chain = if is_numbers { self.numbers(chain, 1) } else { self.squeeze(chain) };
        format!("{}x{chain}", self.squeeze(count))
    }

    fn squeeze(&self, text: &str) -> String {
        let mut text = text.to_owned();
        text.retain(|c| !c.is_whitespace() && !self.is_separator(c));
        text
    }

    /// Whether `c` is a separator that never matters in this puzzle.
    fn is_separator(&self, c: char) -> bool {
        self.kind != Kind::Literal
            && matches!(c, ',' | ';' | '/' | '|' | '.' | '-')
            && !self.symbols.contains(&c)
    }
}

fn without_spaces(text: &str) -> String {
    text.split_whitespace().collect()
}
