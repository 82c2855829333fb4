//! What the marks of a picture mean, in words. Where a mark does not show which cells it is about,
//! or two that look alike mean different things, the sentence lists the cells.

use std::collections::HashSet;

use indexmap::{IndexMap, IndexSet};
use itertools::Itertools;

use super::{Colour, Drawing, Mark, Role, Shape, is_one_piece, is_path, meet_at_one_place};
use crate::base::language::{Phrase, phrase};
use crate::puzzle::grid::{Cell, short_names_of};

/// What a rule says of some of its places, in words that need no picture.
#[derive(Clone, Debug)]
pub(crate) struct Meaning {
    pub places: Vec<Vec<Cell>>,
    pub order: Order,
    /// Such as "these digits add up to 17."
    pub text: Phrase,
}

/// How much a reader must know of a place's cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Order {
    /// Only that a cell is one of them.
    EachCell,
    /// Which belong together.
    Any,
    /// Also their order, from either end.
    EitherWay,
    /// Also which end comes first.
    Listed,
}

impl Meaning {
    /// For a rule with one place.
    pub fn of(cells: &[Cell], order: Order, text: Phrase) -> Vec<Meaning> {
        vec![Meaning { places: vec![cells.to_vec()], order, text }]
    }
}

/// One place with a mark on it.
struct Use<'a> {
    mark: &'a Mark,
    cells: &'a [Cell],
    meaning: &'a Meaning,
    /// The words for its cells, if the mark shows them.
    reach: Option<Reach>,
}

/// The words for some cells, which still lack their `$mark`, and the order in which they are read.
#[derive(Clone, PartialEq)]
struct Reach(Phrase, &'static str);

impl Drawing {
    pub(super) fn legend(&self) -> Vec<(Phrase, Role)> {
        let mut alike = IndexMap::<_, Vec<Use>>::new();
        for (mark, meaning) in &self.marks {
            let uses = meaning.places.iter().map(|cells| Use {
                mark,
                cells,
                meaning,
                reach: self
                    .reach(mark.shape, cells, meaning.order)
                    .filter(|_| self.is_seen(mark, cells)),
            });
            alike.entry(look(mark)).or_default().extend(uses);
        }
        let mut sentences = IndexSet::new();
        for (look, uses) in &alike {
            let Some(first) = uses.first() else { continue };
            let labels = uses.iter().map(|it| &it.mark.label).unique().count();
            let general = uses.iter().map(|it| (&it.reach, in_general(it))).all_equal_value();
            if let Ok((Some(reach), text)) = general
                && let is_named = text != first.meaning.text
                && (labels > 1 || is_named && self.hides_numbers)
                && self.is_clear(first.mark, uses.iter(), |other| self::look(other) == *look)
            {
                let label = phrase!(if is_named { "label-n" } else { "label-any" });
                sentences.insert((sentence(first.mark, Some(label), reach, &text), Role::Sign));
                continue;
            }
            let by_label = uses.iter().map(|it| &it.mark.label).unique();
            for same in by_label.map(|label| uses.iter().filter(move |it| it.mark.label == *label))
            {
                sentences.extend(self.explain(&same.collect_vec()));
            }
        }
        for (mark, cells) in self.decorations.iter().filter(|it| self.looks_like_a_rule(&it.0)) {
            let (cells, mark) = (short_names_of(cells), named(mark, None));
            sentences.insert((phrase!("legend-decoration", cells, mark), Role::Note));
        }
        if sentences.iter().any(|it| it.1 == Role::Note) {
            sentences.insert((phrase!("cell-names-here", names = self.cell_names()), Role::Note));
        }
        sentences.into_iter().collect()
    }

    /// The sentences for places whose marks cannot be told apart.
    fn explain(&self, uses: &[&Use]) -> Vec<(Phrase, Role)> {
        let mark = uses[0].mark;
        let label = (!mark.label.is_empty()).then(|| phrase!("quoted", text = &mark.label));
        let role = |text: &Phrase, places| match text.has_number() {
            _ if mark.label.contains(char::is_numeric) => Role::Label,
            true if places == 1 => Role::Clue,
            true => Role::Condition,
            false => Role::Sign,
        };
        let mut by_text = IndexMap::<_, Vec<&Use>>::new();
        uses.iter().for_each(|it| by_text.entry(&it.meaning.text).or_default().push(it));
        // Several rules may share one mark, if each of them holds at all its places.
        let places =
            |uses: &Vec<&Use>| uses.iter().map(|it| it.cells.to_vec()).sorted().collect_vec();
        let is_same = |other: &Mark| look(other) == look(mark) && other.label == mark.label;
        let is_clear = by_text.values().map(places).all_equal()
            && self.is_clear(mark, uses.iter().copied(), is_same);
        let said = by_text.iter().map(|(&text, uses)| {
            if let (Ok(Some(reach)), true) =
                (uses.iter().map(|it| &it.reach).all_equal_value(), is_clear)
            {
                return (sentence(mark, label.clone(), reach, text), role(text, uses.len()));
            }
            let id = match mark.shape {
                Shape::None => "legend-cells",
                _ if self.looks_like_a_rule(mark) => "legend-cells-only",
                _ => "legend-cells-marked",
            };
            let cells = uses.iter().map(|it| short_names_of(it.cells)).join("; ");
            let (mark, meaning) = (named(mark, label.clone()), text.clone());
            (phrase!(id, cells, several = uses.len() > 1, mark, meaning), Role::Note)
        });
        said.collect()
    }

    /// Whether nothing else looks like `mark`, and it shows which of its cells belong together.
    fn is_clear<'a>(
        &self,
        mark: &Mark,
        uses: impl Iterator<Item = &'a Use<'a>>,
        is_like: impl Fn(&Mark) -> bool,
    ) -> bool {
        let groups = uses.unique_by(|it| it.cells).collect_vec();
        let shared: HashSet<_> =
            groups.iter().flat_map(|it| it.cells.iter().unique()).duplicates().collect();
        let is_loose = |it: &&Use| match mark.shape {
            _ if it.meaning.order == Order::EachCell => false,
            Shape::Circle | Shape::Square | Shape::Diamond => true,
            Shape::Shade => !is_one_piece(it.cells),
            // Lines that meet look like one, but arrows may fan out from one cell.
            Shape::Line => it.cells.iter().any(|cell| shared.contains(cell)),
            Shape::Arrow => it.cells[1..].iter().any(|cell| shared.contains(cell)),
            _ => false,
        };
        !self.looks_like_a_rule(mark)
            && (groups.len() == 1 || !groups.iter().any(is_loose))
            && !self.decorations.iter().any(|(other, _)| is_like(other))
    }

    /// Whether it could be taken for the usual drawing of another of the puzzle's rules.
    fn looks_like_a_rule(&self, mark: &Mark) -> bool {
        let is_own = match mark.shape {
            Shape::Circle | Shape::Square => !mark.filled,
            Shape::Dot => !mark.label.is_empty(),
            _ => false,
        };
        let is_plain = mark.colour.is_none_or(|it| matches!(it.name(), "black" | "grey" | "white"));
        self.in_use.contains(&mark.shape) && is_plain && !is_own
    }

    /// Whether the mark can be seen at its place.
    fn is_seen(&self, mark: &Mark, cells: &[Cell]) -> bool {
        let is_shade = mark.shape == Shape::Shade;
        let is_fill = is_shade
            || mark.filled && matches!(mark.shape, Shape::Circle | Shape::Square | Shape::Diamond);
        let is_covered =
            |&cell: &Cell| self.fills.get(&(cell, is_shade)).is_some_and(|&fills| fills > 1);
        let is_white = mark.colour.is_some_and(|it| it.name() == "white")
            && !matches!(mark.shape, Shape::Dot | Shape::Bar);
        !(is_white
            || is_fill && cells.iter().any(is_covered)
            || mark.shape == Shape::Outside && self.misplaced.contains(cells))
    }

    /// How a reader gets from the mark to `cells`, in the order that matters.
    fn reach(&self, shape: Shape, cells: &[Cell], order: Order) -> Option<Reach> {
        let (board, count) = (&self.board, cells.len());
        let plainly = |id| Some(Reach(phrase!(id), "any"));
        let in_reading_order = |place: Phrase| match order {
            Order::EachCell | Order::Any => Some(Reach(place, "any")),
            _ if cells.is_sorted() => Some(Reach(place, "reading")),
            _ if cells.iter().rev().is_sorted() => Some(Reach(place, "reversed")),
            _ => None,
        };
        let onwards = |from: &str| {
            let in_box = |step| {
                let is_in = |cell: &Cell| board.box_of(*cell) == board.box_of(cells[0]);
                board.ray(cells[0], step).into_iter().take_while(is_in).eq(cells.iter().copied())
            };
            let place = match board.way_along(cells)? {
                _ if board.way_out(cells).is_some() => phrase!("reach-edge", from),
                step if shape == Shape::Outside && in_box(step) => phrase!("reach-box"),
                _ => phrase!("reach-first", count, units = self.units(), from),
            };
            Some(Reach(place, "any"))
        };
        match shape {
            Shape::Circle | Shape::Square | Shape::Diamond | Shape::Shade => match order {
                Order::EachCell => plainly("reach-each-cell"),
                _ if !cells.iter().all_unique() => None,
                _ if shape == Shape::Shade && is_one_piece(cells) => {
                    in_reading_order(phrase!("reach-region"))
                }
                _ => in_reading_order(phrase!("reach-together")),
            },
            Shape::Cage if is_one_piece(cells) => in_reading_order(phrase!("reach-cage")),
            Shape::Arrow if is_path(cells) => plainly("reach-arrow"),
            Shape::Line if is_path(cells) => match cells[0].cmp(&cells[count - 1]) {
                _ if order != Order::Listed => plainly("reach-line"),
                std::cmp::Ordering::Less => plainly("reach-line-from-top"),
                std::cmp::Ordering::Greater => plainly("reach-line-from-bottom"),
                std::cmp::Ordering::Equal => None,
            },
            Shape::Dot | Shape::Bar | Shape::Text => match count {
                1 => plainly("reach-cell"),
                2 if meet_at_one_place(cells) => in_reading_order(phrase!("reach-two")),
                4 if meet_at_one_place(cells) => in_reading_order(phrase!("reach-four")),
                2 | 3 if shape == Shape::Bar && super::direction(cells).is_some() => {
                    in_reading_order(phrase!("reach-bar", count))
                }
                _ => None,
            },
            Shape::Pointer => onwards("cell"),
            Shape::Outside => board.way_in(cells).and_then(|_| onwards("outside")),
            _ => None,
        }
    }
}

/// What a reader sees of a mark besides its label, and whether it has one.
fn look(mark: &Mark) -> (Phrase, bool) {
    (named(mark, None), !mark.label.is_empty())
}

/// Such as "a thin red line with “5”". `label` is the words for its label, if any.
fn named(mark: &Mark, label: Option<Phrase>) -> Phrase {
    let colour = match mark.shape {
        Shape::Dot | Shape::Bar if mark.filled => Some(mark.colour.map_or("black", Colour::name)),
        Shape::Dot | Shape::Bar => Some("white"),
        _ if mark.filled || mark.shape == Shape::Shade => Some(mark.tint().name()),
        _ => mark.colour.map(Colour::name),
    };
    if let (Shape::Outside | Shape::Text, Some(label)) = (mark.shape, label.clone()) {
        let label = match colour {
            Some(colour) => phrase!("label-coloured", label, colour),
            None => label,
        };
        return if mark.shape == Shape::Outside { phrase!("label-outside", label) } else { label };
    }
    let shape = match (mark.shape, mark.filled) {
        (Shape::Circle, false) => "ring",
        (Shape::Square, false) => "square-frame",
        (Shape::Diamond, false) => "diamond-frame",
        (Shape::Line, true) => "broad-line",
        (shape, _) => shape.into(),
    };
    let mark = match colour {
        Some(colour) => phrase!("mark-coloured", shape, colour),
        None => phrase!("mark-plain", shape),
    };
    match label {
        Some(label) => phrase!("mark-labelled", mark, label),
        None => mark,
    }
}

fn sentence(mark: &Mark, label: Option<Phrase>, reach: &Reach, meaning: &Phrase) -> Phrase {
    let place = reach.0.clone().with("mark", named(mark, label));
    phrase!("legend", place, order = reach.1, meaning = meaning.clone())
}

/// The meaning with `n` for the number on its mark, so that one sentence does for every number.
fn in_general(Use { mark, meaning, .. }: &Use) -> Phrase {
    let general = mark.label.parse::<u64>().ok().and_then(|_| meaning.text.with_n_for(&mark.label));
    general.unwrap_or_else(|| meaning.text.clone())
}
