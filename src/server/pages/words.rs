//! Refusals and faults as a page says them.

use itertools::Itertools;
use minijinja::{Value, context};

use crate::base::diagnostic::{Diagnostic, Error, Location};
use crate::base::language::{Language, say};
use crate::output::words::capitalised;
use crate::server::http::Refusal;
use crate::server::wording::{file_name, for_a_form, plain};

pub(super) fn said(Refusal { error, hint, .. }: &Refusal, language: &Language) -> Value {
    let [error, hint] = [error, hint].map(|words| sentence_in(language, &language.say(words)));
    context! { error, hint }
}

pub(super) fn sentence(words: &str) -> String {
    sentence_in(Language::english(), words)
}

fn sentence_in(language: &Language, words: &str) -> String {
    match capitalised(&plain(words)) {
        whole if whole.is_empty() || whole.ends_with(['?', '.']) => whole,
        words => say!(language, "sentence", words),
    }
}

/// Why a table is provisional.
pub(super) fn banners(board: &crate::grade::Leaderboard) -> Vec<String> {
    crate::output::reports::leaderboard::banners(board).iter().map(|it| plain(it)).collect()
}

pub(super) fn faults<'e>(errors: impl IntoIterator<Item = &'e Error>) -> Value {
    let all = errors.into_iter().flat_map(|error| &error.diagnostics);
    all.take(20).map(|it| Value::from(minijinja::value::Serde(fault(it)))).collect()
}

/// The same, for a page that shows no file's text.
pub(super) fn form_faults(error: &Option<Error>) -> Value {
    let mut error = error.clone();
    for it in error.iter_mut().flat_map(|it| &mut it.diagnostics) {
        it.hint = it.hint.as_deref().map(for_a_form);
    }
    faults(&error)
}

/// For the organiser. The lines after a cause's first are a picture or a list.
pub(super) fn fault(fault: &Diagnostic) -> serde_json::Value {
    let mut lines = fault.cause.lines();
    let excerpt = match &fault.place {
        Location::Span(span) => span.source.text.lines().nth(span.line() - 1).map(str::trim),
        _ => None,
    };
    serde_json::json!({
        "is_error": fault.is_error,
        "cause": sentence(lines.next().unwrap_or_default().trim_end_matches(':')),
        "details": lines.collect_vec(),
        "hint": fault.hint.as_deref().map(sentence),
        "file": fault.file().map(file_name),
        "line": fault.line(),
        "excerpt": excerpt.map(|it| crate::base::text::clipped_at(120, it)),
    })
}
