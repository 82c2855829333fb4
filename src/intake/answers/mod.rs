//! Reads a round's submissions files, one after another.

mod coverage;
mod file;
mod identity;
mod ignored;
mod rows;
mod time_cells;

use std::path::PathBuf;

use file::File;

use super::Files;
use super::columns::Vocabulary;
use super::sheets::Sheet;
use super::times::some_instant;
use crate::base::diagnostic::Result;
use crate::contest::{Builder, Roster};
use crate::keys::Keys;

pub(super) fn read(
    contest: &mut Builder,
    files: &Files,
    vocabulary: &Vocabulary,
    keys: &Keys,
) -> Result<()> {
    let open = |path: &PathBuf| Sheet::open(path, files.encoding, &|cells| vocabulary.fit(cells));
    // A fault in a later file is reported when its turn comes.
    let instant_in = |path: &PathBuf| {
        let (mut alone, mut sheet) = (Builder::new(Roster::default()), open(path).ok()?);
        File::new(&sheet, vocabulary, keys).ok()?.read(&mut sheet, &mut alone, &|| None).ok()?;
        some_instant(&alone)
    };
    let (mut layouts, mut headers) = (Vec::new(), Vec::new());
    for (index, path) in files.submissions.iter().enumerate() {
        let (mut sheet, later) = (open(path)?, &files.submissions[index + 1..]);
        headers.push(sheet.header.cells.clone());
        if later.is_empty() {
            vocabulary.choices.check_used(&headers)?;
        }
        let file = File::new(&sheet, vocabulary, keys)?;
        layouts.push((file.layout.clone(), sheet.header.at(sheet.header.line)));
        file.read(&mut sheet, contest, &|| later.iter().find_map(instant_in))?;
    }
    let uncovered = coverage::notice(&layouts, vocabulary, contest);
    contest.notices(uncovered);
    Ok(())
}
