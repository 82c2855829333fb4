//! Fits a table to a width: narrower gaps, then strips of signs, then wrapped and fewer columns.
//!
//! comfy-table wraps and aligns the cells, but the widths are chosen here. Its own arrangement
//! squeezes every column, so it would break keys and figures over lines, and it cannot leave out
//! a column or give the blocks of a long table equal widths.

use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

use super::{shown, tail};
use crate::base::text::printable;
use crate::output::table::Compact;
use crate::output::{Cell, Column, Table, Value};

pub(super) const STRIP_GROUP: usize = 5;
/// Text wraps to this before a column is left out, and to the second before a line overflows.
const EASY_TEXT: usize = 22;
const TIGHT_TEXT: usize = 10;
/// A strip that saves less than this comes after leaving out optional columns.
const WORTH_A_STRIP: usize = 14;
/// A longer key is somebody's pasted essay, and may wrap.
const LONGEST_KEY: usize = 44;
/// An address broken over two lines is easily misread, so only a longer one wraps.
const LONGEST_ADDRESS: usize = 28;

/// One column on the screen: a column of the table, or a run of several.
#[derive(Clone)]
pub(super) struct Slot {
    pub kind: Kind,
    pub columns: Vec<usize>,
    pub label: String,
    pub width: usize,
    pub is_number: bool,
    /// The most that stands after the whole part of a figure.
    pub tail: usize,
    /// The width of its widest cell that must not wrap.
    least: usize,
}

#[derive(Clone, Copy)]
pub(super) enum Kind {
    Single,
    Signs,
    Folded(Fold),
}

/// Figures of one width, a few to a line.
#[derive(Clone, Copy)]
pub(super) struct Fold {
    each: usize,
    per_line: usize,
}

pub(super) struct Layout {
    pub slots: Vec<Slot>,
    pub gap: usize,
    pub left_out: Vec<String>,
}

impl Layout {
    pub fn fit(table: &Table, room: usize) -> Layout {
        let mut layout = Layout { slots: measure(table), gap: 2, left_out: Vec::new() };
        let column = |slot: &Slot| &table.columns[slot.columns[0]];
        let compact =
            layout.slots.iter().filter(|slot| column(slot).compact == Some(Compact::Signs));
        let saving: usize = compact.map(|slot| slot.width).sum();
        let needed = layout.slots.iter().filter(|slot| column(slot).optional.is_none());
        let is_needed = needed.map(|slot| slot.width_with(EASY_TEXT) + 1).sum::<usize>() > room + 1;
        if is_needed || saving >= WORTH_A_STRIP && layout.width_with(EASY_TEXT, 1) > room {
            layout.join_runs(table, Compact::Signs, strip);
        }
        let needed = || layout.slots.iter().filter(|slot| column(slot).optional.is_none());
        if needed().map(|slot| slot.width_with(TIGHT_TEXT + 4) + 1).sum::<usize>() > room + 1 {
            let others = needed().filter(|slot| column(slot).compact != Some(Compact::Folded));
            let taken: usize = others.map(|slot| slot.width_with(EASY_TEXT) + 1).sum();
            layout.join_runs(table, Compact::Folded, |run| folded(run, room.saturating_sub(taken)));
        }
        while layout.width_with(EASY_TEXT, 1) > room {
            let Some(least) = layout.slots.iter().filter_map(|slot| column(slot).optional).min()
            else {
                break;
            };
            let gone = layout.slots.extract_if(.., |slot| column(slot).optional == Some(least));
            let gone: Vec<_> = gone.flat_map(|slot| slot.columns).collect();
            layout.left_out.extend(named(&gone, &table.columns));
        }
        if layout.width_with(2 * EASY_TEXT, 2) > room {
            layout.gap = 1;
        }
        let fits = |&text: &usize| layout.width_with(text, layout.gap) <= room;
        let text = (TIGHT_TEXT..room).rev().find(fits).unwrap_or(TIGHT_TEXT);
        for slot in &mut layout.slots {
            slot.width = slot.width_with(text);
        }
        layout
    }

    fn join_runs(&mut self, table: &Table, kind: Compact, join: impl Fn(&[Slot]) -> Slot) {
        let is_compact = |slot: &Slot| table.columns[slot.columns[0]].compact == Some(kind);
        let runs = self.slots.chunk_by(|a, b| is_compact(a) && is_compact(b));
        self.slots =
            runs.map(|run| if run.len() == 1 { run[0].clone() } else { join(run) }).collect();
    }

    pub fn width(&self) -> usize {
        self.width_with(usize::MAX, self.gap)
    }

    /// The width of a line when text wraps at `text`.
    fn width_with(&self, text: usize, gap: usize) -> usize {
        self.slots.iter().map(|slot| slot.width_with(text) + gap).sum::<usize>().saturating_sub(gap)
    }
}

impl Slot {
    fn width_with(&self, text: usize) -> usize {
        self.width.min(text).max(self.least)
    }
}

impl Fold {
    pub fn lines(self, figures: impl Iterator<Item = String>) -> String {
        let aligned =
            |figure: String| " ".repeat(self.each.saturating_sub(figure.width())) + &figure;
        let figures: Vec<_> = figures.map(aligned).collect();
        figures.chunks(self.per_line).map(|line| line.join(" ")).join("\n")
    }
}

fn named(gone: &[usize], columns: &[Column]) -> Vec<String> {
    let header = |&at: &usize| columns[at].header.clone();
    match gone {
        [first, _, _, _, _, .., last] => vec![format!("{} to {}", header(first), header(last))],
        _ => gone.iter().map(header).collect(),
    }
}

/// The widest of some cells, measured in each way that matters.
#[derive(Clone, Copy, Default)]
struct Widest {
    text: usize,
    unbroken: usize,
    whole_part: usize,
    tail: usize,
}

impl Widest {
    fn take_in(&mut self, cell: &Cell) {
        let width = shown(cell).lines().map(|line| line.width()).max().unwrap_or(0);
        if let Some(tail) = tail(cell) {
            self.whole_part = self.whole_part.max(width.saturating_sub(tail));
            self.tail = self.tail.max(tail);
            return;
        }
        let is_address =
            |text: &str| width <= LONGEST_ADDRESS && text.contains('@') && !text.contains(' ');
        self.text = self.text.max(width);
        if !matches!(&cell.value, Value::Text(text) if !is_address(text)) {
            self.unbroken = self.unbroken.max(width.min(LONGEST_KEY));
        }
    }
}

/// A slot for each column, as wide as its widest cell.
fn measure(table: &Table) -> Vec<Slot> {
    let columns = table.reading_columns();
    let mut widths = vec![Widest::default(); columns.len()];
    for row in table.all_rows() {
        for (widest, &(at, _)) in widths.iter_mut().zip(&columns) {
            widest.take_in(&row[at]);
        }
    }
    let slot = |(&(at, column), widest): (&(usize, &Column), Widest)| {
        let label = printable(&column.label).into_owned();
        let least = widest.unbroken.max(widest.whole_part + widest.tail).max(1);
        let width = least.max(widest.text).max(label.width());
        let (is_number, tail) = (column.is_number, widest.tail);
        Slot { kind: Kind::Single, columns: vec![at], label, width, is_number, tail, least }
    };
    columns.iter().zip(widths).map(slot).collect()
}

/// A run of columns as one strip of signs, headed by the label that starts each group.
fn strip(run: &[Slot]) -> Slot {
    let start = |group: &[Slot]| {
        let mut label = group[0].label.clone();
        while label.width() > STRIP_GROUP {
            label.pop();
        }
        let padding = STRIP_GROUP + 1 - label.width();
        label + &" ".repeat(padding)
    };
    let label = run.chunks(STRIP_GROUP).map(start).collect::<String>().trim_end().to_owned();
    let width = (run.len() + (run.len() - 1) / STRIP_GROUP).max(label.width());
    let columns = run.iter().map(|slot| slot.columns[0]).collect();
    // A very long strip wraps between its groups.
    let least = width.min(5 * (STRIP_GROUP + 1) - 1);
    Slot { kind: Kind::Signs, columns, label, width, is_number: false, tail: 0, least }
}

/// A run of columns on as few lines as fit in `room`, and as evenly as can be.
fn folded(run: &[Slot], room: usize) -> Slot {
    let tail = run.iter().map(|slot| slot.tail).max().unwrap_or(0);
    let each =
        run.iter().map(|slot| slot.width.max(slot.least - slot.tail + tail)).max().unwrap_or(1);
    let lines = run.len().div_ceil(((room + 1) / (each + 1)).max(1));
    let fold = Fold { each, per_line: run.len().div_ceil(lines) };
    let width = fold.per_line * (each + 1) - 1;
    let label = fold.lines(run.iter().map(|slot| slot.label.clone()));
    let columns = run.iter().map(|slot| slot.columns[0]).collect();
    Slot { kind: Kind::Folded(fold), columns, label, width, is_number: false, tail, least: width }
}
