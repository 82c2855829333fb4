//! Replies, and refusals with a cause and a hint.

use axum::body::Body;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Redirect, Response};
use itertools::Itertools;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use crate::base::diagnostic::Error;
use crate::base::language::{Language, Phrase, phrase};
use crate::server::store::NotSaved;
use crate::server::wording::{file_name, for_a_form};

pub(crate) type Reply = Result<Response, Refusal>;

/// One that a contestant can meet on a page is worded by the catalogue.
#[derive(Debug)]
pub(crate) struct Refusal {
    pub status: StatusCode,
    pub error: Box<Phrase>,
    pub hint: Box<Phrase>,
}

impl Refusal {
    pub fn new(status: StatusCode, error: impl Into<Phrase>, hint: impl Into<Phrase>) -> Refusal {
        Refusal { status, error: Box::new(error.into()), hint: Box::new(hint.into()) }
    }

    pub fn bad(error: impl Into<Phrase>, hint: impl Into<Phrase>) -> Refusal {
        Refusal::new(StatusCode::BAD_REQUEST, error, hint)
    }

    pub fn wrong_code() -> Refusal {
        let hint = phrase!("refused-code-hint");
        Refusal::new(StatusCode::UNAUTHORIZED, phrase!("refused-code"), hint)
    }

    pub fn forbidden(error: impl Into<Phrase>, hint: impl Into<Phrase>) -> Refusal {
        Refusal::new(StatusCode::FORBIDDEN, error, hint)
    }

    pub fn missing(error: impl Into<Phrase>) -> Refusal {
        Refusal::new(StatusCode::NOT_FOUND, error, phrase!("refused-missing-hint"))
    }

    pub fn conflict(error: impl Into<Phrase>, hint: impl Into<Phrase>) -> Refusal {
        Refusal::new(StatusCode::CONFLICT, error, hint)
    }

    pub fn too_many(error: impl Into<Phrase>, hint: impl Into<Phrase>) -> Refusal {
        Refusal::new(StatusCode::TOO_MANY_REQUESTS, error, hint)
    }

    pub fn bug(error: impl std::fmt::Display) -> Refusal {
        Refusal::new(
            StatusCode::INTERNAL_SERVER_ERROR,
            format!("gridmark failed: {error}"),
            "report this as a bug",
        )
    }

    /// The reader's own words for a fault in what was sent.
    pub fn of_input(error: Error) -> Refusal {
        let faults = || error.diagnostics.iter();
        let hints = faults().filter_map(|it| it.hint.as_ref()).unique().join("; ");
        let cause = |it: &crate::base::diagnostic::Diagnostic| match it.line() {
            Some(line) => format!("line {line}: {}", it.cause),
            None => it.cause.clone(),
        };
        Refusal::bad(faults().map(cause).join("; "), hints)
    }

    /// The same, for a form whose user never sees the file that it makes.
    pub fn of_form(mut error: Error) -> Refusal {
        for it in &mut error.diagnostics {
            it.place = crate::base::diagnostic::Location::Nowhere;
            it.hint = it.hint.as_deref().map(for_a_form).filter(|hint| !hint.is_empty());
        }
        Refusal::of_input(error)
    }

    /// A fault in the contest's files. It may quote a key or an address, so it is for judges only.
    pub fn of_files(error: Error) -> Refusal {
        let file = error
            .diagnostics
            .iter()
            .find_map(|it| it.file().map(file_name))
            .map(|file| format!("{file}: "));
        let Refusal { error, hint, .. } = Refusal::of_input(error);
        Refusal::conflict(format!("{}{error}", file.unwrap_or_default()), *hint)
    }

    /// The same, for everyone else.
    pub fn not_ready(_: Error) -> Refusal {
        Refusal::forbidden(phrase!("refused-not-ready"), phrase!("refused-not-ready-hint"))
    }

    pub(super) fn json(self, language: &Language) -> Response {
        let [error, hint] = [&self.error, &self.hint].map(|it| language.say(it));
        (
            self.status,
            json(&serde_json::json!({ "error": error, "hint": hint })).unwrap_or_default(),
        )
            .into_response()
    }
}

impl From<NotSaved> for Refusal {
    fn from(_: NotSaved) -> Refusal {
        let error = phrase!("refused-disk");
        Refusal::new(StatusCode::INSUFFICIENT_STORAGE, error, phrase!("refused-disk-hint"))
    }
}

pub(crate) fn json(document: &impl serde::Serialize) -> Reply {
    typed("json", serde_json::to_vec(document).map_err(Refusal::bug)?)
}

/// A reply of the kind that a file name ends in.
pub(crate) fn typed(name: &str, body: impl Into<Body>) -> Reply {
    let kind = match name.rsplit('.').next().unwrap_or_default() {
        "json" => "application/json",
        "html" => "text/html; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "js" => "text/javascript; charset=utf-8",
        "svg" => "image/svg+xml",
        "zip" => "application/zip",
        "csv" => "text/csv; charset=utf-8",
        "xlsx" => "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
        _ => "application/octet-stream",
    };
    Ok(([(header::CONTENT_TYPE, header::HeaderValue::from_static(kind))], body.into())
        .into_response())
}

pub(crate) fn redirect(to: &str) -> Reply {
    Ok(Redirect::to(to).into_response())
}

/// Any text as one piece of an address.
pub(crate) fn encoded(text: &str) -> String {
    const SIGNS: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_');
    utf8_percent_encode(text, SIGNS).to_string()
}
