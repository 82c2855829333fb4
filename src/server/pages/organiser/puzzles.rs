//! The puzzle editor's page and calls. Its script holds the manifest's text until that is saved.

use minijinja::context;
use serde::Deserialize;
use serde_json::json;

use super::draft::Draft;
use crate::base::fields;
use crate::server::accounts::digest;
use crate::server::editing::{self, puzzles::Action};
use crate::server::http::{Call, Refusal, Reply, json};
use crate::server::pages::{about, fault, page};
use crate::server::setup::Served;

#[derive(Default, Deserialize)]
#[serde(default)]
struct Asked {
    /// Without one, the file's is meant.
    text: Option<String>,
    /// That of the file's text when it was read.
    digest: String,
    /// The puzzle's position, unless a `line` of the text chooses it.
    at: usize,
    line: Option<usize>,
    example: bool,
    action: Option<Action>,
    /// Refuses an action that adds an error.
    strict: bool,
    /// Saves in spite of an edit made elsewhere.
    force: bool,
}

pub(crate) fn show(call: &Call) -> Reply {
    let round = call.round()?;
    // Another contest may be served at the same address tomorrow.
    let storage = digest(&format!("{:?}", std::path::absolute(&round.manifest)));
    page(call, "desk/puzzles.html", context! { round => about(call, &round), storage })
}

fn asked(call: &Call) -> Result<Asked, Refusal> {
    call.json(r#"{ "at": 0 }"#)
}

fn filed(round: &Served) -> Result<String, Refusal> {
    Ok(fields::load(&round.manifest, None).map_err(Refusal::of_files)?.text.clone())
}

/// Does the action, if there is one, and gives the text with all that the page shows of it.
pub(crate) fn draft(call: &Call) -> Reply {
    let (round, asked) = (call.round()?, asked(call)?);
    let filed = filed(&round)?;
    let old = Draft::read(&round, asked.text.as_deref().unwrap_or(&filed))?;
    let (mut at, mut notes) = (asked.line.map_or(asked.at, |line| old.puzzle_at(line)), Vec::new());
    let draft = match &asked.action {
        None => old,
        Some(action) => {
            let (text, warnings) = action.apply(old.text())?;
            let new = Draft::read(&round, &text)?;
            let errors = editing::only_new(new.errors(), &old.errors());
            if asked.strict && !errors.is_empty() {
                return Err(Refusal::of_form(errors.into()));
            }
            at = if new.count() > old.count() { old.count() } else { at };
            notes = warnings;
            new
        }
    };
    let mut view = draft.view(at, asked.example, &notes);
    view["filed"] = json!({ "digest": digest(&filed), "is_same": filed == draft.text() });
    view["known"] = draft.known(call.app.prover.known(draft.text()));
    // Such as a picture that is missing, which only making the booklet finds.
    let is_proven = view["known"]["faults"]
        .as_array()
        .is_some_and(|all| all.iter().all(|it| it["is_error"] == false));
    if let Some(error) = round.fault.as_ref().filter(|_| is_proven && filed == draft.text()) {
        view["known"]["faults"] = error.diagnostics.iter().map(fault).collect();
    }
    json(&view)
}

/// Proves one puzzle. It stops the proof before it, and with no text does nothing else.
pub(crate) fn prove(call: &Call) -> Reply {
    let (round, asked, brake) = (call.round()?, asked(call)?, call.app.draft_brake);
    brake.pull();
    let Some(text) = &asked.text else { return json(&json!({})) };
    let deadline = brake.deadline();
    json(&Draft::read(&round, text)?.proof(asked.at, asked.example, deadline))
}

/// A text with faults is saved too, since it may be half done. The round cannot open with it.
pub(crate) fn save(call: &Call) -> Reply {
    let (round, asked) = (call.round()?, asked(call)?);
    let text = asked
        .text
        .as_deref()
        .ok_or_else(|| Refusal::bad("there is no text", "load the page again"))?;
    let draft = Draft::read(&round, text)?;
    let kept = editing::change(call, || {
        let filed = filed(&round)?;
        let is_clash = digest(&filed) != asked.digest && filed != draft.text();
        if is_clash && !asked.force {
            return Ok(Err(()));
        }
        let keep = || editing::create(call, "files/replaced-text.txt", filed.as_bytes());
        let kept = is_clash.then(keep).transpose()?;
        editing::write_text(call, &round.manifest, draft.text()).map(|()| Ok(kept))
    })?;
    let is_waiting = call.round()?.waiting.is_some();
    json(&match kept {
        Ok(kept) => {
            json!({ "digest": digest(draft.text()), "kept": kept, "is_waiting": is_waiting })
        }
        Err(()) => json!({ "is_clash": true }),
    })
}
