//! What the puzzle editor does to a manifest's text. Nothing here touches a file.

use serde::Deserialize;
use serde_json::{Value as Json, json};
use toml_edit::{Item, Table};

use super::{parse, places};
use crate::base::diagnostic::{Diagnostic, Source};
use crate::import::{import, links_in};
use crate::round::read_draft;
use crate::server::http::Refusal;
use crate::server::wording::for_a_form;

const USUAL_POINTS: u8 = 10;

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Action {
    /// Fields by their places. `null` takes one out.
    Set(Vec<(String, Json)>),
    /// A puzzle with these fields.
    Add(serde_json::Map<String, Json>),
    /// The puzzles in some pasted links.
    Import(String),
    /// Two puzzles change places.
    Swap(usize, usize),
}

impl Action {
    /// The new text, and what an import could not carry over.
    pub fn apply(&self, text: &str) -> Result<(String, Vec<Diagnostic>), Refusal> {
        let mut document = parse(text)?;
        let count = places::count(&document, "puzzle");
        let ids = (0..count).filter_map(|at| places::get(&document, &format!("puzzle.{at}.id")));
        let numbers = ids.filter_map(|id| super::form::shown(Some(id), "text").parse::<u32>().ok());
        let next = u64::from(numbers.max().unwrap_or(0)) + 1;
        match self {
            Action::Set(fields) => {
                for (place, new) in fields {
                    places::set(&mut document, place, places::from_json(new).map(Item::Value))?;
                }
            }
            Action::Add(fields) => {
                let id = ("id".to_owned(), json!(next.to_string()));
                for (name, new) in [(&id.0, &id.1)].into_iter().chain(fields) {
                    let new = places::from_json(new).map(Item::Value);
                    places::set(&mut document, &format!("puzzle.{count}.{name}"), new)?;
                }
                return Ok((completed(&document.to_string(), count)?, Vec::new()));
            }
            Action::Import(links) => {
                let (tables, warnings) = imported(links, next)?;
                return Ok((
                    completed(&format!("{}\n{tables}", text.trim_end()), count)?,
                    warnings,
                ));
            }
            &Action::Swap(one, other) => {
                swap(document.get_mut("puzzle"), one, other).ok_or_else(|| {
                    Refusal::conflict("this puzzle cannot be moved here", "move it in the text")
                })?;
            }
        }
        Ok((document.to_string(), Vec::new()))
    }
}

/// All of them or none.
fn imported(links: &str, first_id: u64) -> Result<(String, Vec<Diagnostic>), Refusal> {
    let (mut tables, mut warnings, links) = (String::new(), Vec::new(), links_in(links));
    for ((line, link), id) in links.iter().zip(first_id..) {
        let puzzle = import(link, id).map_err(|fault| {
            let place = line.filter(|_| links.len() > 1).map(|line| format!("line {line}: "));
            Refusal::of_form(
                Diagnostic { cause: place.unwrap_or_default() + &fault.cause, ..*fault }.into(),
            )
        })?;
        let lines = puzzle.table.lines().filter(|line| !line.starts_with("# Add `points`"));
        tables.extend(["\n".to_owned()].into_iter().chain(lines.map(|line| format!("{line}\n"))));
        let of_it = |it: Diagnostic| Diagnostic { hint: it.hint.as_deref().map(for_a_form), ..it };
        warnings.extend(puzzle.warnings.into_iter().map(of_it));
    }
    Ok((tables, warnings))
}

/// Gives the puzzles from `first` on points and a key to start from, unless the round has its own.
fn completed(text: &str, first: usize) -> Result<String, Refusal> {
    let mut document = parse(text)?;
    let Ok((round, _)) = read_draft(&Source::new("", text.into(), None)) else {
        return Ok(text.into());
    };
    for (at, puzzle) in round.puzzles.iter().enumerate().skip(first) {
        let rows =
            puzzle.grid.as_ref().filter(|it| it.board.is_one_grid() && puzzle.key.is_empty());
        let key =
            rows.map(|it| json!(["row 2".to_owned(), format!("row {}", it.board.height - 1)]));
        let has_points = [format!("puzzle.{at}.points"), "defaults.points".into()];
        let has_points = has_points.iter().any(|it| places::get(&document, it).is_some());
        for (name, new) in [("points", (!has_points).then_some(json!(USUAL_POINTS))), ("key", key)]
        {
            if let Some(new) = new.as_ref().and_then(places::from_json) {
                places::set(&mut document, &format!("puzzle.{at}.{name}"), Some(new.into()))?;
            }
        }
    }
    Ok(document.to_string())
}

fn swap(puzzles: Option<&mut Item>, one: usize, other: usize) -> Option<()> {
    let tables = puzzles?.as_array_of_tables_mut()?;
    let (first, second) = (tables.get(one)?.clone(), tables.get(other)?.clone());
    for (at, mut table) in [(one, second), (other, first)] {
        let old = tables.get_mut(at)?;
        move_to(&mut table, old.position());
        *old = table;
    }
    Some(())
}

/// A table is written at its position, and so must those within it be.
fn move_to(table: &mut Table, position: Option<isize>) {
    table.set_position(position);
    for (_, item) in table.iter_mut() {
        match item {
            Item::Table(inner) => move_to(inner, position),
            Item::ArrayOfTables(all) => all.iter_mut().for_each(|inner| move_to(inner, position)),
            _ => {}
        }
    }
}
