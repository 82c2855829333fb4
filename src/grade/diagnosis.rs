//! Why a wrong answer is wrong, in words that a judge can forward. No score depends on it.

use hashbrown::HashMap;

use super::answers::AnswerId;
use super::matching::{Matcher, Reading, bare};
use super::twins::is_one_slip;
use super::{Grader, Leaderboard};
use crate::puzzle::grid::{Cell, Shape};
use crate::round::Puzzle;

/// With more parts, only those that were separated are looked at for another order.
const MOST_PARTS_TO_PERMUTE: usize = 6;

/// The kind of slip that an answer shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Diagnosis {
    /// A fixed name, such as `other-line`.
    pub code: &'static str,
    /// Such as "this is row 1; the marked row is 2".
    pub words: String,
    /// The puzzle whose key it is.
    pub other_puzzle: Option<usize>,
}

/// What answers are looked up in.
#[derive(Debug)]
pub(super) struct Slips {
    /// The puzzles that have each key, in its bare form.
    keys: HashMap<String, Vec<usize>>,
    /// For each puzzle, the names and texts of its solution's lines.
    lines: Vec<Vec<(String, String)>>,
}

impl Leaderboard<'_> {
    /// The first diagnosis that fits an answer which is not the key.
    pub(crate) fn diagnose(&self, puzzle: usize, answer: AnswerId) -> Option<Diagnosis> {
        let grader = &self.grader;
        let slips = self.slips.get_or_init(|| Slips::new(grader));
        let (reading, key) = (grader.answers.reading(answer), &grader.answers.matchers[puzzle].key);
        if reading == *key || reading.has_damage() {
            return None;
        }
        let pair = Pair { sent: reading.pieces().collect(), key: key.pieces().collect() };
        let found = |code, words: Option<String>| {
            Some(Diagnosis { code, words: words?, other_puzzle: None })
        };
        found("other-line", pair.other_line(&slips.lines[puzzle], &grader.round.puzzles[puzzle]))
            .or_else(|| found("reversed", pair.reversed()))
            .or_else(|| found("parts-swapped", pair.parts_swapped()))
            .or_else(|| slips.other_puzzle(grader, puzzle, &reading))
            .or_else(|| found("typo", pair.typo()))
            .or_else(|| found("incomplete", pair.incomplete()))
            .or_else(|| found("popular", self.popular(puzzle, answer)))
    }

    /// Whether so many sent an answer that the key or the printed puzzle may be at fault.
    pub(crate) fn popular(&self, puzzle: usize, answer: AnswerId) -> Option<String> {
        let survey = self.survey();
        let (senders, tried) =
            (survey.senders(self.grader.answers.same(answer)).len(), survey.tried[puzzle]);
        (senders >= 3 && senders * 10 >= tried).then(|| {
            format!("{senders} of the {tried} who tried sent this: the key or the printed puzzle may be at fault")
        })
    }
}

impl Slips {
    fn new(grader: &Grader) -> Slips {
        let mut keys: HashMap<_, Vec<_>> = HashMap::new();
        for (index, matcher) in
            grader.answers.matchers.iter().enumerate().filter(|(_, it)| it.has_key())
        {
            keys.entry(bare(matcher.key.text())).or_default().push(index);
        }
        let lines = |(index, matcher): (usize, &Matcher)| {
            let puzzle = &grader.round.puzzles[index];
            let (grid, solution) =
                (puzzle.grid.as_ref()?, grader.keys.puzzles[index].solution.as_ref()?);
            let spell = |(name, cells): (String, Vec<Cell>)| {
                (name, matcher.plain(&grid.symbols.spell(cells.iter().map(|&cell| solution[cell]))))
            };
            Some(named_lines(grid.shape, puzzle).into_iter().map(spell).collect())
        };
        let lines =
            grader.answers.matchers.iter().enumerate().map(|pair| lines(pair).unwrap_or_default());
        Slips { keys, lines: lines.collect() }
    }

    fn other_puzzle(&self, grader: &Grader, puzzle: usize, reading: &Reading) -> Option<Diagnosis> {
        let is_its_key = |&&other: &&usize| {
            let matcher = &grader.answers.matchers[other];
            let mut texts = [reading.text().to_owned(), reading.joined()].into_iter();
            other != puzzle && texts.any(|text| matcher.read(&text, None).reading == matcher.key)
        };
        let other = *self.keys.get(&bare(reading.text()))?.iter().find(is_its_key)?;
        let words = format!("this is the key of puzzle {}", grader.round.puzzles[other].id);
        Some(Diagnosis { code: "other-puzzle", words, other_puzzle: Some(other) })
    }
}

/// Rows, columns and diagonals, and the boxes too where one is marked.
fn named_lines(shape: Shape, puzzle: &Puzzle) -> Vec<(String, Vec<Cell>)> {
    let numbered =
        |noun: &'static str| move |(index, cells)| (format!("{noun} {}", index + 1), cells);
    let last = shape.size - 1;
    let diagonal = |row: &dyn Fn(usize) -> usize| {
        (0..=last).filter_map(|at| shape.cell(row(at), at)).collect()
    };
    let mut lines: Vec<(String, Vec<Cell>)> =
        shape.rows().enumerate().map(numbered("row")).collect();
    lines.extend(shape.columns().enumerate().map(numbered("column")));
    lines.push(("diagonal down".into(), diagonal(&|at| at)));
    lines.push(("diagonal up".into(), diagonal(&|at| last - at)));
    if shape.box_cells().any(|cells| puzzle.key.iter().any(|part| part.cells == cells)) {
        lines.extend(shape.box_cells().enumerate().map(numbered("box")));
    }
    lines
}

/// An answer beside the key, part by part.
struct Pair<'a> {
    sent: Vec<&'a str>,
    key: Vec<&'a str>,
}

impl Pair<'_> {
    fn other_line(&self, lines: &[(String, String)], puzzle: &Puzzle) -> Option<String> {
        if lines.is_empty() || self.has_the_keys_parts() {
            return None;
        }
        let describe = |part: usize| {
            let marked = puzzle.key.get(part)?.text.trim().to_lowercase();
            let (noun, number) = marked.split_once(' ').unwrap_or_default();
            // A row and a column may read the same, and the marked kind is the likelier.
            let found = lines.iter().filter(|(_, text)| text == self.sent[part]);
            let (name, _) = found.min_by_key(|(name, _)| !name.starts_with(noun))?;
            let marked = match number.parse::<u8>() {
                Ok(number) => format!("the marked {noun} is {number}"),
                Err(_) => format!("the marked cells are {marked}"),
            };
            Some(format!("{} is {name}; {marked}", self.name(part)))
        };
        let sentences: Option<Vec<_>> = self.differing().map(describe).collect();
        Some(sentences?.join(", and "))
    }

    fn reversed(&self) -> Option<String> {
        let is_reversed = |sent: &str, key: &str| sent.chars().eq(key.chars().rev());
        if self.differing().all(|part| is_reversed(self.sent[part], self.key[part])) {
            return Some(format!("{} read backwards", self.names_are()));
        }
        is_reversed(&self.sent.concat(), &self.key.concat())
            .then(|| "this is the whole key read backwards".into())
    }

    fn parts_swapped(&self) -> Option<String> {
        let sent = self.sent.concat();
        let is_run_together = || {
            self.key.len() <= MOST_PARTS_TO_PERMUTE
                && sent != self.key.concat()
                && is_some_order(&sent, &self.key)
        };
        (self.has_the_keys_parts() || is_run_together())
            .then(|| "these are the right parts in another order".into())
    }

    fn typo(&self) -> Option<String> {
        let symbols =
            |parts: &[&str]| parts.iter().flat_map(|part| part.chars()).collect::<Vec<_>>();
        let (sent, key) = (symbols(&self.sent), symbols(&self.key));
        if !is_one_slip(&sent, &key) {
            return None;
        }
        let at = sent.iter().zip(&key).take_while(|(sent, key)| sent == key).count();
        let place = self.place(at);
        Some(match sent.len().cmp(&key.len()) {
            std::cmp::Ordering::Less => format!("the {} at {place} is left out", key[at]),
            std::cmp::Ordering::Greater => format!("there is an extra {} at {place}", sent[at]),
            _ if sent[at + 1..] == key[at + 1..] => {
                format!("{place} is {}; it should be {}", sent[at], key[at])
            }
            _ => format!("the {} and {} at {place} are exchanged", key[at], key[at + 1]),
        })
    }

    fn incomplete(&self) -> Option<String> {
        (self.differing().all(|part| self.sent[part].is_empty()))
            .then(|| format!("this is right as far as it goes, but {} missing", self.names_are()))
    }

    fn differing(&self) -> impl Iterator<Item = usize> {
        (0..self.key.len()).filter(|&part| self.sent[part] != self.key[part])
    }

    fn has_the_keys_parts(&self) -> bool {
        let (mut sent, mut key) = (self.sent.clone(), self.key.clone());
        sent.sort_unstable();
        key.sort_unstable();
        sent == key
    }

    fn name(&self, part: usize) -> String {
        if self.key.len() == 1 { "this".into() } else { format!("part {}", label(part)) }
    }

    /// The differing parts as the start of a sentence: `part A is`, `parts A and B are`.
    fn names_are(&self) -> String {
        match &self.differing().collect::<Vec<_>>()[..] {
            &[part] => format!("{} is", self.name(part)),
            parts => {
                let labels: Vec<_> = parts.iter().map(|&part| label(part).to_string()).collect();
                format!("parts {} are", labels.join(" and "))
            }
        }
    }

    /// Where a symbol of the key is: `place 3 of part B`.
    fn place(&self, mut at: usize) -> String {
        let mut part = 0;
        while part + 1 < self.key.len() && at >= self.key[part].chars().count() {
            at -= self.key[part].chars().count();
            part += 1;
        }
        let of =
            if self.key.len() == 1 { String::new() } else { format!(" of {}", self.name(part)) };
        format!("place {}{of}", at + 1)
    }
}

/// The letter of a part.
pub(crate) fn label(part: usize) -> char {
    ('A'..='Z').nth(part).unwrap_or('…')
}

/// Whether `text` is all of `parts` in some order.
fn is_some_order(text: &str, parts: &[&str]) -> bool {
    let starts_with = |at: usize| {
        let rest = text.strip_prefix(parts[at]);
        rest.is_some_and(|rest| is_some_order(rest, &[&parts[..at], &parts[at + 1..]].concat()))
    };
    if parts.is_empty() { text.is_empty() } else { (0..parts.len()).any(starts_with) }
}
