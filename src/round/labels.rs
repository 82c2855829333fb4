//! Which puzzle or part a header, or a cell of a `puzzle` column, names.

use std::collections::HashMap;

use itertools::Itertools;

use crate::base::spreadsheet::read_points;
use crate::base::text::{fold, nearest};
use crate::round::{KeyPart, Puzzle};

/// Words that may stand before a puzzle's id.
const LEADS: &str = "puzzle sudoku grid problem question task answer key code solution number no nr n q p \
    to for of the rätsel raetsel aufgabe frage antwort lösung grille problème réponse problema pregunta \
    respuesta rompecabezas pergunta questão resposta domanda schema gioco puzzel opgave vraag uppgift \
    oppgave tehtävä zadanie łamigłówka úloha feladat rejtvény bulmaca soru zadatak задача задание \
    судоку головоломка вопрос ответ завдання γρίφος 問題 問 第 パズル 数独 ナンプレ 题 题目 谜题 題目 數獨 문제 퍼즐 스도쿠";
/// The leads that are also ordinary words of a description.
const SMALL_WORDS: &str = "to for of the key answer code solution number no";
/// What stands between two puzzles that are named together.
const JOINERS: &str = "and or to und oder bis et ou à y e o en i a и или 和 と & +";
const PART_WORDS: &str = "part key teil partie parte часть";
const ROW_WORDS: &str = "row r zeile reihe ligne fila riga linha rij wiersz řádek строка ряд";
const COLUMN_WORDS: &str =
    "column col c spalte colonne columna colonna coluna kolom kolumna sloupec столбец";

/// A puzzle, or one part of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Target {
    pub puzzle: u16,
    pub part: Option<u8>,
}

impl Target {
    /// `1` or `1A`.
    pub fn label(self, puzzles: &[Puzzle]) -> String {
        let puzzle = &puzzles[usize::from(self.puzzle)];
        self.part.map_or(puzzle.id.clone(), |part| puzzle.part_label(part.into()))
    }
}

/// The names of a round's puzzles and parts.
pub(crate) struct Labels<'a> {
    puzzles: &'a [Puzzle],
    by_label: HashMap<String, Target>,
    longest: usize,
    leads: Vec<String>,
}

impl<'a> Labels<'a> {
    pub fn new(puzzles: &'a [Puzzle]) -> Self {
        let mut by_label = HashMap::new();
        for (index, puzzle) in (0..).zip(puzzles) {
            let id = fold(&puzzle.id);
            for (part, letter) in (0..puzzle.parts()).zip('a'..='z') {
                by_label.entry(format!("{id}{letter}")).or_insert(target(index, puzzle, part));
            }
            by_label.insert(id, Target { puzzle: index, part: None });
        }
        let longest = by_label.keys().map(String::len).max().unwrap_or(0);
        Labels { puzzles, by_label, longest, leads: LEADS.split_whitespace().map(fold).collect() }
    }

    pub fn label(&self, target: Target) -> String {
        target.label(self.puzzles)
    }

    pub fn part_count(&self, puzzle: u16) -> usize {
        self.puzzles[usize::from(puzzle)].parts()
    }

    /// What to say about a text that names no puzzle.
    pub fn hint(&self, text: &str) -> String {
        let ids = || self.puzzles.iter().map(|puzzle| puzzle.id.as_str());
        let is_worth_a_search = text.len() > 3 && self.puzzles.len() <= 100;
        match is_worth_a_search.then(|| nearest(text, ids())).flatten() {
            Some(near) => format!("did you mean {near}?"),
            None if self.puzzles.len() <= 8 => {
                format!("the round has {}", ids().join(", "))
            }
            None => format!(
                "the round has {} to {}",
                self.puzzles[0].id,
                ids().next_back().unwrap_or("")
            ),
        }
    }

    pub fn exactly(&self, text: &str) -> Option<Target> {
        self.by_label.get(&fold(text)).copied()
    }

    /// What a header names: an id or part as a whole word, perhaps after words such as `Puzzle` and
    /// before a description. One that names two puzzles names none.
    pub fn find(&self, text: &str) -> Option<Target> {
        self.find_if(text, |target, description| !self.names_another(target, description))
    }

    /// Whether a header starts with one puzzle and goes on with another.
    pub fn names_two(&self, text: &str) -> bool {
        let is_second = |(target, rest): (Target, &str)| {
            self.names_another(target, rest) || self.exactly(&words_of(rest).concat()).is_some()
        };
        self.find(text).is_none() && self.after_leads(&fold(text)).is_some_and(is_second)
    }

    /// What a decision names. Its description must be the puzzle's own name or part, or one word for
    /// a puzzle that has no name.
    pub fn decided(&self, text: &str) -> Option<Target> {
        self.find_if(text, |target, description| {
            let puzzle = &self.puzzles[usize::from(target.puzzle)];
            let mut words = words_of(description);
            let part = usize::from(target.part.unwrap_or(0));
            let cells =
                puzzle.key.get(part).filter(|_| target.part.is_some() || puzzle.parts() == 1);
            let cells = cells
                .into_iter()
                .flat_map(|part| [Some(part.text.clone()), line_name(puzzle, part)]);
            let own = cells
                .chain([puzzle.name.clone()])
                .flatten()
                .flat_map(|text| words_of(&fold(&text)))
                .collect_vec();
            let letter = target.part.map(|part| char::from(b'a' + part).to_string());
            words.retain(|word| {
                !own.contains(word) && !is_among(word, PART_WORDS) && Some(word) != letter.as_ref()
            });
            let is_title = |word: &String| {
                puzzle.name.is_none()
                    && word.chars().count() > 3
                    && word.chars().all(char::is_alphabetic)
                    && self.exactly(word).is_none()
            };
            words.len() <= 1
                && words.iter().all(is_title)
                && !self.names_another(target, description)
        })
    }

    fn find_if(&self, text: &str, accepts: impl Fn(Target, &str) -> bool) -> Option<Target> {
        // A spreadsheet may have made 1 into 1.00.
        let as_number = || self.exactly(&read_points(text).ok()?.to_string());
        self.exactly(text).or_else(as_number).or_else(|| {
            let text = fold(text);
            let (target, description) = self.after_leads(&text)?;
            self.described(target, description).filter(|&target| accepts(target, description))
        })
    }

    /// Whether a description starts with another puzzle, as in `2 and 3`, or in `2. Puzzle 1` for a
    /// form's second question.
    fn names_another(&self, target: Target, description: &str) -> bool {
        let rest =
            description.trim_start_matches(|c: char| !c.is_alphanumeric() && !"&+".contains(c));
        let first = &rest
            [..rest.find(|c: char| c.is_whitespace() || c.is_ascii_digit()).unwrap_or(rest.len())];
        let own_name = self.puzzles[usize::from(target.puzzle)].name.as_deref().map(fold);
        let other = match is_among(first, JOINERS) {
            true => self.after_leads(rest[first.len()..].trim_start()),
            false if is_among(first, SMALL_WORDS) || self.at_start(rest).is_some() => None,
            false => self.after_leads(rest),
        };
        // `Sudoku 9 x 9` is a size.
        let is_size = |after: &str| after.trim_start().starts_with(['x', '×']);
        other.is_some_and(|(other, after)| {
            other.puzzle != target.puzzle && !is_size(after)
                || is_among(first, JOINERS) && other != target
        }) && own_name.is_none_or(|name| words_of(&name) != words_of(rest))
    }

    /// The first label, if only leads stand before it, and what follows it.
    fn after_leads<'t>(&self, mut rest: &'t str) -> Option<(Target, &'t str)> {
        for _ in 0..8 {
            if let found @ Some(_) = self.at_start(rest) {
                return found;
            }
            let is_a_word =
                |after: &&str| !(rest.starts_with(is_letter) && after.starts_with(is_letter));
            let after_lead = self.leads.iter().filter_map(|lead| rest.strip_prefix(lead.as_str()));
            rest = match rest.strip_prefix(['#', '.', ':', '°', '(', '[', '\'', '_']) {
                Some(after) => after,
                None if rest.starts_with('0')
                    && rest[1..].starts_with(|c: char| c.is_ascii_digit()) =>
                {
                    &rest[1..]
                }
                None => {
                    let after = after_lead.filter(is_a_word).min_by_key(|after| after.len())?;
                    after.trim_start_matches([' ', '-'])
                }
            }
            .trim_start();
        }
        None
    }

    /// The longest label that `text` starts with as a whole word, and what follows it.
    fn at_start<'t>(&self, text: &'t str) -> Option<(Target, &'t str)> {
        (1..=self.longest.min(text.len())).rev().find_map(|length| {
            let (label, rest) = text.split_at_checked(length)?;
            let is_digit = |c: char| c.is_ascii_digit();
            let runs_on = rest.starts_with(|c| is_letter(c) || is_digit(c))
                || rest
                    .strip_prefix(['.', ',', '/', '-', ':'])
                    .is_some_and(|rest| rest.starts_with(is_digit));
            Some((*self.by_label.get(label).filter(|_| !runs_on)?, rest))
        })
    }

    /// A description may narrow a puzzle to a part, by its letter or by its cells.
    fn described(&self, whole: Target, description: &str) -> Option<Target> {
        if whole.part.is_some() {
            return Some(whole);
        }
        let puzzle = &self.puzzles[usize::from(whole.puzzle)];
        let words = words_of(description);
        let named: Vec<usize> =
            puzzle.key.iter().positions(|part| names_cells(&words, puzzle, part)).collect();
        if let [part] = named[..] {
            return Some(target(whole.puzzle, puzzle, part));
        }
        let word = match &words[..] {
            [lead, word, ..]
                if is_among(lead, PART_WORDS) && !words[2..].contains(&"and".into()) =>
            {
                word
            }
            [word] => word,
            _ => return Some(whole),
        };
        match word.as_bytes() {
            [letter @ b'a'..=b'z'] if usize::from(letter - b'a') < puzzle.parts() => {
                Some(target(whole.puzzle, puzzle, usize::from(letter - b'a')))
            }
            // A part that the puzzle lacks; and `1 2` is no more puzzle 1 than puzzle 2.
            [b'a'..=b'f'] => None,
            [b'0'..=b'9', ..] if !description.contains('(') => None,
            _ => Some(whole),
        }
    }
}

/// The only part of a puzzle is the whole of it.
fn target(index: u16, puzzle: &Puzzle, part: usize) -> Target {
    Target { puzzle: index, part: (puzzle.parts() > 1).then_some(part as u8) }
}

/// A letter of a script that puts spaces between its words.
fn is_letter(c: char) -> bool {
    c.is_alphabetic() && c < '\u{2e80}'
}

fn is_among(word: &str, words: &str) -> bool {
    words.split(' ').any(|known| known == word)
}

/// The runs of letters and of digits in a folded text, with one word each for row and column.
fn words_of(text: &str) -> Vec<String> {
    let letters: Vec<char> = text.chars().collect();
    let kind = |c: &char| (c.is_alphabetic(), c.is_ascii_digit());
    let runs = letters.chunk_by(|a, b| kind(a) == kind(b)).filter(|run| run[0].is_alphanumeric());
    let mut words: Vec<String> = runs.map(|run| run.iter().collect()).collect();
    for at in 1..words.len() {
        if words[at].starts_with(|c: char| c.is_ascii_digit()) {
            if is_among(&words[at - 1], ROW_WORDS) {
                words[at - 1] = "row".into();
            } else if is_among(&words[at - 1], COLUMN_WORDS) {
                words[at - 1] = "column".into();
            }
        }
    }
    words
}

fn names_cells(words: &[String], puzzle: &Puzzle, part: &KeyPart) -> bool {
    let names = [Some(fold(&part.text)), line_name(puzzle, part)].into_iter().flatten();
    names.map(|name| words_of(&name)).filter(|name| !name.is_empty()).any(|name| {
        // `row 2 and 8` names row 8 too.
        let is_listed = name.len() == 2
            && (2..words.len()).any(|at| {
                words[at] == name[1]
                    && (words[at - 2] == name[0]
                        || (at > 2
                            && words[at - 3] == name[0]
                            && is_among(&words[at - 1], "and then und et y e и")))
            });
        is_listed || words.windows(name.len()).any(|window| window == name)
    })
}

/// `row 2` for `r2c1-r2c9`.
fn line_name(puzzle: &Puzzle, part: &KeyPart) -> Option<String> {
    let board = &puzzle.grid.as_ref()?.board;
    board.named_lines().find(|(_, cells)| *cells == part.cells).map(|(name, _)| name)
}
