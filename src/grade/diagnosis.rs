//! Why a wrong answer is wrong. No score depends on it.

use std::cmp::Ordering;

use foldhash::HashMap;
use itertools::Itertools;

use super::grader::Grader;
use super::matching::{Matcher, bare};
use super::twins::is_one_typo;
use super::{Answer, Leaderboard, Popularity};
use crate::keys::Key;
use crate::round::{Grid, Puzzle};

/// With more parts, only those that were separated are looked at for another order.
const MOST_PARTS_TO_PERMUTE: usize = 6;

/// What the keys 0 to 9 give without Shift on a Czech, a Slovak and a French keyboard.
const DIGIT_ROWS: [&str; 3] = ["é+ěščřžýáí", "é+ľščťžýáí", "à&é\"'(-è_ç"];

/// The kind of mistake that an answer shows. Parts are counted from 0.
#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Diagnosis {
    Keyboard,
    /// Each part that differs, and the line that it is, as a manifest would name it.
    OtherLine(Vec<(usize, String)>),
    /// These parts, or with none the whole key.
    Reversed(Vec<usize>),
    PartsSwapped,
    OtherPuzzle(usize),
    /// In this part, after this many symbols.
    Typo(usize, usize, Typo),
    /// The parts that are missing.
    Incomplete(Vec<usize>),
    Popular(Popularity),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Typo {
    LeftOut(char),
    Extra(char),
    Changed { sent: char, key: char },
    Exchanged(char, char),
}

/// The texts that a wrong answer may be true to.
#[derive(Debug, Default)]
pub(super) struct TrueTexts {
    /// The puzzles that have each key, in its bare form.
    keys: HashMap<String, Vec<usize>>,
    /// For each puzzle, the names and texts of its solution's lines.
    lines: Vec<Vec<(String, String)>>,
}

impl Diagnosis {
    pub fn code(&self) -> &'static str {
        self.into()
    }
}

impl Leaderboard {
    /// The first diagnosis that fits an answer which is not the key.
    pub fn diagnose(&self, answer: &Answer) -> Option<Diagnosis> {
        let (puzzle, key) = (answer.puzzle, self.key_parts(answer.puzzle));
        if answer.parts == *key || answer.parts.has_damage() {
            return None;
        }
        let texts = self.true_texts.get_or_init(|| TrueTexts::new(&self.grader));
        let pair = Pair { sent: answer.parts.pieces().collect(), key: key.pieces().collect() };
        (is_unshifted(&self.grader.matchers[puzzle], answer).then_some(Diagnosis::Keyboard))
            .or_else(|| pair.other_line(&texts.lines[puzzle], &self.round().puzzles[puzzle]))
            .or_else(|| pair.reversed())
            .or_else(|| pair.are_parts_swapped().then_some(Diagnosis::PartsSwapped))
            .or_else(|| texts.other_puzzle(&self.grader.matchers, answer))
            .or_else(|| pair.typo())
            .or_else(|| pair.incomplete())
            .or_else(|| self.popularity(answer).map(Diagnosis::Popular))
    }
}

impl TrueTexts {
    fn new(grader: &Grader) -> TrueTexts {
        let mut texts = TrueTexts::default();
        for (index, matcher) in grader.matchers.iter().enumerate() {
            if matcher.has_key() {
                texts.keys.entry(bare(matcher.key.text())).or_default().push(index);
            }
            let lines = lines(&grader.round.puzzles[index], &grader.keys.puzzles[index], matcher);
            texts.lines.push(lines.unwrap_or_default());
        }
        texts
    }

    fn other_puzzle(
        &self,
        matchers: &[Matcher],
        Answer { puzzle, parts, .. }: &Answer,
    ) -> Option<Diagnosis> {
        let is_its_key = |&other: &usize| {
            let is_key =
                |text: &str| matchers[other].judge(text, None).parts == matchers[other].key;
            other != *puzzle && (is_key(parts.text()) || is_key(&parts.joined()))
        };
        self.keys
            .get(&bare(parts.text()))?
            .iter()
            .copied()
            .find(is_its_key)
            .map(Diagnosis::OtherPuzzle)
    }
}

/// Whether an answer is the key, typed on one of the [`DIGIT_ROWS`].
fn is_unshifted(matcher: &Matcher, answer: &Answer) -> bool {
    // An apostrophe is lost wherever it starts a cell.
    let sent = answer.parts.joined().replace('\'', "");
    let is_typed_on = |row: &&str| {
        let typed =
            |c: char| c.to_digit(10).and_then(|at| row.chars().nth(at as usize)).unwrap_or(c);
        matcher.plain(&matcher.key.text().chars().map(typed).collect::<String>()).replace('\'', "")
            == sent
    };
    !sent.contains(|c: char| c.is_ascii_digit())
        && sent != matcher.key.joined()
        && DIGIT_ROWS.iter().any(is_typed_on)
}

/// Rows, columns and diagonals, and the boxes too where one is marked.
fn lines(puzzle: &Puzzle, key: &Key, matcher: &Matcher) -> Option<Vec<(String, String)>> {
    let (Grid { board, symbols, .. }, solution) = (puzzle.grid.as_ref()?, key.solution.as_ref()?);
    let mut lines = board.named_lines().collect_vec();
    let diagonals = ["diagonal down".into(), "diagonal up".into()].into_iter();
    lines.extend(diagonals.zip(board.diagonals()).filter(|_| board.is_one_grid()));
    let is_marked = |cells| puzzle.key.iter().any(|part| part.cells == cells);
    if board.is_one_grid() && board.box_cells().any(is_marked) {
        lines.extend((1..).map(|number| format!("box {number}")).zip(board.box_cells()));
    }
    lines.retain(|(_, cells)| !cells.is_empty());
    let text =
        |cells: Vec<_>| matcher.plain(&symbols.spell(cells.into_iter().map(|cell| solution[cell])));
    Some(lines.into_iter().map(|(name, cells)| (name, text(cells))).collect())
}

/// An answer beside the key, part by part.
struct Pair<'a> {
    sent: Vec<&'a str>,
    key: Vec<&'a str>,
}

impl Pair<'_> {
    fn other_line(&self, lines: &[(String, String)], puzzle: &Puzzle) -> Option<Diagnosis> {
        if lines.is_empty() || self.has_the_keys_parts() {
            return None;
        }
        let line = |part: usize| {
            let marked = puzzle.key.get(part)?.text.to_lowercase();
            let (noun, _) = marked.split_once(' ').unwrap_or_default();
            // A row and a column may read the same, and the marked kind is the likelier.
            let found = lines.iter().filter(|(_, text)| text == self.sent[part]);
            Some((part, found.min_by_key(|(name, _)| !name.starts_with(noun))?.0.clone()))
        };
        self.differing().map(line).collect::<Option<_>>().map(Diagnosis::OtherLine)
    }

    fn reversed(&self) -> Option<Diagnosis> {
        let is_reversed = |sent: &str, key: &str| sent.chars().eq(key.chars().rev());
        if self.differing().all(|part| is_reversed(self.sent[part], self.key[part])) {
            return Some(Diagnosis::Reversed(self.differing().collect()));
        }
        is_reversed(&self.sent.concat(), &self.key.concat())
            .then_some(Diagnosis::Reversed(Vec::new()))
    }

    fn are_parts_swapped(&self) -> bool {
        let sent = self.sent.concat();
        let may_be_run_together =
            self.key.len() <= MOST_PARTS_TO_PERMUTE && sent != self.key.concat();
        self.has_the_keys_parts() || may_be_run_together && is_some_order(&sent, &self.key)
    }

    fn typo(&self) -> Option<Diagnosis> {
        // Where one part alone differs, the typo is in it, whatever the next one starts with.
        let (mut part, end) = match self.differing().exactly_one() {
            Ok(only) => (only, only + 1),
            Err(_) => (0, self.key.len()),
        };
        let [sent, key] =
            [&self.sent, &self.key].map(|parts| parts[part..end].concat().chars().collect_vec());
        if !is_one_typo(&sent, &key) {
            return None;
        }
        let mut at = sent.iter().zip(&key).take_while(|(sent, key)| sent == key).count();
        let typo = match sent.len().cmp(&key.len()) {
            Ordering::Less => Typo::LeftOut(key[at]),
            Ordering::Greater => Typo::Extra(sent[at]),
            _ if sent[at + 1..] == key[at + 1..] => Typo::Changed { sent: sent[at], key: key[at] },
            _ => Typo::Exchanged(key[at], key[at + 1]),
        };
        while part + 1 < end && at >= self.key[part].chars().count() {
            at -= self.key[part].chars().count();
            part += 1;
        }
        Some(Diagnosis::Typo(part, at, typo))
    }

    fn incomplete(&self) -> Option<Diagnosis> {
        let lacks_parts = self.differing().all(|part| self.sent[part].is_empty());
        lacks_parts.then(|| Diagnosis::Incomplete(self.differing().collect()))
    }

    fn differing(&self) -> impl Iterator<Item = usize> {
        (0..self.key.len()).filter(|&part| self.sent[part] != self.key[part])
    }

    fn has_the_keys_parts(&self) -> bool {
        self.sent.iter().sorted().eq(self.key.iter().sorted())
    }
}

/// Whether `text` is all of `parts` in some order.
fn is_some_order(text: &str, parts: &[&str]) -> bool {
    let starts_with = |at: usize| {
        let rest = text.strip_prefix(parts[at]);
        rest.is_some_and(|rest| is_some_order(rest, &[&parts[..at], &parts[at + 1..]].concat()))
    };
    if parts.is_empty() { text.is_empty() } else { (0..parts.len()).any(starts_with) }
}
