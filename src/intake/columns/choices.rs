//! What `--column` and the manifest's `[columns]` say that columns hold.

use std::cell::Cell;

use super::labels::{Labels, Target};
use crate::diagnostic::{Diagnostic, Result, Span};
use crate::grade::Column;
use crate::intake::notice::{listed, quoted};
use crate::text::{fold, nearest};

/// What a column can be said to hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::intake) enum Role {
    Contestant,
    Name,
    Puzzle,
    Answer,
    Mark,
    Time,
    Elapsed,
    Start,
    Finish,
    Ignore,
    Key(Target),
}

const ROLES: [(&str, Role); 10] = [
    ("contestant", Role::Contestant),
    ("name", Role::Name),
    ("puzzle", Role::Puzzle),
    ("answer", Role::Answer),
    ("mark", Role::Mark),
    ("time", Role::Time),
    ("elapsed", Role::Elapsed),
    ("start", Role::Start),
    ("finish", Role::Finish),
    ("ignore", Role::Ignore),
];

/// The choices for a round. Each applies to the files that have its header.
#[derive(Default)]
pub(in crate::intake) struct Choices(Vec<Choice>);

struct Choice {
    role: Role,
    header: String,
    compared: String,
    span: Option<Span>,
    is_used: Cell<bool>,
}

impl Choices {
    /// An option replaces what the manifest says about its role or its header.
    pub fn new(
        options: &[(String, String)],
        manifest: &[Column],
        labels: &Labels,
    ) -> Result<Choices> {
        let options = options.iter().map(|(role, header)| (role, header, None));
        let manifest =
            manifest.iter().map(|line| (&line.role, &line.header, Some(line.span.clone())));
        let (mut choices, mut faults, mut given) = (Vec::<Choice>::new(), Vec::new(), 0);
        for (name, header, span) in options.chain(manifest) {
            let known = ROLES.iter().find(|(known, _)| *known == fold(name)).map(|&(_, role)| role);
            let Some(role) = known.or_else(|| labels.find(name).map(Role::Key)) else {
                faults.push(placed(unknown_role(name, labels), span.as_ref()));
                continue;
            };
            let compared = comparable(header);
            let replaces = |option: &Choice| {
                (option.role == role && role != Role::Ignore) || option.compared == compared
            };
            if span.is_none() || !choices[..given].iter().any(replaces) {
                given += usize::from(span.is_none());
                choices.push(Choice {
                    role,
                    header: header.clone(),
                    compared,
                    span,
                    is_used: Cell::new(false),
                });
            }
        }
        if faults.is_empty() { Ok(Choices(choices)) } else { Err(faults.into()) }
    }

    /// Each column that a choice names, with its role, in the order of the choices.
    pub fn in_header(&self, headers: &[String]) -> Vec<(usize, Role)> {
        self.matches(headers).map(|(column, choice)| (column, choice.role)).collect()
    }

    /// The columns that are said, by their headers, to hold `role`.
    pub fn headed_as(&self, role: Role, headers: &[String]) -> Vec<usize> {
        let chosen = self
            .matches(headers)
            .filter(|(_, choice)| choice.role == role && position(&choice.header).is_none());
        chosen.map(|(column, _)| column).collect()
    }

    pub fn note_use(&self, headers: &[String]) {
        self.matches(headers).for_each(|(_, choice)| choice.is_used.set(true));
    }

    fn matches(&self, headers: &[String]) -> impl Iterator<Item = (usize, &Choice)> {
        let headers: Vec<_> = headers
            .iter()
            .filter(|_| !self.0.is_empty())
            .map(|header| comparable(header))
            .collect();
        self.0.iter().flat_map(move |choice| {
            let mut columns: Vec<_> =
                (0..headers.len()).filter(|&at| headers[at] == choice.compared).collect();
            if columns.is_empty() {
                columns.extend(
                    position(&choice.header)
                        .filter(|&at| at < headers.len() || choice.role == Role::Ignore),
                );
            }
            columns.into_iter().map(move |column| (column, choice))
        })
    }

    /// A choice that fits no file is a slip, and its column would be read wrongly or not at all.
    pub fn check_used(&self, headers: &[&str]) -> Result<()> {
        let unused =
            self.0.iter().filter(|choice| !choice.is_used.get() && choice.role != Role::Ignore);
        let fault = |choice: &Choice| {
            let hint = match nearest(&choice.header, headers.iter().copied()) {
                Some(near) => format!("did you mean \"{near}\"?"),
                None => format!(
                    "the headers are {}",
                    listed(headers.iter().map(|header| quoted(header)))
                ),
            };
            let fault = Diagnostic::error(format!(
                "no submissions file has a column \"{}\"",
                choice.header
            ));
            placed(fault.hint(hint), choice.span.as_ref())
        };
        let faults: Vec<_> = unused.take(20).map(fault).collect();
        if faults.is_empty() { Ok(()) } else { Err(faults.into()) }
    }
}

/// `#4` is the fourth column.
fn position(header: &str) -> Option<usize> {
    header.strip_prefix('#')?.parse::<usize>().ok()?.checked_sub(1)
}

fn comparable(header: &str) -> String {
    fold(header).split_whitespace().collect()
}

fn placed(fault: Diagnostic, span: Option<&Span>) -> Diagnostic {
    match span {
        Some(span) => fault.at(span),
        None => fault,
    }
}

fn unknown_role(name: &str, labels: &Labels) -> Diagnostic {
    let roles = ROLES.map(|(name, _)| name);
    let hint = match nearest(name, roles) {
        Some(near) => format!("did you mean `{near}`?"),
        None => format!("use {}, or a puzzle or part: {}", roles.join(", "), labels.hint(name)),
    };
    Diagnostic::error(format!("`{name}` is neither a column's role nor a puzzle of this round"))
        .hint(hint)
}
