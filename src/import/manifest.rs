//! Writes a draft as a `[[puzzle]]` table that the manifest reader is known to accept.

use itertools::Itertools;

use super::clue::Clue;
use super::draft::{Draft, Loss};
use super::tables::{RuleTable, cell_list, picture, quoted, tables};
use super::{Imported, MOST_BYTES, Refusal, drawings, refusal, too_large};
use crate::base::diagnostic::Diagnostic;
use crate::base::text::{list, printable};
use crate::puzzle::grid::{Symbols, names_of, usual_boxes};
use crate::round::Round;

/// Of each kind of loss, the comment lists this many places.
const MOST_PLACES: usize = 40;

pub(super) fn write(mut draft: Draft, id: u64) -> Result<Imported, Refusal> {
    let symbols: Vec<char> = match draft.from_zero {
        true => "0123456789ABCDEF".chars().take(draft.board.size).collect(),
        false => Symbols::standard(draft.board.size).chars().to_vec(),
    };
    let grid = grid_fields(&mut draft, &symbols);
    try_out(&grid, &[])
        .map_err(|cause| refusal(cause, "mend the puzzle in the program that made it"))?;
    let rules = rules_field(&accepted_tables(&mut draft, &grid)?);
    let mut lines = vec!["[[puzzle]]".to_owned(), format!("id = \"{id}\"")];
    lines.extend(
        (!draft.title.is_empty())
            .then(|| format!("name = {}", quoted(&draft.title.replace('\n', " ")))),
    );
    lines.push(format!("source = {}", quoted(&credit(&draft))));
    if draft.key.is_empty() {
        lines
            .push("# Add `points` and `key` here, unless the round's [defaults] give them.".into());
    } else {
        let mut parts =
            draft.key.iter().map(|cells| format!("\"{}\"", cell_list(&draft.board, cells)));
        lines.push(format!("key = [{}]", parts.join(", ")));
        lines.push("# Add `points` here, unless the round's [defaults] give them.".into());
    }
    lines.extend(comments(&draft).iter().map(|line| format!("# {}", printable(line))));
    lines.extend((!draft.text.is_empty()).then(|| format!("text = {}", quoted(&draft.text))));
    lines.push(grid + &rules + &list_field("marks", drawings::entries(&draft.drawings).iter()));
    if let Some(values) = &draft.solution {
        let symbol = |cell| symbols[usize::from(values[draft.board.index(cell)]) - 1];
        lines.push(format!("solution = {}", picture(&draft.board, symbol)));
    }
    let table = lines.join("\n") + "\n";
    if table.len() > MOST_BYTES {
        return Err(too_large());
    }
    Ok(Imported { table, warnings: warnings(&draft, id) })
}

/// The size, boxes, symbols and givens. The givens leave the draft's clues.
fn grid_fields(draft: &mut Draft, symbols: &[char]) -> String {
    let board = &draft.board;
    let mut givens = vec![None; board.size.pow(2)];
    draft.clues.retain(|clue| match clue {
        Clue::Candidates(cell, values) if values.len() == 1 => {
            *givens[board.index(*cell)].get_or_insert(values[0]) != values[0]
        }
        _ => true,
    });
    let mut lines = vec![format!("size = {}", board.size)];
    if board.boxes != usual_boxes(board.size) {
        let boxes =
            board.boxes.map_or("none".into(), |(rows, columns)| format!("{rows}x{columns}"));
        lines.push(format!("boxes = \"{boxes}\""));
    }
    if draft.from_zero {
        lines.push(format!("symbols = \"{}\"", String::from_iter(symbols)));
    }
    if givens.iter().any(Option::is_some) {
        let sign =
            |cell| givens[board.index(cell)].map_or('.', |value| symbols[usize::from(value) - 1]);
        lines.push(format!("grid = {}", picture(board, sign)));
    }
    lines.join("\n")
}

fn rules_field(tables: &[RuleTable]) -> String {
    list_field("rules", tables.iter().map(|table| &table.text))
}

fn list_field<'a>(name: &str, entries: impl Iterator<Item = &'a String>) -> String {
    let entries: String = entries.map(|entry| format!("  {entry},\n")).collect();
    if entries.is_empty() { entries } else { format!("\n{name} = [\n{entries}]") }
}

/// Other programs allow what our rules do not, such as a clone that is turned. Such a clue
/// becomes a formula if it can, and is lost if it cannot.
fn accepted_tables(draft: &mut Draft, grid: &str) -> Result<Vec<RuleTable>, Refusal> {
    let board = &draft.board.clone();
    let wanted = tables(board, &draft.clues, &draft.only_where_marked);
    if try_out(grid, &wanted).is_ok() {
        return Ok(wanted);
    }
    let (mut accepted, mut bytes) = (Vec::new(), 0);
    for table in wanted {
        let Err(why) = try_out(grid, std::slice::from_ref(&table)) else {
            accepted.push(table);
            continue;
        };
        let as_formula = |clue: &Clue| {
            let condition = clue.condition(board)?;
            Clue::formula(format!("As for `{}`", table.rule), &clue.cells(), || condition).ok()
        };
        let formulas =
            table.clues.iter().map(as_formula).collect::<Option<Vec<_>>>().unwrap_or_default();
        let formulas = tables(board, &formulas, &[]);
        bytes += formulas.iter().map(|table| table.text.len()).sum::<usize>();
        if bytes > MOST_BYTES {
            return Err(too_large());
        } else if formulas.is_empty() || try_out(grid, &formulas).is_err() {
            let cells: Vec<_> = table.clues.iter().flat_map(Clue::cells).collect();
            draft.lose(table.rule, &names_of(&cells), &why);
        } else {
            accepted.extend(formulas);
        }
    }
    Ok(accepted)
}

/// The manifest reader's first complaint about a puzzle with these fields.
fn try_out(grid: &str, tables: &[RuleTable]) -> Result<(), String> {
    let head = "format = 1\ntitle = \"Trial\"\n[[puzzle]]\nid = 1\npoints = 1\nkey = [\"row 1\"]";
    let trial = Round::parse("", &format!("{head}\n{grid}{}", rules_field(tables)));
    trial.map(drop).map_err(|error| {
        let first = error.diagnostics.into_iter().find(|fault| fault.is_error);
        first.map(|fault| fault.cause).unwrap_or_default()
    })
}

fn name(loss: &Loss, places: &[String]) -> String {
    times(&loss.what, places.len())
}

fn times(what: &str, count: usize) -> String {
    if count == 1 { what.to_owned() } else { format!("{what} ({count} times)") }
}

fn only_drawn(draft: &Draft) -> Option<String> {
    let kinds = draft.only_drawn.iter().map(|(what, &count)| times(what, count)).join(", ");
    Some(kinds).filter(|kinds| !kinds.is_empty())
}

/// The credit travels into the booklet, so it too says when the puzzle is not the setter's whole.
fn credit(draft: &Draft) -> String {
    let setter =
        (!draft.author.is_empty()).then(|| format!("By {}. ", draft.author.replace('\n', " ")));
    let lost = list(draft.losses.iter().map(|(loss, places)| name(loss, places)));
    let lacks = if draft.losses.is_empty() { String::new() } else { format!(", without: {lost}") };
    format!("{}Imported from {}{lacks}.", setter.unwrap_or_default(), draft.origin)
}

fn comments(draft: &Draft) -> Vec<String> {
    let mut lines = draft.remarks.clone();
    lines.extend(
        only_drawn(draft).map(|kinds| format!("ONLY DRAWN, in `marks`, with no rule: {kinds}.")),
    );
    if !draft.losses.is_empty() {
        lines.push(
            "NOT IMPORTED. If any of this is a clue, this is not yet the setter's puzzle:".into(),
        );
    }
    for (loss, places) in &draft.losses {
        lines.push(format!("- {}: {}", name(loss, places), loss.why));
        let places: Vec<_> = places.iter().filter(|it| !it.is_empty()).cloned().collect();
        let on_a_line = if places.iter().all(|place| place.len() < 12) { 8 } else { 1 };
        let listed = places.chunks(on_a_line).take(MOST_PLACES);
        lines.extend(listed.map(|places| format!("    {}", places.join(", "))));
        lines.extend((places.len() > on_a_line * MOST_PLACES).then(|| "    and more".to_owned()));
    }
    lines
}

fn warnings(draft: &Draft, id: u64) -> Vec<Diagnostic> {
    let remark =
        |it| Diagnostic { hint: None, ..Diagnostic::warning(format!("puzzle {id}: {it}"), "") };
    let remarks = draft.remarks.iter().map(remark);
    let line =
        |(loss, places): (&Loss, &Vec<_>)| format!("\n- {}: {}", name(loss, places), loss.why);
    let lost: String = draft.losses.iter().map(line).collect();
    let lost = (!lost.is_empty()).then(|| {
        Diagnostic::warning(
            format!("puzzle {id} is not whole, as this was not imported:{lost}"),
            "a comment in the puzzle says where each was; write those that are clues as `rules`,\n\
             or give the puzzle `unproven = true` and the setter's `solution`",
        )
    });
    let drawn = only_drawn(draft).map(|kinds| {
        Diagnostic::warning(
            format!("puzzle {id} has drawings that mean nothing to the solver: {kinds}"),
            "they are in its `marks`; write each that is a clue as a rule, in place of its mark",
        )
    });
    remarks.chain(drawn).chain(lost).collect()
}
