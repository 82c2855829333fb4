//! Reads TOML from its spanned tree, so that every error has a line and all come in one run.
//!
//! A reader that meets a fault records it in the [`Document`] and returns `None`; the caller
//! carries on with the other fields, and [`Document::finish`] refuses the file at the end.

use std::cell::RefCell;
use std::ops::{Range, RangeInclusive};
use std::sync::Arc;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::diagnostic::{Diagnostic, Result, Source, Span};
use crate::points::Points;
use crate::text::suggest;

/// A parsed TOML file and the faults found in it so far.
pub(crate) struct Document<'a> {
    source: &'a Arc<Source>,
    root: DeTable<'a>,
    faults: RefCell<Vec<Diagnostic>>,
}

impl<'a> Document<'a> {
    pub fn parse(source: &'a Arc<Source>) -> Result<Self> {
        let (root, errors) = DeTable::parse_recoverable(&source.text);
        if !errors.is_empty() {
            let fault = |error: &toml::de::Error| {
                let span = Span { source: source.clone(), bytes: error.span().unwrap_or(0..0) };
                Diagnostic::error(error.message()).at(&span)
            };
            return Err(errors.iter().map(fault).collect::<Vec<_>>().into());
        }
        Ok(Document { source, root: root.into_inner(), faults: RefCell::default() })
    }

    pub fn root(&'a self) -> Fields<'a> {
        Fields { document: self, table: &self.root, bytes: 0..0, known: RefCell::default() }
    }

    pub fn report(&self, fault: Diagnostic) {
        self.faults.borrow_mut().push(fault);
    }

    /// The warnings, or every fault in file order if one is an error.
    pub fn finish(&self) -> Result<Vec<Diagnostic>> {
        let mut faults = self.faults.take();
        faults.sort_by_key(|fault| match &fault.place {
            crate::diagnostic::Place::Span(span) => span.bytes.start,
            _ => 0,
        });
        if faults.iter().any(|fault| fault.is_error) { Err(faults.into()) } else { Ok(faults) }
    }

    fn span(&self, bytes: Range<usize>) -> Span {
        Span { source: self.source.clone(), bytes }
    }
}

/// A TOML table. It remembers the names asked for, so that [`Fields::finish`] can refuse the rest.
pub(crate) struct Fields<'a> {
    document: &'a Document<'a>,
    table: &'a DeTable<'a>,
    bytes: Range<usize>,
    known: RefCell<Vec<&'static str>>,
}

impl<'a> Fields<'a> {
    pub fn get(&self, name: &'static str) -> Option<Field<'a>> {
        if !self.known.borrow().contains(&name) {
            self.known.borrow_mut().push(name);
        }
        Some(Field { document: self.document, name, value: self.table.get(name)? })
    }

    /// Like [`Fields::get`], but its absence is an error that shows `example` as the value.
    pub fn need(&self, name: &'static str, example: &str) -> Option<Field<'a>> {
        let field = self.get(name);
        if field.is_none() {
            self.error(
                format!("`{name}` is missing"),
                format!("add it, as in `{name} = {example}`"),
            );
        }
        field
    }

    /// Every field, for a table whose names are the user's own.
    pub fn entries(&self) -> impl Iterator<Item = Field<'a>> + use<'a> {
        let document = self.document;
        self.table.iter().map(move |(name, value)| Field { document, name: name.get_ref(), value })
    }

    pub fn span(&self) -> Span {
        self.document.span(self.bytes.clone())
    }

    pub fn error(&self, cause: impl Into<String>, hint: impl Into<String>) {
        self.document.report(Diagnostic::error(cause).at(&self.span()).hint(hint));
    }

    /// Reports each field that was never asked for.
    pub fn finish(&self) {
        let known = self.known.borrow();
        for name in self.table.keys().filter(|name| !known.contains(&name.get_ref().as_ref())) {
            let fault = Diagnostic::error(format!("unknown field `{}`", name.get_ref()));
            self.document.report(
                fault.at(&self.document.span(name.span())).hint(suggest(name.get_ref(), &known)),
            );
        }
    }
}

/// One value, with the name that it stands under.
#[derive(Clone, Copy)]
pub(crate) struct Field<'a> {
    document: &'a Document<'a>,
    pub name: &'a str,
    value: &'a Spanned<DeValue<'a>>,
}

impl<'a> Field<'a> {
    /// For a field that takes several types.
    pub fn raw(&self) -> &'a DeValue<'a> {
        self.value.get_ref()
    }

    pub fn span(&self) -> Span {
        self.document.span(self.value.span())
    }

    /// Records an error here. It returns `None` so that a reader can end with it.
    pub fn error<T>(&self, cause: impl Into<String>, hint: impl Into<String>) -> Option<T> {
        self.report(Diagnostic::error(cause).at(&self.span()).hint(hint));
        None
    }

    pub fn report(&self, fault: Diagnostic) {
        self.document.report(fault);
    }

    fn expected<T>(&self, what: &str, hint: &str) -> Option<T> {
        self.error(format!("`{}` must be {what}", self.name), hint)
    }

    pub fn text(&self) -> Option<&'a str> {
        self.raw().as_str().or_else(|| self.expected("text", "put it in straight double quotes"))
    }

    /// Text, or a whole number as text: what an id may be.
    pub fn label(&self) -> Option<String> {
        match self.raw() {
            DeValue::Integer(_) => {
                self.integer(i64::MIN..=i64::MAX).map(|number| number.to_string())
            }
            _ => self.text().map(|text| text.trim().to_owned()),
        }
    }

    pub fn boolean(&self) -> Option<bool> {
        self.raw()
            .as_bool()
            .or_else(|| self.expected("true or false", "write it in lower case, without quotes"))
    }

    pub fn integer(&self, range: RangeInclusive<i64>) -> Option<i64> {
        let Some(number) = self.raw().as_integer() else {
            return self.expected("a whole number", "write it in digits, without quotes");
        };
        let number = i64::from_str_radix(number.as_str(), number.radix()).ok();
        number.filter(|number| range.contains(number)).or_else(|| {
            let hint = format!("use a number from {} to {}", range.start(), range.end());
            self.error(format!("`{}` cannot be {}", self.name, self.span().text()), hint)
        })
    }

    /// An exact decimal, read from its text.
    pub fn points(&self) -> Option<Points> {
        let text = match self.raw() {
            DeValue::Integer(number) if number.radix() == 10 => number.as_str(),
            DeValue::Float(number) => number.as_str(),
            _ => return self.expected("a number", "write it without quotes, as in 12 or 7.5"),
        };
        match Points::parse(text) {
            Ok(points) => Some(points),
            Err(fault) => self.error(format!("{text} {fault}"), "write a number such as 12 or 7.5"),
        }
    }

    /// One of a fixed set of words.
    pub fn choice<T: Copy>(&self, choices: &[(&str, T)]) -> Option<T> {
        let text = self.text()?;
        let found = choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(text.trim()));
        found.map(|&(_, value)| value).or_else(|| {
            let names: Vec<_> = choices.iter().map(|&(name, _)| name).collect();
            self.error(format!("`{}` cannot be \"{text}\"", self.name), suggest(text, &names))
        })
    }

    pub fn list(&self) -> Option<Vec<Field<'a>>> {
        let Some(items) = self.raw().as_array() else {
            return self.expected(
                "a list",
                "put the entries in square brackets, with commas between them",
            );
        };
        Some(items.iter().map(|value| Field { value, ..*self }).collect())
    }

    /// Reads every entry of a list, even after one fails, so that all faults are reported.
    pub fn each<T>(&self, read: impl FnMut(Field<'a>) -> Option<T>) -> Option<Vec<T>> {
        let entries: Vec<_> = self.list()?.into_iter().map(read).collect();
        entries.into_iter().collect()
    }

    pub fn table(&self) -> Option<Fields<'a>> {
        let Some(table) = self.raw().as_table() else {
            return self.expected(
                "a table",
                "write it under a [heading] of its own, or as { name = value }",
            );
        };
        Some(Fields {
            document: self.document,
            table,
            bytes: self.value.span(),
            known: RefCell::default(),
        })
    }
}

/// Reads a manifest or series file as people save it.
pub(crate) fn load(path: &std::path::Path) -> Result<Arc<Source>> {
    let text =
        std::fs::read_to_string(path).map_err(|error| Diagnostic::unreadable(path, &error))?;
    Ok(Source::new(path.display().to_string(), text))
}
