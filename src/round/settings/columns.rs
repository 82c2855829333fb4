//! `[columns]`: what the columns of a submissions file hold, where their headers do not say.

use itertools::Itertools;
use strum::{EnumIter, IntoEnumIterator, IntoStaticStr};

use crate::base::diagnostic::{Diagnostic, Span};
use crate::base::fields::{Field, Fields};
use crate::base::text::{fold, nearest};
use crate::round::{Labels, Puzzle, Target};

/// What a column can be said to hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Role {
    Contestant,
    Name,
    Puzzle,
    Answer,
    Mark,
    Time,
    Elapsed,
    Start,
    Finish,
    Receipt,
    Marker,
    Ignore,
    #[strum(disabled)]
    Key(Target),
}

/// A column that the organiser has given a role.
#[derive(Clone, Debug)]
pub(crate) struct NamedColumn {
    pub role: Role,
    pub header: String,
    /// Where it stands, if it comes from the manifest.
    pub span: Option<Span>,
}

impl Role {
    pub fn named(name: &str, labels: &Labels) -> Result<Role, Diagnostic> {
        let known = Role::iter().find(|&role| fold(name) == <&str>::from(role));
        known.or_else(|| labels.decided(name).map(Role::Key)).ok_or_else(|| {
            let roles = Role::iter().map(<&str>::from).collect_vec();
            let hint = match nearest(name, roles.clone()) {
                Some(near) => format!("did you mean `{near}`?"),
                None => {
                    format!("use {}, or a puzzle or part: {}", roles.join(", "), labels.hint(name))
                }
            };
            let cause = format!("`{name}` is neither a column's role nor a puzzle of this round");
            Diagnostic::error(cause, hint)
        })
    }
}

pub(in crate::round) fn read_columns(root: &Fields, puzzles: &[Puzzle]) -> Vec<NamedColumn> {
    let Some(table) = root.get("columns").and_then(|field| field.table()) else {
        return Vec::new();
    };
    let labels = Labels::new(puzzles);
    let read = |field: Field| {
        let header = field.label()?;
        if header.is_empty() {
            let cause = format!("the header for `{}` is empty", field.name);
            return field.error(cause, "copy the column's header from the submissions file");
        }
        let role = Role::named(field.name.trim(), &labels);
        let role = role.map_err(|fault| field.report(fault.at(&field.span()))).ok()?;
        Some(NamedColumn { role, header, span: Some(field.span()) })
    };
    let headers = table.entries().flat_map(|field| {
        match ["ignore", "contestant"].contains(&&*fold(field.name)) {
            true => field.one_or_more(),
            false => vec![field],
        }
    });
    // A round with no puzzles has had its error, and no role could name one.
    headers.filter(|_| !puzzles.is_empty()).filter_map(read).collect()
}
