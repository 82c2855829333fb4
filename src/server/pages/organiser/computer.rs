//! What the organiser asks of the computer itself: its network, its disk and its time.

use crate::server::editing;
use crate::server::http::{Call, Reply, json, redirect};

pub(crate) fn let_in(call: &Call) -> Reply {
    call.app.network.let_in(call.app.options.own_address)?;
    redirect("/people")
}

/// The request's body is the file. The form that follows says what it is for.
pub(crate) fn upload(call: &Call) -> Reply {
    let name = editing::upload(call, call.query.text("name"), call.bytes())?;
    json(&serde_json::json!({ "name": name }))
}

/// Stops the proof of a round that was saved, or tries a failed one again.
pub(crate) fn prove(call: &Call) -> Reply {
    let round = call.round()?;
    match call.form().raw("stop") {
        Some(_) => call.app.prover.stop(),
        None => call.app.prover.forget_failures(),
    }
    call.app.follow_edit();
    redirect(&format!("{}/desk", round.href()))
}
