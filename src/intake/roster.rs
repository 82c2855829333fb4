//! Reads a roster.

use std::path::Path;

use super::columns::{Choices, Heading};
use super::table::Table;
use super::values::read_yes_no;
use crate::base::diagnostic::{Result, every};
use crate::base::encoding::StatedEncoding;
use crate::base::text::quoted;
use crate::contest::{Entrant, Roster};

const KNOWN_COLUMNS: [&str; 7] =
    ["name", "country", "team", "category", "official", "start", "finish"];

pub(super) fn read(path: &Path, encoding: StatedEncoding, choices: &Choices) -> Result<Roster> {
    let (table, [contestant]) = Table::read(path, encoding, ["contestant"], choices)?;
    let (kept, columns): (Vec<usize>, _) = named_columns(&table, contestant)?.into_iter().unzip();
    let mut roster = Roster::new(columns, table.notice);
    let known = ["name", "official", "category"].map(|name| Some(kept[roster.column(name)?]));
    every(table.rows.iter().map(|row| {
        let [name, official, category] = known.map(|column| row.given(column));
        let Some(is_official) = official.map_or(Some(true), read_yes_no) else {
            let cause = format!("`official` cannot be {}", quoted(official.unwrap_or_default()));
            let hint = "write yes or no, or leave it empty for yes";
            return Err(row.origin.error(cause, hint).into());
        };
        let Some(id) = row.given(Some(contestant)) else {
            let hint = "fill that in, or delete the row";
            return Err(row.origin.error("this row names no contestant", hint).into());
        };
        let categories = category.unwrap_or_default().split(';').map(str::trim);
        Ok(roster.add(Entrant {
            id: id.to_owned(),
            name: name.map(str::to_owned),
            official: is_official,
            categories: categories.filter(|name| !name.is_empty()).map(str::to_owned).collect(),
            cells: kept.iter().map(|&at| row.cells[at].clone()).collect(),
            origin: row.origin.clone(),
        })?)
    }))?;
    Ok(roster)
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
