//! How a rule says what it looks like: plain shapes, and plain words.

mod clues;
mod colour;
mod legend;
mod margin;
mod mark;
mod outline;
mod shapes;

use std::collections::{BTreeMap, HashMap, HashSet};

pub(crate) use clues::Cage;
pub(crate) use colour::{Colour, GREY, INK, PALE, PAPER, SLATE};
pub(crate) use legend::{Meaning, Order};
pub(crate) use margin::Square;
pub(crate) use mark::{Mark, Shape};
pub(crate) use outline::{
    direction, is_one_piece, is_path, is_square, joining_steps, meet_at_one_place, outline,
};
pub(crate) use shapes::{
    Anchor, Figure, Geometry, Layer, Point, bold_width, centre, middle, point, scale, text_width,
};

use indexmap::{IndexMap, IndexSet};

use crate::base::language::{Phrase, phrase};
use crate::puzzle::grid::{Board, Cell, Step, Symbols, names_of};

/// One puzzle's picture while its rules draw on it.
#[derive(Default)]
pub(crate) struct Drawing {
    pub board: Board,
    pub symbols: Symbols,
    figures: Vec<(Layer, Figure)>,
    /// The sentences in order.
    said: IndexMap<Phrase, Role>,
    /// Whether a mark's number is called `n` even where there is only one.
    pub hides_numbers: bool,
    /// The cells that show a digit.
    pub digits: HashSet<Cell>,
    /// The clues that have no picture, so that words must carry them, each with its places.
    notes: IndexMap<Phrase, Vec<String>>,
    /// Each mark that stands for a rule.
    marks: Vec<(Mark, Meaning)>,
    /// The marks that stand for no rule.
    decorations: Vec<(Mark, Vec<Cell>)>,
    /// The places whose mark does not show where it was meant to be.
    misplaced: HashSet<Vec<Cell>>,
    /// How often each cell is shaded (true), and how many filled shapes it has (false).
    fills: HashMap<(Cell, bool), usize>,
    /// The shapes of mark that some rule's own drawing looks like.
    pub in_use: HashSet<Shape>,
    /// The sentences about places that have no sign.
    unmarked: IndexSet<Phrase>,
    /// Small print at the foot of a cell.
    tags: BTreeMap<Cell, Vec<String>>,
    /// How often any has been added.
    tagged: usize,
    /// How many letters have been given to regions and clones.
    letters: usize,
    /// For each cell, a bit for each depth at which a cage's outline runs through it.
    cage_depths: HashMap<Cell, u8>,
    /// The cells with a cage's label in their corner.
    corners: HashSet<Cell>,
    /// How many clues stand on a side or a corner, by its place in quarters of a cell.
    spots: HashMap<(i64, i64), usize>,
    /// The places round the grid that hold a clue, as rows and columns, with the way that it looks.
    margin: HashMap<(isize, isize), Option<Step>>,
    samples: Vec<Vec<Vec<Square>>>,
    /// Whether thick borders show regions.
    has_borders: bool,
    /// How many cells the outside digits look into, once some are drawn.
    depth: Option<usize>,
    /// The kind of clue that plain numbers outside the grid are.
    plain_outside: Option<char>,
}

/// A finished drawing.
#[derive(Default)]
pub(crate) struct Picture {
    /// From the bottom up.
    pub figures: Vec<Figure>,
    /// The rules and clues in plain words.
    pub sentences: Vec<(Phrase, Role)>,
}

/// What a sentence does for the puzzle, which decides where it may be left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Role {
    /// It says what a kind of sign means. A puzzle's own `text` stands in for it.
    Sign,
    /// The same, for one clue and its number.
    Label,
    /// It says what no picture shows, and so is always printed.
    Condition,
    /// The same, for one clue whose number is not drawn.
    Clue,
    /// It gives clues by their cells.
    Note,
}

impl Drawing {
    pub fn new(board: &Board, symbols: &Symbols) -> Drawing {
        Drawing { board: board.clone(), symbols: symbols.clone(), ..Drawing::default() }
    }

    pub fn add(&mut self, layer: Layer, figure: Figure) {
        self.figures.push((layer, figure));
    }

    /// Whether only words have been added.
    pub fn is_blank(&self) -> bool {
        self.figures.is_empty() && self.tags.is_empty() && self.samples.is_empty()
    }

    /// Whether anything stands outside the grid.
    pub fn has_margin(&self) -> bool {
        !self.margin.is_empty() || !self.samples.is_empty()
    }

    /// Adds a sentence to the puzzle's rules, once however many clues say it.
    pub fn say(&mut self, sentence: Phrase) {
        self.say_as(Role::Sign, sentence);
    }

    pub fn say_as(&mut self, role: Role, sentence: Phrase) {
        self.said.entry(sentence).or_insert(role);
    }

    /// Adds a sentence about the places that have no sign. It comes after those about the signs.
    pub fn say_of_unmarked(&mut self, sentence: Phrase) {
        self.unmarked.insert(sentence);
    }

    /// Lets one rule draw. If nothing of it can be seen, its sentences are conditions.
    pub fn add_rule(&mut self, draw: impl FnOnce(&mut Drawing)) {
        let seen = |it: &Drawing| (it.figures.len(), it.samples.len(), it.tagged);
        let (before, said) = (seen(self), self.said.len());
        draw(self);
        if seen(self) == before {
            self.said[said..].values_mut().for_each(|role| *role = Role::Condition);
        }
    }

    /// Whether thick borders are still free to show a set of regions.
    pub fn claim_borders(&mut self) -> bool {
        !std::mem::replace(&mut self.has_borders, true)
    }

    /// Whether digits outside the grid may stand for this many cells: one sentence says it for all.
    pub fn claim_depth(&mut self, cells: usize) -> bool {
        *self.depth.get_or_insert(cells) == cells
    }

    /// How to read the cell lists on a page.
    pub fn cell_names(&self) -> Phrase {
        phrase!(if self.board.splits.is_empty() { "cell-names" } else { "cell-names-split" })
    }

    /// What a clue counts along a line. A split cell is two of them.
    pub fn units(&self) -> &'static str {
        if self.board.splits.is_empty() { "cells" } else { "digits" }
    }

    /// The values as the puzzle prints them.
    pub fn spell(&self, values: &[u8]) -> String {
        self.symbols.spell(values.iter().copied())
    }

    /// Marks `cells` with a note's number, and lists them beside its `text`.
    pub fn note(&mut self, cells: &[Cell], text: Phrase) {
        let number = self.number(cells, text);
        self.notes[number].push(names_of(cells));
    }

    /// Marks `cells` with a note's number: on the side or corner where they meet, or else in each.
    pub fn number(&mut self, cells: &[Cell], text: Phrase) -> usize {
        let note = self.notes.entry(text);
        let number = note.index();
        note.or_default();
        let label = format!("N{}", number + 1);
        if meet_at_one_place(cells) {
            let at = self.claim(cells);
            self.boxed_label(at, &label, PAPER);
        } else {
            self.tag(cells, &label);
        }
        number
    }

    /// Puts small print at the foot of each cell.
    pub fn tag(&mut self, cells: &[Cell], text: &str) {
        self.tagged += 1;
        for &cell in cells {
            let tags = self.tags.entry(cell).or_default();
            if tags.len() <= MOST_TAGS && !tags.iter().any(|tag| tag == text) {
                tags.push(if tags.len() == MOST_TAGS { "…" } else { text }.to_owned());
            }
        }
    }

    /// A letter that no other region or clone of this picture has, and a tint to go with it.
    pub fn next_letter(&mut self) -> (String, Colour) {
        let tint = TINTS[self.letters % TINTS.len()];
        let (round, letter) = (self.letters / 26, char::from(b'a' + (self.letters % 26) as u8));
        self.letters += 1;
        (if round == 0 { letter.to_string() } else { format!("{letter}{}", round + 1) }, tint)
    }

    pub fn finish(mut self) -> Picture {
        self.write_tags();
        self.lay_out_samples();
        self.figures.sort_by_key(|&(layer, _)| layer);
        let (legend, cell_names) = (self.legend(), self.cell_names());
        let unmarked = self.unmarked.into_iter().map(|it| (it, Role::Condition));
        let mut sentences = Vec::from_iter(self.said.into_iter().chain(legend).chain(unmarked));
        sentences.sort_by_key(|it| it.1 == Role::Note);
        if self.notes.values().any(|places| !places.is_empty()) {
            sentences.push((phrase!("cell-names-in-notes", names = cell_names), Role::Note));
        }
        let note = |((meaning, places), number): ((_, Vec<_>), usize)| match places.is_empty() {
            true => phrase!("note", number, meaning),
            false => phrase!("note-with-cells", number, cells = places.join("; "), meaning),
        };
        sentences.extend(self.notes.into_iter().zip(1..).map(|it| (note(it), Role::Note)));
        let figures = self.figures.into_iter().map(|(_, figure)| figure).collect();
        Picture { figures, sentences }
    }

    fn write_tags(&mut self) {
        for (cell, tags) in std::mem::take(&mut self.tags) {
            // Beside a digit, small print keeps below its foot.
            let (most, down) =
                if self.digits.contains(&cell) { (0.2, 0.315) } else { (0.27, 0.29) };
            for (line, tags) in tags.chunks(3).enumerate() {
                let text = tags.join(" ");
                let size = (0.8 / text_width(&text, 1.0)).min(most) * scale(cell);
                let at = centre(cell) + point(-0.39, down - 0.21 * line as f64) * scale(cell);
                self.add(Layer::Clues, Figure::text(at, text, size).anchor(Anchor::Start));
            }
        }
    }
}

/// Darker and lighter by turns, so that they differ in black and white too.
const TINTS: [Colour; 9] = [
    Colour(0xb9cfe8),
    Colour(0xe4f4f1),
    Colour(0xd3d3d3),
    Colour(0xf9e8f3),
    Colour(0xeabcbc),
    Colour(0xe6f5da),
    Colour(0xd2c4e6),
    Colour(0xfde6d4),
    Colour(0xb8d9c4),
];

/// What fits in a cell. A note lists its cells anyway.
const MOST_TAGS: usize = 5;
