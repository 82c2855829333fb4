//! What the marks of a picture mean, in words. Where a mark does not show which cells it is about,
//! or two that look alike mean different things, the sentence lists the cells.

use std::collections::HashSet;

use indexmap::{IndexMap, IndexSet};
use itertools::Itertools;

use super::{Colour, Drawing, Mark, Shape, is_one_piece, is_path, meet_at_one_place};
use crate::puzzle::grid::{Cell, short_names_of};

/// What a rule says of some of its places, in words that need no picture.
#[derive(Clone, Debug)]
pub(crate) struct Meaning {
    pub places: Vec<Vec<Cell>>,
    pub order: Order,
    /// Such as "these digits add up to 17."
    pub text: String,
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
    pub fn of(cells: &[Cell], order: Order, text: impl Into<String>) -> Vec<Meaning> {
        vec![Meaning { places: vec![cells.to_vec()], order, text: text.into() }]
    }
}

/// One place with a mark on it.
struct Use<'a> {
    mark: &'a Mark,
    cells: &'a [Cell],
    meaning: &'a Meaning,
    /// The words for its cells, if the mark shows them.
    reach: Option<String>,
}

impl Drawing {
    pub(super) fn legend(&self) -> Vec<String> {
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
        let (mut sentences, mut lists_cells) = (IndexSet::new(), false);
        for (look, uses) in &alike {
            let Some(first) = uses.first() else { continue };
            let labels = uses.iter().map(|it| &it.mark.label).unique().count();
            let general = uses.iter().map(|it| (&it.reach, in_general(it))).all_equal_value();
            if let Ok((Some(reach), text)) = general
                && labels > 1
                && self.is_clear(first.mark, uses.iter(), |other| self::look(other) == *look)
            {
                let is_named = text != first.meaning.text;
                let label = if is_named { "a number n" } else { "a label" };
                sentences.insert(sentence(first.mark, label, reach, &text));
                continue;
            }
            let by_label = uses.iter().map(|it| &it.mark.label).unique();
            for same in by_label.map(|label| uses.iter().filter(move |it| it.mark.label == *label))
            {
                let (said, lists) = self.explain(&same.collect_vec());
                sentences.extend(said);
                lists_cells |= lists;
            }
        }
        for (mark, cells) in self.decorations.iter().filter(|it| self.looks_like_a_rule(&it.0)) {
            let (cells, name) = (short_names_of(cells), named(mark, ""));
            sentences.insert(format!("In {cells}, {name} is only a drawing."));
            lists_cells = true;
        }
        sentences.extend(lists_cells.then(|| format!("Here, {}", self.cell_names())));
        sentences.into_iter().collect()
    }

    /// The sentences for places whose marks cannot be told apart, and whether they list cells.
    fn explain(&self, uses: &[&Use]) -> (Vec<String>, bool) {
        let mark = uses[0].mark;
        let label =
            if mark.label.is_empty() { String::new() } else { format!("“{}”", mark.label) };
        let mut by_text = IndexMap::<_, Vec<&Use>>::new();
        uses.iter().for_each(|it| by_text.entry(&it.meaning.text).or_default().push(it));
        // Several rules may share one mark, if each of them holds at all its places.
        let places =
            |uses: &Vec<&Use>| uses.iter().map(|it| it.cells.to_vec()).sorted().collect_vec();
        let is_same = |other: &Mark| look(other) == look(mark) && other.label == mark.label;
        let is_clear = by_text.values().map(places).all_equal()
            && self.is_clear(mark, uses.iter().copied(), is_same);
        let mut lists_cells = false;
        let said = by_text.iter().map(|(text, uses)| {
            match uses.iter().map(|it| &it.reach).all_equal_value() {
                Ok(Some(reach)) if is_clear => sentence(mark, &label, reach, text),
                _ => {
                    lists_cells = true;
                    let lists = uses.iter().map(|it| short_names_of(it.cells)).join("; ");
                    let lists = if uses.len() > 1 { format!("each of {lists}") } else { lists };
                    match mark.shape {
                        Shape::None => format!("In {lists}: {text}"),
                        _ if self.looks_like_a_rule(mark) => {
                            format!("In {lists}, {} means only this: {text}", named(mark, &label))
                        }
                        _ => format!("In {lists} ({}): {text}", named(mark, &label)),
                    }
                }
            }
        });
        (said.collect(), lists_cells)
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
    fn reach(&self, shape: Shape, cells: &[Cell], order: Order) -> Option<String> {
        let (board, count) = (&self.board, cells.len());
        let in_reading_order = |what: &str| match order {
            Order::EachCell | Order::Any => Some(what.to_owned()),
            _ if cells.is_sorted() => Some(format!("{what}, in reading order")),
            _ if cells.iter().rev().is_sorted() => Some(format!("{what}, against reading order")),
            _ => None,
        };
        let onwards = |from: &str| {
            let in_box = |step| {
                let is_in = |cell: &Cell| board.box_of(*cell) == board.box_of(cells[0]);
                board.ray(cells[0], step).into_iter().take_while(is_in).eq(cells.iter().copied())
            };
            match board.way_along(cells)? {
                _ if board.way_out(cells).is_some() => Some(format!("From {from} to the far edge")),
                step if shape == Shape::Outside && in_box(step) => {
                    Some(format!("From {from} to the first box border"))
                }
                _ => Some(format!("In the first {count} {} from {from}", self.units())),
            }
        };
        match shape {
            Shape::Circle | Shape::Square | Shape::Diamond | Shape::Shade => match order {
                Order::EachCell => Some("In the cells with {}".into()),
                _ if !cells.iter().all_unique() => None,
                _ if shape == Shape::Shade && is_one_piece(cells) => {
                    in_reading_order("In each region of {}")
                }
                _ => in_reading_order("In the cells with {}, together"),
            },
            Shape::Cage if is_one_piece(cells) => in_reading_order("In {}"),
            Shape::Arrow if is_path(cells) => Some("Along {}, from its tail".into()),
            Shape::Line if is_path(cells) => match cells[0].cmp(&cells[count - 1]) {
                _ if order != Order::Listed => Some("Along {}".into()),
                std::cmp::Ordering::Less => Some("Along {}, from its top or else left end".into()),
                std::cmp::Ordering::Greater => {
                    Some("Along {}, from its bottom or else right end".into())
                }
                std::cmp::Ordering::Equal => None,
            },
            Shape::Dot | Shape::Bar | Shape::Text => match count {
                1 => Some("In the cell with {}".into()),
                2 if meet_at_one_place(cells) => in_reading_order("In the two cells beside {}"),
                4 if meet_at_one_place(cells) => in_reading_order("In the four cells round {}"),
                2 | 3 if shape == Shape::Bar && super::direction(cells).is_some() => {
                    in_reading_order(&format!("In the {count} cells that {{}} lies along"))
                }
                _ => None,
            },
            Shape::Pointer => onwards("a cell with {}"),
            Shape::Outside => board.way_in(cells).and_then(|_| onwards("{}")),
            _ => None,
        }
    }
}

/// What a reader sees of a mark besides its label, and whether it has one.
fn look(mark: &Mark) -> (String, bool) {
    (named(mark, ""), !mark.label.is_empty())
}

/// Such as "a thin red line with “5”". `label` is the words for its label, if any.
fn named(mark: &Mark, label: &str) -> String {
    let colour = match mark.shape {
        Shape::Dot | Shape::Bar if mark.filled => Some(mark.colour.map_or("black", Colour::name)),
        Shape::Dot | Shape::Bar => Some("white"),
        _ if mark.filled || mark.shape == Shape::Shade => Some(mark.tint().name()),
        _ => mark.colour.map(Colour::name),
    };
    let (before, noun) = match (mark.shape, mark.filled) {
        (Shape::Outside | Shape::Text, _) if !label.is_empty() => {
            let colour = colour.map(|colour| format!(" in {colour}")).unwrap_or_default();
            let place = if mark.shape == Shape::Outside { " outside the grid" } else { "" };
            return format!("{label}{colour}{place}");
        }
        (Shape::Outside, _) => ("", "arrow outside the grid"),
        (Shape::Shade, _) => ("", "shading"),
        (Shape::Circle, false) => ("", "ring"),
        (Shape::Square, false) => ("", "square frame"),
        (Shape::Diamond, false) => ("", "diamond frame"),
        (Shape::Line, false) => ("thin", "line"),
        (Shape::Line, true) => ("broad", "line"),
        (Shape::Cage, _) => ("dashed", "cage"),
        (Shape::Pointer, _) => ("small", "arrow"),
        (shape, _) => ("", shape.into()),
    };
    let words =
        [before, colour.unwrap_or_default(), noun].iter().filter(|it| !it.is_empty()).join(" ");
    let article = match mark.shape {
        Shape::Shade => "",
        _ if words.starts_with(['a', 'o']) => "an ",
        _ => "a ",
    };
    format!("{article}{words}{}{label}", if label.is_empty() { "" } else { " with " })
}

fn sentence(mark: &Mark, label: &str, reach: &str, text: &str) -> String {
    format!("{}: {text}", reach.replace("{}", &named(mark, label)))
}

/// The meaning with `n` for the number on its mark, so that one sentence does for every number.
fn in_general(Use { mark, meaning, .. }: &Use) -> String {
    let mut words = meaning.text.split_inclusive(' ').map(str::to_owned).collect_vec();
    let bare = |word: &str| word.trim_matches([' ', ',', '.']).to_owned();
    if mark.label.parse::<u64>().is_ok()
        && !words.iter().any(|word| bare(word) == "n")
        && let Some(word) = words.iter_mut().rfind(|word| bare(word) == mark.label)
    {
        *word = word.replace(&mark.label, "n");
    }
    words.concat()
}
