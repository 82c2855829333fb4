//! Reads TOML from its spanned tree, so that every error has a line and all come in one run.
//!
//! A reader that meets a fault records it in the [`Document`] and returns `None`; the caller
//! carries on with the other fields, and [`Document::finish`] refuses the file at the end.

mod escapes;
mod file;
mod syntax;

use std::cell::RefCell;
use std::collections::HashSet;
use std::ops::{Range, RangeInclusive};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use itertools::Itertools;
use strum::IntoEnumIterator;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

pub(crate) use self::file::{load, source};
use crate::base::diagnostic::{Diagnostic, Location, Result, Source, Span};
use crate::base::points::Points;
use crate::base::text::{nearest, suggest};

/// How many faults are shown in one text: enough for a fault in each row of a grid.
pub(crate) const MOST_TEXT_FAULTS: usize = 16;

/// A fault at some bytes of a field's text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct TextFault {
    pub bytes: Range<usize>,
    pub cause: String,
    pub hint: String,
}

impl TextFault {
    pub fn new(
        bytes: Range<usize>,
        cause: impl Into<String>,
        hint: impl Into<String>,
    ) -> TextFault {
        TextFault { bytes, cause: cause.into(), hint: hint.into() }
    }
}

/// A parsed TOML file and the faults found in it so far.
pub(crate) struct Document<'a> {
    source: &'a Arc<Source>,
    root: DeTable<'a>,
    syntax_errors: Vec<toml::de::Error>,
    /// `None` where a fault was withdrawn.
    faults: RefCell<Vec<Option<Diagnostic>>>,
}

impl<'a> Document<'a> {
    /// After a syntax error it holds what the parser could still read, so that a draft can be drawn.
    pub fn parse(source: &'a Arc<Source>) -> Self {
        let (root, syntax_errors) = DeTable::parse_recoverable(&source.text);
        Document { source, root: root.into_inner(), syntax_errors, faults: RefCell::default() }
    }

    pub fn root(&'a self) -> Fields<'a> {
        Fields::new(self, &self.root, 0..0)
    }

    /// Refuses a newer `format` by itself, since the file's other faults may be no faults.
    pub fn check_format(root: &Fields) -> Result<()> {
        let Some(field) = root.need("format", "1") else { return Ok(()) };
        match field.integer(1..=i64::MAX) {
            Some(1) | None => Ok(()),
            Some(format) => {
                let cause = format!("this file is format {format}, and gridmark reads format 1");
                let hint = "install a newer gridmark, or write `format = 1` if that was meant";
                Err(Diagnostic::error(cause, hint).at(&field.span()).into())
            }
        }
    }

    pub fn report(&self, fault: Diagnostic) {
        self.faults.borrow_mut().push(Some(fault));
    }

    /// The warnings, or every fault in file order if one is an error.
    pub fn finish(&self) -> Result<Vec<Diagnostic>> {
        let start = |fault: &Diagnostic| match &fault.place {
            Location::Span(span) => span.bytes.start,
            _ => 0,
        };
        let mut faults: Vec<_> = self.faults.take().into_iter().flatten().collect();
        syntax::add_first(self.source, &self.syntax_errors, &mut faults);
        faults.extend(self.source.warning.as_deref().cloned());
        faults.sort_by_key(start);
        // A default or a pool's entry is read once for each puzzle that takes it.
        let mut seen = HashSet::new();
        faults.retain(|fault| seen.insert((start(fault), fault.cause.clone())));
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
    /// Each field reported as missing, and that fault's place in the document's list.
    missed: RefCell<Vec<(&'static str, usize)>>,
}

impl<'a> Fields<'a> {
    fn new(document: &'a Document<'a>, table: &'a DeTable<'a>, bytes: Range<usize>) -> Self {
        Fields { document, table, bytes, known: RefCell::default(), missed: RefCell::default() }
    }

    pub fn get(&self, name: &'static str) -> Option<Field<'a>> {
        if !self.known.borrow().contains(&name) {
            self.known.borrow_mut().push(name);
        }
        Some(Field { document: self.document, name, value: self.table.get(name)? })
    }

    /// A setting that is off unless it is `true`.
    pub fn is_on(&self, name: &'static str) -> bool {
        self.get(name).and_then(|field| field.boolean()) == Some(true)
    }

    /// Like [`Fields::get`], but its absence is an error that shows `example` as the value.
    pub fn need(&self, name: &'static str, example: &str) -> Option<Field<'a>> {
        let field = self.get(name);
        if field.is_none() {
            let hint = format!("add it, as in `{name} = {example}`");
            self.lacks(&[name], format!("`{name}` is missing"), hint);
        }
        field
    }

    /// Reports that one of `names` is needed, unless it turns out to be there but misspelt.
    pub fn lacks(&self, names: &[&'static str], cause: impl Into<String>, hint: impl Into<String>) {
        let place = self.document.faults.borrow().len();
        self.missed.borrow_mut().extend(names.iter().map(|&name| (name, place)));
        self.error(cause, hint);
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
        self.document.report(Diagnostic::error(cause, hint).at(&self.span()));
    }

    /// Runs `read`, and starts each of its new faults with `place`.
    pub fn within<T>(&self, place: &str, read: impl FnOnce() -> T) -> T {
        let count = self.document.faults.borrow().len();
        let read = read();
        let mut faults = self.document.faults.borrow_mut();
        let (earlier, new) = faults.split_at_mut(count);
        let is_same = |a: &Diagnostic, b: &Diagnostic| a.cause == b.cause && a.line() == b.line();
        for fault in new {
            fault.take_if(|fault| earlier.iter().flatten().any(|it| is_same(it, fault)));
            fault.iter_mut().for_each(|fault| fault.cause.insert_str(0, place));
        }
        read
    }

    /// Reports each field that was never asked for.
    pub fn finish(&self) {
        self.finish_with(|_| None);
    }

    /// Like [`Fields::finish`], with a better `hint` for a name that belongs somewhere else.
    pub fn finish_with(&self, hint: impl Fn(&str) -> Option<String>) {
        let known = self.known.borrow();
        for key in self.table.keys().filter(|key| !known.contains(&key.get_ref().as_ref())) {
            let name = key.get_ref();
            let meant = nearest(name, known.iter().copied());
            for &(_, place) in self.missed.borrow().iter().filter(|(n, _)| Some(*n) == meant) {
                self.document.faults.borrow_mut()[place] = None;
            }

            let hint = hint(name).unwrap_or_else(|| suggest(name, &known));
            let fault = Diagnostic::error(format!("unknown field `{name}`"), hint);
            self.document.report(fault.at(&self.document.span(key.span())));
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
        self.report(Diagnostic::error(cause, hint).at(&self.span()));
        None
    }

    pub fn warn(&self, cause: impl Into<String>, hint: impl Into<String>) {
        self.report(Diagnostic::warning(cause, hint).at(&self.span()));
    }

    /// Records errors that point into this field's text.
    pub fn text_faults<T>(&self, faults: impl IntoIterator<Item = TextFault>) -> Option<T> {
        let whole = self.span();
        let place = |at| whole.bytes.start + escapes::written_at(whole.text(), at);
        for TextFault { bytes, cause, hint } in faults.into_iter().take(MOST_TEXT_FAULTS) {
            let span = self.document.span(place(bytes.start)..place(bytes.end));
            self.report(Diagnostic::error(cause, hint).at(&span));
        }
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

    /// A file's name, from the folder of the file that names it.
    pub fn path(&self) -> Option<PathBuf> {
        let folder = Path::new(&self.document.source.name).parent().unwrap_or(Path::new(""));
        // A file written on Windows must work elsewhere too.
        Some(folder.join(self.text()?.trim().replace('\\', "/")))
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
            let hint = match range.into_inner() {
                (least, i64::MAX) => format!("use a number from {least} up, of at most 18 digits"),
                (least, most) => format!("use a number from {least} to {most}"),
            };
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

    pub fn not_negative(&self, hint: &str) -> Option<Points> {
        let points = Some(self.points()?).filter(|&points| points >= Points::ZERO);
        points.or_else(|| self.error(format!("`{}` cannot be negative", self.name), hint))
    }

    pub fn positive(&self, hint: &str) -> Option<Points> {
        let points = Some(self.points()?).filter(|&points| points > Points::ZERO);
        points.or_else(|| self.error(format!("`{}` must be more than 0", self.name), hint))
    }

    /// From 0 to 100.
    pub fn percent(&self, hint: &str) -> Option<Points> {
        let share = Some(self.not_negative(hint)?).filter(|&share| share <= Points::whole(100));
        share.or_else(|| self.error("a share cannot be over 100", hint))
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

    /// One of an enum's variants, by its name.
    pub fn variant<T: Copy + IntoEnumIterator + Into<&'static str>>(&self) -> Option<T> {
        self.choice(&T::iter().map(|it| (it.into(), it)).collect_vec())
    }

    pub fn list(&self) -> Option<Vec<Field<'a>>> {
        if self.raw().is_array() {
            return Some(self.one_or_more());
        }
        self.expected("a list", "put the entries in square brackets, with commas between them")
    }

    /// The field itself, unless it is an empty list.
    pub fn filled(self, hint: impl Into<String>) -> Option<Field<'a>> {
        match self.raw().as_array() {
            Some(list) if list.is_empty() => self.error(format!("`{}` is empty", self.name), hint),
            _ => Some(self),
        }
    }

    /// Reads every entry of a list, even after one fails, so that all faults are reported.
    pub fn each<T>(&self, read: impl FnMut(Field<'a>) -> Option<T>) -> Option<Vec<T>> {
        all(self.list()?.into_iter().map(read))
    }

    /// The entries of a list, or else the value itself.
    pub fn one_or_more(&self) -> Vec<Field<'a>> {
        match self.raw().as_array() {
            Some(items) => items.iter().map(|value| Field { value, ..*self }).collect(),
            None => vec![*self],
        }
    }

    /// The tables under repeated `[[name]]` headings.
    pub fn tables(&self) -> Vec<Fields<'a>> {
        if !self.raw().is_array() {
            let hint = format!("start each with a `[[{}]]` line, in double brackets", self.name);
            self.expected::<()>("a list of tables", &hint);
            return self.raw().as_table().and_then(|_| self.table()).into_iter().collect();
        }
        self.one_or_more().iter().filter_map(Field::table).collect()
    }

    pub fn table(&self) -> Option<Fields<'a>> {
        let Some(table) = self.raw().as_table() else {
            return self.expected(
                "a table",
                "write it under a [heading] of its own, or as { name = value }",
            );
        };
        Some(Fields::new(self.document, table, self.value.span()))
    }
}

/// Every item if none failed. It runs them all first, so that all faults are reported.
pub(crate) fn all<T>(items: impl IntoIterator<Item = Option<T>>) -> Option<Vec<T>> {
    items.into_iter().collect::<Vec<_>>().into_iter().collect()
}
