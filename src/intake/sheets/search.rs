//! Finds a table's header: below any title, with the right separator or on the right sheet.

use std::cmp::Reverse;
use std::sync::Arc;

use itertools::Itertools;

use super::book::{Book, View};
use super::{Fault, Fit, Flaw, Header, RawRow, delimited};
use crate::base::notice::Facts;
use crate::base::text::{fold, suggest};
use crate::intake::cells::{Stock, cleaned};

/// How many rows may stand above a header, and how many below it are sampled.
const ROWS_SEARCHED: usize = 100;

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
    let hidden = if sheet_name.is_none() { drop_hidden(&mut found) } else { None };
    refuse_rival_sheets(&found, file)?;
    let mut best = found.into_iter().min_by_key(|(_, header)| {
        (Reverse((header.is_in_use(), header.fit, header.cells.len())), header.line)
    });
    if let Some((name, (_, header))) = hidden.zip(best.as_mut()) {
        let is_read = header.sheet.as_ref() == Some(&name);
        header.notices.push(Facts::HiddenSheet(name, is_read).at(header.at(header.line)));
    }
    // A wrong separator can break a limit, but a sheet that breaks one may be the sheet wanted.
    let text_columns = best.as_ref().and_then(|(_, header)| {
        (header.fit.is_complete && header.separator.is_some()).then_some(header.cells.len())
    });
    if let Some(fault) = first_fault.filter(|_| text_columns < Some(2)) {
        return Err(fault);
    }
    let hint = "check that it is the right file, and that it was saved";
    match best.ok_or_else(|| Fault::new("this file is empty", hint))? {
        (_, Header { flaw, line, .. }) if let Some(cause) = flaw.and_then(Flaw::describe) => {
            let hint = "mend the header, or download the file again";
            Err(Fault { line: Some(line), ..Fault::new(cause, hint) })
        }
        // In a list of names, a comma is part of a name.
        (_, header) if text_columns == Some(1) => {
            Ok((View::Separator(delimited::NO_SEPARATOR), header))
        }
        best => Ok(best),
    }
}

fn sheet_name(view: &View) -> Option<&str> {
    view.tab().map(|tab| &*tab.name)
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

/// Leaves out the hidden sheets, unless no other has a table. It names one that has the columns.
fn drop_hidden(found: &mut Vec<(View, Header)>) -> Option<String> {
    let is_hidden = |view: &View| view.tab().is_some_and(|tab| tab.is_hidden);
    let has_table = |header: &Header| {
        header.fit.is_complete || filled(&header.cells) > 1 && !header.samples.is_empty()
    };
    let name = found
        .iter()
        .find(|(view, header)| is_hidden(view) && header.is_in_use())
        .and_then(|(_, header)| header.sheet.clone());
    if found.iter().any(|(view, header)| !is_hidden(view) && has_table(header)) {
        found.retain(|(view, _)| !is_hidden(view));
    }
    name
}

fn refuse_rival_sheets(found: &[(View, Header)], file: &str) -> Result<(), Fault> {
    // A sheet with one header mistyped would be passed over, with all its rows.
    let is_like = |header: &Header, other: &Header| {
        let differing = header.cells.iter().zip(&other.cells).filter(|(a, b)| a != b);
        let is_as_wide = header.cells.len() == other.cells.len().max(3);
        let has_people = || {
            header
                .samples
                .iter()
                .any(|(_, cells)| cells.iter().all(|cell| Stock::of(cell).is_none()))
        };
        other.is_in_use() && is_as_wide && differing.count() == 1 && has_people()
    };
    let in_use = found.iter().filter(|(_, header)| {
        header.is_in_use() || found.iter().any(|(_, other)| is_like(header, other))
    });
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
    book.read(view, None, &mut |RawRow { line, cells, flaw, .. }| {
        let cells: Vec<_> = cells.iter().map(|cell| cleaned(cell).to_owned()).collect();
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
                best.samples.push((line, cells));
            }
            _ => {
                let (file, sheet, body) =
                    (file.clone(), sheet_name(view).map(Into::into), line + 1);
                let (more, samples, notices, encoding) = Default::default();
                best = Some(Header {
                    file,
                    sheet,
                    encoding,
                    separator,
                    line,
                    body,
                    cells,
                    more,
                    samples,
                    notices,
                    fit,
                    flaw,
                });
            }
        }
        best.as_ref().is_some_and(|best| best.samples.len() < ROWS_SEARCHED)
    })?;
    Ok(best)
}

fn filled(cells: &[String]) -> usize {
    cells.iter().filter(|cell| !cell.is_empty()).count()
}
