//! A manifest's text while it is being edited: what the editor shows of it, and its proofs.

use std::sync::Arc;

use itertools::Itertools;
use serde_json::{Value as Json, json};

use crate::base::diagnostic::{Diagnostic, Source};
use crate::base::fields;
use crate::base::language::Language;
use crate::base::path::Shown;
use crate::keys::{Plan, Proofs, weak_keys};
use crate::output::booklet::Booklet;
use crate::output::picture;
use crate::output::words::price;
use crate::puzzle::drawing::{centre, scale};
use crate::puzzle::solver::Deadline;
use crate::round::{Round, read_draft};
use crate::server::editing::{self, places};
use crate::server::http::Refusal;
use crate::server::pages::fault;
use crate::server::setup::{Served, search};

const MOST_FAULTS: usize = 50;

pub(super) struct Draft {
    source: Arc<Source>,
    /// As much as could be read.
    round: Option<Round>,
    faults: Vec<Diagnostic>,
}

impl Draft {
    pub fn read(of: &Served, text: &str) -> Result<Draft, Refusal> {
        let source = fields::source(&of.manifest.shown(), text).map_err(Refusal::of_input)?;
        let (round, faults) = match read_draft(&source) {
            Ok((round, faults)) => (Some(round), faults),
            Err(error) => (None, error.diagnostics),
        };
        Ok(Draft { source, round, faults })
    }

    pub fn text(&self) -> &str {
        &self.source.text
    }

    pub fn count(&self) -> usize {
        self.round.as_ref().map_or(0, |it| it.puzzles.len())
    }

    pub fn errors(&self) -> Vec<Diagnostic> {
        self.faults.iter().filter(|it| it.is_error).cloned().collect()
    }

    /// The puzzle to which a line of the text belongs. Its `id` is on the line after its heading.
    pub fn puzzle_at(&self, line: usize) -> usize {
        let puzzles = self.round.as_ref().map_or(&[][..], |it| &it.puzzles);
        puzzles.iter().rposition(|it| it.span.line() <= line + 1).unwrap_or(0)
    }

    /// A puzzle, or its example, as a round and a position in that.
    fn find(&self, at: usize, is_example: bool) -> Option<(&Round, usize)> {
        let round = self.round.as_ref()?;
        let example = round.puzzles.get(at)?.example;
        if is_example { round.examples.as_deref().zip(example) } else { Some((round, at)) }
    }

    pub fn view(&self, at: usize, is_example: bool, notes: &[Diagnostic]) -> Json {
        let (at, document) =
            (at.min(self.count().saturating_sub(1)), editing::parse(self.text()).ok());
        let is_example = is_example && self.find(at, true).is_some();
        let place = format!("puzzle.{at}{}", if is_example { ".example" } else { "" });
        let puzzles = self.round.iter().flat_map(|round| {
            round.puzzles.iter().map(|it| {
                let (worth, line) = (price(round, it).to_string(), it.span.line());
                json!({ "id": it.id, "name": it.name, "worth": worth, "line": line })
            })
        });
        // That a new round has no puzzles is plain to see.
        let faults = self.faults.iter().filter(|it| !it.cause.ends_with("has no puzzles"));
        let warnings = self.round.iter().flat_map(|it| &it.warnings);
        json!({
            "text": self.text(),
            "is_readable": document.is_some() && self.round.is_some(),
            "puzzles": puzzles.collect_vec(),
            "at": at,
            "example": is_example,
            "fields": document.as_ref().and_then(|it| places::get(it, &place)).map(places::to_json),
            "place": place,
            "grid": self.find(at, is_example).and_then(|(round, at)| grid(round, at)),
            "faults": faults.chain(warnings).take(MOST_FAULTS).map(fault).collect_vec(),
            "notes": notes.iter().map(fault).collect_vec(),
        })
    }

    /// Each puzzle's status, and the weak keys, if the whole text has been proven already.
    pub fn known(&self, proofs: Option<Proofs>) -> Json {
        let Some((round, proofs)) = self.round.as_ref().zip(proofs) else { return Json::Null };
        let statuses = proofs.puzzles.iter().map(|it| it.as_ref().map(|it| it.status.name()));
        let weak = weak_keys(round, &proofs);
        let faults = proofs.faults.iter().filter(|it| it.is_error).chain(&weak);
        json!({ "statuses": statuses.collect_vec(), "faults": faults.map(fault).collect_vec() })
    }

    pub fn proof(&self, at: usize, is_example: bool, deadline: Deadline) -> Json {
        let found = self.find(at, is_example).filter(|_| self.errors().is_empty());
        let Some(((round, at), whole)) = found.zip(self.round.as_ref()) else { return Json::Null };
        let mut proofs = search(round, &Plan { only: &[at], deadline, ..Plan::default() });
        if is_example {
            proofs = proofs.guard(whole);
        }
        let (puzzle, proof) = (&round.puzzles[at], proofs.puzzles[at].clone().unwrap_or_default());
        let weak = if is_example { Vec::new() } else { weak_keys(round, &proofs) };
        let key = proof
            .key
            .parts
            .iter()
            .enumerate()
            .map(|(part, it)| [puzzle.part_label(part), it.clone()]);
        json!({
            "status": proof.status.name(),
            "was_stopped": deadline.was_stopped(),
            "solutions": proof.spelt_solutions(puzzle),
            "key": key.collect_vec(),
            "faults": proofs.faults.iter().chain(&weak).map(fault).collect_vec(),
        })
    }
}

/// Its picture, and where each cell lies in that.
fn grid(round: &Round, at: usize) -> Option<Json> {
    let (puzzle, book) = (&round.puzzles[at], Booklet::new(round, Language::english()));
    let (grid, (svg, words)) = (puzzle.grid.as_ref()?, book.plan(at)?);
    let cells = grid.board.cells().zip(&grid.givens).map(|(cell, &given)| {
        let (middle, given) = (centre(cell), grid.symbols.spell(given));
        json!({ "name": cell.to_string(), "x": middle.x, "y": middle.y, "side": scale(cell), "given": given })
    });
    Some(json!({
        "picture": picture::address("svg+xml", svg.text.as_bytes()),
        "area": svg.area_in_cells(),
        "width": grid.board.width,
        "height": grid.board.height,
        "is_plain": grid.board.is_plain(),
        "symbols": grid.symbols.chars(),
        "cells": cells.collect_vec(),
        "key": puzzle.key.iter().map(|it| &it.text).collect_vec(),
        "words": words,
    }))
}
