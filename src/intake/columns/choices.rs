//! What `--column` and the manifest's `[columns]` say that columns hold.

use itertools::Itertools;

use super::EXPORT_HEADER;
use crate::base::diagnostic::{Diagnostic, Location, Result, every};
use crate::base::text::{fold, long_list, nearest, quoted};
use crate::round::{Labels, NamedColumn, Role};

/// The choices for a round. Each applies to the files that have its header.
#[derive(Default)]
pub(in crate::intake) struct Choices(Vec<NamedColumn>);

impl Choices {
    /// An option replaces what the manifest says about its role or its header.
    pub fn new(
        options: &[(String, String)],
        manifest: &[NamedColumn],
        labels: &Labels,
    ) -> Result<Choices> {
        let options = every(options.iter().map(|(role, header)| {
            Ok(NamedColumn { role: Role::named(role, labels)?, header: header.clone(), span: None })
        }))?;
        let is_replaced = |named: &NamedColumn| {
            options.iter().any(|option| {
                (option.role == named.role && named.role != Role::Ignore)
                    || comparable(&option.header) == comparable(&named.header)
            })
        };
        let choices = options.iter().chain(manifest.iter().filter(|named| !is_replaced(named)));
        Ok(Choices(choices.cloned().collect()))
    }

    /// Each column that a choice names, with its role, in the order of the choices.
    pub fn in_header(&self, headers: &[String]) -> Vec<(usize, Role)> {
        // They are for the organiser's own files, which may be read together with an export.
        if headers.iter().take(EXPORT_HEADER.len()).eq(EXPORT_HEADER) {
            return Vec::new();
        }
        self.matches(headers).map(|(column, choice)| (column, choice.role)).collect()
    }

    /// The headers that are said to hold `role`, which other tables may have too.
    pub fn headers_of(&self, role: Role) -> impl Iterator<Item = &str> {
        let chosen =
            self.0.iter().filter(move |it| it.role == role && position(&it.header).is_none());
        chosen.map(|choice| &*choice.header)
    }

    fn matches(&self, headers: &[String]) -> impl Iterator<Item = (usize, &NamedColumn)> {
        self.0.iter().flat_map(|choice| {
            let mut columns = headed(&choice.header, headers);
            if columns.is_empty() && choice.role == Role::Ignore {
                columns.extend(position(&choice.header));
            }
            columns.into_iter().map(move |column| (column, choice))
        })
    }

    /// A choice that fits no file is a mistake, and its column would be read wrongly or not at all.
    pub fn check_used(&self, files: &[Vec<String>]) -> Result<()> {
        let used = files
            .iter()
            .flat_map(|headers| self.matches(headers))
            .map(|(_, choice)| choice)
            .collect_vec();
        let is_used = |choice| used.iter().any(|&used| std::ptr::eq(used, choice));
        let unused =
            self.0.iter().filter(|&choice| !is_used(choice) && choice.role != Role::Ignore);
        let headers =
            files.iter().flatten().map(String::as_str).filter(|it| !it.is_empty()).collect_vec();
        let fault = |choice: &NamedColumn| {
            let hint = match nearest(&choice.header, headers.iter().copied()) {
                Some(near) => format!("did you mean \"{near}\"?"),
                None => format!(
                    "the headers are {}",
                    long_list(headers.iter().map(|header| quoted(header)))
                ),
            };
            let cause = format!("no submissions file has a column \"{}\"", choice.header);
            let place = choice.span.clone().map_or(Location::Nowhere, Location::Span);
            Diagnostic { place, ..Diagnostic::error(cause, hint) }
        };
        let faults: Vec<_> = unused.take(20).map(fault).collect();
        if faults.is_empty() { Ok(()) } else { Err(faults.into()) }
    }
}

/// The columns that have the header `chosen`, or else the one whose position it gives.
pub(super) fn headed(chosen: &str, headers: &[String]) -> Vec<usize> {
    let wanted = comparable(chosen);
    let columns = headers.iter().positions(|header| comparable(header) == wanted).collect_vec();
    if columns.is_empty() {
        Vec::from_iter(position(chosen).filter(|&at| at < headers.len()))
    } else {
        columns
    }
}

/// `#4` is the fourth column.
fn position(header: &str) -> Option<usize> {
    header.strip_prefix('#')?.parse::<usize>().ok()?.checked_sub(1)
}

/// A header without case and spaces.
fn comparable(header: &str) -> String {
    fold(header).split_whitespace().collect()
}
