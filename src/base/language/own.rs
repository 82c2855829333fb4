//! A manifest's or series' `language`, which may name an organiser's own catalogue.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};

use fluent_bundle::FluentResource;
use indexmap::IndexMap;
use itertools::Itertools;
use unic_langid::LanguageIdentifier;

use super::{CATALOGUES, Language};
use crate::base::diagnostic::{Diagnostic, Result, Source, Span};
use crate::base::fields::{self, Field, Fields};
use crate::base::path::Shown;
use crate::base::text::{counted, list, nearest};

/// What starts the id of a message that only other messages use.
const HELPER: &str = "helper-";

/// The `language` field. A fault in its catalogue stops pages from being made, and no grading.
#[derive(Clone, Debug, Default)]
pub(crate) struct Chosen {
    /// The organiser's catalogue.
    pub file: Option<PathBuf>,
    language: Option<Result<Language, Vec<Diagnostic>>>,
}

impl Chosen {
    pub fn read(root: &Fields) -> Chosen {
        root.get("language").and_then(Chosen::read_field).unwrap_or_default()
    }

    fn read_field(field: Field) -> Option<Chosen> {
        let name = field.text()?.trim();
        if let Some(language) = Language::built_in(name) {
            return Some(Chosen { file: None, language: Some(Ok(language.clone())) });
        }
        if !name.to_lowercase().ends_with(".ftl") {
            let codes = CATALOGUES.iter().map(|it| it.0).join(", ");
            let hint =
                format!("use one of {codes}, or name your own catalogue, such as \"fr.ftl\"");
            return field.error(format!("there is no language \"{name}\""), hint);
        }
        let file = field.path()?;
        let read = load(&file, &field.span()).map(|(language, warnings)| {
            warnings.into_iter().for_each(|warning| field.report(warning));
            language
        });
        Some(Chosen { file: Some(file), language: Some(read.map_err(|it| it.diagnostics)) })
    }

    /// The language of the first of `choices` that names one, or else English.
    pub fn first<'a>(choices: impl IntoIterator<Item = &'a Chosen>) -> Result<&'a Language> {
        match choices.into_iter().find_map(|it| it.language.as_ref()) {
            Some(read) => read.as_ref().map_err(|faults| faults.clone().into()),
            None => Ok(Language::english()),
        }
    }

    pub fn language(&self) -> Result<&Language> {
        Chosen::first([self])
    }
}

fn load(path: &Path, named_at: &Span) -> Result<(Language, Vec<Diagnostic>)> {
    if !path.is_file() {
        let cause = format!("the catalogue {} does not exist", path.shown());
        let hint = "give its path from this file's own folder";
        return Err(Diagnostic::error(cause, hint).at(named_at).into());
    }
    let source = fields::load(path, None)?;
    // Fluent takes only plain spaces for an indent, and editors and web pages put others.
    let indented = |line: &str| {
        let words = line.trim_start();
        " ".repeat(line[..line.len() - words.len()].chars().count()) + &words.replace('\t', " ")
    };
    let text = source.text.lines().map(indented).join("\n") + "\n";
    read(&Source::new(&source.name, text, source.warning.as_deref().cloned()))
}

/// The language, and its warnings.
pub(super) fn read(source: &Arc<Source>) -> Result<(Language, Vec<Diagnostic>)> {
    let parse = || FluentResource::try_new(source.text.clone());
    let messages = parse().map_err(|(_, faults)| {
        let hint = "write `id = words`, indent a message's further lines, and close each `{`";
        let faults = faults.iter().map(|fault| {
            let start = fault.slice.as_ref().map_or(fault.pos.start, |entry| entry.start);
            Diagnostic::error(format!("cannot read this message: {fault}"), hint)
                .at(&line_at(source, start))
        });
        faults.take(fields::MOST_TEXT_FAULTS).collect_vec()
    })?;
    let (own, model) = (entries(&source.text), &*MODEL);
    let &(start, entry) = own.get("language").ok_or_else(|| {
        let hint = "start it with a line such as `language = fr`, which chooses the plural rules";
        Diagnostic::error("this catalogue does not give its language's code", hint)
            .in_file(&source.name)
    })?;
    let code = read_code(entry).ok_or_else(|| {
        let hint =
            "write two or three letters, as in `language = fr`, and do not indent the next line";
        Diagnostic::error("this is not a language's code", hint).at(&line_at(source, start))
    })?;
    let related = Language::built_in(code.language.as_str());
    let mut faults = Vec::from_iter(source.warning.as_deref().cloned());
    for (&id, &(start, _)) in own.iter().filter(|it| !it.0.starts_with(HELPER)) {
        faults.extend(compare(id, &own, model).map(|fault| fault.at(&line_at(source, start))));
    }
    for (id, (start, _)) in in_order(&source.text).duplicates_by(|it| it.0) {
        let fault = Diagnostic::warning(format!("`{id}` stands twice"), "the later one is used");
        faults.push(fault.at(&line_at(source, start)));
    }
    let is_missing = |id: &&&str| !own.contains_key(*id) && !id.starts_with(HELPER);
    let missing = model.keys().filter(is_missing).collect_vec();
    if related.is_none() && !missing.is_empty() {
        let count = counted(missing.len(), "message");
        let cause = format!("this catalogue lacks {count}, which stay English: {}", list(missing));
        let hint = "copy them from what `gridmark catalogue` writes, and translate them";
        faults.push(Diagnostic::warning(cause, hint).in_file(&source.name));
    }
    if faults.iter().any(|fault| fault.is_error) {
        return Err(faults.into());
    }
    Ok((Language::new(code, messages, related.or(Some(Language::english()))), faults))
}

fn read_code(entry: &str) -> Option<LanguageIdentifier> {
    let code: LanguageIdentifier =
        entry.split_once('=')?.1.trim().trim_matches('"').parse().ok()?;
    // A name such as "french" has the form of a code too.
    (code.language.as_str().len() <= 3).then_some(code)
}

/// What is amiss with a message, beside the English one. A value that is left out may be a clue.
fn compare(id: &str, own: &Entries, model: &Entries) -> Option<Diagnostic> {
    if !model.contains_key(id) {
        let hint = nearest(id, model.keys().copied()).map_or_else(
            || format!("take it out, or start its id with `{HELPER}` if other messages use it"),
            |near| format!("did you mean `{near}`?"),
        );
        return Some(Diagnostic::warning(format!("`{id}` is never used"), hint));
    }
    if let Some(lost) = helpers(own[id].1).find(|helper| !own.contains_key(helper)) {
        let cause = format!("`{id}` uses `{lost}`, which this catalogue lacks");
        return Some(Diagnostic::error(cause, "copy that message here too"));
    }
    if let Some(name) = cases(own[id].1).find(|it| !is_a_case(it)) {
        let hint = "leave the names in square brackets in English, such as `[one]` and `[other]`";
        return Some(Diagnostic::warning(format!("`{id}` never chooses `[{name}]`"), hint));
    }
    let [own, wanted] = [own, model].map(|entries| values_of(id, entries));
    let names = wanted.iter().map(|name| format!("{{ ${name} }}")).join(", ");
    let hint =
        if names.is_empty() { "it takes no value".into() } else { format!("it takes {names}") };
    if let Some(name) = own.difference(&wanted).next() {
        return Some(Diagnostic::error(format!("`{id}` has no value `${name}`"), hint));
    }
    let name = wanted.difference(&own).next()?;
    Some(Diagnostic::warning(format!("`{id}` leaves out `${name}`"), hint))
}

/// The names in square brackets, among which a message chooses.
fn cases(text: &str) -> impl Iterator<Item = &str> {
    let starts = text.lines().filter_map(|it| it.trim_start_matches([' ', '*']).strip_prefix('['));
    starts.filter_map(|rest| Some(rest.split_once(']')?.0.trim()))
}

/// A number, a plural form, or a name that one of our own catalogues chooses by.
fn is_a_case(name: &str) -> bool {
    name.parse::<f64>().is_ok()
        || ["zero", "one", "two", "few", "many", "other"].contains(&name)
        || CATALOGUES.iter().flat_map(|it| cases(it.1)).contains(name)
}

/// The values that a message uses, itself or through its helpers.
fn values_of<'t>(id: &str, entries: &Entries<'t>) -> BTreeSet<&'t str> {
    let text = entries[id].1;
    let helpers = helpers(text).filter_map(|id| Some(entries.get(id)?.1));
    helpers.chain([text]).flat_map(variables).collect()
}

fn helpers(text: &str) -> impl Iterator<Item = &str> {
    words_after(text, "").filter(|word| word.starts_with(HELPER))
}

/// Each message's start and text, by its id.
type Entries<'t> = IndexMap<&'t str, (usize, &'t str)>;

/// English's entries. Every page with a script needs them.
pub(super) static MODEL: LazyLock<Entries> = LazyLock::new(|| entries(CATALOGUES[0].1));

pub(super) fn entries(text: &str) -> Entries<'_> {
    in_order(text).collect()
}

/// Fluent's own tree has no places, which the messages about a catalogue need.
fn in_order(text: &str) -> impl Iterator<Item = (&str, (usize, &str))> {
    let starts = [0].into_iter().chain(text.match_indices('\n').map(|(at, _)| at + 1));
    let starts = starts.filter(|&at| !text[at..].starts_with([' ', '\n', '}']));
    starts.chain([text.len()]).tuple_windows().filter_map(|(start, end)| {
        let (id, _) = text[start..end].split_once('=')?;
        let is_message = id.starts_with(|c: char| c.is_ascii_alphabetic());
        is_message.then(|| (id.trim(), (start, &text[start..end])))
    })
}

pub(super) fn variables(text: &str) -> impl Iterator<Item = &str> {
    words_after(text, "$")
}

/// The names that stand first in braces or brackets, after `sign`.
fn words_after<'t>(text: &'t str, sign: &'static str) -> impl Iterator<Item = &'t str> {
    let starts = text.split(['{', '(']).skip(1);
    let starts = starts.filter_map(move |rest| rest.trim_start().strip_prefix(sign));
    starts.filter_map(|it| it.split(|c: char| !c.is_alphanumeric() && !"-_".contains(c)).next())
}

fn line_at(source: &Arc<Source>, start: usize) -> Span {
    let start = source.text.floor_char_boundary(start);
    let length = source.text[start..].lines().next().map_or(0, str::len);
    Span { source: source.clone(), bytes: start..start + length }
}
