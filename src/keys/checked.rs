//! What `check` reports of a round, as a table and as JSON.

use serde::Serialize;

use super::weak::weak_keys;
use super::{Proof, Proofs, Status};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::text::counted;
use crate::output::json::Document;
use crate::output::{Cell, Column, Table, Tone};
use crate::round::{Puzzle, Round};

/// One manifest, checked.
pub(crate) struct Checked {
    file: String,
    /// `None` when the manifest could not be read.
    proven: Option<(Proofs, Round)>,
    /// Errors and warnings.
    pub faults: Vec<Diagnostic>,
}

#[derive(Serialize)]
struct Body<'a> {
    file: &'a str,
    title: Option<&'a str>,
    ok: bool,
    errors: Vec<Fault<'a>>,
    warnings: Vec<Fault<'a>>,
    puzzles: Vec<Entry<'a>>,
}

#[derive(Serialize)]
struct Fault<'a> {
    file: Option<&'a str>,
    line: Option<u64>,
    message: &'a str,
    hint: Option<&'a str>,
}

#[derive(Serialize)]
struct Entry<'a> {
    id: &'a str,
    status: &'static str,
    solutions: Vec<String>,
    #[serde(flatten)]
    doubt: Option<Doubt>,
    solve_ms: f64,
}

/// Only an ambiguous puzzle has these.
#[derive(Serialize)]
struct Doubt {
    differences: Vec<String>,
    key_affected: Option<bool>,
}

impl Checked {
    pub fn new(file: String, proven: Result<(Proofs, Round)>) -> Checked {
        match proven {
            Ok((proofs, round)) => {
                let faults = [&round.warnings[..], &weak_keys(&round, &proofs), &proofs.faults];
                Checked { file, faults: faults.concat(), proven: Some((proofs, round)) }
            }
            Err(error) => Checked { file, proven: None, faults: error.diagnostics },
        }
    }

    pub fn passes(&self) -> bool {
        self.proven.as_ref().is_some_and(|(proofs, _)| proofs.is_sound())
    }

    fn puzzles(&self) -> impl Iterator<Item = (&Puzzle, &Proof)> {
        self.proven.iter().flat_map(|(proofs, round)| proofs.of(round))
    }

    pub fn document(&self) -> impl Serialize {
        let (mut errors, mut warnings) = (Vec::new(), Vec::new());
        for fault in &self.faults {
            let line = fault.line();
            let (file, message, hint) = (fault.file(), &*fault.cause, fault.hint.as_deref());
            let list = if fault.is_error { &mut errors } else { &mut warnings };
            list.push(Fault { file, line, message, hint });
        }
        let title = self.proven.as_ref().map(|(_, round)| round.title.as_str());
        let (file, ok, puzzles) = (&self.file, self.passes(), self.puzzles().map(entry).collect());
        Document::new("check", Body { file, title, ok, errors, warnings, puzzles })
    }

    /// A table for each round that could be read or, `as_one`, a single table for them all.
    pub fn tables(rounds: &[Checked], as_one: bool) -> Vec<Table<'_>> {
        if as_one {
            let rows = rounds.iter().flat_map(Checked::rows).collect();
            return vec![Table::of_rows("Check", columns(true, true), rows)];
        }
        rounds.iter().filter_map(|round| round.table(rounds.len() > 1)).collect()
    }

    fn table(&self, with_file: bool) -> Option<Table<'_>> {
        let (_, round) = self.proven.as_ref()?;
        let title =
            if with_file { format!("{}: {}", self.file, round.title) } else { round.title.clone() };
        let columns = columns(
            self.puzzles().any(|(puzzle, _)| puzzle.name.is_some()),
            self.puzzles().any(|(puzzle, proof)| detail(puzzle, proof).is_some()),
        );
        Some(Table::of_rows(title, columns, self.rows().collect()).note(self.summary()))
    }

    fn rows(&self) -> impl Iterator<Item = Vec<Cell<'_>>> {
        self.puzzles().map(|(puzzle, proof)| {
            let tone = match proof.status {
                Status::Unique | Status::Optimal => Tone::Good,
                Status::Unproven | Status::Undecided => Tone::Doubt,
                Status::Multiple | Status::None | Status::Mismatch => Tone::Bad,
            };
            vec![
                self.file.as_str().into(),
                puzzle.id.as_str().into(),
                puzzle.name.as_deref().into(),
                Cell::text(proof.status.name()).tone(tone),
                detail(puzzle, proof).into(),
            ]
        })
    }

    fn summary(&self) -> String {
        let count =
            |test: fn(Status) -> bool| self.puzzles().filter(|(_, it)| test(it.status)).count();
        let (unproven, failed) = (count(|it| it == Status::Unproven), count(|it| !it.passes()));
        let errors = self.faults.iter().filter(|fault| fault.is_error).count();
        let warnings = self.faults.len() - errors;
        let counts = [
            (1, format!("{} proven", counted(count(Status::passes) - unproven, "puzzle"))),
            (unproven, format!("{unproven} unproven")),
            (failed, format!("{failed} failed")),
            (errors, counted(errors, "error")),
            (warnings, counted(warnings, "warning")),
        ];
        let counts: Vec<_> =
            counts.into_iter().filter(|it| it.0 > 0).map(|(_, text)| text).collect();
        format!("{}: {}.", if self.passes() { "Passed" } else { "Failed" }, counts.join(", "))
    }
}

fn columns(has_names: bool, has_details: bool) -> Vec<Column> {
    vec![
        Column::text("round").for_reading(false),
        Column::text("puzzle"),
        Column::text("name").optional(1).for_reading(has_names),
        Column::text("status"),
        Column::text("detail").for_reading(has_details),
    ]
}

fn entry<'a>((puzzle, proof): (&'a Puzzle, &'a Proof)) -> Entry<'a> {
    let doubt =
        puzzle.grid.as_ref().filter(|_| proof.status == Status::Multiple).map(|grid| Doubt {
            differences: proof.cells_in_doubt(grid.shape).iter().map(ToString::to_string).collect(),
            key_affected: proof.key_affected,
        });
    Entry {
        id: &puzzle.id,
        status: proof.status.name(),
        solutions: proof.spelt_solutions(puzzle),
        doubt,
        solve_ms: proof.time.as_nanos().div_ceil(1000) as f64 / 1000.0,
    }
}

fn detail(puzzle: &Puzzle, proof: &Proof) -> Option<String> {
    let fixed = match (proof.status, proof.key_affected) {
        (Status::Unique, _) => {
            return proof.key.assigned.as_ref().map(|name| format!("takes {name}"));
        }
        (Status::Optimal, _) => return Some(format!("the best claim earns {}", proof.key.points)),
        (Status::Unproven, _) if proof.key.parts.is_empty() => "has no key",
        (Status::Unproven, _) if puzzle.answer.is_empty() => "uses the stated solution",
        (Status::Unproven, _) => "uses the stated answer",
        (Status::Multiple, Some(true)) => "the key is affected",
        (Status::Multiple, Some(false)) => "the key is not affected",
        (Status::Multiple, None) => "the key may be affected",
        (Status::None, _) => "no solution",
        (Status::Mismatch, _) => "what is stated is not what is proven",
        (Status::Undecided, _) => "the search did not finish",
    };
    Some(fixed.to_owned())
}
