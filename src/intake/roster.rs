//! Who has entered, and what is known of them.

use std::path::Path;
use std::sync::Arc;

use super::Notice;
use super::columns::{Choices, Heading};
use super::table::{Table, TableRow};
use super::texts::Texts;
use super::values::read_yes_no;
use crate::base::diagnostic::Result;
use crate::base::encoding::StatedEncoding;
use crate::base::text::{fold, quoted};

const KNOWN_COLUMNS: [&str; 7] =
    ["name", "country", "team", "category", "official", "start", "finish"];

/// A roster file. The default is the empty one of a round that has none.
#[derive(Clone, Debug, Default)]
pub(crate) struct Roster {
    pub file: Option<Arc<str>>,
    /// Every column but `contestant`, in file order. The known ones are spelt `name`, `country`,
    /// `team`, `category`, `official`, `start` and `finish`; the others as the file has them.
    pub columns: Vec<String>,
    pub entrants: Vec<Entrant>,
    pub notice: Option<Notice>,
    folded_ids: Texts,
}

/// One row of a roster.
#[derive(Clone, Debug)]
pub(crate) struct Entrant {
    pub id: String,
    pub line: u64,
    pub official: bool,
    pub categories: Vec<String>,
    /// One for each of the roster's columns, perhaps empty.
    pub cells: Vec<String>,
}

impl Roster {
    pub fn read(path: &Path, encoding: StatedEncoding, choices: &Choices) -> Result<Roster> {
        let (mut table, [contestant]) = Table::read(path, encoding, ["contestant"], choices)?;
        let (kept, columns): (Vec<_>, _) = named_columns(&table, contestant)?.into_iter().unzip();
        let mut roster = Roster {
            file: Some(table.file.clone()),
            columns,
            notice: table.notice.take(),
            ..Roster::default()
        };
        let (official, category) = (roster.column("official"), roster.column("category"));
        let mut faults = Vec::new();
        for TableRow { line, mut cells } in std::mem::take(&mut table.rows) {
            let id = std::mem::take(&mut cells[contestant]);
            let cells: Vec<_> = kept.iter().map(|&at| std::mem::take(&mut cells[at])).collect();
            let cell = |column: Option<usize>| column.map_or("", |at| cells[at].as_str());
            let is_official =
                if cell(official).is_empty() { Some(true) } else { read_yes_no(cell(official)) };
            if is_official.is_none() {
                let cause = format!("`official` cannot be {}", quoted(cell(official)));
                faults.push(table.fault(line, cause, "write yes or no, or leave it empty for yes"));
            }
            let categories =
                cell(category).split(';').map(str::trim).filter(|name| !name.is_empty());
            let categories = categories.map(str::to_owned).collect();
            if id.is_empty() {
                faults.push(table.fault(
                    line,
                    "this row names no contestant",
                    "fill that in, or delete the row",
                ));
            } else if let Some(first) = roster.find(&id) {
                let cause = format!(
                    "{} is in the roster twice: here and on line {}",
                    quoted(&id),
                    first.line
                );
                faults.push(table.fault(
                    line,
                    cause,
                    "keep one row, or tell two people apart by their ids",
                ));
            } else {
                roster.folded_ids.add(&fold(&id));
                let official = is_official != Some(false);
                roster.entrants.push(Entrant { id, line, official, categories, cells });
            }
        }
        if faults.is_empty() { Ok(roster) } else { Err(faults.into()) }
    }

    /// The index of a column, whatever its case.
    pub fn column(&self, name: &str) -> Option<usize> {
        let name = fold(name);
        self.columns.iter().position(|column| fold(column) == name)
    }

    /// The entrant with this id, whatever its case, surrounding space and Unicode form.
    pub fn find(&self, id: &str) -> Option<&Entrant> {
        Some(&self.entrants[self.folded_ids.find(&fold(id))? as usize])
    }
}

impl Entrant {
    pub fn is_in(&self, category: &str) -> bool {
        let category = fold(category);
        self.categories.iter().any(|own| fold(own) == category)
    }
}

/// The columns that are carried along, each with its position in the file.
fn named_columns(table: &Table, contestant: usize) -> Result<Vec<(usize, String)>> {
    let mut names = table.header.cells.clone();
    names[contestant].clear();
    for known in KNOWN_COLUMNS {
        if let Some(at) = table.column(known)?.filter(|&at| at != contestant) {
            names[at] = known.to_owned();
        }
    }
    let usual: Vec<_> =
        (0..names.len()).filter(|&at| Heading::of(&names[at]) == Some(Heading::Name)).collect();
    if let [only] = usual[..] {
        names[only] = "name".to_owned();
    }
    Ok(names.into_iter().enumerate().filter(|(_, name)| !name.is_empty()).collect())
}
