//! Tables for a terminal.

mod layout;

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use comfy_table::{
    Attribute, CellAlignment, Color, ColumnConstraint, ContentArrangement, Width, presets,
};
use itertools::Itertools;

use self::layout::{Kind, Layout, STRIP_GROUP, Slot};
use crate::base::text::printable;
use crate::output::{Cell, Table, Tone, Value};

const BAR_WIDTH: usize = 10;

/// Where plain text is going.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Screen {
    pub width: usize,
    pub colour: bool,
}

impl Screen {
    /// A file or a pipe.
    pub const PLAIN: Screen = Screen { width: 80, colour: false };

    pub fn heading(self, out: &mut dyn Write, title: &str, banners: &[String]) -> io::Result<()> {
        if !title.is_empty() {
            self.paragraph(out, title, Style::new().bold())?;
        }
        banners
            .iter()
            .try_for_each(|it| self.paragraph(out, it, AnsiColor::Yellow.on_default().bold()))
    }

    /// Writes `text` in `style`, broken between words to fit.
    pub fn paragraph(self, out: &mut dyn Write, text: &str, style: Style) -> io::Result<()> {
        let style = if self.colour { style } else { Style::new() };
        let options = textwrap::Options::new(self.width)
            .break_words(false)
            .word_splitter(textwrap::WordSplitter::NoHyphenation);
        textwrap::wrap(&printable(text), options)
            .iter()
            .try_for_each(|line| writeln!(out, "{style}{line}{style:#}"))
    }
}

pub(super) fn write(out: &mut dyn Write, table: &Table, screen: Screen) -> io::Result<()> {
    screen.heading(out, &table.title, &table.banners)?;
    let layout = Layout::fit(table, screen.width);
    if !table.title.is_empty() || !table.banners.is_empty() {
        writeln!(out)?;
    }
    write_rows(out, table, &layout, screen)?;
    let left_out = (!layout.left_out.is_empty()).then(|| {
        format!("Left out to fit: {}. --format csv has everything.", layout.left_out.join(", "))
    });
    let legend = table.legend(|cell| cell.sign);
    let notes: Vec<_> = legend.iter().chain(&table.notes).chain(&left_out).collect();
    if !notes.is_empty() {
        writeln!(out)?;
    }
    notes.into_iter().try_for_each(|note| screen.paragraph(out, note, Style::new()))
}

fn write_rows(
    out: &mut dyn Write,
    table: &Table,
    layout: &Layout,
    screen: Screen,
) -> io::Result<()> {
    let headings =
        layout.slots.iter().map(|slot| painted(slot.label.clone(), Tone::Strong, screen));
    out.write_all(draw(layout, screen, [headings.collect()].into_iter()).as_bytes())?;
    writeln!(out, "{}", "─".repeat(layout.width()))?;
    // comfy-table holds all that it draws, so a long table is drawn in blocks of equal widths.
    let lines = |rows: &[Vec<Cell>]| {
        draw(layout, screen, rows.iter().map(|row| cells(row, layout, screen)))
    };
    table.write_blocks(out, |first, rows| {
        let cut = table.cut.and_then(|cut| cut.checked_sub(first)).filter(|&cut| cut < rows.len());
        let (above, below) = rows.split_at(cut.unwrap_or(0));
        let line = cut.map(|_| "╌".repeat(layout.width()) + "\n").unwrap_or_default();
        Ok([if above.is_empty() { String::new() } else { lines(above) }, line, lines(below)]
            .concat()
            .into_bytes())
    })
}

fn cells(row: &[Cell], layout: &Layout, screen: Screen) -> Vec<comfy_table::Cell> {
    let cell = |slot: &Slot| match (slot.kind, slot.columns[0]) {
        (Kind::Signs, _) => comfy_table::Cell::new_owned(strip(slot, row)),
        (Kind::Folded(fold), _) => {
            let figures = slot.columns.iter().map(|&at| padded(&row[at], slot.tail));
            comfy_table::Cell::new_owned(fold.lines(figures))
        }
        (Kind::Single, at) => painted(padded(&row[at], slot.tail), row[at].tone, screen),
    };
    layout.slots.iter().map(cell).collect()
}

fn draw(
    layout: &Layout,
    screen: Screen,
    rows: impl Iterator<Item = Vec<comfy_table::Cell>>,
) -> String {
    let mut block = comfy_table::Table::new();
    block.load_style(presets::NOTHING).set_content_arrangement(ContentArrangement::Disabled);
    block.force_no_tty().add_rows(rows);
    if screen.colour {
        block.enforce_styling().style_text_only();
    }
    for (column, slot) in block.column_iter_mut().zip(&layout.slots) {
        let width = u16::try_from(slot.width + layout.gap).unwrap_or(u16::MAX);
        column.set_padding((0, layout.gap as u16));
        column.set_constraint(ColumnConstraint::Absolute(Width::Fixed(width)));
        if slot.is_number {
            column.set_cell_alignment(CellAlignment::Right);
        }
    }
    block.lines().fold(String::new(), |text, line| text + line.trim_end() + "\n")
}

fn painted(text: String, tone: Tone, screen: Screen) -> comfy_table::Cell {
    let cell = comfy_table::Cell::new_owned(text);
    match if screen.colour { tone } else { Tone::Plain } {
        Tone::Plain => cell,
        Tone::Strong => cell.add_attribute(Attribute::Bold),
        Tone::Muted => cell.add_attribute(Attribute::Dim),
        Tone::Good => cell.fg(Color::DarkGreen),
        Tone::Bad => cell.fg(Color::DarkRed),
        Tone::Doubt => cell.fg(Color::DarkYellow),
        Tone::Struck => cell.add_attributes(vec![Attribute::Dim, Attribute::CrossedOut]),
    }
}

/// A cell's text, with line breaks only where [`Value::Lines`] has them.
fn shown(cell: &Cell) -> String {
    match (cell.standing_sign(), &cell.value) {
        (Some(sign), _) => sign.to_string(),
        (_, Value::Lines(lines)) => lines.iter().map(|line| printable(line)).join("\n"),
        (_, share @ Value::Share(thousandths)) => {
            let full = (usize::from(*thousandths) * BAR_WIDTH + 500) / 1000;
            format!("{:>6} {}{}", share.shown(), "█".repeat(full), "░".repeat(BAR_WIDTH - full))
        }
        (_, value) if cell.tone == Tone::Struck => format!("({})", value.shown()),
        (_, value) => value.shown(),
    }
}

/// How much of a figure stands after its whole part, or `None` if the cell is no figure.
fn tail(cell: &Cell) -> Option<usize> {
    Some(cell.value.decimals()? + usize::from(cell.tone == Tone::Struck))
}

/// A cell's text, with room after a figure so that it lines up with the longest `tail`.
fn padded(cell: &Cell, longest: usize) -> String {
    let mut text = shown(cell);
    text.extend(std::iter::repeat_n(' ', tail(cell).map_or(0, |own| longest - own)));
    text
}

/// The signs of a run of compact columns, in groups that are easy to count.
fn strip(slot: &Slot, row: &[Cell]) -> String {
    let mut signs = String::new();
    for (place, &at) in slot.columns.iter().enumerate() {
        if place > 0 && place % STRIP_GROUP == 0 {
            signs.push(' ');
        }
        signs.push(row[at].sign.unwrap_or('.'));
    }
    signs
}
