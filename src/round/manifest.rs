//! The top level of a manifest, and what must hold between its puzzles.

use std::collections::HashMap;
use std::sync::Arc;

use super::group::GroupTable;
use super::puzzle::Defaults;
use super::settings::read_columns;
use super::{Cover, Puzzle, Round, Settings, example, puzzle};
use crate::base::diagnostic::{Diagnostic, Result, Source};
use crate::base::fields::{Document, Field, Fields};
use crate::base::language::Chosen;
use crate::base::text::fold;

const MOST_PUZZLES: usize = 10_000;

/// The fields that stand above the first heading.
pub(super) const TOP_FIELDS: [&str; 5] = ["format", "title", "authors", "total", "language"];

/// What could be read of a manifest, and its faults if it has an error. With faults, the round is
/// fit only to be drawn.
pub(crate) fn read_draft(source: &Arc<Source>) -> Result<(Round, Vec<Diagnostic>)> {
    if source.text.trim().is_empty() {
        let hint = "save it again, or start from the example that `gridmark init` writes";
        return Err(Diagnostic::error("this file is empty", hint).in_file(&source.name).into());
    }
    let document = Document::parse(source);
    let root = document.root();
    Document::check_format(&root)?;
    let tables = puzzle_tables(&root)?;
    let title = root.need("title", "\"Spring round\"").and_then(|field| field.text());
    let authors = root.get("authors").map_or(Vec::new(), |field| field.one_or_more());
    let total = root.get("total").and_then(|field| Some((field.points()?, field.span())));
    let mut settings = Settings::read(&root);
    let defaults = Defaults::read(&root, settings.scoring.marks);

    let ids: Vec<_> = tables.iter().map(read_id).collect();
    let index = index_ids(&ids);
    let groups = root.get("group").map_or(Vec::new(), |field| field.tables());
    let (drafts, memberships) = GroupTable::read_all(groups, ids.len(), &index);
    let mut puzzles: Vec<_> = (tables.iter().zip(&ids).zip(memberships))
        .map(|((table, id), membership)| puzzle::read(table, id.as_ref(), &defaults, membership))
        .collect();
    let groups = drafts.into_iter().map(|draft| draft.finish(&puzzles, &tables)).collect();

    let mut examples = Vec::new();
    for (puzzle, table) in puzzles.iter_mut().zip(&tables) {
        let Some(example) = example::read(puzzle, table, &defaults) else { continue };
        if let Some((id, field)) = index.get(&fold(&example.id)).and_then(|&at| ids[at].as_ref()) {
            let cause = format!("\"{id}\" is also the name of the example of puzzle {}", puzzle.id);
            field.error::<()>(cause, "choose another id");
        }
        puzzle.example = Some(examples.len());
        examples.push(example);
    }
    let (language, cover) = (Chosen::read(&root), Cover::read(&root).unwrap_or_default());

    check_part_names(&puzzles, &ids, &index);
    settings.columns = read_columns(&root, &puzzles);
    root.finish_with(|name| {
        let hint = "put it below a `[[puzzle]]` line";
        puzzle::PUZZLE_FIELDS.contains(&name).then(|| hint.to_owned())
    });
    let authors = authors.iter().filter_map(Field::text).map(str::to_owned).collect();
    let (warnings, faults) = match document.finish() {
        Ok(warnings) => (warnings, Vec::new()),
        Err(error) => (Vec::new(), error.diagnostics),
    };
    let title = title.unwrap_or_default().to_owned();
    let of = |puzzles| Round {
        source: source.clone(),
        title: title.clone(),
        authors: Vec::new(),
        total: None,
        puzzles,
        groups: Vec::new(),
        settings: Settings::default(),
        language: language.clone(),
        cover: Cover::default(),
        examples: None,
        warnings: Vec::new(),
    };
    let examples = (!examples.is_empty()).then(|| of(examples).into());
    Ok((
        Round { authors, total, groups, settings, cover, examples, warnings, ..of(puzzles) },
        faults,
    ))
}

fn puzzle_tables<'a>(root: &Fields<'a>) -> Result<Vec<Fields<'a>>> {
    let refuse =
        |field: Field, cause, hint| Err(Diagnostic::error(cause, hint).at(&field.span()).into());
    let field = root.get("puzzle");
    let rounds = root.entries().find(|field| field.name == "round" && field.raw().is_array());
    if let (None, Some(rounds)) = (field, rounds) {
        let hint = "name one round's manifest, or use `gridmark standings` for the series";
        return refuse(rounds, "this is a series file, not a round's manifest", hint);
    }
    let entries = field.map_or(Vec::new(), |field| field.one_or_more());
    if let Some(&first_over) = entries.get(MOST_PUZZLES) {
        let cause = "this round is over the limit of 10,000 puzzles";
        return refuse(first_over, cause, "split it into several manifests");
    }
    if entries.is_empty() {
        root.lacks(&["puzzle"], "this round has no puzzles", "start each with a `[[puzzle]]` line");
    }
    Ok(field.map_or(Vec::new(), |field| field.tables()))
}

/// A puzzle's id, and where it stands.
pub(super) type Id<'a> = (String, Field<'a>);

fn read_id<'a>(table: &Fields<'a>) -> Option<Id<'a>> {
    let field = table.need("id", "\"1\"")?;
    let id = field.label()?;
    if fold(&id).is_empty() || id.contains(char::is_control) {
        return field.error("an id must be visible text on one line", "write one such as \"1\"");
    }
    Some((id, field))
}

/// The puzzle that each folded id names.
fn index_ids(ids: &[Option<Id>]) -> HashMap<String, usize> {
    let mut index = HashMap::new();
    for (position, id) in ids.iter().enumerate() {
        let Some((id, field)) = id else { continue };
        let first = *index.entry(fold(id)).or_insert(position);
        if let Some((earlier, _)) = ids[first].as_ref().filter(|_| first != position) {
            let cause = if earlier == id {
                format!("an earlier puzzle also has the id \"{id}\"")
            } else {
                format!("\"{id}\" is the same id as an earlier puzzle's \"{earlier}\"")
            };
            field.error::<()>(cause, "give each puzzle its own id; letter case does not count");
        }
    }
    index
}

fn check_part_names(puzzles: &[Puzzle], ids: &[Option<Id>], index: &HashMap<String, usize>) {
    for puzzle in puzzles.iter().filter(|puzzle| !puzzle.id.is_empty()) {
        for part in 0..puzzle.parts().max(1) {
            let other = index.get(&fold(&puzzle.part_label(part)));
            if let Some((id, field)) = other.and_then(|&other| ids[other].as_ref()) {
                let cause = format!("\"{id}\" is also the name of a part of puzzle {}", puzzle.id);
                field.error::<()>(cause, "choose another id, so that an answer can mean only one");
            }
        }
    }
}
