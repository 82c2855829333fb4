//! The page that makes a contest, or one more round.

use minijinja::context;

use crate::server::editing::{change, rounds};
use crate::server::http::{Call, Refusal, Reply, redirect};
use crate::server::pages::{map, page_with};

pub(crate) fn show(call: &Call) -> Reply {
    form(call, None)
}

fn form(call: &Call, refusal: Option<&Refusal>) -> Reply {
    page_with(call, "desk/new.html", context! { typed => map(call.form().0) }, refusal)
}

pub(crate) fn add(call: &Call) -> Reply {
    match change(call, || rounds::add(call, &call.form())) {
        Ok(id) => redirect(&format!("/rounds/{id}/puzzles")),
        Err(refusal) => form(call, Some(&refusal)),
    }
}
