//! Names so alike that they may be one person's.

use std::hash::BuildHasher;

use foldhash::fast::FixedState;
use itertools::Itertools;
use unicode_normalization::char::is_combining_mark;

use crate::base::text::fold;

/// Shorter names that differ by a letter, such as Ann and Ian, are usually two people.
const SHORTEST: usize = 5;
const LONGEST: usize = 100;
/// Among many names that are alike, each is set against this many, so that the work stays linear.
const NEIGHBOURS: usize = 3;

/// The pairs of `people`, as positions in order, who have the same name, or whose ids differ only in
/// accents, punctuation, the order of their words or one letter. Ids with different digits, such
/// as p01 and p02, are never twins. Each person is an id and perhaps a name.
pub(crate) fn near_twins(people: &[(&str, Option<&str>)]) -> Vec<(usize, usize)> {
    let ids = people.iter().map(|person| person.0).collect_vec();
    let by_digits = ids.iter().map(|id| hash_digits(id)).zip(0..).sorted_unstable().collect_vec();
    let groups = by_digits.chunk_by(|a, b| a.0 == b.0).filter(|group| group.len() > 1);
    let mut pairs = groups.flat_map(|group| twins_among(group, &ids)).collect_vec();
    if people.iter().any(|person| person.1.is_some()) {
        let names =
            people.iter().map(|&(id, name)| fold(name.unwrap_or(id))).zip(0..).sorted_unstable();
        pairs.extend(names.tuple_windows().filter(|(a, b)| a.0 == b.0).map(|(a, b)| (a.1, b.1)));
    }
    pairs.into_iter().sorted_unstable().dedup().collect()
}

fn hash_digits(name: &str) -> u64 {
    FixedState::default().hash_one(fold(name).replace(|c: char| !c.is_numeric(), ""))
}

/// A name without what people vary.
struct Skeleton {
    letters: Vec<char>,
    sorted_words: String,
    /// The letters before any `@`: an address's domain says little about who it is.
    own_length: usize,
}

impl Skeleton {
    fn new(name: &str) -> Skeleton {
        let mut plain = fold(name);
        if !plain.is_ascii() {
            // Marks in other scripts, such as the vowels of Devanagari, are letters.
            let is_accent = |c: char| is_combining_mark(c) && c < '\u{370}';
            let latin = |c: char| {
                if c.is_ascii() {
                    c.to_string()
                } else {
                    unicode_security::skeleton(&c.to_string()).collect()
                }
            };
            plain = fold(&plain.chars().map(latin).collect::<String>().replace(is_accent, ""));
        }
        let is_gap = |c: char| c.is_whitespace() || c.is_ascii_punctuation();
        let mut words: Vec<_> = plain.split(is_gap).filter(|word| !word.is_empty()).collect();
        let letters = words.concat().chars().collect();
        words.sort_unstable();
        let own_length = plain.chars().take_while(|&c| c != '@').filter(|&c| !is_gap(c)).count();
        Skeleton { letters, sorted_words: words.join(" "), own_length }
    }

    /// Twins share one of these: the sorted words, the letters, or the letters less one.
    fn hashes(&self) -> Vec<u64> {
        let (state, letters) = (FixedState::default(), &self.letters);
        let mut hashes = vec![state.hash_one(&self.sorted_words), state.hash_one(letters)];
        if (SHORTEST..=LONGEST).contains(&letters.len()) {
            let mut shorter = letters[1..].to_vec();
            hashes.push(state.hash_one(&shorter));
            for (at, &letter) in letters[..letters.len() - 1].iter().enumerate() {
                shorter[at] = letter;
                hashes.push(state.hash_one(&shorter));
            }
        }
        hashes.dedup();
        hashes
    }

    fn is_twin_of(&self, other: &Skeleton) -> bool {
        let (a, b) = (&self.letters, &other.letters);
        if a == b || self.sorted_words == other.sorted_words {
            return !a.is_empty();
        }
        let is_in_domain = a.iter().zip(b).take_while(|(a, b)| a == b).count()
            >= self.own_length.max(other.own_length);
        is_one_typo(a, b) && (self.own_length.max(other.own_length) >= SHORTEST || is_in_domain)
    }
}

fn twins_among(group: &[(u64, usize)], names: &[&str]) -> Vec<(usize, usize)> {
    let skeletons: Vec<_> = group.iter().map(|&(_, index)| Skeleton::new(names[index])).collect();
    let hashed =
        |(at, name): (usize, &Skeleton)| name.hashes().into_iter().map(move |hash| (hash, at));
    let hashes = skeletons.iter().enumerate().flat_map(hashed).sorted_unstable().collect_vec();
    let mut pairs = Vec::new();
    for alike in hashes.chunk_by(|a, b| a.0 == b.0) {
        for (position, &(_, first)) in alike.iter().enumerate() {
            for &(_, second) in alike[position + 1..].iter().take(NEIGHBOURS) {
                if first != second && skeletons[first].is_twin_of(&skeletons[second]) {
                    pairs.push((group[first].1, group[second].1));
                }
            }
        }
    }
    pairs
}

/// Whether one symbol was changed, dropped or added, or two neighbours were exchanged.
pub(super) fn is_one_typo(a: &[char], b: &[char]) -> bool {
    let start = a.iter().zip(b).take_while(|(a, b)| a == b).count();
    let (a, b) = (&a[start..], &b[start..]);
    let end = a.iter().rev().zip(b.iter().rev()).take_while(|(a, b)| a == b).count();
    match (&a[..a.len() - end], &b[..b.len() - end]) {
        ([_], [_] | []) | ([], [_]) => true,
        ([a, b], [c, d]) => a == d && b == c,
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn twins_differ_by_a_typo_and_never_by_a_number() {
        for (a, b, expected) in [
            ("ana.reed", "ana.reeed", true),
            ("Ana Reed", "ana_reed", true),
            ("Ana Reed", "Reed, Ana", true),
            ("Zoë", "Zoe", true),
            ("Olga", "Оlgа", true),
            ("ben.ford", "ben.frod", true),
            ("al@example.org", "al@exmaple.org", true),
            ("al@example.org", "el@example.org", false),
            ("ann", "ian", false),
            ("solver0000001", "solver0000002", false),
            ("Ana Reed", "Bo Lark", false),
        ] {
            assert_eq!(near_twins(&[(a, None), (b, None)]) == [(0, 1)], expected, "{a} and {b}");
        }
    }
}
