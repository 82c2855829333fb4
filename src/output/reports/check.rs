//! What `check` reports of a round, as a table and as JSON.

use itertools::Itertools;
use serde::Serialize;

use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::text::counted;
use crate::keys::{Proof, Proofs, Status, weak_keys};
use crate::output::json::{document, object};
use crate::output::{Cell, Column, Table, Tone};
use crate::round::{Puzzle, Round};

/// One manifest, checked.
pub(crate) struct Checked {
    file: String,
    /// The proofs of its puzzles and of their examples. `None` when the manifest could not be read.
    proven: Option<([Proofs; 2], Round)>,
    /// Errors and warnings.
    pub faults: Vec<Diagnostic>,
}

impl Checked {
    pub fn new(file: String, proven: Result<([Proofs; 2], Round)>) -> Checked {
        match proven {
            Ok((proofs, round)) => {
                let ([own, examples], language) = (&proofs, round.language.language().err());
                let language = language.map_or(Vec::new(), |error| error.diagnostics);
                let weak = weak_keys(&round, own);
                let faults = [&round.warnings[..], &language, &weak, &own.faults, &examples.faults];
                Checked { file, faults: faults.concat(), proven: Some((proofs, round)) }
            }
            Err(error) => Checked { file, proven: None, faults: error.diagnostics },
        }
    }

    pub fn passes(&self) -> bool {
        !self.faults.iter().any(|fault| fault.is_error)
    }

    /// The examples come last.
    fn puzzles(&self) -> impl Iterator<Item = (&Puzzle, &Proof)> {
        self.proven.iter().flat_map(|([own, examples], round)| {
            own.of(round).chain(round.examples.iter().flat_map(|it| examples.of(it)))
        })
    }

    pub fn json(&self) -> impl Serialize {
        let faults = |is_error| {
            let faults = self.faults.iter().filter(move |fault| fault.is_error == is_error);
            faults.map(|it| object! { file: it.file(), line: it.line(), message: &it.cause, hint: &it.hint })
        };
        let body = object! {
            file: &self.file,
            title: self.proven.as_ref().map(|(_, round)| &round.title),
            ok: self.passes(),
            errors: faults(true).collect_vec(),
            warnings: faults(false).collect_vec(),
            puzzles: self.puzzles().map(puzzle_json).collect_vec(),
        };
        document("check", body)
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
        let counts = counts.into_iter().filter(|it| it.0 > 0).map(|(_, text)| text).join(", ");
        format!("{}: {counts}.", if self.passes() { "Passed" } else { "Failed" })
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

fn puzzle_json<'a>((puzzle, proof): (&'a Puzzle, &'a Proof)) -> impl Serialize {
    let ambiguous = puzzle.grid.as_ref().filter(|_| proof.status == Status::Multiple);
    object! {
        id: &puzzle.id,
        status: proof.status.name(),
        solutions: proof.spelt_solutions(puzzle),
        #[serde(flatten)]
        if_ambiguous: ambiguous.map(|grid| object! {
            differences: proof.cells_in_doubt(&grid.board).iter().map(ToString::to_string).collect_vec(),
            key_affected: proof.key_affected,
        }),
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
