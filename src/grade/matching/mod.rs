//! Reads a typed answer as the parts of one puzzle's key.

mod answer;
mod damage;
mod letters;

pub(crate) use answer::{Answer, Parts};
pub(crate) use damage::is_scientific;
pub(crate) use letters::bare;

use self::answer::bit;
use super::Verdict;
use crate::keys::Key;
use crate::round::{Puzzle, Worth};

/// What may stand between the parts of a literal answer.
const JOINERS: [char; 4] = [',', ';', '/', '|'];
const CLAIM_SIGNS: [char; 5] = ['X', '×', '*', 'Х', 'Χ'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    Grid,
    Literal,
    Chains,
}

/// One puzzle's key, and how answers to it are read.
#[derive(Debug)]
pub(crate) struct Matcher {
    puzzle: usize,
    pub key: Parts,
    joined_key: String,
    lengths: Vec<usize>,
    kind: Kind,
    symbols: Vec<char>,
}

impl Matcher {
    pub fn new(index: usize, puzzle: &Puzzle, key: &Key) -> Matcher {
        let symbols = puzzle.grid.iter().flat_map(|grid| grid.symbols.chars());
        let symbols = symbols.filter_map(|symbol| letters::capitals(&symbol.to_string()).next());
        let mut matcher = Matcher {
            puzzle: index,
            key: Parts::of(&[""]),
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
            parts.resize(puzzle.parts().max(1), String::new());
        }
        matcher.lengths = parts.iter().map(|part| part.chars().count()).collect();
        matcher.joined_key = parts.concat();
        matcher.key = Parts::of(&parts);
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
        if symbols.chars().count() == lengths.iter().sum::<usize>()
            || self.part_count() < lengths.len()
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

    pub fn part_count(&self) -> usize {
        self.lengths.len()
    }

    /// Symbols that come from the round itself, in the form that [`Parts`] have.
    pub fn plain(&self, text: &str) -> String {
        let text = letters::tidy(text, &self.symbols);
        if self.kind == Kind::Chains { self.claim(&text) } else { self.squeeze(&text) }
    }

    /// Judges a whole answer, or the text of one part. A chain claim is not searched for.
    pub fn judge(&self, text: &str, part: Option<u8>) -> Answer {
        let text = letters::tidy(text, &self.symbols);
        let (parts, is_run_together) = match part {
            _ if self.kind == Kind::Chains => (Parts::of(&[self.claim(&text)]), false),
            Some(part) if self.part_count() > 1 => (self.read_part(&text, part.into()), false),
            _ => self.read_whole(&text),
        };
        // A whole answer that breaks off inside a part is a bad answer, and not the first of two.
        let breaks_off = || {
            let mut pieces = parts.pieces().zip(&self.lengths);
            pieces.any(|(piece, &length)| !piece.is_empty() && piece.chars().count() != length)
        };
        let is_complete = parts.is_complete() || is_run_together && breaks_off();
        Answer { is_run_together, is_complete, ..self.answer(parts) }
    }

    /// Whether `text` is the key, or that part of it.
    pub fn is_key(&self, text: &str, part: Option<u8>) -> bool {
        let answer = self.judge(text, part);
        let pieces = |part: u8| answer.parts.pieces().zip(self.key.pieces()).nth(part.into());
        match part.and_then(pieces) {
            Some((piece, key)) => !piece.is_empty() && piece == key,
            None => answer.verdict == Verdict::Right,
        }
    }

    /// Whether `text` is more than the first part: the whole key, or what a spreadsheet left of it.
    pub fn is_whole_key(&self, text: &str) -> bool {
        let power = || text.rsplit_once('+')?.1.parse::<usize>().ok();
        if is_scientific(text) {
            power() >= Some(self.lengths[0]) && self.is_damaged_key(text)
        } else {
            text.len() >= self.joined_key.len() && self.is_key(text, None)
        }
    }

    /// `older` with one part replaced by that of `newer`, which holds no other.
    pub fn combine(&self, older: &Answer, part: u8, newer: &Answer) -> Answer {
        self.answer(older.parts.with_part(part.into(), &newer.parts))
    }

    fn answer(&self, parts: Parts) -> Answer {
        let verdict = match () {
            () if parts.is_empty() => Verdict::Missing,
            () if !self.has_key() => Verdict::Undecided,
            () if parts == self.key => Verdict::Right,
            () if self.may_be_key(&parts) => Verdict::Damaged,
            () => Verdict::Wrong,
        };
        Answer {
            puzzle: self.puzzle,
            verdict,
            realigned: self.realigned(&parts),
            is_complete: parts.is_complete(),
            has_key_length: self.has_key_length(&parts),
            is_run_together: false,
            parts,
        }
    }

    /// Whether `text` is what a spreadsheet leaves of the whole key.
    pub fn is_damaged_key(&self, text: &str) -> bool {
        damage::is_damaged(&letters::tidy(text, &self.symbols), &self.joined_key)
    }

    /// Whether every part is the key's or damaged.
    fn may_be_key(&self, parts: &Parts) -> bool {
        let mut pairs = parts.pieces().zip(self.key.pieces()).enumerate();
        pairs.all(|(part, (piece, key))| piece == key || parts.is_damaged(part))
    }

    /// A damaged part is taken to have had the key's length.
    fn has_key_length(&self, parts: &Parts) -> bool {
        let pieces = parts.pieces().zip(&self.lengths).enumerate();
        let length = |(part, (piece, &length)): (usize, (&str, &usize))| {
            if parts.is_damaged(part) { length } else { piece.chars().count() }
        };
        pieces.map(length).sum::<usize>() == self.joined_key.chars().count()
    }

    fn realigned(&self, parts: &Parts) -> Option<Parts> {
        let is_free = self.kind == Kind::Grid && parts.damaged == 0 && parts.is_complete();
        let sliced = is_free.then(|| self.slice(&parts.joined()))?;
        (sliced != *parts && sliced != self.key).then_some(sliced)
    }

    fn read_part(&self, text: &str, part: usize) -> Parts {
        let key = self.key.pieces().nth(part).unwrap_or_default();
        let piece = self.spell(text, key);
        let is_damaged = piece != key && damage::is_damaged(text, key);
        let mut pieces = vec![""; self.part_count()];
        let squeezed = without_spaces(text);
        pieces[part.min(self.part_count() - 1)] = if is_damaged { &squeezed } else { &piece };
        Parts { damaged: if is_damaged { bit(part) } else { 0 }, ..Parts::of(&pieces) }
    }

    fn read_whole(&self, text: &str) -> (Parts, bool) {
        let spelt = self.spell(text, &self.joined_key);
        let split = match self.kind {
            _ if self.part_count() == 1 || spelt.len() == text.len() && !text.contains(JOINERS) => {
                None
            }
            Kind::Grid if spelt.chars().count() == self.joined_key.chars().count() => None,
            _ => self.split(text),
        };
        let is_run_together = split.is_none();
        let parts = split.unwrap_or_else(|| self.slice(&spelt));
        if parts != self.key && damage::is_damaged(text, &self.joined_key) {
            let text = without_spaces(text) + &" ".repeat(self.part_count() - 1);
            let damaged = (0..self.part_count()).fold(0, |bits, part| bits | bit(part));
            return (Parts { text: text.into(), damaged }, false);
        }
        (parts, is_run_together)
    }

    /// The pieces of `text`, if it has as many as the key has parts. A literal part may itself
    /// hold a separator, so each way to split is tried, and one that gives the key wins.
    fn split(&self, text: &str) -> Option<Parts> {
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
            Parts::of(&spelt.collect::<Vec<_>>())
        };
        let ways_read = ways.iter().filter(|pieces| pieces.len() == key.len()).map(read);
        ways_read.min_by_key(|parts| *parts != self.key)
    }

    /// Cuts `symbols` at the lengths of the key's parts. The last part takes what is left.
    fn slice(&self, mut symbols: &str) -> Parts {
        let mut text = String::with_capacity(symbols.len() + self.part_count() - 1);
        for &length in &self.lengths[..self.part_count() - 1] {
            let end = symbols.char_indices().nth(length).map_or(symbols.len(), |(at, _)| at);
            text.extend([&symbols[..end], " "]);
            symbols = &symbols[end..];
        }
        Parts { text: (text + symbols).into(), damaged: 0 }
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
