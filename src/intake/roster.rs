//! Reads a roster.

use std::path::Path;

use itertools::Itertools;

use super::cells::read_yes_no;
use super::columns::{Heading, Names};
use super::table::Table;
use crate::base::diagnostic::{Result, every};
use crate::base::encoding::StatedEncoding;
use crate::base::text::quoted;
use crate::contest::{Entrant, Roster};

const KNOWN_COLUMNS: [&str; 7] =
    ["name", "country", "team", "category", "official", "start", "finish"];

/// The roster, and its table, in which each entrant has a row.
pub(super) fn read(path: &Path, encoding: StatedEncoding, names: Names) -> Result<(Roster, Table)> {
    let (mut table, [contestant]) = Table::read(path, encoding, ["contestant"], names)?;
    table.refuse_misfits()?;
    let (kept, columns): (Vec<usize>, Vec<_>) = named_columns(&mut table)?.into_iter().unzip();
    // An error among the other columns is refused like any faulty value.
    let only_shown = kept
        .iter()
        .zip(&columns)
        .filter(|(_, name)| !["official", "start", "finish"].contains(&&***name));
    only_shown.for_each(|(&at, _)| table.drop_errors(at));
    let mut roster = Roster::new(columns, table.header.notices.clone());
    let known = ["name", "official", "category"].map(|name| Some(kept[roster.column(name)?]));
    every(table.rows.iter().map(|row| {
        let [name, official, category] = known.map(|column| row.given(column));
        let Some(is_official) = official.map_or(Some(true), read_yes_no) else {
            let cause = format!("`official` cannot be {}", quoted(official.unwrap_or_default()));
            let hint = "write yes or no, or leave it empty for yes";
            return Err(row.origin.error(cause, hint).into());
        };
        let categories = category.unwrap_or_default().split(';').map(str::trim);
        Ok(roster.add(Entrant {
            id: row.contestant(contestant)?.to_owned(),
            name: name.map(str::to_owned),
            official: is_official,
            categories: categories.filter(|name| !name.is_empty()).map(str::to_owned).collect(),
            cells: kept.iter().map(|&at| row.cells[at].clone()).collect(),
            origin: row.origin.clone(),
        })?)
    }))?;
    Ok((roster, table))
}

/// The columns that are carried along, each with its position in the file.
fn named_columns(table: &mut Table) -> Result<Vec<(usize, String)>> {
    for known in KNOWN_COLUMNS {
        table.column(known)?;
    }
    let Table { roles, header, .. } = table;
    for (role, header) in
        roles.iter_mut().zip(&header.cells).filter(|(_, header)| !header.is_empty())
    {
        role.get_or_insert_with(|| header.clone());
    }
    let is_name =
        |role: &Option<String>| role.as_deref().and_then(Heading::of) == Some(Heading::Name);
    if let Ok(only) = roles.iter().positions(is_name).exactly_one().map_err(drop) {
        roles[only] = Some("name".into());
    }
    let named = roles.iter().enumerate().filter_map(|(at, role)| Some((at, role.clone()?)));
    Ok(named.filter(|(_, role)| role != "contestant").collect())
}
