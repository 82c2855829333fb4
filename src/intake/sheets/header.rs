//! Finds a table's header: below any title, with the right separator or on the right sheet.

use std::cmp::Reverse;
use std::sync::Arc;

use itertools::Itertools;

use super::book::{Book, View};
use super::record::trimmed;
use super::{Fault, Record, StrayQuote, delimited};
use crate::base::diagnostic::Diagnostic;
use crate::base::origin::Origin;
use crate::base::text::{fold, long_list, quoted, suggest};

/// How many rows may stand above a header, and how many below it are sampled.
const ROWS_SEARCHED: usize = 100;

/// How well a row would do as a header.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::intake) struct Fit {
    /// Whether it has every column that is needed.
    pub is_complete: bool,
    /// How many of its cells are headers that we know.
    pub known: usize,
}

/// The row that names a table's columns.
#[derive(Clone, Debug)]
pub(in crate::intake) struct Header {
    pub file: Arc<str>,
    pub line: u64,
    pub cells: Vec<String>,
    /// The first rows below it.
    pub samples: Vec<Vec<String>>,
    /// In a text, a separator within a cell shifts the cells after it.
    pub separator: Option<char>,
    fit: Fit,
    stray_quote: Option<StrayQuote>,
}

impl Header {
    /// A line of its file.
    pub fn at(&self, line: u64) -> Origin {
        Origin::Line(self.file.clone(), line)
    }

    pub fn error(&self, cause: impl Into<String>, hint: impl Into<String>) -> Diagnostic {
        self.at(self.line).error(cause, hint)
    }

    fn is_in_use(&self) -> bool {
        self.fit.is_complete && !self.samples.is_empty()
    }

    /// The sampled cells of a column that are not empty.
    pub fn samples_of(&self, column: usize) -> impl Iterator<Item = &str> {
        let cells = self.samples.iter().filter_map(move |row| row.get(column));
        cells.map(String::as_str).filter(|cell| !cell.is_empty())
    }

    /// What `--column` must call a column: its header if that is its alone, else its position.
    pub fn name(&self, column: usize) -> String {
        let is_typable = |text: &&String| {
            !text.is_empty()
                && !text.contains(|c: char| c.is_control() || "\"$`\\".contains(c))
                && self.cells.iter().filter(|other| other.eq_ignore_ascii_case(text)).count() == 1
        };
        self.cells.get(column).filter(is_typable).cloned().unwrap_or(format!("#{}", column + 1))
    }

    /// Some columns, for a message: `"Name" (column 2), "Player" (column 5)`.
    pub fn list(&self, columns: impl IntoIterator<Item = usize>) -> String {
        let shown =
            |column: usize| format!("{} (column {})", quoted(&self.cells[column]), column + 1);
        long_list(columns.into_iter().map(shown))
    }

    /// Every column that has a header, for a message.
    pub fn list_all(&self) -> String {
        self.list((0..self.cells.len()).filter(|&column| !self.cells[column].is_empty()))
    }

    /// Why a row's cells cannot be trusted to stand under their headers.
    pub fn misfit(&self, record: Record) -> Option<String> {
        let width = self.cells.len();
        if record.stray_quote == Some(StrayQuote::Unclosed) {
            return Some(StrayQuote::Unclosed.describe());
        }
        let last = (width..record.width).rfind(|&column| !record.cell(column).is_empty())?;
        Some(format!(
            "this row has {} cells and the header has {width}: a cell with `{}` in it must be in quotes",
            last + 1,
            self.separator?.escape_default(),
        ))
    }
}

pub(super) fn find(
    book: &mut Book,
    file: &Arc<str>,
    sheet_name: Option<&str>,
    fit: &dyn Fn(&[String]) -> Fit,
) -> Result<(View, Header), Fault> {
    let mut views = book.views()?;
    if let Some(name) = sheet_name {
        views = vec![named_sheet(&views, name)?];
    }
    let (mut found, mut first_fault) = (Vec::new(), None);
    for view in views {
        match search(book, file, &view, fit) {
            Ok(header) => found.extend(header.map(|header| (view, header))),
            Err(fault) => first_fault = first_fault.or(Some(fault)),
        }
    }
    refuse_rival_sheets(&found, file)?;
    let best = found.into_iter().min_by_key(|(_, header)| {
        (Reverse((header.is_in_use(), header.fit, header.cells.len())), header.line)
    });
    // A wrong separator can break a limit, but a sheet that breaks one may be the sheet wanted.
    let text_columns = best.as_ref().and_then(|(_, header)| {
        (header.fit.is_complete && header.separator.is_some()).then_some(header.cells.len())
    });
    if let Some(fault) = first_fault.filter(|_| text_columns < Some(2)) {
        return Err(fault);
    }
    let hint = "check that it is the right file, and that it was saved";
    match best.ok_or_else(|| Fault::new("this file is empty", hint))? {
        (_, Header { stray_quote: Some(stray_quote), line, .. }) => {
            let hint = "remove the stray quote from the header";
            Err(Fault { line: Some(line), ..Fault::new(stray_quote.describe(), hint) })
        }
        // In a list of names, a comma is part of a name.
        (_, header) if text_columns == Some(1) => {
            Ok((View::Separator(delimited::NO_SEPARATOR), header))
        }
        best => Ok(best),
    }
}

fn sheet_name(view: &View) -> Option<&str> {
    match view {
        View::Sheet(_, name) => Some(name),
        View::Separator(_) => None,
    }
}

fn named_sheet(views: &[View], name: &str) -> Result<View, Fault> {
    let found =
        views.iter().find(|view| sheet_name(view).is_some_and(|own| fold(own) == fold(name)));
    found.cloned().ok_or_else(|| {
        let names: Vec<_> = views.iter().filter_map(sheet_name).collect();
        let hint = if names.is_empty() {
            "only a workbook has sheets".into()
        } else {
            suggest(name, &names)
        };
        Fault::new(format!("there is no sheet \"{name}\""), hint)
    })
}

fn refuse_rival_sheets(found: &[(View, Header)], file: &str) -> Result<(), Fault> {
    let in_use = found.iter().filter(|(_, header)| header.is_in_use());
    let names: Vec<_> = in_use.filter_map(|(view, _)| sheet_name(view)).collect();
    if names.len() < 2 {
        return Ok(());
    }
    let cause = format!("more than one sheet has the columns: \"{}\"", names.join("\", \""));
    let hint = format!(
        "name the sheet after the file: {}",
        names.iter().map(|name| format!("\"{file}#{name}\"")).join(" or ")
    );
    Err(Fault::new(cause, hint))
}

/// The first complete header of a view, else the row that comes nearest.
fn search(
    book: &mut Book,
    file: &Arc<str>,
    view: &View,
    fit: &dyn Fn(&[String]) -> Fit,
) -> Result<Option<Header>, Fault> {
    let separator = match view {
        View::Separator(separator) => Some(char::from(*separator)),
        View::Sheet(..) => None,
    };
    let (mut best, mut seen) = (None::<Header>, 0);
    book.read(view, &mut |line, cells, stray_quote| {
        let cells: Vec<_> = cells.iter().map(|cell| trimmed(cell).to_owned()).collect();
        seen += 1;
        // A lone word, such as "Players", may be the title above a header.
        let is_open = best.as_ref().is_none_or(|best| {
            !best.fit.is_complete || (best.samples.is_empty() && filled(&best.cells) == 1)
        });
        let fit = if is_open && seen <= ROWS_SEARCHED { fit(&cells) } else { Fit::default() };
        match &mut best {
            Some(best)
                if !is_open
                    || (fit, filled(&cells).min(2)) <= (best.fit, filled(&best.cells).min(2)) =>
            {
                best.samples.push(cells);
            }
            _ => {
                let (file, samples) = (file.clone(), Vec::new());
                best = Some(Header { file, line, cells, samples, separator, fit, stray_quote });
            }
        }
        best.as_ref().is_some_and(|best| best.samples.len() < ROWS_SEARCHED)
    })?;
    Ok(best)
}

fn filled(cells: &[String]) -> usize {
    cells.iter().filter(|cell| !cell.is_empty()).count()
}
