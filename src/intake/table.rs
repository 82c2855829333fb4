//! A small table held whole: a roster, starts, rulings or scores.

use std::path::Path;

use itertools::Itertools;

use super::cells::{Cell, Kind, check_id};
use super::columns::{Heading, Names};
use super::sheets::{Fit, Flaw, Header, Record, Sheet};
use super::times::date_column;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::encoding::StatedEncoding;
use crate::base::notice::Facts;
use crate::base::origin::Origin;
use crate::base::text::clipped;

/// A table with this many faults is no such table at all.
const MOST_FAULTS: usize = 100;

/// The rows below a header, in any format that submissions may have.
#[derive(Debug)]
pub(super) struct Table {
    pub header: Header,
    /// Blank rows are left out.
    pub rows: Vec<TableRow>,
    /// What each column has been taken for.
    pub roles: Vec<Option<String>>,
    names: Names,
}

/// One row of a [`Table`].
#[derive(Debug)]
pub(super) struct TableRow {
    pub origin: Origin,
    /// One for each header.
    pub cells: Vec<String>,
    kinds: Vec<Kind>,
    flaw: Option<Flaw>,
    /// Why its cells may not stand under their headers, and whether a judge can vouch that they do.
    pub misfit: Option<(String, bool)>,
}

impl TableRow {
    pub fn cell(&self, column: usize) -> Cell<'_> {
        Cell { text: &self.cells[column], kind: self.kinds[column] }
    }

    /// The cell in a column, unless the table has no such column or the cell is empty.
    pub fn given(&self, column: Option<usize>) -> Option<&str> {
        Some(&*self.cells[column?]).filter(|text| !text.is_empty())
    }

    /// Whether a cell is merged with the one above it.
    pub fn is_merged(&self, column: usize) -> bool {
        matches!(self.flaw, Some(Flaw::Merged(shared)) if shared.unbounded_shr(column as u32) & 1 == 1)
    }

    /// The contestant in a column, who must be there.
    pub fn contestant(&self, column: usize) -> Result<&str, Diagnostic> {
        let (cell, hint) = (self.cell(column), "fill that in, or delete the row");
        if cell.text.is_empty() {
            return Err(self.origin.error("this row names no contestant", hint));
        } else if cell.is_error() {
            return Err(self
                .origin
                .error(format!("this row has {} for its contestant", clipped(cell.text)), hint));
        }
        check_id(cell.text, &self.origin).map(|()| cell.text)
    }
}

impl Table {
    /// Reads the table that has the `needed` columns, and gives the index of each.
    pub fn read<const N: usize>(
        path: &Path,
        encoding: StatedEncoding,
        needed: [&str; N],
        names: Names,
    ) -> Result<(Table, [usize; N])> {
        let fit = |cells: &[String]| {
            let found =
                needed.iter().filter(|name| !names.candidates(cells, name).is_empty()).count();
            Fit {
                is_complete: found == N,
                known: found + cells.iter().filter_map(|cell| Heading::of(cell)).count(),
            }
        };
        let mut sheet = Sheet::open(path, encoding, &fit)?;
        let (header, roles) = (sheet.header.clone(), vec![None; sheet.header.cells.len()]);
        let mut table = Table { header, rows: Vec::new(), roles, names };
        if let Some(missing) = table.names.missing(&table.header.cells) {
            let hint = format!("the headers are {}", table.header.list_all());
            return Err(table
                .header
                .error(format!("there is no column \"{missing}\""), hint)
                .into());
        }
        let halves =
            table.names.halves(&table.header.cells).filter(|_| needed.contains(&"contestant"));
        let mut columns = [0; N];
        for (column, name) in columns.iter_mut().zip(needed) {
            *column = match halves.filter(|_| name == "contestant") {
                Some(both) => {
                    both.iter().for_each(|&at| table.roles[at] = Some(name.into()));
                    both[0]
                }
                None => table.column(name)?.ok_or_else(|| table.lacks(name, &needed))?,
            };
        }
        // Had a cell before the last needed one been split, that one would be wrong or missing.
        let sure = columns.into_iter().max().unwrap_or(0);
        sheet.each_row(|record| {
            table.add_row(record, sure, halves);
            true
        })?;
        Ok((table, columns))
    }

    fn add_row(&mut self, record: Record, sure: usize, halves: Option<[usize; 2]>) {
        let columns = 0..self.header.cells.len();
        let (mut cells, mut kinds): (Vec<_>, Vec<_>) =
            columns.map(|at| (record.text(at).to_owned(), record.cell(at).kind)).unzip();
        // People type these tables, so a short row is no sign of a cut by itself.
        let sure = || if record.width() < cells.len() { usize::MAX } else { sure };
        let swallows =
            record.flaw.filter(|flaw| matches!(flaw, Flaw::Swallows(_))).and_then(Flaw::describe);
        let misfit = self.header.misfit(record, Some(&sure)).or(swallows);
        let misfit = misfit.map(|cause| (cause, self.header.misfit(record, None).is_none()));
        if misfit.is_none() && (cells == self.header.cells || cells.iter().all(String::is_empty)) {
            return;
        }
        if let Some([first, second]) = halves {
            let half = std::mem::take(&mut cells[second]);
            cells[first] = format!("{} {half}", cells[first]).trim().into();
            let has_error = [first, second].iter().any(|&at| record.cell(at).is_error());
            kinds[first] = if has_error { Kind::Error } else { Kind::Text };
        }
        self.rows.push(TableRow {
            origin: self.header.at(record.line),
            cells,
            kinds,
            flaw: record.flaw,
            misfit,
        });
    }

    /// Refuses a table in which some rows do not fit the header.
    pub fn refuse_misfits(&self) -> Result<()> {
        let hint = "mend the row, or write the table in a spreadsheet and save it from there";
        let faults = self
            .rows
            .iter()
            .filter_map(|row| Some(row.origin.error(&row.misfit.as_ref()?.0, hint)));
        let faults = faults.take(MOST_FAULTS).collect_vec();
        if faults.is_empty() { Ok(()) } else { Err(faults.into()) }
    }

    /// Refuses a number such as `1,028.5` that has run into the next column, which holds no others.
    /// A row that was typed without its last cell has room for that.
    pub fn refuse_split_number(&self, column: usize) -> Result<()> {
        let next = column + 1;
        if self.header.separator != Some(',') || next == self.roles.len() {
            return Ok(());
        }
        let is_digits =
            |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
        let (numbers, others): (Vec<_>, Vec<_>) =
            self.rows.iter().partition(|row| is_digits(&row.cells[next].replacen('.', "", 1)));
        let is_split = |row: &&&TableRow| {
            let (start, end) = (row.cells[column].trim_start_matches('-'), &row.cells[next]);
            let is_odd = end.starts_with('0')
                || numbers.len() < others.len()
                || self.roles[next].as_deref() == Some("reason");
            is_odd
                && is_digits(start)
                && start.len() <= 3
                && end.find('.').unwrap_or(end.len()) == 3
        };
        let Some(row) = numbers.iter().find(is_split) else { return Ok(()) };
        let cause = format!(
            "{},{} may be one number that has run into the next column",
            row.cells[column], row.cells[next]
        );
        Err(row
            .origin
            .error(cause, "write it with no comma; if they are two cells, add .0 to the first")
            .into())
    }

    /// Empties the cells of a column that hold errors, with a notice for each.
    pub fn drop_errors(&mut self, column: usize) {
        for row in self.rows.iter_mut().filter(|row| row.cell(column).is_error()) {
            let facts = Facts::ErrorCell(
                std::mem::take(&mut row.cells[column]),
                self.header.cells[column].clone(),
            );
            self.header.notices.push(facts.at(row.origin.clone()));
        }
    }

    /// Takes an optional column. Two such columns are an error.
    pub fn column(&mut self, name: &str) -> Result<Option<usize>> {
        let mut columns = self.names.candidates(&self.header.cells, name);
        columns.retain(|&at| self.roles[at].is_none());
        if columns.len() > 1 && name == "time" {
            let date = date_column(&self.header);
            columns.retain(|&at| Some(at) != date);
        }
        if columns.len() < 2 {
            return Ok(columns.pop().inspect(|&at| self.roles[at] = Some(name.to_owned())));
        }
        let cause =
            format!("more than one column could be the {name}: {}", self.header.list(columns));
        Err(self.header.error(cause, format!("head the right one `{name}`, and no other")).into())
    }

    pub fn lacks(&self, name: &str, needed: &[&str]) -> Diagnostic {
        let cause =
            format!("there is no `{name}` column; the headers are {}", self.header.list_all());
        let mut hint = format!("this table needs a header row with `{}`", needed.join("`, `"));
        if needed.contains(&"total") {
            hint += &format!(
                ";\nfor another header, add `columns = {{ {name} = \"HEADER\" }}` to its [[round]]"
            );
        }
        self.header.error(cause, hint)
    }
}

/// A table's header and then its rows, each with its line, whatever its columns may hold.
pub(crate) fn raw_rows(path: &Path) -> Result<Vec<(u64, Vec<String>)>> {
    let fit = |cells: &[String]| Fit {
        is_complete: cells.iter().filter(|it| !it.is_empty()).count() > 1,
        known: cells.iter().filter_map(|cell| Heading::of(cell)).count(),
    };
    let mut sheet = Sheet::open(path, None, &fit)?;
    let mut rows = vec![(sheet.header.line, sheet.header.cells.clone())];
    sheet.each_row(|record| {
        // A text keeps the empty cells at a row's end, and a workbook does not.
        let width =
            (0..record.width()).rfind(|&at| !record.text(at).is_empty()).map_or(0, |at| at + 1);
        rows.push((record.line, record.to_vec().into_iter().take(width).collect()));
        true
    })?;
    Ok(rows)
}
