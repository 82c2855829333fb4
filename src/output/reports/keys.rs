//! The official keys as a table and as JSON.

use itertools::Itertools;
use serde::Serialize;

use crate::base::points::Points;
use crate::keys::{Proof, Proofs, Status};
use crate::output::json::{document, object};
use crate::output::{Cell, Column, Table, Tone};
use crate::round::{Puzzle, Round};

#[derive(Serialize)]
struct KeyLine<'a> {
    id: &'a str,
    name: Option<&'a str>,
    points: Points,
    status: &'static str,
    key: &'a [String],
    /// The cells that each part reads, as the manifest names them.
    cells: Vec<&'a str>,
    solution: Option<String>,
    assigned: Option<&'a str>,
}

fn key_line<'a>((puzzle, proof): (&'a Puzzle, &'a Proof)) -> KeyLine<'a> {
    let cells = puzzle.key.iter().filter(|_| proof.key.from_grid);
    KeyLine {
        id: &puzzle.id,
        name: puzzle.name.as_deref(),
        points: proof.key.points,
        status: proof.status.name(),
        key: &proof.key.parts,
        cells: cells.map(|part| part.text.as_str()).collect(),
        solution: proof.spelt_solutions(puzzle).pop(),
        assigned: proof.key.assigned.as_deref(),
    }
}

pub(crate) fn json<'a>(round: &'a Round, proofs: &'a Proofs) -> impl Serialize {
    let puzzles = proofs.of(round).map(key_line).collect_vec();
    document("keys", object! { title: &round.title, puzzles })
}

pub(crate) fn table<'a>(round: &'a Round, proofs: &'a Proofs) -> Table<'a> {
    let lines: Vec<_> = proofs.of(round).map(key_line).collect();
    let is_unproven = |line: &KeyLine| line.status == Status::Unproven.name();
    let any_unproven = lines.iter().any(is_unproven);
    let columns = vec![
        Column::text("puzzle"),
        Column::text("name").optional(2).for_reading(lines.iter().any(|it| it.name.is_some())),
        Column::number("points"),
        Column::text("status").for_reading(any_unproven),
        Column::text("key"),
        Column::text("cells").optional(1).for_reading(lines.iter().any(|it| !it.cells.is_empty())),
        Column::text("assigned").for_reading(lines.iter().any(|it| it.assigned.is_some())),
        Column::text("solution").for_reading(false),
    ];
    let row = |line: KeyLine<'a>| {
        let tone = if is_unproven(&line) { Tone::Doubt } else { Tone::Plain };
        vec![
            line.id.into(),
            line.name.into(),
            line.points.into(),
            Cell::text(line.status).tone(tone),
            Cell::key(line.key.join(", ")).tone(Tone::Strong),
            line.cells.join(", ").into(),
            line.assigned.into(),
            line.solution.map(Cell::key).into(),
        ]
    };
    let mut table = Table::of_rows(&round.title, columns, lines.into_iter().map(row).collect());
    if any_unproven {
        table = table.note("An unproven key is the author's, and was not found by solving.");
    }
    if round.groups.iter().any(|group| !group.ladder.is_empty()) {
        table =
            table.note("A group's points go by how many of its puzzles are solved, not by which.");
    }
    table
}
