//! Reads a round's submissions files, one after another.

mod cells;
mod coverage;
mod file;
mod halves;
mod identity;
mod ignored;
mod marks;
mod order;
mod rows;
mod summaries;

use std::collections::HashSet;
use std::path::PathBuf;

use file::{File, Reading};

use super::columns::Vocabulary;
use super::rulings::RowRulings;
use super::sheets::Sheet;
use super::times::some_instant;
use super::{Files, Inspection, files};
use crate::base::diagnostic::Result;
use crate::contest::{Builder, Roster};

pub(super) fn read(
    contest: &mut Builder,
    files: &Files,
    vocabulary: &Vocabulary,
    rulings: &RowRulings,
    log: &mut Vec<Inspection>,
) -> Result<()> {
    let open = |path: &PathBuf| Sheet::open(path, files.encoding, &|cells| vocabulary.fit(cells));
    // A fault in a later file is reported when its turn comes.
    let instant_in = |path: &PathBuf| {
        let (mut alone, mut sheet) = (Builder::new(Roster::default()), open(path).ok()?);
        let (mut reading, mut roles) =
            (Reading::new(vocabulary, rulings), vec![None; sheet.header.cells.len()]);
        File::new(&sheet, &mut reading, &mut roles)
            .ok()?
            .read(&mut sheet, &mut alone, &|| None)
            .ok()?;
        some_instant(&alone)
    };
    let (mut reading, mut layouts, mut headers) =
        (Reading::new(vocabulary, rulings), Vec::new(), Vec::new());
    let mut tables = HashSet::new();
    for (index, path) in files.submissions.iter().enumerate() {
        let (mut sheet, later) = (open(path)?, &files.submissions[index + 1..]);
        // A workbook may be named with its sheet and without, and would then agree with itself.
        let table = (files::identity(path).0, sheet.header.sheet.clone());
        if vocabulary.round.settings.scoring.double_entry && !tables.insert(table) {
            return Err(files::named_twice(path).into());
        }
        headers.push(sheet.header.cells.clone());
        let inspection = log.push_mut(Inspection::new("submissions", &sheet.header));
        let file = File::new(&sheet, &mut reading, &mut inspection.roles);
        if later.is_empty() {
            vocabulary.choices.check_used(&headers)?;
        }
        let (file, first_row) = (file?, contest.rows);
        layouts.push((file.layout.clone(), sheet.header.at(sheet.header.line)));
        let read = file.read(&mut sheet, contest, &|| later.iter().find_map(instant_in));
        inspection.add_submissions(contest, first_row, vocabulary.round);
        read?;
    }
    let uncovered = coverage::notice(&layouts, vocabulary, contest);
    contest.notices(uncovered);
    Ok(())
}
