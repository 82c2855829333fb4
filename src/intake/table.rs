//! A small table held whole: a roster, starts, rulings or scores.

use std::path::Path;

use super::columns::{Choices, Heading, squeeze};
use super::sheets::{Fit, Header, Record, Sheet, StrayQuote};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::encoding::StatedEncoding;
use crate::base::notice::Notice;
use crate::base::origin::Origin;
use crate::base::spreadsheet::unguarded;
use crate::round::Role;

/// A table with this many faults is no such table at all.
const MOST_FAULTS: usize = 100;

/// The rows below a header, in any format that submissions may have.
#[derive(Debug)]
pub(super) struct Table {
    pub header: Header,
    /// Blank rows are left out.
    pub rows: Vec<TableRow>,
    /// Says that its code page was guessed.
    pub notice: Option<Notice>,
}

/// One row of a [`Table`].
#[derive(Debug)]
pub(super) struct TableRow {
    pub origin: Origin,
    /// One for each header, without surrounding space.
    pub cells: Vec<String>,
}

impl TableRow {
    /// The cell in a column, unless the table has no such column or the cell is empty.
    pub fn given(&self, column: Option<usize>) -> Option<&str> {
        Some(&*self.cells[column?]).filter(|text| !text.is_empty())
    }
}

impl Table {
    /// Reads the table that has the `needed` columns, and gives the index of each. `contestant` is
    /// also found under its usual other headers, and under one that `choices` name.
    pub fn read<const N: usize>(
        path: &Path,
        encoding: StatedEncoding,
        needed: [&str; N],
        choices: &Choices,
    ) -> Result<(Table, [usize; N])> {
        let fit = |cells: &[String]| {
            let found =
                needed.iter().filter(|name| !candidates(cells, name, choices).is_empty()).count();
            Fit {
                is_complete: found == N,
                known: found + cells.iter().filter_map(|cell| Heading::of(cell)).count(),
            }
        };
        let mut sheet = Sheet::open(path, encoding, &fit)?;
        let mut table = Table {
            header: sheet.header.clone(),
            rows: Vec::new(),
            notice: sheet.encoding_notice(),
        };
        let mut columns = [0; N];
        for (column, name) in columns.iter_mut().zip(needed) {
            let found = table.only(name, candidates(&table.header.cells, name, choices))?;
            *column = found.ok_or_else(|| table.lacks(name, &needed))?;
        }
        let mut faults = Vec::new();
        sheet.each_row(|record| {
            faults.extend(table.add_row(record).err());
            faults.len() < MOST_FAULTS
        })?;
        if faults.is_empty() { Ok((table, columns)) } else { Err(faults.into()) }
    }

    fn add_row(&mut self, record: Record) -> Result<(), Diagnostic> {
        if let Some(cause) =
            self.header.misfit(record).or(record.stray_quote.map(StrayQuote::describe))
        {
            let hint = "mend the row, or write the table in a spreadsheet and save it from there";
            return Err(self.header.at(record.line).error(cause, hint));
        }
        let cell = |column| unguarded(record.cell(column)).to_owned();
        let cells: Vec<_> = (0..self.header.cells.len()).map(cell).collect();
        if cells != self.header.cells && cells.iter().any(|cell| !cell.is_empty()) {
            self.rows.push(TableRow { origin: self.header.at(record.line), cells });
        }
        Ok(())
    }

    /// The index of an optional column. Two such columns are an error.
    pub fn column(&self, name: &str) -> Result<Option<usize>> {
        self.only(name, candidates(&self.header.cells, name, &Choices::default()))
    }

    pub fn only(&self, name: &str, columns: Vec<usize>) -> Result<Option<usize>> {
        if columns.len() < 2 {
            return Ok(columns.first().copied());
        }
        let cause =
            format!("more than one column could be the {name}: {}", self.header.list(columns));
        Err(self.header.error(cause, format!("head the right one `{name}`, and no other")).into())
    }

    pub fn lacks(&self, name: &str, needed: &[&str]) -> Diagnostic {
        let cause =
            format!("there is no `{name}` column; the headers are {}", self.header.list_all());
        let hint = format!("this table needs a header row with `{}`", needed.join("`, `"));
        self.header.error(cause, hint)
    }
}

/// The columns with the best claim to be `name`.
pub(super) fn candidates(headers: &[String], name: &str, choices: &Choices) -> Vec<usize> {
    let (role, usual): (_, &[Heading]) = match name {
        "contestant" => {
            (Some(Role::Contestant), &[Heading::Contestant, Heading::Address, Heading::Name])
        }
        "time" => (Some(Role::Time), &[Heading::Start, Heading::Completion, Heading::Time]),
        _ => (None, &[]),
    };
    let having = |test: &dyn Fn(&str) -> bool| {
        (0..headers.len()).filter(|&at| test(&headers[at])).collect::<Vec<_>>()
    };
    let exact = having(&|header| squeeze(header) == name);
    let chosen = role.map(|role| choices.headed_as(role, headers));
    let usual = usual.iter().map(|&heading| having(&|header| Heading::of(header) == Some(heading)));
    std::iter::once(exact)
        .chain(chosen)
        .chain(usual)
        .find(|columns| !columns.is_empty())
        .unwrap_or_default()
}
