//! The columns and cells that several tables share.

use crate::base::language::{Language, say};
use crate::base::text::fold;
use crate::contest::PRIVATE_COLUMNS;
use crate::grade::{Place, Verdict};
use crate::output::words::{self, look};
use crate::output::{Cell, Column, Tone};

const OWN_HEADERS: [&str; 7] =
    ["rank", "official_rank", "points", "bonus", "adjustment", "total", "elapsed"];

/// The columns for [`rank_cells`].
pub(crate) fn rank_columns(language: &Language, has_unofficial: bool) -> [Column; 2] {
    let official = Column::number("official_rank").said(language, "column-official-short");
    [Column::number("rank").label("#"), official.for_reading(has_unofficial).optional(7)]
}

pub(crate) fn rank_cells(place: Place) -> [Cell<'static>; 2] {
    let rank = place.rank.map_or(Cell::empty().sign('D').tone(Tone::Bad), Cell::integer);
    [rank, place.official_rank.map(Cell::integer).into()]
}

pub(crate) fn verdict_cell(language: &Language, verdict: Verdict) -> Cell<'static> {
    Cell::text(language.say(&words::verdict(verdict))).tone(look(verdict).1)
}

/// A roster's column, which gives way on a narrow terminal as suits what it holds.
pub(crate) fn roster_column(name: &str) -> Column {
    let is_taken = OWN_HEADERS.contains(&fold(name).as_str());
    let column = Column::text(if is_taken { format!("roster {name}") } else { name.to_owned() });
    match name {
        "name" => column.optional(5),
        "country" => column.optional(4),
        "team" | "category" => column.optional(1),
        "official" | "start" | "finish" => column.for_reading(false),
        _ if PRIVATE_COLUMNS.contains(&name) => column.for_reading(false),
        _ => column.optional(0),
    }
}

/// What readers call a roster's column. An organiser's own keeps its name.
pub(crate) fn roster_label(language: &Language, name: &str) -> String {
    match name {
        "name" => say!(language, "column-name"),
        "country" => say!(language, "column-country"),
        "team" => say!(language, "column-team"),
        "category" => say!(language, "column-category"),
        own => own.to_owned(),
    }
}
