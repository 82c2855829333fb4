//! Logging in by code, link or password, signing up, and logging out.

use axum::http::StatusCode;
use minijinja::context;

use super::{page, page_with};
use crate::base::language::phrase;
use crate::base::text::{fold, quoted};
use crate::intake::id_fault;
use crate::server::accounts::{PAUSE, check_password, hash};
use crate::server::http::{Call, Caller, Refusal, Reply, redirect};
use crate::server::store::{Event, Role};

const SHORTEST_PASSWORD: usize = 8;

/// A link asks before it logs anyone in, or another site could make them play under its name.
pub(crate) async fn show(call: Call) -> Reply {
    let Some(code) = call.query.raw("code") else { return page(&call, "login.html", context! {}) };
    match by_code(&call, code).await? {
        Caller::Account(account) => {
            page(&call, "login.html", context! { code, owner => account.name() })
        }
        organiser => enter(&call, organiser).await,
    }
}

pub(crate) async fn log_in(call: Call) -> Reply {
    let form = call.form();
    let caller = match form.raw("password") {
        None => by_code(&call, form.text("code")).await,
        Some(password) => {
            let account = check_password(
                call.app.clone(),
                form.text("name").into(),
                password.into(),
                call.address(),
            );
            let hint = phrase!("refused-password-hint");
            let wrong =
                || Refusal::new(StatusCode::UNAUTHORIZED, phrase!("refused-password"), hint);
            account.await.map(Caller::Account).ok_or_else(wrong)
        }
    };
    match caller {
        Ok(caller) => enter(&call, caller).await,
        Err(refusal) => page_with(
            &call,
            "login.html",
            context! { typed_code => form.text("code"), name => form.text("name") },
            Some(&refusal),
        ),
    }
}

async fn by_code(call: &Call, code: &str) -> Result<Caller, Refusal> {
    let caller = call.app.identify(code.trim(), call.now);
    if caller.is_none() {
        tokio::time::sleep(PAUSE).await;
    }
    caller.ok_or_else(Refusal::wrong_code)
}

async fn enter(call: &Call, caller: Caller) -> Reply {
    let session = match caller {
        Caller::Account(account) => call.app.new_session(account.number, call.now).await?,
        _ => call.app.organiser.session.clone(),
    };
    call.with_session(redirect("/"), Some(&session))
}

pub(crate) async fn sign_up(call: Call) -> Reply {
    let form = call.form();
    let name = form.text("name").split_whitespace().collect::<Vec<_>>().join(" ");
    let call = std::sync::Arc::new(call);
    match new_contestant(&call, &name, form.raw("password").unwrap_or_default()).await {
        Ok((session, code)) => {
            let caller = call.app.identify(&session, call.now).unwrap_or(Caller::Visitor);
            let welcome =
                super::render(&call.app, &caller, None, "welcome.html", context! { code });
            call.with_session(welcome, Some(&session))
        }
        Err(refusal) => {
            page_with(&call, "login.html", context! { new_name => name }, Some(&refusal))
        }
    }
}

/// Gives their session and their code.
async fn new_contestant(
    call: &std::sync::Arc<Call>,
    name: &str,
    password: &str,
) -> Result<(String, String), Refusal> {
    if !call.app.setup().is_open_to_all() {
        return Err(Refusal::forbidden(
            phrase!("refused-sign-up"),
            phrase!("refused-sign-up-hint"),
        ));
    } else if name.contains('@') {
        return Err(Refusal::bad(phrase!("refused-address"), phrase!("refused-address-hint")));
    } else if id_fault(name).is_some() {
        let error = phrase!("refused-name", name = quoted(name));
        return Err(Refusal::bad(error, phrase!("refused-name-hint")));
    } else if password.chars().count() < SHORTEST_PASSWORD {
        return Err(Refusal::bad(
            phrase!("refused-short-password"),
            phrase!("refused-short-password-hint"),
        ));
    }
    let password =
        call.app.passwords.hash(password).await.ok_or_else(|| Refusal::bug("no hash"))?;
    let (own, name) = (call.clone(), name.to_owned());
    let store = move || {
        let _desk = own.app.desk();
        if is_taken(&own, &name)? {
            let hint = phrase!("refused-name-taken-hint");
            return Err(Refusal::conflict(
                phrase!("refused-name-taken", name = quoted(&name)),
                hint,
            ));
        }
        let (mut account, code) =
            own.app.new_account(Role::Contestant, &name, vec![("name".into(), name.clone())])?;
        account.password = Some(password);
        Ok((own.record(None, [Event::Account(account.into())])?[0].number, code))
    };
    let (account, code) = tokio::task::spawn_blocking(store).await.map_err(Refusal::bug)??;
    Ok((call.app.new_session(account, call.now).await?, code))
}

/// Nobody may take over a result by signing up under an id that it has in a file.
fn is_taken(call: &Call, name: &str) -> Result<bool, Refusal> {
    let id = fold(name);
    let accounts: Vec<_> = call.app.store.ledger().contestants().cloned().collect();
    let has_account = accounts.iter().any(|it| fold(&it.entry.id) == id || fold(it.name()) == id);
    let entries: Vec<_> = accounts.iter().map(|account| &account.entry).collect();
    Ok(has_account
        || call.app.setup().known_ids(&entries).map_err(Refusal::not_ready)?.contains(&id))
}

pub(crate) fn log_out(call: &Call) -> Reply {
    if let (Caller::Account(_), Some(session)) = (&call.caller, call.session()) {
        // On a full disk the browser still forgets it.
        _ = call.record(None, [Event::LogOut { hash: hash(session) }]);
    }
    call.with_session(redirect("/"), None)
}
