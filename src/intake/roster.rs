//! Reads a roster.

use std::path::Path;

use foldhash::HashMap;
use itertools::Itertools;

use super::Entry;
use super::cells::read_yes_no;
use super::columns::{Heading, Names};
use super::table::Table;
use crate::base::diagnostic::{Result, every};
use crate::base::encoding::StatedEncoding;
use crate::base::origin::Origin;
use crate::base::text::{fold, quoted};
use crate::contest::{Entrant, Roster};

const KNOWN_COLUMNS: [&str; 9] =
    ["name", "country", "team", "category", "official", "start", "finish", "aliases", "born"];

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
    let known = known_columns(&roster);
    every(table.rows.iter().map(|row| {
        let cells = kept.iter().map(|&at| row.cells[at].clone()).collect();
        Ok(roster.add(entrant(row.contestant(contestant)?, row.origin.clone(), cells, known)?)?)
    }))?;
    Ok((roster, table))
}

/// The roster, and after it those of `entries` whom it does not have.
pub(super) fn join(mut roster: Roster, entries: &[&Entry]) -> Result<Roster> {
    let new = entries.iter().filter(|entry| roster.find(&entry.id).is_none()).collect_vec();
    let names = new.iter().flat_map(|entry| &entry.cells).map(|(name, _)| &**name).unique();
    let positions: HashMap<_, _> = names.map(|name| (name, roster.add_column(name))).collect();
    let known = known_columns(&roster);
    for Entry { receipt, id, cells: own } in new {
        // It is an alias of an earlier entry.
        if roster.find(id).is_some() {
            continue;
        }
        let mut cells = vec![String::new(); roster.columns.len()];
        own.iter().for_each(|(name, text)| cells[positions[&**name]].clone_from(text));
        roster.add(entrant(id, Origin::Receipt(*receipt), cells, known)?)?;
        roster.is_given = true;
    }
    Ok(roster)
}

fn known_columns(roster: &Roster) -> [Option<usize>; 4] {
    ["name", "official", "category", "aliases"].map(|name| roster.column(name))
}

fn entrant(
    id: &str,
    origin: Origin,
    cells: Vec<String>,
    known: [Option<usize>; 4],
) -> Result<Entrant> {
    let [name, official, category, aliases] =
        known.map(|column| Some(&*cells[column?]).filter(|text| !text.is_empty()));
    let Some(is_official) = official.map_or(Some(true), read_yes_no) else {
        let cause = format!("`official` cannot be {}", quoted(official.unwrap_or_default()));
        return Err(origin.error(cause, "write yes or no, or leave it empty for yes").into());
    };
    let split = |cell: Option<&str>| {
        let entries = cell.unwrap_or_default().split(';').map(str::trim);
        entries.filter(|it| !fold(it).is_empty()).map(str::to_owned).collect()
    };
    Ok(Entrant {
        id: id.to_owned(),
        name: name.map(str::to_owned),
        official: is_official,
        categories: split(category),
        aliases: split(aliases),
        cells,
        origin,
    })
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
