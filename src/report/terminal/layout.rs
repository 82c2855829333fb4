//! Fits a table to a width: narrower gaps, then strips of signs, then wrapped and fewer columns.

use rayon::prelude::*;
use unicode_width::UnicodeWidthStr;

use super::shown;
use crate::report::table::Compact;
use crate::report::{Column, Table, Value};
use crate::text::printable;

pub(super) const STRIP_GROUP: usize = 5;
/// Text wraps to this before a column is left out, and to the second before a line overflows.
const EASY_TEXT: usize = 22;
const TIGHT_TEXT: usize = 10;
/// A longer key is somebody's pasted essay, and may wrap.
const LONGEST_KEY: usize = 44;

/// One column on the screen: a column of the table, or a strip of several.
#[derive(Clone)]
pub(super) struct Slot {
    pub columns: Vec<usize>,
    pub label: String,
    pub width: usize,
    pub is_number: bool,
    /// The width of its widest cell that must not wrap.
    least: usize,
}

pub(super) struct Layout {
    pub slots: Vec<Slot>,
    pub gap: usize,
    pub left_out: Vec<String>,
    /// Whether a strip stands for cells that have no signs of their own.
    pub hides_figures: bool,
}

impl Layout {
    pub fn fit(table: &Table, room: usize) -> Layout {
        let mut layout =
            Layout { slots: measure(table), gap: 2, left_out: Vec::new(), hides_figures: false };
        let column = |slot: &Slot| &table.columns[slot.columns[0]];
        if layout.width_with(EASY_TEXT, 1) > room {
            layout.make_strips(table, Compact::Readily);
        }
        let needed = layout.slots.iter().filter(|slot| column(slot).optional.is_none());
        if needed.map(|slot| slot.width_with(TIGHT_TEXT) + 1).sum::<usize>() > room + 1 {
            layout.hides_figures = layout.make_strips(table, Compact::IfNeedBe);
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

    /// Returns whether it made any.
    fn make_strips(&mut self, table: &Table, kind: Compact) -> bool {
        let is_compact = |slot: &Slot| table.columns[slot.columns[0]].compact == Some(kind);
        let before = self.slots.len();
        self.slots =
            self.slots.chunk_by(|a, b| is_compact(a) && is_compact(b)).map(joined).collect();
        self.slots.len() < before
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

fn named(gone: &[usize], columns: &[Column]) -> Vec<String> {
    let header = |&at: &usize| columns[at].header.clone();
    match gone {
        [first, _, _, _, _, .., last] => vec![format!("{} to {}", header(first), header(last))],
        _ => gone.iter().map(header).collect(),
    }
}

/// A slot for each column, as wide as its widest cell.
fn measure(table: &Table) -> Vec<Slot> {
    let columns = table.reading_columns();
    let nothing = || vec![(1, 1); columns.len()];
    let widen = |widths: &mut (usize, usize), (width, least): (usize, usize)| {
        *widths = (widths.0.max(width), widths.1.max(least));
    };
    let parts = (0..table.rows).into_par_iter().with_min_len(1000).fold(
        || (nothing(), Vec::new()),
        |(mut widths, mut row), index| {
            table.row(index, &mut row);
            for (widths, &(at, _)) in widths.iter_mut().zip(&columns) {
                let width = shown(&row[at]).lines().map(|line| line.width()).max().unwrap_or(0);
                let wraps = matches!(row[at].value, Value::Text(_));
                widen(widths, (width, if wraps { 0 } else { width.min(LONGEST_KEY) }));
            }
            (widths, row)
        },
    );
    let widths = parts.map(|(widths, _)| widths).reduce(nothing, |mut all, part| {
        all.iter_mut().zip(part).for_each(|(all, part)| widen(all, part));
        all
    });
    let slot = |(&(at, column), (width, least)): (&(usize, &Column), (usize, usize))| {
        let label = printable(&column.label).into_owned();
        let width = width.max(label.width());
        Slot { columns: vec![at], label, width, is_number: column.is_number, least }
    };
    columns.iter().zip(widths).map(slot).collect()
}

/// A run of compact columns as one strip, headed by the label that starts each group.
fn joined(run: &[Slot]) -> Slot {
    if let [alone] = run {
        return alone.clone();
    }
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
    Slot { columns, label, width, is_number: false, least: width.min(5 * (STRIP_GROUP + 1) - 1) }
}
